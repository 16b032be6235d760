// The search tree: a column for each layer, as many as fit.
import { scaleBand } from "d3-scale";
import { fill, format, h, set, svg } from "../shared/dom.js";
import { isFullScreen, spareHeight, watchRoom } from "../shared/room.js";
import { ZOOM_STEP, zoomButtons } from "../shared/zoom-buttons.js";
import { chipHeight, chipWidth, crowdTop, HEADING, heightFor, place, rowHeight } from "./layout.js";
import { chip, dots, focusOf } from "./marks.js";
import { createOverview } from "./overview.js";

/** @import { Spot } from "./layout.js" */
/** @import { Moment, Replay } from "./replay.js" */
/** @import { Shown, TraceScene } from "./types.js" */

// In px.
const SMALLEST_GAP = 13;
const HEADING_LETTER = 7;
const WIDEST_GAP = 70;
const WIDEST_CROWD = 130;

const SMALLEST_SCALE = 0.75; // the headings are then 9 px
const LARGEST_SCALE = 4;
const LAYERS_WANTED = 5; // in view at once

/**
 * @param {HTMLElement} root
 * @param {TraceScene} scene
 * @param {Replay} replay
 * @param {(node: number) => void} onPoint
 */
export function createLayers(root, { search, labels, language }, replay, onPoint) {
  const { layers, names, highlighted } = search;
  const rows = layers.reduce(
    (most, { named, crowd }) => Math.max(most, crowd.length ? search.rows : named.length),
    4,
  );
  const [wide, tall, row] = [chipWidth(names), chipHeight(names), rowHeight(names)];
  const height = heightFor(rows, row);
  const longestHeading = format(search.twoEnded ? labels.goal_layer : labels.layer, { n: layers.length });
  const narrowest = Math.max(wide + SMALLEST_GAP, longestHeading.length * HEADING_LETTER + 8);
  const drawing = svg("svg", { height, "aria-hidden": "true" });
  const overlay = h("div", { class: "wx-overlay" });
  const sheet = h("div", { class: "wx-sheet" }, drawing, overlay);
  const stage = h("div", { class: "wx-stage", role: "img", "aria-label": labels.picture }, sheet);
  const overview = createOverview(replay, labels, (layer) => {
    first = layer - Math.floor(inView() / 2);
    draw();
  });
  const buttons = zoomButtons(root, labels, {
    enlarge: () => resize(Math.min(LARGEST_SCALE, scale * Math.sqrt(ZOOM_STEP))),
    reduce: () => resize(Math.max(fittedScale, scale / Math.sqrt(ZOOM_STEP))),
    fit: () => resize(fittedScale),
  });
  const element = h(
    "div",
    { class: "wx-layers" },
    h("div", { class: "wx-graph" }, stage, overview.element),
    buttons,
  );
  stage.style.setProperty("--wx-chip-width", `${wide}px`);
  stage.style.setProperty("--wx-chip-height", `${tall}px`);
  stage.style.height = `${height}px`;

  let scale = 1;
  let fittedScale = 1;
  let width = 0; // before scaling
  let first = 0; // the first layer in view
  let hasStepped = false;
  /** @type {Map<number, Spot>} */
  let spots = new Map();
  let anchors = spots; // where chips and lines are drawn
  /** @type {Shown | undefined} */
  let shown;

  /** @param {number} node */
  const layerOf = (node) => shown?.moment.layerOf[node] ?? -1;
  const inView = () => Math.max(1, Math.min(layers.length, Math.floor(width / narrowest)));

  /**
   * @param {number} from
   * @param {number} to
   */
  function edge(from, to) {
    const [a, b] = [anchors.get(from), anchors.get(to)];
    if (!a && !b) return "";
    if (!a || !b) {
      // The other end is out of view: a stub shows which way.
      const [spot, other] = a ? [a, to] : [/** @type {Spot} */ (b), from];
      return `M${spot.x} ${spot.y}h${(layerOf(other) < first ? -1 : 1) * (wide / 2 + SMALLEST_GAP)}`;
    }
    const way = Math.sign(b.x - a.x);
    /** @param {Spot} spot */
    const inset = (spot) => (spot.named ? wide / 2 : 0);
    const [x1, x2] = [a.x + way * inset(a), b.x - way * inset(b)];
    const middle = (x1 + x2) / 2;
    return `M${x1} ${a.y}C${middle} ${a.y} ${middle} ${b.y} ${x2} ${b.y}`;
  }

  function draw() {
    if (!shown || !width) return;
    const { moment, route, pointed } = shown;
    const { states } = moment;
    first = Math.max(0, Math.min(first, layers.length - inView()));
    const visible = layers.slice(first, first + inView());
    const used = Math.min(width, visible.length * Math.max(150, wide + WIDEST_GAP));
    const column = scaleBand(visible.keys(), [(width - used) / 2, (width + used) / 2]);
    /** @param {number} index */
    const centre = (index) => (column(index) ?? 0) + column.bandwidth() / 2;
    const crowdWidth = Math.min(
      column.bandwidth() - SMALLEST_GAP,
      Math.max(wide, Math.min(WIDEST_CROWD, wide * 1.4)),
    );
    // A node has a spot in each layer that it is ever in, and is drawn in one.
    const placed = visible.flatMap((layer, index) =>
      place(layer, centre(index), crowdWidth, rows, row).filter(
        ({ node }) => layerOf(node) === first + index,
      ),
    );
    spots = new Map(placed.map((spot) => [spot.node, spot]));

    const onRoute = new Set(route);
    // A dot on the route is drawn as a chip, in the middle of its column and clear of the named nodes.
    anchors = new Map(spots);
    for (const spot of placed.filter(({ node, named }) => !named && onRoute.has(node))) {
      const index = layerOf(spot.node) - first;
      const y = Math.max(spot.y, crowdTop(visible[index], row) + tall / 2);
      anchors.set(spot.node, { ...spot, x: centre(index), y, named: true });
    }
    // The edges from the current node stand out: "fresh" to a named node, and "faint" to a dot.
    const edges = { tree: "", fresh: "", faint: "" };
    for (const { node, named } of placed) {
      if (states[node] === "unseen") continue;
      const parent = moment.layerParentOf[node];
      if (parent >= 0 && parent === moment.current) edges[named ? "fresh" : "faint"] += edge(parent, node);
      else if (named && spots.get(parent)?.named) edges.tree += edge(parent, node);
    }
    /** @param {number[]} chain */
    const through = (chain) => chain.map((node, i) => (i ? edge(chain[i - 1], node) : "")).join("");
    const bands = visible.map((layer, index) =>
      svg("rect", {
        class: "wx-band",
        "data-from-goal": layer.fromGoal,
        x: centre(index) - crowdWidth / 2 - 3,
        y: HEADING - 3,
        width: crowdWidth + 6,
        height: height - HEADING + 3,
        rx: 6,
      }),
    );
    set(drawing, { width });
    fill(
      drawing,
      bands,
      svg("path", { class: "wx-edge", d: edges.tree }),
      [false, true].map((far) => {
        const crowd = placed.filter(({ node, named }) => !named && moment.far.has(node) === far);
        return svg("g", { "data-far": far }, dots(crowd, states));
      }),
      svg("path", { class: "wx-edge", "data-kind": "faint", d: edges.faint }),
      svg("path", { class: "wx-edge", "data-kind": "fresh", d: edges.fresh }),
      moment.finished && svg("path", { class: "wx-edge", "data-kind": "ladder", d: through(search.ladder) }),
      svg("path", { class: "wx-edge", "data-kind": "route", d: through(route) }),
    );

    const chips = [...anchors.values()]
      .filter(({ named }) => named)
      .map(({ node, x, y }) => {
        const end = node === search.start ? "start" : node === search.goal ? "goal" : null;
        const marks = { "data-end": end, "data-route": onRoute.has(node), "data-pointed": node === pointed };
        const box = chip(search, node, states[node], { ...marks, "data-far": moment.far.has(node) });
        const isBlank = states[node] === "unseen" && !end && !highlighted.includes(node);
        if (isBlank) box.replaceChildren();
        return positioned(box, x, y);
      });
    const captions = visible.flatMap((layer, index) => {
      const title = format(layer.fromGoal ? (layer.depth ? labels.goal_layer : labels.goal) : labels.layer, {
        n: layer.depth,
      });
      const heading = positioned(h("span", { class: "wx-layer" }, title), centre(index), 11);
      return layer.crowd.length
        ? [heading, positioned(tally(first + index, moment), centre(index), height - 11)]
        : [heading];
    });
    fill(overlay, captions, chips);
    overview.draw(moment, width * scale, first, inView());
  }

  /**
   * How many of a crowded layer's nodes have been found.
   * @param {number} layer
   * @param {Moment} moment
   */
  function tally(layer, { states }) {
    const { named, crowd } = layers[layer];
    const found = [...named, ...crowd].filter(
      (node) => states[node] !== "unseen" && layerOf(node) === layer,
    ).length;
    return h("span", { class: "wx-tally" }, found > 0 && found.toLocaleString(language));
  }

  /** @param {MouseEvent} event */
  function point(event) {
    const box = stage.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / scale, (event.clientY - box.top) / scale];
    let [nearest, distance] = [-1, 7];
    for (const spot of spots.values()) {
      const [dx, dy] = [Math.abs(spot.x - x), Math.abs(spot.y - y)];
      const away = spot.named ? Math.max(0, dx - wide / 2, dy - tall / 2) : Math.hypot(dx, dy);
      if (away < distance && shown?.moment.states[spot.node] !== "unseen")
        [nearest, distance] = [spot.node, away];
    }
    onPoint(nearest);
  }

  stage.addEventListener("pointermove", point);
  stage.addEventListener("pointerdown", point);
  stage.addEventListener("mouseleave", () => onPoint(-1));

  /** @param {number} node keep it, and the layer after it, in view */
  function follow(node) {
    const layer = layerOf(node);
    if (layer < 0) return;
    const margin = inView() > 2 ? 1 : 0;
    if (layer < first + margin || layer + margin >= first + inView()) first = layer + 1 + margin - inView();
  }

  /** @param {Moment} moment */
  function followSearch(moment) {
    follow(focusOf(search, moment));
    // The whole path matters more than the layer beyond its end.
    if (moment.finished && search.ladder.length && search.ladder.length <= inView()) first = 0;
  }

  /** @param {number} wanted the scale */
  function resize(wanted) {
    scale = wanted;
    width = stage.clientWidth / scale;
    sheet.style.transform = `scale(${scale})`;
    stage.style.height = `${height * scale}px`;
    first = 0;
    if (shown) followSearch(shown.moment);
    if (!hasStepped) for (const node of highlighted.slice().reverse()) follow(node);
    draw();
  }

  /** Shrink to the window's height, or grow to a full screen's. What the reader has enlarged stays enlarged. */
  function fit() {
    const enlargement = scale / fittedScale;
    resize(1);
    // It grows only as far as the same layers stay in view.
    const largest = isFullScreen(root) ? Math.max(1, width / (inView() * narrowest + 1)) : 1;
    fittedScale = Math.max(SMALLEST_SCALE, Math.min(largest, (height + spareHeight(root)) / height));
    resize(fittedScale * enlargement);
  }

  /** @param {Shown} next */
  function show(next) {
    const isNewStep = shown !== undefined && next.moment !== shown.moment;
    shown = next;
    hasStepped ||= isNewStep;
    if (isNewStep) followSearch(next.moment);
    if (next.pointed >= 0 && !spots.has(next.pointed)) follow(next.pointed);
    draw();
  }

  return {
    element,
    show,
    reveal() {}, // it follows what is pointed at by itself
    /** @type {(room: number, moreHeight: number) => number} below 1 if too few layers would be in view */
    scaleWithin: (room) =>
      Math.min(1, (room - buttons.offsetWidth) / (Math.min(LAYERS_WANTED, layers.length) * narrowest)),
    dispose: watchRoom(stage, fit),
  };
}

/**
 * @param {HTMLElement} element
 * @param {number} x
 * @param {number} y
 */
function positioned(element, x, y) {
  element.style.left = `${Math.round(x)}px`;
  element.style.top = `${Math.round(y)}px`;
  return element;
}
