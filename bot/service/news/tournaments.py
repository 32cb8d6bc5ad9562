"""What is told of tournaments, and the breaking of a tie for the final."""

import logging
from collections import defaultdict

from msgspec.structs import replace

from bot.api.news import News
from bot.api.replies import Offer, Reply
from bot.casino import flow
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.untold_news import TournamentOver
from bot.casino.tournaments import lineup, stages
from bot.commands.tournaments import choosing
from bot.engine import contest
from bot.engine.moves import spot
from bot.persistence.errors import Unreachable
from bot.persistence.store import Store
from bot.render import tournament, words
from bot.service.news import prizes
from bot.service.news.announcer import PODIUM, identities
from bot.service.news.chores import Chores

log = logging.getLogger(__name__)


async def result(store: Store, casino: Casino, id: str, story: TournamentOver) -> News:
    finishers = await store.tournaments.finishers(casino.id, story.number, tournament.NAMED)
    finishes = [(contest.Finish(p.player, p.rank, p.points, p.stack), p.name) for p in finishers]
    titles = {p.player: p.title for p in finishers}
    sheet = tournament.result_sheet(story.number, finishes, titles)
    message = Reply(tournament.result(finishes, titles), sheet=sheet)
    message = message.with_notes(await prizes.paid(store, casino, "tournament", story.number))
    winners = await identities(store, casino, (p.player for p in finishers if p.rank <= PODIUM))
    return News(id, _with_the_next(casino, message), winners)


def _with_the_next(casino: Casino, result: Reply) -> Reply:
    """End a result by saying when the next tournament for points is, if its sign-up is open."""
    if (soonest := lineup.next_for_points(casino)) is None:
        return result
    start, enter = choosing.start_of(casino, soonest), choosing.how_to_enter(casino, soonest)
    result = result.with_notes(words.tournaments.NEXT_ONE(start=start, enter=enter))
    return replace(result, offers=(Offer(words.tournaments.OFFER_ENTER.label, enter),))


class TieBreaks(Chores):
    """Breaks a tie for the final. That needs the coach, so it cannot be done in a handler."""

    def follow(self, table: Table) -> None:
        if stages.awaits_tie_break(table):
            self.start(self._directory.casino_with(table))

    async def _work(self, casino: Casino) -> None:
        for table in casino.public_tables():
            if not (tied := stages.awaits_tie_break(table)):
                continue
            try:
                lost = await self._value_lost(table, tied.hands)
            except Unreachable:
                raise  # The tie is broken by the rules once the database is back.
            except Exception:
                message = "Table %d: no value lost is known, so the earlier entries go on"
                log.exception(message, table.id)
                lost = {}
            if tied := stages.awaits_tie_break(table):
                tied.break_tie(lost)
                table.touch()
                flow.proceed(casino)

    async def _value_lost(self, table: Table, hands: int) -> dict[int, float]:
        """How many bets each player has lost by misplay.

        A timeout counts as a stand, because an absent player would otherwise win every tie.
        """
        strategy = await self._resources.coach.strategy(table.rules)
        lost: dict[int, float] = defaultdict(float)
        for record in await self._store.history.rounds_at(table.casino_id, table.id, hands):
            for made in record.decisions:
                where = spot(made.cards, record.up, made.offered)
                lost[record.players[made.seat]] += strategy.cost(where, made.offered, made.move)
        return lost
