"""The `holecard` command. Each subcommand loads only what it needs."""

import argparse
import gc
import json
import os
import sys
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.api.phrase import printable
from bot.api.plan import StartError
from bot.engine.rules import DEFAULT_PRESET, PRESETS
from bot.tools.importing import options as import_options

if TYPE_CHECKING:
    from bot.config import Config

Args = argparse.Namespace
YOUNG_OBJECTS = 50_000


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    run_assumed = not words or (
        words[0][:1] == "-" and words[0] not in ("-h", "--help", "--version")
    )
    if run_assumed:
        words.insert(0, "run")
    reader = parser()
    args, extra = reader.parse_known_args(words)
    if extra:
        order = "; a command comes before its flags" if run_assumed and extra[0][:1] != "-" else ""
        reader.error(f"unrecognized arguments: {printable(' '.join(extra))}{order}")
    try:
        return args.action(args) or 0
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


def _complain(text: str) -> None:
    print(f"holecard: {printable(text)}", file=sys.stderr)


def parser() -> argparse.ArgumentParser:
    whole = argparse.ArgumentParser(
        prog="holecard",
        description="Multiplayer blackjack for Discord and IRC. Without a command: run.",
    )
    whole.add_argument("--version", action="version", version=metadata.version("holecard"))
    commands = whole.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: Callable[[Args], int | None], about: str, *shared: str) -> Any:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(action=action, irc=[], admin=[])
        for flag in shared:
            sub.add_argument(flag, **_FLAGS[flag])
        return sub.add_argument

    stored, ruled = ("--config", "--db"), ("--rules", "--set", "--json")
    served = (*stored, "--irc", "--admin")
    command("run", _run, "host tables; with no platform, play in the terminal", *served)

    add = command("check", _check, "validate the settings, and say what would start", *served)
    add("--connect", action="store_true", help="also log in, and try each table's channel")

    command("audit", _audit, "check the ledger; safe beside a running bot", *stored, "--json")

    add = command("backup", _backup, "copy the database; safe beside a running bot", *stored)
    add("copy", type=Path, metavar="FILE", help="the new file")

    add = command("restore", _restore, "put a backup in the database's place", *stored)
    add("backup", type=Path, metavar="FILE", help="the backup, which is not changed")

    command("health", _health, "ask a running bot whether it is well", "--config")

    add = command("export", _export, "write standings, rounds or tournaments", *stored)
    add("what", choices=("standings", "history", "tournaments"), help="which records to write")
    add(
        "--format",
        choices=("csv", "json", "jsonl"),
        default="csv",
        type=str.lower,
        help="default: csv",
    )

    add = command("import", _import, "add cash balances from another bot's file", *stored)
    import_options.declare(add)

    add = command("purge", _purge, "erase a community's casino, or list the casinos", *stored)
    add("realms", nargs="*", metavar="COMMUNITY", help="discord:SERVER_ID or irc:NETWORK")
    add("--yes", action="store_true", help="erase it; without this, only say what would go")

    add = command("replay", _replay, "play rounds from stacked cards, one JSON line each")
    add("file", metavar="FILE", help="- is standard input")

    add = command("advise", _advise, "the value of each move for a hand", *ruled)
    add("--hand", help='the cards, as in "T 6"')
    add("--up", help="the dealer's card")
    add("--batch", metavar="FILE", help="JSON lines in place of one hand; - is standard input")

    command("edge", _edge, "the house edge of a set of rules", *ruled)

    add = command("verify", _verify, "rebuild a shoe from its revealed secret", "--json")
    add("--secret", required=True, help="as `verify` shows it in chat")
    add("--decks", required=True, type=int, choices=range(1, 9), metavar="N")
    add("--seeds", default="", metavar="A,B", help="the players' seeds, in order")
    add("--hash", help="the hash that was published beforehand, to compare")
    return whole


_FLAGS: dict[str, dict[str, Any]] = {
    "--config": {"type": Path, "metavar": "FILE", "help": "default: config.toml, if there is one"},
    "--db": {"type": Path, "metavar": "FILE", "help": "default: the config's, or holecard.db"},
    "--irc": {"action": "append", "metavar": "URL", "help": "'ircs://[nick@]host[:port]/#channel'"},
    "--admin": {
        "action": "append",
        "metavar": "WHO",
        "help": "an admin on IRC: a services account, or 'NICK!USER@HOST'; may be repeated",
    },
    "--json": {"action": "store_true", "help": "answer in JSON"},
    "--rules": {"default": DEFAULT_PRESET, "metavar": "PRESET", "help": ", ".join(PRESETS)},
    "--set": {"action": "append", "default": [], "metavar": "KEY=VALUE", "help": "change a rule"},
}


def _config(args: Args) -> "Config":
    from bot.config_file.environment import with_dotenv
    from bot.config_file.loader import load

    environ = with_dotenv(os.environ, args.config, _complain)
    return load(args.config, args.irc, args.db, environ, args.admin)


def _database(args: Args) -> Path:
    from bot.config_file.loader import database_of

    database: Path = args.db or database_of(args.config)
    return database


def _answer(args: Args, answer: dict[str, Any], describe: Callable[[dict[str, Any]], str]) -> None:
    print(json.dumps(answer) if args.json else describe(answer))


def _case(args: Args) -> dict[str, Any]:
    for change in args.set:
        if "=" not in change:
            raise ValueError(f"--set takes KEY=VALUE, not {change!r}")
    return {"rules": args.rules, "set": dict(change.split("=", 1) for change in args.set)}


def _run(args: Args) -> int:
    import asyncio

    from bot.tools.run import run, set_up_logging

    # With its default threshold, the garbage collector runs so often that it stalls busy tables.
    gc.set_threshold(YOUNG_OBJECTS)
    config = _config(args)
    set_up_logging("warning" if config.at_terminal else config.log_level)
    return asyncio.run(run(config))


def _check(args: Args) -> int:
    from bot.tools.check import describe, try_connecting

    config = _config(args)
    print(*describe(config), sep="\n", flush=True)
    if not args.connect:
        return 0

    import asyncio

    from bot.tools.run import set_up_logging

    set_up_logging("error")  # The adapters' warnings would only repeat the findings.
    return 0 if asyncio.run(try_connecting(config)) else 1


def _audit(args: Args) -> int:
    from bot.tools import audit

    report = audit.report(_database(args))
    _answer(args, report, audit.describe)
    return 0 if report["ok"] else 1


def _backup(args: Args) -> None:
    from bot.persistence.copying import back_up

    database = _database(args)
    back_up(database, args.copy)
    print(f"Copied {database} to {args.copy}. It holds shoe secrets, so keep it private.")


def _restore(args: Args) -> None:
    from bot.persistence.backups import DAYS_KEPT
    from bot.persistence.restoring import restore
    from bot.tools.audit import counts

    database = _database(args)
    books, replaced = restore(args.backup, database)
    checked = f"{counts(books.postings, len(books.players))}, and the books balance"
    print(printable(f"Restored {database} from {args.backup}: {checked}."))
    if replaced:
        print(printable(f"What it replaced is kept for {DAYS_KEPT} days as {replaced}."))
    print("At the next start, every table gets a new shoe and a round under way is called off.")
    print("Whatever `forget` or `purge` has erased since the backup is back, so erase it again.")


def _health(args: Args) -> int:
    from bot.config_file.environment import with_dotenv
    from bot.config_file.loader import MONITORING_VARIABLE, monitoring_of
    from bot.tools import health

    settings = monitoring_of(args.config, with_dotenv(os.environ, args.config, _complain))
    if settings is None:
        raise ValueError(f"this needs a [monitoring] section, or {MONITORING_VARIABLE}=true")
    well, answer = health.ask(settings)
    print(printable(answer))
    return 0 if well else 1


def _export(args: Args) -> None:
    from bot.tools.export import export

    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as out:
        export(_database(args), args.what, args.format, out)


def _import(args: Args) -> None:
    import_options.carry_out(args, _database(args))


def _purge(args: Args) -> None:
    import asyncio

    from bot.tools.purge import purge

    print(asyncio.run(purge(_database(args), args.realms, confirmed=args.yes)))


def _replay(args: Args) -> None:
    from bot.tools.batch import answer_lines
    from bot.tools.replay import replay

    answer_lines(args.file, replay)


def _advise(args: Args) -> None:
    from bot.tools import advise
    from bot.tools.batch import HAND, answer_lines, laid_over

    case = _case(args)
    if args.batch:
        answer_lines(args.batch, lambda line: advise.advise(laid_over(case, line)), HAND)
    elif args.hand and args.up:
        answer = advise.advise(case | {"hand": args.hand, "up": args.up})
        _answer(args, answer, advise.describe_advice)
    else:
        raise ValueError('advise needs --hand "T 6" and --up T, or --batch FILE')


def _edge(args: Args) -> None:
    from bot.tools import advise

    _answer(args, advise.edge(_case(args)), advise.describe_edge)


def _verify(args: Args) -> int:
    from bot.tools import verify

    seeds = [seed.strip() for seed in args.seeds.split(",") if seed.strip()]
    result = verify.verify(args.secret, args.decks, seeds, args.hash)
    _answer(args, result, verify.describe)
    return 1 if result["matches"] is False else 0
