// anywidget gives a widget two seconds to load its code. One that takes longer, as under Run All on a busy
// machine, is still drawn, but every message from Python is dropped from then on.

/**
 * A widget's `initialize`. If the limit was missed, it takes Python's messages past anywidget's check, and asks
 * for the state that was dropped meanwhile.
 * @param {{model: any}} context
 */
export function initialize({ model }) {
  if (!model.widget_manager?.create_view) return; // not ipywidgets' manager, so no limit
  const widget = model.set({}); // sets nothing, and returns the model behind anywidget's facade
  const nothing = { content: { data: {} } };
  // Not awaited: the check itself waits for this function to return.
  widget?._handle_comm_msg?.(nothing).catch(() => {
    const plain = Object.getPrototypeOf(Object.getPrototypeOf(widget));
    widget.comm?.on_msg(plain._handle_comm_msg.bind(widget));
    widget.comm?.send({ method: "request_state" }, {});
  });
}
