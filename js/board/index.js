// The board: draws Python's snapshots, and sends the player's actions back.
import { set } from "../shared/dom.js";
import { initialize } from "../shared/late.js";
import { followTheme } from "../shared/theme.js";
import { ranAlone } from "./autofocus.js";
import { copy, shareSheet } from "./clipboard.js";
import { connect, latestSnapshot, today } from "./connection.js";
import { listen } from "./input.js";
import { aboutThePage, updateThePage } from "./page.js";
import { countdown } from "./result.js";
import { connectStorage } from "./storage.js";
import { createView } from "./view.js";

/** @import { Model } from "../shared/dom.js" */
/** @import { Message, Snapshot } from "./types.js" */

const AUTOFOCUS_DELAY_MS = 50; // the notebook moves the focus itself just after a cell has run
const CLOCK_TICK_MS = 5000;

/**
 * While Python is away, grey out the controls that need it.
 * @param {HTMLElement} root
 * @param {Snapshot} snapshot
 */
function markInactive(root, { waiting, canUndo }) {
  for (const control of root.querySelectorAll("[data-send]")) {
    const { type } = JSON.parse(control.getAttribute("data-send") ?? "");
    const works = !waiting || type === "copy" || (type === "undo" && canUndo);
    set(control, { "aria-disabled": !works && "true" });
  }
}

/** @param {{model: Model, el: HTMLElement}} context */
function render({ model, el }) {
  let snapshot = latestSnapshot(model);
  const view = createView((word) => send({ type: "play", word }));
  const { root, entry, status } = view;
  const connection = connect(model, root, showTrouble);
  const storage = connectStorage(send, greet);
  let reportedDay = today();
  let lastGreeting = 0;
  let drawnDay = today();

  function showTrouble() {
    if (snapshot.waiting) return; // the host has said why Python is away
    const trouble = connection.trouble();
    const waiting = trouble === "busy" || trouble === "silent" ? connection.waitingWords() : [];
    if (trouble) status.trouble(snapshot.labels[trouble], waiting);
    view.ladder.showWaiting(waiting);
  }

  /** @param {Message} message */
  function send(message) {
    const went = connection.send({ ...message, gameId: snapshot.gameId });
    showTrouble();
    return went;
  }

  /** @param {Message} message */
  async function request(message) {
    if (message.type === "history") return storage.request(message);
    if (message.type !== "copy") return void send(message);
    if (message.share && (await shareSheet(String(message.text)))) return;
    const { labels, sharesCode } = snapshot;
    const [copied, byHand] = [sharesCode ? labels.copied_code : labels.copied, labels.copy_by_hand];
    if (await copy(String(message.text), root)) return status.say({ tone: "good", text: copied });
    status.say({ tone: "warn", text: byHand });
    status.offerText(String(message.text), byHand);
  }

  async function greet() {
    reportedDay = today();
    lastGreeting = performance.now();
    send({ type: "hello", ...aboutThePage(), ...(await storage.greetingFields(snapshot)) });
  }

  /**
   * @param {Snapshot} next
   * @param {Snapshot} [before]
   */
  function show(next, before) {
    snapshot = next;
    drawnDay = today();
    connection.received(next);
    view.ladder.showWaiting(next.waiting ?? []);
    const { draft } = next;
    if (next.gameId !== before?.gameId || next.solved) entry.give(next.hinted ?? "", [...next.target].length);
    else if (next.hinted !== before.hinted && entry.word() === (before.hinted ?? ""))
      entry.give(next.hinted ?? "");

    // The draft is out of date if the player has entered another word since.
    const current = before && !connection.waitingWords().length;
    if (current && draft && !draft.refused) entry.give(draft.word);
    if (current && draft?.refused && next.asker === connection.view) {
      if (!entry.word()) entry.give(draft.word);
      entry.shake();
    }
    view.draw(next);
    if (next.waiting || before?.waiting) markInactive(root, next);
    status.draw(next, Boolean(draft));
    if (next.justRun && next.asker === connection.view)
      setTimeout(autofocus, AUTOFOCUS_DELAY_MS, next.justRun);
    if (before) afterChange(next, before);
  }

  /**
   * @param {Snapshot} next
   * @param {Snapshot} before
   */
  function afterChange(next, before) {
    if (next.asker === connection.view) updateThePage(next);
    // Another tab may have won first, and that result stands.
    if (next.unsaved && next.solved && !before.solved && next.gameId === before.gameId) greet();
    // marimo reruns the cells that read the board only when the page writes a trait.
    /** @param {Snapshot} shown */
    const traits = ({ gameId, rows, hints, language }) => JSON.stringify([gameId, rows, hints, language]);
    if (next.reactive && traits(next) !== traits(before)) {
      model.set?.("_drawn", next.revision);
      model.save_changes?.();
    }
  }

  /** @param {{followsAnother: boolean}} run */
  function autofocus({ followsAnother }) {
    if (!ranAlone(root, followsAnother)) return;
    view.focus();
    root.scrollIntoView({ block: "nearest" });
  }

  function onSnapshot() {
    const next = latestSnapshot(model);
    storage.saveThen(next, () => {
      if (next.revision > snapshot.revision) show(next, snapshot);
    });
  }

  function tick() {
    if (today() !== reportedDay) greet();
    const clock = root.querySelector(".wv-countdown");
    // The page knows that midnight has passed, even when Python does not answer.
    if (clock) clock.textContent = countdown(snapshot, today() > drawnDay);
  }

  const stopListening = listen(view, request);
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
    stopListening();
    stopFollowingTheme();
    connection.close();
    view.ladder.close();
  };
}

export default { initialize, render };
