// What every page needs: form errors, confirming, toasts, the menu and small controls. The CSP allows no inline script.
"use strict";

// Django's catalogue defines these where the page is not in English.
globalThis.gettext ??= (text) => text;
globalThis.ngettext ??= (one, many, number) => (number === 1 ? one : many);
const filled = (text, values) => text.replace(/{(\w+)}/g, (whole, name) => values[name]);

function toast(text) {
  const note = Object.assign(document.createElement("div"), { className: "toast", textContent: text });
  document.querySelector(".toasts").append(note);
  setTimeout(() => note.remove(), 6000);
}

function clearErrors(form) {
  form.querySelectorAll(".errors, .field-error").forEach((error) => error.remove());
  form.querySelectorAll("[aria-invalid]").forEach((field) => {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  });
}

// The form is never swapped, so whatever was typed or chosen stays. Each message goes beside its field, or on top.
function showErrors(source, errors) {
  const form = source.closest("form");
  if (!form) return toast(errors.map((error) => error.text).join(" "));
  clearErrors(form);
  const summary = Object.assign(document.createElement("div"), { className: "errors note bad", role: "alert", tabIndex: -1 });
  let first;
  errors.forEach(({ name, text }, index) => {
    // The server names a nested field "factsprice" where the form says "facts.price".
    const field = name && [...form.elements].find((each) => each.name.replace(".", "") === name && each.checkVisibility());
    const message = Object.assign(document.createElement("p"), { textContent: text, id: `error-${index}` });
    if (!field) return summary.append(message);
    Object.assign(message, { className: "field-error", role: "alert" });
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-errormessage", message.id);
    (field.closest(".field, fieldset") ?? field.parentElement).append(message);
    first ??= field;
  });
  if (summary.children.length) form.prepend(summary);
  (summary.children.length ? summary : first).focus();
}

document.addEventListener("htmx:responseError", ({ detail: { elt, xhr } }) => {
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const errors = [...page.querySelectorAll("[data-field]")].map((item) => ({ name: item.dataset.field, text: item.textContent }));
  const fallback = xhr.status === 413 ? "That is too large to send." : "Something went wrong on the server. Try again.";
  showErrors(elt, errors.length ? errors : [{ text: fallback }]);
});

document.addEventListener("htmx:sendError", ({ detail: { elt } }) => {
  if (!elt.matches("[data-poll]")) showErrors(elt, [{ text: "Not saved: the server can't be reached. Try again." }]);
});

document.addEventListener("htmx:beforeRequest", ({ detail: { elt } }) => {
  const form = elt.closest("form");
  if (form && !elt.matches("[data-background]")) clearErrors(form);
  const mark = form?.querySelector("[data-saved]");
  if (mark) mark.textContent = "Not saved yet";
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.target.matches("[data-poll]") || detail.isError) return;
  const waiting = (page) => page.querySelectorAll("[data-poll]");
  const [before, after] = [document, new DOMParser().parseFromString(detail.xhr.responseText, "text/html")].map(waiting);
  detail.shouldSwap = false;
  if (after.length !== before.length) return location.reload();
  after.forEach((each, index) => (before[index].lastChild.textContent = each.lastChild.textContent));
});

document.addEventListener("htmx:afterRequest", ({ detail: { elt, successful } }) => {
  if (successful) elt.querySelectorAll("[data-clears]").forEach((field) => (field.value = ""));
});

document.addEventListener("htmx:afterSettle", ({ target }) => target.querySelector?.("[data-focus]")?.focus());

document.addEventListener("htmx:confirm", (event) => {
  if (!event.detail.question) return;
  event.preventDefault();
  const dialog = document.getElementById("confirm");
  dialog.querySelector("p").textContent = event.detail.question;
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue === "yes" && event.detail.issueRequest(true);
  dialog.showModal();
});

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    toast("This browser won't copy here. Select the text and copy it yourself.");
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.matches(".menu-button")) button.ariaExpanded = button.ariaExpanded !== "true";
  if ("opens" in button.dataset) document.getElementById(button.dataset.opens).showModal();
  if ("closes" in button.dataset) button.closest("dialog").close();
  if ("print" in button.dataset) window.print();
  if ("copies" in button.dataset) copy(document.getElementById(button.dataset.copies).value);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submits]")) target.form.requestSubmit();
});

window.addEventListener("beforeprint", () => document.querySelectorAll("details[data-prints]").forEach((each) => (each.open = true)));

for (const select of document.querySelectorAll("select[data-own-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}
for (const input of document.querySelectorAll("input[data-own-address]")) input.value ||= location.origin;
for (const note of document.querySelectorAll(".toast")) setTimeout(() => note.remove(), 6000);
for (const select of document.querySelectorAll("select[data-own-locale]")) {
  const { language, region } = new Intl.Locale(navigator.language).maximize();
  if ([...select.options].some((option) => option.value === `${language}-${region}`)) select.value = `${language}-${region}`;
}
