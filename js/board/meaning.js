// Asking about a word, and the answer.
import { capitals, h } from "../shared/dom.js";
import { button, icon, iconOnly } from "./parts.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { Labels, Meaning, Snapshot } from "./types.js" */

/**
 * A word that can be asked about, where the list has anything to tell.
 * @param {Snapshot} snapshot
 * @param {string} word
 * @param {Attributes} attributes
 * @param {Child[]} marks
 */
export function askable({ canAsk, labels }, word, attributes, ...marks) {
  const common = { class: "wv-askable", ...attributes };
  if (!canAsk) return h("span", { ...common, tabindex: null }, capitals(word), marks);
  return button(
    `ask-${word}`,
    { type: "ask", word },
    { title: labels.ask, ...common },
    capitals(word),
    ...marks,
  );
}

/**
 * A sentence in which the game's words, which stand in capitals, can be asked about.
 * @param {Snapshot} snapshot
 * @param {string} text
 */
export function withAskable(snapshot, text) {
  if (!snapshot.canAsk) return [text];
  return text
    .split(new RegExp(`(\\p{Lu}{${[...snapshot.target].length}})`, "u"))
    .map((part, at) => (at % 2 ? askable(snapshot, part.toLowerCase(), { tabindex: -1 }) : part));
}

/**
 * @param {Meaning} meaning
 * @param {Labels} labels
 */
export function meaningNote({ word, grammar, gloss, noGloss, url }, labels) {
  return [
    h(
      "p",
      {},
      h("b", {}, capitals(word)),
      grammar && h("span", {}, grammar),
      gloss && h("span", {}, gloss, " ", h("small", {}, labels.by_model)),
      noGloss && h("span", {}, noGloss),
      url && h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, labels.look_up),
    ),
    button("close-meaning", { type: "ask", word: null }, iconOnly(labels.close), icon("close")),
  ];
}
