// The page's side of the worker: holds messages until Python is up, and starts it from scratch if its saved memory fails.

/** @import { Message } from "../board/types.js" */
/** @import { Answer, Settings } from "./types.js" */
/** @import { WorkerMessage } from "./worker.js" */

const RESTORE_WITHIN_MS = 15_000; // of the last sign of life

/**
 * @param {Settings} settings
 * @param {string} words
 * @param {object} on
 * @param {(bytes: number) => void} on.download
 * @param {(answer: Answer, message: Message) => void} on.answer
 * @param {(cause: string) => void} on.failure
 */
export function startPython({ folder, pyodide }, words, on) {
  const root = new URL(".", location.href).href;
  /** Python answers each message once, in order. @type {Message[]} */
  const unanswered = [];
  /** @type {((message: Message) => void) | undefined} */
  let post;

  /** @param {boolean} fromScratch whether to do without the saved memory, and discard it */
  function start(fromScratch) {
    const worker = new Worker(`${folder}site.js`, { type: "module" });
    let mayRetry = !fromScratch;
    let restoring = false;
    let timer = 0;

    /** @param {string} cause */
    function fail(cause) {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      post = undefined;
      if (mayRetry) start(true);
      else on.failure(cause);
    }

    worker.onerror = ({ message }) => fail(message ?? "");
    worker.onmessage = (/** @type {{data: WorkerMessage}} */ { data: news }) => {
      if ("failed" in news) return fail(news.failed);
      restoring = "restoring" in news || (restoring && !("answer" in news));
      clearTimeout(timer);
      if (restoring) timer = window.setTimeout(fail, RESTORE_WITHIN_MS, "");
      if ("bytes" in news) on.download(news.bytes);
      if ("ready" in news) {
        post = (message) => worker.postMessage(JSON.stringify(message));
        unanswered.forEach(post);
      }
      if ("answer" in news) {
        mayRetry = false; // a new Python would lack what this one has been told
        on.answer(JSON.parse(news.answer), /** @type {Message} */ (unanswered.shift()));
      }
    };
    worker.postMessage({ root, build: folder, pyodide: new URL(pyodide, root).href, words, fromScratch });
  }

  start(false);
  return {
    /** @param {Message} message */
    send(message) {
      unanswered.push(message);
      post?.(message);
    },
    awaitsRoute: () => unanswered.some((message) => message.route),
  };
}
