// The line under the picture, which says in words what the picture shows.
import { fill, format, h, set } from "../shared/dom.js";
import { chipHeight, chipWidth } from "./layout.js";
import { chip, scoresText } from "./marks.js";

/** @import { Replay } from "./replay.js" */
/** @import { Shown, TraceScene } from "./types.js" */

const ARROW_WIDTH = 20;
const TEXT_WIDTH = 290; // for what stands before and after the route

/**
 * @param {TraceScene} scene
 * @param {Replay} replay
 */
export function createStatus({ search, labels, language }, replay) {
  const element = h("div", { class: "wx-status", role: "status", tabindex: -1 });
  element.style.setProperty("--wx-row", `${chipHeight(search.names)}px`);
  const nodeWidth = chipWidth(search.names) + ARROW_WIDTH - 8;
  let mostNodes = 11;
  /** @type {Shown | undefined} */
  let last;

  /**
   * A route's first node and as many of its last as fit.
   * @param {number[]} route
   * @param {Shown} shown
   */
  function routeParts(route, { moment }) {
    const hidden = route.length > mostNodes ? route.length - mostNodes + 1 : 0;
    const parts = [route[0], ...route.slice(1 + hidden)].map((node, index, all) => {
      const state = moment.states[node];
      const look = index === all.length - 1 && state !== "unseen" ? state : "plain";
      return chip(search, node, look, { "data-highlighted": false });
    });
    if (hidden)
      parts.splice(1, 0, h("span", {}, format(labels.skipped, { n: hidden.toLocaleString(language) })));
    return parts.flatMap((part, index) => (index ? [h("span", { class: "wx-arrow" }, "→"), part] : part));
  }

  /**
   * @param {string} lead
   * @param {number[]} route
   * @param {Shown} shown
   * @param {string} [scores]
   */
  function tell(lead, route, shown, scores) {
    fill(
      element,
      h("b", {}, lead),
      routeParts(route, shown),
      scores && h("span", { class: "wx-scores" }, scores),
    );
  }

  /** @param {Shown} shown */
  function show(shown) {
    last = shown;
    const { moment, route, pointed } = shown;
    const node = pointed >= 0 ? pointed : moment.current;
    const scores = node >= 0 ? scoresText(replay.scoresOf(node, moment), labels) : "";
    if (pointed >= 0 && moment.states[pointed] === "unseen")
      tell(labels.not_reached, [pointed], shown, scores);
    else if (pointed >= 0) tell(labels.reached, route, shown, scores);
    else if (node >= 0) tell(search.paths ? labels.current_path : labels.expanding, route, shown, scores);
    else if (!moment.finished) fill(element, labels.ready);
    else if (search.ladder.length) tell(labels.result, search.ladder, shown);
    else fill(element, h("b", {}, labels.finished), search.outcome);
  }

  const resizing = new ResizeObserver(() => {
    mostNodes = Math.max(3, Math.floor((element.clientWidth - TEXT_WIDTH) / nodeWidth));
    if (last) show(last);
  });
  resizing.observe(element);

  return {
    element,
    show,
    /** @param {boolean} quiet a screen reader cannot keep up with playback */
    setQuiet: (quiet) => set(element, { "aria-live": quiet ? "off" : "polite" }),
    dispose: () => resizing.disconnect(),
  };
}
