"""Traces and comparisons in words."""

from collections.abc import Sequence, Sized
from dataclasses import replace
from math import isnan

from ...texts import printable, say
from ..graphs.display import label_lines, one_line, rounded
from ..graphs.nodes import Node
from ..graphs.whole import why_not_drawn
from ..recording.remarks import remarks
from ..recording.result import Result, ladder_cost

SCORES = ("g", "h", "f", "priority")
WORDED_COLUMNS = ("search", "optimal")  # of a comparison; the others hold numbers


def name(run: Result, node: Node) -> str:
    return one_line(run.problem.label(node))


def lines(run: Result, node: Node) -> list[str]:
    return label_lines(run.problem.label(node))


def figure(value: float | None, language: str) -> str:
    return "–" if value is None else rounded(value, language)


def vocabulary(run: Result) -> str:
    """Return the table of texts for this kind of graph: one of words has ladders, and any other has paths."""
    return "nodes" if run.problem.words is None else "words"


def about(run: Result, key: str, **values: object) -> str:
    """Return a text in the run's vocabulary."""
    return say(run.language, f"search.{vocabulary(run)}.{key}", **values)


def is_uncommon(run: Result, node: Node) -> bool:
    words = run.problem.words
    return words is not None and node not in words.common


def puzzle_text(run: Result) -> str:
    return f"{name(run, run.start)} → {name(run, run.goal)}"


def any_priced(runs: Sequence[Result]) -> bool:
    """Return whether a search makes uncommon words cost more, as Dijkstra's does on a word list."""
    return any(run.recording.priced for run in runs)


def route_text(run: Result, most: int = 14, priced: bool = False) -> str:
    """Return the path on one line. Where uncommon words cost more, they have a star."""
    starred = priced or run.recording.priced
    names = [
        name(run, node) + ("*" if starred and is_uncommon(run, node) else "") for node in run.ladder or ()
    ]
    if len(names) > most:
        names = [*names[: most // 2], "…", *names[-min(3, most // 2) :]]
    return " → ".join(names)


def verdict(run: Result, beside_prices: bool = False) -> tuple[str, str]:
    """Return how good the answer is: a mood (good, warn or bad) and a few words.

    In a table ``beside_prices``, the fewest moves are called "shortest", since they need not be the cheapest.
    """
    mood, key = _mood_and_key(run, beside_prices)
    over = (run.cost or 0) - (run.least_cost or 0)
    values = {"n": over, "over": figure(over, run.language), "path": about(run, "path")}
    return mood, say(run.language, f"search.verdict.{key}", **values)


def _mood_and_key(run: Result, beside_prices: bool) -> tuple[str, str]:
    if run.error:
        return ("warn", "not_done") if run.unfinished else ("bad", "error")
    if run.least_cost is None:
        return "good", "no_path"
    if isnan(run.least_cost):
        return "warn", "unjudged"
    if run.cost is None:
        return "bad", "missed"
    if run.weighted:
        return ("good", "cheapest") if run.optimal else ("warn", "dearer")
    if run.optimal:
        return "good", "shortest" if beside_prices else "optimal"
    return "warn", "longer" if run.recording.own_costs else "over"


def outcome_text(run: Result) -> str:
    moves = say(run.language, "search.moves", n=run.moves, count=figure(run.moves, run.language))
    parts = [] if run.moves is None else [moves]
    if parts and run.weighted:
        parts.append(say(run.language, "search.cost", cost=figure(run.cost, run.language)))
    return ", ".join([*parts, verdict(run)[1]])


def _repeats_text(run: Result) -> str:
    again = run.counts[1]
    return f" {say(run.language, 'search.page.again', n=figure(again, run.language))}" if again else ""


def summary(run: Result) -> str:
    text, count = f"{run.name}, {puzzle_text(run)}: {outcome_text(run)}", run.counts[0]
    if run.recording.is_not_a_search:
        return text
    done = about(run, "work", n=count, count=figure(count, run.language))
    return f"{text}; {done}{_repeats_text(run)}"


def score_names(run: Result) -> list[str]:
    entries = run.recording.frontiers.entries.values()
    return [score for score in SCORES if any(getattr(e, score) is not None for e in entries)]


def order_text(run: Result) -> str:
    frontiers = run.recording.frontiers
    rule = frontiers.order.rule
    text = say(run.language, f"search.order.{rule if rule in ('lowest', 'unknown') else 'known'}")
    most_containers = 2 if frontiers.two_ended else 1
    several = any(len(containers) > most_containers for containers in frontiers.held)
    return f"{text}; {say(run.language, 'search.order.several')}" if several else text


def picture_remarks(run: Result) -> list[str]:
    # Nobody expects to see the whole of a word list, or of a puzzle that cannot even count its states.
    is_expected_whole = isinstance(run.problem.graph, Sized) and not run.problem.is_word_list
    too_large = why_not_drawn(run.problem, run.start, run.goal) if is_expected_whole else None
    if too_large is None:
        return remarks(run)
    return [*remarks(run), f"{too_large(run.language)} {say(run.language, 'search.in_layers')}"]


def trace_text(run: Result) -> str:
    if run.unfinished:
        return f"… {run.error}"
    return printable("\n".join(filter(None, (summary(run), route_text(run), run.error, *remarks(run)))))


def table(runs: Sequence[Result]) -> list[dict[str, str]]:
    """Return the heading and a row for each search. All are costed alike, or the column would mislead."""
    language, priced = runs[0].language, any_priced(runs)
    columns = ["search", "moves", "cost", "optimal"]
    if not any(run.weighted for run in runs):
        columns.remove("cost")
    elif not priced:  # a search that happened to meet no costly edge is judged by its cost too
        runs = [replace(run, weighted=True) for run in runs]
    rows = [{column: say(language, f"search.page.{column}") for column in columns}]
    rows[0]["work"] = about(runs[0], "expanded")
    for run in runs:
        cells = {
            "search": run.name,
            "moves": figure(run.moves, language),
            "cost": figure(
                ladder_cost(run.ladder, run.problem.dijkstra_cost) if priced else run.cost, language
            ),
            "optimal": verdict(run, priced)[1],
            "work": "–"
            if run.recording.is_not_a_search
            else figure(run.counts[0], language) + _repeats_text(run),
        }
        rows.append({column: cells[column] for column in rows[0]})
    return rows


def race_remarks(runs: Sequence[Result]) -> list[str]:
    return [f"{run.name}: {remark}" for run in runs for remark in remarks(run)]


def columns_text(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """Line up the rows. ``sides`` has "<" or ">" for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map("{:{}{}}".format, row, sides, widths)).rstrip() for row in rows]


def comparison_text(runs: Sequence[Result]) -> str:
    rows = table(runs)
    sides = "".join("<" if column in WORDED_COLUMNS else ">" for column in rows[0])
    columns = columns_text([list(row.values()) for row in rows], sides)
    notes = race_remarks([run for run in runs if run.expanded])
    return printable("\n".join([puzzle_text(runs[0]), *columns, *notes]))
