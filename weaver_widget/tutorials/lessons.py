"""What a walkthrough says: the four worked ladders, and lessons made from any other."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

from ..errors import WeaverError, prefixed
from ..rules.game import Ladder, check_move
from ..rules.puzzle import Puzzle
from ..texts import Phrase, joined, phrase
from ..words.graph import graph_for
from ..words.lists import Words, list_name, playable_lengths
from ..words.spelling import capitals, differences, excerpt, normalise
from .advice import advice
from .kinds import KINDS, greening, kind_of, puzzle_of_kind

WORKED_LADDERS = (
    ("synd", "sand", "vand", "vant", "vagt"),
    ("fest", "fedt", "født", "ført", "føre"),
    ("sans", "sand", "sund", "fund", "fuld", "guld"),
    ("penge", "senge", "sende", "vende", "vinde", "vilde", "vilje"),
)
CARROLL = ("head", "heal", "teal", "tell", "tall", "tail")

# The first ladder also teaches the board: these tasks come before the move from the word at that index.
_DRILLS = {1: ("refusal",), 2: ("remove", "undo", "hint")}

Note = str | Mapping[str, str]


class Step(NamedTuple):
    at: int  # the index of the worked word that the learner stands on
    task: str  # move, refusal, remove, undo, hint or done
    text: Phrase  # true however the learner came to that word
    story: Phrase | None = None  # told only to a learner whose ladder is the worked one so far
    tempting: tuple[str, ...] = ()  # non-words that would turn a tile green


class Lesson(NamedTuple):
    """The script of a walkthrough. The course's lessons are notebooks, and have no part in this."""

    number: int | None  # None for a teacher's own
    title: Phrase
    puzzle: Puzzle
    ladder: Ladder
    kind: str | None
    steps: tuple[Step, ...]
    beside: Ladder = ()  # another ladder of the same kind, shown at the end


def _worked_lesson(number: int) -> Lesson:
    ladder, kind = WORKED_LADDERS[number - 1], KINDS[number - 1]
    puzzle = Puzzle(ladder[0], ladder[-1], "da")
    steps = []
    for at, word in enumerate(ladder[:-1]):
        tempting = tuple(other for other in greening(word, puzzle.target) if other not in puzzle.graph)
        for task in _DRILLS.get(at, ()) if number == 1 else ():
            drill = phrase(f"tutorial.drills.{task}", word=capitals(ladder[at - 1]))
            steps.append(Step(at, task, drill, tempting=tempting if task == "refusal" else ()))
        text = advice(puzzle, word, ladder[at + 1])
        steps.append(Step(at, "move", text, phrase(f"tutorial.{kind}.step{at}"), tempting))
    story = phrase("tutorial.two_detours.ending") if kind == "two_detours" else None
    steps.append(Step(len(ladder) - 1, "done", phrase(f"tutorial.{kind}.done"), story))
    title = phrase(f"tutorial.{kind}.title")
    return Lesson(number, title, puzzle, ladder, kind, tuple(steps), CARROLL if kind == "twice" else ())


def _solver_lesson(puzzle: Puzzle, ladder: Ladder, notes: Mapping[int, Phrase]) -> Lesson:
    # No tempting non-words here: nobody has read them, and what a list leaves out can be an obscenity.
    steps = [
        Step(at, "move", joined(notes.get(at), advice(puzzle, word, ladder[at + 1]), between="\n"))
        for at, word in enumerate(ladder[:-1])
    ]
    last, bound = len(ladder) - 1, len(differences(puzzle.start, puzzle.target))
    closing = phrase("tutorial.own.done", n=last, bound=bound)
    steps.append(Step(last, "done", joined(notes.get(last), closing, between="\n")))
    kind = kind_of(puzzle.graph, puzzle.start, puzzle.target, puzzle.optimal)
    return Lesson(None, phrase("tutorial.own.title"), puzzle, ladder, kind, tuple(steps))


def numbered_lesson(number: int, words: Words) -> Lesson:
    """Return a worked Danish ladder; for another list, one of the same kind that the solver explains."""
    if type(number) is not int or not 1 <= number <= len(KINDS):
        raise WeaverError(phrase("tutorial.error.number", n=len(KINDS), given=excerpt(repr(number))))
    if list_name(words) == "da":
        return _worked_lesson(number)
    kind, length = KINDS[number - 1], playable_lengths(words)[0]
    puzzle = puzzle_of_kind(graph_for(words, length), length, kind, Random(number), avoid=None)
    lesson = _solver_lesson(puzzle, puzzle.solution, {0: phrase(f"tutorial.{kind}.idea")})
    return lesson._replace(number=number, title=phrase(f"tutorial.{kind}.title"))


def _checked_ladder(ladder: Iterable[str], words: Words) -> Ladder:
    if isinstance(ladder, str) or not isinstance(ladder, Iterable):
        raise WeaverError(phrase("tutorial.error.not_a_ladder"))
    ladder = tuple(map(normalise, ladder))
    if len(ladder) < 2:
        raise WeaverError(phrase("tutorial.error.too_short"))
    step = 0
    try:
        graph = graph_for(words, len(ladder[0]))
        graph.neighbors(ladder[0])  # raises for an unknown start
        for step in range(1, len(ladder)):
            check_move(graph, ladder[step - 1], ladder[step])
            if ladder[step - 1] == ladder[-1]:
                raise WeaverError(phrase("tutorial.error.past_target"))
    except WeaverError as error:
        shown = " -> ".join(capitals(excerpt(word)) for word in ladder[max(0, step - 1) : step + 1])
        where = phrase(
            "tutorial.error.at_step" if step else "tutorial.error.at_start", step=step, words=shown
        )
        raise prefixed(error, where) from None
    return ladder


def _as_phrase(note: Note) -> Phrase:
    texts = {"da": note, "en": note} if isinstance(note, str) else note
    if not isinstance(texts, Mapping) or not all(
        isinstance(text, str) for text in map(texts.get, {"da", "en", *texts})
    ):
        raise WeaverError(phrase("tutorial.error.not_a_note", given=excerpt(repr(note))))
    return lambda language: texts.get(language, texts["en"])


def _placed_notes(ladder: Ladder, notes: Mapping[str | int, Note]) -> dict[int, Phrase]:
    if not isinstance(notes, Mapping):
        raise WeaverError(phrase("tutorial.error.not_notes"))
    placed: dict[int, Phrase] = {}
    for key, note in notes.items():
        wanted = normalise(key) if isinstance(key, str) else key
        places = [at for at, word in enumerate(ladder) if wanted in (at, word)]
        if not places:
            raise WeaverError(phrase("tutorial.error.stray_note", key=excerpt(repr(key))))
        placed |= dict.fromkeys(places, _as_phrase(note))
    return placed


def own_lesson(ladder: Iterable[str], notes: Mapping[str | int, Note] | None, words: Words) -> Lesson:
    """Return a lesson on a teacher's ladder, which need not be optimal."""
    ladder = _checked_ladder(ladder, words)
    placed = _placed_notes(ladder, {} if notes is None else notes)
    return _solver_lesson(Puzzle(ladder[0], ladder[-1], words), ladder, placed)
