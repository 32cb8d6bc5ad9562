"""The lines of the admins' log, and what all stories share: their players' names."""

from collections.abc import Iterable

from bot.api.phrase import Phrase
from bot.casino.state.casino import Casino
from bot.casino.stored.history import AdminAct
from bot.persistence.store import Store
from bot.render import figures, words

PODIUM = 3
"""Players down to this rank are alerted when a result is announced."""


async def logged(store: Store, casino: Casino, act: AdminAct) -> Phrase:
    parts = [words.admin.LOGGED(who=await name_of(store, casino, act.admin), act=act.act)]
    if act.target is not None:
        parts.append(words.admin.LOGGED_ON(target=await name_of(store, casino, act.target)))
    if table := casino.tables.get(act.table or 0):
        parts.append(words.admin.LOGGED_AT(table=table.name))
    parts.append(words.admin.LOGGED_WHEN(when=casino.local_time(act.at)))
    return words.general.DOTS(parts=parts)


async def name_of(store: Store, casino: Casino, player: int) -> Phrase | str:
    return figures.name((await store.players.person(casino.id, player)).name)


async def identities(store: Store, casino: Casino, players: Iterable[int]) -> tuple[str, ...]:
    people = [await store.players.person(casino.id, player) for player in players]
    return tuple(identity for each in people for identity in each.identities)
