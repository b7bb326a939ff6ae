// Keeps a keyboard's place, and tells a screen reader what changed, when htmx swaps a part or loads the page again.
"use strict";

{
  const CONTROLS = "a[href], button, input:not([type=hidden]), select, summary, textarea";
  const controls = () => [...document.querySelectorAll(`main :is(${CONTROLS})`)].filter((each) => each.checkVisibility());
  const within = (part, selector) => (part.matches?.(selector) ? part : part.querySelector?.(selector));
  let place = null;

  // What a control does, which outlasts the element itself.
  function purpose(control) {
    const sender = control.closest("[hx-post], [hx-patch], [hx-put], [hx-delete], [hx-get]");
    const verbs = ["post", "patch", "put", "delete", "get"].map((verb) => sender?.getAttribute(`hx-${verb}`) ?? "");
    return [verbs.join(""), control.id, control.name, control.matches("[type=radio], [type=checkbox]") ? control.value : ""].join();
  }

  // The same control if it is still there, or else the one that stands where it stood.
  function goBackTo({ wanted, index }) {
    const all = controls();
    const distance = (control) => Math.abs(all.indexOf(control) - index);
    const same = all.filter((each) => purpose(each) === wanted).sort((a, b) => distance(a) - distance(b));
    (same[0] ?? all[Math.min(index, all.length - 1)] ?? document.querySelector("main")).focus({ preventScroll: true });
  }

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(`main :is(${CONTROLS})`) && !target.closest("dialog")) {
      place = { wanted: purpose(target), index: controls().indexOf(target) };
    }
  });

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    const chosen = within(target, "[data-focus]");
    if (chosen) chosen.focus();
    else if (place && document.activeElement === document.body) goBackTo(place);
    const news = within(target, "[data-announce]");
    if (news) announce(news.dataset.announce || news.innerText);
  });

  document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
    if (place && xhr.getResponseHeader("HX-Refresh")) sessionStorage.place = JSON.stringify({ ...place, url: location.href });
  });

  const kept = JSON.parse(sessionStorage.place ?? "null");
  sessionStorage.removeItem("place");
  if (kept?.url === location.href) window.addEventListener("load", () => document.activeElement === document.body && goBackTo(kept));
}
