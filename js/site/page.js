// Hosts the board as a notebook would, with a worker in the kernel's place.
import { h } from "../shared/dom.js";
import { createSplash } from "./splash.js";
import { chooseWords, speak } from "./wording.js";

/** @import { News } from "./worker.js" */

/**
 * The part of anywidget's model that the board uses.
 * @param {Worker} worker
 */
function createModel(worker) {
  /** @type {Set<() => void>} */
  const listeners = new Set();
  /** @type {any} */
  let snapshot;
  return {
    get: () => snapshot,
    on: (/** @type {string} */ _, /** @type {() => void} */ listener) => listeners.add(listener),
    off: (/** @type {string} */ _, /** @type {() => void} */ listener) => listeners.delete(listener),
    send: (/** @type {object} */ message) => worker.postMessage(JSON.stringify(message)),
    /** @param {object} next */
    update(next) {
      snapshot = next;
      for (const listener of listeners) listener();
    },
  };
}

/**
 * @param {ReturnType<typeof createModel>} model
 * @param {string} script
 * @param {string} style
 */
async function drawBoard(model, script, style) {
  document.head.append(h("style", {}, style));
  const board = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  board.default.render({ model, el: document.getElementById("board") });
}

function focusBoard() {
  const root = document.querySelector(".weaver-board");
  const input = root?.querySelector("input");
  if (!(root instanceof HTMLElement) || !input) return;
  // On a phone the system's keyboard would cover the board's own.
  if (matchMedia("(pointer: coarse)").matches) input.inputMode = "none";
  (input.offsetParent ? input : root).focus({ preventScroll: true });
}

/** @param {string} bundle this script's own address */
export function showPage(bundle) {
  const settings = JSON.parse(document.getElementById("weaver-settings")?.textContent ?? "");
  const words = chooseWords();
  speak(settings.texts, words);
  const splash = createSplash(settings.texts[words].sample.split(" "));
  const worker = new Worker(bundle, { type: "module" });
  const model = createModel(worker);

  /** @param {News} news */
  async function hear(news) {
    if ("bytes" in news) return splash.advance(news.bytes);
    if ("failed" in news) return splash.fail(news.failed);
    const snapshot = JSON.parse(news.snapshot);
    model.update(snapshot);
    speak(settings.texts, snapshot.language);
    if (news.script) return drawBoard(model, news.script, news.style ?? "");
    // The first answer has the link's puzzle and the saved game. The board draws it a moment from now.
    if (!splash.isGone()) setTimeout(reveal);
  }

  function reveal() {
    splash.remove();
    focusBoard();
  }

  worker.onmessage = ({ data }) => hear(data).catch((error) => splash.fail(String(error)));
  worker.onerror = ({ message }) => splash.fail(message);
  const absolute = (/** @type {string} */ url) => new URL(url, bundle).href;
  worker.postMessage({ pyodide: absolute(settings.pyodide), wheel: absolute(settings.wheel), words });

  // There is nothing else to type in, so a click beside the board must not cost it the keyboard.
  document.addEventListener("mousedown", (event) => {
    if (!splash.isGone() || /** @type {Element} */ (event.target).closest("a, .weaver-board")) return;
    event.preventDefault();
    focusBoard();
  });
}
