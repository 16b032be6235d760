// A strip with every layer, for a search too deep to see at once. It doubles as the scroll bar.
import { scaleLinear, scaleSqrt } from "d3-scale";
import { fill, format, h, set, svg } from "../shared/dom.js";

/** @import { Moment, Replay } from "./replay.js" */
/** @import { Labels } from "./types.js" */

const BARS = 24;
const HEIGHT = 40;

/**
 * @param {Replay} replay
 * @param {Labels} labels
 * @param {(layer: number) => void} onPick
 */
export function createOverview({ search: { layers } }, labels, onPick) {
  const drawing = svg("svg", { height: HEIGHT, "aria-hidden": "true" });
  const element = h(
    "div",
    { class: "wx-overview", title: format(labels.layers, { n: layers.length }) },
    drawing,
  );
  const x = scaleLinear().domain([0, layers.length]).clamp(true);
  const largest = layers.reduce((most, { named, crowd }) => Math.max(most, named.length + crowd.length), 1);
  const tall = scaleSqrt([0, largest], [0, BARS - 2]);

  /** @param {PointerEvent} event */
  const pick = (event) => onPick(Math.floor(x.invert(event.clientX - element.getBoundingClientRect().left)));
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pick(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) pick(event);
  });

  /**
   * @param {Moment} moment
   * @param {number} width
   * @param {number} first the first layer in view
   * @param {number} count
   */
  function draw({ states, layerOf }, width, first, count) {
    element.hidden = count >= layers.length;
    if (element.hidden) return;
    x.range([2, width - 2]);
    const [found, expanded] = [layers.map(() => 0), layers.map(() => 0)];
    states.forEach((state, node) => {
      if (state === "unseen" || layerOf[node] < 0) return;
      found[layerOf[node]]++;
      if (state !== "found" && state !== "frontier") expanded[layerOf[node]]++;
    });
    const gap = x(1) - x(0) > 6 ? 1 : 0;
    /** @param {number[]} counts */
    const bars = (counts) =>
      counts
        .map((n, i) => (n ? `M${x(i) + gap} ${BARS}v${-tall(n)}H${x(i + 1) - gap}V${BARS}z` : ""))
        .join("");
    const ticks = x.ticks(Math.max(2, width / 70)).filter((tick) => layers[tick] && x(tick) < width - 16);
    set(drawing, { width });
    fill(
      drawing,
      svg("path", { class: "wx-bars", "data-state": "frontier", d: bars(found) }),
      svg("path", { class: "wx-bars", "data-state": "expanded", d: bars(expanded) }),
      svg("rect", {
        class: "wx-window",
        x: x(first),
        y: 1,
        width: x(first + count) - x(first),
        height: BARS,
        rx: 3,
      }),
      ticks.map((tick) => svg("text", { x: Math.max(5, x(tick + 0.5)), y: HEIGHT - 2 }, layers[tick].depth)),
    );
  }

  return { element, draw };
}
