// Carries the history between Python and the page: its files and, on a hosted page, the browser's storage.
import { openDatabase } from "./database.js";
import { connectFiles, PART_SIZE } from "./files.js";

/** @import { Message, Snapshot } from "./types.js" */

/**
 * What board/views/keeping.py adds to a snapshot.
 * @typedef {{wanted: boolean, stamp: string | null, faulty: boolean, bindings: import("./database.js").Binding[]}} Index
 * @typedef {Snapshot & {index?: Index | null, download?: import("./files.js").Download | null}} Keeping
 */

/**
 * Cut a list into runs that each fit in a message.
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
 * @param {(message: Message) => unknown} send
 * @param {() => unknown} greet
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
  let offered = "";
  /** What a Python that has nothing of the history was last sent. @type {"index" | "events" | null} */
  let reported = null;

  /** @param {Index} index */
  async function report({ stamp, faulty }) {
    if (stamp === null) reported = faulty ? "events" : "index";
    try {
      if (faulty) await database().dropIndex();
      const { head, pages, stored } = await database().read(stamp);
      // The shelves sort last, and go in the greeting itself for the sake of `latestAction`.
      const [somePages, ...morePages] = inParts(pages.reverse()).map((part) => Object.fromEntries(part));
      const [someStored, ...moreStored] = inParts(stored);
      for (const part of morePages) send({ type: "history", do: "report", pages: part, stored: [] });
      for (const part of moreStored) send({ type: "history", do: "report", pages: {}, stored: part });
      const contents = head.stamp === stamp ? null : head.contents;
      return { pages: somePages, stored: someStored, contents, partial: moreStored.length > 0 };
    } catch {
      return { stored: [], failed: true };
    }
  }

  /** @param {Keeping} next */
  async function save({ unsaved, index }) {
    const [ids, bindings] = [Object.keys(unsaved ?? {}), index?.bindings ?? []];
    const stamps = bindings.map(({ stamp }) => stamp);
    const batch = [...ids, ...stamps].join();
    if (!batch || batch === offered) return;
    if (!offered) navigator.storage?.persist?.().catch(() => {});
    offered = batch;
    try {
      await database().save(unsaved ?? {});
    } catch {
      return void send({ type: "saved", failed: true, stamps });
    }
    // The index is only a cache: a move neither waits for it nor fails with it.
    database()
      .note(ids, bindings)
      .catch(() => {});
    for (const part of inParts(ids)) send({ type: "saved", ids: part, stamps });
  }

  return {
    request: files.request,

    /** The fields that a greeting carries: another tab may have played. @param {Keeping} snapshot */
    news: async ({ index }) => (index?.wanted ? report(index) : {}),

    /** On a hosted page, nothing is shown before it is saved. @param {Keeping} next @param {() => void} show */
    saveThen(next, show) {
      const { index } = next;
      files.deliver(next.download);
      if (!index) return show();
      saving = saving.then(async () => {
        await save(next);
        show();
        if (index.stamp !== null) reported = null;
        else if (index.wanted && (!reported || (index.faulty && reported === "index"))) greet();
      });
    },
  };
}

/**
 * Tell from a first greeting, before Python has read it, when a game was last played: the `time` of its latest
 * event, 0 if it never was, or NaN if the greeting does not say. history/shelves.py writes the lines.
 * @param {{stored?: string[], pages?: Record<string, string>, partial?: boolean}} greeting
 * @param {string} key
 */
export function latestAction({ stored = [], pages = {}, partial }, key) {
  const cut = key.lastIndexOf("/") + 1;
  const line = pages[key.slice(0, cut)]?.split(`\n${key.slice(cut)} `)[1];
  const loose = stored.map(String).filter((text) => text.includes(`"${key}"`));
  const times = loose.map((text) => Number(/"time":(\d+)/.exec(text)?.[1]));
  return partial ? Number.NaN : Math.max(Number.parseInt(line?.split(" ", 2)[1] ?? "0", 16), ...times);
}
