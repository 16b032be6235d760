// A frame round a picture. It fits the picture to the window, and lets the reader enlarge and move it.
import { fill, h, set } from "./dom.js";
import { isFullScreen, spareHeight, watchRoom, windowHeight } from "./room.js";
import { ZOOM_STEP, zoomButtons } from "./zoom-buttons.js";

/**
 * The part of the picture that is in view, in the picture's own units.
 * @typedef {{scale: number, left: number, top: number, width: number, height: number}} View
 */

/** The smallest text in a drawing is 13 px (search/graphs/svg.py), and at this scale still over 9 px. */
export const READABLE_SCALE = 0.695;
const LARGEST_FIT = 1.6;
const LARGEST_SCALE = 16;
const LEAST_HEIGHT = 240;
const DRAG_DISTANCE = 4;
const SCROLL_BAR = 16;

/**
 * @param {HTMLElement} root the widget; the picture gets the height that the rest of it leaves in the window
 * @param {Record<string, string>} labels the texts of graphs.viewer
 * @param {(view: View) => void} [onView] called when the picture has been scaled or moved
 */
export function createViewer(root, labels, onView) {
  const frame = h("div", { class: "wv-viewport", tabindex: 0, role: "img" });
  const buttons = zoomButtons(root, labels, {
    enlarge: () => zoom(ZOOM_STEP),
    reduce: () => zoom(1 / ZOOM_STEP),
    fit: () => rescale(wholeScale),
  });
  const element = h("div", { class: "wv-viewer" }, frame, buttons);

  /** @type {Element | undefined} */
  let picture;
  let size = { width: 1, height: 1 };
  let readableScale = 0;
  let scale = 1;
  let wholeScale = 1; // at which all of the picture is in view
  let fittedScale = 1; // at which it starts: the whole, unless that would be too small to read
  let mostHeight = LEAST_HEIGHT;
  /** @type {{x: number, y: number} | undefined} the point that was last asked for */
  let focus;

  /** The height for one picture. Several may stand in rows, as in a race. */
  function room() {
    const viewers = [...root.querySelectorAll(".wv-viewer")];
    const rows = new Set(viewers.map((viewer) => Math.round(viewer.getBoundingClientRect().top))).size || 1;
    // Rows of pictures overflow the window rather than scroll one by one.
    const readable = rows > 1 ? Math.min(size.height * readableScale + 2, windowHeight(root)) : 0;
    return Math.max(LEAST_HEIGHT, readable, element.offsetHeight + spareHeight(root) / rows);
  }

  const largestFit = () => (isFullScreen(root) ? LARGEST_SCALE : LARGEST_FIT);

  /** Follow a change of the room. A picture that the reader has enlarged stays enlarged. */
  function layOut() {
    if (!picture || !frame.offsetWidth) return;
    const enlargement = scale / fittedScale;
    mostHeight = room();
    wholeScale = Math.min((frame.offsetWidth - 1) / size.width, (mostHeight - 1) / size.height, largestFit());
    fittedScale = Math.max(wholeScale, readableScale);
    rescale(fittedScale * enlargement);
    if (focus) reveal(focus);
  }

  /** @param {number} wanted */
  function rescale(wanted) {
    if (!picture) return;
    scale = Math.min(LARGEST_SCALE, Math.max(wholeScale, wanted));
    const isMovable = scale > wholeScale * 1.0001;
    const height = size.height * scale + (isMovable ? SCROLL_BAR : 1);
    frame.style.height = `${Math.ceil(Math.min(mostHeight, height))}px`;
    set(picture, { width: size.width * scale, height: size.height * scale });
    set(frame, { "data-movable": isMovable });
    onView?.(view());
  }

  /**
   * The picture's own coordinates of a point in the window.
   * @param {{clientX: number, clientY: number}} point
   */
  function pointAt({ clientX, clientY }) {
    const { left, top } = (picture ?? frame).getBoundingClientRect();
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  /** @returns {View} */
  function view() {
    const box = frame.getBoundingClientRect();
    const { x, y } = pointAt({ clientX: box.left, clientY: box.top });
    return { scale, left: x, top: y, width: frame.clientWidth / scale, height: frame.clientHeight / scale };
  }

  /**
   * @param {number} factor
   * @param {{clientX: number, clientY: number}} [about] the point that stays put; else the middle
   */
  function zoom(factor, about) {
    const box = frame.getBoundingClientRect();
    const fixed = about ?? { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
    const before = pointAt(fixed);
    rescale(scale * factor);
    const after = pointAt(fixed);
    frame.scrollBy((before.x - after.x) * scale, (before.y - after.y) * scale);
  }

  /**
   * Move the picture if a point of it is out of view or near the frame's edge.
   * @param {{x: number, y: number}} point
   */
  function reveal({ x, y }) {
    focus = { x, y };
    if (!frame.hasAttribute("data-movable")) return;
    const { left, top, width, height } = view();
    const [across, down] = [x - left - width / 2, y - top - height / 2];
    const isNearEdge = Math.abs(across) > 0.4 * width || Math.abs(down) > 0.4 * height;
    if (isNearEdge) frame.scrollBy(across * scale, down * scale);
  }

  /**
   * @param {Element} drawn an SVG element with a viewBox
   * @param {string} description for screen readers
   * @param {number} [readable] the picture scrolls rather than start smaller than this
   */
  function show(drawn, description, readable = READABLE_SCALE) {
    const { width, height } = /** @type {SVGSVGElement} */ (drawn).viewBox.baseVal;
    [picture, size, readableScale, focus] = [drawn, { width, height }, readable, undefined];
    set(drawn, { "aria-hidden": "true" });
    set(frame, { "aria-label": description });
    fill(frame, drawn);
    scale = fittedScale;
    layOut();
  }

  frame.addEventListener("scroll", () => onView?.(view()));
  frame.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // a pinch on a touchpad arrives as Ctrl and wheel
      event.preventDefault();
      zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 150), event);
    },
    { passive: false },
  );
  moveByDragging(frame);

  return {
    element,
    show,
    reveal,
    pointAt,
    /** @type {(width: number, moreHeight: number) => number} its scale if it had that width and more height */
    scaleWithin: (width, moreHeight) =>
      Math.min((width - buttons.offsetWidth - 6) / size.width, (room() + moreHeight) / size.height),
    dispose: watchRoom(element, layOut),
  };
}

/**
 * Let a mouse drag the picture. A finger scrolls it without our help.
 * @param {HTMLElement} frame
 */
function moveByDragging(frame) {
  /** @type {PointerEvent | undefined} */
  let last;
  frame.addEventListener("pointerdown", (event) => {
    const onScrollBar = event.target === frame;
    const drags = event.pointerType === "mouse" && frame.hasAttribute("data-movable") && !onScrollBar;
    last = drags ? event : undefined;
  });
  frame.addEventListener("pointermove", (event) => {
    if (!last || event.buttons !== 1) return;
    const [across, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
    if (!frame.hasPointerCapture(event.pointerId) && Math.hypot(across, down) < DRAG_DISTANCE) return;
    // The frame now gets the click that ends the drag, so no node is picked by it.
    frame.setPointerCapture(event.pointerId);
    frame.scrollBy(across, down);
    last = event;
  });
}

/** @typedef {ReturnType<typeof createViewer>} Viewer */
