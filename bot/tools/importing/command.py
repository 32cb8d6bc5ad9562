"""Choosing the casino, checking the whole file, and then paying it in one commit."""

import asyncio
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from bot.api.keys import PLATFORMS, outlet_of, platform_of
from bot.api.phrase import printable
from bot.api.plan import StartError
from bot.api.ports import SystemClock
from bot.casino import cash
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory, is_own_realm
from bot.casino.state.host import Host, new_secret
from bot.casino.stored.casino import SavedCasino
from bot.engine.money import format_money
from bot.engine.shoe import shuffle
from bot.persistence import imports, loading
from bot.persistence.database import CommitError, Database
from bot.persistence.files import InUse
from bot.tools.importing import balances, columns, records
from bot.tools.importing.balances import Balance

MAX_PROBLEMS = 10
"""How many are listed."""

_REALM = re.compile(r"discord:\d{17,20}|irc:[\w.-]{1,64}", re.ASCII)


class BadFile(ValueError):
    def __init__(self, verdict: str, problems: Sequence[str]) -> None:
        more = len(problems) - MAX_PROBLEMS
        super().__init__(verdict)
        self.problems = [*problems[:MAX_PROBLEMS], *([f"and {more:,} more"] if more > 0 else [])]


def import_cash(
    database: Path, file: Path, *, casino: str, id_column: str, amount_column: str, dry_run: bool
) -> list[str]:
    """Returns the lines of a report."""
    wanted = columns.Wanted(columns.normal(id_column), columns.normal(amount_column))
    try:
        sheet = records.read(file, wanted)
        used = columns.choose({name for record in sheet.records for name in record.fields}, wanted)
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from None
    known = _choose(imports.casinos(database), casino)
    realms = known.realms if known else [casino.lower()]
    found, problems = balances.read(sheet, used, realms)
    if problems:
        raise BadFile(f"{file}: nothing was imported. {_columns_read(used)}", problems)
    if known:
        _require_first_time(database, _directory().add_casino(known), file, found)
    total = format_money(sum(balance.amount for balance in found))
    players = f"{len(found):,} player" + "s" * (len(found) != 1)
    if len(realms) > 1:
        outlets = Counter(outlet_of(balance.identity) for balance in found)
        players += f" ({', '.join(f'{count:,} on {name}' for name, count in outlets.items())})"
    where = _describe(known) if known else f"{realms[0]}, which is new to the database"
    what = f"{total} cash for {players} into {where}"
    how = f"{_columns_read(used)} They come on top of the starting cash."
    if dry_run:
        rows = [printable(f"{format_money(b.amount):>14}  {b.identity}  {b.name}") for b in found]
        return [*rows, f"Would import {what}.", how, "Nothing was changed."]
    asyncio.run(_pay(database, file, realms[0], found))
    return [f"Imported {what}.", how]


def _choose(stored: list[SavedCasino], asked: str) -> SavedCasino | None:
    """None for a community in which nothing has happened yet."""
    casinos = [casino for casino in stored if any(map(_is_community, casino.realms))]
    matching = [c for c in casinos if not asked or asked.casefold() in _names(c)]
    if len(matching) == 1:
        return matching[0]
    if not matching and _REALM.fullmatch(asked.lower()):
        return None
    listed = ", ".join(map(_describe, (matching or casinos)[:MAX_PROBLEMS])) or "none yet"
    raise ValueError(
        "say which casino with --casino discord:SERVER_ID or --casino irc:NETWORK. "
        f"The database has {listed}"
    )


def _is_community(realm: str) -> bool:
    return platform_of(realm).name in PLATFORMS and not is_own_realm(realm)


def _names(casino: SavedCasino) -> list[str]:
    return [casino.title.casefold(), *casino.realms, *(r.partition(":")[2] for r in casino.realms)]


def _describe(casino: SavedCasino) -> str:
    return printable(f"{casino.title} ({', '.join(casino.realms)})")


def _columns_read(used: columns.Columns) -> str:
    return f"Ids were read from {used.id}, and amounts from {' + '.join(used.amounts)}."


def _directory() -> Directory:
    return Directory(Host(SystemClock(), shuffle, new_secret))


def _require_first_time(database: Path, casino: Casino, file: Path, found: list[Balance]) -> None:
    """By player and not by file, which may since have been sorted, edited or saved again."""
    done = imports.imported(database, casino.id)
    if repeats := [
        f"{balance.place}: {balance.identity} has already had a balance imported"
        for balance in found
        if not done.isdisjoint((balance.identity, casino.hashed(balance.identity)))
    ]:
        raise BadFile(f"{file}: nothing was imported, as a player gets only one import.", repeats)


async def _pay(database: Path, file: Path, realm: str, found: list[Balance]) -> None:
    try:
        db = await Database.open(database)
    except InUse as error:
        raise StartError(f"{error}. Stop it for the import; --dry-run works beside it") from None
    try:
        directory = _directory()
        await loading.load_casinos(db, directory)
        casino = directory.casino_of(realm)
        _require_first_time(database, casino, file, found)  # again, now that the lock is held
        await loading.load_players(db, casino, [balance.identity for balance in found])
        for balance in found:
            cash.bring_in(casino, balance.identity, balance.name, balance.amount)
        await db.commit(db.batch(directory.host.journal.changing()))
    except CommitError as error:
        raise StartError(f"{database} cannot be written: {error}") from error
    finally:
        await db.close()
