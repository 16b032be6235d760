"""The Danish lists: Stavekontrolden's forms, confirmed by wdanish and simplemma and ranked by wordfreq."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

import hunspell
import sources
from listfiles import ListError, Lists, base_lines, decision, playable, revise

ALPHABET = "abcdefghijklmnopqrstuvwxyzæøå"
COMMON_ZIPF = 3.0
END_ZIPF = 3.3


def confirmed(forms: Iterable[hunspell.Form], wdanish: set[str], lemmas: set[str]) -> set[str]:
    """Keep the forms that wdanish has, and the inflections of the confirmed lemmas.

    The dictionary gives every verb a noun in -en (tyden), so such a noun is kept only if wdanish has it.
    """
    return {
        form.word for form in forms if form.word in wdanish or (form.lemma in lemmas and not form.verbal_noun)
    }


def base_forms(paradigms: Iterable[list[hunspell.Form]], table: Mapping[str, str]) -> dict[str, set[str]]:
    """Return each form's headwords.

    The dictionary makes a verb of many a noun and adjective, which would turn FOLK into an imperative.
    So a verbal noun, or an entry that the table has few forms of, counts only for a form that has no other.
    """
    attested: dict[str, set[str]] = defaultdict(set)
    doubtful: dict[str, set[str]] = defaultdict(set)
    for forms in paradigms:
        is_known = 2 * sum(form.word in table for form in forms) > len(forms)
        for form in forms:
            (attested if is_known and not form.verbal_noun else doubtful)[form.word].add(form.lemma)
    return doubtful | attested


def build(folder: Path, table: Mapping[str, str]) -> Lists:
    package = sources.unpack(sources.STAVEKONTROLDEN, folder)
    paradigms = list(
        hunspell.paradigms(package["package/index.dic"].decode(), package["package/index.aff"].decode())
    )
    forms = [form for paradigm in paradigms for form in paradigm]
    wdanish = set(sources.unpack(sources.WDANISH, folder)["usr/share/dict/danish"].decode().splitlines())
    zipf = sources.zipf_frequencies("da", folder)

    headwords = {form.lemma for form in forms}
    trusted = decision("da", "lemmas-add")
    if unknown := trusted - headwords:
        raise ListError(f"decisions/da/lemmas-add.txt has unknown headwords: {' '.join(sorted(unknown))}")
    offensive = decision("da", "offensive")
    automatic = playable(confirmed(forms, wdanish, wdanish | trusted) & table.keys(), ALPHABET) - offensive
    words = revise("da", "words", automatic, playable(decision("da", "words-add"), ALPHABET) - offensive)

    polite = words - decision("da", "mild")
    common = revise("da", "common", {word for word in polite if zipf.get(word, 0) >= COMMON_ZIPF}, polite)

    # Headwords that inflect are the nouns, verbs and adjectives: better ends than DERAF or SAGDE.
    inflecting = {form.lemma for form in forms if form.word != form.lemma}
    familiar = {word for word in common & inflecting if zipf.get(word, 0) >= END_ZIPF}
    ends = revise("da", "ends", familiar, common)

    from_table = {word: {table[word]} for word in words & table.keys()}
    return Lists(words, common, ends, base_lines("da", words, from_table | base_forms(paradigms, table)))
