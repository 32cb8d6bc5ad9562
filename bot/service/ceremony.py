"""Following each casino's season: its leader, its standings message and its champion's role."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.api.keys import outlet_of
from bot.api.news import CeremonyOutlet, Delivery, Report, RoleChange
from bot.api.phrase import Phrase
from bot.api.ports import Outlet
from bot.casino import news_queue
from bot.casino.journal import Changes
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.casino.stored.untold_news import Champions, SeasonTurned
from bot.commands.records import standings
from bot.persistence import boards
from bot.persistence.boards import Place
from bot.persistence.database import Database
from bot.persistence.news import person
from bot.render import words
from bot.service import stories
from bot.service.announcer import Announcer
from bot.service.chores import Chores

STANDINGS_SECONDS = 60
"""How far the leader and the standings may lag behind play. No round waits for a board."""


class Ceremony:
    def __init__(
        self,
        db: Database,
        directory: Directory,
        outlets: dict[str, Outlet],
        committed: Callable[[], asyncio.Future[None]],
    ) -> None:
        self._db, self._directory, self._outlets = db, directory, outlets
        self._committed = committed
        self._announcer = Announcer(db, directory, outlets, committed)
        self.chores = Chores(self._follow, directory.runtime.clock)
        self._at_work: dict[tuple[int, str], bool] = {}
        """By casino and key: the jobs in outlets' hands, and whether another has become due."""
        directory.realm_of = self._announcer.realm_of

    @property
    def tasks(self) -> list[asyncio.Task[None]]:
        return [*self.chores.tasks.values(), *self._announcer.chores.tasks.values()]

    def start(self) -> None:
        for casino in self._directory.casinos.values():
            while casino.unannounced:
                news_queue.add(casino, SeasonTurned(casino.unannounced.pop(0), None))
                casino.save()
            self._announcer.changed(casino)
            if casino.season.played or casino.season.number > 1:
                self.chores.start(casino)

    def close(self) -> None:
        self.chores.close()
        self._announcer.chores.close()

    def back(self, channel_or_outlet: str) -> None:
        self.chores.back(channel_or_outlet)
        self._announcer.chores.back(channel_or_outlet)

    def report_trouble(self, casino: Casino, trouble: Phrase) -> None:
        self._announcer.report_trouble(casino, trouble)

    def after_commit(self, changes: Changes) -> None:
        casinos = self._directory.casinos
        for number in changes.casinos:
            self._announcer.changed(casinos[number])
        for number in {*changes.casinos, *(key[0] for key in changes.standings)}:
            self.chores.start_within(casinos[number], STANDINGS_SECONDS)
        at_once = {number for number, _ in changes.seasons}
        at_once |= {act.casino for act in changes.acts} | {t.casino for t in changes.tournaments}
        if changes.erasure:
            at_once |= {number for number, _ in changes.players}
        for number in at_once:
            self.chores.start(casinos[number])

    async def _follow(self, casino: Casino, retry: bool) -> None:
        await self._committed()
        season, chosen = casino.season.id, stories.title_race(casino)
        places = await boards.leaders(self._db, chosen.board, standings.PAGE)
        if season == casino.season.id and not casino.runtime.frozen:
            self._follow_leader(casino, places)
            self._show_standings(casino, chosen, places)
        if casino.settings.champion_role != "none" or casino.news.champions.players:
            await self._crown(casino)

    def _follow_leader(self, casino: Casino, places: list[Place]) -> None:
        """Whoever has led keeps the lead in a tie. To lead alone, or without a gain, is no news."""
        firsts, known = [place for place in places if place.rank == 1], casino.news.leader
        holder = known.player if known and known.season == casino.season.id else None
        first = next((p for p in firsts if p.player == holder), next(iter(firsts), None))
        name = first.name if first else ""
        if name != casino.leader_name:
            casino.leader_name = name
            for table in casino.public_tables():
                if table.open and table.mode.seasonal:
                    casino.journal.changing().shown[table.id] = table
        is_news = first and len(places) > 1 and first.value > 0
        if first and is_news and (wait := news_queue.follow_leader(casino, first.player)):
            self.chores.start_within(casino, wait)

    def _show_standings(
        self, casino: Casino, chosen: standings.Chosen, places: list[Place]
    ) -> None:
        shown = casino.news.standings
        for channel in news_queue.channels(casino):
            # A table's channel is spared the message until there is a race to show.
            if not (shown or len(places) > 1 or channel == casino.settings.news_channel):
                continue
            outlet = self._outlets.get(outlet_of(channel))
            if isinstance(outlet, CeremonyOutlet) and outlet.realm_of(channel) in casino.realms:
                sheet = stories.standings_sheet(casino, chosen, places)
                show = partial(outlet.show_standings, channel, sheet, shown)
                self._hand_over(casino, channel, show, partial(_keep_standings, casino))
                return
            if outlet is None or isinstance(outlet, CeremonyOutlet):
                self.chores.failed(casino, channel)

    async def _crown(self, casino: Casino) -> None:
        had, role = casino.news.champions, casino.settings.champion_role
        wanted = await self._champions(casino, role) if role != "none" else Champions()
        if wanted == had:
            return
        if role != "none" and role in (casino.settings.admin_role, casino.settings.moderator_role):
            self._announcer.report_trouble(casino, words.news.ROLE_HAS_POWERS())
            return
        holdings = {(player, had.role): False for player in had.players}
        holdings |= {(player, role): True for player in wanted.players}
        changes = [
            RoleChange(identity, which, held)
            for (player, which), held in holdings.items()
            for identity in (await person(self._db, casino.id, player)).identities
        ]
        for realm in casino.realms:
            outlet = self._outlets.get(outlet_of(realm))
            if outlet is None:
                self.chores.failed(casino, realm)
            elif isinstance(outlet, CeremonyOutlet):
                own = [each for each in changes if outlet_of(each.identity) == outlet_of(realm)]
                change = partial(outlet.change_roles, realm, own)
                self._hand_over(casino, realm, change, partial(_keep_champions, casino, wanted))

    async def _champions(self, casino: Casino, role: str) -> Champions:
        """Those of the last season that had any."""
        for past in await boards.past_seasons(self._db, casino.id):
            board = boards.champions_board(casino.id, past)
            if places := await boards.leaders(self._db, board, standings.PAGE):
                firsts = tuple(place.player for place in places if place.rank == 1)
                return Champions(role, firsts, season=past.season.id)
        return Champions(role)

    def _hand_over(
        self, casino: Casino, key: str, job: Callable[[Report], None], keep: Report
    ) -> None:
        """Give an outlet a job, unless it is still at the last one for that channel or realm."""

        def report(delivery: Delivery) -> None:
            keep(delivery)
            if self._at_work.pop((casino.id, key)):
                self.chores.start(casino)
            if not delivery.done:
                self.chores.failed(casino, key)
            if delivery.trouble:
                self._announcer.report_trouble(casino, delivery.trouble)

        overtaken = self._at_work[casino.id, key] = (casino.id, key) in self._at_work
        if not overtaken:
            job(report)


def _keep_standings(casino: Casino, delivery: Delivery) -> None:
    if delivery.shown and delivery.shown != casino.news.standings:
        casino.news.standings = delivery.shown
        casino.save()


def _keep_champions(casino: Casino, champions: Champions, delivery: Delivery) -> None:
    if delivery.done:
        casino.news.champions = champions
        casino.save()
