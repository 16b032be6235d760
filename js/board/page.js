// What the board takes from the page and leaves in it: a link in the address, and on hosted pages the choices.

/** @import { Snapshot } from "./types.js" */

const CHOICES = "weaver-choices";

/** @returns {Record<string, object>} by word list; opaque here, as Python reads them */
function storedChoices() {
  try {
    return { ...JSON.parse(localStorage.getItem(CHOICES) ?? "{}") };
  } catch {
    return {};
  }
}

/** Of the address's query, which can hold a token, only the puzzle goes to Python. */
export function aboutThePage() {
  return {
    page: /^https?:$/.test(location.protocol) ? location.origin + location.pathname : "",
    puzzle: new URLSearchParams(location.search).get("puzzle")?.slice(0, 50_000),
    visit: performance.timeOrigin,
    choices: storedChoices(),
  };
}

/** @param {Snapshot} snapshot */
export function updateThePage({ usedLink, chosen }) {
  try {
    if (usedLink && !document.documentElement.hasAttribute("data-own-address")) {
      const address = new URL(location.href);
      address.searchParams.delete("puzzle");
      history.replaceState(history.state, "", address);
    }
    if (chosen) {
      const choices = storedChoices();
      for (const [list, values] of Object.entries(chosen)) choices[list] = { ...choices[list], ...values };
      localStorage.setItem(CHOICES, JSON.stringify(choices));
    }
  } catch {
    // A sandboxed frame allows neither, and the game needs neither.
  }
}
