"""The quiz as a widget. The page sends picks, and draws the scene that comes back."""

from collections.abc import Callable, Mapping
from pathlib import Path
from threading import RLock
from typing import Any

import anywidget
import traitlets

from ...errors import translates_errors
from ..graphs.nodes import Node
from .attempt import Attempt
from .scene import quiz_html, quiz_scene, quiz_text

_STATIC = Path(__file__).parents[2] / "static"
_READ_ONLY = {"_scene", "done", "mistakes"}


class Quiz(anywidget.AnyWidget):
    """A search for the learner to perform. Make one with ``quiz``.

    Attributes:
        done: Whether the goal is taken, or the frontier is empty.
        mistakes: The number of wrong picks since the start.
    """

    _esm = (_STATIC / "quiz.js").read_text(encoding="utf-8")
    _css = (_STATIC / "quiz.css").read_text(encoding="utf-8")
    _ipython_display_ = None  # ipywidgets 7 would display through this, and leave the picture out

    _scene = traitlets.Dict(read_only=True).tag(sync=True)
    done = traitlets.Bool(read_only=True).tag(sync=True)
    mistakes = traitlets.Int(read_only=True).tag(sync=True)

    def __init__(self, attempt: Attempt, new_question: Callable[[], Attempt] | None) -> None:
        self._attempt, self._new_question = attempt, new_question
        self._lock = RLock()  # messages may be handled on another thread than the cells
        self._round = 0  # counts the graphs, so that a pick meant for one is not tried on the next
        self._answered: object = None  # the latest message's id, which ends the page's wait
        self._show(attempt)
        super().__init__()
        self.on_msg(self._on_message)

    @property
    def graph(self) -> Any:
        """The graph that the learner sees now."""
        return self._attempt.problem.graph

    @property
    def start(self) -> Node:
        """The node to begin at."""
        return self._attempt.start

    @property
    def goal(self) -> Node:
        """The node to reach."""
        return self._attempt.goal

    @property
    def _language(self) -> str:
        return self._attempt.language

    @translates_errors
    def choose(self, node: Node) -> bool:
        """Pick a node, as if the learner had, and return whether it may be taken next.

        Args:
            node: A node of the graph.

        Example:
            >>> game = quiz(bfs)
            >>> game.choose(game.start)
            True
        """
        with self._lock:
            before = self._attempt
            after = before.pick(before.problem.node(node))
            self._show(after)
            return len(after.taken) > len(before.taken)

    def restart(self) -> None:
        """Begin again with no mistakes: on a new graph, if the quiz made its own.

        Example:
            >>> game = quiz(bfs)
            >>> game.choose(game.goal)
            False
            >>> game.restart()
            >>> game.mistakes
            0
        """
        with self._lock:
            attempt = self._new_question() if self._new_question else self._attempt.again()
            self._round += bool(self._new_question)
            self._show(attempt)

    def _show(self, attempt: Attempt) -> None:
        self._attempt_scene = quiz_scene(attempt) | {"round": self._round, "fresh": bool(self._new_question)}
        self._attempt = attempt
        self._publish()

    def _publish(self, **changes: object) -> None:
        scene = self._attempt_scene | {"answered": self._answered} | changes
        values = {"_scene": scene, "done": self._attempt.done, "mistakes": self._attempt.mistakes}
        with self.hold_sync(), self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)

    def _on_message(self, _widget: object, message: Any, _buffers: object) -> None:
        with self._lock:
            try:
                self._answered = message["id"]
                if message["type"] == "restart":
                    self.restart()
                elif message["round"] == self._round:
                    self.choose(self._attempt.drawing.nodes[message["node"]])
                else:
                    self._publish()
            except Exception as error:  # it would show nowhere else
                self._publish(message={"mood": "bad", "text": f"{type(error).__name__}: {error}"})

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        """Ignore what the page writes to a read-only trait, and send it the real value again."""
        super().set_state({name: value for name, value in sync_data.items() if name not in _READ_ONLY})
        if written := _READ_ONLY.intersection(sync_data):
            self.send_state(written)

    def __repr__(self) -> str:
        return quiz_text(self._attempt)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/html": quiz_html(self._attempt), "text/plain": repr(self)}, metadata
