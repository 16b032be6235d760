// A search on a small graph that has a labelled box for each node.
import { mountDrawing } from "../shared/drawing.js";
import { lookOf } from "./marks.js";

/** @import { Moment, Replay } from "./replay.js" */
/** @import { Shown } from "./types.js" */

/**
 * @param {string} source
 * @param {Replay} replay
 */
export function createBoxes(source, replay) {
  const { steps, ladder, highlighted } = replay.search;
  const { element, nodes, mark, centreOf } = mountDrawing(source);
  for (const node of highlighted) nodes[node]?.toggleAttribute("data-highlighted", true);

  /**
   * The steps that expanded each node.
   * @param {Moment} moment
   */
  function badgesAt({ roundStart, step }) {
    /** @type {number[][]} */
    const own = nodes.map(() => []);
    for (let i = roundStart; i < Math.min(step, steps.length); i++) own[steps[i]]?.push(i + 1);
    return own.map((numbers) => (numbers.length < 3 ? numbers.join(",") : `${numbers[0]},…`));
  }

  /** @param {Shown} shown */
  function show({ moment, route, pointed }) {
    /** @type {[number, number, string][]} */
    const edges = [];
    /**
     * @param {number[]} path
     * @param {string} kind
     */
    function follow(path, kind) {
      for (let i = 1; i < path.length; i++) edges.push([path[i - 1], path[i], kind]);
    }
    moment.states.forEach((state, node) => {
      if (state !== "unseen" && state !== "found") follow([replay.parentOf(node, moment), node], "tree");
    });
    if (moment.finished) follow(ladder, "ladder");
    follow(route, "route");
    mark({ states: nodes.map((_, node) => lookOf(node, moment)), edges, badges: badgesAt(moment) });
    nodes.forEach((box, node) => {
      box.toggleAttribute("data-pointed", node === pointed);
    });
  }

  /**
   * @param {{x: number, y: number}} _
   * @param {EventTarget | null} target
   */
  const nodeAt = (_, target) => nodes.findIndex((box) => box.contains(/** @type {Node} */ (target)));

  return { element, show, nodeAt, centreOf, setView() {} };
}
