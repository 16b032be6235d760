// Hosts the board as a notebook would, with a worker in the kernel's place. The board does not wait for it.
import { aboutThePage } from "../board/page.js";
import { createRelay } from "../board/relay.js";
import { latestAction } from "../board/storage.js";
import { set } from "../shared/dom.js";
import { firstRoute, trackBoard } from "./address.js";
import { keepForOffline } from "./caching.js";
import { withChallenge } from "./challenge.js";
import { checkConnectionFirst, explainHomeScreen, onClick, showTexts } from "./footer.js";
import { lastSnapshot, rememberBoard, rememberChoice } from "./memory.js";
import { findOpening } from "./opening.js";
import { showProgress } from "./progress.js";
import { startPython } from "./python.js";

/** @import { Message, Route, Snapshot } from "../board/types.js" */
/** @import { Opening } from "./opening.js" */
/** @import { Answer, Settings } from "./types.js" */

/**
 * What Python is about to draw, if that is known.
 * @param {Settings} settings
 * @param {Opening} opening
 * @param {Route} route
 * @param {unknown[]} stored the history's events
 * @returns {Snapshot | undefined}
 */
function expectedSnapshot({ folder }, { snapshot, key, found }, { puzzle }, stored) {
  if (!found) return;
  const lastEventTime = key ? latestAction(stored, key) : 0;
  if (!key || lastEventTime === 0) return withChallenge(snapshot, puzzle);
  const last = lastSnapshot(folder, key, lastEventTime);
  if (last?.language !== snapshot.language) return;
  // Only Python can compare a result with a friend's.
  if (last.solved && (last.result?.comparison || puzzle?.includes("~"))) return;
  return withChallenge({ ...snapshot, ...last, answered: {}, asker: null }, puzzle);
}

function focusBoard() {
  const root = document.querySelector(".weaver-board");
  const input = root?.querySelector("input");
  if (!(root instanceof HTMLElement) || !input) return;
  // On a phone the system's keyboard would cover the board's own.
  if (matchMedia("(pointer: coarse)").matches) input.inputMode = "none";
  (input.offsetParent ? input : root).focus({ preventScroll: true });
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
  const route = firstRoute(settings);
  const chosen = /** @type {{language?: string}} */ (aboutThePage().choices[route.words])?.language;
  const language = chosen && chosen in settings.texts ? chosen : route.words;
  showTexts(settings, language, route);
  const [board, opening] = await Promise.all([
    import(new URL(`${settings.folder}board.js`, location.href).href),
    findOpening(settings, route, language),
  ]);
  const python = startPython(settings, route.words, {
    download: progress.advance,
    answer: receive,
    failure: progress.fail,
  });
  const track = trackBoard(settings, (route) => python.send({ type: "hello", route }));
  const relay = createRelay(opening.snapshot, send);
  /** The history's events, which come in parts if they are many. @type {unknown[]} */
  let stored = [];
  let greeted = false;
  let started = false;

  /** The board's first greeting brings the history. The page adds where to begin. @param {Message} message */
  function send(message) {
    if (!greeted) stored = stored.concat(message.stored ?? []);
    if (greeted || message.type !== "hello") return python.send(message);
    greeted = true;
    python.send({ ...message, route });
    const snapshot = expectedSnapshot(settings, opening, route, stored.splice(0));
    if (!snapshot) return;
    relay.receive(snapshot);
    reveal();
  }

  /**
   * @param {Answer} answer
   * @param {Message} message
   */
  function receive(answer, message) {
    if (!started && !message.route) return; // a long history comes in parts, ahead of the greeting
    const { snapshot, nextVisit } = answer;
    relay.receive(snapshot);
    if (!started) {
      started = true;
      relay.resume();
      progress.finish();
      reveal();
      keepForOffline(settings).catch(console.warn); // plain http has no service workers
    }
    showTexts(settings, snapshot.language, snapshot.route);
    rememberBoard(settings.folder, answer);
    if (nextVisit) rememberChoice(nextVisit);
    if (!python.awaitsRoute()) track(answer, message.type !== "hello");
  }

  board.default.render({ model: relay.model, el: document.getElementById("board") });
  onClick("learn", (event) => {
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
  checkConnectionFirst("lessons");
  checkConnectionFirst("credits");
  explainHomeScreen();
  onClick("other-words", (_, link) => {
    const route = { ...settings.defaultRoute, words: new URL(link.href).searchParams.get("words") };
    rememberChoice({ sameDay: route, laterDay: route });
  });

  // There is nothing else to type in, so a click beside the board must not cost it the keyboard.
  document.addEventListener("mousedown", (event) => {
    if (!isRevealed() || /** @type {Element} */ (event.target).closest("a, button, .weaver-board")) return;
    event.preventDefault();
    focusBoard();
  });
}
