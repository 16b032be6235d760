"""A board's state as the one value that the page draws. js/board/types.js describes its shape."""

from functools import lru_cache

from ...rules.daily import puzzle_number
from ...rules.game import can_undo
from ...rules.pictures.rows import Json, rows
from ...texts import LANGUAGES, labels, long_date, say
from ...tutorials.kinds import KINDS
from ...words.lists import RECORDED_MODES, keyboard, modes_for
from ...words.spelling import BUNDLED_LISTS
from ..controller.state import State
from .coach import coach, traced_columns
from .keeping import storage_fields
from .meaning import asked_word
from .offers import offer
from .panels import list_title, panel
from .result import result

_keyboard = lru_cache(maxsize=8)(keyboard)  # a user's list is read through to find its alphabet


def title(state: State) -> str:
    table, language = state.table, state.language
    if table.day is not None:
        number = puzzle_number(table.day)
        parts = [say(language, "board.titles.daily", number=number)] * (number > 0)
        parts.append(long_date(language, table.day))
    elif table.walk is not None:
        parts = [table.walk.lesson.title(language)]
    else:
        parts = [say(language, f"board.titles.{table.mode}")]
    if table.mode == "review" and table.day is not None:
        parts.insert(0, say(language, "board.titles.review"))
    if table.mode == "unlimited":
        parts.append(say(language, "board.letters", n=table.length))
    name = table.game.puzzle.graph.name
    if name != language:
        parts.append(list_title(name, language))
    return " · ".join(parts)


def _bar(state: State) -> Json:
    table, home = state.table, state.home
    has_modes = home.mode in RECORDED_MODES and table.mode not in ("tutorial", "exercise")
    lesson = table.walk.lesson if table.walk else table.lesson
    numbered = lesson is not None and lesson.number is not None
    following = LANGUAGES[(LANGUAGES.index(state.language) + 1) % len(LANGUAGES)]
    return {
        "modes": modes_for(state.setting.words) if has_modes else [],
        "mode": home.mode,
        "lengths": state.setting.lengths_for(home.mode),
        "length": home.length,
        "nextLength": {mode: state.length_in(mode) for mode in RECORDED_MODES},
        "tutorials": [say(state.language, f"tutorial.{kind}.title") for kind in KINDS] if numbered else [],
        "tutorial": lesson and lesson.number,
        "languages": LANGUAGES,
        "nextLanguage": following,
        "switchLanguage": say(following, "board.switch_language"),
    }


def snapshot(state: State) -> Json:
    table, language, log = state.table, state.language, state.log
    game, walk, message = table.game, table.walk, state.message
    trouble = (log.failure or log.warning) if table.key else None
    return {
        "language": language,
        "labels": labels(language, "board.labels"),
        "bar": _bar(state),
        "title": title(state),
        "offer": offer(state),
        "warning": trouble and trouble(language),
        "table": f"{table.mode} {table.day} {game.puzzle.code}",
        "rows": rows(game.ladder, game.puzzle.target),
        "target": game.puzzle.target,
        "traced": traced_columns(walk) if walk else [],
        "keyboard": _keyboard(game.puzzle.graph),
        "hints": game.hints,
        "hinted": game.hinted,
        "solved": game.solved,
        "canUndo": can_undo(game) or state.can_take_back,
        "canRenew": table.mode in ("unlimited", "exercise", "mistake"),
        "hasDifficulty": table.mode == "unlimited" and not state.behind,
        "canAsk": game.puzzle.graph.name in BUNDLED_LISTS,
        "link": state.link
        if table.mode == "unlimited" or (table.mode == "practice" and state.behind)
        else None,
        "message": message and {"tone": message.tone, "text": message.text(language)},
        "draft": state.draft and state.draft._asdict(),
        "result": result(state) if game.solved and not walk else None,
        "coach": coach(walk, language) if walk else None,
        "panel": panel(state),
        "meaning": asked_word(state),
        "usedLink": state.used_link,
        "chosen": state.chosen,
        **storage_fields(state),
    }
