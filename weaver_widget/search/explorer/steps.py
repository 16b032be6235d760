"""A search's steps: a sequence for Python, and a table for a reader."""

from collections.abc import Sequence
from html import escape
from typing import Any

from ...texts import printable, say
from ..recording.model import Entry, Step
from ..recording.remarks import remarks
from ..recording.result import Result
from .text import columns_text, figure, name, order_text, score_names, summary

_MAX_ROWS = 100
_MAX_ENTRIES = 600  # in the whole table, which leaves a whiteboard's frontiers whole
_FEWEST_ENTRIES = 6  # in a row
_PATH_END = 6  # nodes that are shown at each end of a long path
_STALE = "†"
_FROM_GOAL = {"frontier": None, "from_start": False, "from_goal": True}  # by column


class Steps(Sequence[Step]):
    """A search's steps, as a sequence. It displays as a table of the first hundred.

    Each step is made when it is asked for, since a long search's frontiers hold millions of entries in all.

    Example:
        >>> step = trace(bfs, "S", "G", graph=Graph({"S": ["A", "B"], "B": ["G"]})).steps[1]
        >>> step.word, [entry.word for entry in step.frontier]
        ('A', ['A', 'B'])
    """

    def __init__(self, run: Result) -> None:
        self._run = run

    def __len__(self) -> int:
        return 0 if self._run.recording.is_not_a_search else len(self._run.expanded)

    def __getitem__(self, index: Any) -> Any:
        recording, at = self._run.recording, range(len(self))[index]
        if isinstance(at, range):
            return tuple(map(self.__getitem__, at))
        return recording.step(at) if at < len(recording.taken) else Step(self._run.expanded[at], None, ())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        rows, notes = _table(self._run)
        sides = "><>".ljust(len(rows[0]), "<")
        rows = [list(map(printable, row)) for row in rows]
        return printable("\n".join([summary(self._run), *columns_text(rows, sides), *notes]))

    def _repr_html_(self) -> str:
        (heading, *rows), notes = _table(self._run)

        def line(tag: str, cells: Sequence[str]) -> str:
            style = "text-align:left;vertical-align:top;white-space:normal"
            return "<tr>" + "".join(f'<{tag} style="{style}">{escape(c)}</{tag}>' for c in cells) + "</tr>"

        return (
            f"<div><b>{escape(summary(self._run))}</b><table><thead>{line('th', heading)}</thead>"
            f"<tbody>{''.join(line('td', row) for row in rows)}</tbody></table>"
            + "".join(f"<div>{escape(note)}</div>" for note in notes)
            + "</div>"
        )


def _table(run: Result) -> tuple[list[list[str]], list[str]]:
    """Return the heading and the rows, and the notes under them."""
    taken = _taken(run)
    most = max(_FEWEST_ENTRIES, _MAX_ENTRIES // max(1, len(taken)))
    columns, scores = _last_columns(run), score_names(run)
    rows = [[say(run.language, f"recording.steps.{column}") for column in ("step", "taken", "g", *columns)]]
    for moment, (number, entry) in enumerate(taken):
        cells = [
            _path_text(run, moment) if column == "path" else _frontier_text(run, moment, column, most, scores)
            for column in columns
        ]
        rows.append([number, name(run, entry.word), figure(entry.g, run.language), *cells])
    return rows, _notes(run, has_stale=any(_STALE in cell for row in rows for cell in row[3:]))


def _taken(run: Result) -> list[tuple[str, Entry]]:
    """Return each row's number and entry. A last row shows the goal being taken, which is no expansion."""
    frontiers = run.recording.frontiers
    taken = [(str(number), entry) for number, entry in enumerate(run.recording.taken[:_MAX_ROWS], 1)]
    if run.ladder and len(taken) == len(run.expanded) and frontiers.ends_on_goal:
        taken.append((say(run.language, "recording.steps.goal"), frontiers.at(len(taken), 1)[0]))
    return taken


def _last_columns(run: Result) -> list[str]:
    recording = run.recording
    if recording.is_recursive:
        return ["path"]
    frontiers = ["from_start", "from_goal"] if recording.frontiers.two_ended else ["frontier"]
    return ["path", *frontiers] if recording.follows_a_path else frontiers


def _path_text(run: Result, moment: int) -> str:
    is_a_step = moment < len(run.recording.taken)
    if is_a_step and not run.recording.knows_path(moment):
        return "–"
    names = [name(run, node) for node in (run.recording.path(moment) if is_a_step else run.ladder or ())]
    if len(names) > 2 * _PATH_END + 1:
        names[_PATH_END:-_PATH_END] = ["…"]
    return " → ".join(names)


def _frontier_text(run: Result, moment: int, column: str, most: int, scores: Sequence[str]) -> str:
    frontiers, from_goal = run.recording.frontiers, _FROM_GOAL[column]
    texts = [_entry_text(run, entry, scores) for entry in frontiers.at(moment, most, from_goal)]
    if more := frontiers.size(moment, from_goal) - len(texts):
        texts.append(say(run.language, "search.more", n=figure(more, run.language)))
    return ", ".join(texts) or "–"


def _entry_text(run: Result, entry: Entry, scores: Sequence[str]) -> str:
    numbers = " ".join(
        f"{say(run.language, f'search.page.{score}')}={figure(getattr(entry, score), run.language)}"
        for score in scores
        if getattr(entry, score) is not None
    )
    text = name(run, entry.word) + (_STALE if entry.stale else "")
    return f"{text} ({numbers})" if numbers else text


def _notes(run: Result, has_stale: bool) -> list[str]:
    recording, language = run.recording, run.language
    notes = []
    if recording.frontiers.variables:
        notes.append(say(language, "recording.steps.order", order=order_text(run)))
    if recording.is_recursive:
        notes.append(say(language, "recording.steps.recursive"))
    if has_stale:
        notes.append(say(language, "recording.steps.stale"))
    if len(recording.taken) > _MAX_ROWS:
        notes.append(say(language, "recording.steps.first", n=_MAX_ROWS))
    return [*notes, *remarks(run), *filter(None, [run.error])]
