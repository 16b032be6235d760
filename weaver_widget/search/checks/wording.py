"""The parts that the checks' texts are filled in with."""

from functools import partial

from ...texts import Phrase, number_text, phrase
from ..catalogue import Algorithm
from ..graphs.problem import Problem


def about(problem: Problem, key: str, **values: object) -> Phrase:
    """Return a text of checks.toml, in which {path} is "ladder" among words and "path" on other graphs."""
    noun = "checks.path" if problem.words is None else "checks.ladder"
    return phrase(f"checks.{key}", path=phrase(f"{noun}.a"), the_path=phrase(f"{noun}.the"), **values)


def number(value: float) -> Phrase:
    return partial(number_text, value)


def algorithm_name(algorithm: Algorithm) -> Phrase:
    return phrase(f"checks.algorithm.{algorithm.name}")
