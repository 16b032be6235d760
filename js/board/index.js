// The board: draws Python's snapshots, and sends the player's intentions back.
import { followTheme } from "../shared/theme.js";
import { ranAlone } from "./autofocus.js";
import { copy } from "./clipboard.js";
import { connect, today } from "./connection.js";
import { listen } from "./input.js";
import { countdown } from "./result.js";
import { openStorage } from "./storage.js";
import { createView } from "./view.js";

/** @import { Model } from "../shared/dom.js" */
/** @import { Message, Snapshot } from "./types.js" */

const AUTOFOCUS_DELAY_MS = 50; // the notebook moves the focus itself just after a cell has run
const CLOCK_TICK_MS = 5000;

/** @param {{model: Model, el: HTMLElement}} context */
function render({ model, el }) {
  /** @type {Snapshot} */
  let snapshot = model.get("_snapshot");
  const view = createView((word) => send({ type: "play", word }));
  const { root, entry, status } = view;
  const connection = connect(model, root, showTrouble);
  const storage = snapshot.unsaved && openStorage();
  let reportedDay = today();
  let lastGreeting = 0;
  let saving = Promise.resolve();
  let offered = "";

  function showTrouble() {
    const trouble = connection.trouble();
    if (trouble)
      status.trouble(snapshot.labels[trouble], trouble === "dead" ? [] : connection.waitingWords());
  }

  /** @param {Message} message */
  function send(message) {
    const went = connection.send(message);
    showTrouble();
    return went;
  }

  /** @param {Message} message */
  async function request(message) {
    if (message.type !== "copy") return void send(message);
    const { copied, copy_by_hand: byHand } = snapshot.labels;
    if (await copy(String(message.text), root)) return status.say({ tone: "good", text: copied });
    status.say({ tone: "warn", text: byHand });
    status.offerText(String(message.text), byHand);
  }

  /** Tell Python about the page. Of its address's query, which can hold a token, only the puzzle goes. */
  async function greet() {
    reportedDay = today();
    lastGreeting = performance.now();
    const page = /^https?:$/.test(location.protocol) ? location.origin + location.pathname : "";
    const puzzle = new URLSearchParams(location.search).get("puzzle")?.slice(0, 50_000);
    send({ type: "hello", page, puzzle, stored: storage ? await storage.news() : undefined });
  }

  /**
   * @param {Snapshot} next
   * @param {Snapshot} [before]
   */
  function show(next, before) {
    snapshot = next;
    connection.heard(next);
    const { draft } = next;
    if (next.table !== before?.table || next.solved) entry.give(next.hinted ?? "", [...next.target].length);
    else if (next.hinted !== before.hinted && entry.word() === (before.hinted ?? ""))
      entry.give(next.hinted ?? "");

    // A word entered since then has moved on from this answer.
    const current = before && !connection.waitingWords().length;
    if (current && draft && !draft.refused) entry.give(draft.word);
    if (current && draft?.refused && next.asker === connection.view) {
      if (!entry.word()) entry.give(draft.word);
      entry.shake();
    }
    view.draw(next);
    status.draw(next, Boolean(draft));
    if (next.justRun && next.asker === connection.view)
      setTimeout(autofocus, AUTOFOCUS_DELAY_MS, next.justRun);
  }

  /** @param {{followsAnother: boolean}} run */
  function autofocus({ followsAnother }) {
    if (!ranAlone(root, followsAnother)) return;
    view.focus();
    root.scrollIntoView({ block: "nearest" });
  }

  /** On a hosted page, nothing is shown before it is saved. @param {Snapshot} next */
  async function saveThenShow(next) {
    const events = next.unsaved ?? {};
    const batch = Object.keys(events).join();
    if (storage && batch && batch !== offered) {
      offered = batch;
      send(await storage.save(events));
    }
    if (next.revision > snapshot.revision) show(next, snapshot);
  }

  function onSnapshot() {
    /** @type {Snapshot} */
    const next = model.get("_snapshot");
    if (storage) saving = saving.then(() => saveThenShow(next));
    else if (next.revision !== snapshot.revision) show(next, snapshot);
  }

  function tick() {
    if (today() !== reportedDay) greet();
    const clock = root.querySelector(".wv-countdown");
    if (clock) clock.textContent = countdown(snapshot.labels);
  }

  listen(view, request);
  // Another board, tab or kernel may have played on since the player was last here.
  root.addEventListener("focusin", ({ relatedTarget }) => {
    const cameBack = !(relatedTarget instanceof Node && root.contains(relatedTarget));
    if (cameBack && performance.now() - lastGreeting > 200) greet();
  });
  model.on("change:_snapshot", onSnapshot);
  const stopFollowingTheme = followTheme(root);
  const ticking = setInterval(tick, CLOCK_TICK_MS);
  show(snapshot);
  el.append(root);

  greet();

  return () => {
    model.off("change:_snapshot", onSnapshot);
    clearInterval(ticking);
    stopFollowingTheme();
    connection.close();
    view.ladder.close();
  };
}

export default { render };
