// What the page remembers between visits, to draw at once. The games themselves are in the history.
import { today } from "../board/connection.js";
import { storedValue } from "../board/stored.js";

/** @import { Route, Snapshot } from "../board/types.js" */
/** @import { Answer, NextVisit } from "./types.js" */

/**
 * @typedef {object} Remembered
 * @property {{day: string} & NextVisit} [left]
 * @property {{build: string, key: string, played: number, day: string, snapshot: Partial<Snapshot>}[]} [boards]
 */

const BOARDS_KEPT = 6;
/** What belongs to a moment or a visit rather than to the game. The opening has these. */
const PASSING = "panel message draft offer warning labels unsaved storage download challenge chosen".split(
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
export function rememberBoard(build, { snapshot, key, played }) {
  const boards = (read().boards ?? []).filter((board) => board.build === build && board.key !== key);
  const lasting = Object.fromEntries(Object.entries(snapshot).filter(([name]) => !PASSING.includes(name)));
  if (key && played) boards.unshift({ build, key, played, day: today(), snapshot: lasting });
  stored.write({ ...read(), boards: boards.slice(0, BOARDS_KEPT) });
}

/**
 * A begun game as Python last drew it, if that still holds: a notebook may have played on, and a result
 * shows a streak, which a day can change.
 * @param {string} build
 * @param {string} key
 * @param {number} played
 */
export function lastSnapshot(build, key, played) {
  const board = read().boards?.find((kept) => kept.build === build && kept.key === key);
  if (board?.played === played && (board.day === today() || !board.snapshot.solved)) return board.snapshot;
}
