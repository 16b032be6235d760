// What the board takes from the page and leaves in it: a link in the address, and on hosted pages the choices.
import { storedValue } from "./stored.js";

/** @import { Snapshot } from "./types.js" */

export const LONGEST_CODE = 50_000;
const stored = storedValue("localStorage", "weaver-choices");

/** @returns {Record<string, object>} by word list; opaque here, as Python reads them */
const storedChoices = () => ({ ...stored.read() });

export const puzzleInAddress = () =>
  new URLSearchParams(location.search).get("puzzle")?.slice(0, LONGEST_CODE) ?? null;

/** Once a board has opened the address's puzzle, no other board and no reload should open it again. */
export function removePuzzleFromAddress() {
  if (puzzleInAddress() === null) return;
  const address = new URL(location.href);
  address.searchParams.delete("puzzle");
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // A sandboxed frame does not allow it, and the game does not need it.
  }
}

/** Of the address's query, which can hold a token, only the puzzle goes to Python. */
export function aboutThePage() {
  return {
    page: /^https?:$/.test(location.protocol) ? location.origin + location.pathname : "",
    puzzle: puzzleInAddress(),
    visit: performance.timeOrigin,
    choices: storedChoices(),
  };
}

/** @param {Snapshot} snapshot */
export function updateThePage({ usedLink, chosen }) {
  if (usedLink) removePuzzleFromAddress();
  if (!chosen) return;
  const choices = storedChoices();
  for (const [list, values] of Object.entries(chosen)) choices[list] = { ...choices[list], ...values };
  stored.write(choices);
}
