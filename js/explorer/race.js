// Several searches on one clock: a table with a bar chart, and a lane each.
import { scaleLinear } from "d3-scale";
import { fill, format, h, set } from "../shared/dom.js";
import { createLane } from "./lane.js";
import { keyIcon, oneLine, STATES, scoresText } from "./marks.js";
import { createPlayer } from "./player.js";
import { replayOf } from "./replay.js";
import { createWhole } from "./whole.js";

/** @import { RaceScene } from "./types.js" */

const MOOD_SIGNS = { good: "✓", warn: "△", bad: "✗" };

/**
 * @param {HTMLElement} root
 * @param {RaceScene} scene
 * @returns {() => void} stops it
 */
export function mountRace(root, { heading, lanes, labels, language, puzzle, remarks }) {
  const percent = scaleLinear(
    [0, Math.max(1, ...lanes.map(({ search }) => search.counts[0] + search.counts[1]))],
    [0, 100],
  );

  const figureNames = ["moves", "cost"].filter((name) => name in heading);

  const searches = lanes.map(({ search, cells, ladder }) => {
    const replay = replayOf(search);
    const whole = search.picture && createWhole(root, labels, search.picture, replay, point);
    const dots = whole ? null : createLane(replay);
    const lane = whole ?? /** @type {NonNullable<typeof dots>} */ (dots);
    const figures = figureNames.map(() => h("td", { class: "wx-figure" }));
    const [verdictCell, count] = [h("td", { class: "wx-verdict" }), h("td", { class: "wx-figure" })];
    const bar = h("div", { class: "wx-bar" });
    const result = h("div", { class: "wx-lane-result" });
    const name = () => h("code", {}, search.name);
    const row = h(
      "tr",
      {},
      h("th", { scope: "row" }, name()),
      figures,
      verdictCell,
      count,
      h("td", { "aria-hidden": "true" }, bar),
    );
    const card = h("div", { class: "wx-lane" }, name(), lane.element, result);

    let moment = replay.at(0);

    /** @param {number} pointed the same node in every lane, since they show one graph */
    function draw(pointed) {
      const isReached = pointed >= 0 && moment.states[pointed] !== "unseen";
      lane.show({ moment, pointed, route: isReached ? replay.routeTo(pointed, moment) : [] });
      if (pointed < 0) return fill(result, moment.finished && (search.error ?? (ladder || cells.optimal)));
      const about = [labels[moment.states[pointed]], scoresText(replay.scoresOf(pointed, moment), labels)];
      fill(result, `${oneLine(search.names[pointed])}: ${about.filter(Boolean).join("; ")}`);
    }

    /** @param {number} step */
    function show(step) {
      if (step >= replay.last && moment.finished) return;
      moment = replay.at(step);
      const { finished, work } = moment;
      const [expanded, again] = work;
      draw(-1);
      set(card, { "data-finished": finished });
      set(verdictCell, { "data-mood": finished && search.mood });
      figures.forEach((cell, index) => {
        fill(cell, finished && cells[figureNames[index]]);
      });
      fill(verdictCell, finished ? `${MOOD_SIGNS[search.mood]} ${cells.optimal}` : labels.searching);
      const repeats = again > 0 && ` ${format(labels.again, { n: again.toLocaleString(language) })}`;
      fill(count, finished ? cells.work : [expanded.toLocaleString(language), repeats]);
      bar.style.width = `${percent(expanded + again)}%`;
    }

    return { last: replay.last, dots, whole, row, card, show, draw };
  });

  let pointed = -1;
  /** @param {number} node */
  function point(node) {
    if (node !== pointed) for (const each of searches) each.draw(node);
    pointed = node;
  }

  const finishes = searches.map(({ last }) => last).sort((a, b) => a - b);
  const player = createPlayer({
    root,
    labels,
    language,
    last: Math.max(...finishes),
    stops: finishes,
    skipLabel: labels.next_finish,
    onStep(step) {
      point(-1);
      for (const each of searches) each.show(step);
    },
  });

  const cards = h(
    "div",
    { class: "wx-lanes", "data-whole": lanes[0].search.picture?.kind },
    searches.map(({ card }) => card),
  );
  const mostAcross = searches[0].whole && lanes.length === 4 ? 2 : lanes.length <= 4 ? lanes.length : 3;
  cards.style.setProperty("--wx-lanes", String(mostAcross));
  const resizing = new ResizeObserver(() => {
    // One size of dot for all, or the areas could not be compared.
    const dotted = searches.flatMap(({ dots }) => dots ?? []);
    const pitch = Math.min(...dotted.map((lane) => lane.widestPitch()));
    for (const lane of dotted) lane.layOut(pitch);
  });
  resizing.observe(searches[0].card);

  const headings = [
    h("th", { scope: "col" }, heading.search),
    ...figureNames.map((name) => h("th", { scope: "col", class: "wx-figure" }, heading[name])),
    h("th", { scope: "col" }, heading.optimal),
    h("th", { scope: "col", colspan: 2 }, heading.work),
  ];
  const legend = STATES.slice(1).map((state) =>
    h("span", {}, keyIcon(state, lanes[0].search), labels[state]),
  );
  set(root, { "aria-label": format(labels.race, { puzzle }) });
  fill(
    root,
    h(
      "div",
      { class: "wx-heading" },
      h("span", { class: "wx-puzzle" }, puzzle),
      h("div", { class: "wx-legend" }, legend),
    ),
    h(
      "table",
      { class: "wx-table" },
      h("thead", {}, h("tr", {}, headings)),
      h(
        "tbody",
        {},
        searches.map(({ row }) => row),
      ),
    ),
    remarks.map((remark) => h("div", { class: "wx-notice", "data-mood": "warn" }, remark)),
    player.element,
    cards,
    h("div", { class: "wx-keys" }, labels.race_keys),
  );
  player.show();

  return () => {
    player.stop();
    resizing.disconnect();
    for (const { whole } of searches) whole?.dispose();
  };
}
