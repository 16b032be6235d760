"""A player's results, saved games and streaks."""

import os
import sys
import threading
import warnings
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path

from ..errors import WeaverError
from ..rules.daily import as_date
from ..texts import Phrase, phrase
from ..words.lists import RECORDED_MODES, Words, list_name, playable_lengths
from .events import shelf
from .log import Log
from .recognise import HEADER_BYTES, is_database, is_export, may_set_aside
from .records import PlayedGame
from .statistics import Statistics, summarise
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
def _kernel_log() -> Log:
    return Log(PageStore())  # a hosted kernel serves one visitor, so its boards share one log


def _page_log() -> Log:
    if not _is_marimo_app():
        return _kernel_log()
    log: Log = vars(_marimo_visitor).setdefault("log", Log(PageStore()))
    return log


def _as_path(location: Location) -> Path:
    if not isinstance(location, str | os.PathLike) or "\0" in os.fspath(location):
        raise WeaverError(f"Expected the path of a file, not {location!r:.60}.")
    return Path(location).expanduser().absolute()


def _default_file() -> Path:
    from platformdirs import user_data_dir

    return _as_path(os.environ.get("WEAVER_HOME") or user_data_dir("weaver", appauthor=False)) / FILE_NAME


def _file_log(path: Path) -> Log:
    from .sqlite import SqliteStore  # hosted pages need not have SQLite at all

    return Log(SqliteStore(path), path)


def _named_log(path: Path) -> Log:
    """Return the log in a file that a user named, who should hear at once if it is no history."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        raise WeaverError(f"{path} is a folder. Name a file, such as {path / FILE_NAME}.")
    log, start = _file_log(path), b""
    with suppress(OSError), path.open("rb") as file:  # a board will say why it cannot be read
        start = file.read(HEADER_BYTES)
    if is_export(start):
        raise WeaverError(f"{path} is an export. Read it with History().merge(path).")
    if start and not is_database(start):
        if not may_set_aside(path, read_file(path)):
            raise WeaverError(f"{path} is not a Weaver history, and was left as it is. Name another file.")
        log.sync()
        if trouble := log.failure or log.warning:
            warnings.warn(trouble("en"), stacklevel=3)
    return log


class History:
    """An append-only log of every recorded action, from which games and statistics are derived.

    ``History()`` is the user's own: in ``$WEAVER_HOME``, else in their data folder, or on a hosted page in
    the browser's storage. ``History(file)`` is in a file, and ``History(":memory:")`` is never saved.
    """

    def __init__(self, file: Location | None = None) -> None:
        if file == ":memory:":
            self._log = Log(MemoryStore())
        elif file is None:
            self._log = _page_log() if _is_hosted() else _file_log(_default_file())
        else:
            self._log = _named_log(_as_path(file))
        self._warned = self._log.warning

    def statistics(
        self, mode: str = "daily", length: int | None = None, words: Words = "da", today: date | None = None
    ) -> Statistics:
        """Return the statistics of "daily" or "unlimited" games, for one list and length."""
        if mode not in RECORDED_MODES:
            raise WeaverError(f"The mode is 'daily' or 'unlimited', not {mode!r}.")
        length = playable_lengths(words)[0] if length is None else length
        if not isinstance(length, int):
            raise WeaverError(f"length= takes a number of letters, not {length!r}.")
        self._sync_or_warn()
        games = self._log.shelf(shelf(mode, list_name(words), length))
        return summarise(games, date.today() if today is None else as_date(today))

    def games(self) -> list[PlayedGame]:
        """Return every recorded game as a named tuple, oldest first, ready for ``pandas.DataFrame``."""
        self._sync_or_warn()
        return self._log.all_games()

    def export(self, path: Location) -> None:
        """Write every event to a JSON file. A file there that holds anything more is kept beside it."""
        path, log = Path(os.path.realpath(_as_path(path))), self._log
        if log.file and path == Path(os.path.realpath(log.file)):
            raise WeaverError(f"{path} is the history itself. Export to another file.")
        log.sync()
        texts = log.all_texts()
        if reason := self._out_of_reach() or (None if texts else log.not_saving):
            raise WeaverError(f"Nothing was exported. {reason('en')}")
        self._sync_or_warn()
        if kept := write_export(path, export_text(texts), log.lacking):
            warnings.warn(
                f"{path} held something that this history lacks, so it is kept as {kept.name}. "
                f"If it is a backup, bring its games in with merge({str(kept)!r}).",
                stacklevel=2,
            )

    def merge(self, path: Location) -> int:
        """Add the events of an export or of a history file, damaged or not. Return how many were new."""
        path, log = _as_path(path), self._log
        events = read_events(read_file(path), str(path))
        if reason := self._out_of_reach():
            raise WeaverError(f"Nothing was merged. {reason('en')}")
        added = log.merge(events).events
        if log.in_browser:
            log.tell_boards()
        if reason := log.not_saving:
            raise WeaverError(reason("en"))
        self._sync_or_warn()
        return added

    def _out_of_reach(self) -> Phrase | None:
        """Say so if the browser has not handed the history over, and have any board there ask for it."""
        if not (isinstance(store := self._log.store, PageStore) and self._log.unheard):
            return None
        store.wanted = True
        self._log.tell_boards()
        return phrase("history.unheard")

    def _sync_or_warn(self) -> None:
        log = self._log
        log.sync()
        news, self._warned = (None if log.warning is self._warned else log.warning), log.warning
        if trouble := log.not_saving or self._out_of_reach() or news:
            warnings.warn(trouble("en"), stacklevel=3)

    def __repr__(self) -> str:
        log = self._log
        return f"<History of {log.count()} events{f' in {log.file}' if log.file else ''}>"


def log_of(history: History | None) -> Log:
    """Return the log behind a ``history=`` argument."""
    if history is not None and not isinstance(history, History):
        raise WeaverError(f"history= takes a History, such as History(':memory:'), not {history!r:.60}.")
    return (History() if history is None else history)._log
