"""The rules of docs/architecture.md that the import contracts cannot state."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import bot

ROOT = Path(bot.__file__).parent
CORE = [p for part in ("casino", "service", "commands") for p in (ROOT / part).rglob("*.py")]


def nodes(paths, kind):
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, kind):
                yield path, node


def test_each_field_of_a_table_has_the_one_writer_that_the_docs_name():
    found = defaultdict(set)
    for path, node in nodes(CORE, (ast.Attribute, ast.Subscript)):
        if not isinstance(node.ctx, ast.Load):
            target = node.value if isinstance(node, ast.Subscript) else node
            if field := re.fullmatch(r"(?:\w+\.)?table\.(\w+)", ast.unparse(target)):
                found[field[1]].add(path.name)
    page = (ROOT.parent / "docs" / "architecture.md").read_text("utf-8")
    section = page.partition("## Who writes a table")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(?:\w+/)?(\w+\.py)` \| (.+) \|$", section, re.M)
    assert found == {f: {module} for module, fields in rows for f in re.findall(r"`(\w+)`", fields)}


def test_only_the_modes_know_one_kind_of_table_from_another():
    readers = {path.name for path, node in nodes(CORE, ast.Attribute) if node.attr == "funding"}
    assert readers == {"registry.py", "challenge.py", "settlement.py"}  # the last only records it


def test_the_core_names_no_platform():
    paths = [*CORE, *(ROOT / "persistence").glob("*.py"), ROOT / "table_service.py"]
    docstrings = {(path, node.value.lineno) for path, node in nodes(paths, ast.Expr)}
    named = [
        (path.name, node.value)
        for path, node in nodes(paths, ast.Constant)
        if re.search(r"(?i)discord|\birc\b", str(node.value))
        and (path, node.lineno) not in docstrings
    ]
    assert named == []


def test_no_handler_moves_play_on():
    handlers = (ROOT / "commands").rglob("*.py")
    assert [p.name for p, node in nodes(handlers, ast.Attribute) if node.attr == "proceed"] == []
