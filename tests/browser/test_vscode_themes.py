"""The widgets in a page that is styled as VS Code styles its outputs. VS Code itself is not run."""

import pytest

from weaver_widget import Weaver
from weaver_widget.search import bfs, trace

# Whatever the theme, it has JupyterLab's light variables and a white ground.
PAGE = """<style>:root { --jp-layout-color1: white; --jp-ui-font-color0: rgba(0, 0, 0, 1) }</style>
<body data-vscode-theme-kind="{kind}"><div id="output" style="background: white"></div></body>"""

DRAW = """async (state) => {
    document.head.append(Object.assign(document.createElement("style"), { textContent: state._css }));
    const widget = await import(URL.createObjectURL(new Blob([state._esm], { type: "text/javascript" })));
    const model = { get: (name) => state[name], on() {}, off() {}, send() {} };
    widget.default.render({ model, el: output });
}"""

# The contrast of each visible text with the nearest ground behind it, by WCAG's formula.
CONTRASTS = """() => {
    const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
    const light = (colour) => channels(colour).slice(0, 3)
        .map((c) => ((colour.startsWith("rgb") ? c / 255 : c) + 0.055) / 1.055)
        .reduce((sum, c, i) => sum + c ** 2.4 * [0.2126, 0.7152, 0.0722][i], 0.05);
    const ground = (element) => {
        const colour = getComputedStyle(element).backgroundColor;
        return (channels(colour)[3] ?? 1) > 0.5 ? colour : ground(element.parentElement);
    };
    return [...output.querySelectorAll(":not(svg *)")]
        .filter((e) => e.checkVisibility())
        .filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
        .map((e) => [e.textContent, light(getComputedStyle(e).color) / light(ground(e))])
        .map(([text, ratio]) => [text, Math.max(ratio, 1 / ratio)]);
}"""


def board():
    board = Weaver("synd", "vagt")
    board.play("sand")
    return board


def explorer():
    return trace(bfs, "synd", "vagt")._display_()


@pytest.mark.parametrize("widget", [board, explorer])
def test_every_text_can_be_read(browser, widget):
    state = widget().get_state()
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        for kind in ("dark", "light", "high-contrast", "high-contrast-light"):
            page.set_content(PAGE.replace("{kind}", f"vscode-{kind}"))
            page.evaluate(DRAW, state)
            theme = page.locator(".weaver").get_attribute("data-theme")
            assert theme == ("light" if kind.endswith("light") else "dark")
            contrasts = page.evaluate(CONTRASTS)
            assert len(contrasts) > 10
            assert not [(kind, text, ratio) for text, ratio in contrasts if ratio < 3]
