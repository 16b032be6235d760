// The buttons beside a picture.
import { h, svg } from "./dom.js";
import { isFullScreen } from "./room.js";

export const ZOOM_STEP = 1.4;

const ICONS = {
  enlarge: "M8 3v10M3 8h10",
  reduce: "M3 8h10",
  fit: "M2 6h4V2M14 6h-4V2M2 10h4v4M14 10h-4v4",
  full_screen: "M2 6V2h4M14 6V2h-4M2 10v4h4M14 10v4h-4",
};

/**
 * @param {HTMLElement} root the widget, which full screen shows whole
 * @param {Record<string, string>} labels the texts of graphs.viewer
 * @param {{enlarge: () => void, reduce: () => void, fit: () => void}} actions
 */
export function zoomButtons(root, labels, actions) {
  const full_screen = () => (isFullScreen(root) ? document.exitFullscreen() : root.requestFullscreen());
  const offered = document.fullscreenEnabled ? { ...actions, full_screen } : actions;
  const buttons = Object.entries(offered).map(([name, act]) => {
    const path = svg("path", { d: ICONS[/** @type {keyof typeof ICONS} */ (name)] });
    const button = h(
      "button",
      { type: "button", "data-zoom": name, title: labels[name], "aria-label": labels[name] },
      svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, path),
    );
    button.addEventListener("click", act);
    return button;
  });
  return h("div", { class: "wv-zoom" }, buttons);
}
