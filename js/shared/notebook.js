// The notebook's own keys, for a widget that keeps all other keys to itself.

/**
 * Let Ctrl+S save and Shift+Enter run the cell. Jupyter ignores keys from inside a widget, so it is told again
 * from outside.
 * @param {HTMLElement} root
 */
export function passNotebookKeys(root) {
  root.addEventListener(
    "keydown",
    (event) => {
      const saves = (event.ctrlKey || event.metaKey) && !event.altKey && isLetter(event, "s");
      const cell = event.shiftKey && event.key === "Enter" ? root.closest(".jp-Cell") : null;
      if (!saves && !cell) return;
      event.stopPropagation();
      // Jupyter runs a cell only while the cell itself has the focus.
      if (cell instanceof HTMLElement) cell.focus({ preventScroll: true });
      const unheard = (cell ?? root.parentElement)?.dispatchEvent(new KeyboardEvent("keydown", event));
      if (!unheard) event.preventDefault();
    },
    { capture: true },
  );
}

/**
 * On a keyboard without Latin letters, a shortcut goes by the key's place.
 * @param {KeyboardEvent} event
 * @param {string} letter
 */
const isLetter = ({ key, code }, letter) =>
  (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase() === letter;
