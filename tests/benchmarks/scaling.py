"""Time and memory on lists of up to ten times the Danish 6-letter one."""

import gc
import random
import tempfile
import tracemalloc
from collections import defaultdict
from pathlib import Path

from weaver_widget import WordGraph

from .measure import duration, table, timed, times

ROUNDS = 2


def copies(words, count):
    """Repeat a list with its alphabet shifted, which keeps the number of neighbours a word about the same."""
    alphabet = "".join(sorted(set("".join(words))))
    shifts = [str.maketrans(alphabet, alphabet[n:] + alphabet[:n]) for n in range(count)]
    return sorted({word.translate(shift) for shift in shifts for word in words})


def lookalikes(words, size):
    """Add made-up words with the list's own pairs of letters, which makes the graph much denser."""
    following = defaultdict(list)
    for word in words:
        for position, letter in enumerate(word):
            following[position, word[position - 1 : position]].append(letter)
    rng, grown = random.Random(1), set(words)
    while len(grown) < size:
        word = ""
        for position in range(len(words[0])):
            word += rng.choice(following[position, word[-1:]])
        grown.add(word)
    return sorted(grown)


def searched(words):
    graph = WordGraph(words)
    graph.components()
    return graph


def peak_bytes(words):
    tracemalloc.start()
    searched(words)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def best(call):
    gc.collect()
    return min(timed(call)[0] for _ in range(ROUNDS))


def profile(words, file):
    """Return what one list costs, as {row: (amount, how to show it)}."""
    file.write_text("\n".join(words), encoding="utf-8")
    graph, rng = searched(words), random.Random(1)
    connected = sorted(graph.components()[0])
    pairs = [rng.sample(connected, 2) for _ in range(100)]
    seconds = {
        "`from_file`": best(lambda: WordGraph.from_file(file)),
        "Build, then one `distance`": best(lambda: [WordGraph(words).distance(*p) for p in pairs[:3]]) / 3,
        "Build, then `components`": best(lambda: searched(words)),
        "`distance`": best(lambda: [graph.distance(*pair) for pair in pairs]) / len(pairs),
        "`distances`": best(lambda: graph.distances(pairs[0][0])),
        "`diameter`": timed(graph.diameter)[0],
    }
    return {
        "Words": (len(words), "{:,}".format),
        "Words + edges": (len(words) + graph.edge_count, "{:,}".format),
        **{name: (spent, duration) for name, spent in seconds.items()},
        "Peak memory, all neighbours found": (peak_bytes(words) / 1e6, "{:.1f} MB".format),
    }


def sections():
    words = list(WordGraph.load("da", 6))
    lists = {
        "6 letters": words,
        "3 copies": copies(words, 3),
        "10 copies": copies(words, 10),
        "10 times, denser": lookalikes(words, 10 * len(words)),
    }
    with tempfile.TemporaryDirectory() as folder:
        base, *larger = (profile(listed, Path(folder, "words.txt")) for listed in lists.values())
    rows = [
        [name, show(amount), *(f"{show(row[name][0])} ({times(row[name][0] / amount)})" for row in larger)]
        for name, (amount, show) in base.items()
    ]
    yield table("Larger lists", ["", *lists], rows)
