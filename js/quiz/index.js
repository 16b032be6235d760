import { h } from "../shared/dom.js";
import { initialize } from "../shared/late.js";
import { followTheme } from "../shared/theme.js";
import { mountQuiz } from "./quiz.js";

/** @param {{model: import("../shared/dom.js").Model, el: HTMLElement}} view */
function render({ model, el }) {
  const root = h("div", { class: "weaver weaver-quiz", tabindex: -1, role: "group", translate: "no" });
  const stops = [followTheme(root), mountQuiz(root, model)];
  el.append(root);
  return () => {
    for (const stop of stops) stop();
  };
}

export default { initialize, render };
