"""Starting the program of any tree against the stand-in for Discord."""

import json
import subprocess
import sys
from pathlib import Path

OPTIONAL_SPEEDUPS = ("orjson", "uvloop")
_LAUNCHER = Path(__file__).with_name("launcher.py")


def section(heading, **keys):
    """A part of a config file. The top level has no heading."""
    return "".join([f"{heading}\n", *(f"{key} = {json.dumps(v)}\n" for key, v in keys.items())])


def launch(discord, folder, sections, tree, shoe_secret):
    """Make the folder and run the program in it. The stand-in knows it by the folder's name."""
    folder.mkdir(parents=True)
    (folder / "config.toml").write_text("".join(sections))
    _hide_what_it_does_not_install(tree, folder)
    command = [sys.executable, "-P", _LAUNCHER, tree, shoe_secret, "run", "--config", "config.toml"]
    environment = discord.environment(folder, name=folder.name)
    with (folder / "log").open("w") as log:
        return subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )


def speedups_in(pid):
    """Those that the running process has loaded."""
    loaded = Path(f"/proc/{pid}/maps").read_text()
    return [name for name in OPTIONAL_SPEEDUPS if f"/{name}/" in loaded]


def _hide_what_it_does_not_install(tree, folder):
    """discord.py would use an orjson that is here for another tree. The folder is on its path."""
    for name in OPTIONAL_SPEEDUPS:
        if name not in (tree / "pyproject.toml").read_text("utf-8"):
            (folder / f"{name}.py").write_text(f"raise ModuleNotFoundError(name={name!r})\n")
