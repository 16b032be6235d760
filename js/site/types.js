// What weaver_widget/site/ hands to the front page.

/** @import { Snapshot } from "../board/types.js" */

/** @typedef {Record<string, string>} Place see routes.py */

/**
 * From front_page.py.
 * @typedef {object} Settings
 * @property {string} folder where this build's files are; it also names the build
 * @property {string[]} files all that the page needs offline
 * @property {string} pyodide
 * @property {string[]} lists
 * @property {Place} home
 * @property {Record<string, Record<string, string>>} texts by language and name
 */

/**
 * From player.py.
 * @typedef {object} Answer
 * @property {Snapshot} snapshot
 * @property {Place} place
 * @property {string} query the place as an address
 * @property {Place} sameDay where the next visit begins, if it is today
 * @property {Place} laterDay
 * @property {string | null} key the game's in the history, if it is recorded
 * @property {number} played the time of the game's latest event, or 0
 */

export {};
