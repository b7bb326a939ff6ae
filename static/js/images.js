// An editor's images: each upload is listed in the form, and inserted into the text that was last written in.
"use strict";

{
  const list = document.getElementById("images");
  const form = list.closest("form");
  let writing;

  const changed = () => {
    [...list.children].forEach((row, index) => {
      for (const field of row.querySelectorAll("[name]")) field.name = field.name.replace(/\d+/, index);
    });
    form.dispatchEvent(new Event("input"));
  };

  const insert = (name) => {
    const text = writing?.isConnected ? writing : form.querySelector(list.dataset.into);
    if (!text) return;
    const [before, placeholder] = ["\n\n![", gettext("What the image shows")];
    const start = text.selectionEnd + before.length;
    text.setRangeText(`${before}${placeholder}](<${name}>)\n\n`, text.selectionEnd, text.selectionEnd);
    text.focus();
    text.setSelectionRange(start, start + placeholder.length);
  };

  form.addEventListener("focusin", ({ target }) => target.matches(list.dataset.into) && (writing = target));
  form.elements.file.addEventListener("htmx:afterRequest", ({ target }) => (target.value = ""));

  // An upload under a name that is in use replaces that image.
  list.addEventListener("htmx:afterSwap", () => {
    const { image } = list.lastElementChild.dataset;
    const earlier = [...list.children].slice(0, -1).find((row) => row.dataset.image === image);
    earlier ? earlier.remove() : insert(image);
    changed();
  });

  list.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const row = button.closest("[data-image]");
    if ("inserts" in button.dataset) insert(row.dataset.image);
    else {
      row.remove();
      form.elements.file.focus();
    }
    changed();
  });
}
