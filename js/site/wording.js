// The word list and the language of the page around the board.
import { set } from "../shared/dom.js";

/** English for `?words=en` and for a link to an English puzzle; else Danish. Also offers the other list. */
export function chooseWords() {
  const query = new URLSearchParams(location.search);
  const english = /^en(-|$)/i.test(query.get("puzzle") ?? query.get("words") ?? "");
  const offer = document.getElementById("other-words");
  if (english && offer) set(offer, { href: location.pathname, "data-text": "words_da" });
  return english ? "en" : "da";
}

/**
 * @param {Record<string, Record<string, string>>} texts by language and name
 * @param {string} language
 */
export function speak(texts, language) {
  if (document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = texts[language][element.getAttribute("data-text") ?? ""];
}
