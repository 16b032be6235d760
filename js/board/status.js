// The one message line. It is also all that a screen reader hears unasked.
import { capitals, fill, h, set } from "../shared/dom.js";
import { byTouch } from "./parts.js";

/** @import { Note, Snapshot } from "./types.js" */

export function createStatus() {
  const line = h("p", { role: "status" });
  const prompt = h("p", { class: "wv-prompt", "aria-hidden": "true" });
  const copyField = h("div", { class: "wv-copy-field" });
  const meaning = h("div", { class: "wv-meaning", "aria-live": "polite" });
  const element = h("div", { class: "wv-status" }, line, prompt, meaning);
  let shown = "";

  /**
   * @param {Note | null} note
   * @param {string} [unseen] more for a screen reader, which the eye finds elsewhere
   */
  function say(note, unseen = "") {
    // New nodes each time, so that a repeated refusal is heard again.
    fill(line, note && h("span", {}, note.text), unseen && h("span", { class: "wv-unseen" }, ` ${unseen}`));
    set(element, { "data-tone": note?.tone });
  }

  return {
    element,
    copyField,
    meaning,
    say,

    /**
     * @param {Snapshot} snapshot
     * @param {boolean} repeat whether an unchanged message is news
     */
    draw({ message, coach, labels, result, rows }, repeat) {
      const outcome = result?.comparison?.verdict ?? result?.title ?? "";
      const cardText = coach ? [coach.feedback?.text, ...coach.paragraphs].join(" ") : outcome;
      const current = JSON.stringify([message, cardText]);
      if (repeat || current !== shown || element.dataset.tone === "wait")
        say(message, message || coach ? cardText : "");
      shown = current;
      const howToType = rows.length === 1 && labels.focused;
      // The on-screen keys need no focus.
      const texts = [byTouch() ? howToType : labels.unfocused, howToType].map((text) => text || "");
      if (prompt.textContent !== texts.join(""))
        fill(
          prompt,
          texts.map((text) => h("span", {}, text)),
        );
    },

    /**
     * @param {string} text
     * @param {string[]} waiting
     */
    trouble(text, waiting) {
      say({ tone: "wait", text: waiting.length ? `${waiting.map(capitals).join(", ")} … ${text}` : text });
    },

    /**
     * Show a text that could not be copied, selected and ready.
     * @param {string} text
     * @param {string} label
     */
    offerText(text, label) {
      const field = h(
        "textarea",
        { readonly: true, rows: Math.min(5, text.split("\n").length + 1), "aria-label": label },
        text,
      );
      fill(copyField, field);
      field.focus();
      field.select();
    },
  };
}
