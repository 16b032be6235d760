// What shows until the board is ready: a ladder, the download's progress, or why the game did not start.
import { capitals, fill, h } from "../shared/dom.js";

const EXPECTED_BYTES = 14_500_000; // a little over the truth: Python still has to start after the last one
const STALLED_AFTER_MS = 45_000;

/** @param {string[]} ladder */
function sampleRows(ladder) {
  const target = ladder.at(-1) ?? "";
  return ladder.map((word, row) =>
    h(
      "div",
      { style: `--row: ${row}` },
      [...word].map((letter, at) => h("span", { "data-match": letter === target[at] }, capitals(letter))),
    ),
  );
}

/** @param {string[]} ladder */
export function createSplash(ladder) {
  const { dataset } = document.documentElement;
  const part = (/** @type {string} */ selector) =>
    /** @type {Element} */ (document.querySelector(`.splash ${selector}`));
  const isGone = () => dataset.stage === "playing";
  let bytes = 0;
  let broken = false;
  let timer = 0;

  // A stall is shown as a failure, but the wait goes on: a bad connection may yet recover.
  function watchForStall() {
    clearTimeout(timer);
    dataset.stage = "loading";
    timer = window.setTimeout(() => {
      dataset.stage = "failed";
    }, STALLED_AFTER_MS);
  }

  fill(part(".sample"), sampleRows(ladder));
  watchForStall();

  return {
    isGone,

    /** @param {number} more */
    advance(more) {
      if (broken || isGone()) return;
      bytes += more;
      part("progress").setAttribute("value", String(Math.min(0.97, bytes / EXPECTED_BYTES)));
      watchForStall();
    },

    /** @param {string} [cause] */
    fail(cause = "") {
      if (broken || isGone()) return;
      broken = true;
      fill(part(".cause"), cause.trim().split("\n").at(-1)); // a traceback ends with its point
      dataset.stage = "failed";
    },

    remove() {
      clearTimeout(timer);
      dataset.stage = "playing";
    },
  };
}
