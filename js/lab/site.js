// In the JupyterLite that `weaver site` builds: the ways back to the game on the front page.
import { h } from "../shared/dom.js";

const LOOK =
  "display:flex;align-items:center;padding:0 12px;font-weight:600;color:var(--jp-content-link-color)";

/**
 * JupyterLab adds an entry to the browser's history for each document that it shows, and another when Back
 * reaches one of them. So Back would never get out.
 */
export function letBackLeave() {
  history.pushState = history.replaceState;
}

/** @param {any} lab @param {any} shell */
export function linkToGame(lab, shell) {
  const node = h("a", { href: lab.PageConfig.getBaseUrl(), style: LOOK }, "← Weaver");
  shell.add(Object.assign(new lab.Widget({ node }), { id: "weaver-game-link" }), "top", { rank: 1 });
}
