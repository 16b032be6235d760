"""Labelled numbers, as the result, the walkthrough and the statistics show them."""

from collections.abc import Mapping

from ...history.statistics import Statistics
from ...texts import say

Figure = tuple[str, str, int]  # name, label and value


def labelled(values: Mapping[str, int], language: str) -> list[Figure]:
    return [(name, say(language, f"board.figures.{name}"), value) for name, value in values.items()]


def headline_figures(numbers: Statistics, mode: str, language: str) -> list[Figure]:
    streaks = {"streak": numbers.streak, "best_streak": numbers.best_streak} if mode == "daily" else {}
    return labelled({"played": numbers.played, "solved": numbers.solved, **streaks}, language)
