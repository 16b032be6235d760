// The frontier as a list, the next node first, with its scores. A two-ended search has two.
import { fill, format, h } from "../shared/dom.js";
import { chipHeight, chipWidth } from "./layout.js";
import { chip, oneLine, scoresText } from "./marks.js";
import { scoresAt } from "./replay.js";

/** @import { Moment, Replay } from "./replay.js" */
/** @import { TraceScene } from "./types.js" */
/** @typedef {{node: number, entry: number}} Item an inferred frontier has nodes, but no entries */

const GAP = 5;
const DIGIT_WIDTH = 8;
const REST_WIDTH = 90; // for "+ 1,234 more"
const REST_HEIGHT = 20;

/**
 * @param {TraceScene} scene
 * @param {Replay} replay
 * @param {(node: number) => void} onPoint
 */
export function createFrontiers(scene, replay, onPoint) {
  const { search, labels, variables } = scene;
  const isInferred = !variables.length;
  const lists = scene.firstEntries.map((packed, end) =>
    createList(scene, replay, unpack(packed), end === 1, onPoint),
  );
  const element = h(
    "div",
    // A recursive search has no frontier to infer: its current path is all that it keeps.
    { class: "wx-frontier", "data-inferred": isInferred, hidden: isInferred && search.paths !== null },
    h(
      "div",
      { class: "wx-caption" },
      h("b", {}, isInferred ? labels.inferred_title : labels.frontier_title),
      !isInferred && h("code", {}, variables.join(", ")),
      h("span", {}, isInferred ? labels.inferred : scene.order),
      search.entries.staleFrom.some((step, entry) => step >= 0 && step < search.entries.removed[entry]) &&
        h("span", { "aria-hidden": "true" }, labels.stale_key),
    ),
    lists.map((list) => list.element),
  );
  const chipsWidth = chipWidth(search.names);
  const scoreWidths = Object.entries(search.entries.scores).map(
    ([name, column]) =>
      column.reduce((most, score) => Math.max(most, score.length), labels[name].length) * DIGIT_WIDTH + 9,
  );
  element.style.setProperty("--wx-columns", [chipsWidth, ...scoreWidths].map((px) => `${px}px`).join(" "));

  return {
    element,
    /** The width that it needs as a column beside the picture. */
    columnWidth: Math.max(
      170,
      scoreWidths.reduce((sum, width) => sum + width, chipsWidth + 4),
    ),
    /** @type {(moment: Moment, pointed: number) => void} */
    show(moment, pointed) {
      for (const list of lists) list.show(moment, pointed);
    },
    nodes: () => [...new Set(lists.flatMap((list) => list.nodes()))],
    dispose() {
      for (const list of lists) list.dispose();
    },
  };
}

/**
 * A frontier's first entries at each step.
 * @param {import("./types.js").PackedRow[]} packed
 */
function unpack(packed) {
  /** @type {number[]} */
  let before = [];
  return packed.map((row) => {
    before = row.flatMap((part) => (Array.isArray(part) ? before.slice(...part) : part));
    return before;
  });
}

/**
 * @param {TraceScene} scene
 * @param {Replay} replay
 * @param {number[][]} rows its first entries at each step
 * @param {boolean} fromGoal
 * @param {(node: number) => void} onPoint
 */
function createList({ search, labels, language, variables }, replay, rows, fromGoal, onPoint) {
  const { entries, names, highlighted, twoEnded } = search;
  const scoreNames = Object.keys(entries.scores);
  const title = twoEnded ? labels[fromGoal ? "from_goal" : "from_start"] : labels.frontier_title;
  const list = h("ol", { class: "wx-queue", role: "list", "aria-label": title });
  const [size, rest] = [h("b"), h("span", { class: "wx-rest" })];
  const element = h(
    "div",
    { class: "wx-frontier-body", "data-far": fromGoal },
    twoEnded && h("span", { class: "wx-end" }, `${title}: `, size),
    h(
      "div",
      { class: "wx-score-names", "aria-hidden": "true" },
      h("span"),
      scoreNames.map((name) => h("i", {}, labels[name])),
    ),
    list,
    rest,
  );
  const rowHeight = chipHeight(names) + 3;
  element.style.setProperty("--wx-row", `${rowHeight}px`);

  /** @type {Item[]} */
  let listed = [];
  /** @type {Moment | undefined} */
  let shown;
  let room = { isColumn: false, length: 0 };

  list.addEventListener("pointerover", ({ target }) => {
    const item = target instanceof Element && target.closest("li");
    if (item) onPoint(listed[[...list.children].indexOf(item)]?.node ?? -1);
  });
  list.addEventListener("mouseleave", () => onPoint(-1));

  /** @param {Item} item */
  function lengthOf({ node, entry }) {
    if (room.isColumn) return rowHeight;
    const scores = scoresAt(entries.scores, entry).map(([, score]) => score.length * DIGIT_WIDTH);
    return Math.max(chipWidth([names[node]]), ...scores) + GAP;
  }

  /**
   * As many of the first items as fit, and after them any highlighted ones from further back.
   * @param {Item[]} first
   * @param {Item[]} all
   */
  function choose(first, all) {
    const wanted = all.filter(({ node }) => highlighted.includes(node));
    /** @type {Item[]} */
    const chosen = [];
    let left = room.length - wanted.reduce((sum, item) => sum + lengthOf(item), 0);
    for (const item of first) {
      if (!highlighted.includes(item.node)) left -= lengthOf(item);
      if (left < 0 && chosen.length) break;
      chosen.push(item);
    }
    const isLeftOut = (/** @type {Item} */ item) =>
      !chosen.some(({ node, entry }) => node === item.node && entry === item.entry);
    return { chosen, further: wanted.filter(isLeftOut) };
  }

  /** @param {Moment} moment */
  function itemsAt({ step, states, waiting }) {
    if (!variables.length) {
      const found = states.flatMap((state, node) => (state === "found" ? [{ node, entry: -1 }] : []));
      return { first: found, all: found };
    }
    const item = (/** @type {number} */ entry) => ({ node: entries.node[entry], entry });
    const own = (waiting ?? []).filter((entry) => !twoEnded || replay.isFar(entry) === fromGoal);
    return { first: waiting ? rows[Math.min(step, rows.length - 1)].map(item) : [], all: own.map(item) };
  }

  /**
   * @param {Item} item
   * @param {Moment} moment
   * @param {boolean} isFurtherBack
   */
  function listItem({ node, entry }, moment, isFurtherBack) {
    const stale = replay.isStale(entry, moment);
    const scores = scoresText(scoresAt(entries.scores, entry), labels);
    const spoken = [
      oneLine(names[node]),
      scores,
      stale && labels.stale,
      isFurtherBack && labels.further_back,
    ];
    const isNew = moment.step > 0 && entries.added[entry] === moment.step;
    return h(
      "li",
      { "data-new": isNew, "data-stale": stale, "data-further": isFurtherBack },
      chip(search, node, entry < 0 ? "found" : "frontier", { "aria-hidden": "true", "data-far": fromGoal }),
      scoreNames.map((name) =>
        h("span", { "data-score": name, "aria-hidden": "true" }, entries.scores[name][entry] || "–"),
      ),
      h("span", { class: "wv-spoken" }, spoken.filter(Boolean).join(", ")),
    );
  }

  /** @param {Moment} moment */
  function draw(moment) {
    const { first, all } = itemsAt(moment);
    const { chosen, further } = choose(first, all);
    listed = [...chosen, ...further];
    fill(
      list,
      listed.map((item, index) => listItem(item, moment, index >= chosen.length)),
    );
    fill(size, moment.waiting ? all.length.toLocaleString(language) : "?");
    const more = all.length - listed.length;
    if (!moment.waiting && variables.length) fill(rest, labels.not_recorded);
    else if (more) fill(rest, format(labels.more, { n: more.toLocaleString(language) }));
    else fill(rest, !listed.length && labels.empty);
  }

  const resizing = new ResizeObserver(() => {
    const [whole, own] = [element.getBoundingClientRect(), list.getBoundingClientRect()];
    const isColumn = getComputedStyle(list).flexDirection === "column";
    const length = isColumn ? whole.bottom - own.top - REST_HEIGHT : whole.right - own.left - REST_WIDTH;
    room = { isColumn, length };
    if (shown) draw(shown);
  });
  resizing.observe(element);

  /**
   * @param {Moment} moment
   * @param {number} pointed
   */
  function show(moment, pointed) {
    if (moment !== shown) draw(moment);
    shown = moment;
    listed.forEach(({ node }, index) => {
      list.children[index].firstElementChild?.toggleAttribute("data-pointed", node === pointed);
    });
  }

  return { element, show, nodes: () => listed.map(({ node }) => node), dispose: () => resizing.disconnect() };
}
