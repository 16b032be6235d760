// How a word is drawn: a chip with its letters, or a dot in a crowd. Each state has its own shape.
import { h, svg } from "../shared/dom.js";

/** @import { Search, State } from "./types.js" */

/** @type {State[]} */
export const STATES = ["unseen", "found", "frontier", "expanded", "current", "ladder"];

/**
 * Path data for one dot: a speck, a bead, a ring, a square, a diamond or a star.
 * @param {State} state
 * @param {number} x
 * @param {number} y
 * @param {number} pitch the distance between dots
 */
export function dot(state, x, y, pitch) {
  /** @param {number} value */
  const n = (value) => Math.round(value * 10) / 10;
  if (state === "frontier" || state === "found") {
    const r = n(pitch * (state === "found" ? 0.2 : 0.3));
    return `M${n(x - r)} ${n(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  }
  if (state === "current") {
    const r = n(Math.max(6, pitch * 0.55));
    return `M${n(x - r)} ${n(y)}l${r} ${-r}l${r} ${r}l${-r} ${r}z`;
  }
  if (state === "ladder") {
    const points = Array.from({ length: 10 }, (_, i) => {
      const r = Math.max(4.5, pitch * 0.6) * (i % 2 ? 0.5 : 1);
      return `${n(x + r * Math.sin((i * Math.PI) / 5))} ${n(y - r * Math.cos((i * Math.PI) / 5))}`;
    });
    return `M${points.join("L")}z`;
  }
  const side = n(state === "expanded" ? pitch * 0.76 : Math.max(1, pitch * 0.18));
  return `M${n(x - side / 2)} ${n(y - side / 2)}h${side}v${side}h${-side}z`;
}

/**
 * One path for each state, however many dots there are.
 * @param {Iterable<{word: number, x: number, y: number, pitch: number}>} spots
 * @param {State[]} states
 * @param {boolean} [starless] draws the ladder's words as squares
 */
export function dots(spots, states, starless = false) {
  const data = { unseen: "", found: "", frontier: "", expanded: "", current: "", ladder: "" };
  for (const { word, x, y, pitch } of spots) {
    const state = states[word];
    data[state] += dot(starless && state === "ladder" ? "expanded" : state, x, y, pitch);
  }
  return STATES.map((state) => svg("path", { class: "wx-dots", "data-state": state, d: data[state] }));
}

/**
 * A state's mark in the legend: a small node where the graph is drawn whole, and otherwise a dot.
 * @param {State} state
 * @param {Search} search
 */
export function keyIcon(state, { drawing }) {
  const mark = drawing
    ? svg(
        "g",
        { class: "wg-node", "data-state": state },
        svg("rect", { x: 1, y: 2, width: 12, height: 10, rx: 3 }),
      )
    : svg("path", { class: "wx-dots", "data-state": state, d: dot(state, 7, 7, 12) });
  return svg(
    "svg",
    { class: drawing ? "wg wx-key" : "wx-key", width: 14, height: 14, "aria-hidden": "true" },
    mark,
  );
}

/**
 * @param {Search} search
 * @param {number} word
 * @param {State | "plain"} state
 * @param {import("../shared/dom.js").Attributes} [attributes]
 */
export function chip({ words, uncommon }, word, state, attributes = {}) {
  const marks = { "data-word": words[word], "data-state": state, "data-uncommon": uncommon.includes(word) };
  return h("span", { class: "wx-chip", ...marks, ...attributes }, words[word]);
}
