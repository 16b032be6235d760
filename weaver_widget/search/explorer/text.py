"""Traces and comparisons in words."""

from collections.abc import Sequence

from ...texts import number_text, say
from ...words.spelling import capitals
from ..running.faults import ladder_text
from .tracing import Trace, fewest_moves


def puzzle_text(run: Trace) -> str:
    return f"{capitals(run.start)} → {capitals(run.goal)}"


def verdict(run: Trace) -> tuple[str, str]:
    """Return how good the answer is: a mood (good, warn or bad) and a few words."""
    language, fewest = run._recording.language, fewest_moves(run)
    if run._recording.unfinished:
        return "warn", say(language, "search.verdict.not_done")
    if run.error:
        return "bad", say(language, "search.verdict.error")
    if fewest is None:
        return "good", say(language, "search.verdict.no_ladder")
    if run.moves is None:
        return "bad", say(language, "search.verdict.missed")
    if run.moves == fewest:
        return "good", say(language, "search.verdict.optimal")
    return "warn", say(language, "search.verdict.over", n=run.moves - fewest)


def outcome_text(run: Trace) -> str:
    moves = [] if run.moves is None else [say(run._recording.language, "search.moves", n=run.moves)]
    return ", ".join([*moves, verdict(run)[1]])


def summary(run: Trace) -> str:
    language, count = run._recording.language, len(run.expanded)
    work = say(language, "search.work", n=count, count=number_text(count, language))
    return f"{run.name}, {puzzle_text(run)}: {outcome_text(run)}; {work}"


def trace_text(run: Trace) -> str:
    if run._recording.unfinished:
        return f"… {run.error}"
    return "\n".join(filter(None, (summary(run), ladder_text(run.ladder or ()), run.error)))


def table(runs: Sequence[Trace]) -> list[tuple[str, str, str, str]]:
    """Return the heading and a row for each search."""
    language = runs[0]._recording.language
    name, moves, result, expanded = (
        say(language, f"search.page.{column}") for column in ("search", "moves", "optimal", "words_expanded")
    )
    return [(name, moves, result, expanded)] + [
        (
            run.name,
            "–" if run.moves is None else str(run.moves),
            verdict(run)[1],
            number_text(len(run.expanded), language),
        )
        for run in runs
    ]


def comparison_text(runs: Sequence[Trace]) -> str:
    rows = table(runs)
    a, b, c, d = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [f"{name:<{a}}  {moves:>{b}}  {result:<{c}}  {work:>{d}}" for name, moves, result, work in rows]
    return "\n".join([puzzle_text(runs[0]), *lines])
