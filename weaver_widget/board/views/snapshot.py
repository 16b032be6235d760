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
from .challenge import counts_to_beat
from .coach import coach, traced_columns
from .meaning import asked_word
from .offers import offer
from .panels import list_title, panel
from .result import result
from .share import invitation
from .storage import storage_fields

_keyboard = lru_cache(maxsize=8)(keyboard)  # a user's list is read through to find its alphabet


def title(state: State) -> str:
    active, language = state.active, state.language
    if active.day is not None:
        number = puzzle_number(active.day)
        parts = [say(language, "board.titles.daily", number=number)] * (number > 0)
        parts.append(long_date(language, active.day))
    elif active.walk is not None:
        parts = [active.walk.lesson.title(language)]
    else:
        parts = [say(language, f"board.titles.{active.mode}")]
    if active.mode == "review" and active.day is not None:
        parts.insert(0, say(language, "board.titles.review"))
    if active.mode == "unlimited":
        parts.append(say(language, "board.letters", n=active.length))
    name = active.game.puzzle.graph.name
    if name != language:
        parts.append(list_title(name, language))
    return " · ".join(parts)


def _bar(state: State) -> Json:
    active, main = state.active, state.main
    has_modes = main.mode in RECORDED_MODES and active.mode not in ("tutorial", "exercise")
    lesson = active.walk.lesson if active.walk else active.lesson
    numbered = lesson is not None and lesson.number is not None
    following = LANGUAGES[(LANGUAGES.index(state.language) + 1) % len(LANGUAGES)]
    return {
        "modes": modes_for(state.options.words) if has_modes else [],
        "mode": main.mode,
        "length": main.length,
        "lengthsByMode": {mode: state.options.lengths_for(mode) for mode in RECORDED_MODES},
        "nextLength": {mode: state.length_in(mode) for mode in RECORDED_MODES},
        "tutorials": [say(state.language, f"tutorial.{kind}.title") for kind in KINDS] if numbered else [],
        "tutorial": lesson and lesson.number,
        "languages": LANGUAGES,
        "nextLanguage": following,
        "switchLanguage": say(following, "board.switch_language"),
    }


def _history_warning(state: State) -> str | None:
    # A practice game saves nothing, but its board can be the one that finds and repairs a damaged file.
    trouble = (state.log.failure if state.active.key else None) or state.log.warning
    return trouble(state.language) if trouble else None


def snapshot(state: State) -> Json:
    active, language = state.active, state.language
    game, walk, message = active.game, active.walk, state.message
    return {
        "language": language,
        "labels": labels(language, "board.labels"),
        "bar": _bar(state),
        "title": title(state),
        "offer": offer(state),
        "gameId": active.id,
        "rows": rows(game.ladder, game.puzzle.target),
        "target": game.puzzle.target,
        "traced": traced_columns(walk) if walk else [],
        "keyboard": _keyboard(game.puzzle.graph),
        "hints": game.hints,
        "hinted": game.hinted,
        "solved": game.solved,
        "canUndo": can_undo(game) or state.can_take_back,
        "canRenew": active.mode in ("unlimited", "exercise", "mistake"),
        "hasDifficulty": active.mode == "unlimited" and not state.back_stack,
        "canAsk": game.puzzle.graph.name in BUNDLED_LISTS,
        "link": invitation(state),
        "sharesCode": not state.options.base_url,
        "challenge": counts_to_beat(state),
        "message": message and {"tone": message.tone, "text": message.text(language)},
        "draft": state.draft and state.draft._asdict(),
        "result": result(state) if game.solved and not walk else None,
        "coach": coach(walk, language) if walk else None,
        "panel": panel(state),
        "meaning": asked_word(state),
        "usedLink": state.used_link,
        "chosen": state.chosen,
        "warning": _history_warning(state),  # after the parts that read the history, and may find damage
        **storage_fields(state),
    }
