"""A crowd in words: by groups, and never one by one."""

from bot.api.phrase import Phrase
from bot.api.views.crowd import Crowd
from bot.api.views.table import LastRound, SeatResult
from bot.engine.cards import is_two_card_21
from bot.engine.events import Group, Stepped
from bot.engine.moves import INSURANCE_ANSWERS, Move
from bot.engine.round import Round
from bot.render import words
from bot.render.cards import dealer_total, hand_total, result_name

WINNERS_NAMED = 3
MOST_GROUPS = 6
"""Splits can scatter a crowd into many groups. Smaller groups see their hands only privately."""

_DID = {
    Move.HIT: words.crowd.DRAW,
    Move.DOUBLE: words.crowd.DOUBLE,
    Move.SPLIT: words.crowd.SPLIT,
    Move.STAND: words.crowd.STAND,
    Move.SURRENDER: words.crowd.SURRENDER,
    Move.INSURE: words.crowd.INSURE,
    Move.DECLINE: words.crowd.DECLINE,
    None: words.crowd.NEXT_HAND,
}


def dealt(game: Round) -> Phrase:
    assert game.steps
    cards = game.steps.first
    template = words.crowd.DEALT_NATURAL if is_two_card_21(cards) else words.crowd.DEALT
    dealer = words.play.DEALER(cards=(None, game.up) if game.rules.hole_card else (game.up,))
    return words.general.PARTS(parts=[dealer, template(count=len(game.boxes), cards=cards)])


def stepped(step: Stepped) -> Phrase:
    """`12 draw 4♣ for 17 · 5 stand on 13`."""
    return words.general.DOTS(parts=[did(group) for group in step.groups[:MOST_GROUPS]])


def did(group: Group) -> Phrase:
    cards = group.cards
    return _DID[group.move](
        count=group.count, cards=cards, card=cards[-1:], total=hand_total(cards)
    )


def settled(last: LastRound) -> Phrase:
    dealer = words.play.DEALER_TOTAL(cards=last.dealer, total=dealer_total(last.dealer))
    named = [words.crowd.WINNER(who=result_name(seat), net=seat.box.net) for seat in winners(last)]
    return words.general.PARTS(
        parts=[dealer, outcomes(last), words.crowd.BEST(winners=named) if named else None]
    )


def outcomes(last: LastRound) -> Phrase:
    """`12 win · 3 push · 25 lose`."""
    return words.general.DOTS(parts=[text for _, text in counted_outcomes(last)])


def counted_outcomes(last: LastRound) -> list[tuple[int, Phrase]]:
    nets = [seat.box.net for seat in last.seats]
    won, pushed = sum(net > 0 for net in nets), nets.count(0)
    lost = len(nets) - won - pushed
    counts = [(won, words.crowd.WIN), (pushed, words.crowd.PUSH), (lost, words.crowd.LOSE)]
    return [(count, template(count=count)) for count, template in counts if count]


def winners(last: LastRound) -> list[SeatResult]:
    best = sorted(last.seats, key=lambda seat: (-seat.box.net, seat.box.seat))
    return [seat for seat in best[:WINNERS_NAMED] if seat.box.net > 0]


def choices(crowd: Crowd) -> Phrase:
    """The choices that the current step of a common hand offers."""
    first = crowd.hands[0]
    if Move.DECLINE in first.moves:
        return words.crowd.INSURANCE(moves=INSURANCE_ANSWERS)
    template = words.crowd.ALL_CHOOSE if first.count == crowd.playing else words.crowd.SOME_CHOOSE
    asked = [
        template(count=hand.count, total=hand_total(hand.cards), moves=hand.moves)
        for hand in crowd.hands[:MOST_GROUPS]
    ]
    return words.general.PARTS(parts=asked)


def counted(crowd: Crowd) -> Phrase:
    if crowd.cards:
        return words.crowd.DEALT(count=crowd.playing, cards=crowd.cards)
    template = words.crowd.BETS if crowd.staked else words.crowd.BETS_IN
    bets = template(count=crowd.bets, staked=crowd.staked) if crowd.bets else None
    return words.general.DOTS(parts=[words.crowd.SEATED(count=crowd.seated), bets])
