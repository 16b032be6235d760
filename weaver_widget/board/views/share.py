"""The text that a player shares. No played word can be read in it."""

from datetime import date

from ...rules.challenges import write_suffix
from ...rules.daily import FIRST_DAY
from ...rules.links import daily_code, daily_tag, make_link
from ...texts import long_date, say
from ...words.spelling import matches
from ..controller.state import State


def link_or_code(state: State, code: str) -> str:
    """Return a link if others can open one, which they cannot to a player's own JupyterLab."""
    base_url = state.options.base_url
    return make_link(base_url, code) if base_url else code


def _numbered_day(state: State) -> date | None:
    """Return a daily's date, unless it lies before the archive, where only a program can go."""
    day = state.active.day
    return day if day is not None and day >= FIRST_DAY else None


def _heading_and_code(state: State) -> tuple[str, str]:
    active, language = state.active, state.language
    puzzle = active.game.puzzle
    if day := _numbered_day(state):
        daily = (puzzle.graph.name, active.length, day)
        return f"{daily_tag(*daily)} · {long_date(language, day)}", daily_code(*daily)
    mode = say(language, "board.titles.unlimited" if active.mode == "unlimited" else "board.titles.practice")
    return f"Weaver · {mode} · {say(language, 'board.letters', n=active.length)}", puzzle.code


def _squares(word: str, target: str) -> str:
    green = matches(word, target)
    return "".join("🟩" if position in green else "⬜" for position in range(len(word)))


def share_text(state: State) -> str:
    """Return the share text of a won game. Until then it is empty, because the optimum is hidden."""
    game, language = state.active.game, state.language
    if not game.solved:
        return ""
    heading, code = _heading_and_code(state)
    figures = [
        say(language, "board.share.moves", n=game.moves),
        say(language, "board.share.optimum", n=game.puzzle.optimal),
        say(language, "board.share.hints", n=game.hints),
    ]
    grid = [_squares(word, game.puzzle.target) for word in game.ladder[1:]]
    challenge = link_or_code(state, code + write_suffix(game.ladder, game.hints))
    return "\n".join([heading, " · ".join(figures), *grid, challenge])


def invitation(state: State) -> str | None:
    """Return the link or code of an unlimited puzzle or an own pair, which can be sent before it is won."""
    active = state.active
    is_own_pair = active.mode == "practice" and bool(state.back_stack)
    return link_or_code(state, active.game.puzzle.code) if active.mode == "unlimited" or is_own_pair else None
