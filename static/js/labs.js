// A lab's clocks, whose times the server keeps, and whether what was typed is saved.
"use strict";

const clocks = new Map();

function showClock(clock) {
  const since = clocks.get(clock);
  const seconds = Number(clock.dataset.seconds) + (since ? Math.floor((Date.now() - since) / 1000) : 0);
  const over = seconds > clock.dataset.minutes * 60;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.textContent = filled(over ? gettext("{time} of {limit}, over time") : gettext("{time} of {limit}"), { time, limit: `${clock.dataset.minutes}:00` });
  clock.classList.toggle("warn", over);
}

for (const step of document.querySelectorAll("[data-step]")) {
  const clock = step.querySelector("[role=timer]");
  const start = step.querySelector("[data-starts-clock]");
  if ("running" in clock.dataset) clocks.set(clock, Date.now());
  showClock(clock);
  start?.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!detail.successful) return;
    clocks.set(clock, Date.now());
    [start.hidden, clock.hidden] = [true, false];
    clock.focus();
  });
  step.addEventListener("change", ({ target }) => {
    if (target.type !== "radio") return;
    if (target.value) clocks.delete(clock);
    if (start) start.hidden = Boolean(target.value) || !clock.hidden;
  });
}

setInterval(() => [...clocks.keys()].forEach(showClock), 1000);

const work = document.getElementById("work");
let unsaved = false;
work?.addEventListener("input", () => {
  unsaved = true;
  document.getElementById("saved").textContent = gettext("Not saved yet");
});
work?.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  if (xhr.status < 400 && !elt.matches("[data-starts-clock]")) unsaved = false;
});
window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
