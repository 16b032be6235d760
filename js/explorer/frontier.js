// The frontier as a row, the next word first, with its scores beneath.
import { fill, format, h } from "../shared/dom.js";
import { chipWidth } from "./layout.js";
import { chip } from "./marks.js";
import { rowsOf } from "./replay.js";

/** @import { Moment } from "./replay.js" */
/** @import { TraceScene } from "./types.js" */

/**
 * @param {TraceScene} scene
 * @param {(word: number) => void} onPoint
 */
export function createFrontier(scene, onPoint) {
  const { search, labels, language, variables, scores, staleFrom } = scene;
  const rows = rowsOf(scene.heads);
  const real = variables.length > 0;
  const names = Object.keys(scores);
  const wide = chipWidth(search.words);
  const row = h("ol", { class: "wx-queue" });
  const rest = h("span", { class: "wx-rest" });
  const body = h(
    "div",
    { class: "wx-frontier-body" },
    h(
      "div",
      { class: "wx-score-names" },
      names.map((name) => h("i", {}, labels[name])),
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
      h("span", {}, real ? scene.order : labels.inferred),
      staleFrom.some((step) => step >= 0) && h("span", {}, `· ${labels.stale_key}`),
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
  function draw({ step, states, entries }) {
    const taken = Math.min(step, rows.length - 1);
    const stays = rows[taken].slice(0, room);
    const found = real ? [] : states.flatMap((state, word) => (state === "found" ? [word] : []));
    listed = real ? stays.map((stay) => search.stays.word[stay]) : found.slice(0, room);
    const more = (real ? entries : found.length) - listed.length;
    fill(
      row,
      listed.map((word, index) => {
        const stay = stays[index];
        const stale = staleFrom[stay] >= 0 && staleFrom[stay] <= taken;
        return h(
          "li",
          { "data-new": step > 0 && search.stays.added[stay] === step, "data-stale": stale },
          chip(search, word, real ? "frontier" : "found"),
          names.map((name) => h("span", { "data-score": name }, scores[name][stay])),
        );
      }),
    );
    if (more) fill(rest, format(labels.more, { n: more.toLocaleString(language) }));
    else fill(rest, !listed.length && labels.empty);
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
