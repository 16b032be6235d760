"""Comparing a function's result with the known answer, by the same rules at every depth."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from math import isclose
from numbers import Real
from typing import Any, NamedTuple

from ..graphs.nodes import can_be_node
from ..running.run import is_sequence


class Difference(NamedTuple):
    """``kind`` names a text under ``checks.answers``."""

    kind: str
    where: tuple[object, ...]  # the indexes and keys that lead to it
    result: object = None
    answer: object = None


def difference(result: Any, answer: Any, where: tuple[object, ...] = ()) -> Difference | None:
    """Return the first place where a result differs from the answer."""
    if isinstance(answer, Mapping) and isinstance(result, Mapping):
        return _in_dicts(result, answer, where)
    if isinstance(answer, Set) and (isinstance(result, Set) or is_sequence(result)):
        return _in_any_order(result, answer, where)
    if is_sequence(answer) and is_sequence(result):
        return _in_order(result, list(answer), where)
    return None if _are_equal(result, answer) else Difference("value", where, result, answer)


def _are_equal(result: Any, answer: Any) -> bool:
    are_numbers = isinstance(result, Real) and isinstance(answer, Real)
    if are_numbers and (isinstance(result, float) or isinstance(answer, float)):
        return isclose(result, answer, abs_tol=1e-12)
    return bool(result == answer)


def _in_order(result: Iterable[object], answer: list[object], where: tuple[object, ...]) -> Difference | None:
    items = list(islice(result, len(answer) + 1))  # it may be endless
    for index, (item, wanted) in enumerate(zip(items, answer, strict=False)):
        if found := difference(item, wanted, (*where, index)):
            return found
    if len(items) > len(answer):
        return Difference("extra", where, result=items[-1])
    return Difference("missing", where, answer=answer[len(items)]) if len(items) < len(answer) else None


def _in_any_order(
    result: Iterable[object], answer: Set[object], where: tuple[object, ...]
) -> Difference | None:
    unmatched = set(answer)
    for item in islice(result, len(answer) + 1):
        if can_be_node(item) and item in unmatched:  # spares a large set the comparisons below
            unmatched.remove(item)
            continue
        matches = [wanted for wanted in unmatched if difference(item, wanted) is None]
        if not matches:
            return Difference("extra", where, result=item)
        unmatched.remove(matches[0])
    return Difference("missing", where, answer=min(unmatched, key=repr)) if unmatched else None


def _in_dicts(
    result: Mapping[Any, Any], answer: Mapping[Any, Any], where: tuple[object, ...]
) -> Difference | None:
    for key, wanted in answer.items():
        if key not in result:
            return Difference("missing", where, answer=key)
        if found := difference(result[key], wanted, (*where, key)):
            return found
    return next((Difference("extra", where, result=key) for key in result if key not in answer), None)
