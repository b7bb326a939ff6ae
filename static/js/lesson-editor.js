// The lesson editor: saves the draft as it is typed, and keeps citations with their sources.
"use strict";

{
  const AUTOSAVE_MS = 2000;
  const form = document.querySelector(".lesson-editor");
  const [state, save] = ["draft-state", "save-draft"].map((id) => document.getElementById(id));
  const passages = ["body", "story.opening", "story.ending"].map((name) => form.elements[name]);
  let unsaved = false;
  let timer;

  const autosave = () => {
    clearTimeout(timer);
    timer = setTimeout(() => htmx.trigger(save, "autosave"), AUTOSAVE_MS);
  };

  form.addEventListener("input", ({ target }) => {
    if (["search", "file"].includes(target.name)) return;
    unsaved = true;
    state.textContent = "";
    autosave();
  });

  // A draft that was saved after publishing or discarding would come back from the dead.
  document.addEventListener("htmx:beforeRequest", ({ detail: { elt } }) => {
    if (elt !== save && !elt.matches("[data-ends-editing]")) return;
    clearTimeout(timer);
    unsaved = false;
  });

  // What fails in the background says so quietly, since an error message would push the text about under the typist.
  for (const failure of ["htmx:sendError", "htmx:responseError"]) {
    form.addEventListener(failure, (event) => {
      const { elt, requestConfig } = event.detail;
      if (elt === save || elt === form) unsaved = true;
      if (elt === form) autosave();
      if (elt === save) state.textContent = gettext("The draft is not saved. Press “Save the draft” to try again.");
      if (elt.matches("[data-background]") && requestConfig.triggeringEvent?.type !== "click") event.stopPropagation();
    });
  }

  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

  // A fault must not hide in a closed section.
  const reveal = (field) => field?.closest("details")?.setAttribute("open", "");
  form.addEventListener("invalid", ({ target }) => reveal(target), true);
  form.addEventListener("htmx:responseError", ({ detail: { elt, xhr } }) => {
    if (elt !== form) return;
    for (const { dataset } of new DOMParser().parseFromString(xhr.responseText, "text/html").querySelectorAll("[data-field]")) {
      reveal([...form.elements].find((field) => dataset.field && field.name.replace(".", "") === dataset.field));
    }
  });

  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault(); // only the button publishes
    if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      save.click();
    }
  });

  passages[0].addEventListener("scroll", ({ target: text }) => {
    const preview = form.querySelector(".preview");
    const range = (box) => box.scrollHeight - box.clientHeight;
    preview.scrollTop = (range(preview) * text.scrollTop) / (range(text) || 1);
  });

  form.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-teaches]");
    if (!button) return;
    const cover = Object.assign(document.getElementById(`cover-${button.dataset.teaches}`), { value: "fully" });
    cover.dispatchEvent(new Event("change"));
    button.ariaPressed = "true";
    form.dispatchEvent(new Event("input"));
  });

  // Citations go by position. Those of a removed source become [^?], which can't be published by mistake.
  form.addEventListener("row-removing", ({ target: row }) => {
    if (row.parentElement.dataset.rows !== "sources") return;
    const removed = [...row.parentElement.children].indexOf(row) + 1;
    const renumbered = (citation, number) => (number < removed ? citation : `[^${number > removed ? number - 1 : "?"}]`);
    for (const passage of passages) passage.value = passage.value.replace(/\[\^(\d{1,3})\]/g, renumbered);
  });
}
