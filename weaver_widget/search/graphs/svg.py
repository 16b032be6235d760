"""The pieces that pictures of a whole graph are made of. A point is a complex number, in pixels.

A picture has its own white ground and no style sheet, so that it reads the same on a dark page, on paper and
in a word processor. In a widget, the style sheets in js/ overrule its colours.
"""

from html import escape
from textwrap import wrap
from typing import NamedTuple
from unicodedata import east_asian_width

from ...words.spelling import excerpt
from .geometry import Box

INK, SOFT, LINE = "#1b1f27", "#4a5261", "#7d8492"
BLUE, GREEN, ORANGE, PURPLE = "#2457c5", "#17693e", "#c2410c", "#8a2fb0"
BROWN, WALL = "#8a5a1c", "#3a4150"

# js/shared/viewer.js knows the smallest size, to keep a shrunken picture readable.
_SMALLEST_SIZE = 13
_SIZES = {"name": 15, "digit": 20}
_FONT = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"
_CAPTION_MARGIN, _CAPTION_LINE = 14, 18
_NARROWEST_WITH_CAPTION = 300


class Text(NamedTuple):
    kind: str  # its class in the SVG is wg-KIND
    text: str

    @property
    def size(self) -> int:
        return _SIZES.get(self.kind, _SMALLEST_SIZE)

    @property
    def extent(self) -> complex:
        cells = sum(2 if east_asian_width(sign) in "WF" else 1 for sign in self.text)
        return complex(cells * self.size * 0.61, self.size + 2)

    def at(self, centre: complex, fill: str = INK) -> str:
        weight = ' font-weight="bold"' if self.kind in ("name", "cost", "number", "digit") else ""
        return (
            f'<text class="wg-{self.kind}" x="{centre.real:.1f}" y="{centre.imag + self.size * 0.35:.1f}" '
            f'font-size="{self.size}" fill="{fill}"{weight} xml:space="preserve">{escape(self.text)}</text>'
        )


def extent_of(texts: list[Text]) -> complex:
    """Return the size of texts that stand one above the other."""
    return complex(max(text.extent.real for text in texts), sum(text.extent.imag for text in texts))


def stacked(texts: list[Text], centre: complex) -> str:
    parts, top = [], centre - 1j * extent_of(texts).imag / 2
    for text in texts:
        fill = {"role": SOFT, "h": SOFT, "cell-cost": BROWN}.get(text.kind, INK)
        parts.append(text.at(top + 1j * text.extent.imag / 2, fill))
        top += 1j * text.extent.imag
    return "".join(parts)


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def rect(box: Box, attributes: str) -> str:
    corner, size = box.centre - box.size / 2, box.size
    return (
        f'<rect x="{corner.real:.1f}" y="{corner.imag:.1f}" width="{size.real:.1f}" height="{size.imag:.1f}" '
        f"{attributes}/>"
    )


def document(body: str, frame: Box, caption: str) -> str:
    """Return a whole file that shows the part of ``body`` within ``frame``, above a caption."""
    width, height = (
        max(round(frame.size.real), _NARROWEST_WITH_CAPTION if caption else 0),
        round(frame.size.imag),
    )
    letters = int((width - 2 * _CAPTION_MARGIN) / Text("caption", " ").extent.real)
    lines = wrap(excerpt(caption, 2000), max(1, letters))
    below = "".join(
        Text("caption", line).at(complex(width / 2, height + _CAPTION_LINE * row + 8), SOFT)
        for row, line in enumerate(lines)
    )
    shift = complex(width, height) / 2 - frame.centre
    height += _CAPTION_LINE * len(lines) + (8 if lines else 0)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="wg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{_FONT}" text-anchor="middle">'
        f'<rect class="wg-ground" width="{width}" height="{height}" rx="8" fill="#fff"/>'
        f'<g transform="translate({xy(shift)})">{body}</g>{below}</svg>'
    )
