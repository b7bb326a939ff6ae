// An attempt's pages: the countdown, and saving answers so that none is lost.
// An answer is kept in localStorage until the server has it, so it is sent again after a reload too.
"use strict";

(() => {
  const LAST_SECONDS = 300;
  const { attempt, sequence: sequenceAtLoad } = document.querySelector("[data-attempt]").dataset;
  const form = document.querySelector("form[data-number]");
  const status = document.querySelector("[data-save-status]");
  const lostNote = document.querySelector("[data-lost]");
  const token = JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"];
  const prefix = `unsaved:${attempt}`;
  const loadedAt = Date.now();
  const unsaved = new Map(); // by question number
  let lastSequence = Number(form?.dataset.sequence ?? 0);
  let sending = Promise.resolve();
  let retry, wait, afterSaving;

  // A browser that refuses storage still retries from memory.
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {}
  }

  function recall() {
    withStorage((storage) => {
      for (const key of Object.keys(storage).filter((each) => each.startsWith(prefix))) {
        const [number, save] = [key.slice(prefix.length), JSON.parse(storage.getItem(key))];
        if (save.sequence > (unsaved.get(number)?.sequence ?? 0)) unsaved.set(number, save);
      }
    });
  }

  function forget(number, save) {
    if (unsaved.get(number)?.sequence <= save.sequence) unsaved.delete(number);
    withStorage((storage) => JSON.parse(storage.getItem(prefix + number))?.sequence <= save.sequence && storage.removeItem(prefix + number));
  }

  function say(text, tone) {
    if (status) Object.assign(status, { textContent: text, className: `small ${tone}` });
  }

  function fill({ answer, flagged }) {
    form.querySelectorAll("[name=answer]").forEach((control, place) => {
      if (control.matches("[type=radio], [type=checkbox]")) control.checked = answer.includes(control.value);
      else control.value = answer[place] ?? "";
    });
    if (form.elements.flagged) form.elements.flagged.checked = flagged;
  }

  // Numbered by the server's clock, so that a device whose own is wrong can't outrank another.
  function keep() {
    const fields = new FormData(form);
    lastSequence = Math.max(lastSequence + 1, Number(sequenceAtLoad) + Date.now() - loadedAt);
    const save = { answer: fields.getAll("answer"), flagged: fields.has("flagged"), sequence: lastSequence };
    unsaved.set(form.dataset.number, save);
    withStorage((storage) => storage.setItem(prefix + form.dataset.number, JSON.stringify(save)));
    clearErrors(form);
    if (!wait) say(gettext("Saving…"), "muted");
  }

  function markPlace(number, { answer, flagged }) {
    const place = document.querySelector(".places")?.children[number - 1];
    if (!place) return;
    const answered = answer.some(Boolean);
    const question = filled(answered ? gettext("Question {number}, answered") : gettext("Question {number}, not answered"), { number });
    place.classList.toggle("answered", answered);
    place.classList.toggle("flagged", flagged);
    place.ariaLabel = flagged ? filled(gettext("{question}, flagged"), { question }) : question;
  }

  function saved(number, save, stored) {
    markPlace(number, stored);
    if (stored.feedback || !form) afterSaving ??= () => location.reload();
    if (number !== form?.dataset.number || stored.sequence <= save.sequence || unsaved.has(number)) return;
    lastSequence = Math.max(lastSequence, stored.sequence);
    fill(stored);
    toast(gettext("A newer answer, from another tab or device, stands."));
  }

  function refused(number, errors) {
    const text = Object.values(errors).flatMap((each) => (typeof each === "string" ? each : Object.values(each))).join(" ");
    if (number === form?.dataset.number) return showErrors(form, [{ name: "answer", text }]);
    lostNote.append(filled(gettext("Question {number}: {text}"), { number, text }), " ");
    lostNote.hidden = false;
  }

  // Throws if it is worth trying again. False if the server will never take it.
  async function send(number, save) {
    const reply = await fetch(`/api/v1${attempt}questions/${number}/`, {
      method: "PUT",
      headers: { "Content-Type": "application/json", "X-CSRFToken": token },
      body: JSON.stringify(save),
      keepalive: true,
      signal: AbortSignal.timeout(15000),
    });
    if (!reply.ok && reply.status !== 400) throw reply;
    const body = await reply.json();
    forget(number, save);
    if (reply.ok) saved(number, save, body);
    else if (!unsaved.has(number)) refused(number, body);
    return reply.ok || unsaved.has(number);
  }

  async function sendAll() {
    let taken = true;
    recall();
    if (!unsaved.size && !wait && !afterSaving) return;
    try {
      while (unsaved.size) taken = (await send(...unsaved.entries().next().value)) && taken;
    } catch (failure) {
      wait = Math.min(2 * (wait ?? 250), 5000);
      const signedOut = [401, 403].includes(failure.status);
      if (signedOut) say(gettext("Not saved. Load this page again to sign in; your answer is kept."), "bad");
      else say(gettext("Not saved. Trying again; your answer is kept on this device."), "bad");
      return sendSoon(wait);
    }
    const next = afterSaving;
    wait = afterSaving = undefined;
    say(taken ? gettext("Saved") : gettext("Not saved."), taken ? "good" : "bad");
    if (taken) next?.();
  }

  function sendSoon(milliseconds = 0) {
    clearTimeout(retry);
    retry = setTimeout(() => (sending = sending.then(sendAll)), milliseconds);
  }

  // In a test each change is saved. In practice an answer is final, so it waits for the button.
  form?.addEventListener("input", ({ target }) => {
    if (!form.dataset.next) return;
    afterSaving = undefined;
    keep();
    sendSoon(target.type === "text" ? 800 : 0);
  });

  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    // An untouched page must not undo what another device has saved since it was loaded.
    if (!form.dataset.next || form.querySelector("[aria-invalid]")) keep();
    afterSaving = () => (form.dataset.next ? location.assign(form.dataset.next) : location.reload());
    sendSoon();
  });

  // Leaving while the server can't be reached would only show the browser's error page.
  document.addEventListener("click", (event) => {
    const link = event.target.closest(`main a[href^="${attempt}"]`);
    if (!link || !unsaved.size) return;
    event.preventDefault();
    afterSaving = () => location.assign(link.href);
    sendSoon();
  });

  document.addEventListener("htmx:beforeRequest", (event) => {
    recall();
    if (!event.detail.elt.matches("[data-hands-in]") || !unsaved.size) return;
    event.preventDefault();
    toast(gettext("An answer is not saved yet. Hand in once it is."));
    sendSoon();
  });

  window.addEventListener("online", () => sendSoon());
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  recall();
  const mine = unsaved.get(form?.dataset.number);
  if (mine?.sequence > lastSequence) {
    fill(mine);
    lastSequence = mine.sequence;
  }
  if (unsaved.size) say(gettext("Not saved yet."), "bad");
  sendSoon();

  const timer = document.querySelector("[data-seconds-left]");
  let endsAt = loadedAt + 1000 * timer?.dataset.secondsLeft;
  let warned = endsAt - loadedAt <= 1000 * LAST_SECONDS;

  // The server has the last word, since a lead may have granted extra time meanwhile.
  async function askForTheEnd() {
    const reply = await fetch(`/api/v1${attempt}`);
    if (!reply.ok) return;
    const { seconds_left: left } = await reply.json();
    if (left === null) location.assign(attempt);
    else endsAt = Date.now() + 1000 * left;
  }

  async function tick() {
    const left = Math.ceil((endsAt - Date.now()) / 1000);
    const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
    const time = [...(hours ? [hours] : []), minutes, left % 60].map((part, place) => String(part).padStart(place ? 2 : 1, "0")).join(":");
    timer.textContent = left > 0 ? filled(gettext("{time} left"), { time }) : gettext("Time is up");
    timer.classList.toggle("warn", left <= LAST_SECONDS);
    if (left <= LAST_SECONDS && !warned) toast(gettext("Five minutes are left."));
    warned = left <= LAST_SECONDS;
    if (left < -1) await askForTheEnd().catch(() => {});
    setTimeout(tick, left < -1 ? 3000 : 500);
  }
  if (timer) tick();
})();
