// Turns clicks and keys into intentions, and keeps every key away from the notebook.

/** @import { Message } from "./types.js" */

/**
 * @param {ReturnType<typeof import("./view.js").createView>} view
 * @param {(message: Message) => void} request
 */
export function listen({ root, entry, ladder, focus }, request) {
  /** @param {Event} event */
  const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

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
    if (control?.dataset.key) entry.press(control.dataset.key);
    // The second half of a double click would land on whichever row has slid under the pointer.
    if (!control?.dataset.send || (control.dataset.row && event.detail > 1)) return;
    if (control.dataset.row || ["hint", "show"].includes(control.dataset.action ?? "")) focus();
    request(JSON.parse(control.dataset.send));
  });

  root.addEventListener("keydown", (event) => {
    event.stopPropagation();
    const target = targetOf(event);
    const shortcut = event.ctrlKey || event.metaKey;
    if (event.key === "Escape" && root.hasAttribute("data-open"))
      return request({ type: "panel", panel: null });
    if (shortcut && event.key.toLowerCase() === "s") {
      // Saving edits nothing, so Jupyter may hear this one; from outside the board, where its shortcuts work.
      if (!root.parentElement?.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
      return;
    }
    if (target.closest("textarea") || event.isComposing) return;

    if (shortcut && ["z", "y"].includes(event.key.toLowerCase())) {
      event.preventDefault(); // the browser's own undo can reach into a cell's editor
      const plain = event.key.toLowerCase() === "z" && !event.shiftKey;
      if (plain && !root.hasAttribute("data-open")) request({ type: "undo" });
    } else if (root.hasAttribute("data-open")) {
      return;
    } else if (
      ["ArrowUp", "ArrowDown"].includes(event.key) &&
      (target === entry.input || target.dataset.row)
    ) {
      event.preventDefault();
      const up = event.key === "ArrowUp";
      (ladder.neighbour(target, up) ?? (up ? target : entry.input)).focus();
    } else if (event.key === "Delete" && target.dataset.row) {
      target.click();
    } else if (!shortcut && /^(\p{L}|Dead|Process|Backspace|Escape)$/u.test(event.key)) {
      focus(); // before the key takes effect, so that it lands in the input row
    }
  });
}
