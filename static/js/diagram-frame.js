// Inside the sandbox: turns the Mermaid source that prose.js sends into SVG.
"use strict";

let drawn = 0;

function theme({ colours, dark, font }) {
  return {
    darkMode: dark,
    fontFamily: font,
    fontSize: "14px",
    background: colours.surface,
    primaryColor: colours["accent-soft"],
    primaryBorderColor: colours.accent,
    primaryTextColor: colours.ink,
    secondaryColor: colours.sunken,
    tertiaryColor: colours.sunken,
    tertiaryBorderColor: colours.line,
    tertiaryTextColor: colours.ink,
    textColor: colours.ink,
    lineColor: colours.muted,
    edgeLabelBackground: colours.surface,
    noteBkgColor: colours["warn-soft"],
    noteTextColor: colours.ink,
  };
}

addEventListener("message", async ({ source, data, ports: [reply] }) => {
  if (source !== parent) return;
  try {
    mermaid.initialize({
      startOnLoad: false,
      securityLevel: "strict",
      suppressErrorRendering: true,
      htmlLabels: false,
      // A diagram's own directives can't change these.
      secure: [...mermaid.mermaidAPI.defaultConfig.secure, "htmlLabels", "dompurifyConfig"],
      theme: "base",
      themeVariables: theme(data),
      themeCSS: ".edgeLabel rect { opacity: 1 !important; }",
      fontFamily: data.font,
      flowchart: { nodeSpacing: 30, rankSpacing: 36, padding: 10, wrappingWidth: 130 },
    });
    const { svg } = await mermaid.render(`diagram-${drawn++}`, data.source);
    // Mermaid writes HTML, and an image must be well-formed XML.
    const element = new DOMParser().parseFromString(svg, "text/html").querySelector("svg");
    reply.postMessage({ svg: new XMLSerializer().serializeToString(element), width: Math.round(element.viewBox.baseVal.width) });
  } catch (error) {
    reply.postMessage({ fault: String(error.message).split("\n")[0] });
  }
});
