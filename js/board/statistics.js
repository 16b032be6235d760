// The statistics panel.
import { format, h } from "../shared/dom.js";
import { button, figures, icon, iconOnly, legend } from "./parts.js";

/** @import { Figure, Labels } from "./types.js" */

/**
 * @typedef {object} Statistics
 * @property {"statistics"} name
 * @property {Labels} texts
 * @property {string | null} reading said in place of the numbers, until the browser has handed them over
 * @property {string | null} damage said above the numbers, if damaged games may make them too low
 * @property {string} mode
 * @property {number} length
 * @property {string[]} modes
 * @property {number[]} lengths
 * @property {Figure[]} figures
 * @property {{label: string, games: number, hinted: number}[]} bars
 * @property {{number: number, mean: number | null, text: string, label: string}[]} weeks
 * @property {{games: PastGame[], newer: number | null, older: number | null}} past
 * @property {boolean} canPractise
 * @property {string} whereSaved
 */

/** @typedef {{key: string, status: string, puzzle: string, day: string, verdict: string}} PastGame */

/** @param {string} action @param {object} [fields] */
const ask = (action, fields) => ({ type: "history", do: action, ...fields });

/** @param {Statistics} statistics @param {Labels} labels */
function switches({ mode, length, modes, lengths }, labels) {
  const modeButtons = modes.map((name) =>
    button(
      `category-${name}`,
      { type: "category", mode: name, length },
      { "aria-pressed": `${name === mode}` },
      labels[name],
    ),
  );
  const lengthButtons = lengths.map((n) => {
    const label = format(labels.letters, { n });
    const attributes = { "aria-pressed": `${n === length}`, "aria-label": label };
    return button(
      `category-${n}`,
      { type: "category", mode, length: n },
      attributes,
      n === length ? label : n,
    );
  });
  return h(
    "div",
    { class: "wv-shelves" },
    [modeButtons, lengthButtons].map((buttons) => h("span", { class: "wv-switch" }, buttons)),
  );
}

/** @param {Statistics} statistics */
function distribution({ bars, texts }) {
  const longest = Math.max(1, ...bars.map(({ games }) => games));
  /** @param {string} status @param {number} games */
  const part = (status, games) =>
    games > 0 && h("i", { "data-status": status, style: `width:${(100 * games) / longest}%` });
  const rows = bars.map((bar) =>
    h(
      "div",
      { role: "img", "aria-label": format(texts.bar, bar), title: format(texts.bar, bar) },
      h("span", {}, bar.label),
      h("div", {}, part("unaided", bar.games - bar.hinted), part("aided", bar.hinted), h("b", {}, bar.games)),
    ),
  );
  return [
    h("h4", {}, texts.distribution),
    h("div", { class: "wv-bars" }, rows),
    legend(["unaided", "aided"], texts),
  ];
}

/** @param {Statistics} statistics */
function trend({ weeks, texts }) {
  const highest = Math.max(1, ...weeks.map(({ mean }) => mean ?? 0));
  const columns = weeks.map(({ number, mean, text, label }) =>
    h(
      "div",
      { role: "img", "aria-label": label, title: label },
      mean !== null && [h("b", {}, text), h("i", { style: `--share:${mean / highest}` })],
      h("span", {}, number),
    ),
  );
  const axis = h("div", { "aria-hidden": "true" }, h("span", {}, texts.week));
  return [h("h4", {}, texts.trend), h("div", { class: "wv-trend" }, axis, columns)];
}

/** @param {Statistics} statistics */
function pastGames({ past, canPractise, texts }) {
  /** @param {"newer" | "older"} name @param {"left" | "right"} arrow */
  const turn = (name, arrow) =>
    button(
      name,
      past[name] === null ? null : ask("turn", { page: past[name] }),
      iconOnly(texts[name]),
      icon(arrow),
    );
  const rows = past.games.map(({ key, status, puzzle, day, verdict }) =>
    button(
      `past-${key}`,
      ask("reopen", { game: key }),
      {},
      h("i", { "data-status": status }),
      h("span", {}, h("b", {}, puzzle), h("small", {}, day)),
      h("span", {}, verdict),
    ),
  );
  const paged = past.newer !== null || past.older !== null;
  return [
    h("h4", {}, texts.past),
    h("div", { class: "wv-past" }, rows),
    // The arrows come after the list, so that whoever has scrolled to them sees what they change.
    h(
      "div",
      { class: "wv-actions wv-paging" },
      canPractise && button("practise", ask("practise"), {}, texts.practise),
      paged && [turn("newer", "left"), turn("older", "right")],
    ),
  ];
}

/** @param {Statistics} statistics */
function historyFile({ whereSaved, texts }) {
  return h(
    "div",
    { class: "wv-history-file" },
    h("h4", {}, texts.history),
    h("p", {}, `${whereSaved} ${texts.merging}`),
    h(
      "div",
      { class: "wv-actions" },
      ["save", "load"].map((name) => button(`${name}-history`, ask(name), {}, texts[name])),
    ),
  );
}

/**
 * @param {Statistics} statistics
 * @param {Labels} labels
 */
export function statisticsPanel(statistics, labels) {
  if (statistics.reading) return [h("p", {}, statistics.reading)];
  return [
    switches(statistics, labels),
    ...(statistics.damage ? [h("p", { class: "wv-note", "data-tone": "warn" }, statistics.damage)] : []),
    figures(statistics.figures),
    ...distribution(statistics),
    ...(statistics.weeks.length ? trend(statistics) : []),
    ...(statistics.past.games.length ? pastGames(statistics) : []),
    historyFile(statistics),
  ];
}
