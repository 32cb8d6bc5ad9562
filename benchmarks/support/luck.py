"""The luck in a finished round, which a study takes away so as to need far fewer rounds.

A card's luck is what the seat was worth once it was seen, less the average of that over every card
that could have come. So luck averages exactly zero, however rough the worth, and taking it from the
engine's result changes no expectation. Here the worth is that of best play from endless decks.
"""

import itertools
import math
from functools import cache, lru_cache

from bot.engine.cards import DECK, count_values, is_two_card_21, total, value
from bot.engine.hands import settle
from bot.engine.moves import Move

VALUES = range(1, 11)
_CARDS = DECK[:10]
"""One card of each value."""
_ENDLESS = [count / len(DECK) for count in count_values(DECK)]
_MAKES_A_NATURAL = {1: 10, 10: 1}


class Drawn(str):
    """A card that knows how many were drawn before it in its round."""

    place: int


class Draws(list):
    """Draws a round's cards from a shoe, and keeps them in order."""

    def __init__(self, shoe):
        self._shoe, self.before = shoe, count_values(shoe.remaining().elements())

    def __call__(self):
        card = Drawn(self._shoe.draw())
        card.place = len(self)
        self.append(card)
        return card

    def unseen(self, hidden=(), before=None):
        """Counts of the cards not seen now, or just before the draw of that number."""
        seen = count_values(c for c in self[:before] if not any(c is each for each in hidden))
        return tuple(had - gone for had, gone in zip(self.before, seen, strict=True))


def luck(game, seat, draws):
    """In hundredths, as the seat's result is."""
    worth, box = _worth(game.rules.card_rules()), game.boxes[seat]
    made = [decision for decision in game.decisions if decision.seat == seat]
    opening = tuple(map(value, made[0].cards if made else box.hands[0].cards))
    found = box.bet * (worth.dealt(*opening, value(game.up)) - worth.average_deal(draws.before))
    ruled_out = _MAKES_A_NATURAL.get(value(game.up)) if game.rules.hole_card else None
    if ruled_out:
        found += _luck_of_peek(game, box, draws, worth, opening)
        if is_two_card_21(game.dealer):
            return found
    found += _luck_of_own_cards(game, box, made, draws, worth, ruled_out)
    return found + _luck_of_dealer(game, box, draws, worth, ruled_out)


def _surprise(card, odds, worth_with):
    worths = [worth_with(each) for each in _CARDS]
    return worths[value(card) - 1] - _mean(worths, odds)


def _luck_of_peek(game, box, draws, worth, opening):
    unseen = draws.unseen(game.dealer[:1], game.up.place + 1)
    chance = unseen[_MAKES_A_NATURAL[value(game.up)] - 1] / sum(unseen)
    lost = 0 if sorted(opening) == [1, 10] else -1
    swing = box.bet * (lost - worth.two_cards(*opening, value(game.up))) + 3 * (box.insurance or 0)
    return swing * (is_two_card_21(game.dealer) - chance)


def _luck_of_own_cards(game, box, made, draws, worth, ruled_out):
    hole, up = game.dealer[: game.rules.hole_card], value(game.up)
    held = [(each.cards, each.move, False) for each in made]
    held += [(hand.cards, None, hand.stake > box.bet) for hand in box.hands]
    found, counted, split = 0.0, {card.place for card in held[0][0][:2]}, False
    for cards, move, doubled in held:
        for at, card in enumerate(cards):
            if card.place in counted:
                continue
            counted.add(card.place)
            odds = _odds_beside_hole(draws.unseen(hole, card.place), ruled_out)
            worths = worth.with_one_more(tuple(map(value, cards[:at])), up, split, doubled)
            found += box.bet * (worths[value(card) - 1] - _mean(worths, odds))
        split |= move is Move.SPLIT
    return found


def _odds_beside_hole(unseen, ruled_out):
    """The odds of the next card, given that the hole card is not of the value `ruled_out`."""
    if not ruled_out:
        return _shares(unseen)
    chance = unseen[ruled_out - 1] / (sum(unseen) - 1)
    odds = [(1 - chance) * share for share in _shares(unseen, ruled_out)]
    odds[ruled_out - 1] = chance
    return odds


def _shares(counts, without=None):
    kept = [count * (each != without) for each, count in zip(VALUES, counts, strict=True)]
    return [count / sum(kept) for count in kept]


def _luck_of_dealer(game, box, draws, worth, ruled_out):
    live = [(total(h.cards).points, h.stake) for h in box.hands if h.live and not h.natural]
    first_draw = game.dealer[2].place if len(game.dealer) > 2 else None
    found, shown = 0.0, [game.up]

    def worth_with(card):
        cards = [*shown, card]
        if is_two_card_21(cards) or not live:
            return settle(0, box, cards, game.rules).net
        settled = sum(h.stake for h in box.hands if not h.live) + (box.insurance or 0)
        standing = sum(stake * worth.against(points, total(cards)) for points, stake in live)
        return standing - settled - box.redeal_fee

    for card in game.dealer:
        if card is not game.up:
            if game.rules.hole_card and len(shown) == 1:
                odds = _shares(draws.unseen([card], first_draw), ruled_out)
            else:
                odds = _shares(draws.unseen(before=card.place))
            found += _surprise(card, odds, worth_with)
            shown.append(card)
    return found


def _plus(hand, card):
    """The total of a hand after one more card of that value."""
    hard = hand[0] - 10 * hand[1] + card
    return (hard + 10, True) if (hand[1] or card == 1) and hard <= 11 else (hard, False)


def _total(values):
    return tuple(total(_CARDS[each - 1] for each in values))


def _mean(worths, odds=_ENDLESS):
    return sum(chance * worth for worth, chance in zip(worths, odds, strict=True))


def _average(worth_with, odds=_ENDLESS):
    return _mean(map(worth_with, VALUES), odds)


class _Worth:
    """What hands are worth, in bets. Cards are values, and a total is its points and softness."""

    def __init__(self, rules):
        self._rules = rules
        for method in ("against", "standing", "playing", "two_cards", "with_one_more", "dealt"):
            setattr(self, method, cache(getattr(self, method)))
        self.average_deal = lru_cache(1)(self.average_deal)

    def against(self, points, dealer):
        """Standing, when the dealer has that total and no natural."""
        if dealer[0] < 17 or (dealer == (17, True) and self._rules.soft17 == "hit"):
            return _average(lambda card: self.against(points, _plus(dealer, card)))
        return 1 if dealer[0] > 21 else (points > dealer[0]) - (points < dealer[0])

    def standing(self, hand, up):
        natural = _MAKES_A_NATURAL.get(up)
        odds = _shares(_ENDLESS, natural if self._rules.hole_card else None)

        def with_second(card):
            lost = hand[0] > 21 or card == natural
            return -1 if lost else self.against(hand[0], _total((up, card)))

        return _average(with_second, odds)

    def playing(self, hand, up):
        """The better of standing and hitting."""
        if hand[0] >= 21:
            return self.standing(hand, up)
        return max(self.standing(hand, up), _average(lambda c: self.playing(_plus(hand, c), up)))

    def two_cards(self, first, second, up, split=False, redealt=False):
        rules, hand = self._rules, _total((first, second))
        if hand[0] == 21 and not split:
            pushes = 0 if rules.hole_card else _chance_of_natural(up)
            return rules.natural_win(100) / 100 * (1 - pushes)
        if hand[0] == 21 or (split and first == 1 and rules.split_aces == "one_card"):
            return self.standing(hand, up)
        worths = {
            Move.DOUBLE: lambda: _average(lambda c: 2 * self.standing(_plus(hand, c), up)),
            Move.SPLIT: lambda: _average(lambda c: 2 * self.two_cards(first, c, up, True)),
            Move.SURRENDER: lambda: -0.5,
            Move.REDEAL: lambda: _mean(self.with_one_more((), up)) - 0.5,
        }
        pair = first == second and not split
        moves = rules.first_moves(hand[0], pair=pair, hands=1 + split, redealt=redealt)
        return max([self.playing(hand, up), *(worths[m]() for m in moves if m in worths)])

    def with_one_more(self, held, up, split=False, doubled=False):
        """The worth after a card of each value. With fewer than two, it is a split or a redeal."""
        if not held:
            return [_mean(self.with_one_more((card,), up)) for card in VALUES]
        if len(held) == 1:
            return [self.two_cards(*held, card, up, split, True) for card in VALUES]
        hands = [_plus(_total(held), card) for card in VALUES]
        return [2 * self.standing(h, up) if doubled else self.playing(h, up) for h in hands]

    def dealt(self, first, second, up):
        """Two cards, before the dealer's peek."""
        ends = _chance_of_natural(up) if self._rules.hole_card else 0
        lost = 0 if {first, second} == {1, 10} else -1
        return ends * lost + (1 - ends) * self.two_cards(first, second, up)

    def average_deal(self, counts):
        left, worth = dict(zip(VALUES, counts, strict=True)), 0.0
        for first, second, up in itertools.product(VALUES, repeat=3):
            ways = left[first] * (left[second] - (second == first))
            ways *= left[up] - (up == first) - (up == second)
            worth += ways * self.dealt(first, second, up)
        return worth / math.perm(sum(counts), 3)


def _chance_of_natural(up):
    return _ENDLESS[_MAKES_A_NATURAL[up] - 1] if up in _MAKES_A_NATURAL else 0


_worth = cache(_Worth)
