// A tab that holds a live board. There is no notebook behind it, so nothing can go stale or be overwritten.
// A board that loses its kernel stays on screen and takes words, while a new one is made behind it.
import { latestSnapshot, today } from "../board/connection.js";
import { guardAgainstUndo } from "../board/guard.js";
import { aboutThePage } from "../board/page.js";
import { createRelay } from "../board/relay.js";
import { format, h } from "../shared/dom.js";
import { endSession, joinSession, makeBoard } from "./kernel.js";

/** @import { storedValue } from "../board/stored.js" */
/** @import { Message, Route, Snapshot } from "../board/types.js" */
/** @import { Model } from "../shared/dom.js" */

const RETRY_AFTER_MS = 3000;
const CSS = `
.weaver-tab { display: flex; padding: 8px; overflow: auto; outline: none;
  background: var(--jp-layout-color0); color: var(--jp-ui-font-color1); }
.weaver-tab > .weaver, .weaver-tab > [role="alert"] { margin: auto; }
.weaver-tab > [role="alert"] { text-align: center; }`;

/**
 * Load the renderer that the widget carries, and return how to draw with it.
 * @param {Model} model
 * @returns {Promise<(context: {model: Model, el: HTMLElement}) => () => void>}
 */
async function rendererOf(model) {
  const address = URL.createObjectURL(new Blob([model.get("_esm")], { type: "text/javascript" }));
  return (await import(address).finally(() => URL.revokeObjectURL(address))).default.render;
}

/**
 * Take a new board to a route before anyone sees it.
 * @param {Model} model
 * @param {Route | null} route
 * @returns {Promise<Snapshot>}
 */
function greet(model, route) {
  return new Promise((resolve) => {
    model.on("change:_snapshot", function answered() {
      model.off("change:_snapshot", answered);
      resolve(latestSnapshot(model));
    });
    model.send({ type: "hello", host: "tab", route, page: aboutThePage().page, today: today() });
  });
}

/** What fetch throws, and so JupyterLab, when nothing answers. @param {unknown} error */
const isServerGone = (error) => error instanceof TypeError;

/**
 * @param {any} Widget Lumino's
 * @param {any} services JupyterLab's service manager
 * @param {ReturnType<typeof storedValue>} savedRoute where to open; the tab keeps it up to date
 */
export function createTab(Widget, services, savedRoute) {
  const node = h("div", { class: "weaver-tab", tabindex: -1 });
  const style = h("style", {}, CSS);
  const tab = Object.assign(new Widget({ node }), { id: "weaver-tab" });
  const removeGuard = guardAgainstUndo(node);
  /** @type {Promise<any> | undefined} */
  let session;
  /** @type {object | null} the attempt that is starting or playing; none while the kernel is lost */
  let current = null;
  /** The board in the kernel, while it answers. @type {Model | null} */
  let python = null;
  /** @type {ReturnType<typeof createRelay> | undefined} */
  let relay;
  let drawnWith = "";
  let unmount = () => {};
  let retry = 0;

  const hasKeyboard = () => node.contains(document.activeElement);

  function focus() {
    const input = node.querySelector('[data-input="word"]');
    (input instanceof HTMLElement ? input : node).focus({ preventScroll: true });
  }

  /** Replace what is shown, and keep the keyboard if it is here. @param {() => void} draw */
  function show(draw) {
    const keep = hasKeyboard();
    unmount();
    unmount = () => {};
    node.replaceChildren(style);
    draw();
    if (keep) focus();
  }

  /** @param {unknown} error */
  function showFailure(error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (relay && isServerGone(error)) {
      relay.pause((labels) => labels.no_server);
      retry = window.setTimeout(start, RETRY_AFTER_MS);
    } else if (relay) {
      relay.pause((labels) => format(labels.failed, { cause }));
      current = null;
    } else {
      const again = h("button", { class: "jp-mod-styled jp-mod-accept" }, "↻ Weaver");
      again.onclick = startAfresh;
      show(() => node.append(h("div", { role: "alert" }, h("p", {}, cause), again)));
    }
  }

  /** Start again at once only if the player is in the tab: they may have shut the kernel down on purpose. */
  function loseKernel() {
    [current, python] = [null, null];
    if (!relay || (hasKeyboard() && document.hasFocus())) startAfresh();
    else relay.pause((labels) => labels.stopped);
  }

  /** @param {Message} message */
  function toPython(message) {
    try {
      python?.send(message);
    } catch {
      loseKernel();
    }
  }

  /** @param {Snapshot} snapshot */
  function receive(snapshot) {
    savedRoute.write({ ...snapshot.route, panel: undefined });
    relay?.receive(snapshot);
  }

  /**
   * @param {Model} model
   * @param {Snapshot} snapshot
   * @param {Awaited<ReturnType<typeof rendererOf>>} render
   */
  function play(model, snapshot, render) {
    python = model;
    model.on("change:_snapshot", () => python === model && receive(latestSnapshot(model)));
    relay ??= createRelay(snapshot, toPython);
    receive(snapshot);
    relay.resume();
    if (drawnWith === model.get("_esm")) return; // else it is the first board, or Weaver has been upgraded
    drawnWith = model.get("_esm");
    style.textContent = CSS + model.get("_css");
    const context = { model: relay.model, el: node };
    show(() => {
      unmount = render(context);
    });
  }

  async function start() {
    const attempt = {};
    const wanted = () => current === attempt && !tab.isDisposed;
    const lose = () => wanted() && loseKernel();
    current = attempt;
    try {
      (await session?.catch(() => {}))?.dispose();
      session = joinSession(services);
      const joined = await session;
      joined.disposed.connect(lose);
      joined.connectionStatusChanged.connect(() => joined.kernel?.connectionStatus !== "connected" && lose());
      const model = await makeBoard(joined.kernel);
      joined.statusChanged.connect(() => /starting|dead/.test(joined.kernel?.status) && lose());
      const [snapshot, render] = await Promise.all([greet(model, savedRoute.read()), rendererOf(model)]);
      if (wanted()) play(model, snapshot, render);
    } catch (error) {
      if (wanted()) showFailure(error);
    }
  }

  function startAfresh() {
    start();
    if (relay) relay.pause((labels) => labels.starting);
    else show(() => node.append(h("div", { class: "jp-Spinner" }, h("div", { class: "jp-SpinnerContent" }))));
  }

  for (const type of ["focusin", "pointerdown"]) node.addEventListener(type, () => current || startAfresh());
  node.addEventListener("focus", focus); // a click beside the board
  tab.onActivateRequest = focus;
  tab.onAfterAttach = () => current || startAfresh();
  tab.onCloseRequest = () => tab.dispose();
  tab.disposed.connect(() => {
    unmount();
    removeGuard();
    clearTimeout(retry);
    savedRoute.write(null);
    if (session) endSession(session);
  });
  return tab;
}
