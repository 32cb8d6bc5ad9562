"""Every sentence that the dealer can say is in use, and is given the values that it names."""

import ast
import importlib
import re
from pathlib import Path

import pytest

import bot
from bot.api.phrase import Template

ROOT = Path(bot.__file__).parent
MODULES = [path.stem for path in (ROOT / "render" / "words").glob("[a-z]*.py")]


def uses():
    """Each mention of a words module's name, with the call that it is part of, if any."""
    for path in ROOT.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text())))
        imported = {
            name.asname or name.name: name.name
            for node in nodes
            if isinstance(node, ast.ImportFrom) and node.module == "bot.render.words"
            for name in node.names
        }
        calls = {node.func: node for node in nodes if isinstance(node, ast.Call)}
        for node in nodes:
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in imported:
                yield imported[node.value.id], node.attr, calls.get(node)


USES = list(uses())


@pytest.mark.parametrize("module", MODULES)
def test_templates_are_used_and_filled(module):
    words = vars(importlib.import_module(f"bot.render.words.{module}"))
    templates = {name: found for name, found in words.items() if isinstance(found, Template)}
    mine = [(name, call) for owner, name, call in USES if owner == module and name in templates]
    assert set(templates) == {name for name, _ in mine}
    for name, call in mine:
        given = {keyword.arg for keyword in call.keywords} if call else {None}
        needed = set(re.findall(r"{(\w+)", templates[name].source))
        assert None in given or needed <= given, name
