import subprocess
import sys
import unicodedata

import pytest

from weaver_widget.words.meanings import Meaning, meaning


@pytest.mark.parametrize(
    ("list_name", "word", "bases"),
    [
        ("da", "hund", "hund"),
        ("da", "hunden", "hund"),
        ("da", "gik", "gå"),
        ("da", "børn", "barn"),
        ("da", "større", "stor"),
        ("da", "købes", "købe"),
        ("da", "apps", "app"),
        ("da", "folk", "folk"),
        ("da", "sang", "sang synge"),
        ("da", "helt", "helt hel"),
        ("da", "køer", "ko kø"),
        ("da", "tænder", "tand tænde"),
        ("da", "vynd", ""),
        ("en", "dogs", "dog"),
        ("en", "hoped", "hope"),
        ("en", "hopped", "hop"),
        ("en", "fixed", "fix"),
        ("en", "went", "go"),
        ("en", "saw", "saw see"),
        ("en", "leaves", "leaf leave"),
        ("en", "news", "news"),
        ("en", "singer", "singer"),
    ],
)
def test_a_form_has_all_its_headwords_and_no_other(list_name, word, bases):
    assert meaning(list_name, word).bases == tuple(bases.split())


@pytest.mark.parametrize(
    ("list_name", "word", "url"),
    [
        ("da", "æbler", "https://ordnet.dk/ddo/ordbog?query=%C3%A6ble"),
        ("da", "køer", "https://ordnet.dk/ddo/ordbog?query=k%C3%B8er"),
        ("en", "dogs", "https://en.wiktionary.org/wiki/dog#English"),
        ("en", 'a/"&#', "https://en.wiktionary.org/wiki/a%2F%22%26%23#English"),
    ],
)
def test_the_link_looks_up_a_sole_base_form_or_else_the_word(list_name, word, url):
    assert meaning(list_name, word).url == url


def test_a_word_is_found_however_it_is_typed():
    assert meaning("da", unicodedata.normalize("NFD", " BÅDEN ")).bases == ("båd",)


def test_nothing_is_known_about_an_own_list():
    assert meaning("animals-3fa2", "hund") == Meaning((), None, None)


def test_only_danish_words_of_four_and_five_letters_are_glossed():
    assert meaning("da", "hund").gloss == "dog"
    assert meaning("da", "hunde").gloss == "dogs"
    assert meaning("da", "huset").gloss == "the house"
    assert meaning("da", "køer").gloss == "cows; queues"
    assert [meaning(*asked).gloss for asked in [("da", "kat"), ("da", "hunden"), ("en", "hand")]] == [
        None
    ] * 3


def test_no_file_is_read_until_a_word_is_asked_about():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from weaver_widget.words.meanings import meaning
def count(): return sum("bases-" in path or "glosses-" in path for path in opened)
print(count(), meaning("da", "hund") and count())
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["0", "2"]
