// A small graph, drawn whole, with the search spreading over it.
import { h } from "../shared/dom.js";
import { mountDrawing } from "../shared/drawing.js";

/** @import { Moment, Replay } from "./replay.js" */

/**
 * @param {string} drawing
 * @param {Replay} replay
 * @param {(word: number) => void} [onPoint]
 */
export function createWhole(drawing, replay, onPoint) {
  const { element, nodes, mark } = mountDrawing(drawing);
  nodes.forEach((node, word) => {
    node.addEventListener("pointerenter", () => onPoint?.(word));
    node.addEventListener("mouseleave", () => onPoint?.(-1));
  });

  /**
   * @param {Moment} moment
   * @param {number[]} [route]
   * @param {number} [pointed]
   */
  function show(moment, route = [], pointed = -1) {
    const { states, step, finished } = moment;
    /** @type {[number, number, string][]} */
    const edges = [];
    /**
     * @param {number[]} words
     * @param {string} kind
     */
    function follow(words, kind) {
      for (let i = 1; i < words.length; i++) edges.push([words[i - 1], words[i], kind]);
    }
    states.forEach((state, word) => {
      if (state !== "unseen" && state !== "found") follow([replay.parentOf(word, moment), word], "tree");
    });
    if (finished) follow(replay.search.ladder, "ladder");
    follow(route, "route");
    const badges = replay.expandedAt.map((steps) => {
      const made = steps.filter((at) => at <= step);
      return made.length < 3 ? made.join(",") : `${made[0]},…`;
    });
    mark({ states, edges, badges });
    nodes.forEach((node, word) => {
      node.toggleAttribute("data-pointed", word === pointed);
    });
  }

  return { element: h("div", { class: "wx-whole" }, element), show, dispose() {} };
}
