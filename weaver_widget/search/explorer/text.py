"""Traces and comparisons in words."""

from collections.abc import Sequence
from math import isfinite, isnan

from ...texts import number_text, say
from ...words.spelling import excerpt
from ..graphs.access import dijkstra_cost_of, is_word_list, label, words_of
from ..graphs.nodes import Node
from ..graphs.problem import problem_for
from ..graphs.whole import why_not_drawn
from ..recording.outcome import Result, ladder_cost


def name(run: Result, node: Node) -> str:
    return excerpt(label(run.graph, node), 40)


def figure(value: float | None, language: str) -> str:
    if value is None:
        return "–"
    return number_text(float(value), language) if isfinite(value) else str(value).replace("inf", "∞")


def noun(run: Result) -> str:
    return "nodes" if words_of(run.graph) is None else "words"


def is_uncommon(run: Result, node: Node) -> bool:
    words = words_of(run.graph)
    return words is not None and node not in words.common


def puzzle_text(run: Result) -> str:
    return f"{name(run, run.start)} → {name(run, run.goal)}"


def route_text(run: Result, most: int = 14, priced: bool = False) -> str:
    """Return the ladder on one line. Where uncommon words cost more, they have a star."""
    starred = priced or run.recording.priced
    names = [name(run, node) + "*" * (starred and is_uncommon(run, node)) for node in run.ladder or ()]
    return " → ".join(names if len(names) <= most else (*names[: most // 2], "…", *names[-3:]))


def verdict(run: Result, beside_prices: bool = False) -> tuple[str, str]:
    """Return how good the answer is: a mood (good, warn or bad) and a few words."""
    over = 0.0
    if run.error:
        mood, key = ("warn", "not_done") if run.unfinished else ("bad", "error")
    elif run.least_cost is None:
        mood, key = "good", "no_ladder"
    elif isnan(run.least_cost):
        mood, key = "warn", "unjudged"
    elif run.cost is None:
        mood, key = "bad", "missed"
    elif run.optimal:
        mood, key = "good", "cheapest" if run.weighted else "shortest" if beside_prices else "optimal"
    else:
        over = run.cost - run.least_cost
        mood, key = "warn", "dearer" if run.weighted else "longer" if run.recording.own_costs else "over"
    return mood, say(run.language, f"search.verdict.{key}", n=over, over=figure(over, run.language))


def outcome_text(run: Result) -> str:
    parts = [] if run.moves is None else [say(run.language, "search.moves", n=run.moves)]
    if parts and run.weighted:
        parts.append(say(run.language, "search.cost", cost=figure(run.cost, run.language)))
    return ", ".join([*parts, verdict(run)[1]])


def work(run: Result) -> tuple[int, int]:
    """Return how many words were expanded, and how many more times than once."""
    expanded = () if run.recording.unsearched else run.expanded
    return len(set(expanded)), len(expanded) - len(set(expanded))


def _again(run: Result) -> str:
    again = work(run)[1]
    return f" {say(run.language, 'search.page.again', n=figure(again, run.language))}" if again else ""


def summary(run: Result) -> str:
    text, count = f"{run.name}, {puzzle_text(run)}: {outcome_text(run)}", work(run)[0]
    if run.recording.unsearched:
        return text
    done = say(run.language, f"search.{noun(run)}.work", n=count, count=figure(count, run.language))
    return f"{text}; {done}{_again(run)}"


def score_names(run: Result) -> list[str]:
    entries = run.recording.frontiers.entries.values()
    return [
        score for score in ("g", "h", "f", "priority") if any(getattr(e, score) is not None for e in entries)
    ]


def order_text(run: Result) -> str:
    frontiers = run.recording.frontiers
    rule = frontiers.order.rule
    text = say(run.language, f"search.order.{rule if rule in ('lowest', 'unknown') else 'known'}")
    several = any(len(containers) > 1 for containers in frontiers.held)
    return f"{text}, {say(run.language, 'search.order.several')}" if several else text


def remarks(run: Result) -> list[str]:
    """Return what a reader must know, so as not to be misled."""
    recording, steps = run.recording, len(run.recording.taken)
    applies = {
        "unsearched": recording.unsearched,
        "cut": not recording.unsearched and steps < len(run.expanded),
        "no_calls": not run.expanded and not run.error and run.start != run.goal,
        "inferred": recording.inferred,
        "priced": recording.priced,
        "own_costs": recording.own_costs and run.ladder is not None and not run.optimal,
    }
    count = figure(steps, run.language)
    return [say(run.language, f"search.remark.{key}", n=count) for key, true in applies.items() if true]


def picture_remarks(run: Result) -> list[str]:
    too_large = (
        None if is_word_list(run.graph) else why_not_drawn(problem_for(run.graph), run.start, run.goal)
    )
    if too_large is None:
        return remarks(run)
    return [*remarks(run), f"{too_large(run.language)} {say(run.language, 'search.remark.layers')}"]


def trace_text(run: Result) -> str:
    if run.unfinished:
        return f"… {run.error}"
    return "\n".join(filter(None, (summary(run), route_text(run), run.error, *remarks(run))))


def table(runs: Sequence[Result]) -> list[dict[str, str]]:
    """Return the heading and a row for each search. All are costed alike, or the column would mislead."""
    language, priced = runs[0].language, any(run.recording.priced for run in runs)
    columns = ["search", "moves", *["cost"] * any(run.weighted for run in runs), "optimal"]
    rows = [{column: say(language, f"search.page.{column}") for column in columns}]
    rows[0]["work"] = say(language, f"search.{noun(runs[0])}.expanded")
    for run in runs:
        cells = {
            "search": run.name,
            "moves": figure(run.moves, language),
            "cost": figure(
                ladder_cost(run.ladder, dijkstra_cost_of(run.graph)) if priced else run.cost, language
            ),
            "optimal": verdict(run, priced)[1],
            "work": "–" if run.recording.unsearched else figure(work(run)[0], language) + _again(run),
        }
        rows.append({column: cells[column] for column in rows[0]})
    return rows


def race_remarks(runs: Sequence[Result]) -> list[str]:
    return [f"{run.name}: {remark}" for run in runs for remark in remarks(run)]


def columns_text(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map("{:{}{}}".format, row, sides, widths)).rstrip() for row in rows]


def comparison_text(runs: Sequence[Result]) -> str:
    rows = table(runs)
    sides = "".join("<" if column in ("search", "optimal") else ">" for column in rows[0])
    lines = columns_text([list(row.values()) for row in rows], sides)
    return "\n".join([puzzle_text(runs[0]), *lines, *race_remarks([run for run in runs if run.expanded])])
