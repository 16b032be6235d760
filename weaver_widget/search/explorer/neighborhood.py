"""The picture of a word and its neighbours."""

from itertools import combinations

from ...rules.pictures.svg import chip, chip_width, document, link, note
from ...texts import say
from ...words.graph import WordGraph
from ...words.spelling import capitals, differences

_ROW = 28
_MOST_ROWS = 12  # in one bucket
_HEADING = 1.0  # in rows, like the gap
_GAP = 0.8


def neighborhood(graph: WordGraph, word: str, language: str) -> tuple[str, str]:
    """Return the SVG and its caption: the word in the middle, and a box for each position on either side."""
    neighbors = graph.neighbors(word)
    buckets = [[other for other in neighbors if differences(word, other) == [i]] for i in range(len(word))]
    rows = [_HEADING + max(1, min(len(bucket), _MOST_ROWS + 1)) + _GAP for bucket in buckets]
    split = min(range(len(rows) + 1), key=lambda i: max(sum(rows[:i]), sum(rows[i:])))
    height = max(sum(rows[:split]), sum(rows[split:])) * _ROW
    width = chip_width(word)
    box, reach = width + 70, width + 120
    centre = (reach + box / 2 + 2, height / 2)

    links, chips = [], [chip(centre, word, "start")]
    for side, positions in ((-1, range(split)), (1, range(split, len(word)))):
        x = centre[0] + side * reach
        top = (height - (sum(rows[i] for i in positions) - _GAP / 2) * _ROW) / 2
        for position in positions:
            bucket, tall = buckets[position], (rows[position] - _GAP / 2) * _ROW
            links.append(
                f'<rect class="group" x="{x - box / 2}" y="{top}" width="{box}" height="{tall}" rx="10"/>'
            )
            chips.append(note((x, top + 17), capitals(f"{word[:position]}_{word[position + 1 :]}")))
            spots = [(x, top + (_HEADING + 0.6 + row) * _ROW) for row in range(_MOST_ROWS + 1)]
            drawn = bucket[:_MOST_ROWS]
            for other, spot in zip(drawn, spots, strict=False):
                links.append(link(centre, spot, width / 2))
                chips.append(chip(spot, other, "" if other in graph.common else "uncommon", [position]))
            for upper, lower in combinations(range(len(drawn)), 2):
                bow = side * (8 + 34 * (lower - upper) / max(len(drawn), 4))
                links.append(link(spots[upper], spots[lower], width / 2, bow=bow))
            if len(bucket) > len(drawn):
                chips.append(note(spots[-1], say(language, "search.more", n=len(bucket) - len(drawn))))
            elif not bucket:
                chips.append(note(spots[0], say(language, "search.pictures.none")))
            top += rows[position] * _ROW

    caption = [say(language, "search.pictures.neighbors", word=capitals(word), n=len(neighbors))]
    if any(len(bucket) > 1 for bucket in buckets):
        caption.append(say(language, "search.pictures.buckets"))
    if not graph.common.issuperset(neighbors):
        caption.append(say(language, "search.pictures.uncommon"))
    return document(2 * centre[0], height, links + chips), " ".join(caption)
