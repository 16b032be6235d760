// The map of all shortest ladders, from the top down like the ladder itself, with the player's route over it.
import { format, h, svg } from "../shared/dom.js";
import { askable } from "./meaning.js";

/** @import { Routes, Snapshot, Spot } from "./types.js" */

/**
 * Words keep their size at every width: a map that is too wide scrolls. The lines are drawn in shares of its
 * width and in levels, so nothing needs measuring.
 * @param {Routes} routes
 * @param {Snapshot} snapshot
 */
export function mapPanel({ caption, levels, links, route }, snapshot) {
  const { labels, rows, target } = snapshot;
  const counts = levels.map(({ words, more }) => words.length + (more ? 1 : 0));
  const columns = Math.max(...counts);
  const spots = new Map(
    levels.flatMap(({ words }, level) =>
      words.map(({ word }, at) => [word, [at + 0.5 + (columns - counts[level]) / 2, level + 0.5]]),
    ),
  );

  /** @param {string} from @param {string} to @param {number} [cost] of the player's move */
  function line(from, to, cost) {
    const [[x1, y1], [x2, y2]] = [from, to].map((word) => spots.get(word) ?? [0, 0]);
    // A move that gains nothing bows out, clear of the words between and of the move that it takes back.
    const way =
      y1 === y2
        ? `Q${(x1 + x2) / 2} ${y1 + (x1 < x2 ? 0.9 : -0.9)}`
        : y1 > y2
          ? `Q${(x1 + x2) / 2 + 0.6} ${(y1 + y2) / 2}`
          : `m0 0.25L${x2} ${y2 - 0.25}M`;
    return svg("path", { d: `M${x1} ${y1}${way} ${x2} ${y2}`, "data-cost": cost });
  }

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

  const drawn = levels.flatMap(({ words }) => words);
  /** @type {[string, boolean][]} */
  const keys = [
    ["route", true],
    ["lost", route.some(([, , cost]) => cost > 0)],
    ["detour", drawn.some(({ detour }) => detour)],
    ["rare", drawn.some(({ rare }) => rare)],
  ];
  return [
    h("p", {}, caption),
    h(
      "div",
      { class: "wv-map-scroll" },
      h(
        "div",
        { class: "wv-map", style: `--columns:${columns}` },
        svg(
          "svg",
          { viewBox: `0 0 ${columns} ${levels.length}`, preserveAspectRatio: "none", "aria-hidden": "true" },
          links.map((link) => line(...link)),
          route.map((move) => line(...move)),
        ),
        levels.map(({ left, words, more }) =>
          h(
            "div",
            { role: "group", "aria-label": format(labels.left, { n: left }) },
            words.map((spot) => h("div", {}, chip(spot))),
            more && h("div", {}, more),
          ),
        ),
      ),
    ),
    h(
      "p",
      { class: "wv-legend" },
      keys.map(([name, used]) => used && h("span", { "data-key-to": name }, h("i"), labels[`map_${name}`])),
    ),
  ];
}
