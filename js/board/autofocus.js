// Whether a new board should take the keyboard. After Shift+Enter the notebook has it, and typing a word would
// edit the notebook; but a board that took it during Run All would pull the page away from the reader.

/**
 * @param {HTMLElement} root a board from the kernel's latest cell
 * @param {boolean} followsAnother whether that cell was sent together with the one before it
 */
export function ranAlone(root, followsAnother) {
  const cell = root.closest(".jp-Cell");
  const notebook = cell?.closest(".jp-Notebook");
  const focused = document.activeElement;
  if (!cell || !notebook?.contains(focused) || focused?.closest(".weaver")) return false;

  const cells = [...notebook.querySelectorAll(".jp-Cell")];
  const at = cells.indexOf(cell);
  const active = cells.findIndex((other) => other.classList.contains("jp-mod-active"));
  if (active !== at && active !== at + 1) return false;

  const waiting = cells[at + 1]?.querySelector(".jp-InputPrompt")?.textContent?.includes("*");
  if (waiting) return false;

  // Someone already writing in a cell keeps the keyboard.
  const editor = focused?.closest(".cm-content");
  if (editor?.textContent && !editor.querySelector(".cm-placeholder")) return false;

  // On the last cell, this may be the end of Run All. That leaves the focus outside the editor, sends its cells
  // together, and is seldom started from the keyboard.
  if (active < cells.length - 1 || editor) return true;
  return !followsAnother && Boolean(focused?.matches(":focus-visible"));
}
