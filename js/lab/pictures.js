// A notebook saved with a board in it says "Error displaying widget: model not found" once that kernel is gone.
// An output that carries HTML too, as all of Weaver's do, shows that instead, as it would in an untrusted
// notebook. The notebook itself is left as it is.

const WIDGET = "application/vnd.jupyter.widget-view+json";
const WAIT_FOR_WIDGET_MS = 1500; // "Loading widget…" would otherwise stay until there is a kernel

/** @param {any} panel a notebook's */
export function showPictures(panel) {
  const { rendermime } = panel.content;
  const createRenderer = rendermime.createRenderer.bind(rendermime);
  rendermime.createRenderer = (/** @type {string} */ type) => {
    const renderer = createRenderer(type);
    if (type !== WIDGET) return renderer;
    const renderModel = renderer.renderModel.bind(renderer);
    renderer.renderModel = async (/** @type {any} */ output) => {
      async function showPicture() {
        if (!output.data["text/html"] || renderer.isDisposed || renderer.widgets.length) return;
        const picture = createRenderer("text/html");
        await picture.renderModel(output);
        // The renderer clears its node if the widget comes after all.
        if (!renderer.widgets.length) renderer.node.replaceChildren(picture.node);
      }
      setTimeout(showPicture, WAIT_FOR_WIDGET_MS);
      await renderModel(output);
      if (renderer.hasClass("jupyter-widgets")) await showPicture(); // it has this class after an error too
    };
    return renderer;
  };
}
