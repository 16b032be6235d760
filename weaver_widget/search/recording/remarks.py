"""What a reader must know about a recording, so as not to be misled by it."""

from ...texts import number_text, say
from ...words.spelling import excerpt
from .result import Result


def remarks(run: Result) -> list[str]:
    recording = run.recording
    lacks_frontier = bool(recording.taken) and not recording.frontiers.variables
    applies = {
        "not_a_search": recording.is_not_a_search,
        "cut": run.is_cut,
        "no_calls": not run.expanded and not run.error and run.start != run.goal,
        "no_frontier": lacks_frontier and run.named_frontier is None and _may_have_a_frontier(run),
        "not_the_frontier": lacks_frontier and run.named_frontier is not None,
        "inferred": recording.inferred,
        "priced": recording.priced,
        "own_costs": recording.own_costs and not run.weighted and run.ladder is not None and not run.optimal,
    }
    details = {
        "steps": number_text(len(recording.taken), run.language),
        "name": excerpt(run.named_frontier or ""),
    }
    return [say(run.language, f"recording.remark.{key}", **details) for key, true in applies.items() if true]


def _may_have_a_frontier(run: Result) -> bool:
    """A recursion has none to name, and of a single step there is too little to tell."""
    return not run.recording.is_recursive and run.counts[0] > 1
