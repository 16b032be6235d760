// Finds the first snapshot of a game among those that site/openings.py made. No rule is known here.
import { today } from "../board/connection.js";
import { format } from "../shared/dom.js";

/** @import { Route, Snapshot } from "../board/types.js" */
/** @import { Settings } from "./types.js" */

/**
 * @typedef {object} Opening
 * @property {Snapshot} snapshot
 * @property {string | null} key the game's in the history
 * @property {boolean} found if not, the snapshot is an empty board, which is not to be shown
 */

/**
 * The name of a route's template, and what to fill it with; nothing if only Python can tell.
 * @param {(name: string) => Promise<any>} read
 * @param {Route} route
 * @param {string} language
 * @returns {Promise<[string, Record<string, string>] | undefined>}
 */
async function lookUp(read, { words, length, puzzle, tutorial }, language) {
  if (tutorial) return [`tutorial-${words}-${tutorial}`, {}];
  const [code] = (puzzle ?? `${words}-${length}-${today()}`).split("~"); // a friend's game may follow
  const daily = code.match(/^(\w+-\d)-((\d{4})-\d\d-\d\d)$/);
  if (daily) {
    const [, listAndLength, day, year] = daily;
    if (day > today()) return;
    const { number, date, pairs } = (await read(`days-${year}`))[day];
    const [start, target] = pairs[listAndLength];
    return [`daily-${listAndLength}`, { start, target, day, number, date: date[language] }];
  }
  const [list, start, target, ...more] = code.split("-");
  if (list !== words || start === target || more.length) return;
  const listAndLength = `${words}-${start.length}`;
  /** @type {string[]} */
  const components = await read(`components-${listAndLength}`);
  const component = components.map((text) => text.split(" ")).find((group) => group.includes(start));
  if (component?.includes(target)) return [`unlimited-${listAndLength}`, { start, target }];
}

/**
 * @param {Settings} settings
 * @param {Route} route
 * @param {string} language
 * @returns {Promise<Opening>}
 */
export async function findOpening({ folder, defaultRoute, modesOnTop }, route, language) {
  /** @param {string} name */
  async function read(name) {
    const response = await fetch(`${folder}${name}.json`);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    return response.json();
  }

  const needsPython = route.progress || modesOnTop.some((mode) => mode !== "tutorial" && mode in route);
  const [{ labels, games }, [name, values] = ["", {}]] = await Promise.all([
    read(`openings-${language}`),
    needsPython ? undefined : lookUp(read, route, language).catch(() => undefined),
  ]);
  const template = games[name] ?? games[`daily-${defaultRoute.words}-${defaultRoute.length}`];
  const blank = { start: "", target: "", day: "", number: "", date: "" };
  const { snapshot, key } = JSON.parse(format(JSON.stringify(template), { ...blank, ...values }));
  return { snapshot: { ...snapshot, labels, answered: {}, asker: null }, key, found: name in games };
}
