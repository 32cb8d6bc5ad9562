"""Runs the `holecard` command of the tree that is its first argument, with repeatable shuffles.

The second argument is the secret of every shoe, or empty for a fixed sequence of secrets. Only the
first way deals two trees the same cards, because one may draw more secrets than the other.
With "random" the secrets are real ones, as a process that takes over must not repeat any.
"""

import random
import secrets
import sys
from pathlib import Path

SHOE_SECRET_BYTES = 32

if __name__ == "__main__":
    tree, shoe_secret, *arguments = sys.argv[1:]
    sequence = random.Random(0)

    def repeatable_token(nbytes=SHOE_SECRET_BYTES):
        if shoe_secret and nbytes == SHOE_SECRET_BYTES:
            return shoe_secret
        return sequence.randbytes(nbytes).hex()

    sys.path.insert(0, tree)
    if shoe_secret != "random":
        secrets.token_hex = repeatable_token

    from bot import cli

    if not Path(cli.__file__).is_relative_to(tree):
        sys.exit(f"{tree} has no package called bot")
    sys.exit(cli.main(arguments))
