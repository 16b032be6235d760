// The top bar: the game's name, the modes or the walkthroughs, and the buttons that open panels.
import { h } from "../shared/dom.js";
import { lengthSwitch } from "./games.js";
import { button, icon, iconOnly, mark } from "./parts.js";

/** @import { Snapshot } from "./types.js" */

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
