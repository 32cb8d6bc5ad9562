"""Whether any way of betting, playing or leaving gains cash under a wallet casino's defaults.

The engine deals and pays every round, from real shoes. Each result has its luck taken away, which
leaves its expectation as it was. The controls set what the defaults replace, and do gain.
"""

import itertools
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from benchmarks.support.luck import Draws, luck
from benchmarks.support.measuring import report
from bot.api.amounts import CHIP
from bot.casino.money import rules_under
from bot.coach import counting
from bot.coach.questions import Question
from bot.engine.cards import count_values, value
from bot.engine.moves import Move, spot
from bot.engine.round import Round
from bot.engine.rules import ORDINARY_SEATS, PRESETS
from bot.engine.shoe import Shoe
from tests.coach.simulation import basic_strategy, hint

TINY = {"rounds": 80, "presets": "lounge"}
EVERY_PRESET = ",".join(PRESETS)
BATCHES = 40
"""Errors come from the spread of these, as a count or a progression ties one round to the next."""


# Ways to play


def _held(game, seat):
    return game.boxes[seat].hands[game.hand_index(seat)].cards


def _charted(game, seat):
    """The chart's value of each move on offer."""
    offered, chart = game.legal(seat), basic_strategy(game.rules.card_rules())
    values = chart.values[spot(_held(game, seat), game.up, offered)]
    return {move: values[move] for move in offered}


def by_chart(game, seat, draws):
    values = _charted(game, seat)
    return max(values, key=values.get)


def by_hint(game, seat, draws):
    """The best move for the very cards seen, insurance included."""
    charted = _charted(game, seat)
    # The coach takes long over a split or a redeal, so it is not asked about hopeless ones.
    hopeless = max(charted.values()) - 0.2
    slow = (Move.SPLIT, Move.REDEAL)
    moves = tuple(move for move in charted if move not in slow or charted[move] > hopeless)
    held, hands = tuple(sorted(map(value, _held(game, seat)))), len(game.boxes[seat].hands)
    unseen = draws.unseen(game.hidden())
    values = hint(Question(game.rules.card_rules(), held, value(game.up), unseen, moves, hands))
    return max(moves, key=values.get)


def always_insuring(game, seat, draws):
    return Move.INSURE if Move.INSURE in game.legal(seat) else by_chart(game, seat, draws)


def leaving_bad_hands(game, seat, draws):
    """The dealer stands for a player who leaves or runs out of time."""
    values = _charted(game, seat)
    if Move.STAND in values and max(values.values()) < -0.4:
        return Move.STAND
    return max(values, key=values.get)


def showing_cards(game, seat, draws):
    """A friend's play, which turns up as many cards as it can."""
    offered = game.legal(seat)
    return next(
        move for move in (Move.DECLINE, Move.SPLIT, Move.REDEAL, Move.HIT) if move in offered
    )


# Ways to bet, given the last bet, its result and the true count


def flat(rules, bet, net, count):
    return rules.min_bet


def by_count(rules, bet, net, count):
    return rules.max_bet if count >= 2 else rules.min_bet


def doubling_after_losses(rules, bet, net, count):
    return rules.min_bet if net > 0 else bet * 2 if net else bet


def doubling_after_wins(rules, bet, net, count):
    return rules.min_bet if net < 0 else bet * 2 if net else bet


def stepping(rules, bet, net, count):
    return bet + rules.min_bet * ((net < 0) - (net > 0))


@dataclass(frozen=True)
class Way:
    play: Callable = by_chart
    bet: Callable = flat
    leaves_poor_shoes: bool = False
    """Whether the player gets a new shoe at a true count of -1, as with a new private hand."""
    friends: int = 0
    """The seats that play first. What they lose is left out, which flatters the team."""


COUNTER = Way(bet=by_count, leaves_poor_shoes=True)
LAST_SEAT = Way(by_hint, friends=ORDINARY_SEATS - 1)
WAYS = {
    "flat bets": Way(),
    "a counter": COUNTER,
    "doubling after a loss": Way(bet=doubling_after_losses),
    "doubling after a win": Way(bet=doubling_after_wins),
    "a step up after a loss, down after a win": Way(bet=stepping),
    "every hint": Way(by_hint),
    "always insuring": Way(always_insuring),
    "leaving or timing out on bad hands": Way(leaving_bad_hands),
}


class Result(NamedTuple):
    bet: int
    net: int
    luck: float


def results(rules, way, seed):
    """Round after round. The shoe is replaced when a table would replace it."""
    shoes = (Shoe(f"{seed}-{number}", rules.decks) for number in itertools.count())
    shoe, own, bet, net = next(shoes), way.friends + 1, rules.min_bet, 0
    while True:
        if shoe.is_spent(rules.reshuffle_below) or (way.leaves_poor_shoes and _count(shoe) <= -1):
            shoe = next(shoes)
        bet = max(rules.min_bet, min(rules.max_bet, way.bet(rules, bet, net, _count(shoe))))
        shoe.begin_round()
        draws = Draws(shoe)
        game, _ = Round.deal(rules, dict.fromkeys(range(1, own), rules.min_bet) | {own: bet}, draws)
        while awaited := game.awaited():
            play = way.play if awaited[0] == own else showing_cards
            game.play(awaited[0], play(game, awaited[0], draws), draws)
        net = game.results()[0].net
        yield Result(bet, net, luck(game, own, draws))


def _count(shoe):
    if not shoe.drawn:
        return 0
    unseen = count_values(shoe.remaining().elements())
    return counting.count(counting.SYSTEMS["hi-lo"], shoe.decks, unseen).true


def expectation(rules, way, rounds, seed="study"):
    """A round's expected gain and its standard error, in average bets, and the average bet."""
    played = results(rules, way, seed)
    batches = [list(itertools.islice(played, rounds // BATCHES)) for _ in range(BATCHES)]
    bets = [statistics.fmean(each.bet for each in batch) for batch in batches]
    gains = [statistics.fmean(each.net - each.luck for each in batch) for batch in batches]
    bet, share = statistics.fmean(bets), sum(gains) / sum(bets)
    spread = statistics.stdev(gain - share * b for gain, b in zip(gains, bets, strict=True))
    return share, spread / BATCHES**0.5 / bet, bet


def report_way(name, rules, way, rounds):
    share, error, bet = expectation(rules, way, rounds, name)
    report(name, 100 * share, "% of bets", error=100 * error, digits=3)
    if way is COUNTER:
        cash = bet / CHIP
        report(f"{name}, in cash", share * cash, "a round", error=error * cash, digits=3)


def _coach_says(rules):
    return -100 * basic_strategy(rules.card_rules()).edge


def cash_rules(preset, **settings):
    """A preset's rules in a wallet casino. The challenge is played for cash only if told to be."""
    rules = rules_under("wallet", {"rules": preset, **settings})
    return rules if rules.for_cash else cash_rules(preset, funding="cash", **settings)


async def measure(folder, *, rounds=6000, presets=EVERY_PRESET):
    lounge = cash_rules("lounge")
    for name, way in WAYS.items():
        report_way(f"lounge, {name}", lounge, way, rounds * (1 if way.play is by_hint else 3))
    crowd = Way(by_hint, friends=ORDINARY_SEATS)
    report_way("crowd, every hint in a common hand", cash_rules("crowd"), crowd, rounds)
    alike = {}
    for preset in presets.split(","):
        alike.setdefault(cash_rules(preset).card_rules(), []).append(preset)
    for cards, names in alike.items():
        name, rules = " and ".join(names), cash_rules(names[0])
        report(f"{name}, alone, by the coach", _coach_says(cards), "%", digits=3)
        report_way(f"{name}, the last of seven seats", rules, LAST_SEAT, rounds)
    two_decks = cash_rules("workbench", decks=2)
    report("control, two decks, alone, by the coach", _coach_says(two_decks), "%", digits=3)
    report_way("control, two decks, the last of seven seats", two_decks, LAST_SEAT, rounds // 2)
    lasting = cash_rules("lounge", reshuffle_below=0.25)
    report_way("control, a counter with a lasting shoe", lasting, COUNTER, 10 * rounds)
    one_deck = cash_rules("workbench", decks=1)
    report_way("control, workbench with one deck", one_deck, Way(), 3 * rounds)
