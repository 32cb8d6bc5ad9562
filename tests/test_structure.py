"""Rules of the architecture that the import contracts in pyproject.toml cannot state."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

import bot
from bot.commands.registry import COMMANDS

ROOT = Path(bot.__file__).parent
SQL = re.compile(r"\b(SELECT .+ FROM|INSERT .*INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA)\b", re.S)


def trees(*parts):
    paths = (path for part in parts for path in ROOT.glob(part))
    return {path.relative_to(ROOT): ast.parse(path.read_text("utf-8")) for path in paths}


def texts(tree):
    """Each string in the code, other than its docstrings."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    strings = (node for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return [
        node.value for node in strings if isinstance(node.value, str) and node not in docstrings
    ]


def statements_of_sql(tree):
    return [text for text in texts(tree) if SQL.search(text)]


def names_of_platforms(tree):
    return [text for text in texts(tree) if re.search(r"(?i)discord|\birc\b", text)]


def commands_matched_by_name(tree):
    """Each comparison of a command's name with a name that is spelt out."""
    names = {command.name for command in COMMANDS}
    return [
        ast.unparse(node)
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare)
        and re.search(r"(\bcommand|\.name)$", ast.unparse(node.left))
        and names.intersection(texts(node))
    ]


def kinds_of_table_told_apart(tree):
    """Each comparison of `funding` with a name, where the table's mode should have been asked."""
    comparisons = (node for node in ast.walk(tree) if isinstance(node, ast.Compare) and texts(node))
    return [text for text in map(ast.unparse, comparisons) if ".funding" in text]


CORE = ("casino/**/*.py", "service/**/*.py", "commands/**/*.py", "table_service.py")
RULES = [
    (statements_of_sql, (*CORE, "tools/**/*.py"), 'db.rows(f"SELECT {what} FROM t; PRAGMA x")'),
    (names_of_platforms, (*CORE, "persistence/**/*.py"), 'key.startswith("irc:")'),
    (commands_matched_by_name, ("adapters/**/*.py", "service/**/*.py"), 'it.command in ("bet",)'),
    (kinds_of_table_told_apart, (*CORE, "adapters/**/*.py"), 'table.rules.funding == "cash"'),
]


@pytest.mark.parametrize(("find", "parts", "breach"), RULES, ids=[r[0].__name__ for r in RULES])
def test_these_parts_have_no(find, parts, breach):
    assert find(ast.parse(breach)), "the check would miss a breach"
    assert {path: found for path, tree in trees(*parts).items() if (found := find(tree))} == {}


def test_each_field_of_a_table_is_assigned_by_one_module_or_feature():
    writers = defaultdict(set)
    for path, tree in trees(*CORE).items():
        writer = path.parent if path.parent.name in ("seasons", "tournaments") else path
        for node in ast.walk(tree):
            assigned = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if assigned and re.fullmatch(r"(\w+\.)?table", ast.unparse(node.value)):
                writers[node.attr].add(writer)
    assert writers
    assert {field: paths for field, paths in writers.items() if len(paths) > 1} == {}
