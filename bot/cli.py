"""The `holecard` command.

Each subcommand is a function in `bot.tools` that takes its flags as keyword arguments, and may
return an exit status. It is imported only when it is called, so that small tools start quickly.
"""

import argparse
import functools
import gc
import os
import pkgutil
import re
import sys
from collections.abc import Sequence
from decimal import Decimal
from importlib import metadata
from pathlib import Path
from typing import Any

from bot.api.address import PostgresUrl, read_address, refuse_password
from bot.api.amounts import parse_money
from bot.api.phrase import printable
from bot.api.plan import StartError
from bot.engine.money import CHIP
from bot.engine.rules import DEFAULT_PRESET, PRESETS

YOUNG_OBJECTS = 50_000


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _call(**_read(list(sys.argv[1:] if argv is None else argv))) or 0
    except BrokenPipeError:
        # Python flushes standard output at exit, which would fail on the closed pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except (StartError, ValueError) as error:
        cause = str(error)
    _complain(cause)
    return 1


def _read(words: list[str]) -> dict[str, Any]:
    for word in words:
        if re.search(r"(?i)(^|=)\W*((jdbc:)?postgres\S*[:/]/|postgres\w*:|password=)", word):
            refuse_password(word)  # In the wrong place, it would be quoted in the complaint.
    run_assumed = not words or (
        words[0][:1] == "-" and words[0] not in ("-h", "--help", "--version")
    )
    reader = parser()
    args, extra = reader.parse_known_args(["run", *words] if run_assumed else words)
    if extra:
        order = "; a command comes before its flags" if run_assumed and extra[0][:1] != "-" else ""
        reader.error(f"unrecognized arguments: {printable(' '.join(extra))}{order}")
    return vars(args)


def _call(tool: str, **flags: Any) -> Any:
    """Call a tool. In place of `--config` it gets what it needs of that file, already read."""
    if "config" in flags:
        from bot.config_file.environment import pass_on_to_postgres, with_dotenv
        from bot.config_file.loader import database_of, load, monitoring_of

        file = flags.pop("config")
        environ = functools.cache(lambda: with_dotenv(os.environ, file, _complain))
        if "irc" in flags:
            # At its default threshold the garbage collector runs so often that it stalls tables.
            gc.set_threshold(YOUNG_OBJECTS)
            urls, database, admins = flags.pop("irc"), flags.pop("db"), flags.pop("admin")
            flags["config"] = load(file, urls or [], database, environ(), admins or [])
        elif "db" in flags:
            flags["database"] = flags.pop("db") or database_of(file)
        elif "source" not in flags:
            flags["monitoring"] = monitoring_of(file, environ())
        if "config" in flags or any(isinstance(each, PostgresUrl) for each in flags.values()):
            pass_on_to_postgres(environ())
    return pkgutil.resolve_name(f"bot.tools.{tool}")(**flags)


def _complain(text: str) -> None:
    print(f"holecard: {printable(text)}", file=sys.stderr)


def parser() -> argparse.ArgumentParser:
    about = "Multiplayer blackjack for Discord and IRC. Without a command: run."
    whole = argparse.ArgumentParser(prog="holecard", description=about)
    whole.add_argument("--version", action="version", version=metadata.version("holecard"))
    commands = whole.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, tool: str, about: str, *shared: str) -> Any:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(tool=tool)
        for flag in shared:
            sub.add_argument(flag, **_FLAGS[flag])
        return sub.add_argument

    stored, ruled = ("--config", "--db"), ("--rules", "--set", "--json")
    served = (*stored, "--irc", "--admin")
    command("run", "run:main", "host tables; with no platform, play in the terminal", *served)

    add = command("check", "check:main", "validate the settings, and say what would start", *served)
    add("--connect", action="store_true", help="also log in, and try each table's channel")

    command("audit", "audit:main", "check the ledger; safe beside a running bot", *stored, "--json")

    about = "back up a SQLite file; safe beside a running bot"
    add = command("backup", "backups:back_up", about, *stored)
    add("copy", type=_backup_file, metavar="FILE", help="the new file")

    add = command("restore", "backups:restore", "put a backup in that file's place", *stored)
    add("backup", type=_backup_file, metavar="FILE", help="the backup, which is not changed")

    about = "after pg_restore or the like, replace the cards that players may have seen"
    command("restored", "backups:restored", about, *stored)

    about = "copy everything into a new database: to PostgreSQL, or back to a file"
    add = command("copy", "transfer:main", about, "--config")
    add("source", type=read_address, metavar="FROM", help="a file or a URL; it is only read")
    add("target", type=read_address, metavar="TO", help="a new file, or an empty database's URL")

    command("health", "health:main", "ask a running bot whether it is well", "--config")

    add = command("export", "export:main", "write standings, rounds or results", *stored)
    kinds = ("standings", "history", "tournaments", "puzzles")
    add("what", choices=kinds, help="which records to write")
    formats = ("csv", "json", "jsonl")
    add("--format", choices=formats, default="csv", type=str.lower, help="default: csv")

    about = "add cash balances from another bot's file"
    add = command("import", "importing.command:main", about, *stored)
    add("file", type=Path, nargs="?", metavar="FILE", help="CSV, JSON or JSON lines")
    add("--undo", action="store_true", help="take back the last import; give no FILE")
    add("--dry-run", action="store_true", help="only check and list; safe beside a running bot")
    add("--casino", default="", help="discord:SERVER_ID or irc:NETWORK; default: the only one")
    add("--id", metavar="COLUMN", help="the column of ids, if it is not found")
    about = "the column of amounts; repeat it to add columns up"
    add("--amount", action="append", dest="amounts", metavar="COLUMN", help=about)
    add("--members", action="append", metavar="PATH", help="where in a JSON file the members are")
    add("--server", metavar="NAME", help="what the file calls this server, if not by its id")
    about = "a column whose Discord ids are not those of servers"
    add("--not-server", action="append", dest="not_servers", metavar="COLUMN", help=about)
    add("--decimal", choices=(".", ","), metavar="MARK", help="the decimal mark: . or ,")
    add("--scale", type=_factor, metavar="FACTOR", help="multiply every amount, as by 0.01")
    add("--cap", type=_amount, metavar="AMOUNT", help="pay nobody more than this, after --scale")
    add("--round", action="store_true", default=None, help="round amounts to two decimals")
    add("--debts-as-zero", action="store_true", default=None, help="read a negative amount as 0")

    add = command("purge", "purge:main", "erase a community's casino, or list the casinos", *stored)
    add("realms", nargs="*", metavar="COMMUNITY", help="discord:SERVER_ID or irc:NETWORK")
    add("--yes", action="store_true", help="erase it; without this, only say what would go")

    add = command("replay", "replay:main", "play rounds from stacked cards, one JSON line each")
    add("file", metavar="FILE", help="- is standard input")

    add = command("advise", "advise:main", "the value of each move for a hand", *ruled)
    add("--hand", help='the cards, as in "T 6"')
    add("--up", help="the dealer's card")
    add("--batch", metavar="FILE", help="JSON lines in place of one hand; - is standard input")

    command("edge", "advise:print_edge", "the house edge of a set of rules", *ruled)

    add = command("verify", "verify:main", "rebuild a shoe from its revealed secret", "--json")
    add("--secret", required=True, help="as `verify` shows it in chat")
    add("--decks", required=True, type=int, choices=range(1, 9), metavar="N")
    add("--seeds", default="", metavar="A,B", help="the players' seeds, in order")
    add("--hash", help="the hash that was published beforehand, to compare")
    return whole


_ADMIN_HELP = "an admin on IRC: a services account, or 'NICK!USER@HOST'; may be repeated"
_DATABASE_HELP = "a SQLite file or a postgresql:// URL; default: the config's, or holecard.db"
_FLAGS: dict[str, dict[str, Any]] = {
    "--config": {"type": Path, "metavar": "FILE", "help": "default: config.toml, if there is one"},
    "--db": {"type": read_address, "metavar": "FILE|URL", "help": _DATABASE_HELP},
    "--irc": {"action": "append", "metavar": "URL", "help": "'ircs://[nick@]host[:port]/#channel'"},
    "--admin": {"action": "append", "metavar": "WHO", "help": _ADMIN_HELP},
    "--json": {"dest": "as_json", "action": "store_true", "help": "answer in JSON"},
    "--rules": {"default": DEFAULT_PRESET, "metavar": "PRESET", "help": ", ".join(PRESETS)},
    "--set": {"action": "append", "default": [], "metavar": "KEY=VALUE", "help": "change a rule"},
}


def _backup_file(text: str) -> Path:
    if isinstance(address := read_address(text), Path):
        return address
    raise argparse.ArgumentTypeError("name a file; `holecard copy` moves data to or from a server")


def _factor(text: str) -> Decimal:
    if not (re.fullmatch(r"\d{0,6}\.\d{1,12}|\d{1,6}|1e-\d", text, re.ASCII) and Decimal(text)):
        raise argparse.ArgumentTypeError("write a factor above 0, such as 0.01 or 10")
    return Decimal(text)


def _amount(text: str) -> Decimal:
    try:
        return Decimal(parse_money(text)) / CHIP
    except ValueError:
        raise argparse.ArgumentTypeError("write an amount such as 50000") from None
