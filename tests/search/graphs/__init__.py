"""Small graphs whose answers do not depend on the bundled lists."""

from weaver_widget import WordGraph

# cold - cord - card - ward - warm, with a second way through word and worm, side roads and an island.
SMALL = WordGraph(
    ["cold", "cord", "card", "ward", "warm", "word", "worm", "bold", "bolt", "boat", "hold", "quiz", "quit"]
)
GREEK = WordGraph(["γάτα", "γάλα", "σάλα", "σόλα", "κόλα", "και", "ναι", "ναό", "ήλιος"])


class Bare:
    """A graph that has neighbors and nothing else, and notes what it is asked."""

    def __init__(self, neighbors):
        self._neighbors, self.asked = neighbors, []

    def neighbors(self, node):
        self.asked.append(node)
        return self._neighbors(node)


def expansions(search, graph, start, goal):
    """Return a search's ladder and the nodes that it expanded."""
    spy = Bare(graph.neighbors)
    spy.__wrapped__ = graph
    return search(spy, start, goal), tuple(spy.asked)
