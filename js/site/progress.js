// How Python's start is going: a thin bar over the board, or why the game did not start.
import { fill, set } from "../shared/dom.js";

const EXPECTED_BYTES = 14_500_000; // a little more than is fetched, since Python then still has to start
const STALLED_AFTER_MS = 45_000;

export function showProgress() {
  const page = document.documentElement;
  const part = (/** @type {string} */ selector) => /** @type {Element} */ (document.querySelector(selector));
  let bytes = 0;
  let timer = 0;

  // A stall is shown as a failure, but the wait goes on: a bad connection may yet recover.
  function watchForStall() {
    clearTimeout(timer);
    set(page, { "data-stalled": false });
    if (page.hasAttribute("data-started")) return;
    timer = window.setTimeout(() => set(page, { "data-stalled": true }), STALLED_AFTER_MS);
  }

  watchForStall();
  return {
    /** @param {number} more */
    advance(more) {
      bytes += more;
      set(part("progress"), { value: Math.min(0.9, bytes / EXPECTED_BYTES) });
      watchForStall();
    },

    /** @param {unknown} cause */
    fail(cause) {
      fill(part(".cause"), String(cause).trim().split("\n").at(-1)); // a traceback's last line names the error
      set(page, { "data-broken": true });
    },

    finish() {
      set(page, { "data-started": true });
      watchForStall();
    },
  };
}
