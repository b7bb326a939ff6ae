// The forms for case studies, drills and labs: rows that are added, moved and removed, objectives, and a drill's links.
"use strict";

const editor = document.getElementById("editor");
const picker = document.getElementById("objectives");
const objectiveBoxes = [...picker.querySelectorAll("input")];
const rowsOf = (list) => [...list.children].filter((child) => child.matches("[data-row]"));
const fromTemplate = (name) => document.getElementById(`new-${name}`).content.firstElementChild.cloneNode(true);
let unsaved = false;

// Rows

// The server reads a nested list from names such as stages[0]choices[1]text, and names its errors the same way.
function nameFields() {
  for (const list of editor.querySelectorAll("[data-rows]")) {
    rowsOf(list).forEach((row, index) => {
      row.dataset.row = index;
      row.querySelector("[data-number]").textContent = index + 1;
    });
  }
  for (const control of editor.querySelectorAll("[data-row] [name]")) {
    const row = control.closest("[data-row]");
    control.dataset.leaf ??= control.name;
    control.name = `${row.parentElement.name}[${row.dataset.row}]${control.dataset.leaf}`;
    if (!control.parentElement.matches(".field")) continue;
    control.id = `field-${control.name.replaceAll(" ", "_")}`;
    control.parentElement.querySelector("label").htmlFor = control.id;
    const hint = control.parentElement.querySelector(".hint");
    if (hint) control.setAttribute("aria-describedby", (hint.id = `${control.id}-hint`));
  }
}

function addRow(list) {
  const row = fromTemplate(list.dataset.rows);
  list.querySelector(":scope > [data-add]").before(row);
  for (const inner of row.querySelectorAll("[data-starts-with]")) {
    while (rowsOf(inner).length < inner.dataset.startsWith) addRow(inner);
  }
  return row;
}

function removeRow(row) {
  const remove = () => {
    row.parentElement.querySelector(":scope > [data-add]").focus();
    row.remove();
    changed();
  };
  if (![...row.querySelectorAll("textarea, [type=text], [type=url]")].some((field) => field.value)) return remove();
  const detail = { question: filled(gettext("Remove “{part}” and its text?"), { part: row.querySelector("h3").textContent.trim() }), issueRequest: remove };
  document.dispatchEvent(new CustomEvent("htmx:confirm", { detail }));
}

function moveRow(row, button) {
  const rows = rowsOf(row.parentElement);
  if (button.dataset.move === "up") rows[rows.indexOf(row) - 1]?.before(row);
  else rows[rows.indexOf(row) + 1]?.after(row);
  changed();
  button.focus();
}

// Objectives

const codesIn = (field) => field.value.split(",").map((code) => code.trim()).filter(Boolean);

function showWordings() {
  const wording = (code) => objectiveBoxes.find((box) => box.value === code)?.parentElement.textContent.trim();
  for (const holder of editor.querySelectorAll("[data-objectives]")) {
    const lines = codesIn(holder.querySelector("input")).map((code) => wording(code) ?? filled(gettext("{code} is not an objective of this exam"), { code }));
    holder.querySelector(".wordings").textContent = lines.join("\n");
  }
}

function chooseObjectives(field) {
  for (const box of objectiveBoxes) box.checked = codesIn(field).includes(box.value);
  picker.onchange = () => {
    field.value = objectiveBoxes.filter((box) => box.checked).map((box) => box.value).join(", ");
    changed();
  };
  picker.showModal();
}

// A drill

// Choices follow a step that is renamed, and keep pointing at one that is gone, so that publishing names the dead end.
function linkChoices() {
  const targets = [...editor.querySelectorAll("[data-target]")];
  for (const select of editor.querySelectorAll("[data-next]")) {
    const id = select.selectedIndex < 0 ? select.dataset.next : select.value;
    const linked = select.selectedOptions[0]?.linked ?? targets.find((target) => id && target.value === id);
    const options = targets.map((target) => Object.assign(new Option(target.value, target.value), { linked: target }));
    const chosen = options[targets.indexOf(linked)] ?? (id ? new Option(filled(gettext("{id} (missing)"), { id }), id) : null);
    select.replaceChildren(new Option(gettext("Choose a step or an ending"), ""), ...new Set([...options, chosen].filter(Boolean)));
    if (chosen) chosen.selected = true;
  }
}

// An axis keeps its points by name or, where it was renamed, by its place.
function showAxes() {
  const axes = [...new Set(editor.elements.axes?.value.split("\n").map((axis) => axis.trim()).filter(Boolean))];
  for (const scores of editor.querySelectorAll(".scores")) {
    const before = [...scores.querySelectorAll("input")];
    const shown = before.filter((input) => input.type === "number");
    if (shown.map((input) => input.dataset.axis).join("\n") === axes.join("\n")) continue;
    const fields = axes.map((axis, place) => {
      const renamed = shown.length === axes.length && !axes.includes(shown[place].dataset.axis) ? shown[place] : null;
      const field = fromTemplate("score");
      const value = (before.find((input) => input.dataset.axis === axis) ?? renamed)?.value ?? "";
      field.querySelector("label").textContent = axis;
      Object.assign(field.querySelector("input"), { name: `scores.${axis}`, value }).dataset.axis = axis;
      return field;
    });
    scores.replaceChildren(...fields);
  }
}

function refresh() {
  showAxes();
  linkChoices();
  nameFields();
  showWordings();
}

function changed() {
  refresh();
  editor.dispatchEvent(new Event("input"));
}

editor.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if ("move" in button.dataset) moveRow(button.closest("[data-row]"), button);
  if ("remove" in button.dataset) removeRow(button.closest("[data-row]"));
  if ("choose" in button.dataset) chooseObjectives(button.parentElement.querySelector("input"));
  if ("add" in button.dataset) {
    const row = addRow(button.parentElement);
    changed();
    row.querySelector(".field [name]").focus();
  }
});

editor.addEventListener("input", ({ target }) => {
  unsaved = true;
  if (target.matches("[data-objectives] input")) showWordings();
});
editor.addEventListener("change", ({ target }) => target.matches("[data-target], [name=axes]") && changed());

// Half an address is no reason to interrupt someone who is typing it.
document.getElementById("proof").addEventListener("htmx:responseError", (event) => event.stopPropagation());

editor.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  if (elt.id === "proof") return;
  if (xhr.status < 400) unsaved = false;
  if (xhr.status === 409) document.getElementById("conflict").hidden = false;
});
window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

refresh();
