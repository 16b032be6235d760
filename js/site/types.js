// What weaver_widget/site/ hands to the front page.

/** @import { Route, Snapshot } from "../board/types.js" */

/** @typedef {{sameDay: Route, laterDay: Route}} NextVisit where an address without a query leads */

/**
 * From front_page.py.
 * @typedef {object} Settings
 * @property {string} folder where this build's files are; it also names the build
 * @property {string[]} files all that the page needs offline
 * @property {string} pyodide
 * @property {string[]} lists
 * @property {Route} defaultRoute
 * @property {string[]} modesOnTop
 * @property {Record<string, Record<string, string>>} texts by language and name
 */

/**
 * From player.py.
 * @typedef {object} Answer
 * @property {Snapshot & {route: Route}} snapshot
 * @property {string} query the route as an address
 * @property {boolean} onTop whether a panel or another game lies over the recorded one
 * @property {NextVisit | null} nextVisit if the player has just played or chosen a game
 * @property {string | null} key the game's in the history, if it is recorded
 * @property {number} lastEventTime the time of the game's latest event, or 0
 */

export {};
