"""A search's steps: a sequence for Python, and a table for a reader."""

from collections.abc import Sequence
from html import escape
from typing import Any

from ...texts import say
from ..recording.outcome import Result
from ..recording.values import Entry, Step
from .text import columns_text, figure, name, order_text, remarks, score_names, summary

_MOST_ROWS = 100
_MOST_ENTRIES = 600  # in the whole table, which leaves a whiteboard's frontiers whole


class Steps(Sequence[Step]):
    """Makes each step as it is asked for: the frontiers of a long search hold millions of entries in all."""

    def __init__(self, run: Result) -> None:
        self._run = run

    def __len__(self) -> int:
        return 0 if self._run.recording.unsearched else len(self._run.expanded)

    def __getitem__(self, index: Any) -> Any:
        recording, at = self._run.recording, range(len(self))[index]
        if isinstance(at, range):
            return tuple(map(self.__getitem__, at))
        return recording.step(at) if at < len(recording.taken) else Step(self._run.expanded[at], None, ())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        rows, notes = _table(self._run)
        return "\n".join([summary(self._run), *columns_text(rows, "><><"), *notes])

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
    """Return the heading and the rows, and what must be said of them."""
    recording, language = run.recording, run.language
    frontiers, scores = recording.frontiers, score_names(run)
    taken = [(str(number), entry) for number, entry in enumerate(recording.taken[:_MOST_ROWS], 1)]
    last = frontiers.at(len(taken), 1)
    if run.ladder and len(taken) == len(run.expanded) and frontiers.ends_on_goal:
        taken.append((say(language, "search.page.goal"), last[0]))
    most = max(6, _MOST_ENTRIES // max(1, len(taken)))

    def entry_text(entry: Entry) -> str:
        values = ((score, getattr(entry, score)) for score in scores)
        said = [
            f"{say(language, f'search.page.{s}')}={figure(v, language)}" for s, v in values if v is not None
        ]
        return name(run, entry.word) + "†" * entry.stale + (f" ({' '.join(said)})" if said else "")

    rows = [[say(language, f"search.steps.{column}") for column in ("step", "taken", "g", "frontier")]]
    has_stale = False
    for moment, (number, entry) in enumerate(taken):
        shown = frontiers.at(moment, most)
        has_stale |= any(entry.stale for entry in shown)
        more = frontiers.size(moment) - len(shown)
        waiting = [
            *map(entry_text, shown),
            *[say(language, "search.more", n=figure(more, language))] * bool(more),
        ]
        rows.append([number, name(run, entry.word), figure(entry.g, language), ", ".join(waiting) or "–"])
    notes = [say(language, "search.steps.order", order=order_text(run))] if frontiers.variables else []
    notes += [say(language, "search.steps.no_frontier")] * bool(taken and not frontiers.variables)
    notes += [say(language, "search.steps.stale")] * has_stale
    notes += [say(language, "search.steps.first", n=_MOST_ROWS)] * (len(recording.taken) > _MOST_ROWS)
    return rows, [*notes, *remarks(run), *filter(None, [run.error])]
