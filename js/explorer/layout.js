// Where each word goes, for the layers in view.
/** @import { Layer } from "./types.js" */

export const CHIP_HEIGHT = 21;
export const HEADING = 26;
const ROW = 25;
const FOOTING = 22;
const WIDEST_DOT = 12;
const NARROWEST_DOT = 2;

/** @typedef {{word: number, x: number, y: number, pitch: number, named: boolean}} Spot */

/** @param {string[]} words */
export const chipWidth = (words) =>
  Math.ceil(words.reduce((longest, word) => Math.max(longest, [...word].length), 2) * 8.5 + 12);

/** @param {number} rows */
export const heightFor = (rows) => HEADING + rows * ROW + FOOTING;

/** @param {Layer} layer */
export const crowdTop = ({ named }) => HEADING + named.length * ROW + 4;

/**
 * Place one layer's words around x: named ones in rows, and a crowd as a block of dots beneath them.
 * @param {Layer} layer
 * @param {number} x
 * @param {number} width
 * @param {number} rows
 * @returns {Spot[]}
 */
export function place(layer, x, width, rows) {
  const { named, crowd } = layer;
  const room = (rows - named.length) * ROW - 4;
  let pitch = WIDEST_DOT;
  const across = () => Math.max(1, Math.floor(width / pitch));
  const depth = () => Math.ceil(crowd.length / across()) * pitch;
  while (crowd.length && depth() > room && pitch > NARROWEST_DOT) pitch -= 0.25;

  const top = HEADING + (crowd.length ? 0 : ((rows - named.length) * ROW) / 2);
  const left = x - (across() * pitch) / 2;
  const dotsTop = crowdTop(layer);
  // In a layer too large even for the smallest dots, neighbours share one.
  const share = crowd.length ? Math.max(1, depth() / room) : 1;
  return [
    ...named.map((word, row) => ({ word, x, y: top + (row + 0.5) * ROW, pitch, named: true })),
    ...crowd.map((word, index) => {
      const cell = Math.floor(index / share);
      const [column, row] = [cell % across(), Math.floor(cell / across())];
      return {
        word,
        x: left + (column + 0.5) * pitch,
        y: dotsTop + (row + 0.5) * pitch,
        pitch,
        named: false,
      };
    }),
  ];
}
