"""Widgets whose code loads after anywidget's two seconds, as under Run All on a busy machine."""

from .board import BoardPage

SLOW_LOADING = """() => {
    const create = URL.createObjectURL;
    const wait = "await new Promise(done => setTimeout(done, 2300));";
    URL.createObjectURL = (code) => create(new Blob([wait, code], { type: code.type }));
    window.loadAsUsual = () => { URL.createObjectURL = create };
}"""


def test_a_late_board_catches_up_and_plays(lab):
    cells = ['from weaver_widget import Weaver\nboard = Weaver("synd", "vagt")\nboard', 'board.play("sand")']
    notebook = lab.open(*cells, run=False)
    notebook.page.evaluate(SLOW_LOADING)
    try:
        notebook.run_all()
        board = BoardPage(notebook.page)
    finally:
        notebook.page.evaluate("loadAsUsual()")
    board.expect_steps("sand")
    board.play("vand")
    board.expect_steps("sand", "vand")
