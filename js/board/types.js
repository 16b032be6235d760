// The snapshot that weaver_widget/board/views/snapshot.py sends.

/** @typedef {[word: string, changed: number | null, green?: number[]]} Row */
/** @typedef {[name: string, label: string, value: number]} Figure */
/** @typedef {{tone: string, text: string}} Note */
/** @typedef {Record<string, string>} Labels */
/** @typedef {{type: string, [field: string]: unknown}} Message */

/**
 * @typedef {object} Bar
 * @property {string[]} modes
 * @property {string} mode
 * @property {number[]} lengths
 * @property {number} length
 * @property {number} nextLength
 * @property {string[]} tutorials
 * @property {number | null} tutorial
 */

/**
 * @typedef {object} Result
 * @property {string} title
 * @property {Figure[]} figures
 * @property {string} solutionTitle
 * @property {string[]} solution
 * @property {number[]} costs
 * @property {{move: number, cost: number, text: string}[]} slips
 * @property {string | null} share
 * @property {boolean} countdown
 */

/**
 * @typedef {object} Coach
 * @property {string} title
 * @property {number} position
 * @property {number} steps
 * @property {string} task
 * @property {Note | null} feedback
 * @property {string[]} paragraphs
 * @property {Row[]} tempting
 * @property {Figure[]} bounds
 * @property {{title: string, rows: Row[], traced: number[]}[]} figures
 * @property {boolean} astray
 * @property {number | null} following
 */

/** @typedef {{name: "help", rules: string[], example: Row[], tutorials: string[]}} Help */
/** @typedef {{name: "tips", tips: {title: string, text: string, rows: Row[]}[]}} Tips */

/** @typedef {import("./statistics.js").Statistics} Statistics */

/**
 * @typedef {object} Archive
 * @property {"archive"} name
 * @property {number} length
 * @property {string} month
 * @property {string | null} earlier
 * @property {string | null} later
 * @property {string[]} weekdays
 * @property {number} blanks
 * @property {{day: string, number: number, status: string, label: string, today: boolean}[]} days
 */

/** @typedef {{title: string} & (Help | Tips | Statistics | Archive | {name: "link"})} Panel */

/**
 * @typedef {object} Snapshot
 * @property {number} revision
 * @property {Record<string, number>} answered the latest message that Python has handled from each view
 * @property {string | null} asker the view whose message this snapshot answers
 * @property {{followsAnother: boolean}} [justRun] in the first answer, if the latest cell showed the board
 * @property {string} language
 * @property {Labels} labels
 * @property {Bar} bar
 * @property {string} title
 * @property {{text: string, message: Message} | null} offer
 * @property {string | null} warning
 * @property {string} table changes when another game comes on the board
 * @property {Row[]} rows
 * @property {string} target
 * @property {number[]} traced
 * @property {string[]} keyboard
 * @property {number} hints
 * @property {string | null} hinted
 * @property {boolean} solved
 * @property {boolean} canUndo
 * @property {boolean} canRenew
 * @property {string | null} link
 * @property {Note | null} message
 * @property {{word: string, refused: boolean} | null} draft
 * @property {Result | null} result
 * @property {Coach | null} coach
 * @property {Panel | null} panel
 * @property {Record<string, string> | null} unsaved events for the browser to keep; null if the kernel does
 */

export {};
