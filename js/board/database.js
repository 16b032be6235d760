// The history in this browser's IndexedDB. Events and pages are opaque text here; Python reads them.
// The index is a cache in a database of its own, where version 1.0 neither sees it nor keeps it up to date.
/*! Includes idb-keyval, Copyright 2016 Jake Archibald, under the Apache License 2.0. */
import { clear, createStore, entries, getMany, promisifyRequest, set, setMany } from "idb-keyval";

/**
 * A change to the index whose stamp is `base`. `ids` are the events that it adds.
 * @typedef {{base: string, stamp: string, contents: string, pages: Record<string, string>, ids: string[]}} Binding
 * @typedef {{stamp: string, contents: string, events: number}} Head
 */

/** @type {Head} */
const NO_INDEX = { stamp: "", contents: "", events: 0 };

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export function openDatabase() {
  const events = createStore("weaver-history-1", "events");
  const index = createStore("weaver-index-1", "index");

  /**
   * @param {string | null} known the stamp of the index whose pages are not needed
   * @param {boolean} withIds
   */
  const readIndex = (known, withIds) =>
    index("readonly", async (store) => {
      /** @type {Head} */
      const head = (await promisifyRequest(store.get("head"))) ?? NO_INDEX;
      /** @type {IDBValidKey[]} */
      const loose = (await promisifyRequest(store.get("loose"))) ?? [];
      /** @type {[string, string][]} */
      const pages = head.stamp === known ? [] : await promisifyRequest(store.getAll(under("page/")));
      /** @type {IDBValidKey[]} */
      const ids = withIds ? (await promisifyRequest(store.getAll(under("ids/")))).flat() : [];
      return { head, loose, pages, ids };
    });

  /**
   * Look through every event, when the index and its list of loose events do not add up.
   * @param {string | null} known
   */
  async function search(known) {
    const { head, pages, ids } = await readIndex(known, true);
    const [all, bound] = [await entries(events), new Set(ids)];
    const unbound = all.filter(([id]) => !bound.has(id));
    const fits = all.length - unbound.length === head.events;
    if (!fits) await clear(index); // events have been deleted
    const loose = fits ? unbound : all;
    set(
      "loose",
      loose.map(([id]) => id),
      index,
    ).catch(() => {}); // without it, the next visit searches too
    return { head: fits ? head : NO_INDEX, pages: fits ? pages : [], stored: loose.map(([, text]) => text) };
  }

  return {
    /**
     * Return the index, and the events that it lacks.
     * @param {string | null} known
     * @returns {Promise<{head: Head, pages: [string, string][], stored: string[]}>}
     */
    async read(known) {
      const [{ head, loose, pages }, count] = await Promise.all([
        readIndex(known, false),
        events("readonly", (store) => promisifyRequest(store.count())),
      ]);
      const stored = (await getMany(loose, events)).filter((text) => text !== undefined);
      return head.events + stored.length === count ? { head, pages, stored } : search(known);
    },

    /** @param {Record<string, string>} texts by id */
    save: (texts) => setMany(Object.entries(texts), events),

    /**
     * Note events that have been saved, and change the index unless another tab has done so first.
     * @param {string[]} saved
     * @param {Binding[]} bindings
     */
    note: (saved, bindings) =>
      index("readwrite", async (store) => {
        /** @type {Head} */
        let head = (await promisifyRequest(store.get("head"))) ?? NO_INDEX;
        const loose = new Set([...((await promisifyRequest(store.get("loose"))) ?? []), ...saved]);
        for (const { base, stamp, contents, pages, ids } of bindings) {
          if (base !== head.stamp || stamp === base) continue;
          for (const page of Object.entries(pages)) store.put(page, `page/${page[0]}`);
          store.put(ids, `ids/${head.events}`);
          for (const id of ids) loose.delete(id);
          head = { stamp, contents, events: head.events + ids.length };
          store.put(head, "head");
        }
        store.put([...loose], "loose");
        return promisifyRequest(store.transaction);
      }),

    dropIndex: () => clear(index),
  };
}
