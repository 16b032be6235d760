// Turning a search's deltas into its state at any step. No drawing here.
/** @import { Search, State } from "./types.js" */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {boolean} finished
 * @property {number} current the word just expanded
 * @property {State[]} states
 * @property {number[]} stays those on the frontier, the next first
 * @property {number} expanded
 * @property {number} unseen
 */

/** @param {Search} search */
export function replayOf(search) {
  const { words, steps, stays, layers, ladder } = search;
  const last = steps.length + 1;

  const firstExpanded = words.map(() => Infinity);
  steps.forEach((word, index) => {
    firstExpanded[word] = Math.min(firstExpanded[word], index + 1);
  });
  const firstSeen = [...firstExpanded];
  stays.word.forEach((word, stay) => {
    firstSeen[word] = Math.min(firstSeen[word], stays.added[stay]);
  });
  const layerOf = words.map(() => 0);
  layers.forEach(({ named, crowd }, layer) => {
    for (const word of [...named, ...crowd]) layerOf[word] = layer;
  });

  // A layer is done at the step before the search first expands a word in another new one.
  const entered = layers.map(() => Infinity);
  steps.forEach((word, index) => {
    entered[layerOf[word]] = Math.min(entered[layerOf[word]], index);
  });
  const layerEnds = entered.filter((step) => step > 0 && step < last).sort((a, b) => a - b);

  /**
   * @param {number} wanted
   * @returns {Moment}
   */
  function at(wanted) {
    const step = Math.min(wanted, last);
    const finished = step === last;
    const taken = Math.min(step, steps.length);
    /** @type {State[]} */
    const states = firstExpanded.map((first) => (first <= taken ? "expanded" : "unseen"));
    const waiting = [];
    for (let stay = 0; stay < stays.word.length; stay++) {
      if (stays.added[stay] > taken || (stays.removed[stay] >= 0 && stays.removed[stay] <= taken)) continue;
      waiting.push(stay);
      if (states[stays.word[stay]] === "unseen") states[stays.word[stay]] = "frontier";
    }
    const current = finished || step === 0 ? -1 : steps[step - 1];
    if (current >= 0) states[current] = "current";
    if (finished) for (const word of ladder) states[word] = "ladder";
    const seen = states.filter((state) => state !== "unseen").length;
    const expanded = finished ? search.expanded : taken;
    return { step, finished, current, states, stays: waiting, expanded, unseen: search.listSize - seen };
  }

  /**
   * The way to a word, as far as the search knew it at a step.
   * @param {number} word
   * @param {number} step
   */
  function routeTo(word, step) {
    if (step >= last && ladder.includes(word)) return ladder.slice(0, ladder.indexOf(word) + 1);
    const route = new Set([word]);
    for (let link = parentOf(word, step); link >= 0 && !route.has(link); link = parentOf(link, step))
      route.add(link);
    return [...route].reverse();
  }

  /**
   * @param {number} word
   * @param {number} step
   */
  function parentOf(word, step) {
    const parent = search.parents[word];
    return parent < 0 || step >= last || firstExpanded[parent] <= step ? parent : search.finders[word];
  }

  return { search, last, layerOf, layerEnds, firstSeen, firstExpanded, at, routeTo, parentOf };
}

/** @typedef {ReturnType<typeof replayOf>} Replay */
