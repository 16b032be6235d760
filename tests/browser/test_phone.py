"""The walkthroughs on a phone, in a bare page that gives the board the screen as the site does."""

from pathlib import Path

import pytest

import weaver_widget
from weaver_widget import Weaver
from weaver_widget.tutorials.kinds import greening

from ..helpers import send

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
