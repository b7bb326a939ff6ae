// Accepting suggested objectives from the keyboard.
"use strict";

{
  const form = document.getElementById("mapping");
  const rows = [...form.querySelectorAll(".unmapped")];
  const boxes = (row) => row.querySelectorAll("[type=checkbox]");
  const chosen = (row) => row.querySelector("input:checked") || row.querySelector("select").value;

  const count = () => (document.getElementById("chosen").textContent = filled(gettext("{some} of {all} chosen"), { some: rows.filter(chosen).length, all: rows.length }));

  const tickLikeliest = (row) => {
    if (!chosen(row) && boxes(row).length) boxes(row)[0].checked = true;
  };

  // The keys work only while the focus is in the list, so that they can't be set off from elsewhere.
  form.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) return form.requestSubmit();
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select, button, a")) return;
    const row = target.closest(".unmapped");
    const step = (by) => rows[rows.indexOf(row) + by]?.focus();
    if (key === "j" || key === "ArrowDown") step(1);
    else if (key === "k" || key === "ArrowUp") step(-1);
    else if (["1", "2", "3"].includes(key)) boxes(row)[key - 1]?.click();
    else if (key === "a") rows.forEach(tickLikeliest);
    else if (key === "Enter") {
      tickLikeliest(row);
      step(1);
    } else return;
    event.preventDefault();
    count();
  });

  document.getElementById("tick-all").addEventListener("click", () => {
    rows.forEach(tickLikeliest);
    count();
  });
  form.addEventListener("change", count);
  rows[0].focus({ preventScroll: true });
  count();
}
