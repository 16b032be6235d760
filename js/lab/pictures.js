// A notebook saved with a board in it says "Error displaying widget: model not found" once that kernel is gone.
// An output that carries HTML too, as all of Weaver's do, shows that instead, as it would in an untrusted
// notebook. The notebook itself is left as it is.

const WIDGET = "application/vnd.jupyter.widget-view+json";

/** @param {any} panel a notebook's */
export function showPictures(panel) {
  const { rendermime } = panel.content;
  const createRenderer = rendermime.createRenderer.bind(rendermime);
  rendermime.createRenderer = (/** @type {string} */ type) => {
    const renderer = createRenderer(type);
    if (type !== WIDGET) return renderer;
    const renderModel = renderer.renderModel.bind(renderer);
    renderer.renderModel = async (/** @type {any} */ output) => {
      await renderModel(output);
      const failed = !renderer.widgets.length && renderer.hasClass("jupyter-widgets");
      if (!failed || !output.data["text/html"]) return;
      const picture = createRenderer("text/html");
      renderer.node.textContent = "";
      renderer.addWidget(picture);
      await picture.renderModel(output);
    };
    return renderer;
  };
}
