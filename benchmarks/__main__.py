"""Measure Holecard. Each figure is printed on a line of its own, with its unit."""

import argparse
import asyncio
import gc
import importlib
import inspect
import sys
import tempfile
from pathlib import Path

from benchmarks.support.catalogue import BENCHMARKS, STUDIES, summary
from bot.cli import YOUNG_OBJECTS

MODULES = BENCHMARKS | STUDIES


def listing():
    lines = ["usage: scripts/benchmark NAME [--tiny] [--help]"]
    for title, modules in (("benchmarks", BENCHMARKS), ("studies", STUDIES)):
        lines += ["", f"{title}:", *(f"  {name:22}{summary(m)}" for name, m in modules.items())]
    return "\n".join(lines)


def chosen_options(name, module, arguments):
    """Each keyword-only parameter of the module's `measure` is an option of the command."""
    parser = argparse.ArgumentParser(
        f"scripts/benchmark {name}",
        description=module.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("--tiny", action="store_true", help="a quick run, with useless figures")
    for key, default in inspect.getfullargspec(module.measure).kwonlydefaults.items():
        flag = f"--{key.replace('_', '-')}"
        parser.add_argument(flag, type=type(default), help=f"default: {default}")
    given = vars(parser.parse_args(arguments))
    return module.TINY | given if given.pop("tiny", False) else given


def main(name="--help", *arguments):
    if name in ("-h", "--help"):
        print(listing())
        return
    if name not in MODULES:
        sys.exit(f"There is no benchmark called {name}.\n\n{listing()}")
    module = importlib.import_module(MODULES[name])
    options = chosen_options(name, module, arguments)
    gc.set_threshold(YOUNG_OBJECTS)  # The `holecard` command collects garbage this rarely too.
    with tempfile.TemporaryDirectory(prefix="holecard-") as folder:
        asyncio.run(module.measure(Path(folder), **options))


if __name__ == "__main__":
    main(*sys.argv[1:])
