"""Small graphs whose answers do not depend on the bundled lists."""

from weaver_widget import WordGraph

# cold - cord - card - ward - warm, with a second way through word and worm, side roads and an island.
SMALL = WordGraph(
    ["cold", "cord", "card", "ward", "warm", "word", "worm", "bold", "bolt", "boat", "hold", "quiz", "quit"]
)
GREEK = WordGraph(["γάτα", "γάλα", "σάλα", "σόλα", "κόλα", "και", "ναι", "ναό", "ήλιος"])
