// The review screen's editor: add, remove, reorder, split and merge rows, and light up each one's lines in the source.
"use strict";

const outline = document.getElementById("outline");
const all = (root, kind) => [...root.querySelectorAll(`[data-${kind}]`)];
const part = (row, name) => row.querySelector(`[data-name="${name}"]`);
const blank = (kind) => document.getElementById(`blank-${kind}`).content.firstElementChild.cloneNode(true);
const joined = (one, other, glue) => [one.value.trim(), other.value.trim()].filter(Boolean).join(glue);

// Fields are named for their place, so the names are given again after each change.
function nameFields() {
  all(outline, "domain").forEach((domain, d) => {
    all(domain, "name").forEach((field) => (field.name = `domains[${d}]${field.dataset.name}`));
    all(domain, "objective").forEach((row, o) => {
      all(row, "name").forEach((field) => (field.name = `domains[${d}]objectives[${o}]${field.dataset.name}`));
    });
  });
  const weights = all(outline, "domain").map((domain) => {
    const low = Number(part(domain, "weight_min").value), high = Number(part(domain, "weight_max").value);
    return low && high ? (low + high) / 2 : low || high;
  });
  const total = Math.round(10 * weights.reduce((sum, weight) => sum + weight, 0)) / 10;
  const [domains, objectives] = [weights.length, all(outline, "objective").length];
  document.getElementById("outline-total").textContent =
    `${filled(ngettext("{domains} domain", "{domains} domains", domains), { domains })}, ` +
    `${filled(ngettext("{objectives} objective", "{objectives} objectives", objectives), { objectives })}. ` +
    (total ? filled(gettext("The weights total {total}%."), { total }) : gettext("With no weights, the domains count equally."));
}

// An objective at the edge of its domain moves into the next one.
function move(row, step) {
  const sibling = step < 0 ? row.previousElementSibling : row.nextElementSibling;
  if (sibling) return step < 0 ? sibling.before(row) : sibling.after(row);
  if (!row.matches("[data-objective]")) return;
  const domain = row.closest("[data-domain]");
  const list = (step < 0 ? domain.previousElementSibling : domain.nextElementSibling)?.querySelector("[data-list]");
  step < 0 ? list?.append(row) : list?.prepend(row);
}

// Each may return the field that should get the focus.
const actions = {
  up: (row) => move(row, -1),
  down: (row) => move(row, 1),
  remove(row) {
    const [parent, next] = [row.parentElement, row.nextElementSibling];
    const undo = document.getElementById("outline-undo");
    undo.hidden = false;
    undo.onclick = () => {
      parent.insertBefore(row, next?.parentElement === parent ? next : null);
      undo.hidden = true;
      nameFields();
    };
    row.remove();
    return undo;
  },
  "add-domain": () => part(outline.appendChild(blank("domain")), "title"),
  "add-objective": (domain) => part(domain.querySelector("[data-list]").appendChild(blank("objective")), "text"),
  split(row) {
    const [text, second] = [part(row, "text"), blank("objective")];
    const at = text.selectionStart || text.value.length;
    part(second, "text").value = text.value.slice(at).trim();
    text.value = text.value.slice(0, at).trim();
    part(second, "code").value = part(row, "code").value && `${part(row, "code").value}b`;
    row.after(second);
    return part(second, "text");
  },
  merge(row) {
    const next = row.nextElementSibling;
    if (!next) return toast(gettext("There is nothing below this to merge with."));
    part(row, "text").value = joined(part(row, "text"), part(next, "text"), " ");
    part(row, "details").value = joined(part(row, "details"), part(next, "details"), "\n");
    next.remove();
  },
  "split-domain"(row) {
    const second = blank("domain");
    const rows = all(row.parentElement, "objective");
    row.closest("[data-domain]").after(second);
    second.querySelector("[data-list]").append(...rows.slice(rows.indexOf(row)));
    return part(second, "title");
  },
  "merge-domain"(domain) {
    const next = domain.nextElementSibling;
    if (!next) return toast(gettext("There is nothing below this to merge with."));
    const high = (each) => Number(part(each, "weight_max").value || part(each, "weight_min").value);
    const [low, top] = [Number(part(domain, "weight_min").value) + Number(part(next, "weight_min").value), high(domain) + high(next)];
    part(domain, "weight_min").value = low || "";
    part(domain, "weight_max").value = top > low ? top : "";
    part(domain, "readings").value = joined(part(domain, "readings"), part(next, "readings"), "\n");
    domain.querySelector("[data-list]").append(...all(next, "objective"));
    next.remove();
  },
  renumber() {
    all(outline, "domain").forEach((domain, d) => {
      all(domain, "objective").forEach((row, o) => (part(row, "code").value = `${d + 1}.${o + 1}`));
    });
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-action]");
  if (!button) return;
  const focus = actions[button.dataset.action](button.closest("[data-objective], [data-domain]"));
  nameFields();
  (focus ?? button).focus();
});

outline.addEventListener("input", ({ target }) => target.type === "number" && nameFields());

outline.addEventListener("focusin", ({ target }) => {
  const code = target.closest("[data-objective]")?.dataset.objective;
  const source = document.querySelector(".source-lines");
  if (!source || !code) return;
  const lines = all(source, "code");
  lines.forEach((line) => line.classList.toggle("lit", line.dataset.code === code));
  const first = lines.find((line) => line.dataset.code === code);
  if (first) source.scrollTop += first.getBoundingClientRect().top - source.getBoundingClientRect().top - 120;
});

nameFields();
const firstTaken = document.querySelector(".source-lines .taken");
if (firstTaken) firstTaken.parentElement.scrollTop = firstTaken.offsetTop - firstTaken.parentElement.offsetTop - 40;
