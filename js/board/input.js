// Turns clicks and keys into messages for Python, and keeps every key away from the notebook.
import { guardAgainstUndo, shortcutLetter } from "./guard.js";

/** @import { Message } from "./types.js" */

/** What the arrow keys move through, from the top. */
const ARROW_STOPS = '.wv-played button, [data-input="word"], .wv-side button.wv-askable';

/**
 * @param {ReturnType<typeof import("./view.js").createView>} view
 * @param {(message: Message) => void} request
 * @returns {() => void} stops listening
 */
export function listen({ root, entry, focus }, request) {
  /** @param {Event} event */
  const targetOf = (event) => /** @type {HTMLElement} */ (event.target);
  /** The action of the control that the latest single click was on. Keys have none. @type {string | undefined} */
  let clicked;

  /**
   * Whether this is the second half of a double click, and has landed on whatever the first half put there.
   * @param {MouseEvent} event
   * @param {HTMLElement} control
   */
  function isStray({ detail }, { dataset }) {
    const action = dataset.action ?? dataset.row;
    if (detail < 2) clicked = action;
    return detail > 1 && (action !== clicked || "row" in dataset);
  }

  root.addEventListener("pointerdown", (event) => {
    // On a phone the board's own keys would end up under the system's; a tap on the input row brings those.
    entry.input.inputMode = event.pointerType === "touch" && event.target !== entry.input ? "none" : "text";
  });

  root.addEventListener("mousedown", (event) => {
    if (targetOf(event).closest("textarea")) return;
    event.preventDefault(); // a focused button would take the next Enter as a click
    focus();
  });

  root.addEventListener("click", (event) => {
    const control = targetOf(event).closest("button");
    if (!root.querySelector(":focus")) focus();
    if (!control || control.hasAttribute("aria-disabled") || isStray(event, control)) return;
    if (control.dataset.key) entry.press(control.dataset.key);
    if (!control.dataset.send) return;
    if (control.dataset.row || ["hint", "show"].includes(control.dataset.action ?? "")) focus();
    request(JSON.parse(control.dataset.send));
  });

  root.addEventListener("keydown", (event) => {
    event.stopPropagation();
    const target = targetOf(event);
    const shortcut = shortcutLetter(event);
    if (event.key === "Escape" && root.querySelector(".wv-meaning p"))
      return request({ type: "ask", word: null });
    if (event.key === "Escape" && root.hasAttribute("data-open"))
      return request({ type: "panel", panel: null });
    if (shortcut === "s") {
      // Saving edits nothing, so Jupyter may hear this one; from outside the board, where its shortcuts work.
      if (!root.parentElement?.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
      return;
    }
    if (shortcut === "z") {
      if (!event.shiftKey && !root.hasAttribute("data-open")) request({ type: "undo" });
    } else if (target.closest("textarea") || event.isComposing || root.hasAttribute("data-open")) {
      return;
    } else if (["ArrowUp", "ArrowDown"].includes(event.key) && target.matches(ARROW_STOPS)) {
      event.preventDefault();
      const stops = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(ARROW_STOPS)]);
      stops[stops.indexOf(target) + (event.key === "ArrowUp" ? -1 : 1)]?.focus();
    } else if (event.key === "Delete" && target.dataset.row) {
      target.click();
    } else if (!shortcut && /^(\p{L}|Dead|Process|Backspace|Escape)$/u.test(event.key)) {
      focus(); // before the key takes effect, so that it lands in the input row
    }
  });

  return guardAgainstUndo(root);
}
