// Stands between a board and its Python on the site and in JupyterLab's tab, where Python can be away: not yet
// started, or stopped. Words entered meanwhile wait here, and are judged one by one when it is back.
import { capitals } from "../shared/dom.js";
import { today } from "./connection.js";
import { storedValue } from "./stored.js";

/** @import { Message, Snapshot } from "./types.js" */

const OWN_VIEW = "relay";

/**
 * The game and its ladder. Waiting words hold only for the position where they were entered, since another
 * tab may have played them.
 * @param {Snapshot} snapshot
 */
const positionOf = ({ gameId, rows }) => [gameId, ...rows.map(([word]) => word)].join(" ");

/**
 * The relay begins paused, until `resume` is called.
 * @param {Snapshot} first
 * @param {(message: Message) => void} toPython
 */
export function createRelay(first, toPython) {
  const stored = storedValue("localStorage", "weaver-waiting");
  /** @type {Set<() => void>} */
  const listeners = new Set();
  let latest = first;
  /** Why Python is away; null while it is not. @type {string | null} */
  let reason = first.labels.starting;
  /** @type {{position: string, words: string[]} | null} */
  let queue = stored.read();
  /** The words that went straight to Python, and have had no answer yet. @type {Message[]} */
  let unanswered = [];
  /** The sequence number of the waiting word that Python is judging, or 0. */
  let judging = 0;
  let sent = 0;
  /** The text of the refusal that stopped the waiting words after it. */
  let stoppedBy = "";
  /** The board's view, and two sequence numbers: its latest message, and the latest that counts as answered. */
  const board = { view: "", latest: 0, settled: 0 };
  let revision = 0;
  let shown = forBoard();

  function waiting() {
    return queue?.position === positionOf(latest) && Array.isArray(queue.words) ? queue.words : [];
  }

  /** @param {string[]} words */
  function setWaiting(words) {
    queue = words.length ? { position: positionOf(latest), words } : null;
    stored.write(queue);
  }

  function canTakeBack() {
    return waiting().length > (judging ? 1 : 0);
  }

  /** The latest snapshot, with the waiting words and the reason why they wait. @returns {Snapshot} */
  function forBoard() {
    const { message, labels, asker } = latest;
    const snapshot = {
      ...latest,
      revision: ++revision,
      answered: { [board.view]: Math.max(board.settled, latest.answered[board.view] ?? 0) },
      asker: asker === OWN_VIEW ? board.view : asker,
    };
    if (reason !== null) {
      const words = waiting();
      const text = words.length ? `${words.map(capitals).join(", ")} … ${reason}` : reason;
      return {
        ...snapshot,
        waiting: words,
        canUndo: canTakeBack(),
        draft: null,
        message: { tone: "wait", text },
      };
    }
    if (message?.text !== stoppedBy) return snapshot;
    return { ...snapshot, message: { ...message, text: `${message.text} ${labels.rest_not_played}` } };
  }

  function redraw() {
    shown = forBoard();
    for (const listener of listeners) listener();
  }

  /** @param {Message} message */
  function send(message) {
    board.view = String(message.view);
    board.latest = Number(message.sequence);
    if (message.type === "play") stoppedBy = "";
    if (reason === null) {
      if (message.type === "play") {
        unanswered.push(message);
        // Words left here on an earlier visit would otherwise be played after an undo and a reload.
        if (waiting().length) setWaiting([]);
      }
      return toPython(message);
    }
    board.settled = board.latest;
    if (message.type !== "play" && message.type !== "undo") return toPython(message);
    if (message.word) setWaiting([...waiting(), String(message.word)]);
    if (message.type === "undo" && canTakeBack()) setWaiting(waiting().slice(0, -1));
    redraw();
  }

  /** Send the first waiting word, or end the pause. */
  function judgeNext() {
    const [word] = waiting();
    judging = word ? ++sent : 0;
    if (word)
      toPython({
        type: "play",
        word,
        gameId: latest.gameId,
        view: OWN_VIEW,
        sequence: judging,
        today: today(),
      });
    else reason = null;
    redraw();
  }

  return {
    /** The part of anywidget's model that the board uses. */
    model: {
      get: () => shown,
      on: (/** @type {string} */ _, /** @type {() => void} */ listener) => listeners.add(listener),
      off: (/** @type {string} */ _, /** @type {() => void} */ listener) => listeners.delete(listener),
      send: /** @type {(message: object) => void} */ (send),
    },

    /** Take a snapshot: Python's, or the one that the host expects from it. @param {Snapshot} snapshot */
    receive(snapshot) {
      const rest = waiting().slice(1);
      latest = snapshot;
      const answered = snapshot.answered[board.view] ?? 0;
      unanswered = unanswered.filter(({ sequence }) => Number(sequence) > answered);
      if (!judging || snapshot.answered[OWN_VIEW] !== judging) return redraw();
      // The later words were meant to follow this one.
      const refused = Boolean(snapshot.draft?.refused);
      if (refused && rest.length) stoppedBy = snapshot.message?.text ?? "";
      setWaiting(refused || snapshot.solved ? [] : rest);
      judgeNext();
    },

    /** @param {(labels: Snapshot["labels"]) => string} why */
    pause(why) {
      if (unanswered.length) setWaiting(unanswered.map(({ word }) => String(word)));
      board.settled = board.latest;
      [reason, unanswered, judging] = [why(latest.labels), [], 0];
      redraw();
    },

    /** Python has answered a greeting. */
    resume: judgeNext,
  };
}
