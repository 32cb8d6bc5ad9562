import random

import pytest

from bot.engine.cards import DECK
from bot.engine.round import Round
from bot.settings.fields import build_rules

BET = 1000


def play(rules, seats, cards, choose):
    """Returns the round, and how many cards were out at each of a seat's choices."""
    drawn, seen = [], {seat: [] for seat in seats}

    def draw():
        drawn.append(cards[len(drawn)])
        return drawn[-1]

    game, _ = Round.deal(rules, dict.fromkeys(seats, BET), draw)
    while awaited := game.awaited():
        seat, move = choose(game, awaited)
        seen[seat].append(len(drawn))
        game.play(seat, move, draw)
    return game, seen


@pytest.mark.parametrize("preset", ["chatjack", "european", "vegas", "challenge"])
def test_each_player_has_an_ordinary_round_and_sees_no_card_early(preset):
    chance, pairs = random.Random(preset), [card for card in DECK if card[0] in "A258T"]

    def at_random(game, awaited):
        seat = chance.choice(awaited)
        return seat, chance.choice(game.legal(seat))

    for _ in range(150):
        cards = chance.choices(pairs, k=80)
        crowd, seen = play(
            build_rules({"rules": preset, "seats": 9}), range(1, 10), cards, at_random
        )
        for seat, box in crowd.boxes.items():
            moves = iter([made.move for made in crowd.decisions if made.seat == seat])
            alone, seen_alone = play(
                build_rules({"rules": preset}), [seat], cards, lambda _, s, m=moves: (s[0], next(m))
            )
            assert (alone.boxes[seat], seen_alone[seat]) == (box, seen[seat])
