"""The lines of the admins' log, and what all stories share: their players' names."""

from collections.abc import Iterable

from bot.api.phrase import Phrase
from bot.casino.state.casino import Casino
from bot.casino.stored.history import AdminAct
from bot.persistence.database import Database
from bot.persistence.news import person
from bot.render import figures, words

PODIUM = 3
"""Players down to this rank are alerted when a result is announced."""


async def logged(db: Database, casino: Casino, act: AdminAct) -> Phrase:
    parts = [words.news.LOGGED(who=await name_of(db, casino, act.admin), act=act.act)]
    if act.target is not None:
        parts.append(words.news.LOGGED_ON(target=await name_of(db, casino, act.target)))
    if table := casino.tables.get(act.table or 0):
        parts.append(words.news.LOGGED_AT(table=table.name))
    return words.general.DOTS(
        parts=[*parts, words.news.LOGGED_WHEN(when=casino.local_time(act.at))]
    )


async def name_of(db: Database, casino: Casino, player: int) -> Phrase | str:
    return figures.name((await person(db, casino.id, player)).name)


async def identities(db: Database, casino: Casino, players: Iterable[int]) -> tuple[str, ...]:
    people = [await person(db, casino.id, player) for player in players]
    return tuple(identity for each in people for identity in each.identities)
