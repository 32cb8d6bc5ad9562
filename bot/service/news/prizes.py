"""Finding the winners whom a season's end must pay, and naming in the news who was paid."""

from bot.api.phrase import Phrase
from bot.casino import cash, flow, prizes
from bot.casino.journal import Changes
from bot.casino.seasons import season_end
from bot.casino.state.casino import Casino
from bot.casino.stored.prizes import MOST_PRIZES, Event
from bot.commands.call import Resources
from bot.persistence.queries.seasons import champions_board
from bot.persistence.store import Store
from bot.render import figures, words
from bot.service.committer import Committer
from bot.service.news.chores import Chores


class SeasonWinners(Chores):
    """Ends a season that has prizes. Its board is on disk, so a handler cannot tell who has won."""

    def __init__(self, resources: Resources, committer: Committer) -> None:
        super().__init__(resources)
        self._committer = committer

    def after_commit(self, changes: Changes) -> None:
        for number in changes.casinos:
            if (casino := self._directory.casinos[number]).awaits_winners:
                self.start(casino)

    async def _work(self, casino: Casino) -> None:
        # The lock keeps requests out. If a timer moves play on during the reading, it sets
        # `awaits_winners` again, and the board is read once more.
        async with casino.request_lock:
            casino.awaits_winners = False
            await self._committer.committed()
            board = champions_board(casino.id, season_end.as_past(casino))
            ranks = await self._store.boards.down_to(board, len(prizes.offered(casino, "season")))
            in_memory = [player for player in ranks if player in casino.players]
            for player in in_memory:  # They must stay while the others are read.
                casino.players.pin(player)
            try:
                await self._store.players.load_numbered(casino, ranks)
                if season_end.may_end(casino) and not casino.awaits_winners:
                    season_end.end(casino, ranks)
                    flow.proceed(casino)
            finally:
                for player in in_memory:
                    casino.players.unpin(player)


async def paid(store: Store, casino: Casino, event: Event, number: int) -> Phrase | None:
    """A sentence that says what was paid for a result, if anything was."""
    winners = await store.prizes.winners(casino.id, event, number)
    if not winners:
        return None
    named = [
        words.prizes.TO_PLAYER(who=figures.name(each.name), cash=cash.named(casino, each.amount))
        for each in winners[:MOST_PRIZES]
    ]
    if more := len(winners) - len(named):
        named.append(words.prizes.MORE(count=more))
    return words.prizes.PAID(winners=named, count=len(winners))
