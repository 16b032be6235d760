// What Python sends: see weaver_widget/search/explorer/scene.py and replay.py.
// A node is its index in `names`; -1 is none.
// Step 0 is before any expansion, step k is just after the k-th, and one last step shows the result.

/** @typedef {Record<string, string>} Labels */

/**
 * @typedef {object} Layer
 * @property {number} depth
 * @property {boolean} fromGoal whether it belongs to the goal's end of a two-ended search
 * @property {number[]} named the nodes that are drawn with their labels
 * @property {number[]} crowd the others, which are drawn as dots
 */

/**
 * A graph at its positions: see weaver_widget/search/graphs/maps.py.
 * @typedef {object} MapPicture
 * @property {"cells" | "dots"} kind
 * @property {string} svg what no search changes
 * @property {[number, number]} origin where the point (0, 0) lies in the SVG
 * @property {[number, number][]} points each node's centre; a grid's come row by row
 * @property {number} pitch a cell's side, or the typical distance between dots
 * @property {[number, number, string][]} costs where each is written
 * @property {string[]} h for each node, if the search uses one
 */

/** @typedef {Record<string, string[]>} Scores a column for each of g, h, f and priority that is known */

/**
 * Everything that ever waited in the frontier, in columns.
 * @typedef {object} Entries
 * @property {number[]} node
 * @property {number[]} added the first step that it waits at
 * @property {number[]} removed the step after the last
 * @property {number[]} staleFrom the step from which a better entry has replaced it
 * @property {number[]} fromGoal those entries that belong to the goal's end of a two-ended search
 * @property {Scores} scores
 */

/**
 * @typedef {object} Search
 * @property {string} name
 * @property {string[]} names each node as it is shown, perhaps on several lines
 * @property {number[]} uncommon
 * @property {number | null} graphSize none if the graph cannot count its nodes
 * @property {{kind: "boxes", svg: string} | MapPicture | null} picture the whole graph; its nodes come first
 * @property {number} start
 * @property {number} goal
 * @property {number[]} highlighted nodes to draw attention to
 * @property {{node: number[], previous: number[], fromGoal: number[]}} routes each is one move longer than another
 * @property {{step: number[], route: number[], layer: number[], layerParent: number[]}} placed from that step,
 *   the route's node has that route. The rest is empty if there is a picture: see Placement in tree.py
 * @property {number[] | null} paths the route at each step, of a recursive or deepening search
 * @property {number} rows the most nodes that a layer names
 * @property {Layer[]} layers with every node that is ever in them; none if there is a picture
 * @property {number[]} layerEnds the steps after which a new layer begins
 * @property {number[]} steps the node expanded at each
 * @property {Scores} stepScores
 * @property {number[]} rounds the steps after which the search begins from the start
 * @property {number[] | null} unrecorded the nodes expanded after the last step, if the recording was cut short
 * @property {[number, number]} counts nodes expanded, and repeats, in the whole run
 * @property {boolean} twoEnded
 * @property {Entries} entries
 * @property {number[]} ladder the path that it returned
 * @property {"good" | "warn" | "bad"} mood how good the outcome is
 * @property {string} outcome
 * @property {string | null} error
 */

/** @typedef {(number | [number, number])[]} PackedRow entries; a pair is that slice of the row before */

/**
 * @typedef {object} TraceScene
 * @property {"trace"} kind
 * @property {string} language
 * @property {Labels} labels
 * @property {string} puzzle
 * @property {Search} search
 * @property {string[]} variables those that the frontier was read from; none if it is inferred
 * @property {string} order what is known of the frontier's order
 * @property {PackedRow[][]} firstEntries for each frontier, a row at each step
 * @property {number | null} opening the step to open at, if not the last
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

/**
 * A node is "found" if it has been offered as a neighbour, but is neither in the frontier nor expanded.
 * @typedef {"unseen" | "found" | "frontier" | "current" | "expanded" | "ladder"} State
 */

/**
 * What a picture is asked to show.
 * @typedef {object} Shown
 * @property {import("./replay.js").Moment} moment
 * @property {number[]} route to the node that is pointed at, or else to the current one
 * @property {number} pointed
 */

export {};
