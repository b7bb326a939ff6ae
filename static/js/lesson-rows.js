// Lists of rows in a form, which can be added to, removed and moved. A list is [data-rows=NAME], and its rows'
// fields are kept numbered as NAME[0], NAME[1] and so on.
"use strict";

function renumberRows() {
  for (const list of document.querySelectorAll("[data-rows]")) {
    const numbered = new RegExp(`${list.dataset.rows}\\[\\d+\\]`);
    [...list.children].forEach((row, index) => {
      for (const field of row.querySelectorAll("[name]")) field.name = field.name.replace(numbered, `${list.dataset.rows}[${index}]`);
    });
  }
}

// At the end of its list, a row goes on into the neighbouring list of the same name.
function moveRow(row, up) {
  const neighbour = up ? row.previousElementSibling : row.nextElementSibling;
  if (neighbour) return neighbour[up ? "before" : "after"](row);
  const lists = [...document.querySelectorAll(`[data-rows="${row.parentElement.dataset.rows}"]`)];
  lists[lists.indexOf(row.parentElement) + (up ? -1 : 1)]?.[up ? "append" : "prepend"](row);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-adds], [data-removes], [data-moves]");
  if (!button) return;
  const { form } = button;
  const row = button.closest("[data-row]");
  if ("adds" in button.dataset) {
    const list = button.parentElement.querySelector(":scope > [data-rows]");
    list.append(button.parentElement.querySelector(":scope > template").content.cloneNode(true));
    list.lastElementChild.querySelector("input, textarea").focus();
  } else if ("removes" in button.dataset) {
    row.dispatchEvent(new Event("row-removing", { bubbles: true }));
    row.parentElement.parentElement.querySelector(":scope > [data-adds]").focus();
    row.remove();
  } else {
    moveRow(row, button.dataset.moves === "up");
    button.focus();
  }
  renumberRows();
  form.dispatchEvent(new Event("input"));
});

renumberRows();
