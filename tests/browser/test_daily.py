"""The player's date. The kernel runs in UTC on today's real date; the browser's clock and zone are set."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from weaver_widget import History, Puzzle, Weaver

from .bare import bare_board
from .board import BoardPage

DAILY = 'from weaver_widget import Weaver\nboard = Weaver(language="en")\nboard'
COPENHAGEN = "Europe/Copenhagen"


def jump(board, moment):
    board.page.clock.set_system_time(datetime.fromisoformat(moment))
    board.page.clock.fast_forward(6000)  # the board looks at the clock every five seconds


@pytest.mark.parametrize(
    ("half_past_midnight", "hours", "nearly_midnight"),
    [
        ("2026-03-29T00:30+01:00", 22, "2026-03-29T23:50+02:00"),
        ("2026-10-25T00:30+02:00", 24, "2026-10-25T23:50+01:00"),
    ],
    ids=["23-hour day", "25-hour day"],
)
def test_copenhagen_gets_its_own_date_and_the_true_time_to_the_next(
    browser, half_past_midnight, hours, nearly_midnight
):
    widget = Weaver(language="en")
    with bare_board(browser, widget, half_past_midnight, timezone_id=COPENHAGEN) as board:
        puzzle = Puzzle.daily(date.fromisoformat(half_past_midnight[:10]))
        board.expect_puzzle(puzzle)
        board.play(*puzzle.solution[1:])
        expect(board.result).to_be_visible()
        jump(board, half_past_midnight)
        expect(board.result).to_contain_text(f"Next puzzle in {hours} h 30 min")
        jump(board, nearly_midnight)
        expect(board.result).to_contain_text("Next puzzle in 0 h 10 min")
        expect(board.action("offer")).to_have_count(0)
        widget.close()  # the page can tell by itself
        jump(board, nearly_midnight.replace("23:50", "23:59:59"))
        expect(board.result).to_contain_text("The next puzzle is ready")


def test_a_board_left_open_overnight_and_a_win_just_after_midnight(browser):
    with bare_board(
        browser, Weaver(language="en"), "2026-06-09T20:00+02:00", timezone_id=COPENHAGEN
    ) as board:
        board.expect_puzzle(Puzzle.daily(date(2026, 6, 9)))
        puzzle = Puzzle.daily(date(2026, 6, 10))
        jump(board, "2026-06-10T08:00+02:00")
        board.expect_puzzle(puzzle)

        board.focus()
        jump(board, "2026-06-10T23:59+02:00")
        board.type(puzzle.solution[1])
        jump(board, "2026-06-11T00:01+02:00")
        expect(board.action("offer")).to_have_text("Today's new puzzle is ready")
        board.type(*puzzle.solution[2:])
        expect(board.result).to_be_visible()
        expect(board.result).to_contain_text("The next puzzle is ready")
        assert History().statistics("daily", today=date(2026, 6, 11)).streak == 1

        board.action("offer").click()
        board.expect_puzzle(Puzzle.daily(date(2026, 6, 11)))
        board.expect_steps()


def test_travelling_west_keeps_the_streak_and_a_restart_keeps_the_game(lab):
    notebook = lab.open(DAILY, now=datetime.fromisoformat("2026-06-11T01:00+02:00"))
    board = BoardPage(notebook.page)
    devtools = notebook.page.context.new_cdp_session(notebook.page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": COPENHAGEN})
    jump(board, "2026-06-11T01:00+02:00")
    later, earlier = Puzzle.daily(date(2026, 6, 11)), Puzzle.daily(date(2026, 6, 10))
    board.expect_puzzle(later)
    board.play(*later.solution[1:])
    expect(board.result).to_be_visible()

    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"})
    board.action("daily").click()
    board.expect_puzzle(earlier)
    board.play(*earlier.solution[1:3])
    board.expect_steps(*earlier.solution[1:3])

    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.wait_for_kernel()
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.run_all()
    board.expect_steps(*earlier.solution[1:3])
    board.play(*earlier.solution[3:])
    expect(board.result.locator('[data-figure="streak"] dd')).to_have_text("2")

    board.action("archive").click()
    expect(board.action("2026-06-11")).to_have_attribute("data-status", "optimal")
    expect(board.action("2026-06-12")).to_have_attribute("data-status", "locked")
    board.action("2026-06-01").click()
    board.expect_puzzle(Puzzle.daily(date(2026, 6, 1)))
