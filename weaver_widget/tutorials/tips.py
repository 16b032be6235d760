"""The strategy page. Its figures are read off the word list, so they cannot go stale."""

from typing import NamedTuple

from ..rules.game import Ladder
from ..texts import Phrase, phrase
from ..words.graph import WordGraph
from ..words.spelling import capitals, differences


class Examples(NamedTuple):
    """An optimal ladder for each tip."""

    straight: Ladder  # as long as its lower bound
    backwards: Ladder  # to a word with a single neighbour
    vowels: Ladder  # moves the vowel from second place to third, by way of a word with both
    hub: Ladder  # its middle word has far more neighbours than its start
    give_up: Ladder  # has to lose the first letter's green tile


EXAMPLES = {
    "da": Examples(
        straight=("synd", "sand", "vand", "vant", "vagt"),
        backwards=("kort", "korn", "torn", "tern", "jern"),
        vowels=("bord", "bort", "boet", "poet", "plet"),
        hub=("gods", "gode", "gade", "gave", "have"),
        give_up=("kort", "bort", "bolt", "bold", "kold"),
    ),
    "en": Examples(
        straight=("cold", "cord", "card", "ward", "warm"),
        backwards=("beat", "bear", "sear", "star", "stir"),
        vowels=("hand", "sand", "said", "skid", "skin"),
        hub=("myth", "math", "mate", "make", "bake"),
        give_up=("fish", "wish", "wise", "wine", "fine"),
    ),
}


class Tip(NamedTuple):
    title: Phrase
    text: Phrase
    ladder: Ladder


def tips(name: str) -> list[Tip]:
    """Return the tips, with examples from a bundled list."""
    graph = WordGraph.load(name, 4)

    def tip(key: str, ladder: Ladder) -> Tip:
        start, _, middle, before_last, target = map(capitals, ladder)
        text = phrase(
            f"tips.{key}.text",
            start=start,
            middle=middle,
            before_last=before_last,
            target=target,
            first_letter=start[0],
            differences=len(differences(start, target)),
            start_neighbours=len(graph.neighbors(start)),
            middle_neighbours=len(graph.neighbors(middle)),
        )
        return Tip(phrase(f"tips.{key}.title"), text, ladder)

    return [tip(key, ladder) for key, ladder in EXAMPLES[name]._asdict().items()]
