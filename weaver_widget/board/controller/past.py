"""Going back to past games: to review one, or to practise where moves were lost."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ...errors import WeaverError
from ...history.events import category, category_of, day_of
from ...history.records import replay
from ...rules.game import Game
from ...rules.links import Code
from ...rules.puzzle import Puzzle
from ...rules.review import Move
from ...texts import phrase
from ...tutorials.advice import Feedback
from ...words.graph import graph_for
from ...words.lists import list_name, modes_for
from ...words.spelling import capitals
from . import navigation
from .active_game import ActiveGame, unlimited_game
from .choices import remember_game
from .state import State

GAMES_TO_PRACTISE = 20  # mistakes come from this many of the latest games that ended over the optimum


def shown_lengths(state: State, mode: str) -> list[int]:
    """Return the lengths that a mode offers, and the board's own if a link brought an unusual one."""
    own = [state.main.length] if state.main.mode == mode else []
    return sorted({*state.options.lengths_for(mode), *own})


def shown_category(state: State) -> tuple[str, int]:
    """Return the mode and length that the statistics are about."""
    modes = modes_for(state.words)
    mode, length = state.browsing.category or (state.main.mode, state.main.length)
    mode = mode if mode in modes else modes[0]
    return mode, min(shown_lengths(state, mode), key=lambda offered: abs(offered - length))


def _saved_game(state: State, key: str, length: int) -> Game | None:
    record = replay(state.log.events(key), graph_for(state.words, length))
    return record.game if record else None


def reopen(state: State, key: str) -> State:
    """Show a won game with its review, with a way back; or take an unfinished one up again."""
    name, (mode, length) = list_name(state.words), shown_category(state)
    game = _saved_game(state, key, length) if category_of(key) == category(mode, name, length) else None
    if game is None:
        return state
    day = day_of(key) if mode == "daily" else None
    if game.solved:
        return navigation.open_on_top(state, ActiveGame("review", game, day=day))
    if day:
        return remember_game(navigation.open_day(state, length, day))
    code = Code(name, game.puzzle.start, game.puzzle.target)
    return remember_game(navigation.switch_to(state, unlimited_game(state.log, state.words, code)))


def _mistakes(state: State, mode: str, length: int) -> Iterator[tuple[Puzzle, Move]]:
    """Yield each position that lost moves, as a puzzle of its own, from the latest games first."""
    games = state.log.summaries(category(mode, list_name(state.words), length))
    seen = set()
    for summary in islice((summary for summary in games if summary.over), GAMES_TO_PRACTISE):
        if game := _saved_game(state, summary.key, length):
            for word, move in zip(game.ladder, game.review(), strict=False):
                if move.cost and (word, game.puzzle.target) not in seen:
                    seen.add((word, game.puzzle.target))
                    with suppress(WeaverError):  # a word may have left the list
                        yield Puzzle(word, game.puzzle.target, state.words), move


def _deal(state: State, mistake: tuple[Puzzle, Move] | None) -> State:
    if mistake is None:
        return replace(state, message=Feedback("plain", phrase("history.no_mistakes")))
    puzzle, move = mistake
    said = Feedback("plain", phrase("history.mistake", word=capitals(move.word), n=move.cost))
    return replace(navigation.open_on_top(state, ActiveGame("mistake", Game(puzzle))), message=said)


def first_mistake(state: State) -> State:
    return _deal(state, next(_mistakes(state, *shown_category(state)), None))


def next_mistake(state: State) -> State:
    """Deal the mistake after the one on the board, and after the last one the first."""
    current = state.active.game.puzzle
    for mode in dict.fromkeys([shown_category(state)[0], *modes_for(state.words)]):
        mistakes = _mistakes(state, mode, state.active.length)
        if any(puzzle == current for puzzle, _ in mistakes):
            return _deal(state, next(mistakes, None) or next(_mistakes(state, mode, state.active.length)))
    return first_mistake(state)
