"""Choosing the game for each way of opening one."""

from datetime import date
from functools import partial
from random import Random

from ...errors import WeaverError
from ...history.events import shelf, unlimited_key
from ...rules.generate import DIFFICULTIES, random_pair
from ...rules.links import Code, find_code, find_daily
from ...rules.puzzle import Puzzle
from ...texts import Phrase, long_date, phrase
from ...words.graph import graph_for
from ...words.lists import is_bundled, list_name
from ...words.spelling import BUNDLED_LISTS
from .dates import Dates
from .state import Setting
from .table import Table, daily_table, linked_table

_TRIES_FOR_A_FRESH_PUZZLE = 30


def not_yet_open(day: date) -> Phrase:
    return phrase("errors.future", day=partial(long_date, day=day))


def open_daily(setting: Setting, dates: Dates, length: int, day: date | None = None) -> Table:
    """Open a date's puzzle, or today's. A begun one is never locked: its player may have travelled west."""
    if not is_bundled(setting.words):
        raise WeaverError(phrase("errors.no_daily"))
    table = daily_table(setting.log, setting.words, length, day or dates.today)
    if day is not None and day > dates.latest_open and table.head is None:
        raise WeaverError(not_yet_open(day))
    return table._replace(follows_today=day is None)


def open_puzzle(setting: Setting, puzzle: Puzzle) -> Table:
    return linked_table(setting.log, puzzle.graph, Code(puzzle.graph.name, puzzle.start, puzzle.target))


def open_fresh(setting: Setting, length: int, current: Puzzle | None = None) -> Table:
    """Open a random puzzle that is not the current one and, if the list allows, has never been played."""
    played, graph = None, graph_for(setting.words, length)
    for _ in range(_TRIES_FOR_A_FRESH_PUZZLE):
        puzzle = Puzzle(*random_pair(graph, length, Random(), DIFFICULTIES[setting.difficulty]), graph)
        if puzzle != current:
            played = puzzle
            if not setting.log.record(unlimited_key(Code(puzzle.graph.name, puzzle.start, puzzle.target))):
                break
    if played is None:  # a tiny list; a ladder can always be walked backwards
        played = Puzzle(puzzle.target, puzzle.start, setting.words)
    return open_puzzle(setting, played)


def resume_unlimited(setting: Setting, length: int) -> Table | None:
    name = list_name(setting.words)
    setting.log.sync()
    key = setting.log.latest_unfinished(shelf("unlimited", name, length))
    if key is None or (record := setting.log.record(key)) is None:
        return None
    return linked_table(
        setting.log, setting.words, Code(name, record.game.puzzle.start, record.game.puzzle.target)
    )


def open_unlimited(setting: Setting, length: int) -> Table:
    return resume_unlimited(setting, length) or open_fresh(setting, length)


def open_link(setting: Setting, dates: Dates, text: str) -> Table:
    """Open a link on the list that it names, never on another. A daily's share text opens that daily."""
    if daily := find_daily(text):
        name, length, day = daily
        return open_daily(setting._replace(words=name), dates, length, day)
    code = find_code(text)
    if code.name in BUNDLED_LISTS:
        return linked_table(setting.log, code.name, code)
    if code.name != list_name(setting.words):  # an own list is only on the board that was given it
        raise WeaverError(phrase("errors.own_list"))
    return linked_table(setting.log, setting.words, code)
