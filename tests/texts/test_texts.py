import re
import tomllib
from pathlib import Path

import pytest

from weaver_widget import texts

CATALOGUES = sorted(Path(texts.__file__).parent.glob("*.toml"))
RENDERER = Path(__file__).parent.parent / "js" / "board"


def entries(table, key):
    if any(isinstance(value, str) for value in table.values()):
        yield key, table
    else:
        for name, value in table.items():
            yield from entries(value, f"{key}.{name}")


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_every_text_is_in_both_languages(catalogue):
    for key, entry in entries(tomllib.loads(catalogue.read_text(encoding="utf-8")), catalogue.stem):
        assert set(entry) == {"da", "en"}, key
        danish, english = (set(re.findall(r"\{(\w+)", entry[language])) for language in ("da", "en"))
        assert danish == english, key


def test_the_board_has_every_label_that_it_draws():
    source = "".join(file.read_text(encoding="utf-8") for file in RENDERER.glob("*.js"))
    used = set(re.findall(r"labels\.(\w+)", source))
    assert len(used) > 30
    assert used <= set(texts.labels("da", "board.labels"))
