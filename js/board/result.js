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
 * @param {Result} result
 */
export function resultPanel(snapshot, result) {
  const { labels, canRenew } = snapshot;
  const main = { class: "wv-button wv-primary" };
  return h(
    "section",
    { class: "wv-card", "data-panel": "result", "aria-label": labels.result },
    h(
      "div",
      { class: "wv-card-text" },
      h("h3", {}, result.title),
      figures(result.figures),
      h("h4", {}, result.solutionTitle),
      h(
        "p",
        { class: "wv-solution" },
        result.solution.flatMap((word) => [h("span", {}, askable(snapshot, word, { tabindex: -1 })), " "]),
      ),
      result.slips.length > 0 &&
        h(
          "ul",
          { class: "wv-slips" },
          result.slips.map(({ move, cost, text }) =>
            h(
              "li",
              {},
              h("span", { class: "wv-cost", "data-cost": cost }, `+${cost}`),
              h("span", {}, withAskable(snapshot, text)),
              button(`retry-${move}`, { type: "retry", move }, { class: "wv-button wv-offer" }, labels.retry),
            ),
          ),
        ),
    ),
    h(
      "div",
      { class: "wv-actions" },
      result.share &&
        button("share", { type: "copy", text: result.share, share: true }, main, icon("share"), labels.share),
      canRenew &&
        button("new-game", { type: "new-game" }, result.share ? {} : main, icon("renew"), labels.new_game),
      button("map", { type: "panel", panel: "map" }, {}, icon("map"), labels.map),
      result.countdown && h("span", { class: "wv-countdown" }, countdown(snapshot)),
    ),
  );
}
