"""Following each casino's season: its leader, its standings message and its champion's role."""

from collections.abc import Callable
from functools import partial

from bot.api.keys import outlet_of
from bot.api.news import CeremonyOutlet, Delivery, Report, RoleChange
from bot.casino import news_queue
from bot.casino.journal import Changes
from bot.casino.seasons.leaders import follow_leader
from bot.casino.state.casino import Casino
from bot.casino.stored.untold_news import Champions
from bot.commands.leaderboards import PAGE, Chosen
from bot.commands.resources import Resources
from bot.persistence.queries import boards
from bot.persistence.queries.boards import Ranked
from bot.render import words
from bot.service.committer import Committer
from bot.service.news import seasons
from bot.service.news.announcer import Announcer
from bot.service.news.chores import Chores

STANDINGS_SECONDS = 60
"""How far the leader and the standings may lag behind play, so that no round waits for them."""


class Ceremony:
    def __init__(self, resources: Resources, committer: Committer, announcer: Announcer) -> None:
        self._store, self._directory = resources.store, resources.directory
        self._committer, self._announcer, self._outlets = committer, announcer, announcer.outlets
        self.chores = Chores(self._follow, self._directory.runtime.clock)
        self._at_work: dict[tuple[int, str], bool] = {}
        """The jobs that outlets are at, by casino and key. True if another has become due since."""

    def start(self, casino: Casino) -> None:
        if casino.season.played or casino.season.number > 1:
            self.chores.start(casino)

    def after_commit(self, changes: Changes, urgent: set[int]) -> None:
        """Look at the boards soon after play, and at once after bigger changes or if `urgent`."""
        casinos = self._directory.casinos
        for number in {*changes.casinos, *(key[0] for key in changes.standings)}:
            self.chores.start_within(casinos[number], STANDINGS_SECONDS)
        at_once = {number for number, _ in changes.seasons}
        at_once |= {act.casino for act in changes.acts} | urgent
        if changes.erasure:
            at_once |= {number for number, _ in changes.players}
        for number in at_once:
            self.chores.start(casinos[number])

    async def _follow(self, casino: Casino, retry: bool) -> None:
        await self._committer.committed()
        season, chosen = casino.season.id, seasons.title_race(casino)
        leaders = await self._store.boards.top(chosen.board, PAGE)
        if season == casino.season.id and not casino.runtime.frozen:
            self._follow_leader(casino, leaders)
            self._show_standings(casino, chosen, leaders)
        if casino.settings.champion_role != "none" or casino.news.champions.players:
            await self._crown(casino)

    def _follow_leader(self, casino: Casino, leaders: list[Ranked]) -> None:
        """Note who leads, and announce a new leader who has a rival and a score above zero.

        In a tie, whoever led before keeps the lead.
        """
        firsts, known = [each for each in leaders if each.rank == 1], casino.news.leader
        holder = known.player if known and known.season == casino.season.id else None
        first = next((p for p in firsts if p.player == holder), next(iter(firsts), None))
        name = first.name if first else ""
        if name != casino.leader_name:
            casino.leader_name = name
            for table in casino.public_tables():
                if table.open and table.mode.seasonal:
                    casino.journal.changing().shown[table.id] = table
        is_news = first and len(leaders) > 1 and first.value > 0
        if first and is_news and (wait := follow_leader(casino, first.player)):
            self.chores.start_within(casino, wait)

    def _show_standings(self, casino: Casino, chosen: Chosen, leaders: list[Ranked]) -> None:
        shown = casino.news.standings
        for channel in news_queue.channels(casino):
            # A table's channel is spared the message until there is a race to show.
            if not (shown or len(leaders) > 1 or channel == casino.settings.news_channel):
                continue
            outlet = self._outlets.get(outlet_of(channel))
            if isinstance(outlet, CeremonyOutlet) and outlet.realm_of(channel) in casino.realms:
                sheet = seasons.standings_sheet(casino, chosen, leaders)
                show = partial(outlet.show_standings, channel, sheet, shown)
                self._hand_over(casino, channel, show, partial(_keep_standings, casino))
                return
            if outlet is None or isinstance(outlet, CeremonyOutlet):
                self.chores.failed(casino, channel)

    async def _crown(self, casino: Casino) -> None:
        """Give the champion's role to the latest winners, and take it from the earlier ones."""
        had, role = casino.news.champions, casino.settings.champion_role
        wanted = await self._champions(casino, role) if role != "none" else Champions()
        if wanted == had:
            return
        if role != "none" and role in (casino.settings.admin_role, casino.settings.moderator_role):
            self._announcer.report_trouble(casino, words.admin.ROLE_HAS_POWERS())
            return
        holdings = {(player, had.role): False for player in had.players}
        holdings |= {(player, role): True for player in wanted.players}
        changes = [
            RoleChange(identity, which, held)
            for (player, which), held in holdings.items()
            for identity in (await self._store.players.person(casino.id, player)).identities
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
        """The winners of the latest season that had a winner."""
        for past in await self._store.seasons.recent(casino.id):
            board = boards.champions_board(casino.id, past)
            if leaders := await self._store.boards.top(board, PAGE):
                firsts = tuple(each.player for each in leaders if each.rank == 1)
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
