"""`holecard import`: paying a whole file of balances in one commit, and taking that back."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bot.api.address import Address
from bot.api.amounts import format_money
from bot.api.keys import outlet_of
from bot.api.phrase import printable
from bot.casino.imports import Reversal, bring_in, take_back
from bot.casino.state.casino import Casino
from bot.casino.stored.players import ImportShare
from bot.persistence.imports import PastImports, past_imports
from bot.tools import event_loop
from bot.tools.importing import balances, casinos
from bot.tools.importing.balances import Balance
from bot.tools.importing.records import Choices, Refused, counted


@dataclass
class _Plan:
    """What earlier imports mean for this one. Cash kept from an undone one is not paid again."""

    number: int = 1
    withheld: Counter[str] = field(default_factory=Counter)
    """By identity, the part of the balance that is not paid again."""
    kept: dict[int, int] = field(default_factory=dict)
    """By player record, what is left of `import_kept` after this import has withheld its part."""


def main(
    database: Address, file: Path | None, undo: bool, dry_run: bool, casino: str, **flags: Any
) -> None:
    given = {name: value for name, value in flags.items() if value is not None}
    if undo and (file or given):
        raise ValueError("--undo takes back the last import, so it takes no FILE nor flags for one")
    if undo:
        report = _undo(database, casino, dry_run)
    elif file:
        report = _import(database, file, casino, Choices(**given), dry_run)
    else:
        raise ValueError("import needs a FILE, or --undo")
    try:
        with open(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False) as out:
            out.writelines(f"{printable(line)}\n" for line in report)
    except Refused as error:
        sys.stderr.writelines(f"{printable(line)}\n" for line in error.lines)
        raise


def _import(
    database: Address, file: Path, casino: str, choices: Choices, dry_run: bool
) -> Iterator[str]:
    """Pay the balances in a file, and then yield the lines of a report."""
    known = casinos.choose(database, casino)
    realms = known.realms if known else [casino.lower()]
    try:
        found, remarks = balances.read(file, realms, choices)
    except ValueError as error:
        error.args = (f"{file}: {error}",)
        raise
    if dry_run:
        plan = _plan(database, known, found) if known else _Plan()
        for balance in found:
            amount = format_money(balance.amount - plan.withheld[balance.identity])
            yield f"{amount:>14}  {balance.identity}  {balance.name}"
    else:
        plan = event_loop.run(_pay(database, realms[0], found), database)
    total = format_money(sum(balance.amount for balance in found) - plan.withheld.total())
    players = counted(len(found), "player")
    if len(realms) > 1:
        outlets = Counter(outlet_of(balance.identity) for balance in found)
        players += f" ({', '.join(f'{count:,} on {name}' for name, count in outlets.items())})"
    where = casinos.describe(known) if known else f"{realms[0]}, which is new to the database"
    yield f"{'Would import' if dry_run else 'Imported'} {total} cash for {players} into {where}."
    yield f"{remarks[0]} They come on top of the starting cash."
    yield from remarks[1:]
    if not (known and known.has_wallet):
        yield 'Members play for it once the casino has money = "wallet".'
    if plan.withheld:
        yield (
            f"That is {format_money(plan.withheld.total())} less than the file has, because "
            f"{counted(len(plan.withheld), 'player')} kept as much from an import that was undone."
        )
    if over := sum(plan.kept.values()):
        yield f"They kept {format_money(over)} more than the file gives them, which stays theirs."
    yield "Nothing was changed." if dry_run else "holecard import --undo takes it back."


def _plan(database: Address, casino: Casino, found: list[Balance]) -> _Plan:
    """Refuse a player's second import. Files are not compared, as they may have been edited."""
    repeats = []
    with past_imports(database, casino.id) as past:
        plan = _Plan(number=1 + max([0, *(share.number for share in past.shares.values())]))
        for balance in found if past.shares or past.kept else ():
            player = past.player_with(balance.identity, casino.hashed(balance.identity))
            records = past.records_of(player) if player else []
            if any(record in past.shares for record in records):
                who = f"{balance.location}: {balance.identity}"
                repeats.append(f"{who} has already had a balance imported")
            for record in filter(past.kept.get, records):
                kept = plan.kept.get(record, past.kept[record])
                part = min(kept, balance.amount - plan.withheld[balance.identity])
                plan.kept[record] = kept - part
                if part:
                    plan.withheld[balance.identity] += part
    if repeats:
        verdict = (
            "nothing was imported, as a player gets only one import. Delete those rows, "
            "or first take their import back with holecard import --undo"
        )
        raise Refused(verdict, repeats)
    return plan


async def _pay(database: Address, realm: str, found: list[Balance]) -> _Plan:
    async with casinos.opened(database, realm) as (store, casino):
        plan, now = _plan(database, casino, found), int(casino.clock.now())
        async for batch in casinos.in_batches(store, casino, found):
            await store.players.load(casino, [balance.identity for balance in batch])
            for _, identity, name, amount in batch:
                withheld = plan.withheld[identity]
                share = ImportShare(plan.number, now, amount - withheld, withheld)
                bring_in(casino, identity, name, share)
        async for records in casinos.in_batches(store, casino, list(plan.kept)):
            await store.players.load_numbered(casino, records)
            for record in records:
                casino.players[record].import_kept = plan.kept[record]
                casino.players.save(casino.players[record])
    return plan


def _undo(database: Address, casino: str, dry_run: bool) -> Iterator[str]:
    """Take the last import back, and then yield the lines of a report.

    Each member gives back what they were paid, as far as their cash goes. Stakes and the banks of
    tables are left alone. What a member is short is withheld from their next import, so that a
    corrected file pays nobody twice. Someone whom only the import knew is forgotten.
    """
    known = casinos.choose(database, casino)
    if known is None:
        raise ValueError(f"{casino} has no import to undo")
    if dry_run:
        with past_imports(database, known.id) as past:
            reversals = _reversals(past, known)
            yield from _reversal_rows(past, reversals)
    else:
        reversals, rows = event_loop.run(_take_back(database, known.realms[0]), database)
        yield from rows
    taken = format_money(sum(reversal.taken for reversal in reversals))
    paid = format_money(sum(reversal.share.paid for reversal in reversals))
    at = max(reversal.share.at for reversal in reversals)
    when = f" on {known.local_time(at):%Y-%m-%d at %H:%M %Z}" if at else ""
    yield (
        f"{'Would take' if dry_run else 'Took'} back {taken} of the {paid} cash that was imported "
        f"for {counted(len(reversals), 'player')} into {casinos.describe(known)}{when}."
    )
    if short := [reversal.shortfall for reversal in reversals if reversal.shortfall]:
        yield (
            f"The shortfall is {format_money(sum(short))}, from {counted(len(short), 'player')} "
            "whose cash is no longer there. Their next import pays them that much less."
        )
    if dry_run:
        yield "Nothing was changed."


def _reversals(past: PastImports, casino: Casino) -> list[Reversal]:
    if not past.shares:
        raise ValueError(f"{casinos.describe(casino)} has no import to undo")
    last = max(share.number for share in past.shares.values())
    cash, busy = past.cash(), past.busy()
    busy.update(past.holder(record) for record, s in past.shares.items() if s.number != last)
    sharers = defaultdict(list)
    for player, records in past.others.items():
        for record in records:
            sharers[record].append(player)
    reversals = []
    for record, share in sorted(past.shares.items()):
        if share.number == last:
            holder = past.holder(record)
            taken = min(share.paid, cash[holder])
            cash[holder] -= taken
            others = tuple(sharers.get(record, ()))
            reversals.append(Reversal(record, holder, share, taken, others, holder not in busy))
    return reversals


def _reversal_rows(past: PastImports, reversals: list[Reversal]) -> Iterator[str]:
    at_tables = past.cash_at_tables()
    for reversal in reversals:
        row = f"{format_money(-reversal.taken):>14}  {past.label(reversal.holder)}"
        if reversal.shortfall:
            elsewhere = at_tables[reversal.holder]
            aside = f"; has {format_money(elsewhere)} at a table" if elsewhere else ""
            row += f"  ({format_money(reversal.shortfall)} short{aside})"
        yield row


async def _take_back(database: Address, realm: str) -> tuple[list[Reversal], list[str]]:
    """Returns what was done, and a row for each player who was short."""
    async with casinos.opened(database, realm) as (store, casino):
        with past_imports(database, casino.id) as past:
            reversals = _reversals(past, casino)
            rows = list(_reversal_rows(past, [each for each in reversals if each.shortfall]))
        async for batch in casinos.in_batches(store, casino, reversals):
            named = {player for r in batch for player in (r.record, r.holder, *r.sharers)}
            await store.players.load_numbered(casino, named)
            for reversal in batch:
                take_back(casino, reversal)
    return reversals, rows
