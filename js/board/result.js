// The result of a won game, with its review.
import { format, h } from "../shared/dom.js";
import { askable, withAskable } from "./meaning.js";
import { button, figures, icon } from "./parts.js";

/** @import { Result, Snapshot } from "./types.js" */

/**
 * The time to the browser's next midnight, which on two days a year is not 24 hours after the last.
 * @param {Snapshot} snapshot
 * @param {boolean} [pastMidnight] since the snapshot came
 */
export function countdown({ labels, result }, pastMidnight = false) {
  if (pastMidnight || result?.nextIsReady) return labels.next_ready;
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  return format(labels.next_puzzle, { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/**
 * @param {Snapshot} snapshot
 * @param {string} title
 * @param {string[]} words
 * @param {string} name
 */
function ladderInWords(snapshot, title, words, name) {
  const spans = words.flatMap((word) => [h("span", {}, askable(snapshot, word, { tabindex: -1 })), " "]);
  return [h("h4", {}, title), h("p", { class: "wv-solution", "data-ladder": name }, spans)];
}

/**
 * The moves that cost something, each with a better word.
 * @param {Snapshot} snapshot
 * @param {Result} result
 */
function slipList(snapshot, { slips }) {
  const small = { class: "wv-button wv-offer" };
  const items = slips.map(({ move, cost, text }) =>
    h(
      "li",
      {},
      h("span", { class: "wv-cost", "data-cost": cost }, `+${cost}`),
      h("span", {}, withAskable(snapshot, text)),
      button(`retry-${move}`, { type: "retry", move }, small, snapshot.labels.retry),
    ),
  );
  return items.length > 0 && h("ul", { class: "wv-slips" }, items);
}

/**
 * @param {Snapshot} snapshot
 * @param {Result} result
 */
function actions(snapshot, { share, comparison, countdown: showsCountdown }) {
  const { labels, canRenew } = snapshot;
  const main = { class: "wv-button wv-primary" };
  const shareLabel = comparison ? labels.answer : labels.share;
  return h(
    "div",
    { class: "wv-actions" },
    share && button("share", { type: "copy", text: share, share: true }, main, icon("share"), shareLabel),
    button("map", { type: "panel", panel: "map" }, {}, icon("map"), labels.map),
    canRenew && button("new-game", { type: "new-game" }, share ? {} : main, icon("renew"), labels.new_game),
    showsCountdown && h("span", { class: "wv-countdown" }, countdown(snapshot)),
  );
}

/**
 * @param {Snapshot} snapshot
 * @param {Result} result
 */
export function resultPanel(snapshot, result) {
  const { comparison } = result;
  return h(
    "section",
    { class: "wv-card", "data-panel": "result", "aria-label": snapshot.labels.result },
    h(
      "div",
      { class: "wv-card-text" },
      h("h3", {}, comparison?.verdict ?? result.title),
      figures(result.figures),
      comparison && ladderInWords(snapshot, comparison.ladderTitle, comparison.ladder, "friend"),
      ladderInWords(snapshot, result.solutionTitle, result.solution, "shortest"),
      slipList(snapshot, result),
    ),
    actions(snapshot, result),
  );
}
