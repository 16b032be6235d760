// Carries the history between Python and the page: its files and, on a hosted page, the browser's storage.
import { openDatabase } from "./database.js";
import { connectFiles, PART_SIZE } from "./files.js";

/** @import { Message, Snapshot } from "./types.js" */

/**
 * What board/views/storage.py adds to a snapshot on a hosted page.
 * @typedef {object} Storage
 * @property {boolean} wanted whether Python needs the history
 * @property {number | null} count how many events Python has; null until a page has sent them
 * @property {Record<string, string>} summaries to be saved, by game
 */
/** @typedef {Snapshot & {storage?: Storage | null, download?: import("./files.js").Download | null}} StorageSnapshot */

/**
 * Cut a list into parts that each fit in a message.
 * @template T
 * @param {T[]} items
 */
function inParts(items) {
  /** @type {T[][]} */
  const parts = [[]];
  let size = 0;
  for (const item of items) {
    size += String(item).length;
    parts[parts.length - 1].push(item);
    if (size < PART_SIZE) continue;
    parts.push([]);
    size = 0;
  }
  return parts;
}

/**
 * Events go to Python in the board's "hello" message, its greeting. They come back in snapshots, and a "saved"
 * message tells Python that the browser has them.
 * @param {(message: Message) => unknown} send
 * @param {() => unknown} greet sends a new greeting
 */
export function connectStorage(send, greet) {
  const files = connectFiles(send);
  /** @type {ReturnType<typeof openDatabase> | undefined} */
  let opened;
  const database = () => {
    opened ??= openDatabase();
    return opened;
  };
  let saving = Promise.resolve();
  let lastBatch = ""; // snapshots repeat what is unsaved until the "saved" message has reached Python
  /** The sending of the whole history, until a snapshot shows that it has arrived. @type {Promise<object> | null} */
  let fullReport = null;

  /**
   * Read what Python lacks, and return the last part of it. The other parts are sent ahead.
   * @param {Storage} storage
   */
  async function report({ count }) {
    try {
      const contents = await (count === null ? database().readAll() : database().readNew(count));
      const [stored, ...moreStored] = inParts(contents.stored);
      const [summaries, ...moreSummaries] = inParts(contents.summaries);
      for (const part of moreStored) send({ type: "history", do: "report", stored: part, summaries: [] });
      for (const part of moreSummaries) send({ type: "history", do: "report", stored: [], summaries: part });
      return { stored, summaries };
    } catch {
      return { stored: [], failed: true };
    }
  }

  /** The whole history at first, and later what other tabs have added. @param {StorageSnapshot} snapshot */
  async function greetingFields({ storage }) {
    if (!storage?.wanted) return {};
    if (storage.count !== null) return report(storage);
    // A second greeting before Python is up must neither overtake the first, nor send it all again.
    if (fullReport) return fullReport.then(() => ({}));
    fullReport = report(storage);
    return await fullReport;
  }

  /** @param {Record<string, string>} events @param {Record<string, string>} summaries */
  async function save(events, summaries) {
    const [ids, games] = [Object.keys(events), Object.keys(summaries)];
    const batch = [...ids, ...games].join();
    if (!batch || batch === lastBatch) return;
    if (!lastBatch) navigator.storage?.persist?.().catch(() => {});
    lastBatch = batch;
    try {
      await database().saveEvents(events);
    } catch {
      return void send({ type: "saved", failed: true });
    }
    // Summaries are only a cache: a move neither waits for them nor fails with them.
    database()
      .saveSummaries(summaries)
      .catch(() => {});
    const [first, ...more] = inParts(ids);
    send({ type: "saved", ids: first, games });
    for (const part of more) send({ type: "saved", ids: part });
  }

  return {
    request: files.request,
    greetingFields,

    /** On a hosted page, nothing is shown before it is saved. @param {StorageSnapshot} next @param {() => void} show */
    saveThen(next, show) {
      const { storage, unsaved } = next;
      files.deliver(next.download);
      if (!storage) return show();
      saving = saving.then(async () => {
        await save(unsaved ?? {}, storage.summaries);
        show();
        if (storage.count !== null) fullReport = null;
        else if (storage.wanted && !fullReport) greet();
      });
    },
  };
}

/**
 * Tell when a game was last played, before Python is up: the `time` of its latest event, or 0 if it never was.
 * @param {unknown[]} stored every event, from the board's first greeting and the reports ahead of it
 * @param {string} key
 */
export function latestAction(stored, key) {
  const events = stored.map(String).filter((text) => text.includes(`"${key}"`));
  return Math.max(0, ...events.map((text) => Number(/"time":(\d+)/.exec(text)?.[1])));
}
