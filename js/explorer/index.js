/*!
 * This bundle includes parts of d3-scale, d3-array, d3-color, d3-format, d3-interpolate, d3-time,
 * d3-time-format and internmap, under the ISC licence:
 *
 * Copyright 2010-2026 Mike Bostock
 *
 * Permission to use, copy, modify, and/or distribute this software for any purpose
 * with or without fee is hereby granted, provided that the above copyright notice
 * and this permission notice appear in all copies.
 *
 * THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
 * REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
 * FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
 * INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
 * OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
 * TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
 * THIS SOFTWARE.
 */
import { h } from "../shared/dom.js";
import { followTheme } from "../shared/theme.js";
import { mountExplorer } from "./explorer.js";
import { mountRace } from "./race.js";

/** @param {{model: import("../shared/dom.js").Model, el: HTMLElement}} view */
function render({ model, el }) {
  /** @type {import("./types.js").TraceScene | import("./types.js").RaceScene} */
  const scene = model.get("scene");
  const root = h("div", {
    class: "weaver weaver-explorer",
    tabindex: -1,
    role: "group",
    lang: scene.language,
  });
  const stopFollowing = followTheme(root);
  const stop = scene.kind === "race" ? mountRace(root, scene) : mountExplorer(root, scene);
  el.append(root);
  return () => {
    stop();
    stopFollowing();
  };
}

export default { render };
