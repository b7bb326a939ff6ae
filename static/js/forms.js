// What happens around a form's request: errors beside their fields, the "saved" mark, and waiting for a job.
"use strict";

function clearErrors(form) {
  form.querySelectorAll(".errors, .field-error").forEach((error) => error.remove());
  form.querySelectorAll("[aria-invalid]").forEach((field) => {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  });
}

// The form is never swapped, so whatever was typed or chosen stays. Each message goes beside its field, or on top.
function showErrors(source, errors, cause) {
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
  const typing = ["input", "retry"].includes(cause?.type);
  if (!typing) (summary.children.length ? summary : first).focus();
}

// What saves as it is typed has "retry" among its triggers, and goes on trying while the server is away.
let retry;
function retries({ elt, target }) {
  if (!elt.matches("[hx-trigger*=retry]")) return false;
  target.textContent = gettext("Not saved. Trying again.");
  clearTimeout(retry);
  retry = setTimeout(() => htmx.trigger(elt, "retry"), 3000);
  return true;
}

document.addEventListener("htmx:responseError", ({ detail }) => {
  const { elt, xhr, requestConfig } = detail;
  if (xhr.status >= 500 && retries(detail)) return;
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const errors = [...page.querySelectorAll("[data-field]")].map((item) => ({ name: item.dataset.field, text: item.textContent }));
  const fallback = xhr.status === 413 ? gettext("That is too large to send.") : gettext("Something went wrong on the server. Try again.");
  showErrors(elt, errors.length ? errors : [{ text: fallback }], requestConfig.triggeringEvent);
});

document.addEventListener("htmx:sendError", ({ detail }) => {
  const { elt, requestConfig } = detail;
  if (elt.matches("[data-poll]") || retries(detail)) return;
  showErrors(elt, [{ text: gettext("Not saved: the server can't be reached. Try again.") }], requestConfig.triggeringEvent);
});

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, requestConfig } }) => {
  const form = elt.closest("form");
  if (form && !elt.matches("[data-background]")) clearErrors(form);
  const mark = form?.querySelector("[data-saved]");
  if (mark && requestConfig.triggeringEvent?.type !== "retry") mark.textContent = gettext("Not saved yet");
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
