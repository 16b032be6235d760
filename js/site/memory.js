// What the page remembers between visits, to draw at once. The games themselves are in the history.
import { today } from "../board/connection.js";
import { storedValue } from "../board/stored.js";

/** @import { Route, Snapshot } from "../board/types.js" */
/** @import { Answer, NextVisit } from "./types.js" */

/**
 * @typedef {object} Remembered
 * @property {{day: string} & NextVisit} [left] the day on which the player last played or chose a game, and where that leads
 * @property {{build: string, key: string, lastEventTime: number, day: string, snapshot: Partial<Snapshot>}[]} [boards]
 */

const BOARDS_KEPT = 6;
/** The parts of a snapshot that belong to one moment or visit, and so are not kept with the game. */
const TRANSIENT = "panel message draft offer warning labels unsaved storage download challenge chosen".split(
  " ",
);

const stored = storedValue("localStorage", `weaver-site ${new URL(".", location.href).pathname}`);

/** @returns {Remembered} */
const read = () => ({ ...stored.read() });

/** @returns {Route | undefined} */
export function lastRoute() {
  const { left } = read();
  return left?.day === today() ? left.sameDay : left?.laterDay;
}

/** @param {NextVisit} nextVisit */
export function rememberChoice(nextVisit) {
  stored.write({ ...read(), left: { day: today(), ...nextVisit } });
}

/**
 * @param {string} build
 * @param {Answer} answer
 */
export function rememberBoard(build, { snapshot, key, lastEventTime }) {
  const boards = (read().boards ?? []).filter((board) => board.build === build && board.key !== key);
  const lasting = Object.fromEntries(Object.entries(snapshot).filter(([name]) => !TRANSIENT.includes(name)));
  if (key && lastEventTime) boards.unshift({ build, key, lastEventTime, day: today(), snapshot: lasting });
  stored.write({ ...read(), boards: boards.slice(0, BOARDS_KEPT) });
}

/**
 * A begun game as Python last drew it, if that still holds: a notebook may have played on, and a result
 * shows a streak, which a day can change.
 * @param {string} build
 * @param {string} key
 * @param {number} lastEventTime
 */
export function lastSnapshot(build, key, lastEventTime) {
  const board = read().boards?.find((kept) => kept.build === build && kept.key === key);
  if (board?.lastEventTime === lastEventTime && (board.day === today() || !board.snapshot.solved))
    return board.snapshot;
}
