"""The text that a player shares. It shows no played word."""

from ...rules.daily import FIRST_DAY
from ...rules.links import daily_code, daily_tag, make_link
from ...texts import long_date, say
from ...words.spelling import matches
from ..controller.state import State


def share_text(state: State) -> str:
    """Return the share text of a won game. Until then it is empty, because the optimum is hidden."""
    active, language = state.active, state.language
    game, puzzle = active.game, active.game.puzzle
    if not game.solved:
        return ""
    if active.day is not None and active.day >= FIRST_DAY:
        name = (
            f"{daily_tag(puzzle.graph.name, active.length, active.day)} · {long_date(language, active.day)}"
        )
        # The address of a player's own JupyterLab opens for nobody else.
        base_url = state.options.base_url
        links = (
            [make_link(base_url, daily_code(puzzle.graph.name, active.length, active.day))]
            if base_url
            else []
        )
    else:
        mode = say(
            language, "board.titles.unlimited" if active.mode == "unlimited" else "board.titles.practice"
        )
        name = f"Weaver · {mode} · {say(language, 'board.letters', n=active.length)}"
        links = [state.link]
    figures = [
        say(language, "board.share.moves", n=game.moves),
        say(language, "board.share.optimum", n=puzzle.optimal),
        say(language, "board.share.hints", n=game.hints),
    ]
    grid = [
        "".join(
            "🟩" if position in matches(word, puzzle.target) else "⬜" for position in range(active.length)
        )
        for word in game.ladder[1:]
    ]
    return "\n".join([name, " · ".join(figures), *grid, *links])
