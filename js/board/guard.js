// The browser's own undo goes to whichever editor was last changed, and so can reach into a notebook's cell.

/**
 * The letter of a shortcut. A layout without Latin letters has its shortcuts where QWERTY has them.
 * @param {KeyboardEvent} event
 */
export function shortcutLetter({ ctrlKey, metaKey, altKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey) return null; // Windows reports AltGr as Ctrl+Alt
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}

/**
 * Stop the browser's undo and redo, by key or by menu, while the focus is within an element.
 * @param {HTMLElement} root
 * @returns {() => void} removes the guard
 */
export function guardAgainstUndo(root) {
  /** @param {InputEvent} event */
  function stopUndo(event) {
    if (!event.inputType.startsWith("history") || !root.matches(":focus-within")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  root.addEventListener("keydown", (event) => {
    if (["z", "y"].includes(shortcutLetter(event) ?? "")) event.preventDefault();
  });
  window.addEventListener("beforeinput", stopUndo, true);
  return () => window.removeEventListener("beforeinput", stopUndo, true);
}
