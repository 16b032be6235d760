// The texts in the part of a map that is in view, as far as there is room for them.
import { svg } from "../shared/dom.js";

/** @import { View } from "../shared/viewer.js" */
/** @import { MapPicture, Search } from "./types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box round its centre */

// All in px.
const FONT = 13;
const [LETTER, LINE] = [0.61 * FONT, FONT + 2];
const END_RADIUS = 10;
const CELL_WITH_DIGIT = 13;
const PITCH_WITH_NAMES = 40; // with less between the dots, the few names that fit would only be noise
const MOST_NAMES = 600;

/**
 * @param {Box} a
 * @param {Box} b
 */
const overlap = (a, b) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/**
 * @param {MapPicture} picture
 * @param {Search} search
 * @param {View} view in the coordinates of the map's points
 * @param {number} dot the diameter of a dot, in px
 */
export function mapTexts({ kind, points, pitch, costs }, { names, start, goal }, view, dot) {
  const px = 1 / view.scale;
  /** @type {(x: number, y: number) => boolean} */
  const inView = (x, y) =>
    x >= view.left && x <= view.left + view.width && y >= view.top && y <= view.top + view.height;
  /** @type {(text: string, x: number, y: number, kind: string, size?: number) => SVGElement} */
  const text = (text, x, y, kind, size = FONT) =>
    svg("text", { class: kind, x, y: y + 0.35 * size * px, "font-size": size * px }, text);

  const ends = Object.entries({ start, goal }).map(([end, node]) => {
    const [x, y] = points[node];
    const disc = svg("circle", { cx: x, cy: y, r: END_RADIUS * px });
    return svg(
      "g",
      { class: "wm-end", "data-end": end },
      disc,
      text(end[0].toUpperCase(), x, y, "wm-letter"),
    );
  });
  const costsInView = () => costs.filter(([x, y]) => inView(x, y));
  if (kind === "cells") {
    const size = Math.min(18, Math.max(10, pitch * view.scale * 0.55));
    const digits = pitch * view.scale >= CELL_WITH_DIGIT ? costsInView() : [];
    return [...digits.map(([x, y, cost]) => text(cost, x, y, "wm-digit", size)), ...ends];
  }

  const isRoomy = pitch * view.scale >= PITCH_WITH_NAMES;
  const others = isRoomy ? [...points.keys()].filter((node) => inView(...points[node])) : [];
  const nodes = [...new Set([start, goal, ...others])].slice(0, MOST_NAMES);
  /** @param {number} node */
  const diameter = (node) => (node === start || node === goal ? 2 * END_RADIUS : dot) * px;
  /** @type {Box[]} */
  const taken = nodes.map((node) => {
    const [x, y] = points[node];
    return { x, y, width: diameter(node), height: diameter(node) };
  });

  /**
   * Write a text beside a point, or on it if `gap` is 0, on the first side that is free.
   * @param {string} label
   * @param {number[]} point
   * @param {number} gap
   * @param {string} kind
   */
  function write(label, [x, y], gap, kind) {
    const lines = label.split("\n");
    const width = Math.max(...lines.map((line) => [...line].length)) * LETTER * px;
    const height = lines.length * LINE * px;
    const [across, down] = [gap + width / 2, gap + height / 2];
    const sides = gap
      ? [
          [0, -down],
          [0, down],
          [across, 0],
          [-across, 0],
        ]
      : [[0, 0]];
    const free = sides
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy, width, height }))
      .filter(
        (box) =>
          inView(box.x - width / 2, box.y - height / 2) && inView(box.x + width / 2, box.y + height / 2),
      )
      .find((box) => !taken.some((other) => overlap(box, other)));
    if (!free) return [];
    taken.push(free);
    return lines.map((line, row) => text(line, free.x, free.y + (row + 0.5) * LINE * px - height / 2, kind));
  }

  return [
    ...nodes.flatMap((node) => write(names[node], points[node], diameter(node) / 2 + 2 * px, "wm-name")),
    ...(isRoomy ? costsInView() : [])
      .slice(0, MOST_NAMES)
      .flatMap(([x, y, cost]) => write(cost, [x, y], 0, "wm-cost")),
    ...ends,
  ];
}
