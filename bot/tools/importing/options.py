"""The flags of `holecard import`. Every command loads this module, so it imports little."""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path

from bot.api.amounts import parse_money
from bot.api.phrase import printable
from bot.engine.money import CHIP
from bot.tools.importing.choices import Choices, Refused


def declare(add: Callable[..., object]) -> None:
    add("file", type=Path, nargs="?", metavar="FILE", help="CSV, JSON or JSON lines")
    add("--undo", action="store_true", help="take back the last import; give no FILE")
    add("--dry-run", action="store_true", help="only check and list; safe beside a running bot")
    add("--casino", default="", help="discord:SERVER_ID or irc:NETWORK; default: the only one")
    add("--id", metavar="COLUMN", help="the column of ids, if it is not found")
    add(
        "--amount",
        action="append",
        dest="amounts",
        metavar="COLUMN",
        help="the column of amounts; repeat it to add columns up",
    )
    add("--members", action="append", metavar="PATH", help="where in a JSON file the members are")
    add("--server", metavar="NAME", help="what the file calls this server, if not by its id")
    add(
        "--not-server",
        action="append",
        dest="not_servers",
        metavar="COLUMN",
        help="a column whose Discord ids are not those of servers",
    )
    add("--decimal", choices=(".", ","), metavar="MARK", help="the decimal mark: . or ,")
    add("--scale", type=_factor, metavar="FACTOR", help="multiply every amount, as by 0.01")
    add("--cap", type=_amount, metavar="AMOUNT", help="pay nobody more than this, after --scale")
    add("--round", action="store_true", default=None, help="round amounts to two decimals")
    add("--debts-as-zero", action="store_true", default=None, help="read a negative amount as 0")


def carry_out(args: argparse.Namespace, database: Path) -> None:
    try:
        with open(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False) as out:
            for line in _report(args, database):
                print(printable(line), file=out)
    except Refused as error:
        for line in error.lines:
            print(printable(line), file=sys.stderr)
        raise


def _report(args: argparse.Namespace, database: Path) -> Iterator[str]:
    from bot.tools.importing.command import import_cash
    from bot.tools.importing.undo import undo_import

    given = {name: value for name in Choices._fields if (value := getattr(args, name)) is not None}
    if args.undo and (args.file or given):
        raise ValueError("--undo takes back the last import, so it takes no FILE nor flags for one")
    if args.undo:
        return undo_import(database, args.casino, dry_run=args.dry_run)
    if not args.file:
        raise ValueError("import needs a FILE, or --undo")
    return import_cash(database, args.file, args.casino, Choices(**given), dry_run=args.dry_run)


def _factor(text: str) -> Decimal:
    if not (re.fullmatch(r"\d{0,6}\.\d{1,12}|\d{1,6}|1e-\d", text, re.ASCII) and Decimal(text)):
        raise argparse.ArgumentTypeError("write a factor above 0, such as 0.01 or 10")
    return Decimal(text)


def _amount(text: str) -> Decimal:
    try:
        return Decimal(parse_money(text)) / CHIP
    except ValueError:
        raise argparse.ArgumentTypeError("write an amount such as 50000") from None
