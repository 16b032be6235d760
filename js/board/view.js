// Lays the board out, and redraws the parts that a snapshot has changed without ever dropping the focus.
import { fill, format, h, set } from "../shared/dom.js";
import { topBar } from "./bar.js";
import { coachCard } from "./coach.js";
import { askAboutHint, controls, keyboard } from "./controls.js";
import { createEntry } from "./entry.js";
import { createLadder } from "./ladder.js";
import { meaningNote } from "./meaning.js";
import { panelSheet } from "./panels.js";
import { resultPanel } from "./result.js";
import { createStatus } from "./status.js";
import { titleLine } from "./title.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Snapshot } from "./types.js" */

/** @param {(word: string) => boolean} submit */
export function createView(submit) {
  const entry = createEntry(submit);
  const status = createStatus();
  const ladder = createLadder(entry.element, release);
  const ask = entry.element.appendChild(h("span", { class: "wv-after wv-ask" }));
  const bar = h("div", { class: "wv-bar" });
  const title = h("div", { class: "wv-title-line" });
  const buttons = h("div", { class: "wv-controls" });
  const moves = h("b"); // kept, so that a move does not rebuild the buttons beside it
  const keys = h("div", { class: "wv-keyboard", role: "group" });
  const side = h("div", { class: "wv-side" });
  const sheet = h("div", { class: "wv-sheet", tabindex: -1, role: "group" });
  const body = h(
    "div",
    { class: "wv-body" },
    title,
    ladder.element,
    status.element,
    buttons,
    keys,
    side,
    sheet,
  );
  // Words of the game stand in most sentences, and a browser that translated them would change the puzzle.
  const root = h(
    "div",
    { class: "weaver weaver-board", tabindex: -1, role: "group", translate: "no" },
    h("div", { class: "wv-frame" }, bar, body, status.copyField),
  );
  /** What each part was last drawn from. @type {Map<Element, string>} */
  const drawn = new Map();

  /** Give the keyboard to the open panel, or else to the input row. */
  function focus() {
    const field = sheet.querySelector("textarea");
    (root.hasAttribute("data-open") ? (field ?? sheet) : entry.input).focus({ preventScroll: true });
  }

  /** Removing the focused element would hand the keyboard to the notebook. @param {Element} leaving */
  function release(leaving) {
    if (leaving.matches(":focus-within")) root.focus({ preventScroll: true });
  }

  /**
   * @param {Element} part
   * @param {unknown[]} inputs
   * @param {() => Child | Child[]} build
   */
  function redraw(part, inputs, build) {
    const key = JSON.stringify(inputs);
    if (drawn.get(part) === key) return;
    drawn.set(part, key);
    const action = part.querySelector(":focus")?.getAttribute("data-action");
    release(part);
    fill(part, build());
    const again = action && part.querySelector(`[data-action="${CSS.escape(action)}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /** @param {Snapshot} snapshot */
  function draw(snapshot) {
    const { language, labels, rows, solved, result, coach, panel } = snapshot;
    const hadFocus = root.matches(":focus-within") || root.contains(document.activeElement);
    if ((root.dataset.open ?? null) !== (panel?.name ?? null)) {
      release(root);
      sheet.scrollTop = 0;
    }
    if (solved) release(buttons);
    if (status.copyField.firstChild && drawn.get(status.copyField) !== snapshot.gameId) {
      release(status.copyField);
      fill(status.copyField);
    }
    drawn.set(status.copyField, snapshot.gameId);

    set(root, {
      lang: language,
      "aria-label": labels.board,
      style: `--letters:${[...snapshot.target].length};--key-rows:${snapshot.keyboard.length}`,
      "data-solved": solved,
      "data-side": coach ? "coach" : result && "result",
      "data-task": coach?.task,
      "data-feedback": Boolean(coach?.feedback),
      "data-open": panel?.name,
    });
    set(entry.input, {
      readonly: solved,
      "aria-label": solved
        ? labels.board
        : format(labels.input, { word: rows[rows.length - 1][0], target: snapshot.target }),
    });
    set(keys, { "aria-label": labels.keyboard });
    set(sheet, { "aria-label": panel?.title });

    const { offer, warning, link, canRenew, canUndo, hints, hinted, meaning, hasDifficulty, challenge } =
      snapshot;
    redraw(bar, [language, snapshot.bar, panel?.name], () => topBar(snapshot));
    redraw(
      title,
      [language, snapshot.title, offer, warning, link, canRenew, solved, hasDifficulty, challenge],
      () => titleLine(snapshot),
    );
    redraw(buttons, [language, canUndo, hints], () => controls(snapshot, moves));
    moves.textContent = String(rows.length - 1);
    redraw(keys, [language, snapshot.keyboard], () => keyboard(snapshot.keyboard, labels));
    redraw(side, [language, coach, result, canRenew], () =>
      coach ? coachCard(coach, labels) : result && resultPanel(snapshot, result),
    );
    redraw(sheet, [language, panel, snapshot.bar], () => panel && panelSheet(panel, snapshot));
    redraw(ask, [language, hinted, snapshot.canAsk], () => askAboutHint(snapshot));
    redraw(status.meaning, [language, meaning], () => meaning && meaningNote(meaning, labels));
    if (meaning && hadFocus) status.meaning.scrollIntoView({ block: "nearest" });
    ladder.draw(snapshot);
    if (hadFocus && !root.querySelector(":focus")) focus();
  }

  return { root, entry, status, ladder, draw, focus };
}
