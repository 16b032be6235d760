"""The built-in searches' code as a class sees it: without annotations, and described in its language."""

import ast
from pathlib import Path
from types import CodeType

from ..texts import say
from . import algorithms


def built_in_lines(code: CodeType, language: str) -> list[tuple[int, str]] | None:
    """Return the lines to show, with their numbers in the file, or None if the code is not a built-in's."""
    if code.co_filename != algorithms.path_to.__code__.co_filename:
        return None
    source = Path(algorithms.__file__).read_text(encoding="utf-8")
    functions = {node.name: node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)}
    function = functions[code.co_name]
    docstring, first_statement, *_ = function.body
    for argument in function.args.args:
        argument.annotation = None
    lines = list(enumerate(source.splitlines(), 1))
    return [
        (function.lineno, f"def {function.name}({ast.unparse(function.args)}):"),
        (docstring.lineno, f'    """{say(language, f"algorithms.summary.{function.name}")}"""'),
        *lines[first_statement.lineno - 1 : function.end_lineno],
    ]
