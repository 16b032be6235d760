// What surrounds the ladder: the top bar, the title line, the buttons and the on-screen keyboard.
import { capitals, format, h } from "../shared/dom.js";
import { lengthSwitch } from "./games.js";
import { button, icon, iconOnly, mark } from "./parts.js";

/** @import { Labels, Snapshot } from "./types.js" */

const MOST_LANGUAGES_SHOWN = 3;

/**
 * @param {Snapshot} snapshot
 * @param {"games" | "archive" | "statistics" | "link" | "help"} name
 * @param {import("../shared/dom.js").Attributes} attributes
 * @param {(Node | string)[]} content
 */
function panelButton({ panel }, name, attributes, ...content) {
  const open = panel?.name === name;
  return button(
    name,
    { type: "panel", panel: open ? null : name },
    { ...attributes, "aria-expanded": `${open}` },
    ...content,
  );
}

/** @param {Snapshot} snapshot */
function modeTabs(snapshot) {
  const { bar, labels } = snapshot;
  const tab = { class: "wv-button wv-tab" };
  return [
    ...bar.modes.map((mode) =>
      button(
        mode,
        { type: "mode", mode, length: bar.nextLength[mode] },
        { ...tab, "aria-pressed": `${mode === bar.mode}` },
        labels[mode],
      ),
    ),
    bar.modes.includes("daily") && panelButton(snapshot, "archive", tab, labels.archive),
  ];
}

/** It leads to the next language, and names them all while there is room. @param {Snapshot} snapshot */
function languageButton({ bar, language }) {
  const shown = bar.languages.length <= MOST_LANGUAGES_SHOWN ? bar.languages : [language];
  return button(
    "language",
    { type: "language", language: bar.nextLanguage },
    {
      class: "wv-button wv-quiet wv-language",
      "aria-label": `${shown.join("/").toUpperCase()}: ${bar.switchLanguage}`,
      title: bar.switchLanguage,
      lang: bar.nextLanguage,
    },
    ...shown.flatMap((code, at) => [
      at > 0 && "/",
      h(code === language ? "b" : "span", {}, code.toUpperCase()),
    ]),
  );
}

/** @param {Snapshot} snapshot */
function tutorialTabs({ bar, labels }) {
  const tabs = bar.tutorials.map((title, at) =>
    button(
      `tutorial-${at + 1}`,
      { type: "tutorial", number: at + 1 },
      {
        "aria-pressed": `${at + 1 === bar.tutorial}`,
        "aria-label": `${labels.tutorial} ${at + 1}: ${title}`,
        title,
      },
      at + 1,
    ),
  );
  return [h("b", { class: "wv-roomy" }, labels.tutorial), h("span", { class: "wv-switch" }, tabs)];
}

/**
 * A wide bar shows every mode and length. A narrow one has a button that opens them in a panel.
 * @param {Snapshot} snapshot
 */
function gameChoices(snapshot) {
  const { bar, labels } = snapshot;
  const menu = { class: "wv-button wv-menu wv-narrow", title: labels.games };
  return [
    h(
      "div",
      { class: "wv-tabs wv-wide" },
      modeTabs(snapshot),
      bar.lengthsByMode[bar.mode].length > 1 && lengthSwitch(snapshot, bar.mode, "length"),
    ),
    panelButton(snapshot, "games", menu, h("span", {}, labels[bar.mode]), icon("down")),
  ];
}

/** @param {Snapshot} snapshot */
export function topBar(snapshot) {
  const { bar, labels } = snapshot;
  const hasModes = bar.modes.length > 0;
  const link = panelButton(snapshot, "link", iconOnly(labels.link), icon("link"));
  return [
    h("span", { class: "wv-brand" }, mark(), h("span", {}, "Weaver")),
    ...(hasModes ? gameChoices(snapshot) : []),
    bar.tutorials.length > 0 && h("div", { class: "wv-tabs" }, tutorialTabs(snapshot)),
    h(
      "div",
      { class: "wv-tools" },
      hasModes && h("span", { class: "wv-wide" }, link),
      hasModes && panelButton(snapshot, "statistics", iconOnly(labels.statistics), icon("statistics")),
      panelButton(snapshot, "help", iconOnly(labels.help), "?"),
      bar.languages.length > 1 && languageButton(snapshot),
    ),
  ];
}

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
