// Sends the player's actions to Python, and notices when no answer comes.

/** @import { Model } from "../shared/dom.js" */
/** @import { Message, Snapshot } from "./types.js" */

const BUSY_AFTER_MS = 700;
const SILENT_AFTER_MS = 8000;
const EMBEDDED_STATE = 'script[type="application/vnd.jupyter.widget-state+json"]';

/** The player's own date: a hosted kernel often runs in UTC. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * A kernel sends it as text; the site hands over the value.
 * @param {Model} model
 * @returns {Snapshot}
 */
export function latestSnapshot(model) {
  const sent = model.get("_snapshot");
  return typeof sent === "string" ? JSON.parse(sent) : sent;
}

/**
 * @param {Model} model
 * @param {HTMLElement} root
 * @param {() => void} onTrouble called when `trouble` has changed
 */
export function connect(model, root, onTrouble) {
  const view = Math.random().toString(36).slice(2);
  let sequence = 0;
  /** @type {{sequence: number, message: Message}[]} */
  let unanswered = [];
  /** @type {"busy" | "silent" | "dead" | "static" | null} */
  let trouble = null;
  let timer = 0;

  /** @param {typeof trouble} kind */
  function report(kind) {
    trouble = kind;
    onTrouble();
  }

  function startWaiting() {
    clearTimeout(timer);
    if (!unanswered.length) return;
    timer = window.setTimeout(() => {
      // A board reopened from saved widget state accepts messages, and nothing ever reads them.
      if (root.closest(".jupyter-widgets-disconnected")) return report("dead");
      // So does one in an exported page, which has had no answer at all.
      if (unanswered.length === sequence && document.querySelector(EMBEDDED_STATE)) return report("static");
      report("busy");
      timer = window.setTimeout(() => report("silent"), SILENT_AFTER_MS);
    }, BUSY_AFTER_MS);
  }

  return {
    view,
    trouble: () => trouble,
    /** The words that were entered and are not yet answered. */
    waitingWords: () =>
      unanswered.flatMap(({ message }) => (message.type === "play" ? [String(message.word)] : [])),

    /**
     * @param {Message} message
     * @returns {boolean} whether it went
     */
    send(message) {
      try {
        model.send({ ...message, view, sequence: sequence + 1, today: today() });
      } catch {
        clearTimeout(timer);
        report("dead");
        return false;
      }
      unanswered.push({ sequence: ++sequence, message });
      if (unanswered.length === 1) startWaiting();
      return true;
    },

    /** @param {Snapshot} snapshot */
    received(snapshot) {
      unanswered = unanswered.filter((sent) => sent.sequence > (snapshot.answered[view] ?? 0));
      trouble = null;
      startWaiting();
    },

    close: () => clearTimeout(timer),
  };
}
