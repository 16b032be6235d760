// A tab that holds a live board. There is no notebook behind it, so nothing can go stale or be overwritten.
import { h } from "../shared/dom.js";
import { endSession, joinSession, makeBoard } from "./kernel.js";

/** @import { Model } from "../shared/dom.js" */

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
 * @param {any} Widget Lumino's
 * @param {any} services JupyterLab's service manager
 * @param {() => void} beforeDrawing
 */
export function createTab(Widget, services, beforeDrawing) {
  const node = h("div", { class: "weaver-tab", tabindex: -1 });
  const style = h("style", {}, CSS);
  const tab = Object.assign(new Widget({ node }), { id: "weaver-tab" });
  /** @type {Promise<any> | undefined} */
  let session;
  /** @type {object | null} the attempt that is starting or playing; none while the kernel is lost */
  let current = null;
  let erase = () => {};

  const hasKeyboard = () => node.contains(document.activeElement);

  function focus() {
    const input = node.querySelector('[data-input="word"]');
    (input instanceof HTMLElement ? input : node).focus({ preventScroll: true });
  }

  /** Replace what is shown, and keep the keyboard if it is here. @param {() => void} draw */
  function show(draw) {
    const keep = hasKeyboard();
    erase();
    erase = () => {};
    node.replaceChildren(style);
    draw();
    if (keep) focus();
  }

  /** @param {unknown} error */
  function showFailure(error) {
    const again = h("button", { class: "jp-mod-styled jp-mod-accept" }, "↻ Weaver");
    again.onclick = start;
    const cause = h("p", {}, error instanceof Error ? error.message : String(error));
    show(() => node.append(h("div", { role: "alert" }, cause, again)));
  }

  async function start() {
    const attempt = {};
    const wanted = () => current === attempt && !tab.isDisposed;
    current = attempt;
    show(() => node.append(h("div", { class: "jp-Spinner" }, h("div", { class: "jp-SpinnerContent" }))));
    try {
      (await session?.catch(() => {}))?.dispose();
      session = joinSession(services);
      const joined = await session;
      const model = await makeBoard(joined.kernel);
      const render = await rendererOf(model);
      if (!wanted()) return;
      // The history holds the game, so a board that loses its kernel is simply made again. Not behind the
      // player's back, though: they may have shut the kernel down on purpose.
      const lose = () => {
        if (!wanted()) return;
        current = null;
        if (hasKeyboard() && document.hasFocus()) start();
      };
      joined.disposed.connect(lose);
      joined.statusChanged.connect(() => /starting|dead/.test(joined.kernel?.status) && lose());
      style.textContent = CSS + model.get("_css");
      beforeDrawing();
      show(() => {
        erase = render({ model, el: node });
      });
    } catch (error) {
      if (wanted()) showFailure(error);
    }
  }

  node.addEventListener("focusin", () => current || start());
  node.addEventListener("focus", focus); // a click beside the board
  tab.onActivateRequest = focus;
  tab.onAfterAttach = () => current || start();
  tab.onCloseRequest = () => tab.dispose();
  tab.disposed.connect(() => {
    erase();
    if (session) endSession(session);
  });
  return tab;
}
