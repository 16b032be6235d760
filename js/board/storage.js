// On hosted pages, the history's events live in this browser. They are opaque text here; Python reads them.
/*! Includes idb-keyval, Copyright 2016 Jake Archibald, under the Apache License 2.0. */
import { createStore, entries, setMany } from "idb-keyval";

/** @import { Message, Snapshot } from "./types.js" */

export function openStorage() {
  const store = createStore("weaver-history-1", "events");
  /** Events that Python has. @type {Set<IDBValidKey>} */
  const known = new Set();

  return {
    /** The stored events that Python has not had from this view: another tab may have added some. */
    async news() {
      try {
        const fresh = (await entries(store)).filter(([id]) => !known.has(id));
        for (const [id] of fresh) known.add(id);
        return fresh.map(([, text]) => text);
      } catch {
        return []; // the first save fails too, and says so
      }
    },

    /**
     * @param {Record<string, string>} events by id
     * @returns {Promise<Message>} the receipt for Python
     */
    async save(events) {
      try {
        await setMany(Object.entries(events), store);
        for (const id of Object.keys(events)) known.add(id);
        return { type: "saved", ids: Object.keys(events) };
      } catch {
        return { type: "saved", failed: true };
      }
    },
  };
}

/**
 * @param {(message: Message) => unknown} send
 * @param {() => unknown} _greet
 */
export function connectStorage(send, _greet) {
  /** @type {ReturnType<typeof openStorage> | undefined} */
  let storage;
  let saving = Promise.resolve();
  let offered = "";
  return {
    /** The fields that a greeting carries. @param {Snapshot} snapshot */
    async news(snapshot) {
      if (!snapshot.unsaved) return {};
      storage ??= openStorage();
      return { stored: await storage.news() };
    },
    /** On a hosted page, nothing is shown before it is saved. @param {Snapshot} next @param {() => void} show */
    saveThen(next, show) {
      const events = next.unsaved;
      if (!events) return show();
      saving = saving.then(async () => {
        const batch = Object.keys(events).join();
        if (batch && batch !== offered) {
          offered = batch;
          storage ??= openStorage();
          send(await storage.save(events));
        }
        show();
      });
    },
    /** @param {Message} message */
    request: (message) => void send(message),
  };
}
