// Small pieces that several parts of the board draw.
import { capitals, h, svg } from "../shared/dom.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { Figure, Message, Row } from "./types.js" */

const ICONS = {
  statistics: "M5 20v-7M12 20V4M19 20V9",
  link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6M14 10a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6L12 18",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.5 10.9c.6.5 1 .9 1 1.1h5c0-.2.4-.6 1-1.1A6 6 0 0 0 12 3z",
  backspace: "M21 5H9l-6 7 6 7h12zM12 9.5l5 5M17 9.5l-5 5",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  down: "M6 9.5l6 6 6-6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 13v7h14v-7",
  renew: "M12 5v14M5 12h14",
  map: "M9 4L3 6v14l6-2 6 2 6-2V4l-6 2zM9 4v14M15 6v14",
  difficulty: "M4 8h16M4 16h16M9 5v6M15 13v6",
  check: "M5 12.5l4.5 4.5L19 7.5",
};

export const byTouch = () => matchMedia("(pointer: coarse)").matches;

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "wv-icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

/** The W of the game's mark. site/pictures/icon.svg is the same drawing. */
export const MARK_PATH = "M8 11l4 11 4-9.5 4 9.5 4-11";

export function mark() {
  return svg(
    "svg",
    { class: "wv-mark", viewBox: "0 0 32 32", "aria-hidden": "true" },
    svg("path", { d: MARK_PATH }),
  );
}

/**
 * A button that sends a message. `data-action` also lets the focus find it again after a redraw.
 * @param {string} action
 * @param {Message | null} message null greys it out; it is never disabled, which would drop the focus
 * @param {Attributes} attributes
 * @param {Child[]} content
 */
export function button(action, message, attributes, ...content) {
  const sending = message ? { "data-send": JSON.stringify(message) } : { "aria-disabled": "true" };
  return h(
    "button",
    { type: "button", class: "wv-button", "data-action": action, ...sending, ...attributes },
    content,
  );
}

/**
 * The attributes of a button that shows only an icon.
 * @param {string} label
 */
export function iconOnly(label) {
  return { class: "wv-button wv-quiet wv-round", "aria-label": label, title: label };
}

/**
 * @param {Row} row
 * @param {number[]} [traced] columns to mark
 */
export function tiles([word, changed, green = []], traced = []) {
  return [...capitals(word)].map((letter, at) =>
    h(
      "span",
      {
        class: "wv-tile",
        style: `--at:${at}`,
        "aria-hidden": "true",
        "data-match": green.includes(at),
        "data-changed": at === changed,
        "data-traced": traced.includes(at),
      },
      letter,
    ),
  );
}

/**
 * A small ladder, as an illustration.
 * @param {Row[]} rows
 * @param {number[]} [traced]
 */
export function miniLadder(rows, traced) {
  return h(
    "div",
    { class: "wv-mini", role: "img", "aria-label": rows.map(([word]) => word).join(", ") },
    rows.map((row, at) => h("div", { class: at ? "wv-word" : "wv-word wv-start" }, tiles(row, traced))),
  );
}

/** @param {Figure[]} list */
export function figures(list) {
  return h(
    "dl",
    { class: "wv-figures" },
    list.map(([name, label, value]) =>
      h("div", { "data-figure": name }, h("dt", {}, label), h("dd", {}, value)),
    ),
  );
}

/**
 * @param {string[]} names
 * @param {Record<string, string>} labels
 */
export function legend(names, labels) {
  return h(
    "p",
    { class: "wv-legend" },
    names.map((name) => h("span", {}, h("i", { "data-status": name }), labels[name])),
  );
}
