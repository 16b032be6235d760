// The ladder: the start and the played words scroll, while the input row and the target stay in view.
import { capitals, fill, format, h, set } from "../shared/dom.js";
import { button, icon, tiles } from "./parts.js";

/** @import { Snapshot } from "./types.js" */

/**
 * @param {Snapshot} snapshot
 * @param {"start" | "target"} name
 * @param {string} word
 */
function endRow({ labels, traced }, name, word) {
  return h(
    "div",
    {
      class: `wv-word wv-${name}`,
      "data-row": name,
      "data-word": word,
      role: "img",
      "aria-label": `${labels[name]}: ${word}`,
    },
    tiles([word, null], traced),
    h("span", { class: "wv-before" }, labels[name]),
  );
}

/**
 * @param {Snapshot} snapshot
 * @param {number} move
 */
function stepRow({ rows, labels, traced, solved, result, canAsk }, move) {
  const [word, changed, green = []] = rows[move];
  const cost = result?.costs[move - 1];
  const inPlace = green.map((at) => [...capitals(word)][at]).join(", ") || labels.none;
  const spoken = format(labels.row, { move, word, position: (changed ?? 0) + 1, green: inPlace });
  const common = { class: "wv-word", "data-row": "step", "data-word": word };
  const content = [...tiles(rows[move], traced), h("span", { class: "wv-before" }, move)];
  if (solved) {
    const label = cost === undefined ? spoken : `${spoken} ${format(labels.cost, { n: cost })}`;
    const mark =
      cost !== undefined &&
      h("span", { class: "wv-after wv-cost", "data-cost": cost }, cost ? `+${cost}` : icon("check"));
    if (!canAsk) return h("div", { ...common, role: "img", "aria-label": label }, content, mark);
    const asking = { ...common, tabindex: -1, title: labels.ask, "aria-label": label };
    return button(`ask-row-${move}`, { type: "ask", word }, asking, ...content, mark);
  }
  return h(
    "button",
    {
      ...common,
      type: "button",
      tabindex: -1,
      title: labels.remove,
      "aria-label": `${spoken} ${labels.remove}`,
      "data-send": JSON.stringify({ type: "remove", index: move, word }),
    },
    content,
    h("span", { class: "wv-after wv-remove" }, labels.remove_short),
  );
}

/**
 * @param {HTMLElement} entry the input row
 * @param {(leaving: Element) => void} release moves the focus out of an element before it is removed
 */
export function createLadder(entry, release) {
  const played = h("div", { class: "wv-played", tabindex: -1 });
  const goal = h("div", { class: "wv-goal" });
  const waiting = h("div", { class: "wv-waiting", "aria-hidden": "true" });
  const rule = h("p", { class: "wv-rule" });
  const element = h("div", { class: "wv-ladder" }, rule, played, waiting, entry, goal);
  /** @type {string[]} */
  let words = [];
  let look = "";

  const showLatest = () => {
    played.scrollTop = played.scrollHeight;
  };
  const resizing = new ResizeObserver(showLatest);
  resizing.observe(played);

  /** Keeps the rows that still hold, so that a move costs the same on a ladder of any length. @param {Snapshot} snapshot */
  function draw(snapshot) {
    const { rows, target, solved } = snapshot;
    const newLook = JSON.stringify([snapshot.gameId, snapshot.language, snapshot.traced, solved]);
    let same = 0;
    while (same < rows.length && words[same] === rows[same][0]) same++;
    const kept = newLook === look ? same : 0;
    if (kept === rows.length && kept === words.length) return;

    const isEmpty = rows.length === 1 && !snapshot.coach;
    fill(rule, isEmpty && format(snapshot.labels.rule, { target: capitals(target) }));
    if (!kept) fill(goal, endRow(snapshot, "target", target));
    for (const row of [...played.children].slice(kept)) {
      release(row);
      row.remove();
    }
    // Only the latest word is a tab stop; the arrow keys reach the others.
    played.querySelector('button[tabindex="0"]')?.setAttribute("tabindex", "-1");
    for (let move = kept; move < rows.length; move++) {
      const row = move ? stepRow(snapshot, move) : endRow(snapshot, "start", rows[0][0]);
      set(row, { "data-new": same > 0 && move >= same });
      played.append(row);
    }
    if (rows.length > 1 && !solved) played.lastElementChild?.setAttribute("tabindex", "0");
    set(played, { tabindex: solved ? 0 : -1 });
    words = rows.map(([word]) => word);
    look = newLook;
    showLatest();
  }

  /** Words that were entered, and that Python has yet to judge. @param {string[]} entered */
  function showWaiting(entered) {
    /** @param {string} word */
    const row = (word) =>
      h("div", { class: "wv-word", "data-row": "waiting", "data-word": word }, tiles([word, null]));
    fill(waiting, entered.filter((word) => word.length === words[0]?.length).map(row));
  }

  return { element, draw, showWaiting, close: () => resizing.disconnect() };
}
