"""The part of `TableService` by which adapters report on people, and ask about them."""

import logging
from collections.abc import Callable

from bot.api.keys import outlet_of, viewer_of
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.table import Person
from bot.casino import flow, guest_records
from bot.casino.play import presence, seating
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.commands.resources import Resources
from bot.service.cleaning import clean_name
from bot.service.committer import CannotSave, Committer
from bot.service.requests import Pins

log = logging.getLogger(__name__)


class PresenceReports:
    def __init__(self, resources: Resources, committer: Committer) -> None:
        self._directory, self._store = resources.directory, resources.store
        self._committer = committer

    def visitors(self, outlet: str, *, private_too: bool = False) -> list[Person]:
        """Everyone from the outlet who sits, waits or watches in a channel, or also in private."""
        return [
            table.person(player)
            for table in self._directory.tables.by_id.values()
            for player, visitor in table.visitors.items()
            if outlet_of(visitor.identity) == outlet
            and (private_too or not viewer_of(visitor.channel))
        ]

    def in_round(self, realm: str, identity: str) -> bool:
        """Whether the person holds cards."""
        found = self._visitor(realm, identity)
        return bool(found and found[0].in_round(found[1].player))

    def has_stake(self, realm: str, identity: str) -> bool:
        """Whether the person holds cards or has bet on the next round."""
        found = self._visitor(realm, identity)
        return bool(found and found[0].staked(found[1].player))

    async def why_kept_out(self, identity: str, channel: str) -> Phrase | None:
        """What to tell someone who was lately kicked from this channel's table. Otherwise None."""
        if not ((table := self._directory.table_at(channel)) and table.kept_out):
            return None
        player = await self._store.players.find(self._directory.casino_with(table), identity)
        return seating.why_kept_out(table, player) if player else None

    def person_left(self, channel: str, identity: str) -> None:
        """Someone is no longer in the channel. Their seat is held for a minute."""
        self._in_channel(channel, identity, presence.drop_out)

    def person_back(self, channel: str, identity: str) -> None:
        self._in_channel(channel, identity, presence.drop_in)

    def renamed(self, realm: str, identity: str, name: str) -> None:
        if found := self._visitor(realm, identity):
            presence.rename(*found, clean_name(name))
            flow.proceed(self._directory.realms[realm])

    def private_refused(self, identity: str) -> None:
        """A private message bounced. The person is told once, and gets no more until they ask."""
        for casino in self._directory.casinos.values():
            if found := casino.find_visitor(identity):
                presence.stop_private(*found)
                flow.proceed(casino)

    async def carry_over(self, realm: str, old: str, new: str) -> Reply:
        """The guest `old` has logged in or changed address, on one and the same connection.

        Their record and any seat go to the identity `new`, unless that has played. The reply comes
        after the commit, and is not ok if the record stays with `old`. Send any text privately.
        The call takes its turn among the requests to `handle`, and never raises.
        """
        if not (casino := self._directory.realms.get(realm)):
            return Reply()
        pins = Pins(casino)
        try:
            async with casino.request_lock:
                for identity in (old, new):
                    pins.keep(await self._store.players.find(casino, identity))
                reply = guest_records.carry_over(casino, old, new)
                flow.proceed(casino)
            await self._committer.committed()
        except CannotSave:
            return Reply(ok=False)
        except Exception:
            log.exception("A guest's record could not be carried over in %r", realm)
            return Reply(ok=False)
        finally:
            pins.release()
        return reply

    def _visitor(self, realm: str, identity: str) -> tuple[Table, Visitor] | None:
        casino = self._directory.realms.get(realm)
        return casino.find_visitor(identity) if casino else None

    def _in_channel(
        self, channel: str, identity: str, act: Callable[[Table, Visitor], None]
    ) -> None:
        table = self._directory.table_at(channel)
        player = table.casino.players.with_identity(identity) if table else None
        visitor = table.visitors.get(player.id) if table and player else None
        if table and visitor and (visitor.identity, visitor.channel) == (identity, channel):
            act(table, visitor)
            flow.proceed(self._directory.casino_with(table))
