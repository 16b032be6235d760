"""The statistics panel."""

from ...history.events import shelf
from ...history.statistics import summarise
from ...rules.pictures.rows import Json
from ...words.lists import modes_for
from ..controller.state import State
from .figures import headline_figures

LAST_BAR = 5  # holds this many moves over the optimum, or more


def statistics_panel(state: State) -> Json:
    language, home = state.language, state.home
    mode, length = (state.browsing.shelf if hasattr(state, "browsing") else state.shelf) or (
        home.mode,
        home.length,
    )
    name = home.game.puzzle.graph.name
    numbers = summarise(state.log.records(shelf(mode, name, length)), state.dates.today)

    def games(counts: dict[int, int], bar: int) -> int:
        return sum(count for over, count in counts.items() if min(over, LAST_BAR) == bar)

    return {
        "mode": mode,
        "length": length,
        "modes": modes_for(state.setting.words),
        "lengths": sorted({*state.setting.lengths, home.length}),
        "figures": headline_figures(numbers, mode, language),
        "bars": [
            {
                "label": f"{'≥ ' * (bar == LAST_BAR)}{'+' * (bar > 0)}{bar}",
                "games": games(numbers.over_optimal, bar),
                "hinted": games(numbers.hinted, bar),
            }
            for bar in range(LAST_BAR + 1)
        ],
    }
