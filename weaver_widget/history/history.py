"""A player's results, saved games and streaks."""

import os
import sys
import threading
import warnings
from datetime import date
from functools import cache
from pathlib import Path

from ..errors import WeaverError
from ..rules.daily import as_date
from ..words.lists import RECORDED_MODES, Words, list_name, playable_lengths
from .events import shelf
from .log import Log
from .statistics import Statistics, summarise
from .stores import MemoryStore, PageStore
from .transfer import is_export, read_export, write_export

FILE_NAME = "history.sqlite3"

Location = str | os.PathLike[str]

_marimo_visitor = threading.local()  # `marimo run` serves everyone from one process, each on a thread


def _is_hosted() -> bool:
    """Whether the disk is no place for a player's history: JupyterLite's is unreliable, an app's shared."""
    under_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila") or "VOILA_KERNEL_ID" in os.environ
    return under_voila or _is_marimo_app() or sys.platform == "emscripten"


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


class History:
    """An append-only log of every recorded action, from which games and statistics are derived.

    ``History()`` is the user's own: in ``$WEAVER_HOME``, else in their data folder, or on a hosted page in
    the browser's storage. ``History(file)`` is in a file, and ``History(":memory:")`` is never saved.
    """

    def __init__(self, file: Location | None = None) -> None:
        self._file: Path | None = None
        if file == ":memory:":
            self._log = Log(MemoryStore())
        elif file is None and _is_hosted():
            self._log = _page_log()
        else:
            from .sqlite import SqliteStore  # hosted pages need not have SQLite at all

            self._file = _default_file() if file is None else _as_path(file)
            if file is not None and os.path.isdir(self._file):  # noqa: PTH112 (Path.is_dir can raise)
                raise WeaverError(f"{self._file} is a folder. Name a file, such as {self._file / FILE_NAME}.")
            if file is not None and is_export(self._file):  # or it would be set aside as a damaged history
                raise WeaverError(f"{self._file} is an export. Read it with History().merge(path).")
            self._log = Log(SqliteStore(self._file))
        self._log.sync()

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
        records = self._log.records(shelf(mode, list_name(words), length))
        return summarise(records, date.today() if today is None else as_date(today))

    def export(self, path: Location) -> None:
        """Write every event to a JSON file, those that could not be saved too."""
        path = _as_path(path)
        if self._file and path.resolve() == self._file.resolve():
            raise WeaverError(f"{path} is the history itself. Export to another file.")
        self._log.sync()
        if self._log.failure and not len(self._log):  # an empty export might replace a good one
            raise WeaverError(f"Nothing was exported. {self._log.failure('en')}")
        self._sync_or_warn()
        write_export(path, self._log.events())

    def merge(self, path: Location) -> int:
        """Add the events of an exported file, and return how many were new."""
        events = read_export(_as_path(path))
        self._log.sync()
        added = self._log.add(events)
        if self._log.failure:
            raise WeaverError(self._log.failure("en"))
        return added

    def _sync_or_warn(self) -> None:
        self._log.sync()
        if self._log.failure:
            warnings.warn(self._log.failure("en"), stacklevel=3)

    def __repr__(self) -> str:
        return f"<History of {len(self._log)} events{f' in {self._file}' if self._file else ''}>"


def log_of(history: History | None) -> Log:
    """Return the log behind a ``history=`` argument."""
    if history is not None and not isinstance(history, History):
        raise WeaverError(f"history= takes a History, such as History(':memory:'), not {history!r:.60}.")
    return (History() if history is None else history)._log
