"""IPython, as it is in a notebook, except that it shows nothing and runs no shell commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from IPython.core.history import HistoryManager
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList

from .statements import Statement


class Shell(InteractiveShell):
    def run(self, statement: Statement) -> BaseException | None:
        """Run a statement, and return the error that it raised, if any."""
        # The comments keep the lines' numbers as they are in the cell.
        result = self.run_cell("#\n" * (statement.line - 1) + statement.source)  # type: ignore[no-untyped-call]
        error: BaseException | None = result.error_before_exec or result.error_in_exec
        return error

    @contextmanager
    def new_namespace(self) -> Iterator[dict[str, Any]]:
        """Run statements apart from those before, whose functions keep their own names."""
        before = self.user_module, self.user_ns
        self.user_module, self.user_ns = self.prepare_user_module()  # type: ignore[no-untyped-call]
        try:
            yield self.user_ns
        finally:
            self.user_module, self.user_ns = before

    def init_history(self) -> None:
        self.history_manager = HistoryManager(shell=self, enabled=False)

    def system(self, cmd: str) -> None:
        """``!command``, and ``%pip`` and the other installers, come here."""

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        return SList() if split else ""

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        """Let a cell write a module. The other cell magics hold another language, such as ``%%bash``."""
        if magic_name in ("writefile", "file"):
            super().run_cell_magic(magic_name, line, cell)  # type: ignore[no-untyped-call]

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        """``%matplotlib`` comes here. Plots are drawn off screen."""
        return None, "agg"

    def ask_exit(self) -> None:
        """``exit()`` comes here."""

    def showtraceback(self, *arguments: Any, **options: Any) -> None:
        """Nobody would see it, and it is slow to make."""


def start_shell() -> Shell:
    return Shell.instance(ast_node_interactivity="none")
