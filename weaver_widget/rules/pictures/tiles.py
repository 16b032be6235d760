"""Pictures for where widgets cannot run. Styles are inline, since untrusted notebooks lose style sheets."""

from collections.abc import Sequence
from html import escape

from ...texts import say
from ...words.lists import interface_language
from ...words.spelling import capitals
from ..puzzle import Puzzle
from .rows import Row, rows

# Every tile sets both its colours, so it reads on a light page and a dark one.
_LOOKS = {
    "start": "background-color:#27395f;color:#ffffff;border:2px solid #3e5794",
    "target": "background-color:#f7c948;color:#33260a;border:2px solid #f7c948",
    "green": "background-color:#1d7f4c;color:#ffffff;border:2px solid #1d7f4c",
    "plain": "background-color:#f3f4f7;color:#1b1f27;border:2px solid #d9dde4",
    "empty": "border:2px dashed #858d9c",
}
_TILE = (
    "display:inline-block;width:32px;height:32px;line-height:32px;margin:2px;border-radius:7px;"
    "text-align:center;vertical-align:middle;font-size:19px;font-weight:bold"
)
_MATCH = ";border-radius:18px"  # a shape, for readers who cannot tell the green
_CHANGED = ";text-decoration:underline"


def _tile_html(letter: str, look: str, *, changed: bool) -> str:
    style = f"{_TILE};{_LOOKS[look]}{_MATCH * (look == 'green')}{_CHANGED * changed}"
    return f'<span style="{style}">{escape(letter).strip() or "&nbsp;"}</span>'


def _row_html(row: Row, look: str = "plain", note: str = "") -> str:
    tiles = "".join(
        _tile_html(letter, "green" if at in row.green else look, changed=at == row.changed)
        for at, letter in enumerate(capitals(row.word))
    )
    aside = f'<span style="margin-left:10px">{escape(note)}</span>' if note else ""
    return (
        f'<div title="{escape(capitals(row.word).strip())}" style="white-space:nowrap">{tiles}{aside}</div>'
    )


def _ladder_html(ladder: Sequence[str], target: str, notes: Sequence[str] = ()) -> str:
    start, *played = rows(ladder, target)
    lines = [_row_html(start, "start")]
    lines += [_row_html(row, note=notes[at] if notes else "") for at, row in enumerate(played)]
    if ladder[-1] != target:
        lines += [
            _row_html(Row(" " * len(target), None, ()), "empty"),
            _row_html(Row(target, None, ()), "target"),
        ]
    return "".join(lines)


def _figure(heading: str, body: str, lines: Sequence[str]) -> str:
    notes = "".join(f'<div style="margin-top:6px;max-width:480px">{escape(line)}</div>' for line in lines)
    title = f'<div style="font-weight:bold;margin-bottom:6px">{escape(heading)}</div>'
    return f'<div translate="no" style="font-family:sans-serif;padding:8px">{title}{body}{notes}</div>'


def _route(puzzle: Puzzle) -> str:
    return f"{capitals(puzzle.start)} → {capitals(puzzle.target)}"


def game_html(
    puzzle: Puzzle,
    ladder: Sequence[str],
    hints: int,
    language: str | None = None,
    heading: str = "",
    lines: Sequence[str] = (),
) -> str:
    language = interface_language(language, puzzle.graph)
    figures = {
        "moves": len(ladder) - 1,
        "optimum": puzzle.optimal if ladder[-1] == puzzle.target else None,
        "hints": hints,
    }
    summary = [
        say(language, f"board.share.{name}", n=value) for name, value in figures.items() if value is not None
    ]
    heading = " · ".join(filter(None, [heading, _route(puzzle)]))
    return _figure(heading, _ladder_html(ladder, puzzle.target), [" · ".join(summary), *lines])


def review_html(puzzle: Puzzle, moves: Sequence[tuple[str, int, str]], language: str) -> str:
    """Draw a ladder from each move's word, cost and best alternative."""
    notes = [
        f"+{cost} · {say(language, 'board.result.better', best=capitals(best))}" if cost else "✓"
        for _, cost, best in moves
    ]
    ladder = [puzzle.start, *(word for word, _, _ in moves)]
    lines = [say(language, "board.result.lost", n=sum(cost for _, cost, _ in moves))]
    if ladder[-1] == puzzle.target:
        count = puzzle.graph.count_shortest_ladders(puzzle.start, puzzle.target)
        solution = " → ".join(map(capitals, puzzle.solution))
        lines.append(f"{say(language, 'board.result.solutions', n=count)}: {solution}")
    return _figure(_route(puzzle), _ladder_html(ladder, puzzle.target, notes), lines)
