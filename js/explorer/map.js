// A search on a graph at its positions: a grid's cells, or dots. There is one path for each state, however
// many nodes have it. Lines, dots and texts keep their size when the map is enlarged.
import { fill, set, svg } from "../shared/dom.js";
import { parseSvg } from "../shared/drawing.js";
import { mapTexts } from "./map-texts.js";
import { lookOf } from "./marks.js";

/** @import { View } from "../shared/viewer.js" */
/** @import { Moment, Replay } from "./replay.js" */
/** @import { MapPicture, Shown } from "./types.js" */

const LOOKS = [
  "unseen",
  "found",
  "expanded",
  "far-expanded",
  "ladder",
  "frontier",
  "far-frontier",
  "current",
];
const PITCH_WITH_TREE = 14; // px; in less, the tree's edges would hide the states
const REACH = 14; // px from a dot, within which the pointer is on it

/**
 * @param {MapPicture} picture
 * @param {Replay} replay
 */
export function createMap(picture, replay) {
  const { search } = replay;
  const { points, pitch, kind, origin } = picture;
  const element = parseSvg(picture.svg);
  set(element, { class: "wg wm", "data-kind": kind });

  const states = Object.fromEntries(LOOKS.map((look) => [look, svg("path", { "data-state": look })]));
  const holes = svg("path", { class: "wm-holes" });
  const [tree, ladder, route] = ["tree", "ladder", "route"].map((line) =>
    svg("path", { class: "wm-line", "data-kind": line }),
  );
  const [rings, texts] = [svg("g"), svg("g")];
  const nodes = svg("g", { class: "wm-states" }, Object.values(states), kind === "dots" && holes);
  const [lower, upper] = [element.querySelector(".wm-nodes"), element.querySelector(".wm-marks")];
  // Cells lie under the lines, and dots over them.
  lower?.append(...(kind === "cells" ? [nodes] : [tree, ladder, route]));
  upper?.append(...(kind === "cells" ? [tree, ladder, route] : [nodes]), texts, rings);

  let scale = 0;
  /** @type {Shown | undefined} */
  let shown;

  /** @param {number} node */
  const xy = (node) => `${points[node][0]} ${points[node][1]}`;
  /** @param {number[]} path */
  const line = (path) => (path.length > 1 ? `M${path.map(xy).join("L")}` : "");

  /**
   * Neighbouring cells in a row that look alike share a rectangle.
   * @param {Moment} moment
   * @param {Record<string, string>} data
   */
  function addCells(moment, data) {
    for (let first = 0, next = 1; first < points.length; first = next++) {
      const [look, [x, y]] = [lookOf(first, moment), points[first]];
      const adjoins = () => points[next]?.[1] === y && points[next][0] === x + (next - first) * pitch;
      while (adjoins() && lookOf(next, moment) === look) next++;
      const width = (next - first) * pitch;
      if (look !== "unseen") data[look] += `M${x - pitch / 2} ${y - pitch / 2}h${width}v${pitch}h${-width}z`;
    }
  }

  /** @param {Moment} moment */
  function drawStates(moment) {
    const data = Object.fromEntries(LOOKS.map((look) => [look, ""]));
    if (kind === "cells") addCells(moment, data);
    else for (const node of points.keys()) data[lookOf(node, moment)] += `M${xy(node)}h.001`;
    for (const look of LOOKS) set(states[look], { d: data[look] });
    if (kind === "dots") set(holes, { d: data.frontier + data["far-frontier"] });

    let edges = "";
    for (const node of pitch * scale >= PITCH_WITH_TREE ? points.keys() : []) {
      const parent = moment.states[node] === "unseen" ? -1 : replay.parentOf(node, moment);
      if (parent >= 0) edges += line([parent, node]);
    }
    set(tree, { d: edges });
    set(ladder, { d: moment.finished ? line(search.ladder) : "" });
  }

  /** @param {Shown} shown */
  function drawPointers({ moment, route: path, pointed }) {
    set(route, { d: line(path) });
    const r = Math.max(kind === "cells" ? 0.6 * pitch : 0, 12 / scale);
    /** @type {(node: number, ring: string) => SVGElement | false} */
    const ring = (node, ring) =>
      node >= 0 &&
      svg("circle", { class: "wm-ring", "data-ring": ring, cx: points[node][0], cy: points[node][1], r });
    const highlights = search.highlighted.map((node) => ring(node, "highlighted"));
    const isHardToSee = kind === "dots" || pitch * scale < PITCH_WITH_TREE;
    fill(rings, highlights, ring(pointed < 0 && isHardToSee ? moment.current : pointed, "pointed"));
  }

  /** @param {Shown} next */
  function show(next) {
    if (scale && next.moment !== shown?.moment) drawStates(next.moment);
    if (scale) drawPointers(next);
    shown = next;
  }

  /** @param {View} view */
  function setView(view) {
    const dot = Math.min(14, Math.max(3, pitch * view.scale * 0.45));
    const inView = { ...view, left: view.left - origin[0], top: view.top - origin[1] };
    fill(texts, mapTexts(picture, search, inView, dot));
    if (view.scale === scale) return;
    scale = view.scale;
    element.style.setProperty("--wm-dot", `${dot}px`);
    element.style.setProperty("--wm-wide", `${Math.min(6, Math.max(2.5, (pitch * scale) / 5))}px`);
    element.style.setProperty("--wm-lines", String(pitch * scale >= 12 ? 0.35 : 0.12));
    if (!shown) return;
    drawStates(shown.moment);
    drawPointers(shown);
  }

  /** @param {{x: number, y: number}} at */
  function nodeAt(at) {
    const [x, y] = [at.x - origin[0], at.y - origin[1]];
    let [nearest, least] = [-1, kind === "cells" ? pitch / 2 : REACH / scale];
    points.forEach((point, node) => {
      const distance = Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y));
      if (distance <= least) [nearest, least] = [node, distance];
    });
    return nearest;
  }

  /** @param {number} node */
  const centreOf = (node) => ({ x: points[node][0] + origin[0], y: points[node][1] + origin[1] });

  return { element, show, nodeAt, centreOf, setView };
}
