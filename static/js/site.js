// What every page needs: confirming, toasts, the menu and small controls. The CSP allows no inline script.
"use strict";

// Django's catalogue defines these where the page is not in English.
globalThis.gettext ??= (text) => text;
globalThis.ngettext ??= (one, many, number) => (number === 1 ? one : many);
const filled = (text, values) => text.replace(/{(\w+)}/g, (whole, name) => values[name]);

function toast(text, className = "toast") {
  const note = Object.assign(document.createElement("div"), { className, textContent: text });
  document.querySelector(".toasts").append(note);
  setTimeout(() => note.remove(), 5000 + 50 * text.length);
}

const announce = (text) => toast(text, "visually-hidden");

// A screen reader skips what a live region holds when the page arrives, so those messages are put in again.
window.addEventListener("load", () => {
  for (const note of document.querySelectorAll(".toast")) {
    note.remove();
    toast(note.textContent);
  }
});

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
    toast(gettext("Copied."));
  } catch {
    toast(gettext("This browser won't copy here. Select the text and copy it yourself."));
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
for (const select of document.querySelectorAll("select[data-own-locale]")) {
  const { language, region } = new Intl.Locale(navigator.language).maximize();
  if ([...select.options].some((option) => option.value === `${language}-${region}`)) select.value = `${language}-${region}`;
}
