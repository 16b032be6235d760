// Turning a search's changes into its state at any step. No drawing here.
/** @import { Scores, Search, State } from "./types.js" */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {boolean} finished
 * @property {number} current the node just expanded
 * @property {number} round of a deepening search, from 0
 * @property {number} roundStart the step after which this round began
 * @property {State[]} states
 * @property {Int32Array} routeOf each node's place in the search's tree
 * @property {Int32Array} layerOf each node's layer; of one that is not found yet, the layer that it will enter
 * @property {Int32Array} layerParentOf the node that each is joined to in the layers
 * @property {number[] | null} waiting the frontier's entries; none if they were not recorded
 * @property {Set<number>} far the nodes that a two-ended search reached from the goal
 * @property {Record<string, number>} counts of nodes: each is unseen, found, in the frontier or expanded
 * @property {number} queuedAgain expanded nodes that are in the frontier too
 * @property {[number, number]} work nodes expanded so far, in any round, and repeats
 */

/** @param {Search} search */
export function replayOf(search) {
  const { names, steps, entries, routes, placed, ladder, rounds, unrecorded } = search;
  const last = steps.length + 1;
  const [farRoutes, farEntries] = [new Set(routes.fromGoal), new Set(entries.fromGoal)];

  const firstLayer = new Int32Array(names.length).fill(-1);
  const firstSeen = names.map(() => Infinity);
  for (let i = placed.route.length - 1; i >= 0; i--) {
    firstLayer[routes.node[placed.route[i]]] = placed.layer[i] ?? -1;
    firstSeen[routes.node[placed.route[i]]] = placed.step[i];
  }

  // How many different nodes have been expanded after each step.
  const different = new Set();
  const differentAfter = [0, ...steps.map((node) => different.add(node).size)];

  /**
   * The tree at a step, and which of its nodes were found in the present round.
   * @param {number} step
   * @param {number} roundStart
   */
  function treeAt(step, roundStart) {
    const routeOf = new Int32Array(names.length).fill(-1);
    const layerOf = firstLayer.slice();
    const layerParentOf = routeOf.slice();
    /** @type {State[]} */
    const states = new Array(names.length).fill("unseen");
    for (let i = 0; placed.step[i] <= step; i++) {
      const node = routes.node[placed.route[i]];
      routeOf[node] = placed.route[i];
      layerOf[node] = placed.layer[i] ?? -1;
      layerParentOf[node] = placed.layerParent[i] ?? -1;
      if (!roundStart || placed.step[i] > roundStart) states[node] = "found";
    }
    return { routeOf, layerOf, layerParentOf, states };
  }

  /** @param {number} step */
  function waitingAt(step) {
    const waiting = [];
    for (let entry = 0; entry < entries.node.length; entry++)
      if (entries.added[entry] <= step && step < entries.removed[entry]) waiting.push(entry);
    return waiting;
  }

  /**
   * @param {Int32Array} routeOf
   * @param {number[]} waiting
   */
  function farNodes(routeOf, waiting) {
    const far = new Set();
    for (const route of farRoutes) if (routeOf[routes.node[route]] === route) far.add(routes.node[route]);
    for (const entry of waiting) if (farEntries.has(entry)) far.add(entries.node[entry]);
    return far;
  }

  /** @param {State[]} states */
  function count(states) {
    let [found, frontier, expanded] = [0, 0, 0];
    for (const state of states) {
      if (state === "found") found++;
      else if (state === "frontier") frontier++;
      else if (state === "expanded") expanded++;
    }
    return { unseen: (search.graphSize ?? 0) - found - frontier - expanded, found, frontier, expanded };
  }

  /**
   * @param {number} wanted
   * @returns {Moment}
   */
  function at(wanted) {
    const step = Math.min(wanted, last);
    const finished = step === last;
    const expansions = Math.min(step, steps.length);
    const round = Math.max(0, rounds.filter((start) => start < step).length - 1);
    const roundStart = finished ? 0 : rounds[round];
    const { routeOf, layerOf, layerParentOf, states } = treeAt(step, roundStart);

    const waiting = finished && unrecorded ? null : waitingAt(expansions);
    for (const entry of waiting ?? []) states[entries.node[entry]] = "frontier";
    let queuedAgain = 0;
    for (let i = roundStart; i < expansions; i++) {
      if (states[steps[i]] === "frontier") queuedAgain++;
      states[steps[i]] = "expanded";
    }
    if (finished) for (const node of unrecorded ?? []) states[node] = "expanded";
    const counts = count(states);

    const current = finished || step === 0 ? -1 : steps[step - 1];
    if (current >= 0) states[current] = "current";
    if (finished) for (const node of ladder) states[node] = "ladder";
    const far = farNodes(routeOf, waiting ?? []);
    /** @type {[number, number]} */
    const work = finished
      ? search.counts
      : [differentAfter[expansions], expansions - differentAfter[expansions]];
    const tree = { routeOf, layerOf, layerParentOf, far };
    return {
      step,
      finished,
      current,
      round,
      roundStart,
      states,
      waiting,
      queuedAgain,
      counts,
      work,
      ...tree,
    };
  }

  /**
   * The route to a node, as the search knew it at a moment.
   * @param {number} node
   * @param {Moment} moment
   */
  function routeTo(node, { routeOf, finished, current, step }) {
    if (finished && ladder.includes(node)) return ladder.slice(0, ladder.indexOf(node) + 1);
    const path = node === current ? (search.paths?.[step - 1] ?? -1) : -1;
    const nodes = [];
    for (let route = path >= 0 ? path : routeOf[node]; route >= 0; route = routes.previous[route])
      nodes.push(routes.node[route]);
    return nodes.length ? nodes.reverse() : [node];
  }

  /**
   * @param {number} node
   * @param {Moment} moment
   */
  const parentOf = (node, { routeOf }) => routes.node[routes.previous[routeOf[node]]] ?? -1;

  /**
   * @param {number} entry
   * @param {Moment} moment
   */
  const isStale = (entry, { step }) =>
    entries.staleFrom[entry] >= 0 && entries.staleFrom[entry] <= Math.min(step, steps.length);

  /**
   * A node's g, h and f at a moment: those that it waits with, or else those that it was expanded with.
   * @param {number} node
   * @param {Moment} moment
   * @returns {[string, string][]}
   */
  function scoresOf(node, moment) {
    const { step, roundStart, current, waiting } = moment;
    const entry = waiting?.find((entry) => entries.node[entry] === node && !isStale(entry, moment));
    if (entry !== undefined && node !== current) return scoresAt(entries.scores, entry);
    const expansion = step > 0 ? steps.lastIndexOf(node, step - 1) : -1;
    if (expansion >= roundStart) return scoresAt(search.stepScores, expansion);
    const h = search.picture?.kind !== "boxes" && search.picture?.h[node];
    return h ? [["h", h]] : [];
  }

  /** @param {number} entry */
  const isFar = (entry) => farEntries.has(entry);

  return { search, last, firstSeen, at, routeTo, parentOf, scoresOf, isStale, isFar };
}

/**
 * @param {Scores} scores
 * @param {number} index
 * @returns {[string, string][]}
 */
export const scoresAt = (scores, index) =>
  Object.entries(scores).flatMap(([name, column]) => (column[index] ? [[name, column[index]]] : []));

/** @typedef {ReturnType<typeof replayOf>} Replay */
