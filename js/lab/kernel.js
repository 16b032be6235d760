// The tab's kernel, and the Weaver widget in it. ipywidgets' manager serves only notebooks and consoles, so the
// tab speaks the little of the widget protocol that a board needs.

/** @import { Model } from "../shared/dom.js" */

/** Takes the working folder off Python's path, so that no file among the notebooks is imported as a module. */
export const SAFE_IMPORTS = `import sys
sys.path[:] = filter(None, sys.path)`;

const CODE = `${SAFE_IMPORTS}
from weaver_widget import Weaver
Weaver();`;

let ending = Promise.resolve(); // a tab that is reopened at once must not join a dying kernel

/** @param {Promise<any>} session */
export function endSession(session) {
  ending = session.then((joined) => joined.shutdown()).catch(() => {}); // it may be gone already
}

/**
 * Start a session, or join the one that has this path: the server keeps one for each.
 * @param {any} services JupyterLab's service manager
 * @param {string} path
 * @param {string} label
 */
export async function startSession({ kernelspecs, sessions }, path, label) {
  await Promise.all([kernelspecs.ready, sessions.ready]);
  // python3 is the server's own Python, where Weaver was installed.
  const name = "python3" in kernelspecs.specs.kernelspecs ? "python3" : kernelspecs.specs.default;
  return sessions.startNew({ path, name: label, type: "weaver", kernel: { name } });
}

/**
 * Join the board's session, which every window and reload shares.
 * @param {any} services JupyterLab's service manager
 */
export async function joinSession(services) {
  await ending;
  return startSession(services, "weaver-board", "Weaver");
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
