"""`holecard import --undo`: taking back a casino's last import.

Each member gives back what they were paid, as far as their cash goes. Stakes and the banks of
tables are left alone. What a member is short is withheld from their next import, so that a
corrected file pays nobody twice. Someone whom only the import knew is forgotten.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bot.api.amounts import format_money
from bot.casino.imports import Reversal, take_back
from bot.casino.state.casino import Casino
from bot.persistence.imports import PastImports, past_imports
from bot.tools.importing import casinos
from bot.tools.importing.records import counted


def undo_import(database: Path, casino: str, *, dry_run: bool) -> Iterator[str]:
    """Take the last import back, and then yield the lines of a report."""
    known = casinos.choose(database, casino)
    if known is None:
        raise ValueError(f"{casino} has no import to undo")
    if dry_run:
        with past_imports(database, known.id) as past:
            reversals = _plan(past, known)
            yield from _rows(past, reversals)
    else:
        reversals, rows = asyncio.run(_undo(database, known.realms[0]))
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


def _plan(past: PastImports, casino: Casino) -> list[Reversal]:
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


def _rows(past: PastImports, reversals: list[Reversal]) -> Iterator[str]:
    at_tables = past.cash_at_tables()
    for reversal in reversals:
        row = f"{format_money(-reversal.taken):>14}  {past.label(reversal.holder)}"
        if reversal.shortfall:
            elsewhere = at_tables[reversal.holder]
            aside = f"; has {format_money(elsewhere)} at a table" if elsewhere else ""
            row += f"  ({format_money(reversal.shortfall)} short{aside})"
        yield row


async def _undo(database: Path, realm: str) -> tuple[list[Reversal], list[str]]:
    """Returns what was done, and a row for each player who was short."""
    async with casinos.opened(database, realm) as (store, casino):
        with past_imports(database, casino.id) as past:
            reversals = _plan(past, casino)
            rows = list(_rows(past, [reversal for reversal in reversals if reversal.shortfall]))
        for batch in casinos.batches(reversals):
            named = {player for r in batch for player in (r.record, r.holder, *r.sharers)}
            await store.players.load_numbered(casino, named)
            for reversal in batch:
                take_back(casino, reversal)
            await casinos.save(store, casino)
    return reversals, rows
