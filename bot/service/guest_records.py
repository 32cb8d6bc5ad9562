"""Fetching and committing for `casino/guest_records.py`, which says what becomes of a record."""

from collections.abc import Awaitable
from typing import NamedTuple

from msgspec.structs import replace

from bot.api.keys import goes_by_nicks
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import flow, guest_records
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player
from bot.commands.call import Call
from bot.persistence import loading
from bot.persistence.database import Database
from bot.service.committer import CannotSave, Committer


class Related(NamedTuple):
    """The other records that bear on a command's sender."""

    sharer: Player | None
    """The one with which they share their `daily`."""
    namesake: Player | None
    """A guest's record that they may have lost."""


class GuestRecords:
    def __init__(self, db: Database, committer: Committer) -> None:
        self._db, self._committer = db, committer

    async def carry_over(self, casino: Casino, old: str, new: str) -> Reply:
        pinned: list[int] = []
        try:
            async with casino.request_lock:
                for identity in (old, new):
                    _pin(casino, await loading.find_player(self._db, casino, identity), pinned)
                reply = guest_records.carry_over(casino, old, new)
                flow.proceed(casino)
            await self._committer.committed()
        except CannotSave:
            return Reply(ok=False)
        finally:
            for player in pinned:
                casino.players.unpin(player)
        return reply

    async def before_command(self, call: Call, pinned: list[int]) -> Related:
        """The numbers of the players that it keeps in memory are added to `pinned`."""
        casino, player, who = call.casino, call.player, call.who
        sharer = namesake = None
        if player and player.shares_with:
            await loading.find_named(self._db, casino, "", player.shares_with)
            sharer = casino.players[player.shares_with]
            _pin(casino, sharer, pinned)
            guest_records.share_daily(casino, player, sharer)
        is_seated = player and casino.seated_at(player.id)  # Bets and moves wait for no query.
        if goes_by_nicks(who.identity) and casino.realms and not is_seated:
            named = await loading.find_named(self._db, casino, who.name, None)
            namesake = guest_records.earlier_guest(named, player, who.identity)
            _pin(casino, namesake, pinned)
        return Related(sharer, namesake)

    def after_command(
        self, call: Call, related: Related, reply: Reply | Awaitable[Reply]
    ) -> Reply | Awaitable[Reply]:
        """The command may have claimed a `daily`, or made the record that a merge needs."""
        casino, player = call.casino, call.player
        if not (player and player.name):
            return reply
        if related.sharer:
            guest_records.share_daily(casino, player, related.sharer)
        namesake = related.namesake
        text = namesake and guest_records.name_merge(casino, namesake, player, by_name=True)
        if text and (call.where.channel or call.who.channels):
            casino.journal.tell(call.who.identity, text)
        elif text:  # Someone in none of the bot's channels can be reached only by a reply.
            return _with_note(reply, text)
        return reply


def _pin(casino: Casino, player: Player | None, pinned: list[int]) -> None:
    if player:
        casino.players.pin(player.id)
        pinned.append(player.id)


async def _with_note(reply: Reply | Awaitable[Reply], note: Phrase) -> Reply:
    done = reply if isinstance(reply, Reply) else await reply
    return done.with_notes(note) if done.text else replace(done, text=note)
