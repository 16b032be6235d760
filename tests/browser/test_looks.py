"""What can be measured of the design: contrast, fit and motion."""

import pytest
from playwright.sync_api import expect

from .board import BoardPage

CELL = """from weaver_widget import Weaver
friend = Weaver("penge", "vilje")
for word in friend.game.puzzle.solution[1:]:
    friend.play(word)
Weaver.from_link(friend.share_text, layout=%r)"""

# Every visible text whose contrast with the nearest opaque background is under WCAG AA's 4.5.
LOW_CONTRAST = """root => {
    const channels = colour => colour.match(/[\\d.]+/g).map(Number);
    const luminance = rgb => [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
        const part = rgb[at] / 255;
        return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0);
    const ground = element => {
        const colour = channels(getComputedStyle(element).backgroundColor);
        return colour[3] === 0 ? ground(element.parentElement) : colour;
    };
    return [...root.querySelectorAll("*")]
        .filter(element => [...element.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
        .filter(element => element.checkVisibility() && !element.closest("[aria-disabled]"))
        .filter(element => {
            const back = ground(element), [r, g, b, alpha = 1] = channels(getComputedStyle(element).color);
            const ink = [r, g, b].map((part, at) => part * alpha + back[at] * (1 - alpha));
            const [dark, light] = [luminance(ink), luminance(back)].sort((x, y) => x - y);
            return (light + 0.05) / (dark + 0.05) < 4.5;
        })
        .map(element => element.textContent);
}"""

# Whatever reaches past the side of something that hides or scrolls its overflow, or past its own button's.
CLIPPED = """root => [
    ...root.querySelectorAll("button, a, .wv-tile, .wv-before, .wv-after:not(:empty), p, dd, dt, h3")]
    .filter(element => element.checkVisibility({ visibilityProperty: true }))
    .filter(element => {
        const box = element.getBoundingClientRect();
        for (let around = element.parentElement; around !== root; around = around.parentElement) {
            const { left, right } = around.getBoundingClientRect();
            const clips = getComputedStyle(around).overflowX !== "visible";
            if (clips && (box.left < left - 0.5 || box.right > right + 0.5)) return true;
        }
        return element.matches(".wv-button") && element.scrollWidth > element.clientWidth + 1;
    })
    .map(element => element.outerHTML)"""


def tour(notebook, board):
    """Visit every screen, and yield its name once it is drawn."""
    board.play("senge", "penge", "xxxxx")
    expect(board.input).to_have_value("xxxxx")
    yield "play"
    board.action("hint").click()
    board.action("ask-hint").click()
    expect(board.root.get_by_role("link")).to_be_visible()
    yield "hint"
    board.type("senge", "sende", "vende", "vinde", "vilde", "vilje")
    expect(board.result).to_be_visible()
    yield "result"
    for name in ["map", "statistics", "archive", "link", "help", "tips"]:
        if not board.action(name).is_visible():  # a narrow bar keeps it in its menu
            board.action("games").click()
            expect(board.panel("games")).to_be_visible()
            yield "games"
        board.action(f"choose-{name}").or_(board.action(name)).locator("visible=true").click()
        expect(board.panel(name)).to_be_visible()
        yield name
    board.action("close").click()
    board.action("difficulty").click()
    expect(board.panel("difficulty")).to_be_visible()
    yield "difficulty"
    board.action("help").click()
    board.action("learn-2").click()
    expect(board.panel("coach")).to_be_visible()
    board.play("føst")
    expect(board.input).to_have_value("føst")
    yield "tutorial"


@pytest.mark.parametrize(("scheme", "width"), [("light", 300), ("dark", 820)])
def test_every_screen_has_aa_contrast_fits_and_respects_reduced_motion(lab, scheme, width):
    notebook = lab.open(CELL % ({"width": f"{width}px"},), color_scheme=scheme, reduced_motion="reduce")
    board = BoardPage(notebook.page)
    expect(board.root).to_have_attribute("data-theme", scheme)
    assert board.root.bounding_box()["width"] == width
    room = notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    for screen in tour(notebook, board):
        assert board.root.evaluate(LOW_CONTRAST) == [], screen
        assert board.root.evaluate(CLIPPED) == [], screen
        assert board.root.evaluate("root => root.getAnimations({ subtree: true }).length") == 0, screen
        if width > 300 or screen not in ("result", "tutorial"):  # these two stack in a narrow column
            assert board.root.bounding_box()["height"] <= room, screen
