// The playback clock and its controls.
import { fill, format, h, set, svg } from "../shared/dom.js";

/** @import { Labels } from "./types.js" */

const SPEEDS = [1, 2, 5, 15, 50, 150, 500]; // steps a second
const SECONDS_TO_WATCH = 30;

const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  restart: "M2 3h2v10H2zM14 3v10L5 8z",
  back: "M10.500 2L12 3.500 7.500 8l4.500 4.500-1.500 1.500-6-6z",
  forward: "M5.500 2L4 3.500 8.500 8 4 12.500 5.500 14l6-6z",
};

/** @param {keyof typeof ICONS} name */
const icon = (name) =>
  svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/**
 * @param {object} options
 * @param {HTMLElement} options.root takes the keys
 * @param {Labels} options.labels
 * @param {string} options.language
 * @param {number} [options.first] the step to open at
 * @param {number} options.last the final step
 * @param {number[]} options.stops the steps that the skip button goes to
 * @param {string} options.skipLabel
 * @param {(step: number, playing: boolean) => void} options.onStep
 * @param {Record<string, () => void>} [options.moreKeys]
 */
export function createPlayer({
  root,
  labels,
  language,
  last,
  first = last,
  stops,
  skipLabel,
  onStep,
  moreKeys,
}) {
  let step = first;
  let frame = 0;

  /**
   * @param {string} action
   * @param {string} title
   * @param {() => void} act
   * @param {import("../shared/dom.js").Child} content
   */
  function button(action, title, act, content) {
    const name = typeof content === "string" ? null : title;
    const element = h(
      "button",
      { type: "button", "data-action": action, title, "aria-label": name },
      content,
    );
    element.addEventListener("click", act);
    return element;
  }

  const play = button("play", "", toggle, null);
  const scrubber = h("input", {
    type: "range",
    min: 0,
    max: last,
    "data-input": "step",
    "aria-label": labels.position,
  });
  const position = h("span", { class: "wx-position" });
  const speed = h(
    "select",
    { "data-input": "speed", "aria-label": labels.speed, title: `${labels.speed} (+ −)` },
    SPEEDS.map((n) =>
      h("option", { value: n }, n === 1 ? labels.one_per_second : format(labels.per_second, { n })),
    ),
  );
  speed.value = String(SPEEDS.find((n) => n * SECONDS_TO_WATCH >= last) ?? SPEEDS.at(-1));

  const element = h(
    "div",
    { class: "wx-player" },
    play,
    button("restart", `${labels.restart} (Home)`, () => jump(0), icon("restart")),
    button("back", `${labels.back} (←)`, () => jump(step - 1), icon("back")),
    button("forward", `${labels.forward} (→)`, () => jump(step + 1), icon("forward")),
    button("next-layer", `${skipLabel} (L)`, skip, skipLabel),
    scrubber,
    position,
    speed,
  );

  function show() {
    const playing = frame !== 0;
    const [shown, steps] = [step, last - 1].map((n) => n.toLocaleString(language));
    const text = step === last ? labels.finished : format(labels.step_of, { step: shown, steps });
    scrubber.value = String(step);
    set(scrubber, { "aria-valuetext": text });
    fill(position, text);
    // Replacing the button's content at every frame would swallow a click on it.
    if (root.hasAttribute("data-playing") !== playing || !play.hasChildNodes()) {
      const label = playing ? labels.pause : labels.play;
      fill(play, icon(playing ? "pause" : "play"), label);
      set(play, { title: `${label} (${labels.space})`, "aria-label": null });
    }
    set(root, { "data-step": step, "data-playing": playing });
    onStep(step, playing);
  }

  function stop() {
    cancelAnimationFrame(frame);
    frame = 0;
  }

  /** @param {number} wanted */
  function jump(wanted) {
    stop();
    step = Math.max(0, Math.min(last, wanted));
    show();
  }

  function skip() {
    jump(step === last ? 0 : (stops.find((end) => end > step) ?? last));
  }

  function toggle() {
    if (frame) return jump(step);
    if (step === last) step = 0;
    let before = performance.now();
    let stepsDue = 0;
    /** @param {number} now */
    const tick = (now) => {
      // Some hosts remove an output without telling its widget.
      if (!root.isConnected) return jump(step);
      stepsDue += (Math.max(0, Math.min(now - before, 250)) / 1000) * Number(speed.value);
      before = now;
      if (step + stepsDue >= last) return jump(last);
      frame = requestAnimationFrame(tick);
      if (stepsDue < 1) return;
      step += Math.floor(stepsDue);
      stepsDue %= 1;
      show();
    };
    frame = requestAnimationFrame(tick);
    show();
  }

  /** @param {number} change */
  function changeSpeed(change) {
    speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speed.selectedIndex + change));
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": toggle,
    ArrowLeft: () => jump(step - 1),
    ArrowRight: () => jump(step + 1),
    Home: () => jump(0),
    End: () => jump(last),
    l: skip,
    L: skip,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    ...moreKeys,
  };

  scrubber.addEventListener("input", () => jump(Number(scrubber.value)));
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, key)) return;
    if (target instanceof HTMLSelectElement && /^(Arrow|Home|End)/.test(key)) return;
    if (target instanceof Element && target.matches(".wv-viewport[data-movable]") && key.startsWith("Arrow"))
      return;
    if (key === " " && target instanceof Element && target.matches("button, select")) return;
    event.preventDefault();
    event.stopPropagation();
    keys[key]();
  });
  // A real input is the one place where every host leaves the keys alone, so a click hands it the focus.
  root.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("input, select, .wx-source, .wx-notice"))
      return;
    event.preventDefault();
    scrubber.focus({ preventScroll: true });
  });

  // The source and the notices can be selected, so there the focus moves only after a click that selected none.
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".wx-source, .wx-notice") && getSelection()?.isCollapsed)
      scrubber.focus({ preventScroll: true });
  });

  return { element, show, stop };
}
