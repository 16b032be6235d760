// Where each node goes, for the layers in view.
/** @import { Layer } from "./types.js" */

const LETTER_WIDTH = 8.5;
const LINE_HEIGHT = 16;
export const HEADING = 26;
const ROW_GAP = 4;
const FOOTING = 22;
const WIDEST_DOT = 12;
const NARROWEST_DOT = 2;

/** @typedef {{node: number, x: number, y: number, pitch: number, named: boolean}} Spot */

/** Chinese, Japanese and Korean signs, and emoji, are as wide as two letters. */
const WIDE_SIGNS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;

/** @param {string} line */
const lettersIn = (line) => [...line.replace(WIDE_SIGNS, "..")].length;

/** @param {string[]} names */
export function chipWidth(names) {
  const letters = names.reduce((most, name) => Math.max(most, ...name.split("\n").map(lettersIn)), 2);
  return Math.ceil(letters * LETTER_WIDTH + 12);
}

/** @param {string[]} names */
export const chipHeight = (names) =>
  names.reduce((most, name) => Math.max(most, name.split("\n").length), 1) * LINE_HEIGHT + 5;

/** @param {string[]} names */
export const rowHeight = (names) => chipHeight(names) + ROW_GAP;

/**
 * @param {number} rows
 * @param {number} row the height of one
 */
export const heightFor = (rows, row) => HEADING + rows * row + FOOTING;

/**
 * @param {Layer} layer
 * @param {number} row
 */
export const crowdTop = ({ named }, row) => HEADING + named.length * row + ROW_GAP;

/**
 * Place one layer's nodes around x: named ones in rows, and a crowd as a block of dots beneath them.
 * @param {Layer} layer
 * @param {number} x
 * @param {number} width
 * @param {number} rows
 * @param {number} rowHeight
 * @returns {Spot[]}
 */
export function place(layer, x, width, rows, rowHeight) {
  const { named, crowd } = layer;
  const room = (rows - named.length) * rowHeight - ROW_GAP;
  let pitch = WIDEST_DOT;
  const across = () => Math.max(1, Math.floor(width / pitch));
  const depth = () => Math.ceil(crowd.length / across()) * pitch;
  while (crowd.length && depth() > room && pitch > NARROWEST_DOT) pitch -= 0.25;

  const top = HEADING + (crowd.length ? 0 : ((rows - named.length) * rowHeight) / 2);
  const left = x - (across() * pitch) / 2;
  const dotsTop = crowdTop(layer, rowHeight);
  // In a layer too large even for the smallest dots, neighbours share one.
  const share = crowd.length ? Math.max(1, depth() / room) : 1;
  return [
    ...named.map((node, row) => ({ node, x, y: top + (row + 0.5) * rowHeight, pitch, named: true })),
    ...crowd.map((node, index) => {
      const cell = Math.floor(index / share);
      const [column, row] = [cell % across(), Math.floor(cell / across())];
      return {
        node,
        x: left + (column + 0.5) * pitch,
        y: dotsTop + (row + 0.5) * pitch,
        pitch,
        named: false,
      };
    }),
  ];
}
