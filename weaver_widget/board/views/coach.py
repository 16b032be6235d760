"""The walkthrough's side of the board."""

from ...rules.pictures.rows import Json, rows
from ...texts import say
from ...tutorials.kinds import KINDS, repeated_positions
from ...tutorials.narration import narration
from ...tutorials.walkthrough import Walkthrough
from ...words.spelling import capitals, differences
from .figures import labelled


def traced_columns(walk: Walkthrough) -> tuple[int, ...]:
    """Return the columns to trace: those that the learner's own ladder has changed twice."""
    return repeated_positions(walk.game.ladder)


def _figures(walk: Walkthrough, language: str) -> list[Json]:
    """Return the small ladders that the summary talks about, where the board does not show them."""
    lesson = walk.lesson
    ladders = {"worked": lesson.ladder if walk.game.ladder != lesson.ladder or lesson.beside else ()}
    ladders["carroll"] = lesson.beside
    return [
        {
            "title": say(language, f"tutorial.{name}"),
            "rows": rows(ladder),
            "traced": repeated_positions(ladder),
        }
        for name, ladder in ladders.items()
        if ladder
    ]


def _progress(walk: Walkthrough) -> int:
    """Return the step's number. Off the worked ladder, the moves left say how far on the learner is."""
    if not walk.astray:
        return walk.position + 1
    lesson = walk.lesson
    left = lesson.puzzle.graph.distance(walk.game.ladder[-1], lesson.puzzle.target)
    level = next(
        number for number, step in enumerate(lesson.steps, 1) if step.at >= lesson.puzzle.optimal - left
    )
    return max(walk.position + 1, level)


def coach(walk: Walkthrough, language: str) -> Json:
    lesson, step, feedback = walk.lesson, walk.step, walk.feedback
    puzzle, done = lesson.puzzle, step.task == "done"
    task = "move" if walk.astray else step.task
    bounds = {"bound": len(differences(puzzle.start, puzzle.target)), "optimum": puzzle.optimal}
    if done:
        bounds |= {"moves": walk.game.moves, "hints": walk.game.hints}
    return {
        "title": lesson.title(language),
        "position": _progress(walk),
        "steps": len(lesson.steps),
        "task": task,
        "feedback": feedback and {"tone": feedback.tone, "text": feedback.text(language)},
        "paragraphs": narration(walk)(language).split("\n"),
        "byKeyboard": say(language, "tutorial.drills.by_keyboard") if task == "remove" else None,
        "tempting": []
        if walk.astray
        else [rows([walk.game.ladder[-1], word])[1][:2] for word in step.tempting],
        "bounds": labelled(bounds, language),
        "figures": _figures(walk, language) if done else [],
        "astray": walk.astray,
        "rejoin": say(language, "tutorial.advice.rejoin", word=capitals(lesson.ladder[step.at])),
        "following": lesson.number + 1 if lesson.number and lesson.number < len(KINDS) else None,
    }
