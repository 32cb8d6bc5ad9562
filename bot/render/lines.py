"""A table view as lines of text, for IRC and the terminal."""

from collections.abc import Iterable, Sequence

from bot.api.phrase import Phrase
from bot.api.views import BetCall, Prompt, SeatView, TableView
from bot.engine.moves import Move
from bot.render.cards import hand_total
from bot.render.words import general, play
from bot.render.words import table as say


def line(parts: Iterable[Phrase | None]) -> Phrase:
    return general.PARTS(parts=tuple(parts))


def prompts(view: TableView, only: Sequence[Prompt] | None = None) -> Phrase | None:
    """What closes a line: the prompts (or `only` some), or the call for bets."""
    shown = view.prompts if only is None else only
    if not shown:
        return _call(view, view.call) if view.call else None
    if Move.DECLINE in shown[0].moves:
        return _insurance(shown)
    return line(map(_turn, shown)) if len(shown) > 1 else _turn(shown[0])


def private_prompt(view: TableView, prompt: Prompt) -> Phrase:
    return say.PRIVATE(
        table=view.name, cards=prompt.cards, up=view.dealer[-1:], prompt=prompts(view, [prompt])
    )


def table(view: TableView) -> Phrase:
    """The whole table, without its prompts."""
    if not view.seats:
        rules = view.rules
        return say.EMPTY(low=rules.min_bet, high=rules.max_bet) if view.open else say.CLOSED()
    seats = [say.SEAT(number=s.number, who=s.person.label, state=_state(s)) for s in view.seats]
    return line([play.DEALER(cards=view.dealer) if view.dealer else None, *seats])


def _state(seat: SeatView) -> Phrase:
    if seat.hands:
        return say.HANDS(
            hands=[
                say.HAND(cards=h.cards, total=hand_total(h.cards, h.natural), stake=h.stake)
                for h in seat.hands
            ]
        )
    if seat.bet:
        return say.HAS_BET(bet=seat.bet, chips=seat.chips)
    template = say.AWAY if seat.away else say.SITTING_OUT if seat.sitting_out else say.HAS
    return template(chips=seat.chips)


def _turn(prompt: Prompt) -> Phrase:
    extras = _extras(
        say.WHICH_SEAT(seat=prompt.seat) if prompt.several_seats else None,
        say.WHICH_HAND(hand=prompt.hand + 1, hands=prompt.hands) if prompt.hands > 1 else None,
        _needs_chips([prompt]) if prompt.unaffordable else None,
        seconds=prompt.seconds,
    )
    total = hand_total(prompt.cards)
    return say.TURN(who=prompt.person.label, total=total, moves=prompt.moves, extras=extras)


def _insurance(shown: Sequence[Prompt]) -> Phrase:
    times = [prompt.seconds for prompt in shown if prompt.seconds]
    seats = [say.WHICH_SEAT(seat=prompt.seat) for prompt in shown if prompt.several_seats]
    may_insure = any(Move.INSURE in prompt.moves or prompt.credit for prompt in shown)
    return say.INSURANCE(
        who=[prompt.person.label for prompt in shown],
        moves=[Move.INSURE] * may_insure + [Move.DECLINE],
        extras=_extras(*seats, _needs_chips(shown), seconds=min(times, default=None)),
    )


def _call(view: TableView, call: BetCall) -> Phrase:
    template = say.BET_CALL if call.awaited else say.GATHER
    rules = view.rules
    return template(low=rules.min_bet, high=rules.max_bet, extras=_extras(seconds=call.seconds))


def _needs_chips(shown: Sequence[Prompt]) -> Phrase | None:
    moves = {move: None for prompt in shown if prompt.credit for move in prompt.unaffordable}
    return say.NEEDS_CHIPS(moves=list(moves)) if moves else None


def _extras(*extras: Phrase | None, seconds: float | None) -> list[Phrase | str | None]:
    # The empty string puts a space in front of the first, if there is one.
    return ["", *extras, say.SECONDS(seconds=seconds) if seconds else None]
