"""One player's own side of a table, as their personal message shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from bot.adapters.discord_support.ui import buttons, chip_panel
from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.components import Button, Layout
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_lines import BETTING, CLOSED, FELT, Block
from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.table import LastRound, SeatResult, SeatView, TableView
from bot.api.views.updates import Reason
from bot.engine.moves import Move
from bot.render import funds, words
from bot.render.cards import dealer_total, face_up_total

_LAST_CALL_SECONDS = 5

Parts = tuple[int, list[Block], list[list[Button]]]
"""A layout's colour, its blocks of text and its rows of buttons."""


@dataclass
class Extras:
    """What a hand's message shows beside the table's state."""

    note: Phrase | None = None
    """The answer to the player's last command."""
    offers: Sequence[Button] = ()
    picked: int | None = None
    """The sum on the chip panel, if the player has opened it."""
    shared: bool = False
    notices: Sequence[Phrase] = ()
    """The table's latest notices, such as a shuffle, where no table's message shows them."""
    secret: bool = False
    """True if the chips are being picked for a secret bet."""


class OwnSide:
    YOUR_MOVE: ClassVar[Phrase | None] = words.discord_hands.YOUR_MOVE()

    def __init__(self, view: TableView, identity: str) -> None:
        self.view, self.identity = view, identity
        self.seats = view.seats_of(identity)
        self.hands = [hand for seat in self.seats for hand in seat.hands]
        self.prompt = next((p for p in view.prompts if p.person.identity == identity), None)
        self.results = self._own_results(view.last) if view.last and not view.dealer else []
        """The player's results in the round that has just ended, lowest seat first."""

    def _own_results(self, last: LastRound) -> list[SeatResult]:
        players = {seat.person.player for seat in self.seats}
        return [result for result in reversed(last.seats) if result.player in players]

    @property
    def is_bettor(self) -> bool:
        """True if bets are made in turn, and the turn is this player's."""
        return False

    @property
    def moment(self) -> object:
        """A value that changes once the last answer to the player is out of date."""
        played = self.view.last.number if self.results and self.view.last else None
        asked = self.prompt and self.prompt.id
        return self.view.id, asked, bool(self.seats), bool(self.hands), played

    def state(self, now: float) -> object:
        """Return a value that changes whenever the layout would, but not with others' moves."""
        view, prompt, call = self.view, self.prompt, self.view.call
        hurried = bool(prompt and prompt.deadline and prompt.deadline - now <= _LAST_CALL_SECONDS)
        asked = prompt and (prompt.id, prompt.moves, prompt.seconds, hurried)
        called = call and (call.gathering, call.seconds)
        return view.id, view.dealer, self.seats, asked, self.results, called, view.unit

    def state_in_dm(self) -> object:
        """Like `state`, for the shorter layout in which a prompt is sent by DM."""
        view, prompt = self.view, self.prompt
        asked = prompt and (prompt.id, prompt.moves, prompt.seconds)
        seats = [(s.hands, s.bet, s.secret, s.chips, s.daily, s.standing) for s in self.seats]
        return asked, view.last and view.last.number, bool(view.dealer), self.is_bettor, seats

    def layout(self, style: Markdown, now: float, extras: Extras) -> Layout:
        colour, blocks, rows = self._parts(now, extras)
        ours = {button.action.text for row in rows for button in row}
        offers = [button for button in extras.offers if button.action.text not in ours]
        return lines.fitted(colour, style, blocks, [*rows, offers])

    def _parts(self, now: float, extras: Extras) -> Parts:
        view, note = self.view, [extras.note, *map(lines.small, extras.notices)]
        if not self.seats:
            why, way_back = self._without_seat()
            return CLOSED, [[*self._result(), None if extras.note else why], note], [way_back]
        if self.prompt or (self.hands and extras.picked is None):
            return FELT, [*self._playing(now), note], self._moves()
        seat, clock = self.seats[0], lines.betting_clock(view, now)
        if not seat.daily and (extras.picked is not None or not (seat.bet or seat.last_bet)):
            picked, held = extras.picked or 0, funds.held(view, seat)
            panel = words.discord.PANEL(total=picked, limits=lines.limits(view), funds=held)
            text = [panel, lines.season_note(view, seat), clock]
            return BETTING, [note, text], chip_panel.rows(view, seat, picked)
        resting = lines.small(words.discord.SITTING_OUT()) if seat.sitting_out else None
        placed = [words.discord_hands.BET_PLACED(amount=seat.bet)] if seat.bet else []
        top = placed or self._result() or ([] if seat.daily else [lines.call(view)])
        below = [*lines.own_funds(view, seat), resting, clock]
        return BETTING, [top, below, note], self._next_bet(seat, extras)

    def _without_seat(self) -> tuple[Phrase, list[Button]]:
        """Return what to tell a player who has no seat, and the buttons that get them one."""
        rejoin = buttons.for_ping(self.view, Reason.OUT) if self.view.open else []
        return words.discord_hands.NO_SEAT(), rejoin

    def _moves(self) -> list[list[Button]]:
        view, prompt = self.view, self.prompt
        if prompt is None:  # after a restart the message cannot follow the table until a click
            return [[Button(words.discord_hands.REFRESH(), buttons.my_hand(view).action)]]
        buy = [buttons.borrow(view)] if prompt.unaffordable and prompt.credit else []
        return [buttons.moves(view, [prompt]) + buttons.hint(view), buy]

    def _next_bet(self, seat: SeatView, extras: Extras) -> list[list[Button]]:
        """Return the ways to make or change a bet, and to leave."""
        view, row = self.view, []
        if seat.bet:
            row = buttons.deal_now(view)
        elif seat.daily:
            row = buttons.claim(view, [seat])
        elif seat.last_bet <= seat.chips:
            row = [self._again(seat.last_bet)]
        else:
            if buttons.can_bet(view, seat):
                low = view.rules.min_bet
                row.append(self._bet(words.discord.BET_AMOUNT(amount=low), low))
            if seat.may_borrow:
                row.append(buttons.borrow(view) if row else buttons.borrow(view).green())
        if seat.bet or buttons.can_bet(view, seat):
            row.append(buttons.change_bet(view))
        return [[*row, buttons.leave(view)]]

    def _again(self, amount: int) -> Button:
        return self._bet(words.discord_hands.REPEAT(amount=amount), amount)

    def _bet(self, label: Phrase, amount: int) -> Button:
        return buttons.any_time(self.view, label, f"bet {decimal(amount)}").green()

    def _playing(self, now: float) -> list[Block]:
        prompt = self.prompt
        if prompt is None:
            return [self._cards(), [words.discord_hands.WAIT()]]
        heading = words.discord.INSURANCE() if Move.DECLINE in prompt.moves else self.YOUR_MOVE
        return [self._cards(), [heading, lines.small(*lines.about(prompt, now))]]

    def _cards(self) -> Block:
        view, hands = self.view, self.hands
        yours = (
            words.discord_hands.YOURS(cards=hand.cards, total=lines.total(hand)) for hand in hands
        )
        insurance = sum(seat.insurance for seat in self.seats)
        insured = words.discord.INSURED(amount=insurance) if insurance else None
        return [
            words.discord_hands.DEALER(cards=view.dealer, total=face_up_total(view.dealer)),
            *(lines.hands(hands, own=True) if len(hands) > 1 else yours),
            lines.small(self._staked(), insured, funds.held(view, self.seats[0])),
            lines.season_note(view, self.seats[0]),
        ]

    def _staked(self) -> Phrase:
        return lines.staked(self.seats)

    def _result(self) -> list[Phrase]:
        if not (self.results and self.view.last):
            return []
        return [_outcome(self.results), *_final_cards(self.view.last, self.results)]


def _outcome(results: Sequence[SeatResult]) -> Phrase:
    net = sum(result.box.net for result in results)
    if net <= 0:
        return words.discord_hands.LOST(amount=-net) if net else words.discord_hands.PUSHED()
    natural = any(hand.natural for result in results for hand in result.hands)
    return (words.discord_hands.BLACKJACK if natural else words.discord_hands.WON)(amount=net)


def _final_cards(last: LastRound, results: Sequence[SeatResult]) -> list[Phrase]:
    hands = [pair for each in results for pair in zip(each.hands, each.box.hands, strict=True)]
    template = words.discord_hands.YOU_HAD_SPLIT if len(hands) > 1 else words.discord_hands.YOU_HAD
    found = [words.discord_hands.DEALER_HAD(cards=last.dealer, total=dealer_total(last.dealer))]
    found += [template(cards=h.cards, total=lines.total(h), net=paid.net) for h, paid in hands]
    if insurance := sum(result.box.insurance for result in results):
        found.append(words.discord_hands.INSURANCE_RESULT(net=insurance))
    if redeal := sum(result.box.redeal for result in results):
        found.append(words.discord_hands.REDEAL_RESULT(net=redeal))
    return found
