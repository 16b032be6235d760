// Reads a friend's moves and hints from a link, to show before Python is up. Python then checks the ladder.
// rules/challenges.py describes the format.

/** @import { Snapshot } from "../board/types.js" */

const BASE_32 = "abcdefghijklmnopqrstuvwxyz234567";

/** Decode to one character for each byte. Only digits and colons are read, so UTF-8 can stay as it is. @param {string} text */
function fromBase32(text) {
  const bits = [...text].map((digit) => BASE_32.indexOf(digit).toString(2).padStart(5, "0")).join("");
  return (bits.match(/.{8}/g) ?? []).map((byte) => String.fromCharCode(Number.parseInt(byte, 2))).join("");
}

/**
 * @param {Snapshot} snapshot
 * @param {string} [code] the puzzle's, from the address
 * @returns {Snapshot}
 */
export function withChallenge(snapshot, code = "") {
  const suffix = code.toLowerCase().match(/~([a-z2-7]+)/)?.[1] ?? "";
  const found = fromBase32(suffix).match(/^(\d+):([^:]+):[0-9a-f]{4}$/);
  if (!found || snapshot.solved || snapshot.coach) return { ...snapshot, challenge: null };
  return { ...snapshot, challenge: { moves: found[2].match(/\d+/g)?.length ?? 0, hints: Number(found[1]) } };
}
