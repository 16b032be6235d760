// One search: its picture, frontier and source, under one player.
import { fill, format, h, set } from "../shared/dom.js";
import { watchRoom } from "../shared/room.js";
import { createFrontiers } from "./frontier.js";
import { createLayers } from "./layers.js";
import { createLegend } from "./legend.js";
import { createPlayer } from "./player.js";
import { replayOf } from "./replay.js";
import { createSource } from "./source.js";
import { createStatus } from "./status.js";
import { createWhole } from "./whole.js";

/** @import { TraceScene } from "./types.js" */

const NARROWEST_WITH_SIDE = 700; // px; explorer.css has the same
const GAP = 12;
const LEAST_SCALE_BESIDE_CODE = 0.92; // of the scale that the picture could have without it

/** @param {number} width the explorer's; explorer.css has the same rule */
const codeWidth = (width) => Math.min(560, Math.max(320, 0.42 * width));

/**
 * @param {HTMLElement} root
 * @param {TraceScene} scene
 * @returns {() => void} stops it
 */
export function mountExplorer(root, scene) {
  const { search, labels, language } = scene;
  const replay = replayOf(search);
  const picture = search.picture
    ? createWhole(root, labels, search.picture, replay, point)
    : createLayers(root, scene, replay, point);
  const frontiers = createFrontiers(scene, replay, point);
  const [source, status, legend] = [createSource(scene), createStatus(scene, replay), createLegend(scene)];
  const outcome = h("span", { class: "wx-outcome", "data-mood": search.mood }, search.outcome);
  const fold = h(
    "button",
    { type: "button", "data-action": "code", title: `${labels.source} (C)` },
    labels.code,
  );
  const body = h(
    "div",
    { class: "wx-body" },
    h("div", { class: "wx-main" }, picture.element, frontiers.element),
    h("div", { class: "wx-side" }, source.element),
  );
  body.style.setProperty("--wx-frontier-width", `${frontiers.columnWidth}px`);

  let moment = replay.at(scene.opening ?? replay.last);
  let pointed = -1;
  /** @type {boolean | undefined} undefined until the reader chooses */
  let wantsCode;

  const player = createPlayer({
    root,
    labels,
    language,
    first: moment.step,
    last: replay.last,
    stops: search.rounds.length > 1 ? search.rounds : search.layerEnds,
    skipLabel: search.rounds.length > 1 ? labels.next_round : labels.next_layer,
    onStep(step, playing) {
      moment = replay.at(step);
      pointed = -1;
      status.setQuiet(playing);
      legend.show(moment);
      outcome.hidden = !moment.finished;
      if (moment.finished) source.show(scene.lastLine, search.error ? "error" : "returned");
      else source.show(scene.stepLines[step - 1] ?? -1, "current");
      draw();
    },
    moreKeys: { ArrowDown: () => pointAlong(1), ArrowUp: () => pointAlong(-1), c: toggleCode, C: toggleCode },
  });
  player.element.append(fold);
  fold.addEventListener("click", toggleCode);

  /** @param {number} node */
  function point(node) {
    if (node === pointed) return;
    pointed = node;
    draw();
  }

  /** @param {number} change */
  function pointAlong(change) {
    const nodes = frontiers.nodes();
    point(nodes[Math.min(nodes.indexOf(pointed) + change, nodes.length - 1)] ?? -1);
    if (pointed >= 0) picture.reveal(pointed);
  }

  function draw() {
    const subject = pointed >= 0 ? pointed : moment.current;
    const isReached = subject >= 0 && moment.states[subject] !== "unseen";
    const shown = { moment, pointed, route: isReached ? replay.routeTo(subject, moment) : [] };
    picture.show(shown);
    frontiers.show(moment, pointed);
    status.show(shown);
  }

  function toggleCode() {
    wantsCode = body.dataset.beside !== "code";
    arrange();
  }

  /** The picture comes first. Beside it goes the code if that costs it little, or else the frontier. */
  function arrange() {
    const width = body.offsetWidth;
    if (!width) return;
    set(body, { "data-beside": "nothing" });
    const alone = picture.scaleWithin(width, 0);
    const besideFrontier = picture.scaleWithin(
      width - frontiers.columnWidth - GAP,
      frontiers.element.offsetHeight,
    );
    const besideCode = picture.scaleWithin(width - codeWidth(width) - GAP, 0);
    const hasSide = width >= NARROWEST_WITH_SIDE;
    const best = Math.min(1, Math.max(alone, besideFrontier));
    const showsCode = wantsCode ?? (hasSide && besideCode >= LEAST_SCALE_BESIDE_CODE * best);
    const frontierHelps = hasSide && besideFrontier > alone;
    set(body, { "data-beside": showsCode ? "code" : frontierHelps ? "frontier" : "nothing" });
    set(fold, { "aria-expanded": String(showsCode) });
  }

  const stopArranging = watchRoom(body, arrange);

  set(root, { "aria-label": format(labels.explorer, { name: search.name, puzzle: scene.puzzle }) });
  fill(
    root,
    h(
      "div",
      { class: "wx-heading" },
      h("code", {}, search.name),
      h("span", { class: "wx-puzzle" }, scene.puzzle),
      outcome,
      legend.element,
    ),
    search.error && h("div", { class: "wx-notice", "data-mood": "bad" }, search.error),
    scene.remarks.map((remark) => h("div", { class: "wx-notice", "data-mood": "warn" }, remark)),
    player.element,
    body,
    status.element,
    h("div", { class: "wx-keys" }, labels.keys),
  );
  player.show();

  return () => {
    player.stop();
    stopArranging();
    for (const part of [picture, frontiers, source, status]) part.dispose();
  };
}
