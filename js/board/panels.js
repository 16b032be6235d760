// The panels that a player can open over the board.
import { format, h } from "../shared/dom.js";
import { button, figures, icon, iconOnly, miniLadder } from "./parts.js";

/** @import { Archive, Help, Labels, Panel, Statistics, Tips } from "./types.js" */

/**
 * @param {Help} help
 * @param {Labels} labels
 */
function helpPanel({ rules, example, tutorials }, labels) {
  return [
    h(
      "div",
      { class: "wv-illustrated" },
      miniLadder(example),
      h(
        "ul",
        {},
        rules.map((rule) => h("li", {}, rule)),
      ),
    ),
    h("h4", {}, labels.learn),
    h(
      "div",
      { class: "wv-actions" },
      tutorials.map((title, at) =>
        button(
          `learn-${at + 1}`,
          { type: "tutorial", number: at + 1 },
          {},
          h("span", { class: "wv-count" }, at + 1),
          title,
        ),
      ),
      button("tips", { type: "panel", panel: "tips" }, {}, icon("hint"), labels.tips),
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
 * @param {string[]} names
 * @param {Labels} labels
 */
function legend(names, labels) {
  return h(
    "p",
    { class: "wv-legend" },
    names.map((name) => h("span", {}, h("i", { "data-status": name }), labels[name])),
  );
}

/**
 * @param {Statistics} statistics
 * @param {Labels} labels
 */
function statisticsPanel({ mode, length, modes, lengths, bars, ...statistics }, labels) {
  const longest = Math.max(1, ...bars.map(({ games }) => games));
  /** @param {string} status @param {number} games */
  const part = (status, games) =>
    games > 0 && h("i", { "data-status": status, style: `width:${(88 * games) / longest}%` });
  return [
    h(
      "div",
      { class: "wv-actions" },
      h(
        "span",
        { class: "wv-switch" },
        modes.map((name) =>
          button(
            `shelf-${name}`,
            { type: "shelf", mode: name, length },
            { "aria-pressed": `${name === mode}` },
            labels[name],
          ),
        ),
      ),
      h(
        "span",
        { class: "wv-switch" },
        lengths.map((n) =>
          button(
            `shelf-${n}`,
            { type: "shelf", mode, length: n },
            { "aria-pressed": `${n === length}` },
            format(labels.letters, { n }),
          ),
        ),
      ),
    ),
    figures(statistics.figures),
    h("h4", {}, labels.distribution),
    h(
      "div",
      { class: "wv-bars" },
      bars.map((bar) =>
        h(
          "div",
          { role: "img", "aria-label": format(labels.bar, bar), title: format(labels.bar, bar) },
          h("span", {}, bar.label),
          h(
            "div",
            {},
            part("unaided", bar.games - bar.hinted),
            part("aided", bar.hinted),
            h("b", {}, bar.games),
          ),
        ),
      ),
    ),
    legend(["unaided", "aided"], labels),
  ];
}

/**
 * @param {Archive} archive
 * @param {Labels} labels
 */
function archivePanel({ month, earlier, later, weekdays, blanks, days, length }, labels) {
  /** @param {string | null} day */
  const turn = (day) => (day ? { type: "month", month: day } : null);
  return [
    h(
      "div",
      { class: "wv-month" },
      button("earlier", turn(earlier), iconOnly(labels.earlier), icon("left")),
      h("h4", {}, month),
      button("later", turn(later), iconOnly(labels.later), icon("right")),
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

/** @param {Labels} labels */
function linkPanel(labels) {
  const field = h("textarea", {
    "data-input": "link",
    rows: 4,
    placeholder: "da-fest-føre",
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
 * @param {Labels} labels
 */
function content(panel, labels) {
  switch (panel.name) {
    case "help":
      return helpPanel(panel, labels);
    case "tips":
      return tipsPanel(panel);
    case "statistics":
      return statisticsPanel(panel, labels);
    case "archive":
      return archivePanel(panel, labels);
    case "link":
      return linkPanel(labels);
  }
}

/**
 * @param {Panel} panel
 * @param {Labels} labels
 */
export function panelSheet(panel, labels) {
  const close = button("close", { type: "panel", panel: null }, iconOnly(labels.close), icon("close"));
  return h(
    "section",
    { "data-panel": panel.name },
    h("header", {}, h("h3", {}, panel.title), close),
    content(panel, labels),
  );
}
