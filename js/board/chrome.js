// What surrounds the ladder: the top bar, the title line, the buttons and the on-screen keyboard.
import { capitals, format, h } from "../shared/dom.js";
import { button, icon, iconOnly } from "./parts.js";

/** @import { Labels, Snapshot } from "./types.js" */

const MOST_LANGUAGES_SHOWN = 3;

/**
 * @param {Snapshot} snapshot
 * @param {"archive" | "statistics" | "link" | "help"} name
 * @param {import("../shared/dom.js").Attributes} attributes
 * @param {Node | string} content
 */
function panelButton({ panel }, name, attributes, content) {
  const open = panel?.name === name;
  return button(
    name,
    { type: "panel", panel: open ? null : name },
    { ...attributes, "aria-expanded": `${open}` },
    content,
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

/** @param {Snapshot} snapshot */
function lengthSwitch({ bar, labels }) {
  return h(
    "span",
    { class: "wv-switch" },
    bar.lengths.map((length) =>
      button(
        `length-${length}`,
        { type: "mode", mode: bar.mode, length },
        { "aria-pressed": `${length === bar.length}`, "aria-label": format(labels.letters, { n: length }) },
        length,
      ),
    ),
  );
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
  return [h("span", { class: "wv-brand" }, labels.tutorial), h("span", { class: "wv-switch" }, tabs)];
}

/** @param {Snapshot} snapshot */
export function topBar(snapshot) {
  const { bar, labels } = snapshot;
  const hasModes = bar.modes.length > 0;
  const brand = [h("span", { class: "wv-brand" }, "Weaver")];
  return [
    h(
      "div",
      { class: "wv-tabs" },
      hasModes ? modeTabs(snapshot) : bar.tutorials.length ? tutorialTabs(snapshot) : brand,
    ),
    hasModes && bar.lengths.length > 1 && lengthSwitch(snapshot),
    h(
      "div",
      { class: "wv-tools" },
      hasModes && panelButton(snapshot, "link", iconOnly(labels.link), icon("link")),
      hasModes && panelButton(snapshot, "statistics", iconOnly(labels.statistics), icon("statistics")),
      panelButton(snapshot, "help", iconOnly(labels.help), "?"),
      bar.languages.length > 1 && languageButton(snapshot),
    ),
  ];
}

/** @param {Snapshot} snapshot */
export function titleLine({ title, offer, warning, link, labels, canRenew, hasDifficulty, solved }) {
  const small = { class: "wv-button wv-offer" };
  return [
    h("span", { class: "wv-title" }, title),
    h(
      "span",
      { class: "wv-offers" },
      offer && button("offer", offer.message, small, offer.text),
      link && !solved && button("copy-link", { type: "copy", text: link }, small, labels.copy_link),
      canRenew && !solved && button("new-game", { type: "new-game" }, small, icon("renew"), labels.new_game),
      hasDifficulty &&
        button(
          "difficulty",
          { type: "panel", panel: "difficulty" },
          { ...iconOnly(labels.difficulty), ...small },
          icon("difficulty"),
        ),
    ),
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
