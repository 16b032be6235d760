// The history in this browser's IndexedDB. Events and summaries are opaque text here; Python reads them.
// The summaries have a database of their own, since adding a store to the events' would lock older tabs out.
/*! Includes idb-keyval, Copyright 2016 Jake Archibald, under the Apache License 2.0. */
import { createStore, promisifyRequest, setMany, values } from "idb-keyval";

/** @typedef {{stored: unknown[], summaries: unknown[]}} Contents */

export function openDatabase() {
  const events = createStore("weaver-history-1", "events");
  const summaries = createStore("weaver-summaries-1", "games");
  indexedDB.deleteDatabase("weaver-index-1"); // version 1.1's cache
  /** The events that Python has had from this board, or has given it. @type {Set<unknown>} */
  let known = new Set();

  return {
    /** @returns {Promise<Contents>} */
    async readAll() {
      const [stored, rows] = await Promise.all([values(events), values(summaries).catch(() => [])]);
      known = new Set(stored);
      return { stored, summaries: rows };
    },

    /**
     * Return the events that other tabs may have added.
     * @param {number} count how many events Python has
     * @returns {Promise<Contents>}
     */
    async readNew(count) {
      const isSame = count === (await events("readonly", (store) => promisifyRequest(store.count())));
      const stored = isSame ? [] : (await values(events)).filter((text) => !known.has(text));
      for (const text of stored) known.add(text);
      return { stored, summaries: [] };
    },

    /** @param {Record<string, string>} texts by id */
    async saveEvents(texts) {
      await setMany(Object.entries(texts), events);
      for (const text of Object.values(texts)) known.add(text);
    },

    /** @param {Record<string, string>} rows by game */
    saveSummaries: (rows) => setMany(Object.entries(rows), summaries),
  };
}
