// A whole graph, as Python draws it (search/graphs/drawing.py), with a search's marks on it.
import { set, svg } from "./dom.js";

/**
 * Nodes are known by their index. Of two marks on one edge, the later wins.
 * @typedef {object} Marks
 * @property {(string | null)[]} [states] "frontier", "current", "expanded" or "ladder"
 * @property {[number, number, string][]} [edges] from, to, and "tree" or "ladder"
 * @property {(string | null)[]} [badges] a short text for the node's corner
 */

/**
 * @param {SVGGElement} node
 * @param {string} text
 */
function badge(node, text) {
  const [x, y] = String(node.dataset.corner).split(" ").map(Number);
  const width = Math.max(18, 8 * text.length + 6);
  return svg(
    "g",
    { class: "wg-badge" },
    svg("rect", { x: x - width / 2, y: y - 9, width, height: 18, rx: 9 }),
    svg("text", { x, y: y + 4.5 }, text),
  );
}

/** @param {string} source */
export function parseSvg(source) {
  const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
  return document.importNode(parsed.documentElement, true);
}

/** @param {string} source */
export function mountDrawing(source) {
  const element = parseSvg(source);
  const nodes = /** @type {SVGGElement[]} */ ([...element.querySelectorAll(".wg-node")]);
  /** @type {Map<string, Element>} */
  const lines = new Map();
  for (const line of element.querySelectorAll(".wg-edge")) {
    const [from, to] = [line.getAttribute("data-from"), line.getAttribute("data-to")];
    lines.set(`${from} ${to}`, line);
    if (line.hasAttribute("data-both")) lines.set(`${to} ${from}`, line);
  }

  /** @param {Marks} marks */
  function mark({ states = [], edges = [], badges = [] }) {
    const marked = new Map(edges.map(([from, to, state]) => [lines.get(`${from} ${to}`), state]));
    for (const line of lines.values()) set(line, { "data-state": marked.get(line) });
    nodes.forEach((node, index) => {
      set(node, { "data-state": states[index] });
      node.querySelector(".wg-badge")?.remove();
      const text = badges[index];
      if (text) node.append(badge(node, text));
    });
  }

  /**
   * A node's centre, measured from the picture's top left corner.
   * @param {number} index
   */
  function centreOf(index) {
    const [box, whole] = [nodes[index].getBoundingClientRect(), element.getBoundingClientRect()];
    const scale = whole.width / Number(element.getAttribute("viewBox")?.split(" ")[2]) || 1;
    const [x, y] = [box.x + box.width / 2 - whole.x, box.y + box.height / 2 - whole.y];
    return { x: x / scale, y: y / scale };
  }

  return { element, nodes, mark, centreOf };
}
