// What Python sends: see weaver_widget/search/explorer/scene.py. A word is its index in `words`; -1 is none.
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
 * @property {string[]} words as they are shown
 * @property {number[]} uncommon
 * @property {number | null} listSize none if the graph cannot list its nodes
 * @property {string | null} drawing the whole graph as SVG, if it is small; its nodes are the first words
 * @property {number} start
 * @property {number} goal
 * @property {{word: number[], before: number[], layer: number[]}} ways routes, each one word longer than another
 * @property {{step: number[], way: number[]}} placed from that step, the way is its word's place in the tree
 * @property {Layer[]} layers with every word that is ever in them
 * @property {number[]} steps the word expanded at each
 * @property {[number, number]} work words expanded, and repeats; more than the steps if the search ran away
 * @property {{word: number[], added: number[], removed: number[]}} stays one for each entry in the frontier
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
 * @property {string} order what is known of the frontier's order
 * @property {number[][]} heads the first stays at each step: see rowsOf
 * @property {number[]} staleFrom a step for each stay
 * @property {Record<string, string[]>} scores g, h, f or priority, for each stay
 * @property {string[]} stepCosts the g of each step, if it is known
 * @property {{number: number, text: string, first: boolean}[]} source
 * @property {number[]} stepLines for each step, an index into `source`
 * @property {number} lastLine
 * @property {string[]} remarks
 */

/**
 * @typedef {object} RaceScene
 * @property {"race"} kind
 * @property {string} language
 * @property {Labels} labels
 * @property {string} puzzle
 * @property {Record<string, string>} heading the table's columns: search, moves, perhaps cost, optimal, work
 * @property {{search: Search, cells: Record<string, string>, ladder: string}[]} lanes
 * @property {string[]} remarks
 */

/** @typedef {"unseen" | "found" | "frontier" | "current" | "expanded" | "ladder"} State */

export {};
