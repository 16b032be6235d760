// The explored graph: a column for each layer, as many as fit.
import { scaleBand } from "d3-scale";
import { fill, format, h, set, svg } from "../shared/dom.js";
import { CHIP_HEIGHT, chipWidth, crowdTop, HEADING, heightFor, place } from "./layout.js";
import { chip, dots } from "./marks.js";
import { createOverview } from "./overview.js";

/** @import { Spot } from "./layout.js" */
/** @import { Moment, Replay } from "./replay.js" */
/** @import { TraceScene } from "./types.js" */

const SMALLEST_GAP = 13;
const WIDEST_COLUMN = 150;

/**
 * @param {TraceScene} scene
 * @param {Replay} replay
 * @param {(word: number) => void} onPoint
 */
export function createGraph({ search, labels, language, rows: mostRows }, replay, onPoint) {
  const { layers, words } = search;
  const rows = Math.max(4, ...layers.map(({ named, crowd }) => (crowd.length ? mostRows : named.length)));
  const height = heightFor(rows);
  const wide = chipWidth(words);
  const drawing = svg("svg", { height, "aria-hidden": "true" });
  const overlay = h("div", { class: "wx-overlay" });
  const stage = h("div", { class: "wx-stage" }, drawing, overlay);
  const overview = createOverview(replay, labels, (layer) => {
    first = layer - Math.floor(inView() / 2);
    draw();
  });
  const element = h("div", { class: "wx-graph" }, stage, overview.element);
  stage.style.setProperty("--wx-chip-width", `${wide}px`);

  let width = 0;
  let first = 0;
  /** @type {Map<number, Spot>} */
  let spots = new Map();
  let anchors = spots; // where chips and lines are drawn
  /** @type {{moment: Moment, route: number[], pointed: number} | undefined} */
  let shown;

  /** @param {number} word */
  const layerOf = (word) => shown?.moment.layerOf[word] ?? -1;
  const inView = () => Math.max(1, Math.min(layers.length, Math.floor(width / (wide + SMALLEST_GAP))));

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
    const used = Math.min(width, visible.length * WIDEST_COLUMN);
    const column = scaleBand(visible.keys(), [(width - used) / 2, (width + used) / 2]);
    /** @param {number} index */
    const centre = (index) => (column(index) ?? 0) + column.bandwidth() / 2;
    const crowdWidth = Math.min(column.bandwidth() - SMALLEST_GAP, wide * 1.4);
    // A word has a spot in each layer that it is ever in, and is drawn in one.
    const placed = visible.flatMap((layer, index) =>
      place(layer, centre(index), crowdWidth, rows).filter(({ word }) => layerOf(word) === first + index),
    );
    spots = new Map(placed.map((spot) => [spot.word, spot]));

    const onRoute = new Set(route);
    // A dot on the route is drawn as a chip, in the middle of its column and clear of the named words.
    anchors = new Map(spots);
    for (const spot of placed.filter(({ word, named }) => !named && onRoute.has(word))) {
      const index = layerOf(spot.word) - first;
      const y = Math.max(spot.y, crowdTop(visible[index]) + CHIP_HEIGHT / 2);
      anchors.set(spot.word, { ...spot, x: centre(index), y, named: true });
    }
    const edges = { tree: "", fresh: "", faint: "" };
    for (const { word, named } of placed) {
      if (states[word] === "unseen") continue;
      const parent = replay.parentOf(word, moment);
      if (parent >= 0 && parent === moment.current) edges[named ? "fresh" : "faint"] += edge(parent, word);
      else if (named && spots.get(parent)?.named) edges.tree += edge(parent, word);
    }
    /** @param {number[]} chain */
    const through = (chain) => chain.map((word, i) => (i ? edge(chain[i - 1], word) : "")).join("");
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
      dots(
        placed.filter((spot) => !spot.named),
        states,
      ),
      svg("path", { class: "wx-edge", "data-kind": "faint", d: edges.faint }),
      svg("path", { class: "wx-edge", "data-kind": "fresh", d: edges.fresh }),
      moment.finished && svg("path", { class: "wx-edge", "data-kind": "ladder", d: through(search.ladder) }),
      svg("path", { class: "wx-edge", "data-kind": "route", d: through(route) }),
    );

    const chips = [...anchors.values()]
      .filter(({ named }) => named)
      .map(({ word, x, y }) => {
        const end = word === search.start ? "start" : word === search.goal ? "goal" : null;
        const marks = { "data-end": end, "data-route": onRoute.has(word), "data-pointed": word === pointed };
        const made = chip(search, word, states[word], marks);
        if (states[word] === "unseen" && !end) fill(made);
        return positioned(made, x, y);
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
    overview.draw(moment, width, first, inView());
  }

  /**
   * How many of a crowded layer's words have been found.
   * @param {number} layer
   * @param {Moment} moment
   */
  function tally(layer, { states }) {
    const found = states.filter((state, word) => state !== "unseen" && layerOf(word) === layer).length;
    return h("span", { class: "wx-tally" }, found > 0 && found.toLocaleString(language));
  }

  /** @param {MouseEvent} event */
  function point(event) {
    const box = stage.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    let [nearest, distance] = [-1, 7];
    for (const spot of spots.values()) {
      const [dx, dy] = [Math.abs(spot.x - x), Math.abs(spot.y - y)];
      const away = spot.named ? Math.max(0, dx - wide / 2, dy - CHIP_HEIGHT / 2) : Math.hypot(dx, dy);
      if (away < distance && shown?.moment.states[spot.word] !== "unseen")
        [nearest, distance] = [spot.word, away];
    }
    onPoint(nearest);
  }

  stage.addEventListener("pointermove", point);
  stage.addEventListener("pointerdown", point);
  stage.addEventListener("mouseleave", () => onPoint(-1));

  /** @param {number} word keep it, and the layer after it, in view */
  function follow(word) {
    const layer = layerOf(word);
    if (layer < 0) return;
    const margin = inView() > 2 ? 1 : 0;
    if (layer < first + margin || layer + margin >= first + inView()) first = layer + 1 + margin - inView();
  }

  /** @param {Moment} moment */
  function focusOf({ current, finished }) {
    if (!finished) return current >= 0 ? current : search.start;
    return search.ladder.at(-1) ?? search.steps.at(-1) ?? -1;
  }

  const resizing = new ResizeObserver(() => {
    if (stage.clientWidth === width) return;
    width = stage.clientWidth;
    first = 0;
    if (shown) show(shown.moment, shown.route, shown.pointed, true);
  });
  resizing.observe(stage);

  /**
   * @param {Moment} moment
   * @param {number[]} route
   * @param {number} pointed
   * @param {boolean} [moved]
   */
  function show(moment, route, pointed, moved = moment !== shown?.moment) {
    shown = { moment, route, pointed };
    if (moved) follow(focusOf(moment));
    // The whole ladder matters more than the layer beyond its end.
    if (moved && moment.finished && search.ladder.length && search.ladder.length <= inView()) first = 0;
    if (pointed >= 0 && !spots.has(pointed)) follow(pointed);
    draw();
  }

  return { element, show, dispose: () => resizing.disconnect() };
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
