// Picking a node by keyboard: type its name, or step through the nodes with the arrows.
import { h } from "../shared/dom.js";

/** @param {string} name */
const simplified = (name) =>
  name
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s()]/g, "");

/**
 * Return the index of the one node that a text names, or begins the name of.
 * @param {string[]} names
 * @param {string} text
 */
function nodeNamed(names, text) {
  /** @type {((name: string) => boolean)[]} */
  const tests = [
    (name) => name === text,
    (name) => simplified(name) === simplified(text),
    (name) => simplified(name).startsWith(simplified(text)),
  ];
  const found = tests.map((test) => names.filter(test)).find((some) => some.length);
  return text.trim() && found?.length === 1 ? names.indexOf(found[0]) : null;
}

/**
 * @param {HTMLElement} root
 * @param {() => string[]} names
 * @param {object} on
 * @param {(node: number | null) => void} on.point
 * @param {(node: number) => void} on.pick
 * @param {(text: string) => void} on.unknown
 */
export function picker(root, names, on) {
  const input = h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  /** @type {number | null} */
  let pointed = null;

  /** @param {number | null} node */
  function point(node) {
    pointed = node;
    on.point(node);
  }

  function clear() {
    input.value = "";
    point(null);
  }

  function submit() {
    if (pointed !== null) on.pick(pointed);
    else if (input.value.trim()) return on.unknown(input.value);
    clear();
  }

  /** @param {1 | -1} direction */
  function step(direction) {
    const count = names().length;
    const node = ((pointed ?? (direction > 0 ? -1 : 0)) + direction + count) % count;
    input.value = names()[node];
    input.select();
    point(node);
  }

  /** @type {Record<string, () => void>} */
  const keys = { Enter: submit, Escape: clear, ArrowDown: () => step(1), ArrowUp: () => step(-1) };

  input.addEventListener("input", () => point(nodeNamed(names(), input.value)));
  root.addEventListener("keydown", (event) => {
    event.stopPropagation();
    // The browser's own undo goes on into the cell that was edited before.
    const undoes = /^Key[YZ]$/.test(event.code) || /^[yz]$/i.test(event.key);
    if (undoes && (event.ctrlKey || event.metaKey) && !event.altKey) event.preventDefault();
    // Whatever was clicked last, typing names a node. Buttons keep their own keys.
    const isOnButton = event.target instanceof Element && event.target.matches("button, summary");
    if (isOnButton || ["Tab", "Shift"].includes(event.key)) return;
    input.focus();
    if (event.isComposing || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });

  return { input, submit, clear };
}
