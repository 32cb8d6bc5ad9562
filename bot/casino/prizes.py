"""Cash for the first places of a tournament or a season, paid in the commit of its result."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.api.phrase import Phrase
from bot.casino import cash, notices
from bot.casino.state.casino import Casino
from bot.casino.stored.notices import PrizeWon
from bot.casino.stored.prizes import Event, Prize
from bot.render import words


def offered(casino: Casino, event: Event) -> tuple[int, ...]:
    """The prize for each place. A casino without a wallet pays none."""
    settings = casino.settings
    listed = settings.season_prizes if event == "season" else settings.tournament_prizes
    return listed if casino.has_wallet else ()


def on_offer(casino: Casino, event: Event) -> Phrase | None:
    """A sentence that lists the prizes, if there are any."""
    places = [
        words.prizes.FOR_PLACE(place=place, cash=cash.named(casino, prize))
        for place, prize in enumerate(offered(casino, event), 1)
    ]
    return words.prizes.ON_OFFER(places=places, count=len(places)) if places else None


def shares(prizes: Sequence[int], ranks: Mapping[int, int]) -> dict[int, int]:
    """What each player gets. Those who tie share the prizes of all the places that they fill.

    >>> shares([500, 200, 100], {7: 1, 8: 2, 9: 2, 10: 2, 11: 5})
    {7: 500, 8: 100, 9: 100, 10: 100}
    """
    tied = Counter(ranks.values())
    each = {rank: sum(prizes[rank - 1 : rank - 1 + n]) // n for rank, n in tied.items()}
    return {player: each[rank] for player, rank in ranks.items() if each[rank]}


def pay(casino: Casino, event: Event, number: int, ranks: Mapping[int, int]) -> None:
    """Pay the players with these ranks, who must be in memory. A banned one gets nothing."""
    for winner, amount in shares(offered(casino, event), ranks).items():
        player, place = casino.players[winner], ranks[winner]
        if not casino.bans.of_player(player):
            cash.award(casino, player, amount)
            notices.leave(casino, player, PrizeWon(event, number, place, amount))
            prize = Prize(casino.id, event, number, winner, place, amount)
            casino.journal.changing().prizes.append(prize)
