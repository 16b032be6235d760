// What the page remembers between visits, to draw at once. The games themselves are in the history.
import { today } from "../board/connection.js";

/** @import { Snapshot } from "../board/types.js" */
/** @import { Answer, Place } from "./types.js" */

/**
 * @typedef {object} Remembered
 * @property {{day: string, sameDay: Place, laterDay: Place}} [left]
 * @property {{build: string, key: string, played: number, day: string, snapshot: Partial<Snapshot>}[]} [boards]
 */

const NAME = `weaver-site ${new URL(".", location.href).pathname}`;
const BOARDS_KEPT = 6;
/** What belongs to a moment or a visit rather than to the game. The opening has these. */
const PASSING = "panel message draft offer warning labels unsaved storage download".split(" ");

/** @returns {Remembered} */
function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(NAME) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {Remembered} change */
function write(change) {
  try {
    localStorage.setItem(NAME, JSON.stringify({ ...read(), ...change }));
  } catch {
    // The next visit begins as a first one does.
  }
}

export function lastPlace() {
  const { left } = read();
  return left?.day === today() ? left.sameDay : left?.laterDay;
}

/**
 * @param {string} build
 * @param {Answer} answer
 */
export function remember(build, { snapshot, sameDay, laterDay, key, played }) {
  const day = today();
  const boards = (read().boards ?? []).filter((board) => board.build === build && board.key !== key);
  const lasting = Object.fromEntries(Object.entries(snapshot).filter(([name]) => !PASSING.includes(name)));
  if (key && played) boards.unshift({ build, key, played, day, snapshot: lasting });
  write({ left: { day, sameDay, laterDay }, boards: boards.slice(0, BOARDS_KEPT) });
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
