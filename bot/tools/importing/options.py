"""The flags of `holecard import`. Every command loads this module, so it imports little."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from bot.api.phrase import printable


def declare(add: Callable[..., object]) -> None:
    add("file", type=Path, metavar="FILE", help="CSV or JSON, with an id or account and an amount")
    add("--dry-run", action="store_true", help="only check and list; safe beside a running bot")
    add("--casino", default="", help="discord:SERVER_ID or irc:NETWORK; default: the only one")
    add("--id", default="", metavar="COLUMN", help="the column of ids, if it is not found")
    add("--amount", default="", metavar="COLUMN", help="the column of amounts, likewise")


def carry_out(args: argparse.Namespace, database: Path) -> None:
    from bot.tools.importing.command import BadFile, import_cash

    named = {"casino": args.casino, "id_column": args.id, "amount_column": args.amount}
    try:
        report = import_cash(database, args.file, dry_run=args.dry_run, **named)
    except BadFile as error:
        print(*map(printable, error.problems), sep="\n", file=sys.stderr)
        raise
    with open(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False) as out:
        print(*report, sep="\n", file=out)
