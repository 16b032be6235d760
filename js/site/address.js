// Keeps the address and the browser's Back button in step with the board. controller/routes.py says what a route is.
import { LONGEST_CODE } from "../board/page.js";
import { lastRoute } from "./memory.js";

/** @import { Route } from "../board/types.js" */
/** @import { Answer, Settings } from "./types.js" */

/**
 * An entry of the browser's history. `screen` names the game and the panel; a move does not change it.
 * @typedef {{route: Route, screen: string, onTop: boolean, previousScreen?: string}} Entry
 */

/** @returns {Entry | undefined} */
const currentEntry = () => (history.state?.route ? history.state : undefined);

/** @param {Settings} settings @returns {Route | undefined} */
function routeInAddress({ modesOnTop }) {
  const named = [...new URLSearchParams(location.search)]
    .filter(([name]) => ["puzzle", "words", "length", ...modesOnTop].includes(name))
    .map(([name, value]) => [name, value.slice(0, LONGEST_CODE)]);
  return named.length ? Object.fromEntries(named) : undefined;
}

/**
 * Where this visit begins: where a reloaded page was, or what the address names, or where the player left off.
 * @param {Settings} settings
 * @returns {Route}
 */
export function firstRoute(settings) {
  const { defaultRoute, lists } = settings;
  const asked = currentEntry()?.route ?? routeInAddress(settings) ?? lastRoute();
  const { panel, ...route } = { ...defaultRoute, ...asked };
  const list = (route.puzzle ?? route.words).toLowerCase().split("-")[0];
  return { ...route, words: lists.includes(list) ? list : defaultRoute.words };
}

/**
 * Give each board and each panel an entry in the browser's history. A board that is opened from a panel takes
 * the panel's entry, and closing what lies on top of a game is the same as Back.
 * @param {Settings} settings
 * @param {(route: Route) => void} goTo asks Python for a route
 */
export function trackBoard(settings, goTo) {
  /** @type {Answer} */
  let latest;
  let steppingBack = false;

  /**
   * @param {Answer} answer
   * @param {boolean} byPlayer whether it answers something that was done on the board
   */
  function track(answer, byPlayer) {
    latest = answer;
    if (steppingBack) return;
    const { snapshot, query, onTop } = answer;
    const screen = `${snapshot.gameId} ${snapshot.panel?.name ?? ""}`;
    const here = currentEntry();
    if (here?.onTop && screen === here.previousScreen) {
      steppingBack = true;
      return history.back();
    }
    const isNew = here && byPlayer && screen !== here.screen && !here.route.panel;
    const previousScreen = isNew ? here.screen : here?.previousScreen;
    const entry = { route: snapshot.route, screen, onTop, previousScreen };
    const search = query && `?${query}`;
    if (isNew) history.pushState(entry, "", location.pathname + search);
    else if (JSON.stringify([entry, search]) !== JSON.stringify([here, location.search]))
      history.replaceState(entry, "", location.pathname + search);
  }

  addEventListener("popstate", () => {
    if (steppingBack) {
      steppingBack = false;
      track(latest, true);
    } else if (latest) goTo(currentEntry()?.route ?? routeInAddress(settings) ?? settings.defaultRoute);
    else location.reload();
  });

  return track;
}
