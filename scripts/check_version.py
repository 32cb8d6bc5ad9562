"""Fail unless the package's version is the changelog's newest, and is new for this code.

`pip install --upgrade` keeps the old code when the version is the same, and people install from
main. So the version must rise with or after every change to `bot/` or the dependencies.
"""

import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from packaging.version import Version

ROOT = Path(__file__).parents[1]


def problems(root: Path) -> Iterator[str]:
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    version = project["version"]
    newest = re.search(r"^## (\S+)", (root / "CHANGELOG.md").read_text("utf-8"), re.M)
    if not newest or newest[1] != version:
        yield f"The package is version {version}, so CHANGELOG.md must start with '## {version}'."
    if (root / ".git").exists() and _git(root, "rev-parse", "--is-shallow-repository") == "false":
        yield from _history_problems(root, project)
    else:
        print("Without the whole git history, only the changelog is compared.", file=sys.stderr)


def _history_problems(root: Path, project: dict[str, Any]) -> Iterator[str]:
    version = project["version"]
    log = _git(root, "log", "--topo-order", "--format=%h", "-G^version = ", "--", "pyproject.toml")
    commits = log.split()
    for commit in commits:
        then = tomllib.loads(_git(root, "show", f"{commit}:pyproject.toml"))["project"]
        if Version(then["version"]) > Version(version):
            yield f"Version {version} is lower than {then['version']}, which {commit} has."
        elif then["version"] == version and commit == commits[0]:
            changed = _git(root, "diff", "--name-only", commit, "--", "bot").splitlines()
            changed += _git(root, "ls-files", "--others", "--exclude-standard", "bot").splitlines()
            changed += ["the dependencies"] * (then["dependencies"] != project["dependencies"])
            if changed:
                yield (
                    f"Since {commit} set version {version}, there is a change to {changed[0]}. "
                    "Raise the version in pyproject.toml, and give it a section in CHANGELOG.md."
                )


def _git(root: Path, *words: str) -> str:
    command = ["git", "-c", f"safe.directory={root}", *words]
    return subprocess.check_output(command, cwd=root, encoding="utf-8").strip()


if __name__ == "__main__":
    sys.exit("\n".join(problems(ROOT.resolve())) or None)
