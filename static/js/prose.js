// Lesson text: copy buttons, citations that open in place, and diagrams.
"use strict";

const frameUrl = document.currentScript.dataset.diagramFrame;
const darkMode = matchMedia("(prefers-color-scheme: dark)");
const drawings = new Map();
const SMALLEST_SCALE = 0.65; // a wider diagram scrolls, so that its words stay readable
let frameLoaded;

function colour(token) {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(--${token})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

// Mermaid needs inline styles, which this page forbids. So it works in a sandbox, and its SVG comes back to be shown
// as an image, which can run no script.
async function svgOf(source) {
  frameLoaded ??= new Promise((resolve) => {
    const frame = Object.assign(document.createElement("iframe"), { className: "diagram-frame", title: gettext("Drawing diagrams"), inert: true });
    Object.assign(frame, { sandbox: "allow-scripts", src: frameUrl, onload: () => resolve(frame.contentWindow) });
    document.body.append(frame);
  });
  const frame = await frameLoaded;
  const colours = Object.fromEntries(["surface", "sunken", "ink", "muted", "line", "accent", "accent-soft", "warn-soft"].map((token) => [token, colour(token)]));
  const { port1, port2 } = new MessageChannel();
  // A sandbox has no origin to name.
  frame.postMessage({ source, colours, dark: darkMode.matches, font: getComputedStyle(document.body).fontFamily }, "*", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function draw(figure) {
  const source = figure.querySelector("pre").textContent;
  if (!drawings.has(source)) drawings.set(source, svgOf(source));
  const { svg, width, fault } = await drawings.get(source);
  figure.querySelector(".drawing")?.remove();
  const drawing = Object.assign(document.createElement("div"), { className: "drawing scroll", tabIndex: 0 });
  if (svg) {
    const alt = figure.querySelector("figcaption").textContent || gettext("Diagram");
    const image = Object.assign(new Image(width || undefined), { alt, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    image.style.minWidth = `${width * SMALLEST_SCALE}px`;
    drawing.append(image);
  } else {
    drawing.append(Object.assign(document.createElement("p"), { className: "note warn", textContent: `${gettext("This diagram can't be drawn.")} ${fault}` }));
    figure.querySelector("details").open = true;
  }
  figure.prepend(drawing);
}

darkMode.addEventListener("change", () => {
  drawings.clear();
  document.querySelectorAll(".prose .diagram").forEach(draw);
});

function enhance(root) {
  for (const block of root.querySelectorAll(".prose .code:not(:has(button))")) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button small", textContent: gettext("Copy") });
    button.addEventListener("click", () => copy(block.querySelector("pre").textContent));
    block.append(button);
  }
  root.querySelectorAll(".prose .diagram").forEach(draw);
}

document.addEventListener("click", (event) => {
  const citation = event.target.closest("a.citation");
  const source = citation && document.querySelector(citation.hash);
  if (!source) return;
  event.preventDefault();
  const block = citation.closest(".scroll, p, li");
  const open = block.nextElementSibling?.matches("[data-cites]") ? block.nextElementSibling : null;
  open?.remove();
  citation.ariaExpanded = open?.dataset.cites !== citation.hash;
  if (citation.ariaExpanded === "false") return;
  const note = Object.assign(document.createElement(block.matches("li") ? "li" : "p"), { className: "note", ariaLive: "polite" });
  note.dataset.cites = citation.hash;
  note.append(`${citation.textContent} `, ...source.cloneNode(true).childNodes);
  block.after(note);
});

document.addEventListener("htmx:afterSwap", ({ target }) => enhance(target));
enhance(document);
