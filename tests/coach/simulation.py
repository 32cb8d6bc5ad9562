"""The real engine played by the coach, for the tests and benchmarks that check its figures."""

import itertools
import math
import random
import statistics
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.coach import analysis
from bot.coach.betting import HANDS_TO_LAST
from bot.coach.questions import Question
from bot.engine.cards import DECK, count_values, parse_cards, value
from bot.engine.moves import Move, spot
from bot.engine.round import Phase, Round
from bot.engine.rules import Rules
from bot.engine.shoe import Shoe

BET = 1000

hint = lru_cache(maxsize=200_000)(analysis.values)
basic_strategy = cache(analysis.strategy)


def mean_and_error(samples):
    return statistics.fmean(samples), statistics.pstdev(samples) / math.sqrt(len(samples))


def basic_rounds(rules, bets, seed):
    """Finished rounds from real shoes, played by the chart. `bets()` gives each round's."""
    strategy = basic_strategy(rules.card_rules())
    for number in itertools.count():
        shoe = Shoe(f"{seed}-{number}", rules.decks)
        while not shoe.is_spent(rules.reshuffle_below):
            shoe.begin_round()
            game, _ = Round.deal(rules, bets(), shoe.draw)
            while awaited := game.awaited():
                seat = awaited[0]
                offered = game.legal(seat)
                cards = game.boxes[seat].hands[game.hand_index(seat)].cards
                game.play(seat, strategy.best(spot(cards, game.up, offered), offered), shoe.draw)
            yield game


def deepest_losses(rules, runs, seed):
    """For each run of average play, how far the table's bank fell below where it began."""
    chance = random.Random(seed)
    allowed = range(rules.min_bet, rules.max_bet + 1, rules.bet_step)
    games = basic_rounds(
        rules, lambda: dict(enumerate(chance.choices(allowed, k=rules.seats))), seed
    )
    for _ in range(runs):
        run = itertools.islice(games, math.ceil(HANDS_TO_LAST / rules.seats))
        won = (sum(box.net for box in game.results()) for game in run)
        yield max(itertools.accumulate(won, initial=0))


def cards(ranks):
    return parse_cards(" ".join(f"{rank}S" for rank in ranks.replace(" ", "")))


@dataclass(frozen=True)
class Trial:
    """One seat's round from the ranks in `pile`, with every move as the hint has it.

    With `hand` and `up`, those are dealt first, and `move` is forced on that hand.
    """

    rules: Rules
    pile: str
    hand: str = ""
    up: str = ""
    move: Move | None = None

    def predicted(self):
        unseen = count_values(cards(self.pile))
        if not self.move:
            return -analysis.edge(self.rules, unseen)
        hand, up = tuple(map(value, cards(self.hand))), value(cards(self.up)[0])
        return hint(Question(self.rules, hand, up, unseen, (self.move,)))[self.move]

    def sampled(self, rounds, seed):
        """The mean result and its standard error."""
        pick = random.Random(seed).choice
        nets = (self._play(pick) for _ in range(rounds))
        return mean_and_error([net for net in nets if net is not None])

    def enumerated(self):
        """The mean result over every order in which the cards can come."""
        gain = weight = 0.0
        for chance, net in every_order(self._play):
            if net is not None:
                gain, weight = gain + chance * net, weight + chance
        return gain / weight

    def _play(self, pick):
        """The result in first bets, or None if the peek came before the forced move."""
        rules, left = self.rules, cards(self.pile)
        hand, up = cards(self.hand), cards(self.up)
        stacked = hand and (
            [hand[0], None, hand[1], *up] if rules.hole_card else [hand[0], *up, hand[1]]
        )

        def draw():
            if stacked and (card := stacked.pop(0)):
                return card
            if not left:
                left.extend(self._discards())
            card = pick(left)
            left.remove(card)
            return card

        game, _ = Round.deal(rules, {1: BET}, draw)
        if self.move:
            if game.phase is Phase.INSURANCE:
                game.play(1, Move.DECLINE, draw)
            if game.phase is Phase.OVER:
                return None
            game.play(1, self.move, draw)
        while offered := game.legal(1):
            hands = game.boxes[1].hands
            held = tuple(sorted(map(value, hands[game.hand_index(1)].cards)))
            unseen = count_values(left + game.hidden())
            values = hint(Question(rules, held, value(game.up), unseen, offered, len(hands)))
            game.play(1, max(offered, key=values.get), draw)
        return game.results()[0].net / BET

    def _discards(self):
        shoe = Counter(card[0] for card in DECK * self.rules.decks)
        shoe.subtract(self.pile + self.hand + self.up)
        return cards("".join(shoe.elements()))


def every_order(play):
    """The chance and the result of `play(pick)`, for each order in which it can pick its cards."""
    paths = [()]
    while paths:
        path = _Path(paths.pop())
        result = play(path.pick)
        paths += path.not_taken
        yield path.chance, result


class _Path:
    """Picks the given cards and then the first at each fork, noting the forks it passes."""

    def __init__(self, given):
        self.taken, self.given = (), given
        self.chance, self.not_taken = 1.0, []

    def pick(self, left):
        if len(self.taken) < len(self.given):
            card = self.given[len(self.taken)]
        else:
            card, *others = dict.fromkeys(left)
            self.not_taken += [(*self.taken, other) for other in others]
        self.taken += (card,)
        self.chance *= left.count(card) / len(left)
        return card
