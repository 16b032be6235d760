// The statistics panel.
import { format, h } from "../shared/dom.js";
import { button, figures, legend } from "./parts.js";

/** @import { Figure, Labels } from "./types.js" */

/**
 * @typedef {object} Statistics
 * @property {"statistics"} name
 * @property {string} mode
 * @property {number} length
 * @property {string[]} modes
 * @property {number[]} lengths
 * @property {Figure[]} figures
 * @property {{label: string, games: number, hinted: number}[]} bars
 */

/**
 * @param {Statistics} statistics
 * @param {Labels} labels
 */
export function statisticsPanel({ mode, length, modes, lengths, bars, ...statistics }, labels) {
  const longest = Math.max(1, ...bars.map(({ games }) => games));
  /** @param {string} status @param {number} games */
  const part = (status, games) =>
    games > 0 && h("i", { "data-status": status, style: `width:${(88 * games) / longest}%` });
  return [
    h(
      "div",
      { class: "wv-actions" },
      h(
        "span",
        { class: "wv-switch" },
        modes.map((name) =>
          button(
            `shelf-${name}`,
            { type: "shelf", mode: name, length },
            { "aria-pressed": `${name === mode}` },
            labels[name],
          ),
        ),
      ),
      h(
        "span",
        { class: "wv-switch" },
        lengths.map((n) =>
          button(
            `shelf-${n}`,
            { type: "shelf", mode, length: n },
            { "aria-pressed": `${n === length}` },
            format(labels.letters, { n }),
          ),
        ),
      ),
    ),
    figures(statistics.figures),
    h("h4", {}, labels.distribution),
    h(
      "div",
      { class: "wv-bars" },
      bars.map((bar) =>
        h(
          "div",
          { role: "img", "aria-label": format(labels.bar, bar), title: format(labels.bar, bar) },
          h("span", {}, bar.label),
          h(
            "div",
            {},
            part("unaided", bar.games - bar.hinted),
            part("aided", bar.hinted),
            h("b", {}, bar.games),
          ),
        ),
      ),
    ),
    legend(["unaided", "aided"], labels),
  ];
}
