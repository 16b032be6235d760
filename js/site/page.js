// Hosts the board as a notebook would, with a worker in the kernel's place. The board does not wait for it.

import { aboutThePage } from "../board/page.js";
import { latestAction } from "../board/storage.js";
import { set } from "../shared/dom.js";
import { firstPlace, followGame } from "./address.js";
import { keepForOffline } from "./caching.js";
import { lastSnapshot, remember } from "./memory.js";
import { findOpening } from "./opening.js";
import { showProgress } from "./progress.js";
import { startPython } from "./python.js";
import { speak } from "./texts.js";

/** @import { Message, Snapshot } from "../board/types.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Answer, Settings } from "./types.js" */

/**
 * The part of anywidget's model that the board uses.
 * @param {Snapshot} snapshot
 * @param {(message: Message) => void} send
 */
function createModel(snapshot, send) {
  /** @type {Set<() => void>} */
  const listeners = new Set();
  return {
    get: () => snapshot,
    on: (/** @type {string} */ _, /** @type {() => void} */ listener) => listeners.add(listener),
    off: (/** @type {string} */ _, /** @type {() => void} */ listener) => listeners.delete(listener),
    send,
    /** @param {Snapshot} next */
    update(next) {
      snapshot = next;
      for (const listener of listeners) listener();
    },
  };
}

/**
 * A snapshot from before this visit, numbered below any that Python will send.
 * @param {Snapshot} snapshot
 * @param {number} revision
 * @returns {Snapshot}
 */
const early = (snapshot, revision) => ({ ...snapshot, revision, answered: {}, asker: null });

/**
 * What Python is about to draw, if that is known.
 * @param {Settings} settings
 * @param {Opening} opening
 * @param {unknown[]} stored the history's events
 */
function foreseen({ folder }, { snapshot, key, found }, stored) {
  if (!found) return;
  const played = key ? latestAction(stored, key) : 0;
  if (!key || played === 0) return snapshot;
  const last = lastSnapshot(folder, key, played);
  if (last?.language === snapshot.language) return { ...snapshot, ...last };
}

function focusBoard() {
  const root = document.querySelector(".weaver-board");
  const input = root?.querySelector("input");
  if (!(root instanceof HTMLElement) || !input) return;
  // On a phone the system's keyboard would cover the board's own.
  if (matchMedia("(pointer: coarse)").matches) input.inputMode = "none";
  (input.offsetParent ? input : root).focus({ preventScroll: true });
}

/** The rest of the screen's height is the game's, whether the bar takes one line or two. @param {HTMLElement} el */
function measureTopBar(el) {
  const bar = /** @type {HTMLElement} */ (el.querySelector(".wv-bar"));
  new ResizeObserver(() => el.style.setProperty("--bar", `${bar.offsetHeight}px`)).observe(bar);
}

const isRevealed = () => document.documentElement.hasAttribute("data-revealed");

/** Show the board, once it has drawn the snapshot that it has just been given. */
function reveal() {
  setTimeout(() => {
    if (isRevealed() && document.activeElement !== document.body) return;
    set(document.documentElement, { "data-revealed": true });
    focusBoard();
  });
}

/**
 * @param {Settings} settings
 * @param {ReturnType<typeof showProgress>} progress
 */
async function hostBoard(settings, progress) {
  const place = firstPlace(settings);
  const chosen = /** @type {{language?: string}} */ (aboutThePage().choices[place.words])?.language;
  const language = chosen && chosen in settings.texts ? chosen : place.words;
  speak(settings, language, place);
  const [board, opening] = await Promise.all([
    import(new URL(`${settings.folder}board.js`, location.href).href),
    findOpening(settings, place, language),
  ]);
  const python = startPython(settings, place.words, {
    download: progress.advance,
    answer: hear,
    failure: progress.fail,
  });
  const follow = followGame((place) => python.send({ type: "hello", place }));
  const model = createModel(early(opening.snapshot, -1), send);
  /** The history's events, which come in parts if they are many. @type {unknown[]} */
  let stored = [];
  let greeted = false;
  let started = false;

  /** The board's first greeting brings the history. The page adds where to begin. @param {Message} message */
  function send(message) {
    if (!greeted) stored = stored.concat(message.stored ?? []);
    if (greeted || message.type !== "hello") return python.send(message);
    greeted = true;
    python.send({ ...message, place });
    const snapshot = foreseen(settings, opening, stored.splice(0));
    if (!snapshot) return;
    model.update(early(snapshot, 0));
    reveal();
  }

  /**
   * @param {Answer} answer
   * @param {Message} message
   */
  function hear(answer, message) {
    if (!started && !message.place) return; // a long history comes in parts, ahead of the greeting
    model.update(answer.snapshot);
    if (!started) {
      started = true;
      progress.finish();
      reveal();
      keepForOffline(settings).catch(console.warn); // plain http has no service workers
    }
    speak(settings, answer.snapshot.language, answer.place);
    remember(settings.folder, answer);
    if (!python.isTravelling()) follow(answer, Boolean(message.place));
  }

  const el = /** @type {HTMLElement} */ (document.getElementById("board"));
  board.default.render({ model, el });
  measureTopBar(el);
  document.getElementById("learn")?.addEventListener("click", (event) => {
    if (!started) return; // as a plain link, it draws the walkthrough without waiting for Python
    event.preventDefault();
    python.send({ type: "tutorial", number: 1 });
    scrollTo(0, 0);
    focusBoard();
  });
}

export function showPage() {
  const progress = showProgress();
  const settings = JSON.parse(document.getElementById("weaver-settings")?.textContent ?? "");
  hostBoard(settings, progress).catch(progress.fail);

  // There is nothing else to type in, so a click beside the board must not cost it the keyboard.
  document.addEventListener("mousedown", (event) => {
    if (!isRevealed() || /** @type {Element} */ (event.target).closest("a, button, .weaver-board")) return;
    event.preventDefault();
    focusBoard();
  });
}
