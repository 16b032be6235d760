import { h } from "../shared/dom.js";
import { initialize } from "../shared/late.js";
import { passNotebookKeys } from "../shared/notebook.js";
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
    translate: "no", // words, labels and code are all over it
  });
  passNotebookKeys(root);
  const stopFollowing = followTheme(root);
  const stop = scene.kind === "race" ? mountRace(root, scene) : mountExplorer(root, scene);
  el.append(root);
  return () => {
    stop();
    stopFollowing();
  };
}

export default { initialize, render };
