// The tab's kernel, and the Weaver widget in it. ipywidgets' manager serves only notebooks and consoles, so the
// tab speaks the little of the widget protocol that a board needs.

/** @import { Model } from "../shared/dom.js" */

// All the code that the extension ever runs. A file among the notebooks must not stand in for a module.
const CODE = `import sys
sys.path[:] = filter(None, sys.path)
from weaver_widget import Weaver
Weaver();`;

let ending = Promise.resolve(); // a tab that is reopened at once must not join a dying kernel

/** @param {Promise<any>} session */
export function endSession(session) {
  ending = session.then((joined) => joined.shutdown()).catch(() => {}); // it may be gone already
}

/**
 * Join the board's session. The server keeps one for each path, so every window and reload shares a kernel.
 * @param {any} services JupyterLab's service manager
 */
export async function joinSession({ kernelspecs, sessions }) {
  await Promise.all([kernelspecs.ready, sessions.ready, ending]);
  // python3 is the server's own Python, where Weaver was installed.
  const name = "python3" in kernelspecs.specs.kernelspecs ? "python3" : kernelspecs.specs.default;
  return sessions.startNew({ path: "weaver-board", name: "Weaver", type: "weaver", kernel: { name } });
}

/**
 * @param {any} comm
 * @param {Record<string, unknown>} state
 * @returns {Model}
 */
function modelOf(comm, state) {
  /** @type {Map<string, Set<(...args: any[]) => void>>} */
  const listeners = new Map();
  /** @param {string} event @param {unknown} [content] */
  function emit(event, content) {
    for (const listener of listeners.get(event) ?? []) listener(content);
  }
  comm.onMsg = (/** @type {any} */ { content: { data } }) => {
    if (data.method === "custom") emit("msg:custom", data.content);
    if (data.method !== "update") return;
    Object.assign(state, data.state);
    for (const name of Object.keys(data.state)) emit(`change:${name}`);
  };
  return {
    get: (name) => state[name],
    on: (event, listener) => listeners.set(event, (listeners.get(event) ?? new Set()).add(listener)),
    off: (event, listener) => listeners.get(event)?.delete(listener),
    send: (content) => comm.send({ method: "custom", content }),
  };
}

/**
 * Make a board in the kernel, and return its model.
 * @param {any} kernel
 */
export async function makeBoard(kernel) {
  /** @type {Model | undefined} */
  let model;
  const run = kernel.requestExecute({ code: CODE, store_history: false, stop_on_error: false });
  kernel.registerCommTarget("jupyter.widget", (/** @type {any} */ comm, /** @type {any} */ message) => {
    const { state } = message.content.data;
    const ours = message.parent_header.msg_id === run.msg.header.msg_id; // and not another window's
    if (ours && state._esm) model = modelOf(comm, state);
  });
  const { content } = await run.done;
  if (!model) throw new Error(`${content.ename}: ${content.evalue}`);
  return model;
}
