// Starts Pyodide and passes messages to site/player.py. What comes from the page is only ever an argument.

/**
 * @typedef {{pyodide: string, wheel: string, words: string}} Start
 * @typedef {{bytes: number} | {failed: string} | {snapshot: string, script?: string, style?: string}} News
 */

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {unknown} error */
const fail = (error) => tell({ failed: String(error) });

/** Report on every download. Pyodide shows no progress, and waits for ever when one of its files is missing. */
function watchDownloads() {
  const plainFetch = fetch;

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read())
      tell({ bytes: part.value.length });
  }

  globalThis.fetch = (resource, options) => {
    const answer = plainFetch(resource, options);
    answer.then((response) => count(response.clone())).catch(fail);
    return answer;
  };
}

/** @param {Start} start */
async function startPlayer({ pyodide: url, wheel, words }) {
  watchDownloads();
  const [pyodide, archive] = await Promise.all([
    import(url).then(({ loadPyodide }) => loadPyodide({ indexURL: new URL(".", url).href })),
    fetch(wheel).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip"); // into the working folder, which is on Python's path
  const player = pyodide.pyimport("weaver_widget.site.player").Player(words);

  // The renderer comes out of the same wheel, so no cache can pair it with another version's Python.
  const read = (/** @type {string} */ name) =>
    pyodide.FS.readFile(`weaver_widget/static/${name}`, { encoding: "utf8" });
  tell({ snapshot: player.snapshot(), script: read("board.js"), style: read("board.css") });
  return player;
}

export function servePython() {
  self.onmessage = async ({ data: start }) => {
    const player = await startPlayer(start).catch(fail);
    self.onmessage = ({ data }) => tell({ snapshot: player.answer(data) });
  };
}
