// The search's own source, with the line that matters marked.
import { h, set } from "../shared/dom.js";

/** @import { TraceScene } from "./types.js" */

const KEYWORDS =
  "def|return|if|elif|else|for|while|in|not|and|or|is|None|True|False|lambda|continue|break|pass|try|except|finally|raise|with|as|import|from|yield|del|class";
const TOKEN = new RegExp(`(#.*|"""[^]*?"""|'{3}[^]*?'{3}|"[^"\n]*"|'[^'\n]*'|\\b(?:${KEYWORDS})\\b)`);

/**
 * The lines are coloured together, since a docstring spans several.
 * @param {string[]} texts
 */
function coloured(texts) {
  /** @type {(string | HTMLElement)[][]} */
  const lines = [[]];
  for (const [index, part] of texts.join("\n").split(TOKEN).entries()) {
    const kind = /^\w/.test(part) ? "wx-keyword" : "wx-comment";
    for (const [at, piece] of part.split("\n").entries()) {
      if (at) lines.push([]);
      lines[lines.length - 1].push(index % 2 ? h("span", { class: kind }, piece) : piece);
    }
  }
  return lines;
}

/** @param {TraceScene} scene */
export function createSource({ source, labels }) {
  const parts = coloured(source.map(({ text }) => text.trimStart()));
  const lines = source.map(({ number, text, first }, index) => {
    const spaced = text.replace(/^\t+/, (tabs) => "    ".repeat(tabs.length));
    const code = h("code", {}, parts[index]);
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
    if (marked) set(marked, { "data-mark": null, "aria-current": null });
    marked = lines[index];
    if (marked) set(marked, { "data-mark": mark, "aria-current": "step" });
    reveal();
  }

  return { element, show, dispose: () => resizing.disconnect() };
}
