// What the player presses during a game: undo, hint and the on-screen keyboard.
import { capitals, h } from "../shared/dom.js";
import { button, icon } from "./parts.js";

/** @import { Labels, Snapshot } from "./types.js" */

/**
 * @param {Snapshot} snapshot
 * @param {HTMLElement} moves where their number is shown
 */
export function controls({ labels, canUndo, hints }, moves) {
  return [
    h("span", { class: "wv-moves" }, `${labels.moves} `, moves),
    button("undo", { type: "undo" }, { "data-idle": !canUndo }, icon("undo"), labels.undo),
    button(
      "hint",
      { type: "hint" },
      {},
      icon("hint"),
      labels.hint,
      hints > 0 && h("span", { class: "wv-count" }, hints),
    ),
  ];
}

/** @param {Snapshot} snapshot */
export function askAboutHint({ hinted, canAsk, labels }) {
  const named = { title: labels.ask, "aria-label": `${capitals(hinted ?? "")}: ${labels.ask}` };
  return canAsk && hinted && button("ask-hint", { type: "ask", word: hinted }, named, "?");
}

/**
 * @param {string[]} rows
 * @param {Labels} labels
 */
export function keyboard(rows, labels) {
  /** Not tab stops: whoever can tab has a keyboard. @param {string} name @param {Node | string} face @param {string} [label] */
  const key = (name, face, label) =>
    h("button", { type: "button", tabindex: -1, "data-key": name, "aria-label": label }, face);
  return rows.map((letters, at) => {
    const last = at === rows.length - 1;
    return h(
      "div",
      {},
      last && key("enter", "Enter"),
      [...letters].map((letter) => key(letter, capitals(letter))),
      last && key("backspace", icon("backspace"), labels.backspace),
    );
  });
}
