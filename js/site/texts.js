// The texts and links of the page around the board.
import { set } from "../shared/dom.js";

/** @import { Place, Settings } from "./types.js" */

/**
 * @param {Settings} settings
 * @param {string} language
 * @param {Place} place the page offers the walkthrough on its list, and the next list
 */
export function speak({ texts, lists }, language, { words, length, puzzle }) {
  const other = lists[(lists.indexOf(words) + 1) % lists.length];
  const link = (/** @type {string} */ id) => /** @type {Element} */ (document.getElementById(id));
  set(document.documentElement, { lang: language });
  set(link("other-words"), { href: `?words=${other}`, "data-text": `words_${other}` });
  const game = new URLSearchParams(puzzle ? { puzzle } : { words, length });
  set(link("learn"), { href: `?${game}&tutorial=1` });
  set(link("lessons"), { href: `lab/index.html?path=${texts[language].lessons_notebook}` });
  for (const element of document.querySelectorAll("[data-text]")) {
    const text = texts[language][element.getAttribute("data-text") ?? ""];
    if (element.textContent !== text) element.textContent = text;
  }
}
