"""The pieces that the static pictures are made of.

A picture goes into the page as an ``<img>``, the only form that untrusted notebooks show. An image cannot see
the page's colours, so everything in it has its own ground or is a grey that shows on light and dark.
"""

from base64 import b64encode
from collections.abc import Container, Iterable
from html import escape
from math import ceil

from ...words.spelling import capitals

Point = tuple[float, float]

CHIP_HEIGHT = 24
_LETTER_WIDTH = 9.1

# Every rule is under the picture's class: pasted into a page, its style sheet applies to all of the page.
_STYLE = """
.wp{--ground:#fff;--ink:#1b1f27;--soft:#6b7382;--line:#a9b0bd;--wash:#dde6fa;--blue:#2457c5;--played:#c2410c}
@media(prefers-color-scheme:dark){
.wp{--ground:#212121;--ink:#f1f3f6;--soft:#9199a8;--line:#667;--wash:#2b3a5a;--blue:#8db4ff;
--played:#fb8b4c}}
.wp text{font:600 15px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;
text-anchor:middle;fill:var(--ink)}
.wp .note{font:500 13px Inter,system-ui,sans-serif;fill:var(--soft)}
.wp path,.wp .group{fill:none;stroke:var(--line);stroke-width:1.3}
.wp .group{stroke-dasharray:4 4}
.wp g rect{fill:var(--ground);stroke:var(--soft);stroke-width:1.2}
.wp .changed{fill:var(--blue);font-weight:800;text-decoration:underline}
.wp .uncommon rect{stroke-dasharray:3 3}
.wp .uncommon text{font-style:italic;font-weight:400}
.wp .expanded rect{fill:var(--wash);stroke:none}
.wp .frontier rect{stroke:var(--blue);stroke-dasharray:4 3;rx:12px}
.wp .start rect{fill:#34497a;stroke:none}
.wp .goal rect{fill:#f7c948;stroke:none}
.wp .goal text{fill:#33260a}
.wp .ladder rect{fill:#1d7f4c;stroke:none}
.wp .start text,.wp .ladder text{fill:#fff}
.wp path.ladder{stroke:#23915a;stroke-width:3}
.wp path.played,.wp .played rect{stroke:var(--played);stroke-width:3}
.wp .badge{fill:var(--played)}
.wp .number{font:700 11px Inter,system-ui,sans-serif;fill:var(--ground)}
""".replace("\n", "")


def chip_width(word: str) -> float:
    return len(word) * _LETTER_WIDTH + 18


def chip(at: Point, word: str, kinds: str = "", changed: Container[int] = ()) -> str:
    (x, y), width = at, chip_width(word)
    letters = "".join(
        f'<tspan class="changed">{escape(letter)}</tspan>' if position in changed else escape(letter)
        for position, letter in enumerate(capitals(word))
    )
    return (
        f'<g class="{kinds}"><rect x="{x - width / 2:.1f}" y="{y - CHIP_HEIGHT / 2:.1f}" width="{width:.1f}" '
        f'height="{CHIP_HEIGHT}" rx="5"/><text x="{x:.1f}" y="{y + 5:.1f}">{letters}</text></g>'
    )


def note(at: Point, text: str, kind: str = "note") -> str:
    return f'<text class="{kind}" x="{at[0]:.1f}" y="{at[1] + 4:.1f}">{escape(text)}</text>'


def link(
    source: Point, target: Point, inset: float, kind: str = "", bow: float = 26, thickness: float = 0
) -> str:
    """Join two chips' facing sides; or, within a column, the sides that ``bow`` points to."""
    (x1, y1), (x2, y2) = source, target
    if x1 == x2:
        x1 = x2 = x1 + (inset if bow > 0 else -inset)
        middle = x1 + bow
    else:
        x1, x2 = (x1 + inset, x2 - inset) if x1 < x2 else (x1 - inset, x2 + inset)
        middle = (x1 + x2) / 2
    curve = f"M{x1:.1f} {y1:.1f}C{middle:.1f} {y1:.1f} {middle:.1f} {y2:.1f} {x2:.1f} {y2:.1f}"
    style = f' style="stroke-width:{thickness:.1f}"' if thickness else ""
    return f'<path class="{kind}" d="{curve}"{style}/>'


def document(width: float, height: float, parts: Iterable[str]) -> str:
    width, height = ceil(width), ceil(height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="wp" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}"><style>{_STYLE}</style>{"".join(parts)}</svg>'
    )


def image(svg: str, description: str) -> str:
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="{escape(description)}" style="max-width:100%">'


def figure(svg: str, caption: str) -> str:
    return f'<div>{image(svg, caption)}<div style="margin:6px 0;max-width:52em">{escape(caption)}</div></div>'
