// Finds the first snapshot of a game among those that site/openings.py made. No rule is known here.
import { today } from "../board/connection.js";
import { format } from "../shared/dom.js";

/** @import { Snapshot } from "../board/types.js" */
/** @import { Place, Settings } from "./types.js" */

/**
 * @typedef {object} Opening
 * @property {Snapshot} snapshot
 * @property {string | null} key the game's in the history
 * @property {boolean} found if not, the snapshot is an empty board, which is not to be shown
 */

/**
 * The name of a place's template, and what to fill it with; nothing if only Python can tell.
 * @param {(name: string) => Promise<any>} read
 * @param {Place} place
 * @param {string} language
 * @returns {Promise<[string, Record<string, string>] | undefined>}
 */
async function lookUp(read, { words, length, puzzle, tutorial }, language) {
  if (tutorial) return [`tutorial-${words}-${tutorial}`, {}];
  const daily = (puzzle ?? `${words}-${length}-${today()}`).match(/^(\w+-\d)-((\d{4})-\d\d-\d\d)$/);
  if (daily) {
    const [, shelf, day, year] = daily;
    if (day > today()) return;
    const { number, date, pairs } = (await read(`days-${year}`))[day];
    const [start, target] = pairs[shelf];
    return [`daily-${shelf}`, { start, target, day, number, date: date[language] }];
  }
  const [list, start, target, ...more] = puzzle.split("-");
  if (list !== words || start === target || more.length) return;
  const shelf = `${words}-${start.length}`;
  /** @type {string[]} */
  const islands = await read(`islands-${shelf}`);
  const island = islands.map((text) => text.split(" ")).find((group) => group.includes(start));
  if (island?.includes(target)) return [`unlimited-${shelf}`, { start, target }];
}

/**
 * @param {Settings} settings
 * @param {Place} place
 * @param {string} language
 * @returns {Promise<Opening>}
 */
export async function findOpening({ folder, home }, place, language) {
  /** @param {string} name */
  async function read(name) {
    const response = await fetch(`${folder}${name}.json`);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    return response.json();
  }

  const [{ labels, games }, [name, values] = ["", {}]] = await Promise.all([
    read(`openings-${language}`),
    lookUp(read, place, language).catch(() => undefined),
  ]);
  const template = games[name] ?? games[`daily-${home.words}-${home.length}`];
  const blank = { start: "", target: "", day: "", number: "", date: "" };
  const { snapshot, key } = JSON.parse(format(JSON.stringify(template), { ...blank, ...values }));
  return { snapshot: { ...snapshot, labels }, key, found: name in games };
}
