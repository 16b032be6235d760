// One search in a race: a dot for each node, so that area shows work.
import { fill, h, set, svg } from "../shared/dom.js";
import { dots } from "./marks.js";

/** @import { Moment, Replay } from "./replay.js" */

const HEIGHT = 160;
const MOST_COLUMNS = 16;
const GAP = 3;

/**
 * The nodes of each column, by the layer that they end in. A deep search has several layers to a column.
 * @param {Replay} replay
 */
function columnsOf({ search: { layers }, firstSeen, at, last }) {
  const together = Math.ceil(layers.length / MOST_COLUMNS);
  /** @type {number[][]} */
  const columns = Array.from({ length: Math.ceil(layers.length / together) }, () => []);
  at(last).layerOf.forEach((layer, node) => {
    columns[Math.floor(layer / together)]?.push(node);
  });
  return columns.map((nodes) => nodes.sort((a, b) => firstSeen[a] - firstSeen[b] || a - b));
}

/** @param {Replay} replay */
export function createLane(replay) {
  const columns = columnsOf(replay);
  const drawing = svg("svg", { height: HEIGHT, "aria-hidden": "true" });
  const element = h("div", { class: "wx-track" }, drawing);
  /** @type {Map<number, {node: number, x: number, y: number, pitch: number}>} */
  let spots = new Map();
  /** @type {Moment | undefined} */
  let shown;

  // A crowded column gets more of the width, which lets the dots be larger.
  const weights = columns.map((nodes) => Math.sqrt(nodes.length) + 3);
  const totalWeight = weights.reduce((sum, weight) => sum + weight);
  /** @param {number} column */
  const widthOf = (column) => (element.clientWidth * weights[column]) / totalWeight;
  /**
   * @param {number} column
   * @param {number} pitch
   */
  function across(column, pitch) {
    const squarish = Math.ceil(Math.sqrt(columns[column].length));
    return Math.max(1, Math.min(squarish, Math.floor((widthOf(column) - GAP) / pitch)));
  }

  /** The widest spacing at which every column fits. */
  function widestPitch() {
    let pitch = 11;
    columns.forEach((nodes, column) => {
      const overflows = () =>
        Math.ceil(nodes.length / across(column, pitch)) * pitch > HEIGHT - 10 || pitch > widthOf(column);
      while (pitch > 0.5 && overflows()) pitch -= 0.1;
    });
    return pitch;
  }

  /** @param {number} pitch */
  function layOut(pitch) {
    let left = 0;
    spots = new Map();
    columns.forEach((nodes, column) => {
      const [count, width] = [across(column, pitch), widthOf(column)];
      nodes.forEach((node, index) => {
        // Rows alternate above and below the middle, so that a layer swells as it is found.
        const row = Math.floor(index / count);
        const y = HEIGHT / 2 + (row % 2 ? -1 : 1) * Math.ceil(row / 2) * pitch;
        const x = left + width / 2 + ((index % count) - (count - 1) / 2) * pitch;
        spots.set(node, { node, x, y, pitch });
      });
      left += width;
    });
    set(drawing, { width: element.clientWidth });
    drawing.style.setProperty("--wx-ring", `${Math.min(1.3, pitch / 4)}px`);
    if (shown) draw(shown);
  }

  /** @param {Moment} moment */
  function draw(moment) {
    shown = moment;
    const { states, finished } = moment;
    const ladder = (finished ? replay.search.ladder : []).flatMap((node) => spots.get(node) ?? []);
    // Hundreds of stars, or a line through them, would hide the lane.
    const long = ladder.length > 2 * MOST_COLUMNS;
    const seen = [...spots.values()].filter(({ node }) => states[node] !== "unseen");
    const line = ladder.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join("");
    fill(
      drawing,
      dots(seen, states, long),
      !long && svg("path", { class: "wx-edge", "data-kind": "ladder", d: line }),
    );
  }

  /** @param {{moment: Moment}} shown */
  function show({ moment }) {
    if (moment.step !== shown?.step) draw(moment);
  }

  return { element, widestPitch, layOut, show };
}
