// The panels that a player can open over the board.
import { h } from "../shared/dom.js";
import { gamesPanel, lengthSwitch } from "./games.js";
import { mapPanel } from "./map.js";
import { button, byTouch, icon, iconOnly, legend, miniLadder } from "./parts.js";
import { statisticsPanel } from "./statistics.js";

/** @import { Archive, Difficulty, Help, Labels, Panel, Snapshot, Tips } from "./types.js" */

/**
 * @param {Help} help
 * @param {Labels} labels
 */
function helpPanel({ rules, example, tutorials, ...help }, labels) {
  return [
    h(
      "div",
      { class: "wv-illustrated" },
      miniLadder(example),
      h(
        "ul",
        { translate: "yes" }, // the rules name no word of the game
        [...rules, byTouch() ? help.byTouch : help.byMouse].map((rule) => h("li", {}, rule)),
      ),
    ),
    // The rules scroll behind these, so that they are always in view.
    h(
      "div",
      { class: "wv-actions wv-further" },
      h("h4", {}, labels.learn),
      tutorials.map((title, at) =>
        button(
          `learn-${at + 1}`,
          { type: "tutorial", number: at + 1 },
          { title, "aria-label": `${labels.tutorial} ${at + 1}: ${title}` },
          h("span", { class: "wv-count" }, at + 1),
          h("span", { class: "wv-roomy" }, title),
        ),
      ),
      button("tips", { type: "panel", panel: "tips" }, {}, icon("hint"), labels.tips),
    ),
  ];
}

/**
 * @param {Difficulty} difficulty
 * @param {Labels} labels
 */
function difficultyPanel({ levels }, labels) {
  return [
    h("p", {}, labels.difficulty_deals),
    ...levels.map(({ name, label, text, chosen }) =>
      button(
        name,
        { type: "difficulty", difficulty: name },
        { class: "wv-button wv-choice", "aria-pressed": `${chosen}` },
        h("b", {}, label),
        text,
      ),
    ),
  ];
}

/** @param {Tips} panel */
function tipsPanel({ tips }) {
  return tips.map(({ title, text, rows }) =>
    h(
      "div",
      { class: "wv-illustrated wv-tip" },
      miniLadder(rows),
      h("div", {}, h("h4", {}, title), h("p", {}, text)),
    ),
  );
}

/**
 * @param {Archive} archive
 * @param {Snapshot} snapshot
 */
function archivePanel({ month, earlier, later, weekdays, blanks, days, length }, snapshot) {
  const { labels, bar } = snapshot;
  /** @param {string | null} day */
  const turn = (day) => (day ? { type: "month", month: day } : null);
  return [
    h(
      "div",
      { class: "wv-month" },
      button("earlier", turn(earlier), iconOnly(labels.earlier), icon("left")),
      h("h4", {}, month),
      button("later", turn(later), iconOnly(labels.later), icon("right")),
      bar.mode === "daily" && h("span", { class: "wv-narrow" }, lengthSwitch(snapshot, "daily", "archive")),
    ),
    h(
      "div",
      { class: "wv-calendar" },
      weekdays.map((name) => h("span", { "aria-hidden": "true" }, name)),
      Array.from({ length: blanks }, () => h("span")),
      days.map(({ day, number, status, label, today }) =>
        button(
          day,
          status === "locked" ? null : { type: "day", day, length },
          {
            "data-status": status,
            "aria-label": label,
            "aria-current": today && "date",
            title: label,
            tabindex: status === "locked" ? -1 : 0,
          },
          number,
        ),
      ),
    ),
    legend(["unplayed", "begun", "solved", "optimal"], labels),
  ];
}

/**
 * @param {{example: string}} panel
 * @param {Labels} labels
 */
function linkPanel({ example }, labels) {
  const field = h("textarea", {
    "data-input": "link",
    rows: 4,
    placeholder: example,
    autocapitalize: "off",
    spellcheck: "false",
  });
  const open = button("open", { type: "open", text: "" }, { class: "wv-button wv-primary" }, labels.open);
  field.addEventListener("input", () => {
    open.dataset.send = JSON.stringify({ type: "open", text: field.value.slice(0, 50_000) });
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    open.click();
  });
  return [h("label", {}, labels.paste, field), h("div", { class: "wv-actions" }, open)];
}

/**
 * @param {Panel} panel
 * @param {Snapshot} snapshot
 */
function content(panel, snapshot) {
  const { labels } = snapshot;
  switch (panel.name) {
    case "games":
      return gamesPanel(snapshot);
    case "help":
      return helpPanel(panel, labels);
    case "tips":
      return tipsPanel(panel);
    case "statistics":
      return statisticsPanel(panel, labels);
    case "archive":
      return archivePanel(panel, snapshot);
    case "link":
      return linkPanel(panel, labels);
    case "difficulty":
      return difficultyPanel(panel, labels);
    case "map":
      return mapPanel(panel, snapshot);
  }
}

/**
 * @param {Panel} panel
 * @param {Snapshot} snapshot
 */
export function panelSheet(panel, snapshot) {
  const { labels } = snapshot;
  const close = button("close", { type: "panel", panel: null }, iconOnly(labels.close), icon("close"));
  return h(
    "section",
    { "data-panel": panel.name },
    h("header", {}, h("h3", {}, panel.title, " ", h("small", {}, panel.about)), close),
    content(panel, snapshot),
  );
}
