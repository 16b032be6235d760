// Draws the scene that Python sends, and sends back the learner's picks.
import { fill, format, h, set } from "../shared/dom.js";
import { mountDrawing } from "../shared/drawing.js";
import { passNotebookKeys } from "../shared/notebook.js";
import { watchRoom } from "../shared/room.js";
import { createViewer, READABLE_SCALE } from "../shared/viewer.js";
import { picker } from "./picker.js";

/**
 * @typedef {{mood: string, text: string}} Message
 * @typedef {object} Scene
 * @property {string} language
 * @property {Record<string, string>} labels
 * @property {string} title
 * @property {string} task
 * @property {string} svg
 * @property {string[]} names
 * @property {import("../shared/drawing.js").Marks} marks
 * @property {string[]} descriptions of each node, with its state and its edges
 * @property {string[][]} table the frontier, under a row of headings
 * @property {number | null} refused the node of a wrong pick
 * @property {Message} message
 * @property {string} mistakes
 * @property {boolean} done
 * @property {boolean} fresh whether a restart brings a new graph
 * @property {number} round
 * @property {string | null} answered the id of the latest message that Python has handled
 */

const BUSY_AFTER_MS = 700;
const NARROWEST_WITH_SIDE = 700; // px

/** @param {string[][]} table */
function tableRows([headings, ...rows]) {
  const heading = headings.map((text) => h("th", { scope: "col" }, text));
  const body = rows.map((cells) => cells.map((text) => h("td", {}, text)));
  return [heading, ...body].map((cells) => h("tr", {}, cells));
}

/**
 * @param {HTMLElement} root
 * @param {import("../shared/dom.js").Model} model
 * @returns {() => void} stops
 */
export function mountQuiz(root, model) {
  /** @type {Scene} */
  let scene = model.get("_scene");
  const { labels } = scene;
  let drawing = mountDrawing(scene.svg);
  /** @type {string | null} */
  let awaited = null;
  let timer = 0;

  const [title, mistakes] = [h("b"), h("span", { class: "wq-mistakes" })];
  const [task, table] = [h("div", { class: "wq-task" }, scene.task), h("table")];
  const spoken = h("ul", { class: "wv-spoken", "aria-label": labels.graph });
  const viewer = createViewer(root, labels);
  const stage = h("div", { class: "wq-stage" }, viewer.element, spoken);
  viewer.show(drawing.element, scene.title);
  passNotebookKeys(root);
  const status = h("div", { class: "wq-status", role: "status" });
  const { input, submit, clear } = picker(root, () => scene.names, {
    point,
    pick,
    unknown: (name) => tell({ mood: "warn", text: format(labels.unknown, { name }) }),
  });

  /**
   * @param {string} name
   * @param {number | null} node
   */
  function flag(name, node) {
    for (const [index, each] of drawing.nodes.entries()) set(each, { [name]: index === node });
  }

  /** @param {number | null} node */
  function point(node) {
    flag("data-pointed", node);
    if (node !== null) viewer.reveal(drawing.centreOf(node));
  }

  /** @param {Message} message */
  function tell({ mood, text }) {
    set(status, { "data-mood": mood });
    fill(status, text);
  }

  /** @param {object} message */
  function send(message) {
    const dead = { mood: "bad", text: labels.dead };
    awaited = Math.random().toString(36).slice(2);
    clearTimeout(timer);
    try {
      model.send({ ...message, id: awaited, round: scene.round });
    } catch {
      return tell(dead);
    }
    timer = window.setTimeout(() => {
      // A quiz reopened from saved widget state accepts messages, and nothing ever reads them.
      tell(root.closest(".jupyter-widgets-disconnected") ? dead : { mood: "warn", text: labels.busy });
    }, BUSY_AFTER_MS);
  }

  /** @param {number} node */
  function pick(node) {
    send({ type: "pick", node });
  }

  /**
   * @param {string} action
   * @param {string} label
   * @param {() => void} act
   */
  function button(action, label, act) {
    const element = h("button", { type: "button", "data-action": action }, label);
    element.addEventListener("click", (event) => {
      act();
      // Or the next Enter would press it again. A tap must not bring up a phone's keyboard.
      (event.detail ? root : input).focus({ preventScroll: true });
    });
    return element;
  }

  /** The texts and controls go beside a picture that is too tall to be read whole between them. */
  function arrange() {
    const [between, beside] = [false, true].map((isBeside) => {
      set(root, { "data-beside": isBeside });
      return viewer.scaleWithin(stage.offsetWidth, 0);
    });
    const helps = between < READABLE_SCALE && beside > between;
    set(root, { "data-beside": helps && root.offsetWidth >= NARROWEST_WITH_SIDE });
  }

  function draw() {
    const { round } = scene;
    scene = model.get("_scene");
    if (scene.round !== round) {
      drawing = mountDrawing(scene.svg);
      viewer.show(drawing.element, scene.title);
      arrange();
      clear();
    }
    if (scene.answered === awaited) clearTimeout(timer);
    set(root, { lang: scene.language, "aria-label": scene.title, "data-done": scene.done });
    fill(title, scene.title);
    fill(mistakes, scene.mistakes);
    drawing.mark(scene.marks);
    flag("data-refused", scene.refused);
    fill(
      spoken,
      scene.descriptions.map((text) => h("li", {}, text)),
    );
    fill(table, tableRows(scene.table));
    tell(scene.message);
  }

  stage.addEventListener("click", (event) => {
    const node = drawing.nodes.findIndex((each) => each.contains(/** @type {Node} */ (event.target)));
    if (node >= 0 && event.detail < 2) pick(node); // the second half of a double click is no mistake
  });

  const key = ["frontier", "current", "expanded"].map((state) =>
    h("span", {}, h("i", { "data-state": state }), labels[state]),
  );
  const restart = button("restart", scene.fresh ? labels.fresh : labels.again, () =>
    send({ type: "restart" }),
  );
  const heading = h("div", { class: "wq-heading" }, title, mistakes, restart);
  fill(
    root,
    heading,
    task,
    stage,
    h("div", { class: "wq-key", "aria-hidden": "true" }, key),
    status,
    h(
      "div",
      { class: "wq-entry" },
      h("label", {}, labels.next, input),
      button("take", labels.take, submit),
      h("span", {}, labels.keys),
    ),
    h("details", {}, h("summary", { tabindex: 0 }, labels.numbers), table),
  );
  draw();
  model.on("change:_scene", draw);
  const stopArranging = watchRoom(heading, arrange); // as wide as the room, in either layout
  return () => {
    clearTimeout(timer);
    stopArranging();
    viewer.dispose();
    model.off("change:_scene", draw);
  };
}
