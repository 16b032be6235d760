"""The Danish lists: Stavekontrolden's forms, confirmed by wdanish and ranked by wordfreq."""

from collections.abc import Iterable
from pathlib import Path

import hunspell
import sources
from listfiles import ListError, Tiers, decision, playable, revise

ALPHABET = "abcdefghijklmnopqrstuvwxyzæøå"
COMMON_ZIPF = 3.0
END_ZIPF = 3.3


def confirmed(forms: Iterable[hunspell.Form], wdanish: set[str], lemmas: set[str]) -> set[str]:
    """Keep the forms that wdanish has, and the inflections of the confirmed lemmas.

    The dictionary gives every verb a noun in -en (tyden), so those need wdanish's own word for it.
    """
    return {
        form.word for form in forms if form.word in wdanish or (form.lemma in lemmas and not form.verbal_noun)
    }


def build(folder: Path) -> Tiers:
    package = sources.unpack(sources.STAVEKONTROLDEN, folder)
    forms = list(
        hunspell.expand(package["package/index.dic"].decode(), package["package/index.aff"].decode())
    )
    wdanish = set(sources.unpack(sources.WDANISH, folder)["usr/share/dict/danish"].decode().splitlines())
    zipf = sources.zipf_frequencies("da", folder)

    headwords = {form.lemma for form in forms}
    trusted = decision("da", "lemmas-add")
    if unknown := trusted - headwords:
        raise ListError(f"decisions/da/lemmas-add.txt has unknown headwords: {' '.join(sorted(unknown))}")
    offensive = decision("da", "offensive")
    automatic = playable(confirmed(forms, wdanish, wdanish | trusted), ALPHABET) - offensive
    words = revise("da", "words", automatic, playable(decision("da", "words-add"), ALPHABET) - offensive)

    polite = words - decision("da", "mild")
    common = revise("da", "common", {word for word in polite if zipf.get(word, 0) >= COMMON_ZIPF}, polite)

    # Headwords that inflect are the nouns, verbs and adjectives: better ends than DERAF or SAGDE.
    inflecting = {form.lemma for form in forms if form.word != form.lemma}
    familiar = {word for word in common & inflecting if zipf.get(word, 0) >= END_ZIPF}
    return Tiers(words, common, revise("da", "ends", familiar, common))
