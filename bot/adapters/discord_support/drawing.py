"""A table's view as a board: one column of short lines, so that it reads on a phone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.adapters.discord_support import controls
from bot.adapters.discord_support.board import Board, Button
from bot.adapters.discord_support.style import Faces, Markdown
from bot.api.phrase import Phrase
from bot.api.views import HandView, LastRound, Person, Prompt, SeatResult, SeatView, TableView
from bot.engine.cards import Card, is_two_card_21
from bot.engine.hands import BoxResult, HandResult, Outcome
from bot.engine.moves import Move
from bot.render.cards import dealer_total, hand_total
from bot.render.words import discord as words

FELT = 0x1F8B4C
BETTING = 0xE0A526
CLOSED = 0x747F8D

_NAME_LIMIT = 24
_NAMES_WAITING = 3
_EMBLEM = (Card("AS"), Card("KH"))

Block = Sequence[Phrase | None]


@dataclass(frozen=True)
class Drawing:
    view: TableView
    faces: Faces
    now: float
    """A clock that has not started yet is counted from here."""

    def table(self, asides: Sequence[Phrase] = ()) -> Board:
        view = self.view
        rows = controls.for_table(view)
        if view.waiting:
            names = [_name(person.label) for person in view.waiting[:_NAMES_WAITING]]
            rest = len(view.waiting) - len(names)
            more = words.MORE(count=rest) if rest else None
            asides = [*asides, words.WAITING(names=names, more=more)]
        small = [words.ASIDE(text=text) for text in asides]
        top = [self._header()]
        blocks: list[Block]
        if view.dealer:
            seats = [line for seat in view.seats for line in _seat(seat, in_round=True)]
            asked = [*self._prompts(view.prompts), None if view.open else words.CLOSING()]
            blocks = [[*top, _dealer(view.dealer)], seats, [*small, words.GAP(), *asked]]
            return self._board(FELT, blocks, rows)
        last = _last_round(view.last, view.last.seats) if view.last else []
        if view.seats:
            seats = [line for seat in view.seats for line in _seat(seat, in_round=False)]
            return self._board(
                BETTING, [top + last, [*self._call(), words.GAP(), *seats, *small]], rows
            )
        if not view.open:
            return self._board(CLOSED, [top + last, [words.CLOSED(), *small]], rows)
        idle = words.IDLE(cards=_EMBLEM, limits=controls.limits(view))
        return self._board(FELT, [top + last, [idle, *small]], rows)

    def reveal(self, last: LastRound, shown: int) -> Board:
        """The round just settled, as it stood when the dealer had `shown` cards."""
        seats = []
        for result in reversed(last.seats):
            box = result.box
            stake = words.BET(amount=sum(hand.stake for hand in box.hands))
            seats.append(words.SEAT(seat=str(box.seat), name=_name(result.label), facts=stake))
            seats += [_hand(_as_played(hand, box), split=len(box.hands) > 1) for hand in box.hands]
            seats.append(words.GAP())
        top = [self._header(), _dealer(last.dealer[:shown])]
        return self._board(FELT, [top, seats, [words.DEALER_DRAWS()]], [])

    def private(self, person: Person, followed: bool, url: str) -> Board:
        """One player's side of the table: their hands, or what they made."""
        view = self.view
        top = [words.PRIVATE_HEADER(name=_name(view.name), casino=_name(view.casino), url=url)]
        seats = seats_of(view, person.identity)
        if view.dealer and followed:
            prompts = [each for each in view.prompts if each.person.identity == person.identity]
            hands = [line for seat in seats for line in _seat(seat, in_round=True)]
            asked = self._prompts(prompts) or [words.PRIVATE_WAIT()]
            rows = [controls.moves(view, prompts), controls.seat_buttons(view)] if prompts else []
            return self._board(FELT, [[*top, _dealer(view.dealer)], hands, asked], rows)
        last = None if view.dealer else view.last
        if last and (mine := [result for result in last.seats if result.player == person.player]):
            top += _last_round(last, mine)
        if not followed:
            return self._board(CLOSED, [top], [])
        call = [*self._call(), words.PRIVATE_CHIPS(amount=seats[0].chips)]
        return self._board(BETTING, [top, call], [controls.bets(view), controls.seat_buttons(view)])

    def _board(self, colour: int, blocks: Sequence[Block], rows: list[list[Button]]) -> Board:
        """With card faces if there is room for their markup, and else with less and less."""
        for style in (Markdown(faces=self.faces), Markdown(), _Terse()):
            texts = ["\n".join(line.render(style) for line in block if line) for block in blocks]
            board = Board(colour, texts, rows)
            if board.fits:
                break
        return board

    def _header(self) -> Phrase:
        view = self.view
        return words.HEADER(
            pays=view.rules.blackjack_pays,
            soft17=words.SOFT_17[view.rules.soft17](),
            owner=words.OWNER(name=_name(view.owner)) if view.owner else None,
        )

    def _deadline(self, seconds: float, deadline: float | None) -> int:
        return round(deadline or self.now + seconds)

    def _call(self) -> list[Phrase]:
        lines = [words.CALL(limits=controls.limits(self.view))]
        call = self.view.call
        if call and call.seconds:
            clock = words.CALL_CLOCK if call.awaited else words.GATHERING
            deadline = self._deadline(call.seconds, call.deadline)
            lines.append(clock(seconds=call.seconds, deadline=deadline))
        return lines

    def _prompts(self, prompts: Sequence[Prompt]) -> list[Phrase]:
        up = self.view.dealer[-1:]
        if any(Move.DECLINE in prompt.moves for prompt in prompts):
            heading = words.INSURANCE()
        elif len(prompts) == 1:
            (prompt,) = prompts
            name, total = _name(prompt.person.label), hand_total(prompt.cards)
            lines = [words.TO_PLAY(name=name, total=total, up=up)]
            facts = self._about(prompt)
            return [*lines, words.ASIDE(text=dotted(facts))] if any(facts) else lines
        else:
            heading = words.TOGETHER(up=up)
        return [heading, *map(self._among_several, prompts)] if prompts else []

    def _among_several(self, prompt: Prompt) -> Phrase:
        total = hand_total(prompt.cards, prompt.hands == 1 and is_two_card_21(prompt.cards))
        who = words.TO_ANSWER(name=_name(prompt.person.label), total=total)
        return dotted([who, *self._about(prompt)])

    def _about(self, prompt: Prompt) -> list[Phrase | None]:
        clock = None
        if prompt.seconds:
            deadline = self._deadline(prompt.seconds, prompt.deadline)
            clock = words.CLOCK(seconds=prompt.seconds, deadline=deadline)
        return [
            words.WHICH_SEAT(seat=prompt.seat) if prompt.several_seats else None,
            words.WHICH_HAND(hand=prompt.hand + 1, hands=prompt.hands)
            if prompt.hands > 1
            else None,
            clock,
            words.SHORT(moves=prompt.unaffordable) if prompt.unaffordable else None,
        ]


def seats_of(view: TableView, identity: str) -> list[SeatView]:
    return [seat for seat in view.seats if seat.person.identity == identity]


class _Terse(Markdown):
    """For a table so full that even cards as text overflow: long hands and names are cut."""

    def cards(self, cards: Sequence[Card | None]) -> str:
        drawn = [card[0].replace("T", "10") if card else "?" for card in cards]
        return self.code(" ".join(drawn if len(drawn) <= 6 else ["…", *drawn[-5:]]))

    def text(self, text: str) -> str:
        return super().text(_name(text, 12))


def _name(name: str, limit: int = _NAME_LIMIT) -> str:
    """Cut in the middle, since the end of a label may be what tells two namesakes apart."""
    tail = limit // 3
    return name if len(name) <= limit else f"{name[: limit - tail - 1]}…{name[-tail:]}"


def _dealer(cards: Sequence[Card | None]) -> Phrase:
    shown = [card for card in cards if card]
    total = hand_total(shown, is_two_card_21(shown)) if len(shown) > 1 else None
    return words.DEALER(cards=cards, total=total)


def _seat(seat: SeatView, *, in_round: bool) -> list[Phrase]:
    next_bet = words.NEXT_BET if in_round else words.BET_PLACED
    facts = [
        words.BET(amount=sum(hand.stake for hand in seat.hands)) if seat.hands else None,
        words.INSURED(amount=seat.insurance) if seat.insurance else None,
        words.CHIPS(amount=seat.chips),
        next_bet(amount=seat.bet) if seat.bet else None,
        words.SITTING_OUT() if seat.sitting_out else None,
        words.AWAY() if seat.away else None,
        words.LEAVING() if seat.leaving else None,
    ]
    name = _name(seat.person.label)
    line = words.SEAT(seat=str(seat.number), name=name, facts=dotted(facts))
    hands = [_hand(hand, split=len(seat.hands) > 1) for hand in seat.hands]
    return [line, *hands, words.GAP()] if in_round else [line]


def dotted(facts: Iterable[Phrase | None]) -> Phrase:
    first, *rest = filter(None, facts)
    return words.DOTTED(first=first, rest=dotted(rest)) if rest else first


def _hand(hand: HandView, *, split: bool) -> Phrase:
    return words.HAND(
        mark=words.ON_TURN() if hand.on_turn else None,
        cards=hand.cards,
        total=_total(hand),
        stake=words.HAND_STAKE(stake=hand.stake) if split else None,
    )


def _total(hand: HandView) -> Phrase:
    return words.SURRENDERED() if hand.surrendered else hand_total(hand.cards, hand.natural)


def _as_played(hand: HandResult, box: BoxResult) -> HandView:
    natural = len(box.hands) == 1 and is_two_card_21(hand.cards)
    surrendered = hand.outcome is Outcome.SURRENDER
    return HandView(hand.cards, hand.stake, natural, surrendered, on_turn=False)


def _last_round(last: LastRound, results: Sequence[SeatResult]) -> list[Phrase]:
    total = dealer_total(last.dealer)
    dealer = words.LAST_ROUND(number=last.number, cards=last.dealer, total=total)
    return [dealer, *(line for result in reversed(results) for line in _result(result))]


def _result(result: SeatResult) -> list[Phrase]:
    box, name = result.box, _name(result.label)
    lines = []
    for hand in box.hands:
        line = words.WON if hand.net > 0 else words.LOST if hand.net < 0 else words.PUSHED
        total = _total(_as_played(hand, box))
        lines.append(line(cards=hand.cards, total=total, name=name, amount=abs(hand.net)))
    if box.insurance:
        lines.append(words.INSURANCE_RESULT(name=name, net=box.insurance))
    if box.redeal:
        lines.append(words.REDEAL_RESULT(name=name, net=box.redeal))
    return lines
