// Turning a search's changes into its state at any step. No drawing here.
/** @import { Search, State } from "./types.js" */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {boolean} finished
 * @property {number} current the word just expanded
 * @property {State[]} states
 * @property {number[]} wayOf each word's place in the search's tree
 * @property {number[]} layerOf each word's layer; of one that is not found yet, the layer that it will enter
 * @property {number} entries in the frontier
 * @property {Record<string, number>} counts of words: each is unseen, found, in the frontier or expanded
 * @property {number} queuedAgain expanded words that are in the frontier too
 * @property {number} again expansions of a word that was expanded before
 */

/** @param {Search} search */
export function replayOf(search) {
  const { words, steps, stays, ways, placed, ladder } = search;
  const last = steps.length + 1;

  /** @type {number[][]} the steps that expand each word */
  const expandedAt = words.map(() => []);
  steps.forEach((word, index) => {
    expandedAt[word].push(index + 1);
  });

  const firstLayer = words.map(() => -1);
  const firstSeen = words.map(() => Infinity);
  for (let i = placed.way.length - 1; i >= 0; i--) {
    firstLayer[ways.word[placed.way[i]]] = ways.layer[placed.way[i]];
    firstSeen[ways.word[placed.way[i]]] = placed.step[i];
  }

  // A layer is done at the step before the search first expands a word in another new one.
  const entered = new Map();
  const layerNow = [...firstLayer];
  for (let step = 1, i = 0; step < last; step++) {
    for (; placed.step[i] <= step; i++) layerNow[ways.word[placed.way[i]]] = ways.layer[placed.way[i]];
    if (!entered.has(layerNow[steps[step - 1]])) entered.set(layerNow[steps[step - 1]], step - 1);
  }
  const layerEnds = [...entered.values()].slice(1);

  /**
   * @param {number} wanted
   * @returns {Moment}
   */
  function at(wanted) {
    const step = Math.min(wanted, last);
    const finished = step === last;
    const taken = Math.min(step, steps.length);
    const wayOf = words.map(() => -1);
    for (let i = 0; placed.step[i] <= step; i++) wayOf[ways.word[placed.way[i]]] = placed.way[i];
    const layerOf = wayOf.map((way, word) => (way < 0 ? firstLayer[word] : ways.layer[way]));

    /** @type {State[]} */
    const states = wayOf.map((way) => (way < 0 ? "unseen" : "found"));
    let entries = 0;
    stays.word.forEach((word, stay) => {
      if (stays.added[stay] > taken || stays.removed[stay] <= taken) return;
      entries++;
      states[word] = "frontier";
    });
    let queuedAgain = 0;
    for (let i = 0; i < taken; i++) {
      if (states[steps[i]] === "frontier") queuedAgain++;
      states[steps[i]] = "expanded";
    }
    const counts = {
      unseen: (search.listSize ?? 0) - words.length,
      found: 0,
      frontier: 0,
      expanded: 0,
    };
    for (const state of states) counts[/** @type {keyof typeof counts} */ (state)]++;

    const current = finished || step === 0 ? -1 : steps[step - 1];
    if (current >= 0) states[current] = "current";
    if (finished) for (const word of ladder) states[word] = "ladder";
    return {
      step,
      finished,
      current,
      states,
      wayOf,
      layerOf,
      entries,
      queuedAgain,
      counts,
      again: taken - counts.expanded,
    };
  }

  /**
   * The way to a word, as the search knew it at a moment.
   * @param {number} word
   * @param {Moment} moment
   */
  function routeTo(word, { wayOf, finished }) {
    if (finished && ladder.includes(word)) return ladder.slice(0, ladder.indexOf(word) + 1);
    const route = [];
    for (let way = wayOf[word]; way >= 0; way = ways.before[way]) route.push(ways.word[way]);
    return route.length ? route.reverse() : [word];
  }

  /**
   * @param {number} word
   * @param {Moment} moment
   */
  const parentOf = (word, { wayOf }) => ways.word[ways.before[wayOf[word]]] ?? -1;

  return { search, last, layerEnds, firstSeen, expandedAt, at, routeTo, parentOf };
}

/**
 * The frontier's first entries at each step.
 * @param {number[][]} heads a pair of negative numbers is a slice of the row before
 */
export function rowsOf(heads) {
  /** @type {number[]} */
  let before = [];
  return heads.map((head) => {
    const row = [];
    for (let i = 0; i < head.length; i++) {
      if (head[i] >= 0) row.push(head[i]);
      else row.push(...before.slice(~head[i], ~head[++i]));
    }
    before = row;
    return row;
  });
}

/** @typedef {ReturnType<typeof replayOf>} Replay */
