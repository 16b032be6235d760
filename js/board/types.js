// The snapshot that weaver_widget/board/views/snapshot.py sends.

/** @typedef {[word: string, changed: number | null, green?: number[]]} Row */
/** @typedef {[name: string, label: string, value: number]} Figure */
/** @typedef {{tone: string, text: string}} Note */
/** @typedef {Record<string, string>} Labels */
/** @typedef {{type: string, [field: string]: unknown}} Message */

/** @typedef {Record<string, any>} Route see controller/routes.py */

/**
 * @typedef {object} Bar
 * @property {string[]} modes
 * @property {string} mode
 * @property {number} length
 * @property {Record<string, number[]>} lengthsByMode
 * @property {Record<string, number>} nextLength by mode
 * @property {string[]} tutorials
 * @property {number | null} tutorial
 * @property {string[]} languages
 * @property {string} nextLanguage
 * @property {string} switchLanguage
 */

/**
 * @typedef {object} Result
 * @property {string} title
 * @property {Figure[]} figures
 * @property {string} solutionTitle
 * @property {string[]} solution
 * @property {number[]} costs
 * @property {{move: number, cost: number, text: string}[]} slips
 * @property {{verdict: string, ladderTitle: string, ladder: string[]} | null} comparison with a friend's game
 * @property {string | null} share
 * @property {boolean} countdown
 * @property {boolean} nextIsReady
 */

/** @typedef {import("./coach.js").Coach} Coach */

/** @typedef {{name: "help", rules: string[], byMouse: string, byTouch: string, example: Row[], tutorials: string[]}} Help */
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

/** @typedef {{name: "link", example: string}} Link */
/** @typedef {{name: "difficulty", levels: {name: string, label: string, text: string, chosen: boolean}[]}} Difficulty */

/** @typedef {{word: string, detour: boolean, rare: boolean, moves: number[], friendsMoves: number[]}} MapWord */
/**
 * @typedef {object} LadderMap
 * @property {"map"} name
 * @property {string} caption
 * @property {{left: number, words: MapWord[], more: string | null}[]} levels the farthest from the target first
 * @property {[from: string, to: string][]} links
 * @property {[from: string, to: string, cost: number][]} route
 * @property {[from: string, to: string, cost: number][]} friendsRoute
 */

/** @typedef {{name: "games"} | Help | Tips | Statistics | Archive | Link | Difficulty | LadderMap} Content */
/** @typedef {{title: string, about: string} & Content} Panel */

/** @typedef {{word: string, grammar: string | null, gloss: string | null, noGloss: string | null, url: string | null}} Meaning */

/**
 * @typedef {object} Snapshot
 * @property {number} revision
 * @property {Record<string, number>} answered the latest message that Python has handled from each view
 * @property {string | null} asker the view whose message this snapshot answers
 * @property {{followsAnother: boolean}} [justRun] in the first answer, if the latest cell showed the board
 * @property {boolean} [reactive] the host reruns cells when the page writes a trait
 * @property {string} language
 * @property {Labels} labels
 * @property {Bar} bar
 * @property {string} title
 * @property {{text: string, message: Message} | null} offer
 * @property {string | null} warning
 * @property {string} gameId changes when another game comes on the board
 * @property {Row[]} rows
 * @property {string} target
 * @property {number[]} traced
 * @property {string[]} keyboard
 * @property {number} hints
 * @property {string | null} hinted
 * @property {boolean} solved
 * @property {boolean} canUndo
 * @property {boolean} canRenew
 * @property {boolean} hasDifficulty
 * @property {boolean} canAsk whether the list has anything to tell of its words
 * @property {string | null} link to the puzzle, or its code
 * @property {boolean} sharesCode there is no address that others can open
 * @property {{moves: number, hints: number} | null} challenge a friend's counts, until the game is won
 * @property {Note | null} message
 * @property {{word: string, refused: boolean} | null} draft
 * @property {Result | null} result
 * @property {Coach | null} coach
 * @property {Panel | null} panel
 * @property {Meaning | null} meaning
 * @property {Route} [route] the way back to this board, on the site and in JupyterLab's tab
 * @property {string[]} [waiting] while Python is away, the words that wait for it; relay.js adds this
 * @property {boolean} usedLink the link in the page's address has been opened
 * @property {Record<string, object> | null} chosen choices for the browser to keep, by word list
 * @property {Record<string, string> | null} unsaved events for the browser to keep; null if the kernel does
 */

export {};
