// The page around the board: its texts, its links and its two notes.
import { storedValue } from "../board/stored.js";
import { set } from "../shared/dom.js";

/** @import { Route } from "../board/types.js" */
/** @import { Settings } from "./types.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Settings} settings
 * @param {string} language
 * @param {Route} route the links lead to the walkthrough on this route's word list, and to the other list
 */
export function showTexts({ texts, lists }, language, { words, length, puzzle }) {
  const other = lists[(lists.indexOf(words) + 1) % lists.length];
  set(document.documentElement, { lang: language });
  set(byId("other-words"), { href: `?words=${other}`, "data-text": `words_${other}` });
  const game = new URLSearchParams(puzzle ? { puzzle } : { words, length });
  set(byId("learn"), { href: `?${game}&tutorial=1` });
  set(byId("lessons"), { href: `lab/index.html?path=${texts[language].lessons_notebook}` });
  for (const element of document.querySelectorAll("[data-text]")) {
    const text = texts[language][element.getAttribute("data-text") ?? ""];
    if (element.textContent !== text) element.textContent = text;
  }
}

/**
 * Handle the clicks on a link that would open it in this tab.
 * @param {string} id
 * @param {(event: MouseEvent, link: HTMLAnchorElement) => void} handle
 */
export function onClick(id, handle) {
  const link = /** @type {HTMLAnchorElement} */ (byId(id));
  link.addEventListener("click", (event) => {
    if (!(event.ctrlKey || event.metaKey || event.shiftKey)) handle(event, link);
  });
}

/** The game works offline, so a link to what does not must say so rather than end on an error page. @param {string} id */
export function checkConnectionFirst(id) {
  onClick(id, async (event, { href }) => {
    event.preventDefault();
    const note = byId("offline");
    note.hidden = await fetch(href, { method: "HEAD", cache: "no-store" }).then(Boolean, () => false);
    if (note.hidden) location.assign(href);
    else note.scrollIntoView({ block: "nearest" });
  });
}

/** On an iPhone, a site that opens as an app has storage of its own. Only Safari has `navigator.standalone`. */
export function explainHomeScreen() {
  const explained = storedValue("localStorage", "weaver-home-screen-explained");
  const note = byId("home-screen");
  note.hidden = !("standalone" in navigator && navigator.standalone) || Boolean(explained.read());
  note.querySelector("button")?.addEventListener("click", () => {
    explained.write(true);
    note.hidden = true;
  });
}
