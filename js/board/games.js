// Choosing a mode and a word length: in the top bar, or in a panel where the bar is narrow.
import { format, h } from "../shared/dom.js";
import { button, icon } from "./parts.js";

/** @import { Snapshot } from "./types.js" */

/**
 * @param {Snapshot} snapshot
 * @param {string} mode
 * @param {string} action what the buttons' names begin with
 */
export function lengthSwitch({ bar, labels }, mode, action) {
  const buttons = bar.lengthsByMode[mode].map((length) =>
    button(
      `${action}-${length}`,
      { type: "mode", mode, length },
      {
        "aria-pressed": `${mode === bar.mode && length === bar.length}`,
        "aria-label": format(labels.letters, { n: length }),
      },
      length,
    ),
  );
  return h("span", { class: "wv-switch", role: "group", "aria-label": labels[mode] }, buttons);
}

/** @param {Snapshot} snapshot */
export function gamesPanel(snapshot) {
  const { bar, labels } = snapshot;
  /** @param {string} mode */
  const modeRow = (mode) =>
    h(
      "div",
      {},
      button(`choose-${mode}`, { type: "mode", mode, length: bar.nextLength[mode] }, {}, labels[mode]),
      lengthSwitch(snapshot, mode, `choose-${mode}`),
    );
  /** @param {string} panel */
  const panelRow = (panel) =>
    h("div", {}, button(`choose-${panel}`, { type: "panel", panel }, {}, labels[panel], icon("right")));
  return h(
    "div",
    { class: "wv-games" },
    h("small", { "aria-hidden": "true" }, labels.word_length),
    bar.modes.map(modeRow),
    bar.modes.includes("daily") && panelRow("archive"),
    panelRow("link"),
  );
}
