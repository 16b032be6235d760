// The search's own source, with the line that matters marked.
import { h, set } from "../shared/dom.js";

/** @import { TraceScene } from "./types.js" */

const KEYWORDS =
  "def|return|if|elif|else|for|while|in|not|and|or|is|None|True|False|lambda|continue|break|pass|try|except|finally|raise|with|as|import|from|yield|del|class";
const TOKEN = new RegExp(`(#.*|""".*"""|"[^"]*"|'[^']*'|\\b(?:${KEYWORDS})\\b)`);

/** @param {string} text */
function coloured(text) {
  return text.split(TOKEN).map((part, index) => {
    if (index % 2 === 0) return part;
    return h("span", { class: /^\w/.test(part) ? "wx-keyword" : "wx-comment" }, part);
  });
}

/** @param {TraceScene} scene */
export function createSource({ source, labels }) {
  const lines = source.map(({ number, text, first }) => {
    const spaced = text.replace(/^\t+/, (tabs) => "    ".repeat(tabs.length));
    const code = h("code", {}, coloured(spaced.trimStart()));
    // Half-width indentation leaves room for the code, and a wrapped line keeps its place.
    code.style.setProperty("--wx-indent", String((spaced.length - spaced.trimStart().length) / 2));
    return h(
      "div",
      { class: "wx-line", "data-first": first },
      h("span", { class: "wx-number" }, number),
      code,
    );
  });
  const element = h(
    "div",
    { class: "wx-source", tabindex: 0, role: "region", "aria-label": labels.source },
    lines.length ? lines : h("p", {}, labels.no_source),
  );

  /** @type {HTMLElement | undefined} */
  let marked;

  function reveal() {
    if (!marked) return;
    const { offsetTop, offsetHeight } = marked;
    const { scrollTop, clientHeight } = element;
    if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight)
      element.scrollTop = offsetTop - clientHeight / 2;
  }
  const resizing = new ResizeObserver(reveal);
  resizing.observe(element);

  /**
   * @param {number} index
   * @param {"current" | "returned" | "error"} mark
   */
  function show(index, mark) {
    if (marked === lines[index] && marked?.dataset.mark === mark) return;
    if (marked) set(marked, { "data-mark": null });
    marked = lines[index];
    if (marked) set(marked, { "data-mark": mark });
    reveal();
  }

  return { element, show, dispose: () => resizing.disconnect() };
}
