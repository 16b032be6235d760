// What each look means, and how many nodes have it.
import { fill, format, h } from "../shared/dom.js";
import { keyIcon, STATES } from "./marks.js";

/** @import { Moment } from "./replay.js" */
/** @import { TraceScene } from "./types.js" */

/** @param {TraceScene} scene */
export function createLegend({ search, labels, language, variables }) {
  const element = h("div", { class: "wx-legend" });

  /** @type {(label: string, n: number) => string | false} */
  const aside = (label, n) => n > 0 && ` ${format(label, { n: n.toLocaleString(language) })}`;

  /** @param {Moment} moment */
  function show({ counts, work, queuedAgain, waiting, finished, round }) {
    // After a recording that was cut short, only the expansions are known.
    /** @type {Record<string, boolean>} */
    const isLeftOut = {
      unseen: search.graphSize === null || !waiting,
      found: !counts.found || !waiting,
      frontier: !variables.length || !waiting,
      current: finished,
      ladder: !finished || !search.ladder.length,
    };
    const inRounds = search.rounds.length > 1 && !finished;
    const keys = STATES.filter((state) => !isLeftOut[state]).map((state) =>
      h(
        "span",
        { "data-count": state },
        keyIcon(state, search),
        state in counts && h("b", {}, counts[state].toLocaleString(language)),
        labels[state],
        state === "frontier" && aside(labels.queued_again, queuedAgain),
        state === "expanded" && !inRounds && aside(labels.again, work[1]),
      ),
    );
    fill(
      element,
      inRounds && h("span", { class: "wx-round" }, format(labels.round, { n: round + 1 })),
      keys,
      search.twoEnded && search.picture && h("span", {}, keyIcon("far-frontier", search), labels.far),
      search.uncommon.length > 0 && h("i", {}, labels.uncommon),
    );
  }

  return { element, show };
}
