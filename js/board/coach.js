// The walkthrough's card: what it says, what it shows, and its buttons.
import { format, h } from "../shared/dom.js";
import { button, figures, icon, miniLadder, tiles } from "./parts.js";

/** @import { Figure, Labels, Note, Row } from "./types.js" */

/**
 * @typedef {object} Coach
 * @property {string} title
 * @property {number} position
 * @property {number} steps
 * @property {string} task
 * @property {Note | null} feedback
 * @property {string[]} paragraphs
 * @property {string | null} byKeyboard
 * @property {Row[]} tempting
 * @property {Figure[]} bounds
 * @property {{title: string, rows: Row[], traced: number[]}[]} figures
 * @property {boolean} astray
 * @property {string} rejoin the label of the way back
 * @property {number | null} following
 */

/**
 * @param {Coach} coach
 * @param {Labels} labels
 */
function progress({ position, steps }, labels) {
  return h(
    "div",
    { class: "wv-progress" },
    h("span", {}, format(labels.progress, { position, steps })),
    h("span", { "aria-hidden": "true", style: `--done:${position};--steps:${steps}` }),
  );
}

/**
 * @param {Coach} coach
 * @param {Labels} labels
 */
function buttons({ position, task, astray, rejoin, following }, labels) {
  /** @param {string} command */
  const message = (command) => ({ type: "coach", command });
  const main = { class: "wv-button wv-primary" };
  const back = button("back", position > 1 || astray ? message("back") : null, {}, icon("left"), labels.back);
  if (task === "done") {
    return [
      back,
      button("exercise", message("exercise"), main, labels.exercise),
      following &&
        button("following", { type: "tutorial", number: following }, {}, labels.following, icon("right")),
    ];
  }
  return [
    astray ? button("rejoin", message("rejoin"), {}, icon("left"), rejoin) : back,
    button("show", message("show"), main, labels.show),
    !astray && button("next", message("next"), {}, labels.next, icon("right")),
  ];
}

/**
 * @param {Coach} coach
 * @param {Labels} labels
 */
export function coachCard(coach, labels) {
  const { feedback, tempting } = coach;
  return h(
    "section",
    { class: "wv-card", "data-panel": "coach", "aria-label": coach.title },
    progress(coach, labels),
    h(
      "div",
      { class: "wv-card-text", tabindex: 0, "data-panel": coach.task === "done" && "result" },
      feedback && h("p", { class: "wv-note", "data-tone": feedback.tone }, feedback.text),
      coach.paragraphs.map((text) => h("p", {}, text)),
      coach.byKeyboard && h("p", { class: "wv-by-keyboard" }, coach.byKeyboard),
      tempting.length > 0 && h("h4", {}, labels.not_words),
      tempting.length > 0 &&
        h(
          "div",
          { class: "wv-mini wv-tempting" },
          tempting.map((row) =>
            h("div", { class: "wv-word", role: "img", "aria-label": row[0] }, tiles(row)),
          ),
        ),
      coach.figures.length > 0 &&
        h(
          "div",
          { class: "wv-pair" },
          coach.figures.map(({ title, rows, traced }) =>
            h("div", {}, h("h4", {}, title), miniLadder(rows, traced)),
          ),
        ),
    ),
    figures(coach.bounds),
    h("div", { class: "wv-actions" }, buttons(coach, labels)),
  );
}
