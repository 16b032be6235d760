"""Shared by the tests that need no browser."""

from datetime import date

from weaver_widget import Weaver

DAY = date(2026, 6, 10)


def on(day):
    return lambda: day


def solve(board, detours=0):
    """Finish a game from wherever it stands. Each detour is a step forward and back, and costs two moves."""
    puzzle, latest = board.game.puzzle, board.game.ladder[-1]
    rest = puzzle.graph.shortest_ladder(latest, puzzle.target)[1:]
    for word in [rest[0], latest] * detours + list(rest):
        board.play(word)
    return board


def begin(board):
    board.play(board.game.puzzle.solution[1])
    return board


def daily(history, day=DAY, *, today=None, **options):
    return Weaver.daily(day=day, history=history, clock=on(today or day), **options)


def send(board, kind, **fields):
    """Deliver a message as the page would, and return the snapshot that the page gets back."""
    board._handle_custom_msg({"type": kind, "view": "test", "sequence": 1, **fields}, [])
    return board._snapshot


def said(snapshot):
    return snapshot["message"]["text"]
