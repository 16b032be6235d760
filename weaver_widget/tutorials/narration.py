"""What a walkthrough says about the board. Whatever concerns the learner's route is read off their ladder."""

from itertools import groupby

from ..rules.game import Game
from ..texts import Phrase, joined, phrase
from ..words.spelling import capitals, differences
from .advice import advice
from .kinds import repeated_positions
from .walkthrough import Walkthrough


def narration(walk: Walkthrough) -> Phrase:
    """Return the current step's text, a paragraph a line."""
    lesson, step, ladder = walk.lesson, walk.step, walk.game.ladder
    as_worked = ladder == lesson.ladder[: len(ladder)]
    if walk.astray:
        return joined(advice(lesson.puzzle, ladder[-1]), phrase("tutorial.advice.own_way"), between="\n")
    if step.task == "remove":
        return phrase("tutorial.drills.remove", word=capitals(ladder[-2]))
    story = step.story if as_worked else None
    if step.task == "done":
        return joined(_summary(walk.game), story, step.text, between="\n")
    return story or step.text


def _summary(game: Game) -> Phrase:
    puzzle, ladder = game.puzzle, game.ladder
    bound = len(differences(puzzle.start, puzzle.target))
    kind = "straight" if game.moves == bound else "longer" if game.over_optimal else "optimal"
    changes = []
    for position in repeated_positions(ladder):
        letters = [capitals(letter) for letter, _ in groupby(word[position] for word in ladder)]
        shown = ", ".join(letters if len(letters) < 9 else [*letters[:4], "…", *letters[-2:]])
        changes.append(
            phrase("tutorial.summary.changed", position=position + 1, n=len(letters) - 1, letters=shown)
        )
    return joined(
        phrase(f"tutorial.summary.{kind}", n=game.moves, bound=bound, optimum=puzzle.optimal), *changes
    )
