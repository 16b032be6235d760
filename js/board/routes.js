// The map of all shortest ladders, from the top down like the ladder itself, with the player's route over it.
import { fill, format, h, svg } from "../shared/dom.js";
import { askable } from "./meaning.js";

/** @import { Routes, Snapshot, Spot } from "./types.js" */

/**
 * The line of a move. One that gains nothing bows out, clear of the move that takes it back.
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 * @param {number} cost
 */
function curve(from, to, cost) {
  const [[x1, y1], [x2, y2]] = [from, to].map((chip) => [
    chip.offsetLeft + chip.offsetWidth / 2,
    chip.offsetTop + chip.offsetHeight / 2,
  ]);
  const edge = from.offsetHeight / 2;
  if (!cost) return `M${x1} ${y1 + edge}L${x2} ${y2 - edge}`;
  const bow = (3.5 * edge) / Math.hypot(x2 - x1, y2 - y1);
  return `M${x1} ${y1}Q${(x1 + x2) / 2 + (y1 - y2) * bow} ${(y1 + y2) / 2 + (x2 - x1) * bow} ${x2} ${y2}`;
}

/**
 * Words keep their size at every width: a level that is too wide wraps, and the lines follow the words.
 * @param {Routes} routes
 * @param {Snapshot} snapshot
 */
export function mapPanel({ caption, levels, links, route }, snapshot) {
  const { labels, rows, target } = snapshot;

  /** @param {Spot} spot */
  const chip = ({ word, detour, rare, moves }) =>
    askable(
      snapshot,
      word,
      {
        class: "wv-chip",
        "data-word": word,
        "data-end": word === rows[0][0] ? "start" : word === target && "target",
        "data-detour": detour,
        "data-rare": rare,
        "data-played": moves.length > 0,
      },
      moves.length > 0 && h("sup", {}, moves.slice(0, 3).join(","), moves.length > 3 && "…"),
    );

  const spots = levels.flatMap(({ words }) => words);
  const chips = new Map(spots.map((spot) => [spot.word, chip(spot)]));
  const lines = svg("svg", { "aria-hidden": "true" });
  const map = h(
    "div",
    { class: "wv-map" },
    lines,
    levels.map(({ left, words, more }) =>
      h(
        "div",
        { role: "group", "aria-label": format(labels.left, { n: left }) },
        words.map(({ word }) => chips.get(word)),
        more,
      ),
    ),
  );

  /** @param {[from: string, to: string, cost?: number]} move with a cost if the player made it */
  function line([from, to, cost]) {
    const [first, second] = [chips.get(from), chips.get(to)];
    return first && second && svg("path", { d: curve(first, second, cost ?? 0), "data-cost": cost });
  }
  new ResizeObserver(() => fill(lines, links.map(line), route.map(line))).observe(map);

  /** @type {[string, boolean][]} */
  const keys = [
    ["route", true],
    ["lost", route.some(([, , cost]) => cost > 0)],
    ["detour", spots.some(({ detour }) => detour)],
    ["rare", spots.some(({ rare }) => rare)],
  ];
  return [
    h("p", {}, caption),
    map,
    h(
      "p",
      { class: "wv-legend" },
      keys.map(([name, used]) => used && h("span", { "data-key-to": name }, h("i"), labels[`map_${name}`])),
    ),
  ];
}
