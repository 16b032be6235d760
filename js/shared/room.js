// How much of the window a widget's picture may take.

const BOTTOM_PADDING = 12;

/** @param {HTMLElement} root */
export const isFullScreen = (root) => root.matches(":fullscreen");

/**
 * The height that a widget can have and still be seen whole.
 * @param {HTMLElement} root
 */
export function windowHeight(root) {
  if (isFullScreen(root)) return innerHeight;
  const notebook = root.closest(".jp-WindowedPanel-outer");
  if (notebook) return Math.min(notebook.clientHeight, innerHeight) - 16;
  // An output frame, as in Colab, grows with its content, so its own height says nothing.
  const growsWithContent = window.self !== window.top && !root.closest(".weaver-page");
  return growsWithContent ? screen.availHeight - 280 : innerHeight - 28;
}

/**
 * How much taller a widget could be and still be seen whole. It is negative if the widget is too tall.
 * @param {HTMLElement} root
 */
export function spareHeight(root) {
  // Not the root's own height, which in full screen is the screen's.
  const bottom = Math.max(...[...root.children].map((part) => part.getBoundingClientRect().bottom));
  return windowHeight(root) - (bottom + BOTTOM_PADDING - root.getBoundingClientRect().top);
}

/**
 * Call `refit` when an element has a new width, or the window a new size. A new height alone does not count: a
 * longer message below a picture must not make it jump.
 * @param {HTMLElement} element
 * @param {() => void} refit
 * @returns {() => void} stops watching
 */
export function watchRoom(element, refit) {
  let width = 0;
  let frame = 0;
  function refitSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      width = element.offsetWidth;
      if (width) return refit();
      // It may be hidden too briefly for the observer to notice. Observing anew reports it once it has a size.
      observer.unobserve(element);
      observer.observe(element);
    });
  }
  const observer = new ResizeObserver(() => {
    if (element.offsetWidth !== width) refitSoon();
  });
  observer.observe(element);
  addEventListener("resize", refitSoon);
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
    removeEventListener("resize", refitSoon);
  };
}
