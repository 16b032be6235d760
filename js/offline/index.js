// The front page's part of the site's service worker. Whatever it does not answer goes on to JupyterLite's part.
// It knows no version: js/site/caching.js fills the cache, one whole build at a time.

const WAIT_FOR_HOST_MS = 2500;
const root = new URL(".", location.href).href;

/** The host's front page; or the kept one, if the host is slow or out of reach. @param {Request} request */
async function frontPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(root).catch(() => undefined);
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? kept : response)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, WAIT_FOR_HOST_MS, kept)),
  ]);
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { ignoreVary: true }).catch(() => undefined)) ?? fetch(request);
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = request.url.split(/[?#]/)[0];
  const path = address.startsWith(root) ? address.slice(root.length) : null;
  if (request.mode === "navigate" && (path === "" || path === "index.html"))
    event.respondWith(frontPage(request));
  else if (path === null ? address.includes("/pyodide/") : /^(game|pyodide)\//.test(path))
    event.respondWith(keptFile(request));
  // These name the notebooks' other files, so a stale one would ask for files that a rebuild has removed.
  else if (path !== null && /(\/|\.html|\.json|\.ipynb)$/.test(path))
    event.respondWith(fetch(request, { cache: "no-cache" }));
});
