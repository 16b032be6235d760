import { h } from "../shared/dom.js";
import { byTouch } from "./parts.js";

/**
 * Offer a text to the phone's share sheet. On a computer people expect the clipboard.
 * @param {string} text
 * @returns {Promise<boolean>} whether the sheet was shown
 */
export async function shareSheet(text) {
  if (!byTouch() || !navigator.share) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError"; // the player closed it
  }
}

/**
 * Copy a text, also over plain http, where `navigator.clipboard` does not exist.
 * @param {string} text
 * @param {HTMLElement} root the old way needs a field to copy from, and the focus must not leave the board
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copy(text, root) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = root.querySelector(":focus");
    const field = h("textarea", { class: "wv-unseen", readonly: true }, text);
    root.append(field);
    field.focus({ preventScroll: true });
    field.select();
    try {
      return document.execCommand("copy");
    } catch {
      return false;
    } finally {
      (focused instanceof HTMLElement ? focused : root).focus({ preventScroll: true });
      field.remove();
    }
  }
}
