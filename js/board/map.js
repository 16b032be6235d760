// The map of all shortest ladders, from the top down like the ladder itself, with the played routes over it.
import { fill, format, h, svg } from "../shared/dom.js";
import { askable } from "./meaning.js";

/** @import { LadderMap, Snapshot, MapWord } from "./types.js" */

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
  const direction = Math.atan2(y2 - y1, x2 - x1);
  const [bowX, bowY] = [-Math.sin(direction), Math.cos(direction)].map((part) => 3.5 * edge * part);
  return `M${x1} ${y1}Q${(x1 + x2) / 2 + bowX} ${(y1 + y2) / 2 + bowY} ${x2} ${y2}`;
}

/**
 * The numbers of the moves that played a word: the player's above it, a friend's below.
 * @param {"sup" | "sub"} tag
 * @param {number[]} moves
 * @param {string} whose
 */
function moveNumbers(tag, moves, whose) {
  const numbers = moves.slice(0, 3).join(",") + (moves.length > 3 ? "…" : "");
  return moves.length > 0 && h(tag, { role: "img", "aria-label": `${whose}: ${numbers}` }, numbers);
}

/**
 * Words keep their size at every width: a level that is too wide wraps, and the lines follow the words.
 * @param {LadderMap} panel
 * @param {Snapshot} snapshot
 */
export function mapPanel({ caption, levels, links, route, friendsRoute }, snapshot) {
  const { labels, rows, target } = snapshot;

  /** @param {MapWord} entry */
  function chip({ word, detour, rare, moves, friendsMoves }) {
    const end = word === rows[0][0] ? "start" : word === target && "target";
    const attributes = {
      class: "wv-chip",
      "data-word": word,
      "data-end": end,
      "data-label": end && labels[end],
      "data-detour": detour,
      "data-rare": rare,
      "data-played": moves.length > 0,
    };
    const numbers = [
      moveNumbers("sup", moves, labels.map_route),
      moveNumbers("sub", friendsMoves, labels.map_friend),
    ];
    return askable(snapshot, word, attributes, ...numbers);
  }

  const entries = levels.flatMap(({ words }) => words);
  const chips = new Map(entries.map((entry) => [entry.word, chip(entry)]));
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

  /**
   * @param {[from: string, to: string, cost?: number]} move
   * @param {import("../shared/dom.js").Attributes} [attributes]
   */
  function line([from, to, cost = 0], attributes = {}) {
    const [first, second] = [chips.get(from), chips.get(to)];
    return first && second && svg("path", { d: curve(first, second, cost), ...attributes });
  }

  function drawLines() {
    fill(
      lines,
      friendsRoute.map((move) => line(move, { "data-friend": true })),
      links.map((move) => line(move)),
      route.map((move) => line(move, { "data-cost": move[2] })),
    );
  }
  new ResizeObserver(drawLines).observe(map);

  /** @type {[string, boolean][]} */
  const keys = [
    ["route", true],
    ["friend", friendsRoute.length > 0],
    ["lost", route.some(([, , cost]) => cost > 0)],
    ["detour", entries.some(({ detour }) => detour)],
    ["rare", entries.some(({ rare }) => rare)],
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
