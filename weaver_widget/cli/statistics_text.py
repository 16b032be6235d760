"""Statistics as plain text, for the terminal."""

from ..board.views.figures import headline_figures
from ..history.statistics import Statistics
from ..texts import say

_LONGEST_BAR = 30


def statistics_text(numbers: Statistics, mode: str, length: int, language: str) -> str:
    figures = headline_figures(numbers, mode, language)
    lines = [
        f"{say(language, f'board.labels.{mode}')}, {say(language, 'board.letters', n=length)}",
        "  " + "   ".join(f"{label} {value}" for _, label, value in figures),
    ]
    if numbers.solved:
        lines.append(f"  {say(language, 'history.panel.distribution')}:")
    most = max([_LONGEST_BAR, *numbers.over_optimal.values()])
    for over, games in numbers.over_optimal.items():
        bar = "#" * max(1, games * _LONGEST_BAR // most)
        hinted = numbers.hinted.get(over)
        note = f" ({hinted} {say(language, 'history.panel.aided')})" if hinted else ""
        lines.append(f"  {f'+{over}' if over else '0':>4} {bar} {games}{note}")
    return "\n".join(lines)
