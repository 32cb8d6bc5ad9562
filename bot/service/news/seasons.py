"""Seasons in the news: their start and end, their leader and champion, and a player's own part."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.api.keys import outlet_of
from bot.api.news import CeremonyOutlet, Delivery, News, Report
from bot.api.phrase import Phrase
from bot.api.replies import Leaderboard, Reply, Sheet
from bot.casino import news_queue, prizes
from bot.casino.journal import Changes
from bot.casino.seasons import follow_leader, ranked_runs, season_end
from bot.casino.state.casino import Casino
from bot.casino.stored.untold_news import LastDay, NewLeader, SeasonTurned
from bot.commands import leaderboards, seasons
from bot.commands.call import Call, Resources
from bot.commands.declaring import Declared
from bot.commands.leaderboards import PAGE, Chosen
from bot.persistence.queries.boards import Ranked
from bot.persistence.store import Store
from bot.render import figures, sheets, words
from bot.service.committer import Committer
from bot.service.news.announcer import PODIUM, Announcer, identities, name_of
from bot.service.news.chores import Chores, holding
from bot.service.news.prizes import paid
from bot.service.news.roles import RoleKeeper

STANDINGS_SECONDS = 60
"""How far the leader and the standings may lag behind play, so that no round waits for them."""


class Ceremony(Chores):
    """Follows each casino's leader, its standings message and who its champion is."""

    def __init__(
        self, resources: Resources, committer: Committer, announcer: Announcer, roles: RoleKeeper
    ) -> None:
        super().__init__(resources)
        self._committer, self._announcer, self._roles = committer, announcer, roles
        self._outlets = committer.publisher.outlets
        self._at_work: dict[tuple[int, str], bool] = {}
        """The jobs that outlets are at, by casino and key. True if another has become due since."""
        self._behind: set[Casino] = set()
        """The casinos that have changed since their boards were last read."""

    async def read_leader(self, casino: Casino) -> None:
        """Find the name that the tables of a casino that is being loaded are to show."""
        if casino.season.played:
            first = _leader(
                casino, await self._store.boards.top(seasons.title_race(casino).board, PAGE)
            )
            casino.leader_name = first.name if first else ""

    def catch_up(self, casino: Casino) -> None:
        """Read the boards now and not in a while, as the casino is otherwise ready to be let go."""
        if casino in self._behind and not self._closed:
            self._cancel_timer(casino)
            self.start(casino)

    def unfinished(self, casino: Casino, retries: int) -> float | None:
        """Without a failure, its timer waits to announce a new leader."""
        wait = super().unfinished(casino, retries)
        if wait is None and (planned := self.timers.get(casino)):
            return planned[0] - self._clock.steady()
        return wait

    def forget(self, casino: Casino) -> None:
        super().forget(casino)
        self._behind.discard(casino)

    def resume(self, casino: Casino) -> None:
        while casino.unannounced:  # An older database file lists the ends yet to be announced.
            news_queue.add(casino, SeasonTurned(casino.unannounced.pop(0), None))
            casino.save()
        if casino.season.played or casino.season.number > 1:
            self.start(casino)

    def after_commit(self, changes: Changes) -> None:
        """Look at the boards soon after play, and at once after bigger changes."""
        casinos = self._directory.casinos
        for number in {
            *changes.casinos,
            *(key[0] for key in (*changes.standings, *changes.belongings)),
        }:
            self._behind.add(casinos[number])
            self.start_within(casinos[number], STANDINGS_SECONDS)
        at_once = {number for number, _ in changes.seasons}
        at_once |= {act.casino for act in changes.acts}
        if changes.erasure:
            at_once |= {number for number, _ in changes.players}
        for number in at_once:
            self.start(casinos[number])

    async def with_final_rank(self, reply: Reply, call: Call, declared: Declared) -> Reply:
        """Tell a player, once, how they finished in a season that has ended."""
        casino, player = call.casino, call.player
        if not (declared.tells_rank and player):
            return reply
        casino.standing(player)  # this sets `untold_season` if a new season has begun
        season, player.untold_season = player.untold_season, None
        if not season:
            return reply
        casino.players.save(player)
        await self._committer.committed()
        return reply.with_notes(await seasons.final_rank(self._store, casino, season, player.id))

    async def _work(self, casino: Casino) -> None:
        await self._committer.committed()
        self._behind.discard(casino)
        self._cancel_timer(casino)  # This run sets it again if anything is left to wait for.
        season, chosen = casino.season.id, seasons.title_race(casino)
        leaders = await self._store.boards.top(chosen.board, PAGE)
        if season == casino.season.id and not casino.runtime.frozen:
            self._follow_leader(casino, leaders)
            self._show_standings(casino, chosen, leaders)
        await self._roles.crown(casino)

    def _follow_leader(self, casino: Casino, leaders: list[Ranked]) -> None:
        """Note who leads, and announce a new leader who has a rival and a score above zero."""
        first = _leader(casino, leaders)
        name = first.name if first else ""
        if name != casino.leader_name:
            casino.leader_name = name
            for table in casino.public_tables():
                if table.open and table.mode.seasonal:
                    casino.journal.changing().shown[table.id] = table
        is_news = first and len(leaders) > 1 and first.value > 0
        if first and is_news and (wait := follow_leader(casino, first.player)):
            self.start_within(casino, wait)

    def _show_standings(self, casino: Casino, chosen: Chosen, leaders: list[Ranked]) -> None:
        shown = casino.news.standings

        def keep(delivery: Delivery) -> None:
            if delivery.shown and delivery.shown != casino.news.standings:
                casino.news.standings = delivery.shown
                casino.save()

        for channel in news_queue.channels(casino):
            # A table's channel is spared the message until there is a race to show.
            if not (shown or len(leaders) > 1 or channel == casino.settings.news_channel):
                continue
            outlet = self._outlets.get(outlet_of(channel))
            if isinstance(outlet, CeremonyOutlet) and outlet.realm_of(channel) in casino.realms:
                sheet = _standings_sheet(casino, chosen, leaders)
                show = partial(outlet.show_standings, channel, sheet, shown)
                self._hand_over(casino, channel, show, keep)
                return
            if outlet is None or isinstance(outlet, CeremonyOutlet):
                self.failed(casino, channel)

    def _hand_over(
        self, casino: Casino, key: str, job: Callable[[Report], None], keep: Report
    ) -> None:
        """Give an outlet a job, unless it is still at the last one for that channel."""

        def report(delivery: Delivery) -> None:
            keep(delivery)
            if self._at_work.pop((casino.id, key)):
                self.start(casino)
            if not delivery.done:
                self.failed(casino, key)
            if delivery.trouble:
                self._announcer.report_trouble(casino, delivery.trouble)

        overtaken = self._at_work[casino.id, key] = (casino.id, key) in self._at_work
        if not overtaken:
            job(holding(casino, report))


def _leader(casino: Casino, leaders: list[Ranked]) -> Ranked | None:
    """In a tie, whoever led before keeps the lead."""
    firsts, known = [each for each in leaders if each.rank == 1], casino.news.leader
    holder = known.player if known and known.season == casino.season.id else None
    return next((p for p in firsts if p.player == holder), next(iter(firsts), None))


def _standings_sheet(casino: Casino, chosen: Chosen, leaders: list[Ranked]) -> Sheet:
    rows = tuple(leaderboards.row(each, chosen.show) for each in leaders)
    end, terms = season_end.scheduled_end(casino), []
    if end:
        terms.append(words.seasons.UNTIL(day=casino.local_time(end - 1)))
    if casino.ranking.rounds and casino.settings.season_winner != "league":
        terms.append(words.seasons.ROUNDS_EACH(count=casino.ranking.rounds))
    return Sheet(
        chosen.title,
        (Leaderboard(rows) if rows else words.boards.EMPTY(),),
        subtitle=words.general.DOTS(parts=terms) if terms else None,
        notes=(words.seasons.OWN_PLACE(),),
    )


def _beginning(casino: Casino) -> Phrase:
    begun = words.seasons.BEGUN_WALLET if casino.has_wallet else words.seasons.BEGUN
    terms = [begun(season=casino.season.number, money=figures.unit_name(casino.unit))]
    if end := season_end.scheduled_end(casino):
        terms.append(words.seasons.RUNS_UNTIL(day=casino.local_time(end - 1)))
    if casino.settings.season_winner == "league":
        terms.append(words.seasons.WON_BY_LEAGUE())
    elif casino.ranking.rounds:
        terms.append(words.seasons.COUNTED_ROUNDS(count=casino.ranking.rounds))
    return words.general.WORDS(words=[*terms, prizes.on_offer(casino, "season")])


async def turned(store: Store, casino: Casino, id: str, story: SeasonTurned) -> News | None:
    """The old season's winners and the start of the new one share a message."""
    begun = _beginning(casino) if story.begun == casino.season.id else None
    if story.ended is None:
        return News(id, Reply(begun)) if begun else None
    past = await store.seasons.with_id(casino.id, story.ended)
    assert past
    chosen = seasons.final_standings(casino, past)
    page = await store.boards.top(chosen.board, PAGE)
    leaders, number = [each for each in page if each.rank <= PODIUM], past.season.number
    if not leaders:
        text = words.seasons.NO_WINNERS(season=number)
        return News(id, Reply(words.general.WORDS(words=[text, begun])))
    rows = tuple(leaderboards.row(each, chosen.show) for each in leaders)
    text = words.seasons.WINNERS(season=number, rows=list(map(sheets.row, rows)))
    firsts = [row.name for row in rows if row.rank == 1]
    closing = tuple(filter(None, [await paid(store, casino, "season", number), begun]))
    since, until = casino.local_time(past.season.started), seasons.last_day(casino, past)
    sheet = Sheet(
        words.seasons.SEASON_WON(who=firsts, count=len(firsts), season=number),
        (Leaderboard(rows),),
        subtitle=words.seasons.PAST(since=since, until=until),
        notes=closing,
    )
    winners = await identities(store, casino, (each.player for each in leaders))
    return News(id, Reply(words.general.WORDS(words=[text, *closing]), sheet=sheet), winners)


def last_day(casino: Casino, story: LastDay) -> Phrase | None:
    left = (season_end.scheduled_end(casino) or 0) - casino.clock.now()
    if story.season != casino.season.id or left <= 0:
        return None
    return words.seasons.LAST_DAY(season=casino.season.number, left=figures.duration(left))


async def new_leader(store: Store, casino: Casino, story: NewLeader) -> Phrase | None:
    chosen = seasons.title_race(casino)
    found = await store.boards.rank_of(chosen.board, story.player)
    if story.season != casino.season.id or not found or found[0] != 1:
        return None
    who, value = await name_of(store, casino, story.player), chosen.show(found[1])
    return words.seasons.NEW_LEADER(who=who, season=casino.season.number, value=value)


def with_uncounted_notice(reply: Reply, call: Call, declared: Declared) -> Reply:
    """Warn someone who sits down or bets that their rounds will not count for the season.

    Someone whose bet starts their ranked run is told that instead.
    """
    table, player = call.table_if_any, call.player
    plays = declared.tells_rank and declared.command.at_table
    if not (plays and table and player and table.mode.seasonal and table.seats_of(player.id)):
        return reply
    if not call.hidden:
        ranked_runs.tell_privately(table, player)
    has_room = call.hidden or not table.crowded
    has_bet = any(table.seats[number].bet for number in table.seats_of(player.id))
    if has_room and has_bet and ranked_runs.is_yet_to_begin(call.casino, player):
        return reply.with_notes(ranked_runs.terms(call.casino))
    if has_room and (notice := ranked_runs.take_notice(call.casino, player)):
        return replace(reply.with_notes(notice), secret=reply.secret or call.hidden)
    return reply
