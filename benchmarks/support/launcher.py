"""Runs the `holecard` command of the tree that is its first argument, with repeatable shuffles.

Two trees that are given the same moves then deal the same cards, so that a comparison of their
CPU time does not depend on luck.
"""

import functools
import random
import secrets
import sys
from pathlib import Path

# Each length of token has a sequence of its own, so that other tokens do not shift shoes' secrets.
_sequence = functools.cache(random.Random)


def repeatable_token(nbytes=None):
    return _sequence(nbytes or 0).randbytes(nbytes or 32).hex()


if __name__ == "__main__":
    tree, *arguments = sys.argv[1:]
    sys.path.insert(0, tree)
    secrets.token_hex = repeatable_token

    from bot import cli

    if not Path(cli.__file__).is_relative_to(tree):
        sys.exit(f"{tree} has no package called bot")
    sys.exit(cli.main(arguments))
