"""Playing in a real JupyterLab: keys, focus, and keeping in step with Python."""

import time

from playwright.sync_api import expect

from weaver_widget import Weaver

from .bare import bare_board
from .board import BoardPage

PRACTICE = 'from weaver_widget import Weaver\nboard = Weaver("synd", "vagt", language="en")\nboard'
HARMFUL_KEYS = ["d", "d", "x", "a", "b", "m", "z", "1", "Escape", "d", "d", "Control+z", "Shift+M", "0", "0"]


def wait_until(notebook, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        notebook.page.wait_for_timeout(20)


def expect_no_board_to_take_the_focus(notebook, name, views):
    """A board takes it on a timer, set when Python has answered its greeting. Outwait both."""
    wait_until(notebook, lambda: notebook.python(f"len({name}._session._answered)") >= views)
    notebook.python("1")  # its reply comes after those answers
    notebook.page.evaluate("new Promise((done) => setTimeout(done, 100))")  # a later timer fires later
    expect(notebook.page.locator(".weaver-board:focus-within")).to_have_count(0, timeout=1)


def test_a_game_from_start_to_result(lab):
    notebook = lab.open(PRACTICE)
    board = BoardPage(notebook.page)
    notebook.page.locator(".jp-Cell .cm-content").click()
    expect(board.root.get_by_text("Click the board to type")).to_be_visible()
    board.play("vynd")
    expect(board.status).to_have_text("VYND is not in the word list.")
    expect(board.input).to_have_value("vynd")
    board.type("sand")
    expect(board.status).to_contain_text("SAND: letter 2 changed, 1 of 4 in place")
    expect(board.steps.locator("[data-match][data-changed]")).to_have_text("A")

    for key in ["v", "a", "x", "backspace", "n", "d", "enter"]:
        board.key(key).click()
    board.expect_steps("sand", "vand")
    board.steps.first.click()
    board.expect_steps()
    board.action("undo").click()
    board.expect_steps("sand", "vand")

    board.action("hint").click()
    expect(board.input).to_have_value("vant")
    board.type("", "vagt")
    expect(board.result).to_contain_text("Perfect")
    expect(board.result.locator("dd")).to_have_text(["4", "4", "1"])
    board.action("language").click()
    expect(board.result).to_contain_text("Den eneste korteste stige")
    assert notebook.python("[board.solved, board.hints]") == [True, 1]


def test_no_keystroke_edits_the_notebook(lab):
    cells = [
        "# before",
        'from weaver_widget import Weaver\nboard = Weaver.from_link("da-synd-vagt")\nboard',
        "# after",
    ]
    notebook = lab.open(*cells)
    page, board = notebook.page, BoardPage(notebook.page)

    def hammer():
        for key in HARMFUL_KEYS:
            page.keyboard.press(key)
        notebook.python("1")  # a round trip, so that redraws fall between the keys too
        assert page.evaluate("!!document.activeElement.closest('.weaver-board')")
        assert notebook.sources() == cells

    board.play("sand", "vand", "vant")
    board.steps.nth(2).click()
    board.expect_steps("sand", "vand")
    hammer()
    targets = [
        "undo",
        "hint",
        "language",
        "copy-link",
        "help",
        "statistics",
        "archive",
        "link",
        "daily",
        "unlimited",
    ]
    for target in [board.end("target"), board.key("q"), *map(board.action, targets)]:
        target.click()
        hammer()

    for action in ["help", "language", "undo"]:  # reached by keyboard
        board.action(action).focus()
        page.keyboard.press("Enter")
        hammer()

    notebook.python("[board.play(board.hint()) for _ in range(9) if not board.solved]")
    expect(board.result).to_be_visible()
    hammer()
    board.action("new-game").focus()
    page.keyboard.press("Enter")
    expect(board.result).to_have_count(0)
    hammer()


def test_it_all_works_without_a_mouse_straight_after_shift_enter(lab):
    notebook = lab.open(PRACTICE, run=False)
    page = notebook.page
    page.locator(".jp-Cell .cm-content").click()
    page.keyboard.press("Shift+Enter")
    board = BoardPage(page)
    expect(board.input).to_be_focused()
    board.type("sand", "vand", "vant")
    board.expect_steps("sand", "vand", "vant")
    expect(board.steps.nth(1)).to_have_accessible_name(
        "Move 2: vand. Letter 1 changed. In place: V, A. Remove from here"
    )
    for key in ["ArrowUp", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    board.expect_steps("sand")
    for key in ["Tab", "Enter"]:
        page.keyboard.press(key)
    board.expect_steps("sand", "vand", "vant")
    board.type("vagt")
    expect(board.result).to_be_visible()
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(board.root.locator(":focus")).to_have_count(0)
    assert notebook.sources() == [PRACTICE, ""]


def test_a_board_takes_the_keyboard_after_its_own_cell_and_not_after_run_all(lab):
    notebook = lab.open(
        PRACTICE, 'last = Weaver("fest", "føre")\nlast', viewport={"width": 1366, "height": 1700}
    )
    page = notebook.page
    BoardPage(page, 1)
    expect_no_board_to_take_the_focus(notebook, "last", views=1)

    # The second cell still shows [2] from the old kernel, as if it had just run.
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    board = BoardPage(page, 0)
    expect(board.input).to_be_focused()

    board.type("sa")
    expect(board.status).to_contain_text("needs 4 letters")
    expect(board.input).to_have_value("sa")
    board.type("sand")  # typed afresh, over the letters that came back
    board.expect_steps("sand")
    with page.expect_request(lambda request: request.method == "PUT" and "/api/contents/" in request.url):
        page.keyboard.press("ControlOrMeta+s")


def test_danish_letters_arrive_by_key_dead_key_ime_and_paste(browser):
    with bare_board(
        browser, Weaver("bade", "guld"), permissions=["clipboard-read", "clipboard-write"]
    ) as board:
        page = board.page
        devtools = page.context.new_cdp_session(page)
        board.play("BØDE")

        page.keyboard.type("b")
        devtools.send("Input.imeSetComposition", {"text": "˚", "selectionStart": 1, "selectionEnd": 1})
        expect(board.input).to_have_value("b˚")
        devtools.send("Input.insertText", {"text": "å"})
        board.type("de")

        devtools.send("Input.imeSetComposition", {"text": "vade", "selectionStart": 4, "selectionEnd": 4})
        devtools.send("Input.insertText", {"text": "va\u030ade"})
        board.type("")

        page.evaluate("navigator.clipboard.writeText(' VÆDE ')")
        page.keyboard.type("x")
        page.keyboard.press("ControlOrMeta+v")
        board.type("")
        board.expect_steps("bøde", "både", "våde", "væde")


def test_undo_works_on_every_layout_and_never_reaches_a_cell(lab):
    cell = PRACTICE.replace('Weaver("synd", "vagt"', 'Weaver.from_link("da-synd-vagt"')
    notebook = lab.open(cell, "pass")  # with a cell run after it, the board does not take the keyboard
    page, board = notebook.page, BoardPage(notebook.page)
    devtools = page.context.new_cdp_session(page)

    def press(key, code, commands=("undo",)):
        """Ctrl and a key, with the editing command that the system attaches to it."""
        event = {"key": key, "code": code, "modifiers": 2, "commands": commands}
        devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **event})
        devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    page.locator(".jp-Cell .cm-content").nth(1).click()
    page.keyboard.press("End")
    page.keyboard.type("# mine")
    board.action("link").click()
    expect(board.root.locator("textarea")).to_be_focused()
    press("z", "KeyZ")
    press("F13", "F13")  # as from the browser's menu
    board.action("close").click()
    expect(board.input).to_be_focused()

    board.type("sand", "vand", "vant")
    board.expect_steps("sand", "vand", "vant")
    press("я", "KeyZ")  # Russian
    board.expect_steps("sand", "vand")
    press(";", "KeyZ", ())  # Dvorak has its Z elsewhere
    press("y", "KeyZ", ())
    press("z", "KeyY")  # German
    notebook.python("1")
    board.expect_steps("sand")
    assert notebook.sources()[1] == "pass# mine"


def test_a_link_is_used_once_and_the_choices_outlive_the_kernel(lab):
    cells = ["from weaver_widget import Weaver\nWeaver(words='en')", "Weaver()"]
    notebook = lab.open(*cells, query="&puzzle=da-synd-vagt", viewport={"width": 1366, "height": 1700})
    english, board = BoardPage(notebook.page, 0), BoardPage(notebook.page, 1)
    expect(board.end("start")).to_have_attribute("data-word", "synd")
    expect(english.action("daily")).to_have_attribute("aria-pressed", "true")
    assert "puzzle" not in notebook.page.evaluate("location.search")
    board.action("length-6").click()
    board.action("language").click()
    expect(board.root).to_contain_text("Unlimited · 6 letters")

    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.run_all()
    expect(board.root).to_contain_text("Unlimited · 6 letters")


def test_fast_typing_loses_nothing_and_a_long_ladder_keeps_its_ends_in_view(lab):
    notebook = lab.open(PRACTICE)
    board = BoardPage(notebook.page)
    board.play(*["sand", "qqqq", "synd"] * 15)
    board.expect_steps(*["sand", "synd"] * 15)
    expect(board.input).to_have_value("")
    board.root.scroll_into_view_if_needed()
    for part in (
        board.steps.last,
        board.input,
        board.end("target"),
        board.key("enter"),
        board.action("help"),
    ):
        expect(part).to_be_in_viewport(ratio=0.95)
    expect(board.end("start")).not_to_be_in_viewport()


def test_two_views_python_and_a_reloaded_page_stay_in_step(lab):
    notebook = lab.open(PRACTICE, "board", "pass", "pass", viewport={"width": 1366, "height": 1700})
    page = notebook.page
    first, second = BoardPage(page, 0), BoardPage(page, 1)
    expect_no_board_to_take_the_focus(notebook, "board", views=2)

    first.play("sand", "vynd")
    expect(first.input).to_have_value("vynd")
    second.expect_steps("sand")
    expect(second.input).to_have_value("")
    notebook.python("[board.play('vand'), board.hint()]")
    expect(second.input).to_have_value("vant")

    notebook.reload()
    first, second = BoardPage(page, 0), BoardPage(page, 1)
    first.expect_steps("sand", "vand")
    expect(first.input).to_have_value("vant")
    expect_no_board_to_take_the_focus(notebook, "board", views=4)
    first.play("")
    second.expect_steps("sand", "vand", "vant")
    assert notebook.python("board.moves") == 3


def test_a_busy_or_dead_kernel_is_shown(lab, tmp_path):
    notebook = lab.open(PRACTICE)
    board = BoardPage(notebook.page)
    board.play("sand")
    board.expect_steps("sand")

    # Holding the board's lock keeps it waiting whether or not the kernel handles widgets on a second thread.
    held, release = tmp_path / "held", tmp_path / "release"
    notebook.start(
        f"import pathlib, time\nwith board._session._lock:\n    pathlib.Path({str(held)!r}).touch()\n"
        f"    while not pathlib.Path({str(release)!r}).exists(): time.sleep(0.05)"
    )
    wait_until(notebook, held.exists)
    notebook.page.keyboard.type("vand\nva")
    expect(board.status).to_contain_text("VAND … ")
    expect(board.root.locator('[data-row="waiting"]')).to_have_attribute("data-word", "vand")
    release.touch()
    board.expect_steps("sand", "vand")
    expect(board.input).to_have_value("va")

    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    board.play("nt")
    expect(board.status).to_contain_text("Run the cell again")
    expect(board.input).to_have_value("vant")
