// Keeps one whole build of the front page in the browser, for the service worker (js/offline) to serve.

/** @import { Settings } from "./types.js" */

/** @param {Settings} settings */
export async function keepForOffline({ folder, files }) {
  // JupyterLite registers this same address. With another, each page would replace the other's worker.
  await navigator.serviceWorker.register("service-worker.js?enableCache=false");
  const root = new URL(".", location.href).href;
  const name = root + folder;
  if (await caches.match(root, { cacheName: name })) return;

  const page = await fetch(root, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(folder)) return; // the site has just been rebuilt
  const cache = await caches.open(name);
  await Promise.all(
    files.map(async (file) => {
      const kept = await caches.match(file);
      await (kept ? cache.put(file, kept) : cache.add(file));
    }),
  );
  await cache.put(root, page); // last, so that a kept page has all its files
  for (const other of await caches.keys())
    if (other !== name && other.startsWith(`${root}game/`)) await caches.delete(other);
}
