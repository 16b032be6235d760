// Keeps the address and the browser's Back button in step with the game.
import { lastPlace } from "./memory.js";

/** @import { Answer, Place, Settings } from "./types.js" */

const LONGEST_CODE = 50_000;

/**
 * Where this visit begins: where a reloaded page was, or what the address names, or where the player left off.
 * @param {Settings} settings
 * @returns {Place}
 */
export function firstPlace({ home, lists }) {
  const named = [...new URLSearchParams(location.search)]
    .filter(([name]) => ["puzzle", "words", "length", "tutorial"].includes(name))
    .map(([name, value]) => [name, value.slice(0, LONGEST_CODE)]);
  const asked = history.state?.place ?? (named.length ? Object.fromEntries(named) : lastPlace());
  const { panel, mode, ...place } = { ...home, ...asked };
  const list = (place.puzzle ?? place.words).toLowerCase().split("-")[0];
  return { ...place, words: lists.includes(list) ? list : home.words };
}

/**
 * @param {Place} one
 * @param {Place} [other]
 */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Whether a place lies over a game, so that leaving it is going back. @param {Place} place */
const covers = (place) => Boolean(place.panel) || !["daily", "unlimited"].includes(place.mode);

/**
 * Each entry of the browser's history holds its place and the one before it.
 * @param {(place: Place) => void} goTo asks Python for a place
 */
export function followGame(goTo) {
  /** @type {Answer} */
  let latest;
  let steppingBack = false;

  /**
   * @param {Answer} answer
   * @param {boolean} arrived whether the page asked for this place, rather than the player on the board
   */
  function follow(answer, arrived) {
    latest = answer;
    const { place, query } = answer;
    const { place: here, before } = history.state ?? {};
    if (steppingBack || same(place, here)) return;
    const address = location.pathname + (query && `?${query}`);
    if (here && covers(here) && same(place, before)) {
      steppingBack = true;
      return history.back();
    }
    const further =
      here && !here.panel && (place.panel || place.mode !== here.mode || place.length !== here.length);
    if (further && !arrived) history.pushState({ place, before: here }, "", address);
    else history.replaceState({ place, before }, "", address);
  }

  addEventListener("popstate", ({ state }) => {
    if (steppingBack) {
      steppingBack = false;
      follow(latest, false);
    } else if (!latest) location.reload();
    else if (state?.place) goTo(state.place);
  });

  return follow;
}
