"""What the front page draws before Python is up: every game's first snapshot, made when the site is built.

The page only looks things up here and fills in ``{placeholders}``. What it cannot find, it leaves to Python.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import product

from ..board.controller.dates import Dates
from ..board.controller.navigation import open_tutorial
from ..board.controller.opening import open_daily, open_puzzle
from ..board.controller.routes import TUTORIALS
from ..board.controller.state import State, first_state, make_options
from ..board.views.host import for_host
from ..board.views.snapshot import snapshot
from ..history.history import History
from ..history.log import Log
from ..history.stores import PageStore
from ..rules.daily import FIRST_DAY, puzzle_number, scheduled
from ..rules.pictures.rows import Json, rows
from ..rules.puzzle import Puzzle
from ..texts import LANGUAGES, long_date
from ..words.graph import graph_for
from ..words.spelling import BUNDLED_LENGTHS, BUNDLED_LISTS, STANDARD_LENGTHS

_YEARS_AHEAD = 5
_SAMPLE_DAY = FIRST_DAY + timedelta(days=777)  # its number, 778, matches nothing else in a title


def _template(state: State) -> Json:
    """Return a game's snapshot and its key in the history, with placeholders for its words and date."""
    active, template = state.active, snapshot(state)
    del template["labels"]  # stored once for each language, not with every game
    template |= {"link": None, "sharesCode": False, "offer": template["offer"] if active.walk else None}
    if active.key is None:
        return {"snapshot": template, "key": None}
    puzzle = active.game.puzzle
    placeholders = {
        f"{puzzle.start}-{puzzle.target}": "{start}-{target}",
        _SAMPLE_DAY.isoformat(): "{day}",
        long_date(state.language, _SAMPLE_DAY): "{date}",
        str(puzzle_number(_SAMPLE_DAY)): "{number}",
    }

    def with_placeholders(text: str) -> str:
        for value, placeholder in placeholders.items():
            text = text.replace(value, placeholder)
        return text

    template |= {name: with_placeholders(template[name]) for name in ("gameId", "title")}
    template |= {"rows": rows(["{start}"]), "target": "{target}"}
    return {"snapshot": template, "key": with_placeholders(active.key)}


def _first_states(language: str, words: str) -> Iterator[tuple[str, State]]:
    options = make_options(words, language, History(":memory:"), lambda: _SAMPLE_DAY, None)
    options = options._replace(log=Log(PageStore()))  # so that the board asks the browser for the history
    for length in BUNDLED_LENGTHS:
        active = open_puzzle(options, Puzzle.random(length, words, seed=1))
        yield f"unlimited-{words}-{length}", first_state(options, active)
    dailies = [first_state(options, open_daily(options, Dates(options.clock), n)) for n in STANDARD_LENGTHS]
    for daily in dailies:
        yield f"daily-{words}-{daily.active.length}", daily
    for number in TUTORIALS:
        yield f"tutorial-{words}-{number}", open_tutorial(dailies[0], int(number))


def _openings(language: str) -> Json:
    states = dict(named for words in BUNDLED_LISTS for named in _first_states(language, words))
    any_state = replace(next(iter(states.values())), host="site")
    return {
        "labels": for_host(any_state, snapshot(any_state))["labels"],
        "games": {name: _template(state) for name, state in states.items()},
    }


def _days(year: int) -> Json:
    first = max(FIRST_DAY, date(year, 1, 1))
    days = [first + timedelta(days=n) for n in range((date(year + 1, 1, 1) - first).days)]
    return {
        day.isoformat(): {
            "number": puzzle_number(day),
            "date": {language: long_date(language, day) for language in LANGUAGES},
            "pairs": {
                f"{words}-{length}": scheduled(words, length, day)
                for words, length in product(BUNDLED_LISTS, STANDARD_LENGTHS)
            },
        }
        for day in days
    }


def _components(words: str, length: int) -> list[str]:
    """Return the groups of words that ladders join. Any two words of a group make a puzzle."""
    return sorted(
        " ".join(sorted(group)) for group in graph_for(words, length).components() if len(group) > 1
    )


def openings(today: date) -> dict[str, object]:
    """Return the contents of the files that js/site/opening.js reads, by name."""
    years = range(FIRST_DAY.year, today.year + _YEARS_AHEAD + 1)
    return {
        **{f"openings-{language}.json": _openings(language) for language in LANGUAGES},
        **{f"days-{year}.json": _days(year) for year in years},
        **{
            f"components-{words}-{length}.json": _components(words, length)
            for words, length in product(BUNDLED_LISTS, BUNDLED_LENGTHS)
        },
    }
