"""Finds the benchmarks and the studies, without importing them.

Each is a module with a docstring, `async def measure(folder, *, some_size=...)` and `TINY`.
`folder` is an empty temporary folder, and `TINY` holds the sizes at which the tests run it.
"""

import ast
import importlib.util
from pathlib import Path

ROOT = Path(__file__).parents[2]


def _modules_in(package):
    files = sorted(ROOT.joinpath(*package.split(".")).glob("[a-z]*.py"))
    return {file.stem: f"{package}.{file.stem}" for file in files}


BENCHMARKS = _modules_in("benchmarks")
STUDIES = _modules_in("benchmarks.studies")


def summary(module):
    """The first line of the module's docstring."""
    source = Path(importlib.util.find_spec(module).origin).read_text("utf-8")
    return ast.get_docstring(ast.parse(source)).splitlines()[0]
