// One search: its graph, frontier and source, under one player.
import { fill, format, h, set } from "../shared/dom.js";
import { createFrontier } from "./frontier.js";
import { createGraph } from "./graph.js";
import { chip, keyIcon, STATES } from "./marks.js";
import { createPlayer } from "./player.js";
import { replayOf } from "./replay.js";
import { createSource } from "./source.js";
import { createWhole } from "./whole.js";

/** @import { Moment } from "./replay.js" */
/** @import { TraceScene } from "./types.js" */

const LONGEST_ROUTE = 11;

/**
 * @param {HTMLElement} root
 * @param {TraceScene} scene
 * @returns {() => void} stops it
 */
export function mountExplorer(root, scene) {
  const { search, labels, language } = scene;
  const replay = replayOf(search);
  const graph = search.drawing
    ? createWhole(search.drawing, replay, point)
    : createGraph(scene, replay, point);
  const frontier = createFrontier(scene, point);
  const source = createSource(scene);
  const outcome = h("span", { class: "wx-outcome", "data-mood": search.mood }, search.outcome);
  const story = h("div", { class: "wx-story", role: "status" });
  const legend = h("div", { class: "wx-legend" });

  let moment = replay.at(replay.last);
  let pointed = -1;

  const player = createPlayer({
    root,
    labels,
    language,
    last: replay.last,
    stops: replay.layerEnds,
    skipLabel: labels.next_layer,
    onStep(step, playing) {
      moment = replay.at(step);
      pointed = -1;
      set(story, { "aria-live": playing ? "off" : "polite" });
      showCounts(moment);
      draw();
    },
    moreKeys: { ArrowDown: () => pointAlong(1), ArrowUp: () => pointAlong(-1) },
  });

  /** @param {number} word */
  function point(word) {
    if (word === pointed) return;
    pointed = word;
    draw();
  }

  /** @param {number} change */
  function pointAlong(change) {
    const words = frontier.words();
    point(words[Math.min(words.indexOf(pointed) + change, words.length - 1)] ?? -1);
  }

  /** @param {Moment} moment */
  function showCounts({ counts, again, queuedAgain, finished, step }) {
    /** @type {Record<string, boolean>} */
    const unknown = {
      unseen: search.listSize === null,
      found: !counts.found,
      frontier: !scene.variables.length,
    };
    const keys = STATES.filter((state) => !unknown[state]);
    /** @type {(label: string, n: number) => string | false} */
    const apart = (label, n) => n > 0 && ` ${format(label, { n: n.toLocaleString(language) })}`;
    fill(
      legend,
      keys.map((state) =>
        h(
          "span",
          { "data-count": state },
          keyIcon(state, search),
          state in counts && h("b", {}, counts[state].toLocaleString(language)),
          labels[state],
          state === "frontier" && apart(labels.queued_again, queuedAgain),
          state === "expanded" && apart(labels.again, again),
        ),
      ),
      search.uncommon.length > 0 && h("i", {}, labels.uncommon),
    );
    outcome.hidden = !finished;
    if (finished) source.show(scene.lastLine, search.error ? "error" : "returned");
    else source.show(scene.stepLines[step - 1] ?? -1, "current");
  }

  function draw() {
    const subject = pointed >= 0 ? pointed : moment.current;
    const route = subject >= 0 ? replay.routeTo(subject, moment) : [];
    graph.show(moment, route, pointed);
    frontier.show(moment, pointed);
    if (pointed >= 0) tell(moment.wayOf[pointed] < 0 ? labels.unseen : labels.reached, route);
    else if (subject >= 0) tell(labels.expanding, route, scene.stepCosts[moment.step - 1]);
    else if (!moment.finished) fill(story, labels.ready);
    else if (search.ladder.length) tell(labels.result, search.ladder);
    else fill(story, h("b", {}, labels.finished), search.outcome);
  }

  /**
   * @param {string} lead
   * @param {number[]} route
   * @param {string} [g]
   */
  function tell(lead, route, g) {
    const hidden = route.length - LONGEST_ROUTE + 2;
    const chips = (hidden > 2 ? [...route.slice(0, 3), ...route.slice(3 + hidden)] : route).map(
      (word, i, all) => chip(search, word, i === all.length - 1 ? moment.states[word] : "plain"),
    );
    if (hidden > 2) chips.splice(3, 0, h("span", {}, format(labels.skipped, { n: hidden })));
    fill(
      story,
      h("b", {}, lead),
      chips.flatMap((made, i) => (i ? [h("span", { class: "wx-arrow" }, "→"), made] : made)),
      g && h("span", { class: "wx-g" }, `g = ${g}`),
    );
  }

  set(root, { "aria-label": format(labels.explorer, { name: search.name, puzzle: scene.puzzle }) });
  fill(
    root,
    h(
      "div",
      { class: "wx-heading" },
      h("code", {}, search.name),
      h("span", { class: "wx-puzzle" }, scene.puzzle),
      outcome,
      legend,
    ),
    search.error && h("div", { class: "wx-notice", "data-mood": "bad" }, search.error),
    scene.remarks.map((remark) => h("div", { class: "wx-notice", "data-mood": "warn" }, remark)),
    player.element,
    h(
      "div",
      { class: "wx-body" },
      h("div", { class: "wx-main" }, graph.element, frontier.element),
      h("div", { class: "wx-side" }, source.element),
    ),
    story,
    h("div", { class: "wx-keys" }, labels.keys),
  );
  player.show();

  return () => {
    player.stop();
    for (const part of [graph, frontier, source]) part.dispose();
  };
}
