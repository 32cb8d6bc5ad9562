"""Stacked and seeded shoes, to pass to `TableService.open`."""

import random

from bot.engine.cards import parse_cards
from bot.engine.shoe import shuffle

WIN, LOSE = "TS 9H TD TC", "9S TH TD TC"
"""Deals that one player, by standing, wins and loses."""


def stacked(text):
    """A `shuffle=` that puts these cards on top of every shoe, and shuffles the rest.

    The order of a deal: a card to each seat, the hole card, a second to each seat, the up card.
    Where each round has a fresh shoe, `|` begins the next shoe's cards, and the last are repeated.
    """
    tops, shoes = list(map(parse_cards, text.split("|"))), {}

    def arrange(cards, secret, seeds, pile):
        rest = list(shuffle(cards, secret, seeds, pile))
        if pile:
            return rest
        chosen = tops[shoes.setdefault(secret, min(len(shoes), len(tops) - 1))][: len(rest)]
        for card in chosen:
            rest.remove(card if card in rest else rest[-1])
        return chosen + rest

    return arrange


def seeded(seed):
    """A `secret=` that makes the same shoes in every run."""
    chance = random.Random(seed)
    return lambda: chance.randbytes(32).hex()
