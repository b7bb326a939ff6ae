// The question editor: more rows for choices, pairs and steps, and adding an image to the text last edited.
"use strict";

let lastText = document.getElementById("field-stem");

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("textarea:not([name=accepted])")) lastText = target;
});

for (const button of document.querySelectorAll("[data-adds-row]")) {
  button.addEventListener("click", () => {
    const rows = button.closest("fieldset").querySelectorAll(".option-row");
    const row = rows[0].cloneNode(true);
    row.querySelectorAll(".field-error").forEach((error) => error.remove());
    for (const control of row.querySelectorAll("[name]")) {
      control.name = control.name.replace("[0]", `[${rows.length}]`);
      control.ariaLabel = control.ariaLabel.replace("1", rows.length + 1);
      if (control.type === "checkbox") control.checked = false;
      else control.value = "";
    }
    rows[rows.length - 1].after(row);
    row.querySelector("textarea").focus();
  });
}

document.querySelector("[data-exhibits]").addEventListener("change", async ({ target }) => {
  const body = new FormData();
  body.append("file", target.files[0]);
  target.value = "";
  try {
    const headers = JSON.parse(document.body.getAttribute("hx-headers"));
    const reply = await fetch(target.dataset.exhibits, { method: "POST", headers, body });
    const kept = await reply.json();
    if (!reply.ok) return toast(Object.values(kept).join(" "));
    lastText.setRangeText(`\n\n![${gettext("Say what the image shows")}](${kept.name})\n`, lastText.selectionEnd, lastText.selectionEnd, "end");
    lastText.focus();
  } catch {
    toast(gettext("The image could not be sent. Try again."));
  }
});
