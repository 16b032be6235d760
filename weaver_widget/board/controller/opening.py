"""Choosing the game for each way of opening one."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from random import Random

from ...errors import WeaverError, explain
from ...history.events import category, unlimited_key
from ...rules.generate import Pair, most_varied, optima_for, random_pairs
from ...rules.links import Code, find_code, find_daily
from ...rules.puzzle import Puzzle
from ...texts import Phrase, long_date, phrase
from ...words.graph import graph_for
from ...words.lists import is_bundled, list_name
from ...words.spelling import BUNDLED_LISTS
from .active_game import ActiveGame, daily_game, unlimited_game
from .dates import Dates
from .state import Options

_RECENT_GAMES = 10  # a new puzzle avoids the moves of this many


def not_yet_open(day: date) -> Phrase:
    return phrase("errors.future", day=partial(long_date, day=day))


def open_daily(options: Options, dates: Dates, length: int, day: date | None = None) -> ActiveGame:
    """Open a date's puzzle, or today's. A begun one is never locked: its player may have travelled west."""
    if not is_bundled(options.words):
        raise WeaverError(phrase("errors.no_daily"))
    active = daily_game(options.log, options.words, length, day or dates.today)
    if day is not None and day > dates.latest_open and active.head is None:
        raise WeaverError(not_yet_open(day))
    return active._replace(follows_today=day is None)


def open_puzzle(options: Options, puzzle: Puzzle) -> ActiveGame:
    return unlimited_game(options.log, puzzle.graph, Code(puzzle.graph.name, puzzle.start, puzzle.target))


def open_random(options: Options, length: int, dealt: Sequence[Puzzle] = ()) -> ActiveGame:
    """Open a random puzzle, unlike those that were played and those just ``dealt``, latest first."""
    graph = graph_for(options.words, length)
    dealt = [puzzle for puzzle in dealt if (puzzle.graph.name, len(puzzle.start)) == (graph.name, length)]
    dealt_pairs = {(puzzle.start, puzzle.target) for puzzle in dealt}
    recent = [puzzle.solution for puzzle in dealt[:_RECENT_GAMES]]
    played = options.log.recent_games("unlimited", graph.name, length, _RECENT_GAMES)
    recent += [game.ladder for game in played]

    def is_used(pair: Pair) -> bool:
        return any(
            ends in dealt_pairs or options.log.verdict(unlimited_key(Code(graph.name, *ends)))
            for ends in (pair, pair[::-1])
        )

    pairs = random_pairs(graph, length, Random(), optima_for(options.difficulty, length))
    start, target = most_varied(graph, pairs, recent, is_used)
    if dealt and (start, target) == (dealt[0].start, dealt[0].target):
        start, target = target, start  # a tiny list has no other pair
    return open_puzzle(options, Puzzle(start, target, graph))


def resume_unlimited(options: Options, length: int) -> ActiveGame | None:
    name = list_name(options.words)
    options.log.sync()
    key = options.log.latest_unfinished(category("unlimited", name, length))
    if key is None or (record := options.log.record(key)) is None:
        return None
    return unlimited_game(
        options.log, options.words, Code(name, record.game.puzzle.start, record.game.puzzle.target)
    )


def open_unlimited(options: Options, length: int) -> ActiveGame:
    return resume_unlimited(options, length) or open_random(options, length)


def open_link(options: Options, dates: Dates, text: str) -> ActiveGame:
    """Open a link on the list that it names, never on another. A daily's share text opens that daily."""
    if daily := find_daily(text):
        name, length, day = daily
        return open_daily(options._replace(words=name), dates, length, day)
    code = find_code(text)
    words = code.name if code.name in BUNDLED_LISTS else options.words
    if code.name != list_name(words):  # an own list is only on the board that was given it
        raise WeaverError(phrase("errors.own_list"))
    try:
        return unlimited_game(options.log, words, code)
    except WeaverError as error:  # whoever follows a link did not choose its words
        raise type(error)(phrase("widget.broken_link", reason=partial(explain, error))) from None
