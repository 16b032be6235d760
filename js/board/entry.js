// The input row: one permanent <input>, drawn as tiles. The half-typed word is the page's only game state.
import { capitals, fill, h, set } from "../shared/dom.js";

/** @param {string} text */
function lettersOf(text) {
  // NFC first, or a decomposed å would lose its ring.
  return [...text.toLowerCase().normalize("NFC")].filter((sign) => /\p{L}/u.test(sign));
}

/** @param {(word: string) => boolean} submit sends the word, and tells whether it went */
export function createEntry(submit) {
  const input = h("input", {
    "data-input": "word",
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const boxes = h("div", { class: "wv-word", "aria-hidden": "true" });
  const element = h("div", { class: "wv-entry" }, boxes, input);
  let length = 0;
  let composing = false;
  /** What the board wrote, a hint or a refusal. Typing past the end of the row replaces it, so no key is lost. */
  let given = "";

  /** @param {string} text */
  function typed(text) {
    const letters = lettersOf(text);
    const replaces = given && letters.length > length && letters.join("").startsWith(given);
    return (replaces ? letters.slice([...given].length) : letters).slice(0, length);
  }

  function draw() {
    const letters = [...capitals(typed(input.value).join(""))];
    if (boxes.children.length !== length) {
      fill(
        boxes,
        Array.from({ length }, () => h("span", { class: "wv-tile" })),
      );
    }
    [...boxes.children].forEach((box, at) => {
      box.textContent = letters[at] ?? "";
      set(box, { "data-caret": at === letters.length, "data-filled": at < letters.length });
    });
  }

  /** @param {string} text */
  function write(text) {
    const word = typed(text).join("");
    if (!word.startsWith(given) || lettersOf(text).length > length) given = "";
    if (input.value !== word) input.value = word;
    draw();
  }

  /** @param {string} key a letter, "enter" or "backspace" */
  function press(key) {
    if (input.readOnly) return;
    const letters = typed(input.value);
    if (key === "backspace") write(letters.slice(0, -1).join(""));
    else if (key !== "enter") write(letters.join("") + key);
    else if (submit(letters.join(""))) write("");
  }

  input.addEventListener("compositionstart", () => {
    composing = true;
  });
  input.addEventListener("compositionend", () => {
    composing = false;
    write(input.value);
  });
  input.addEventListener("input", (event) => {
    // Changing the value would break off a dead key or an IME.
    if (composing || /** @type {InputEvent} */ (event).isComposing) draw();
    else write(input.value);
  });
  input.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (input.readOnly || lettersOf(pasted).length < length) return;
    event.preventDefault(); // a whole word replaces the row
    given = "";
    // Cutting a longer word down to size could play one that was never meant; Python refuses it and says why.
    if (lettersOf(pasted).length > length && submit(lettersOf(pasted).slice(0, 100).join(""))) write("");
    else write(pasted);
  });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") press("enter");
    // The caret is drawn at the end, so that is where it stays.
    if (["Enter", "ArrowLeft", "ArrowRight", "Home"].includes(event.key)) event.preventDefault();
  });

  return {
    element,
    input,
    press,
    word: () => input.value,

    /**
     * Put a word in the row on the board's behalf.
     * @param {string} word
     * @param {number} [size] the number of tiles, if it changes
     */
    give(word, size = length) {
      length = size;
      given = "";
      write(word);
      given = input.value;
    },

    shake() {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      boxes.animate({ translate: ["0", "-6px", "6px", "-4px", "3px", "0"] }, 300);
    },
  };
}
