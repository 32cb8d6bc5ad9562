"""All that an adapter calls: a command goes in, and a reply and table updates come out."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from bot.api.address import Address, read_address
from bot.api.commands import Command
from bot.api.language import Language
from bot.api.ownership import Shards
from bot.api.phrase import Phrase
from bot.api.plan import Plan
from bot.api.ports import Clock, Outlet
from bot.api.processes import OtherProcesses
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where
from bot.casino.state.directory import Directory
from bot.casino.state.runtime import Runtime, new_secret
from bot.coach.counting import SYSTEMS
from bot.commands import registry
from bot.commands.call import Resources
from bot.commands.language_chooser import LanguageChooser
from bot.engine import shoe
from bot.languages.library import Library
from bot.persistence.store import Store
from bot.service import planning
from bot.service.handover import Handover
from bot.service.nudges import Nudges
from bot.service.reports import Reports
from bot.service.requests import Requests


class Status(NamedTuple):
    """The figures behind /health and /metrics. Only tables and channels in memory count."""

    frozen: bool
    tables: int
    seated: int
    channels_connected: int
    channels_cut_off: int
    requests: int
    rounds: int
    commits: int
    failed_commits: int
    stuck: int
    """How many tables cannot move on because of a fault."""
    casinos: int
    """How many are in memory."""
    offline: int
    """How many outlets cannot reach their platform, which their sleeping tables would not show."""


class TableService(Reports):
    """Get one from `open`. The base class takes what adapters report of channels and people."""

    commands: tuple[Command, ...] = registry.COMMANDS

    def __init__(self, resources: Resources, plan: Plan, memos: dict[str, str]) -> None:
        super().__init__(resources, plan, memos)
        self._chooser = resources.languages
        self._requests = Requests(resources, self.committer, self.newsroom, self.residency)
        self._nudges = Nudges(self.directory, self._chooser)
        self.is_banned = self._requests.is_banned
        """A banned sender's commands still go to `handle`, but nothing else is done for them."""
        self.language_of = self._chooser.of
        """The language of what is said to just one person."""
        self.heard = self._chooser.hear
        """Note where someone speaks, so that `language_of` is right before `handle` is called."""
        self.shards = plan.ownership.shards
        """The shards to run, unless the platform may choose."""
        self.others: OtherProcesses | None = None
        """None on a database that no other process can open."""
        if peers := self._store.peers:
            self.others = Handover(resources, peers, self.shards or Shards((0,), 1))

    @classmethod
    async def open(
        cls,
        path: Address | str,
        plan: Plan | None = None,
        *,
        clock: Clock | None = None,
        shuffle: shoe.Shuffle = shoe.shuffle,
        secret: Callable[[], str] = new_secret,
    ) -> "TableService":
        """Resume what the database holds, and make it agree with `plan`. Raises StartError."""
        plan = plan or Plan()
        store = await Store.open(read_address(path), plan.ownership, for_play=True)
        directory = Directory(Runtime(clock or Clock(), shuffle, secret), plan.ownership)
        try:
            await store.maintenance.mark_restored_casinos()
            await planning.follow_renamed_networks(store, plan)
            planning.own(plan, await store.realms.shared())
            networks, memos = await store.realms.networks(), await store.casinos.memos()
            chooser = LanguageChooser(directory, Library(plan.languages))
            chooser.library.log_problems()
            resources = Resources(store, directory, {**SYSTEMS, **plan.counts}, chooser)
            service = cls(resources, plan, memos)
            await service.residency.load_for_start(planning.named_realms(plan, service._located()))
            for key, text in planning.network_memos(plan):
                service.remember(key, text)
            service._follow_plan()
        except BaseException:
            await store.close()
            raise
        planning.warn_of_missing_networks(networks, plan, memos)
        service.committer.start_clocks()
        service.residency.start()
        return service

    def pause(self) -> None:
        """Stop the clocks and take no more commands, so that nobody loses a turn to a shutdown."""
        self.committer.stopping = True
        self.committer.stop_clocks()
        self.newsroom.pause()
        self.waker.close()

    async def close(self) -> None:
        self.pause()
        self.resources.coach.close()
        self._store.auditor.close()
        self.residency.close()
        await self.committer.close(patience=1.5)
        await self._store.close()

    def attach(self, name: str, outlet: Outlet) -> None:
        self.committer.publisher.outlets[name] = outlet
        self.newsroom.retry_at(name)
        self.waker.look()

    async def quiet(self) -> None:
        """Wait until all that has happened is committed and shown."""
        while not self.committer.idle or self.newsroom.tasks or self.waker.task:
            await self.committer.committed()
            await asyncio.gather(*self.newsroom.tasks, self.waker.task or asyncio.sleep(0))

    def status(self) -> Status:
        runtime, tables = self.directory.runtime, self.directory.tables.by_id.values()
        casinos = self.directory.casinos.values()
        channels = {place for each in casinos for t in each.public_tables() for place in t.places}
        return Status(
            frozen=runtime.frozen,
            tables=len(tables),
            seated=sum(len(table.seats) for table in tables),
            channels_connected=len(channels & runtime.connected),
            channels_cut_off=len(channels - runtime.connected),
            requests=self._requests.taken,
            rounds=self.committer.rounds,
            commits=self.committer.commits,
            failed_commits=self.committer.failures,
            stuck=sum(table.fault is not None for table in tables),
            casinos=len(casinos),
            offline=len(runtime.offline),
        )

    # Commands

    def parse(self, text: str, where: Where | None = None, identity: str = "") -> Invocation | None:
        """Read a command without its prefix. None if it is not one.

        Given where it was said and by whom, it also knows the languages and currency there.
        """
        languages = [self._chooser.at(where)] if where else []
        if identity and not (where and where.channel):
            languages += [self._chooser.around(identity), self._chooser.of(identity)]
        casino = self._chooser.casino_of(identity, where)
        currency = casino.settings.currency if casino else "cash"
        return registry.parse(text, *languages, currency=currency)

    def command(self, invocation: Invocation) -> Command | None:
        """The declaration of the command that is invoked. None if there is no such command."""
        declared = registry.DECLARED.get(invocation.command)
        return declared.command if declared else None

    async def handle(self, request: Request) -> Reply:
        """Answer once the outcome is committed and the updates that it caused are shown.

        Requests to one casino take effect in the order in which they start, except that others
        do not wait while a typed date is read. This never raises.
        """
        return await self._requests.serve(request)

    def nudge(self, identity: str, channel: str, text: str, *, prefixed: bool) -> Phrase | None:
        """What to answer to a line in a channel that was no command, if anything.

        Only a player whom the table awaits is answered, and only once for each prompt.
        """
        return self._nudges.after(identity, channel, text, prefixed)

    def suggest(self, where: Where, typed: Invocation, arg: str) -> list[str]:
        """Ways to complete the argument `arg` of a command that is still being typed."""
        table = self.directory.table_at(where.channel)
        return registry.suggest(self.resources, table, typed, arg)

    # Languages

    def language_at(self, channel: str | None, realm: str | None = None) -> Language:
        """The language of what everyone sees in a channel. `realm` decides if it has no table."""
        return self._chooser.at(Where(realm, channel))

    def languages(self) -> list[Language]:
        """Every language, with English first. This reads every catalogue."""
        library = self._chooser.library
        return [library[code] for code in library.codes]
