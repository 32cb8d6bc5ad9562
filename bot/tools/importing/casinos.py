"""The casino that an import is for: choosing it, and opening it to be written."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.api.address import Address
from bot.api.keys import PLATFORMS, platform_of
from bot.api.plan import StartError
from bot.api.ports import Clock
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory, is_own_realm
from bot.casino.state.player_cache import unload_idle
from bot.casino.state.runtime import Runtime, new_secret
from bot.casino.stored.casino import SavedCasino
from bot.engine.shoe import shuffle
from bot.persistence import overview
from bot.persistence.errors import CommitError, InUse
from bot.persistence.store import Store
from bot.tools.importing.records import MAX_LISTED

BATCH = 500
"""How many players are changed in memory before they are written out."""

_REALM = re.compile(r"discord:\d{17,20}|irc:[\w.-]{1,64}", re.ASCII)
_T = TypeVar("_T")


def choose(database: Address, asked: str) -> Casino | None:
    """Find the casino that `--casino` names or, without that flag, the only one there is.

    Returns None for a community that the database does not know yet, which the import then adds.
    """
    casinos = [c for c in overview.casinos(database) if any(map(_is_community, c.realms))]
    matching = [c for c in casinos if not asked or asked.casefold() in _names(c)]
    if len(matching) == 1:
        return _directory().add_casino(matching[0])
    if not matching and _REALM.fullmatch(asked.lower()):
        return None
    listed = ", ".join(map(describe, (matching or casinos)[:MAX_LISTED])) or "none yet"
    forms = "--casino discord:SERVER_ID or --casino irc:NETWORK"
    raise ValueError(f"say which casino with {forms}. The database has {listed}")


def describe(casino: SavedCasino) -> str:
    return f"{casino.title} ({', '.join(casino.realms)})"


@asynccontextmanager
async def opened(database: Address, realm: str) -> AsyncIterator[tuple[Store, Casino]]:
    """Open a casino for writing. All that the block saves takes effect together, at its end."""
    try:
        async with Store.in_one_transaction(database) as store:
            directory = _directory()
            await store.casinos.load_realm(directory, realm)
            yield store, directory.casino_of(realm)
    except InUse as error:
        raise StartError(f"{error}. Stop it for the import; --dry-run works beside it") from None
    except CommitError as error:
        raise StartError(f"{database} cannot be written: {error}") from error


async def in_batches(store: Store, casino: Casino, items: list[_T]) -> AsyncIterator[list[_T]]:
    """After each batch, write what has changed and unload idle players, to keep memory small."""
    for start in range(0, len(items), BATCH):
        yield items[start : start + BATCH]
        if changes := casino.journal.take():
            await store.commit(store.batch(changes))
        unload_idle(casino.runtime.idle_players, casino.journal)


def _directory() -> Directory:
    return Directory(Runtime(Clock(), shuffle, new_secret))


def _is_community(realm: str) -> bool:
    return platform_of(realm).name in PLATFORMS and not is_own_realm(realm)


def _names(casino: SavedCasino) -> list[str]:
    return [casino.title.casefold(), *casino.realms, *(r.partition(":")[2] for r in casino.realms)]
