// What Python sends: see weaver_widget/views/search_scene.py. A word is its index in `words`; -1 is none.
// Step 0 is before any expansion, step k is just after the k-th, and one last step shows the result.

/** @typedef {Record<string, string>} Labels */

/**
 * @typedef {object} Layer
 * @property {number} depth
 * @property {boolean} fromGoal whether it belongs to the far end of a two-ended search
 * @property {number[]} named
 * @property {number[]} crowd drawn as dots
 */

/**
 * @typedef {object} Search
 * @property {string} name
 * @property {string[]} words
 * @property {number} listSize
 * @property {number} start
 * @property {number} goal
 * @property {number[]} parents
 * @property {number[]} finders each word's first parent, before any better way was found
 * @property {Layer[]} layers
 * @property {number[]} steps the word expanded at each
 * @property {number} expanded more than the steps, if the search ran away
 * @property {{word: number[], added: number[], removed: number[]}} stays on the frontier, in the order taken
 * @property {number[]} ladder
 * @property {"good" | "warn" | "bad"} mood
 * @property {string} outcome
 * @property {string | null} error
 */

/**
 * @typedef {object} TraceScene
 * @property {"trace"} kind
 * @property {string} language
 * @property {Labels} labels
 * @property {string} puzzle
 * @property {Search} search
 * @property {number} rows the most words that a layer names
 * @property {string[]} variables those that the frontier was read from; none if it is inferred
 * @property {boolean} ordered
 * @property {Record<string, (number | string)[]>} scores g, h, f or priority, for each stay
 * @property {{number: number, text: string, first: boolean}[]} source
 * @property {number[]} stepLines for each step, an index into `source`
 * @property {number} lastLine
 * @property {string | null} remark
 */

/**
 * @typedef {object} RaceScene
 * @property {"race"} kind
 * @property {string} language
 * @property {Labels} labels
 * @property {string} puzzle
 * @property {{search: Search, moves: string, verdict: string, ladder: string}[]} lanes
 */

/** @typedef {"unseen" | "frontier" | "current" | "expanded" | "ladder"} State */

export {};
