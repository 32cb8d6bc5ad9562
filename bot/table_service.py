"""All that an adapter calls: a command goes in, and a reply and table updates come out."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from pathlib import Path

from bot.api.commands import Command
from bot.api.keys import outlet_of, viewer_of
from bot.api.language import Language
from bot.api.phrase import Phrase
from bot.api.plan import Plan, StartError
from bot.api.ports import Clock, Outlet, SystemClock
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where, Who
from bot.api.views.table import Person
from bot.casino import flow, lifecycle, restored
from bot.casino.play import presence, seating
from bot.casino.state.directory import Directory
from bot.casino.state.player_cache import unload_idle
from bot.casino.state.runtime import Runtime, new_secret
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.coach.counting import SYSTEMS
from bot.commands import registry
from bot.commands.language_chooser import LanguageChooser
from bot.commands.managing import suggestions
from bot.commands.resources import Resources
from bot.engine import shoe
from bot.languages.library import Library
from bot.persistence import loading
from bot.persistence.database import Database
from bot.persistence.restoring import RESTORED
from bot.render import words
from bot.service import banned, networks, planning, routing
from bot.service.ceremony import Ceremony
from bot.service.cleaning import clean_name, clean_title
from bot.service.committer import CannotSave, Committer
from bot.service.dispatch import Dispatcher
from bot.service.nudges import Nudges
from bot.service.publisher import Publisher
from bot.service.status import Status, take_status
from bot.service.tie_breaks import TieBreaks

log = logging.getLogger(__name__)

MAX_REQUESTS = 20_000
"""How many may be in hand at once."""
_LOCATION = "realm-of:"


class TableService:
    commands: tuple[Command, ...] = registry.COMMANDS

    def __init__(
        self, db: Database, directory: Directory, plan: Plan, memos: dict[str, str]
    ) -> None:
        self._db, self.directory, self._plan, self._memos = db, directory, plan, memos
        self._host, self._directory = directory.runtime, directory
        self._readers = LanguageChooser(directory, Library(plan.languages))
        self._readers.library.log_problems()
        systems = {**SYSTEMS, **plan.counts}
        self.resources = Resources(
            db, directory, systems, self.commands, registry.MODERATORS_MAY, self._readers
        )
        self._publisher = Publisher(self._host)
        self.committer = Committer(directory, db, self._publisher)
        self.ceremony = Ceremony(db, directory, self._publisher.outlets, self.committer.committed)
        self.committer.after_commit = self.ceremony.after_commit
        self._tie_breaks = TieBreaks(self.resources)
        self.committer.on_shown = self._tie_breaks.follow
        self._dispatcher = Dispatcher(self.resources, self.committer)
        self._nudges = Nudges(directory, self._readers)
        self._planned = dict.fromkeys(channel for t in plan.tables for channel in t.channels)
        self._in_hand = self._requests = 0

    @classmethod
    async def open(
        cls,
        path: Path | str,
        plan: Plan | None = None,
        *,
        clock: Clock | None = None,
        shuffle: shoe.Shuffle = shoe.shuffle,
        secret: Callable[[], str] = new_secret,
    ) -> "TableService":
        """Resume what the database holds and lay `plan` over it. Raises StartError."""
        db = await Database.open(Path(path))
        directory, plan = (
            Directory(Runtime(clock or SystemClock(), shuffle, secret)),
            plan or Plan(),
        )
        try:
            await networks.follow_new_names(db, plan)
            await loading.load_casinos(db, directory)
            service = cls(db, directory, plan, await loading.load_memos(db))
            if service.recall(RESTORED):
                service.remember(RESTORED, None)
                restored.replace_cards(directory)
            for key, text in networks.memos(plan):
                service.remember(key, text)
            service._follow_plan()
        except BaseException:
            await db.close()
            raise
        networks.warn_of_missing(directory, plan)
        service.committer.start_clocks()
        service.ceremony.start()
        return service

    def pause(self) -> None:
        """Stop the clocks and take no more commands, so that nobody loses a turn to a shutdown."""
        self.committer.stopping = True
        self.committer.stop_clocks()
        self.ceremony.close()

    async def close(self) -> None:
        self.pause()
        self.resources.coach.close()
        self.resources.auditor.close()
        for task in self._tasks():
            task.cancel()
        await self.committer.close(patience=1.5)
        await self._db.close()

    def attach(self, name: str, outlet: Outlet) -> None:
        self._publisher.outlets[name] = outlet
        self.ceremony.back(name)

    # Commands

    def parse(self, text: str, where: Where | None = None, identity: str = "") -> Invocation | None:
        """Read a command without its prefix. None if it is not one.

        Given where it was said and by whom, it also knows the words of the languages read there.
        """
        languages = [self._readers.at(where)] if where else []
        if identity and not (where and where.channel):
            languages += [self._readers.around(identity), self._readers.of(identity)]
        return registry.parse(text, *languages)

    def nudge(self, identity: str, channel: str, text: str, *, prefixed: bool) -> Phrase | None:
        """What to answer to a line in a channel that was no command, if anything.

        Only a player whom the table awaits is answered, and once a prompt.
        """
        return self._nudges.after(identity, channel, text, prefixed)

    def is_play(self, invocation: Invocation) -> bool:
        """Whether it is a bet or a move."""
        declared = registry.DECLARED.get(invocation.command)
        return declared is not None and declared.command.group == "play"

    def is_banned(self, who: Who, where: Where) -> bool:
        """If so, pass their commands to `handle` as ever, but say and do nothing else for them."""
        casino = self.directory.realms.get(where.realm or "")
        return bool(casino and banned.ban_on(casino, who, where))

    async def why_kept_out(self, identity: str, channel: str) -> Phrase | None:
        """What to tell someone who was lately kicked from this channel's table. Otherwise None."""
        if not ((table := self.directory.table_at(channel)) and table.kept_out):
            return None
        player = await loading.find_player(self._db, self.directory.casino_with(table), identity)
        return seating.why_kept_out(table, player) if player else None

    async def handle(self, request: Request) -> Reply:
        """Answer once the outcome is committed and the updates that it caused are shown.

        Requests to one casino take effect in the order in which they start. This never raises.
        """
        self._readers.hear(request.who, request.where)
        is_banned = self.is_banned(request.who, request.where)
        reply = await self._handle(request)
        return banned.SILENCE if is_banned and not reply.secret else reply

    async def _handle(self, request: Request) -> Reply:
        if not routing.is_heard(self.resources, request):
            return Reply(routing.why_unheard(request), ok=False, unheard=True)
        if request.invocation.command not in registry.DECLARED:
            return Reply(words.general.NO_SUCH_COMMAND(), ok=False)
        if self._host.frozen:
            why = words.general.STOPPING() if self.committer.stopping else words.general.FROZEN()
            return Reply(why, ok=False)
        if self._in_hand >= MAX_REQUESTS:
            return Reply(words.general.BUSY(), ok=False)
        self._in_hand += 1
        self._requests += 1
        try:
            return await self._dispatcher.serve(request)
        except CannotSave:
            return Reply(words.general.FROZEN(), ok=False)
        except Exception:
            log.exception("%s failed in %r", request.invocation.command, request.where.channel)
            return Reply(words.general.FAILED(), ok=False)
        finally:
            self._in_hand -= 1
            if self.committer.idle:
                unload_idle(self._host.idle_players, self._host.journal)

    def suggest(self, where: Where, typed: Invocation, arg: str) -> list[str]:
        table = self.directory.table_at(where.channel)
        return suggestions.suggest(self.resources, table, typed, arg)

    async def quiet(self) -> None:
        """Wait until all that has happened is committed and shown."""
        while not self.committer.idle or self._tasks():
            await self.committer.committed()
            await asyncio.gather(*self._tasks(), asyncio.sleep(0))

    # Languages

    def language_at(self, channel: str | None, realm: str | None = None) -> Language:
        """For what everyone sees in a channel. `realm` decides if it has no table."""
        return self._readers.at(Where(realm, channel))

    def language_of(self, identity: str) -> Language:
        """For what is said to one person alone."""
        return self._readers.of(identity)

    def heard(self, who: Who, where: Where) -> None:
        """Someone has done something that may be answered without a call of `handle`."""
        self._readers.hear(who, where)

    def languages(self) -> list[Language]:
        """All that there are, English first. This reads every catalogue."""
        library = self._readers.library
        return [library[code] for code in library.codes]

    # Channels

    def channels(self, outlet: str) -> list[str]:
        """The outlet's channels that have a table, or are to have one."""
        known = dict.fromkeys([*self.directory.tables.by_place, *self._planned])
        return [
            channel for channel in known if outlet_of(channel) == outlet and not viewer_of(channel)
        ]

    def has_table(self, channel: str) -> bool:
        return channel in self.directory.tables.by_place

    async def locate(self, channel: str, realm: str, realm_title: str = "") -> None:
        """Say which community a channel is in, where its key does not."""
        self.directory.casino_of(realm, clean_title(realm_title))
        key, before = _LOCATION + channel, self.recall(_LOCATION + channel)
        if before == realm or channel not in self._planned:
            return
        self.remember(key, realm)
        try:
            self._follow_plan()
        except StartError as error:
            self.remember(key, before)
            log.error("%s is left without its table. %s", channel, error)

    def connected(self, channel: str) -> None:
        """The bot can speak in the channel. Until this is said, it is cut off."""
        self._host.connected.add(channel)
        self.ceremony.back(channel)
        if table := self.directory.table_at(channel):
            table.redraw(channel)
            self._proceed(table)

    def disconnected(self, channel: str) -> None:
        """The bot cannot speak in the channel, for now."""
        self._host.connected.discard(channel)
        table = self.directory.table_at(channel)
        if table and (table.seats or table.waiting):
            table.timers.delivered(channel, table.serial)  # the others need not wait for it
            table.touch()
            self._proceed(table)

    def channel_renamed(self, channel: str, old_title: str, title: str) -> None:
        """A table that was named after the channel takes its new name."""
        table = self.directory.table_at(channel)
        if table and not table.planned and table.name == clean_title(old_title) != title:
            lifecycle.rename(table, clean_title(title))
            self._proceed(table)

    def may_drop_lines(self, channel: str, identities: Iterable[str]) -> None:
        """Name all whose lines the platform may drop in the channel without telling the bot.

        A step of a common hand is not cut short while one of them has yet to choose.
        """
        at_risk = frozenset(identities)
        if at_risk == self._host.at_risk.get(channel, frozenset()):
            return
        self._host.at_risk[channel] = at_risk
        if (table := self.directory.table_at(channel)) and table.step and table.step.last_call:
            table.touch()
            self._proceed(table)

    def report_trouble(self, realm: str, trouble: Phrase) -> None:
        """Tell a community's admins what they would have to mend, once for each template."""
        if casino := self.directory.realms.get(realm):
            self.ceremony.report_trouble(casino, trouble)

    def removed(self, channel: str) -> None:
        """The channel is gone for good: its players are paid, and a table left without one ends."""
        self._host.connected.discard(channel)
        self._host.at_risk.pop(channel, None)
        self._publisher.forget_place(channel)
        self.remember(_LOCATION + channel, None)
        if table := self.directory.table_at(channel):
            lifecycle.drop_place(self.directory.casino_with(table), table, channel)
            self._proceed(table)

    def online(self, outlet: str, online: bool = True) -> None:
        """Whether an outlet can show private hands. Until it says otherwise, it can."""
        if online:
            self.ceremony.back(outlet)
        if online != (outlet in self._host.offline):
            return
        self._host.offline ^= {outlet}
        for place, table in list(self.directory.tables.by_place.items()):
            if table.private and outlet_of(place) == outlet:
                table.redraw(place)
                self._proceed(table)

    def expect_back(self, outlet: str, expected: bool) -> None:
        """Whether an outlet is cut off until a known time. If so, its tables wait for it."""
        (self._host.expected_back.add if expected else self._host.expected_back.discard)(outlet)
        for place, table in list(self.directory.tables.by_place.items()):
            if outlet_of(place) == outlet and (table.seats or table.waiting):
                table.touch()
                self._proceed(table)

    def delivered(self, channel: str, serial: int) -> None:
        """The prompts of the view with this serial have been sent, so their clocks may start."""
        if table := self.directory.table_at(channel):
            table.timers.delivered(channel, serial)

    # People

    def visitors(self, outlet: str, *, private_too: bool = False) -> list[Person]:
        """Everyone from the outlet who sits, waits or watches in a channel, or also in private."""
        return [
            table.person(player)
            for table in self.directory.tables.by_id.values()
            for player, visitor in table.visitors.items()
            if outlet_of(visitor.identity) == outlet and (private_too or not table.private)
        ]

    def person_left(self, channel: str, identity: str) -> None:
        """Someone is no longer in the channel. Their seat is held for a minute."""
        self._in_channel(channel, identity, presence.drop_out)

    def person_back(self, channel: str, identity: str) -> None:
        self._in_channel(channel, identity, presence.drop_in)

    def renamed(self, realm: str, identity: str, name: str) -> None:
        if found := self._visitor(realm, identity):
            presence.rename(*found, clean_name(name))
            self._proceed(found[0])

    async def carry_over(self, realm: str, old: str, new: str) -> Reply:
        """The very connection that was the guest `old` has logged in or changed address.

        Their record and any seat go to the identity `new`, unless that has played. The reply comes
        after the commit, and is not ok if the record stays with `old`. Any text is for them alone.
        It takes its turn among the requests to `handle`, and never raises.
        """
        if not (casino := self.directory.realms.get(realm)):
            return Reply()
        try:
            return await self._dispatcher.guest_records.carry_over(casino, old, new)
        except Exception:
            log.exception("A guest's record could not be carried over in %r", realm)
            return Reply(ok=False)

    def in_round(self, realm: str, identity: str) -> bool:
        """Whether the person holds cards."""
        found = self._visitor(realm, identity)
        return bool(found and found[0].in_round(found[1].player))

    def has_stake(self, realm: str, identity: str) -> bool:
        """Whether the person holds cards or has bet on the next round."""
        found = self._visitor(realm, identity)
        return bool(found and found[0].staked(found[1].player))

    def private_refused(self, identity: str) -> None:
        """A private message bounced. The person is told once, and gets no more until they ask."""
        for casino in self.directory.casinos.values():
            if found := casino.find_visitor(identity):
                presence.stop_private(*found)
                flow.proceed(casino)

    # Odds and ends

    def recall(self, key: str) -> str | None:
        return self._memos.get(key)

    def remember(self, key: str, text: str | None) -> None:
        """Keep a small note of an adapter's own across restarts. None deletes it."""
        if self._memos.get(key) != text:
            self._host.journal.changing().memos[key] = text
            if text is None:
                del self._memos[key]
            else:
                self._memos[key] = text

    def status(self) -> Status:
        return take_status(self.directory, self.committer, self._requests)

    def _tasks(self) -> list[asyncio.Task[None]]:
        """Work that follows a commit."""
        return [*self.ceremony.tasks, *self._tie_breaks.tasks.values()]

    def _follow_plan(self) -> None:
        located = {
            key.removeprefix(_LOCATION): realm
            for key, realm in self._memos.items()
            if key.startswith(_LOCATION)
        }
        planning.apply(self.directory, self._plan, located)

    def _proceed(self, table: Table) -> None:
        flow.proceed(self.directory.casino_with(table))

    def _visitor(self, realm: str, identity: str) -> tuple[Table, Visitor] | None:
        casino = self.directory.realms.get(realm)
        return casino.find_visitor(identity) if casino else None

    def _in_channel(
        self, channel: str, identity: str, act: Callable[[Table, Visitor], None]
    ) -> None:
        table = self.directory.table_at(channel)
        player = table.casino.players.with_identity(identity) if table else None
        visitor = table.visitors.get(player.id) if table and player else None
        if table and visitor and (visitor.identity, visitor.channel) == (identity, channel):
            act(table, visitor)
            self._proceed(table)
