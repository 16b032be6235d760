// Whether a new board should take the keyboard. After Shift+Enter the notebook has it, and typing a word would
// edit the notebook; but a board that took it during Run All would pull the page away from the reader.

/** A cell's execution count: Infinity while it waits to run, 0 if it has none. @param {Element} cell */
function executionCount(cell) {
  const prompt = cell.querySelector(".jp-InputPrompt")?.textContent ?? "";
  return prompt.includes("*") ? Number.POSITIVE_INFINITY : Number(prompt.match(/\d+/)?.[0] ?? 0);
}

/** @param {HTMLElement} root */
export function cellWasJustRun(root) {
  const cell = root.closest(".jp-Cell");
  const notebook = cell?.closest(".jp-Notebook");
  const focused = document.activeElement;
  if (!cell || !notebook?.contains(focused) || focused?.closest(".weaver")) return false;

  const cells = [...notebook.querySelectorAll(".jp-Cell")];
  const at = cells.indexOf(cell);
  const active = cells.findIndex((other) => other.classList.contains("jp-mod-active"));
  if (active !== at && active !== at + 1) return false;

  // A next cell that waits to run, or has just run, shows that several cells were run together.
  const next = cells[at + 1] ? executionCount(cells[at + 1]) : 0;
  if (next === Number.POSITIVE_INFINITY || next === executionCount(cell) + 1) return false;

  // Someone already writing in a cell keeps the keyboard.
  const editor = focused?.closest(".cm-content");
  if (editor && active !== at && editor.textContent && !editor.querySelector(".cm-placeholder")) return false;

  // Run All ends on the last cell too, but it is picked from a menu, and the focus shows which it was.
  return active < cells.length - 1 || Boolean(focused?.matches(":focus-visible"));
}
