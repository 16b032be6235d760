"""A player's results, saved games and streaks."""

import os
import sys
import threading
import warnings
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path

from ..errors import WeaverError, language_of, translates_errors
from ..rules.daily import as_date
from ..texts import Phrase, joined, phrase, say
from ..words.lists import RECORDED_MODES, Words, list_name, playable_lengths
from .events import category
from .file_bytes import HEADER_BYTES, is_database, is_export, may_set_aside
from .log import Log
from .records import PlayedGame
from .statistics import Statistics
from .stores import MemoryStore, PageStore
from .transfer import export_text, read_events, read_file, write_export

FILE_NAME = "history.sqlite3"

Location = str | os.PathLike[str]

_marimo_visitor = threading.local()  # `marimo run` serves everyone from one process, each on a thread


def _is_hosted() -> bool:
    """Whether the disk is no place for a history: it is unreliable, shared, or (on Colab) temporary."""
    under_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila") or "VOILA_KERNEL_ID" in os.environ
    on_colab = "google.colab" in sys.modules or "COLAB_RELEASE_TAG" in os.environ
    return under_voila or on_colab or _is_marimo_app() or sys.platform == "emscripten"


def _is_marimo_app() -> bool:
    marimo = sys.modules.get("marimo")
    return marimo is not None and marimo.app_meta().mode == "run"


@cache
def _shared_page_log() -> Log:
    return Log(PageStore())  # a hosted kernel serves one visitor, so its boards share one log


def _page_log() -> Log:
    """Return the log that is kept in this visitor's browser."""
    if not _is_marimo_app():
        return _shared_page_log()
    log: Log = vars(_marimo_visitor).setdefault("log", Log(PageStore()))
    return log


def _shown(value: object) -> str:
    return f"{value!r:.60}"


def _as_path(location: Location) -> Path:
    if not isinstance(location, str | os.PathLike) or "\0" in os.fspath(location):
        raise WeaverError(phrase("history.errors.not_a_path", given=_shown(location)))
    return Path(location).expanduser().absolute()


def _default_file() -> Path:
    from platformdirs import user_data_dir

    return _as_path(os.environ.get("WEAVER_HOME") or user_data_dir("weaver", appauthor=False)) / FILE_NAME


def _file_log(path: Path) -> Log:
    from .sqlite import FileStore  # a hosted page starts faster without SQLite

    return Log(FileStore(path), path)


def _named_log(path: Path) -> Log:
    """Return the log in a file that the user named. Raise at once if the file is something else."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        raise WeaverError(phrase("history.errors.is_folder", file=path, example=path / FILE_NAME))
    log, start = _file_log(path), b""
    with suppress(OSError), path.open("rb") as file:  # a board will say why it cannot be read
        start = file.read(HEADER_BYTES)
    if is_export(start):
        raise WeaverError(phrase("history.errors.is_export", file=path))
    if start and not is_database(start):
        if not may_set_aside(path, read_file(path)):
            raise WeaverError(phrase("history.errors.no_history", file=path))
        log.sync()  # which repairs it
        if trouble := log.failure or log.warning:
            warnings.warn(trouble("en"), stacklevel=3)
    return log


class History:
    """A player's saved games, results and streaks. Every move in a daily or unlimited game is saved in it.

    Args:
        file: The SQLite file to keep it in, or ":memory:" for a history that is never saved. The default is
            your own: in ``$WEAVER_HOME`` or your data folder, or on a hosted page in the browser.

    Example:
        >>> history = History(":memory:")
        >>> Weaver.from_link("da-synd-vagt", history=history).play("sand")
        >>> history
        <History of 1 event>
    """

    def __init__(self, file: Location | None = None) -> None:
        if file == ":memory:":
            self._log = Log(MemoryStore())
        elif file is None:
            self._log = _page_log() if _is_hosted() else _file_log(_default_file())
        else:
            self._log = _named_log(_as_path(file))
        self._reported_repair = self._log.warning

    @translates_errors
    def statistics(
        self, mode: str = "daily", length: int | None = None, words: Words = "da", today: date | None = None
    ) -> Statistics:
        """Return the statistics of one mode, word list and length.

        Args:
            mode: "daily" or "unlimited".
            length: The number of letters. The default is 4, or an own list's first playable length.
            words: "da", "en" or a WordGraph.
            today: The date that the streak is counted up to. The default is today.

        Returns:
            ``played``, ``solved``, ``streak`` and ``best_streak``; ``over_optimal``, which maps moves over
            the optimum to solved games; and ``hinted``, which does the same for the games with hints.

        Example:
            >>> history = History(":memory:")
            >>> board = Weaver.from_link("da-synd-vagt", history=history)
            >>> for word in ["sand", "vand", "vant", "vagt"]:
            ...     board.play(word)
            >>> history.statistics("unlimited")
            Statistics(played=1, solved=1, streak=0, best_streak=0, over_optimal={0: 1}, hinted={})
        """
        if mode not in RECORDED_MODES:
            raise WeaverError(phrase("history.errors.mode", given=_shown(mode)))
        length = playable_lengths(words)[0] if length is None else length
        if not isinstance(length, int):
            raise WeaverError(phrase("history.errors.length", given=_shown(length)))
        today = date.today() if today is None else as_date(today)
        self._log.sync(verify=True)
        numbers = self._log.statistics(category(mode, list_name(words), length), today)
        self._warn_of_trouble(language_of(words), stacklevel=4)  # past the decorator too
        return numbers

    def games(self) -> list[PlayedGame]:
        """Return every recorded game as a named tuple, oldest first, ready for ``pandas.DataFrame``.

        The fields are mode, words, length, day, start, target, ladder, moves, optimal, hints and solved.

        Example:
            >>> history = History(":memory:")
            >>> Weaver.from_link("da-synd-vagt", history=history).play("sand")
            >>> [(game.ladder, game.optimal, game.solved) for game in history.games()]
            [(('synd', 'sand'), 4, False)]
        """
        self._log.sync(verify=True)
        games = self._log.all_games()
        self._warn_of_trouble()
        return games

    def export(self, path: Location) -> None:
        """Write the whole history to a JSON file, as a backup or to ``merge`` on another machine.

        Args:
            path: The file to write. One that is there already and holds anything more is kept beside it.

        Example:
            >>> history = History(":memory:")
            >>> Weaver.from_link("da-synd-vagt", history=history).play("sand")
            >>> history.export("weaver-history.json")
        """
        path, log = Path(os.path.realpath(_as_path(path))), self._log
        if log.file and path == Path(os.path.realpath(log.file)):
            raise WeaverError(phrase("history.errors.is_itself", file=path))
        log.sync(verify=True)
        texts = log.all_texts()
        unreadable = None if texts else log.failure  # what could be read of a failing file is worth exporting
        if reason := self._ask_browser() or unreadable:
            raise WeaverError(joined(phrase("history.errors.nothing_exported"), reason))
        self._warn_of_trouble()
        if kept := write_export(path, export_text(texts), log.missing):
            warnings.warn(
                say("en", "history.kept", file=path, kept=kept.name, path=repr(str(kept))), stacklevel=2
            )

    def merge(self, path: Location) -> int:
        """Add another history's games to this one, and return how many events were new. Nothing is removed.

        Args:
            path: An export, or a history file. A damaged history file gives what is whole, and a warning.

        Example:
            >>> laptop, desktop = History(":memory:"), History(":memory:")
            >>> Weaver.from_link("da-synd-vagt", history=laptop).play("sand")
            >>> laptop.export("laptop.json")
            >>> desktop.merge("laptop.json"), desktop.merge("laptop.json")
            (1, 0)
        """
        path, log = _as_path(path), self._log
        contents = read_events(read_file(path), str(path))
        if reason := self._ask_browser():
            raise WeaverError(joined(phrase("history.refused.nothing_merged"), reason))
        added = log.merge(contents.events).events
        if log.in_browser:
            log.redraw_boards()
        if log.failure:
            raise WeaverError(log.failure)
        if contents.warning:
            warnings.warn(contents.warning("en"), stacklevel=2)
        self._warn_of_trouble()
        return added

    def _ask_browser(self) -> Phrase | None:
        """If the browser has not sent the history yet, have any board there fetch it, and say what to do."""
        store = self._log.store
        if not isinstance(store, PageStore) or store.loaded:
            return None
        store.wanted = True
        self._log.redraw_boards()
        return phrase("history.awaits_browser")

    def _take_new_repair(self) -> Phrase | None:
        """Return the warning that the file has been repaired, but only once for each repair."""
        if self._log.warning is self._reported_repair:
            return None
        self._reported_repair = self._log.warning
        return self._reported_repair

    def _warn_of_trouble(self, language: str = "en", stacklevel: int = 3) -> None:
        log = self._log
        if trouble := log.failure or self._ask_browser() or self._take_new_repair() or log.damage():
            warnings.warn(trouble(language), stacklevel=stacklevel)

    def __repr__(self) -> str:
        count, file = self._log.count(), self._log.file
        if repair := self._take_new_repair():  # the next to open the file will find nothing wrong
            warnings.warn(repair("en"), stacklevel=2)
        return f"<History of {count} event{'' if count == 1 else 's'}{f' in {file}' if file else ''}>"


def log_of(history: History | None) -> Log:
    """Return the log behind a ``history=`` argument."""
    if history is not None and not isinstance(history, History):
        raise WeaverError(phrase("history.errors.not_a_history", given=_shown(history)))
    return (History() if history is None else history)._log
