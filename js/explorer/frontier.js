// The frontier as a row, the next word first, with its scores beneath.
import { fill, format, h } from "../shared/dom.js";
import { chipWidth } from "./layout.js";
import { chip } from "./marks.js";

/** @import { Moment, Replay } from "./replay.js" */
/** @import { TraceScene } from "./types.js" */

const MOST_STALE = 2;

/**
 * @param {TraceScene} scene
 * @param {Replay} replay
 * @param {(word: number) => void} onPoint
 */
export function createFrontier({ search, labels, language, variables, ordered, scores }, replay, onPoint) {
  const real = variables.length > 0;
  const names = Object.keys(scores);
  const wide = chipWidth(search.words[search.start]);
  const row = h("ol", { class: "wx-queue" });
  const rest = h("span", { class: "wx-rest" });
  const body = h(
    "div",
    { class: "wx-frontier-body" },
    h(
      "div",
      { class: "wx-score-names" },
      names.map((name) => h("i", {}, labels[name] ?? name)),
    ),
    row,
    rest,
  );
  const element = h(
    "div",
    { class: "wx-frontier", "data-inferred": !real },
    h(
      "div",
      { class: "wx-caption" },
      h("b", {}, real ? labels.frontier_title : labels.inferred_title),
      real && h("code", {}, variables.join(", ")),
      h("span", {}, real ? (ordered ? labels.next_first : labels.unordered) : labels.inferred),
    ),
    body,
  );
  row.style.setProperty("--wx-chip-width", `${wide}px`);

  /** @type {number[]} */
  let listed = [];
  /** @type {Moment | undefined} */
  let shown;
  let room = 1;

  row.addEventListener("pointerover", ({ target }) => {
    const item = target instanceof Element && target.closest("li");
    if (item) onPoint(listed[[...row.children].indexOf(item)] ?? -1);
  });
  row.addEventListener("mouseleave", () => onPoint(-1));

  /** @param {Moment} moment */
  function draw(moment) {
    const { stays, step } = moment;
    /** @param {number} stay */
    const isStale = (stay) => replay.firstExpanded[search.stays.word[stay]] <= step;
    // A search that loops over its frontier leaves every expanded word at the front of it.
    const leading = stays.findIndex((stay) => !isStale(stay));
    const skipped = leading > MOST_STALE ? leading : 0;
    const drawn = stays.slice(skipped, skipped + room);
    const more = stays.length - skipped - drawn.length;
    listed = drawn.map((stay) => search.stays.word[stay]);
    fill(
      row,
      drawn.map((stay, index) =>
        h(
          "li",
          { "data-new": step > 0 && search.stays.added[stay] === step },
          chip(search.words[listed[index]], isStale(stay) ? "expanded" : moment.states[listed[index]]),
          names.map((name) => h("span", { "data-score": name }, scores[name][stay].toLocaleString(language))),
        ),
      ),
    );
    fill(
      rest,
      !stays.length && labels.empty,
      more > 0 && h("div", {}, format(labels.more, { n: more.toLocaleString(language) })),
      skipped > 0 && h("div", {}, format(labels.stale, { n: skipped.toLocaleString(language) })),
    );
  }

  const resizing = new ResizeObserver(() => {
    room = Math.max(1, Math.floor((body.clientWidth - (row.offsetLeft - body.offsetLeft) - 80) / (wide + 5)));
    if (shown) draw(shown);
  });
  resizing.observe(body);

  /**
   * @param {Moment} moment
   * @param {number} pointed
   */
  function show(moment, pointed) {
    if (moment !== shown) draw(moment);
    shown = moment;
    listed.forEach((word, index) => {
      row.children[index].firstElementChild?.toggleAttribute("data-pointed", word === pointed);
    });
  }

  return { element, show, words: () => [...new Set(listed)], dispose: () => resizing.disconnect() };
}
