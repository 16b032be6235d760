// The line under the top bar: the puzzle's title and buttons, a suggestion, and a friend's challenge.
import { format, h } from "../shared/dom.js";
import { button, icon, iconOnly } from "./parts.js";

/** @import { Labels, Snapshot } from "./types.js" */

/**
 * @param {NonNullable<Snapshot["challenge"]>} challenge
 * @param {Labels} labels
 */
function challengeLine({ moves, hints }, labels) {
  /** @param {string} label with "singular|plural" forms @param {number} n */
  const counted = (label, n) => format(label.split("|").at(n === 1 ? 0 : -1) ?? "", { n });
  const text = format(labels.challenge, {
    moves: counted(labels.challenge_moves, moves),
    hints: hints ? counted(labels.challenge_hints, hints) : labels.challenge_no_hints,
  });
  return h("p", { class: "wv-challenge" }, text);
}

/** @param {Snapshot} snapshot */
function puzzleButtons({ link, sharesCode, labels, canRenew, hasDifficulty, solved }) {
  const small = { class: "wv-button wv-offer" };
  const copy = sharesCode ? labels.copy_code : labels.copy_link;
  return [
    link &&
      !solved &&
      button(
        "copy-link",
        { type: "copy", text: link },
        { ...iconOnly(copy), ...small },
        icon("copy"),
        h("span", { class: "wv-roomy" }, copy),
      ),
    canRenew && !solved && button("new-game", { type: "new-game" }, small, icon("renew"), labels.new_game),
    hasDifficulty &&
      button(
        "difficulty",
        { type: "panel", panel: "difficulty" },
        { ...iconOnly(labels.difficulty), ...small },
        icon("difficulty"),
      ),
  ];
}

/** @param {Snapshot} snapshot */
export function titleLine(snapshot) {
  const { title, offer, warning, challenge, labels } = snapshot;
  return [
    h("span", { class: "wv-title" }, title),
    offer && button("offer", offer.message, { class: "wv-button wv-offer" }, offer.text),
    h("span", { class: "wv-offers" }, puzzleButtons(snapshot)),
    challenge && challengeLine(challenge, labels),
    warning && h("p", { class: "wv-note", "data-tone": "warn", role: "alert" }, warning),
  ];
}
