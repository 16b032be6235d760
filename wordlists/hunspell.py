"""Expand Stavekontrolden's Hunspell entries into word forms, without genitives or compounds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

# Flag numbers, as the comments in the affix file define them.
NEVER_A_WORD = frozenset({"6", "36"})  # forbidden, or only inside a compound
NEEDS_SUFFIX = "8"
PASSIVE = "22"
VERBAL_NOUN = "79"
UNWANTED_TAGS = ("+GENITIV", "+FUGNING")
PARTICIPLE_TAGS = ("+PERF_PART", "+PRÆSENS_PART")
MAX_SUFFIXES = 2  # Hunspell's own limit


class Suffix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    next_flags: frozenset[str]


class Form(NamedTuple):
    word: str
    lemma: str
    verbal_noun: bool = False


def parse_suffixes(aff: str) -> dict[str, list[Suffix]]:
    """Return the suffix rules of each flag, less the genitives and compound joints."""
    rules: dict[str, list[Suffix]] = defaultdict(list)
    for line in aff.splitlines():
        fields = line.split()
        if len(fields) < 5 or fields[0] != "SFX" or any(tag in line for tag in UNWANTED_TAGS):
            continue
        _, flag, strip, added, condition = fields[:5]
        add, _, continuation = added.partition("/")
        next_flags = frozenset(continuation.split(","))
        if any(tag in line for tag in PARTICIPLE_TAGS):
            # The dictionary reuses the passive -s for a participle's genitive: købt, købts.
            next_flags -= {PASSIVE}
        rules[flag].append(
            Suffix(
                strip="" if strip == "0" else strip,
                add="" if add == "0" else add,
                condition=re.compile(condition + "$"),
                next_flags=next_flags,
            )
        )
    return dict(rules)


def regular_forms(
    form: Form, flags: frozenset[str], rules: dict[str, list[Suffix]], depth: int = 0
) -> Iterator[Form]:
    """Yield a form and everything that its flags derive from it."""
    if flags & NEVER_A_WORD:
        return
    if NEEDS_SUFFIX not in flags:
        yield form
    if depth == MAX_SUFFIXES:
        return
    for flag in flags:
        for rule in rules.get(flag, ()):
            if form.word.endswith(rule.strip) and rule.condition.search(form.word):
                word = form.word.removesuffix(rule.strip) + rule.add
                derived = Form(word, form.lemma, flag == VERBAL_NOUN)
                yield from regular_forms(derived, rule.next_flags, rules, depth + 1)


def irregular_forms(lemma: str, listed: list[str], siblings: set[str]) -> Iterator[Form]:
    """Yield the forms that an entry spells out, less the genitives hidden among them.

    They carry no tags, so a genitive is known by being another form plus -s. So is a passive, but
    a verb lists its passives before the present participle and its genitives after it:
    se: ser SES så SÅS seende seendes set sets.
    """
    participle = next((i for i, word in enumerate(listed) if word.endswith("ende")), 0)
    paradigm = {lemma, *listed, *siblings}
    for position, word in enumerate(listed):
        genitive = word.endswith("s") and word[:-1] in paradigm and position >= participle
        if not genitive:
            yield Form(word, lemma)


def paradigms(dic: str, aff: str) -> Iterator[list[Form]]:
    """Yield the forms of each lower-case entry. Entries may share a lemma, and lemmas a form."""
    rules = parse_suffixes(aff)
    for line in dic.splitlines()[1:]:
        entry, *fields = re.split(r"\s+(?=[a-z]{2}:)", line.strip())
        lemma, _, flags = entry.partition("/")
        # An st: line repeats one al: field of its lemma, without the order that tells a genitive.
        if not lemma.islower() or any(field.startswith("st:") for field in fields):
            continue
        regular = list(regular_forms(Form(lemma, lemma), frozenset(flags.split(",")), rules))
        listed = [field.removeprefix("al:") for field in fields if field.startswith("al:")]
        yield [*regular, *irregular_forms(lemma, listed, {form.word for form in regular})]
