// Starts Pyodide and passes messages to site/player.py. What comes from the page is only ever an argument.
import { createStore, del, get, set } from "idb-keyval";

/**
 * @typedef {{root: string, build: string, pyodide: string, words: string, fromScratch: boolean}} Start
 * @typedef {{bytes: number} | {restoring: true} | {ready: true} | {failed: string} | {answer: string}} WorkerMessage
 */

/** @param {WorkerMessage} news */
const tell = (news) => postMessage(news);

/** @param {unknown} error */
const fail = (error) => tell({ failed: String(error) });

/**
 * Report on every download. Pyodide shows no progress, and waits for ever when one of its files is missing.
 * @param {boolean} counting whether to report the bytes, which takes a copy of each
 */
function watchDownloads(counting) {
  const plainFetch = fetch;

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    const reader = counting && response.clone().body?.getReader();
    if (!reader) return;
    for (let part = await reader.read(); !part.done; part = await reader.read())
      tell({ bytes: part.value.length });
  }

  globalThis.fetch = (resource, options) => {
    const answer = plainFetch(resource, options);
    answer.then(count).catch(fail);
    return answer;
  };
}

/**
 * Python's memory as it was after the imports on an earlier visit, which spares it most of its start.
 * It is taken before any message, so it holds nothing of the player's. After any trouble, Python starts from scratch.
 * @param {Start} start
 */
function savedMemory({ root, build, fromScratch }) {
  const store = createStore("weaver-site", "python");
  const usable = async () => {
    const kept = await (fromScratch ? del(root, store) : get(root, store));
    return kept?.build === build ? kept.memory : undefined;
  };
  /** @param {any} pyodide */
  const keep = async (pyodide) =>
    set(root, { build, memory: new Blob([pyodide.makeMemorySnapshot()]) }, store);
  return {
    read: () => usable().catch(() => undefined),
    write: (/** @type {any} */ pyodide) => void keep(pyodide).catch(console.warn),
  };
}

/** @param {Start} start */
async function startPlayer(start) {
  const kept = savedMemory(start);
  const [{ loadPyodide }, memory] = await Promise.all([import(start.pyodide), kept.read()]);
  if (memory) tell({ restoring: true });
  watchDownloads(!memory);
  const archive = fetch(`${start.root}${start.build}python.zip`).then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide({
    indexURL: new URL(".", start.pyodide).href,
    ...(memory ? { _loadSnapshot: memory.arrayBuffer().catch(fail) } : { _makeSnapshot: !start.fromScratch }),
  });
  // Files are no part of the memory. They go in the working folder, which is on Python's path.
  pyodide.unpackArchive(await archive, "zip");
  pyodide.runPython(memory ? "random.seed()" : "import random, weaver_widget.site.player as p; p.warm_up()");
  if (!memory && !start.fromScratch) kept.write(pyodide);
  return pyodide.pyimport("weaver_widget.site.player").Player(start.words, start.root);
}

export function servePython() {
  self.onmessage = ({ data: start }) =>
    startPlayer(start).then((player) => {
      self.onmessage = ({ data }) => tell({ answer: player.answer(data) });
      tell({ ready: true });
    }, fail);
}
