// The whole graph in a viewer, with the search spreading over it.
import { createViewer, READABLE_SCALE } from "../shared/viewer.js";
import { createBoxes } from "./boxes.js";
import { createMap } from "./map.js";
import { focusOf } from "./marks.js";

/** @import { Replay } from "./replay.js" */
/** @import { Labels, Search, Shown } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {Labels} labels
 * @param {NonNullable<Search["picture"]>} picture
 * @param {Replay} replay
 * @param {(node: number) => void} onPoint
 */
export function createWhole(root, labels, picture, replay, onPoint) {
  const { search } = replay;
  const drawn = picture.kind === "boxes" ? createBoxes(picture.svg, replay) : createMap(picture, replay);
  /** @type {Shown | undefined} */
  let shown;
  let hasView = false;

  const viewer = createViewer(root, labels, (view) => {
    const isFirstView = !hasView;
    hasView = true;
    drawn.setView(view);
    if (isFirstView && shown) reveal(search.highlighted[0] ?? focusOf(search, shown.moment));
  });
  viewer.element.classList.add("wx-whole");
  // A map keeps the size of its texts at any scale.
  viewer.show(drawn.element, labels.picture, picture.kind === "boxes" ? READABLE_SCALE : 0);

  /** @param {Event} event */
  const point = (event) => {
    const pointer = /** @type {PointerEvent} */ (event);
    onPoint(drawn.nodeAt(viewer.pointAt(pointer), pointer.target));
  };
  drawn.element.addEventListener("pointermove", point);
  drawn.element.addEventListener("pointerdown", point);
  drawn.element.addEventListener("mouseleave", () => onPoint(-1));

  /** @param {number} node */
  const reveal = (node) => viewer.reveal(drawn.centreOf(node));

  /** @param {Shown} next */
  function show(next) {
    if (shown && next.moment !== shown.moment) reveal(focusOf(search, next.moment));
    shown = next;
    drawn.show(next);
  }

  return { element: viewer.element, show, reveal, scaleWithin: viewer.scaleWithin, dispose: viewer.dispose };
}
