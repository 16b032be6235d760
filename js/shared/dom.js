/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * The part of anywidget's model that the renderers use.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(event: string, callback: (...args: any[]) => void) => void} on
 * @property {(event: string, callback: (...args: any[]) => void) => void} off
 * @property {(message: object) => void} send
 * @property {(name: string, value: unknown) => void} [set]
 * @property {() => void} [save_changes]
 */

/**
 * Set attributes. `true` sets an empty one; `false`, `null` and `undefined` remove it.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value == null) element.removeAttribute(name);
    // Setting `lang` to what it already is would restyle everything inside.
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/**
 * Replace an element's children. Strings become text nodes, so nothing is ever read as markup.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Make an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  // Keys on a focusable element without this mark reach Jupyter's command mode, where "x" cuts the cell.
  if (element.tabIndex >= 0 || "tabindex" in attributes)
    set(element, { "data-lm-suppress-shortcuts": "true" });
  fill(element, ...children);
  return element;
}

/**
 * Make an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * Fill in a label's {placeholders}.
 * @param {string} label
 * @param {Record<string, string | number>} values
 */
export function format(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * A word as players see it. A letter such as ß stays, because SS would be two tiles.
 * @param {string} word
 */
export function capitals(word) {
  return [...word]
    .map((letter) => ([...letter.toUpperCase()].length === 1 ? letter.toUpperCase() : letter))
    .join("");
}
