import re
import tomllib
from pathlib import Path

import pytest

from weaver_widget import texts

CATALOGUES = Path(texts.__file__).parent
RENDERER = Path(__file__).parents[2] / "js" / "board"


def entries(table, key):
    for name, value in table.items():
        yield from [(f"{key}.{name}", value)] if isinstance(value, str) else entries(value, f"{key}.{name}")


def placeholders(language):
    return {
        key: set(re.findall(r"\{(\w+)", text))
        for file in (CATALOGUES / language).glob("*.toml")
        for key, text in entries(tomllib.loads(file.read_text(encoding="utf-8")), file.stem)
    }


@pytest.mark.parametrize("language", sorted(set(texts.LANGUAGES) - {"en"}))
def test_every_catalogue_has_the_english_texts_and_placeholders(language):
    assert len(placeholders("en")) > 300
    assert placeholders(language) == placeholders("en")


def test_the_board_has_every_label_that_it_draws():
    source = "".join(file.read_text(encoding="utf-8") for file in RENDERER.rglob("*.js"))
    used = set(re.findall(r"labels\.(\w+)", source))
    assert len(used) > 30
    sections = ["board.labels", "hosts.waiting", "hosts.site"]
    assert used <= {name for section in sections for name in texts.labels("da", section)}
