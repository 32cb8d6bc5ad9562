"""`holecard purge`: erase all that is stored of a community which the bot has left."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from bot.api.address import Address
from bot.api.phrase import printable
from bot.persistence import overview
from bot.persistence.backups import DAYS_KEPT
from bot.persistence.overview import Holdings
from bot.persistence.store import Store
from bot.render import words
from bot.tools import event_loop

_KEPT_OF_A_FILE = f"Daily backups keep it for up to {DAYS_KEPT} days, and logs are not changed."
_KEPT_BY_A_SERVER = (
    "Your dumps and logs are not changed, and PostgreSQL's files keep it until their space is used "
    "again."
)


def main(database: Address, realms: Sequence[str], yes: bool) -> None:
    print(event_loop.run(purge(database, realms, confirmed=yes), database))


async def purge(database: Address, realms: Sequence[str], *, confirmed: bool) -> str:
    """Erase the casinos of `realms`, or list all if none is named. Returns what to print."""
    stored = overview.holdings(database)
    if not realms:
        return "\n".join(map(_describe, stored)) or "No casino is stored."
    if not confirmed:
        chosen = _choose(stored, realms)
        advice = "Add --yes to erase this for good, with all chips and history."
        return "\n".join([*map(_describe, chosen), f"Nothing is erased yet. {advice}"])
    store = await Store.open(database)
    try:
        chosen = _choose(overview.holdings(database), realms)
        for each in chosen:
            await store.maintenance.erase_casino(each.casino)
    finally:
        await store.close()
    kept = _KEPT_OF_A_FILE if isinstance(database, Path) else _KEPT_BY_A_SERVER
    return "\n".join([*map(_describe, chosen), f"Erased, with all chips and history. {kept}"])


def _choose(stored: Sequence[Holdings], realms: Sequence[str]) -> list[Holdings]:
    known = {realm for each in stored for realm in each.realms}
    if unknown := [realm for realm in realms if realm not in known]:
        raise ValueError(f"nothing is stored for {unknown[0]}; `holecard purge` lists what is")
    chosen = [each for each in stored if set(each.realms) & set(realms)]
    for each in chosen:
        if others := [realm for realm in each.realms if realm not in realms]:
            raise ValueError(
                f"{each.title} is one casino with {', '.join(others)}, and can only be erased "
                "whole: name all of its communities"
            )
        if each.open_tables:
            raise ValueError(
                f"{each.title} still has an open table. Close it, or remove the bot from there "
                "and let Holecard run until it has noticed"
            )
    return chosen


def _describe(held: Holdings) -> str:
    facts = [str(words.admin.PLAYERS(count=held.players))]
    if held.last_seen:
        facts.append(f"last used {datetime.fromtimestamp(held.last_seen, UTC):%Y-%m-%d}")
    facts.append("a table is open" if held.open_tables else "no open table")
    return printable(f"{' '.join(held.realms)} ({held.title}): {', '.join(facts)}")
