"""A learner's way through a lesson. The learner is free: the lesson follows whatever they play."""

from typing import NamedTuple

from ..errors import IllegalMove
from ..rules.game import Action, Game, apply
from ..texts import joined, phrase
from ..words.spelling import capitals
from .advice import Feedback, advised_word, judge_move, judge_refusal
from .lessons import Lesson, Step


class Walkthrough(NamedTuple):
    lesson: Lesson
    position: int  # the index of the current step; off the worked ladder, of the step to return to
    game: Game
    feedback: Feedback | None = None
    drilled: frozenset[str] = frozenset()  # the drills that are done; any other waits at its word

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.position]

    @property
    def astray(self) -> bool:
        return self.step.task != "undo" and self.game.ladder[-1] != self.lesson.ladder[self.step.at]


def _model_action(lesson: Lesson, step: Step, game: Game) -> Action | None:
    """Return what a step asks for. A refusal changes nothing, so it has no action."""
    if step.task == "move":
        return Action("play", lesson.ladder[step.at + 1])
    return Action(step.task, game.moves - 1) if step.task in ("remove", "undo", "hint") else None


def go_to(lesson: Lesson, position: int) -> Walkthrough:
    """Return the walkthrough at a step, with the board as the worked ladder leaves it there."""
    position = max(0, min(position, len(lesson.steps) - 1))
    game = Game(lesson.puzzle)
    for step in lesson.steps[:position]:
        if action := _model_action(lesson, step, game):
            game = apply(game, action)
    drilled = frozenset(step.task for step in lesson.steps[:position]) - {"move"}
    return Walkthrough(lesson, position, game, drilled=drilled)


def _position_for(walk: Walkthrough, game: Game) -> int:
    """Return the step that fits a board."""
    worked, latest = walk.lesson.ladder, game.ladder[-1]
    if game.ladder == worked[: len(game.ladder)]:
        at = game.moves
    else:
        at = worked.index(latest) if latest in worked else walk.step.at
    position, step = next(
        (position, step)
        for position, step in enumerate(walk.lesson.steps)
        if step.at == at and step.task not in walk.drilled
    )
    return position - (step.task == "undo")  # it takes a removal to have one to undo


def _past_drill(walk: Walkthrough, game: Game, feedback: Feedback) -> Walkthrough:
    return Walkthrough(walk.lesson, walk.position + 1, game, feedback, walk.drilled | {walk.step.task})


def after_action(walk: Walkthrough, action: Action, game: Game) -> Walkthrough:
    """Follow an accepted action, which led to this game."""
    lesson, step = walk.lesson, walk.step
    if step.task == "undo" and action.name != "play" and game.ladder[-1] != lesson.ladder[step.at]:
        return walk._replace(game=game, feedback=None)  # some of the words are still missing
    if action.name == step.task and not walk.astray:
        return _past_drill(walk, game, Feedback("good", phrase(f"tutorial.did.{step.task}")))
    if action.name == "hint":
        return walk._replace(game=game)
    feedback = None
    if action.name == "play":
        before = walk.game.ladder[-1]
        here = lesson.steps[_position_for(walk, walk.game)].at
        worked = lesson.ladder[here + 1] if before == lesson.ladder[here] else None
        feedback = judge_move(lesson.puzzle, before, game.ladder[-1], worked)
    return walk._replace(position=_position_for(walk, game), game=game, feedback=feedback)


def after_refusal(walk: Walkthrough, word: str, error: IllegalMove) -> Walkthrough:
    feedback = judge_refusal(walk.lesson.puzzle, walk.game.ladder[-1], word, error)
    if walk.astray or walk.step.task != "refusal" or error.reason != "not_a_word":
        return walk._replace(feedback=feedback)
    explained = Feedback("good", joined(phrase("tutorial.did.refusal"), feedback.text))
    return _past_drill(walk, walk.game, explained)


def show_me(walk: Walkthrough) -> tuple[Walkthrough, str | None]:
    """Do a drill for the learner, or give them the word to enter."""
    step, game = walk.step, walk.game
    if step.task == "done":
        return walk, None
    action = None if walk.astray else _model_action(walk.lesson, step, game)
    if action and action.name != "play":
        game = apply(game, action)
        return after_action(walk, action, game), game.hinted
    if walk.astray:
        word = advised_word(game.puzzle, game.ladder[-1])
    else:
        word = action.value if action else step.tempting[0]
    shown = Feedback("plain", phrase("tutorial.feedback.shown", word=capitals(word)))
    return walk._replace(feedback=shown), word
