// Several searches on one clock: a table with a bar chart, and a lane each.
import { scaleLinear } from "d3-scale";
import { fill, format, h, set } from "../shared/dom.js";
import { createLane } from "./lane.js";
import { dotIcon, STATES } from "./marks.js";
import { createPlayer } from "./player.js";
import { replayOf } from "./replay.js";

/** @import { RaceScene } from "./types.js" */

const MOODS = { good: "✓", warn: "△", bad: "✗" };

/**
 * @param {HTMLElement} root
 * @param {RaceScene} scene
 * @returns {() => void} stops it
 */
export function mountRace(root, { lanes, labels, language, puzzle }) {
  const percent = scaleLinear([0, Math.max(1, ...lanes.map(({ search }) => search.expanded))], [0, 100]);

  const runners = lanes.map(({ search, moves, verdict, ladder }) => {
    const replay = replayOf(search);
    const lane = createLane(replay);
    const [movesCell, verdictCell, count] = [
      h("td", { class: "wx-figure" }),
      h("td"),
      h("td", { class: "wx-figure" }),
    ];
    const bar = h("div", { class: "wx-bar" });
    const result = h("div", { class: "wx-lane-result" });
    const name = () => h("code", {}, search.name);
    const row = h(
      "tr",
      {},
      h("th", { scope: "row" }, name()),
      movesCell,
      verdictCell,
      count,
      h("td", {}, bar),
    );
    const card = h("div", { class: "wx-lane" }, name(), lane.element, result);

    /** @param {number} step */
    function show(step) {
      if (step >= replay.last && card.hasAttribute("data-finished")) return;
      const moment = replay.at(step);
      const { finished, expanded } = moment;
      lane.show(moment);
      set(card, { "data-finished": finished });
      set(verdictCell, { "data-mood": finished && search.mood });
      fill(movesCell, finished && moves);
      fill(verdictCell, finished ? `${MOODS[search.mood]} ${verdict}` : labels.searching);
      fill(count, expanded.toLocaleString(language));
      fill(result, finished && (search.error ?? (ladder || verdict)));
      bar.style.width = `${percent(expanded)}%`;
    }

    return { last: replay.last, lane, row, card, show };
  });

  const finishes = runners.map(({ last }) => last).sort((a, b) => a - b);
  const player = createPlayer({
    root,
    labels,
    language,
    last: Math.max(...finishes),
    stops: finishes,
    skipLabel: labels.next_finish,
    onStep(step) {
      for (const runner of runners) runner.show(step);
    },
  });

  const field = h(
    "div",
    { class: "wx-lanes" },
    runners.map(({ card }) => card),
  );
  field.style.setProperty("--wx-lanes", String(lanes.length <= 4 ? lanes.length : 3));
  const resizing = new ResizeObserver(() => {
    // One size of dot for all, or the areas could not be compared.
    const pitch = Math.min(...runners.map(({ lane }) => lane.widestPitch()));
    for (const { lane } of runners) lane.layOut(pitch);
  });
  resizing.observe(runners[0].lane.element);

  const headings = [
    h("th", { scope: "col" }, labels.search),
    h("th", { scope: "col", class: "wx-figure" }, labels.moves),
    h("th", { scope: "col" }, labels.optimal),
    h("th", { scope: "col", colspan: 2 }, labels.words_expanded),
  ];
  const legend = STATES.slice(1).map((state) => h("span", {}, dotIcon(state), labels[state]));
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
        runners.map(({ row }) => row),
      ),
    ),
    player.element,
    field,
    h("div", { class: "wx-keys" }, labels.race_keys),
  );
  player.show();

  return () => {
    player.stop();
    resizing.disconnect();
  };
}
