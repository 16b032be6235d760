"""Shift+Tab on anything public names its arguments and shows an example that runs."""

import doctest
import inspect
import re

import pytest

import weaver_widget
import weaver_widget.search

PUBLIC = {
    name: getattr(module, name) for module in (weaver_widget, weaver_widget.search) for name in module.__all__
}


def own_members(cls):
    """Yield the public members that Weaver wrote, and not those of the widget libraries."""
    for base in cls.__mro__:
        if base.__module__.startswith("weaver_widget"):
            for name, member in vars(base).items():
                overrides = any(hasattr(each, name) for each in cls.__mro__ if is_foreign(each))
                if not name.startswith("_") and not overrides and inspect.isroutine(member):
                    yield name, getattr(cls, name)


def is_foreign(cls):
    return not cls.__module__.startswith("weaver_widget")


def callables():
    for name, value in PUBLIC.items():
        if inspect.isclass(value) and issubclass(value, Exception):
            continue
        yield name, value
        if inspect.isclass(value):
            yield from ((f"{name}.{key}", member) for key, member in own_members(value) if callable(member))


CALLABLES = dict(callables())


@pytest.mark.parametrize("name", CALLABLES)
def test_it_names_its_arguments_and_its_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    value = CALLABLES[name]
    text = inspect.getdoc(value) or ""
    signature = inspect.signature(value.__init__ if inspect.isclass(value) else value)
    arguments = [each.name for each in signature.parameters.values() if each.kind is not each.VAR_KEYWORD]
    described = re.findall(r"^ +\*?(\w+):", text, re.M)
    assert [each for each in arguments if each not in ("self", *described) and each[0] != "_"] == []

    example = doctest.DocTestParser().get_doctest(text, dict(PUBLIC), name, None, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    failed, attempted = runner.run(example)
    assert attempted
    assert not failed
