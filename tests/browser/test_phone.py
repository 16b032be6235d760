"""The board on a phone, in a bare page that gives the board the screen as the site does."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import weaver_widget
from weaver_widget import Weaver
from weaver_widget.tutorials.kinds import greening

from ..helpers import send, solve
from .bare import bare_board

STATIC = Path(weaver_widget.__file__).with_name("static")
PAGE = """<meta name="viewport" content="width=device-width"><body style="margin:0">
<div id="board" style="--wv-height: calc(100svh - 53px)"></div>"""
MOUNT = """async ([script, first]) => {
  let snapshot = first, redraw;
  const model = { get: () => snapshot, on: (_, listener) => (redraw = listener), off() {}, send() {} };
  const board = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  await board.default.render({ model, el: document.getElementById("board") });
  window.show = (next) => { snapshot = next; redraw(); };
}"""
HIDDEN = """(snapshot) => new Promise((done) => {
  show(snapshot);
  const needed = [".wv-card-text > p:not(.wv-by-keyboard)", ".wv-played > :last-child", ".wv-entry",
    ".wv-target", "[data-key]", ".wv-card button", ".wv-controls button"];
  const parts = needed.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const seen = new IntersectionObserver((entries) => {
    seen.disconnect();
    done([parts.length, entries.filter((e) => e.intersectionRatio < 0.97).map((e) => e.target.textContent)]);
  });
  for (const part of parts) seen.observe(part);
})"""


def steps(language):
    """Yield every step's snapshot, also after a tempting non-word and after a wasted move."""
    board = Weaver(language=language)
    for number in (1, 2, 3, 4):
        snapshot = send(board, "tutorial", number=number)
        while snapshot["coach"]["task"] != "done":
            yield snapshot
            game, position = board.game, snapshot["coach"]["position"]
            if snapshot["coach"]["task"] == "move":
                graph, latest, target = game.puzzle.graph, game.ladder[-1], game.puzzle.target
                for word in [word for word in greening(latest, target) if word not in graph][:1]:
                    yield send(board, "play", word=word)
                yield send(board, "play", word=max(graph.neighbors(latest), key=graph.distances(target).get))
                send(board, "undo")
            snapshot = send(board, "coach", command="show")
            if snapshot["coach"]["position"] == position:
                snapshot = send(board, "play", word=snapshot["draft"]["word"])


def phone(browser, widget, width, height):
    size = {"width": width, "height": height}
    html = "<style>body { --wv-height: calc(100svh - 53px) }</style>"
    return bare_board(browser, widget, html=html, viewport=size, has_touch=True, is_mobile=True)


def middles(locator):
    return locator.evaluate_all(
        "parts => parts.map(part => part.getBoundingClientRect()).map(box => box.top + box.height / 2)"
    )


@pytest.mark.parametrize(
    ("width", "height", "language"), [(390, 720, "da"), (375, 553, "da"), (375, 553, "en")]
)
def test_all_that_a_step_needs_is_in_view(browser, width, height, language):
    snapshots = list(steps(language))
    options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
    with browser.new_context(viewport={"width": width, "height": height}, **options) as context:
        page = context.new_page()
        page.set_content(f"{PAGE}<style>{(STATIC / 'board.css').read_text('utf-8')}</style>")
        page.evaluate(MOUNT, [(STATIC / "board.js").read_text("utf-8"), snapshots[0]])
        for snapshot in snapshots:
            count, hidden = page.evaluate(HIDDEN, snapshot)
            assert (count > 36, hidden) == (True, []), snapshot["coach"]["paragraphs"]


@pytest.mark.parametrize("language", ["da", "en"])
def test_the_top_bar_is_one_row_with_the_name_and_every_game_is_in_its_menu(browser, language):
    widget = Weaver.from_link("da-fest-føre", language=language)
    with phone(browser, widget, 375, 553) as board:
        expect(board.root.get_by_text("Weaver", exact=True)).to_be_in_viewport(ratio=1)
        for row in (".wv-brand, .wv-bar button:visible", ".wv-title, .wv-offers button"):
            heights = middles(board.root.locator(row))
            assert (len(heights) >= 4, max(heights) - min(heights) < 2) == (True, True)
        expect(board.action("language")).to_be_in_viewport(ratio=1)

        board.action("games").tap()
        board.action("choose-daily-5").tap()
        expect(board.end("start").locator(".wv-tile")).to_have_count(5)
        board.action("games").tap()
        board.action("choose-archive").tap()
        board.action("archive-4").tap()
        expect(board.action("archive-4")).to_have_attribute("aria-pressed", "true")


def test_an_empty_board_states_the_rule_in_one_line_and_is_never_translated(browser):
    with phone(browser, Weaver("penge", "vilje", language="en"), 375, 553) as board:
        rule = board.root.get_by_text("Change one letter per word until you reach VILJE.")
        expect(rule).to_be_in_viewport(ratio=1)
        assert rule.bounding_box()["height"] < 2 * 16
        assert not rule.evaluate("element => element.translate")
        board.play("senge")
        expect(rule).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(667, 331), (844, 340)])
def test_a_phone_held_sideways_shows_the_keys_and_the_ladder(browser, width, height):
    with phone(browser, Weaver.from_link("da-fest-føre"), width, height) as board:
        for part in (board.key("q"), board.key("backspace"), board.action("hint"), board.end("target")):
            expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [(375, 553), (667, 331)])
def test_a_walkthroughs_last_step_shows_its_buttons(browser, width, height):
    widget = Weaver()
    send(widget, "tutorial", number=3)
    with phone(browser, solve(widget), width, height) as board:
        for action in ("back", "exercise", "following"):
            expect(board.action(action)).to_be_in_viewport(ratio=1)
