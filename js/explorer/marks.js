// How a node is drawn: a chip with its letters, or a dot in a crowd. Each state has its own shape.
import { h, svg } from "../shared/dom.js";

/** @import { Moment } from "./replay.js" */
/** @import { Labels, Search, State } from "./types.js" */

/** @type {State[]} */
export const STATES = ["unseen", "found", "frontier", "expanded", "current", "ladder"];

/**
 * Path data for one dot: a tiny square if unseen, a circle if found or in the frontier, a square if expanded,
 * a diamond if current, and a star on the ladder.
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
 * @param {Iterable<{node: number, x: number, y: number, pitch: number}>} spots
 * @param {State[]} states
 * @param {boolean} [starless] draws the ladder's nodes as squares
 */
export function dots(spots, states, starless = false) {
  const data = { unseen: "", found: "", frontier: "", expanded: "", current: "", ladder: "" };
  for (const { node, x, y, pitch } of spots) {
    const state = states[node];
    data[state] += dot(starless && state === "ladder" ? "expanded" : state, x, y, pitch);
  }
  return STATES.map((state) => svg("path", { class: "wx-dots", "data-state": state, d: data[state] }));
}

/**
 * A node's state, with the goal's end of a two-ended search told apart.
 * @param {number} node
 * @param {Moment} moment
 */
export function lookOf(node, { states, far }) {
  const state = states[node];
  return far.size && (state === "frontier" || state === "expanded") && far.has(node) ? `far-${state}` : state;
}

/**
 * The node to keep in view.
 * @param {Search} search
 * @param {Moment} moment
 */
export function focusOf({ start, ladder, steps }, { current, finished }) {
  if (finished) return ladder.at(-1) ?? steps.at(-1) ?? start;
  return current >= 0 ? current : start;
}

/**
 * A state's mark in the legend, as the picture draws it.
 * @param {State | "far-frontier"} state
 * @param {Search} search
 */
export function keyIcon(state, { picture }) {
  /** @type {(kind: string, ...marks: (SVGElement | false)[]) => SVGElement} */
  const icon = (kind, ...marks) =>
    svg(
      "svg",
      { class: `wx-key ${kind}`, "data-kind": picture?.kind, width: 14, height: 14, "aria-hidden": "true" },
      marks,
    );
  if (!picture) {
    const d = dot(/** @type {State} */ (state), 7, 7, 12);
    return icon("", svg("path", { class: "wx-dots", "data-state": state, d }));
  }
  if (picture.kind === "boxes") {
    const box = svg("rect", { x: 1, y: 2, width: 12, height: 10, rx: 3 });
    return icon("wg", svg("g", { class: "wg-node", "data-state": state }, box));
  }
  if (state === "ladder")
    return icon("wm", svg("path", { class: "wm-line", "data-kind": state, d: "M2 7h10" }));
  const d = picture.kind === "cells" ? "M1 1h12v12H1z" : "M7 7h.001";
  const hole = picture.kind === "dots" && state.endsWith("frontier") && svg("path", { class: "wm-holes", d });
  return icon("wm", svg("g", { class: "wm-states" }, svg("path", { "data-state": state, d }), hole));
}

/** @param {string} name */
export const oneLine = (name) => name.replaceAll("\n", "/");

/**
 * @param {[string, string][]} scores
 * @param {Labels} labels
 */
export const scoresText = (scores, labels) =>
  // A semicolon, since a Danish number has a comma in it.
  scores.map(([name, score]) => `${labels[name]} = ${score}`).join("; ");

/**
 * @param {Search} search
 * @param {number} node
 * @param {State | "plain"} state
 * @param {import("../shared/dom.js").Attributes} [attributes]
 */
export function chip({ names, uncommon, highlighted }, node, state, attributes = {}) {
  const marks = {
    "data-word": names[node],
    "data-state": state,
    "data-uncommon": uncommon.includes(node),
    "data-highlighted": highlighted.includes(node),
    "data-lines": names[node].includes("\n"),
  };
  return h("span", { class: "wx-chip", ...marks, ...attributes }, names[node]);
}
