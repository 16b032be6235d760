"""What the board says of a word that the player asks about."""

from ...rules.pictures.rows import Json
from ...texts import listing, say
from ...words.meanings import meaning
from ...words.spelling import capitals
from ..controller.state import State


def asked_word(state: State) -> Json | None:
    word, game, language = state.asked, state.active.game, state.language
    graph = game.puzzle.graph
    if word is None or word not in graph or not (game.solved or word == game.hinted):
        return None
    bases, gloss, url = meaning(graph.name, word)
    others = listing(language, [capitals(base) for base in bases if base != word] or [""])
    kind = "also_form" if others and word in bases else "form" if others else "base"
    return {
        "word": word,
        "grammar": say(language, f"board.meaning.{kind}", bases=others) if bases else None,
        "noGloss": None if gloss else say(language, "board.meaning.no_gloss"),
        "gloss": gloss and say(language, "board.meaning.gloss", gloss=gloss),
        "url": url,
    }
