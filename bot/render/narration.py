"""What happens in a round, in words."""

from collections.abc import Collection, Mapping, Sequence

from bot.api.phrase import Phrase
from bot.api.units import Unit
from bot.api.views.table import LastRound, SeatResult
from bot.coach.questions import full_shoe
from bot.engine.cards import is_two_card_21, total, value
from bot.engine.events import Dealt, Played
from bot.engine.moves import INSURANCE_ANSWERS, Move
from bot.engine.round import Phase, Round
from bot.render import figures, words
from bot.render.cards import VALUE_NAMES, dealer_total, hand_total, result_name


def dealt(
    game: Round, event: Dealt, labels: Mapping[int, Phrase | str], secret: Collection[int] = ()
) -> Phrase:
    parts = [words.play.DEALER(cards=(None, event.up) if game.rules.hole_card else (event.up,))]
    for seat, cards in event.hands:
        if seat in secret:
            parts.append(words.play.DEALT_IN_SECRET(who=labels[seat], cards=cards))
            continue
        template = words.play.DEALT_NATURAL if is_two_card_21(cards) else words.play.DEALT
        parts.append(template(who=labels[seat], cards=cards, bet=game.boxes[seat].bet))
    return words.general.PARTS(parts=parts)


def played(game: Round, event: Played, who: Phrase | str, *, secret: bool = False) -> Phrase:
    box, cards = game.boxes[event.seat], event.cards
    hand = box.hands[event.hand]
    match event.move:
        case Move.STAND:
            return words.play.STANDS(who=who)
        case Move.HIT:
            text = words.play.DRAWS(who=who, card=cards[-1:])
        case Move.SPLIT:
            return words.play.SPLITS(who=who)
        case Move.SURRENDER:
            return words.play.SURRENDERS(who=who)
        case Move.INSURE if secret:
            return words.play.INSURES_IN_SECRET(who=who)
        case Move.INSURE:
            return words.play.INSURES(who=who, amount=box.insurance)
        case Move.DECLINE:
            return words.play.DECLINES(who=who)
        case Move.DOUBLE if secret:
            text = words.play.DOUBLES_IN_SECRET(who=who, card=cards[-1:])
        case Move.DOUBLE:
            text = words.play.DOUBLES(who=who, stake=hand.stake, card=cards[-1:])
        case Move.REDEAL:
            text = words.play.REDEALS(who=who, fee=box.redeal_fee, cards=cards)
        case None:
            text = words.play.SPLIT_HAND(hand=event.hand + 1, cards=cards)
    # A hand that goes on has its total in the prompt.
    if not hand.done:
        return text
    return words.play.ENDS_ON(played=text, total=hand_total(cards, hand.natural))


def settled(last: LastRound, goal: int | None, named: Unit | None = None) -> Phrase:
    results = [result(seat, named, goal) for seat in last.seats]
    dealer = words.play.DEALER_TOTAL(cards=last.dealer, total=dealer_total(last.dealer))
    return words.general.PARTS(parts=[dealer, *results])


def result(seat: SeatResult, named: Unit | None, goal: int | None = None) -> Phrase:
    """`named` is the table's money, where a reader might take it for the casino's."""
    if goal:
        return words.play.RESULT_TOWARDS(outcome=outcome(seat), chips=seat.chips, goal=goal)
    if named:
        funds = figures.amount(named, seat.chips)
        return words.play.RESULT_NAMED(outcome=outcome(seat), funds=funds)
    return words.play.RESULT(outcome=outcome(seat), chips=seat.chips)


def outcome(seat: SeatResult) -> Phrase:
    """`ann wins 10`, with the items where there was more than one."""
    box, who = seat.box, result_name(seat)
    items = [words.play.HAND_ITEM(net=hand.net) for hand in box.hands]
    if box.insurance:
        items.append(words.play.INSURANCE_ITEM(net=box.insurance))
    if box.redeal:
        items.append(words.play.REDEAL_ITEM(net=box.redeal))
    if box.net:
        text = (words.play.WINS if box.net > 0 else words.play.LOSES)(who=who, amount=abs(box.net))
    else:
        text = (words.play.BREAKS_EVEN if len(items) > 1 else words.play.PUSHES)(who=who)
    return words.play.ITEMISED(outcome=text, items=items) if len(items) > 1 else text


def not_on_offer(game: Round, seat: int, move: Move, chips: int | None) -> Phrase:
    """Explain a refusal that the engine has made."""
    moves = words.play.YOUR_MOVES(moves=game.legal(seat, chips))
    return words.general.WORDS(words=[_why_not(game, seat, move), moves])


def _why_not(game: Round, seat: int, move: Move) -> Phrase:
    rules, box = game.rules, game.boxes[seat]
    hand = box.hands[game.hand_index(seat)]
    if game.phase is Phase.INSURANCE:
        return words.play.INSURANCE_FIRST()
    if move in INSURANCE_ANSWERS:
        return words.play.NO_INSURANCE()
    exists = {
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrender == "late",
        Move.REDEAL: rules.surrender == "redeal",
    }
    if not exists.get(move, True):
        return words.play.NO_SUCH_MOVE[move]()
    if len(hand.cards) > 2:
        return words.play.FIRST_TWO_CARDS[move]()
    if move is Move.SPLIT:
        pair = value(hand.cards[0]) == value(hand.cards[1])
        if pair and len(box.hands) >= rules.max_hands:
            return words.play.SPLIT_LIMIT(count=rules.max_hands)
        return words.play.SPLIT_PAIRS[rules.split_by]()
    if move is Move.DOUBLE and not rules.may_double(total(hand.cards).points):
        return words.play.DOUBLE_TOTALS(totals=rules.double)
    return words.play.NOT_AFTER_SPLIT[move]() if hand.split else words.play.ONE_REDEAL()


def cards_seen(decks: int, unseen: Sequence[int]) -> Phrase:
    full = full_shoe(decks)
    ranks = [
        words.insight.SEEN_RANK(rank=name, seen=max(0, all_of - left))
        for name, all_of, left in zip(VALUE_NAMES, full, unseen, strict=True)
    ]
    return words.insight.SEEN(size=sum(full), ranks=ranks)
