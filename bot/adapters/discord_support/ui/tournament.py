"""How a tournament is shown from its start: its stacks in order, and an entrant's own side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from discord import ButtonStyle

from bot.adapters.discord_support.ui import buttons, crowd_layout
from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.actions import Action
from bot.adapters.discord_support.ui.chip_panel import ChipPanel
from bot.adapters.discord_support.ui.components import Button, Layout
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide, Parts
from bot.adapters.discord_support.ui.table_layout import TableLayouts
from bot.adapters.discord_support.ui.table_lines import BETTING, CLOSED, FELT, Block
from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.crowd import Crowd
from bot.api.views.table import LastRound, Person, SeatView, TableView
from bot.api.views.tournament import Stack, TournamentView
from bot.engine import contest
from bot.engine.contest import Stage
from bot.engine.money import CHIP
from bot.engine.rules import ORDINARY_SEATS
from bot.render import tournament as render
from bot.render import words
from bot.render.cards import dealer_total

_BUTTON = "🔘"
"""Marks the finalist who bets first."""
_DANGER = "⚠️"
"""Marks an entrant who would be out if the next cut came now."""
_CHASERS = 3
"""How many entrants are shown below those who would reach the final."""
_NAME_LIMIT = 16
"""A longer name would push a stack's marks onto a second line on a phone."""
_QUICK_BETS = (20 * CHIP, 100 * CHIP, 250 * CHIP)
_CHIPS = {10: "🔵", 20: "🟡", 50: "🟠", 100: "⚫", 500: "🟣"}


@dataclass(frozen=True)
class TournamentLayouts(TableLayouts):
    """A table at which a tournament's qualifier or final is being played."""

    event: TournamentView

    KEEPS_START_PING = True
    MOVES_BELOW_NEWS = True  # the news of a stage is long enough to fill a phone's screen

    def table(self, small_print: Sequence[Phrase] = ()) -> Layout:
        small = [words.discord.SMALL_PRINT(text=text) for text in small_print]
        return self._qualifier(self.view.crowd, small) if self.view.crowd else self._final(small)

    def dm_hand(self, person: Person, followed: bool, url: str) -> Layout:
        """Between hands, an entrant gets the same buttons by DM as in the channel."""
        if self.view.dealer or not followed:
            return super().dm_hand(person, followed, url)
        layout = EntrantSide(self.view, person.identity).layout(self.style, self.now, Extras())
        header = lines.dm_header(self.view, url).render(layout.style)
        return replace(layout, blocks=[header, *layout.blocks])

    def _staked(self, seat: SeatView) -> Phrase:
        return words.discord_tournament.SECRET_BET() if seat.secret else super()._staked(seat)

    def _seat_buttons(self, seats: Sequence[SeatView]) -> list[Button]:
        return [_withdraw_button(self.view)]

    def _qualifier(self, crowd: Crowd, small: Block) -> Layout:
        view, mine = self.view, buttons.my_hand(self.view)
        standings, withdraw = _standings_button(view), _withdraw_button(view)
        if crowd.cards:
            blocks = crowd_layout.round_blocks(view, crowd, self.now, small)
            rows = [buttons.moves(view, view.prompts), [mine, standings], _for_outsiders(view)]
            standing = [*self._title(), *self._field(0), self._still_open()]
            return self._layout(FELT, [standing, *blocks], rows)
        quick, others, _ = _bet_rows(view, None) if view.call else ([], [], [])
        counted = words.crowd.BETS_IN(count=crowd.bets) if crowd.bets else None
        how = None if self._last() else words.discord_hands.HOW_IT_WORKS()
        call = [lines.call(view), counted, lines.betting_clock(view, self.now), how]
        top, field = self._after_hand(crowd_layout.outcomes), [*self._field(_CHASERS), *small]
        rows = [quick, [*others, mine], [standings, withdraw], _for_outsiders(view)]
        asked = [*(call if view.call else self._wait()), self._still_open()]
        return self._layout(BETTING, [top, field, asked], rows)

    def _still_open(self) -> Phrase | None:
        if (stack := self.event.late_stack) is None:
            return None
        return words.discord_tournament.STILL_OPEN(stack=stack, hand=contest.LATE_HANDS)

    def _final(self, small: Block) -> Layout:
        view = self.view
        seats = {seat.person.player: seat for seat in view.seats}
        finalists = (self._finalist(each, seats.get(each.player)) for each in self.event.stacks)
        key = lines.small(
            words.discord_tournament.KEY_BUTTON(mark=_BUTTON), _danger_key(self.event.stacks)
        )
        stacks = [*chain.from_iterable(finalists), key]
        if view.dealer:
            top = [*self._title(), lines.dealer(view.dealer)]
            blocks = [top, stacks, [*small, *self._prompts(view.prompts)]]
            return self._layout(
                FELT, blocks, [buttons.moves(view, view.prompts), _for_outsiders(view)]
            )
        after, bettor = self._after_hand(lambda last: lines.results(last.seats)), view.bettor
        asked = self._to_bet(bettor) if bettor else self._wait()
        quick, others, secret = _bet_rows(view, bettor) if bettor else ([], [], [])
        rows = [quick, others, [*secret, _withdraw_button(view)], _for_outsiders(view)]
        return self._layout(BETTING, [after, stacks, [*small, *asked]], rows)

    def _title(self) -> Block:
        event = self.event
        cut = words.tournaments.NEXT_CUT(hand=event.next_cut) if event.next_cut else None
        left = words.tournaments.LEFT_IN(count=event.left, entrants=event.entrants)
        return [words.discord_tournament.TITLE(hand=render.hand(event)), lines.small(left, cut)]

    def _last(self) -> LastRound | None:
        """Return the last round, unless it was played before this stage began."""
        return self.view.last if self.event.hand > 1 else None

    def _after_hand(self, results: Callable[[LastRound], Iterable[Phrase]]) -> Block:
        """Return the title and, if a hand has been played, the dealer's cards and the results."""
        top = [*self._title(), words.discord.GAP()]
        if last := self._last():
            hand, total = self.event.hand - 1, dealer_total(last.dealer)
            top += [
                words.discord_tournament.LAST_HAND(hand=hand, cards=last.dealer, total=total),
                *results(last),
            ]
        return top

    def _wait(self) -> Block:
        if self.view.paused:
            return [words.admin.PAUSED()]
        return [] if self.event.stage is Stage.TIE_BREAK else [words.discord_tournament.CALLING()]

    def _field(self, chasers: int) -> Block:
        """List the qualifier's leaders, and up to `chasers` entrants just behind them."""
        stacks = self.event.stacks
        if stacks and stacks[0].stack == stacks[-1].stack:
            return [words.discord_tournament.ALL_LEVEL(stack=stacks[0].stack, count=ORDINARY_SEATS)]
        shown = stacks[: ORDINARY_SEATS + chasers]
        rows = [_stack(each, [_DANGER] * each.in_danger) for each in shown]
        if len(shown) > ORDINARY_SEATS:
            rows.insert(
                ORDINARY_SEATS, words.discord_tournament.BELOW_THE_LINE(count=ORDINARY_SEATS)
            )
        more = len(stacks) - len(shown)
        rest = words.discord_tournament.MORE(count=more) if more else None
        return [*rows, lines.small(rest, _danger_key(shown))]

    def _finalist(self, stack: Stack, seat: SeatView | None) -> list[Phrase]:
        marks = [_BUTTON] * bool(seat and seat.number == self.event.button)
        marks += [_DANGER] * stack.in_danger
        if seat is None:
            return [_stack(stack, marks)]
        row = _stack(stack, marks, seat.person.label)
        if seat == self.view.bettor:
            return [words.discord.ON_TURN(hand=row)]
        staked = sum(hand.stake for hand in seat.hands)
        facts = [
            row,
            words.discord_tournament.SECRET_BET() if seat.secret else None,
            words.discord.BET_PLACED(amount=seat.bet or staked) if seat.bet or staked else None,
            words.discord.INSURED(amount=seat.insurance) if seat.insurance else None,
        ]
        hands = list(lines.hands(seat.hands))
        return [lines.dotted(facts), *hands, *[words.discord.GAP()] * bool(hands)]

    def _to_bet(self, bettor: SeatView) -> Block:
        view, call = self.view, self.view.call
        assert call
        limits = _limits(view, bettor)
        after = view.next_bettor
        then = words.discord_tournament.THEN(name=lines.name(after.person.label)) if after else None
        return [
            words.discord_tournament.TO_BET(name=lines.name(bettor.person.label), limits=limits),
            lines.small(lines.clock(call.seconds, call.deadline, self.now), then),
        ]


class EntrantSide(OwnSide):
    @property
    def _event(self) -> TournamentView:
        assert self.view.tournament
        return self.view.tournament

    @property
    def _stack(self) -> Stack | None:
        return self._event.stack_of(self.seats[0].person.player) if self.seats else None

    @property
    def _their_turn(self) -> bool:
        return bool(self.view.call and (self.view.crowded or self.is_bettor))

    @property
    def is_bettor(self) -> bool:
        return self.view.bettor in self.seats

    @property
    def moment(self) -> object:
        return super().moment, self._event.stage

    def state(self, now: float) -> object:
        event = self._event
        return super().state(now), self._stack, self._their_turn, event.stage, event.hand

    def state_in_dm(self) -> object:
        return super().state_in_dm(), self.view.call and self.view.call.id

    def _parts(self, now: float, extras: Extras) -> Parts:
        view, stack, note = self.view, self._stack, [extras.note]
        if stack is None:
            return (
                CLOSED,
                [[extras.note or words.discord_tournament.NOT_IN()]],
                [[*_private_hand(view), _standings_button(view)]],
            )
        if self.hands:
            return FELT, [*self._playing(now), note], self._moves()
        seat, their_turn = self.seats[0], self._their_turn
        title, rank = lines.small(render.hand(self._event)), self._rank(stack)
        clock = lines.betting_clock(view, now) if their_turn else None
        if seat.secret or (seat.bet and (extras.picked is None or not view.crowded)):
            openly = words.discord_hands.BET_PLACED(amount=seat.bet)
            placed = words.discord_tournament.SECRET_PLACED() if seat.secret else openly
            change = [buttons.change_bet(view)] * their_turn
            return BETTING, [[title, placed], [rank], note], [change]
        wait = words.discord_tournament.NOT_YET() if view.bettor else words.discord_hands.WAIT()
        if extras.picked is not None:
            text, rows = self._chip_panel(seat, extras)
            return BETTING, [[title, rank], [text, clock or wait], note], rows
        result = self._result() if self._event.hand > 1 else []
        if not their_turn:
            return BETTING, [result, [title, rank, wait], note], [[buttons.pick_chips(view)]]
        call = words.discord.CALL(limits=_limits(view, seat))
        return BETTING, [result, [title, rank, call, clock], note], _bet_rows(view, seat)

    def _chip_panel(self, seat: SeatView, extras: Extras) -> tuple[Phrase, list[list[Button]]]:
        """Return the panel's text and buttons. Chips may be picked before one's turn to bet."""
        view = self.view
        most, may_hide = _most(view, seat), _may_bet_in_secret(view, seat)
        total, secret = min(extras.picked or 0, most), extras.secret and may_hide
        panel = ChipPanel(view.id, total, most, secret)
        chips = [panel.chip(amount * CHIP, _CHIPS) for amount in _CHIPS]
        largest = Button(
            words.discord_tournament.MOST(amount=most),
            panel.showing(most, 0),
            disabled=total == most,
        )
        other_way = panel._replace(secret=not secret).showing(total)
        switch = Button(
            words.discord_tournament.BET_OPENLY()
            if secret
            else words.discord_tournament.BET_SECRETLY(),
            other_way,
        )
        label = (words.discord_tournament.BET_IN_SECRET if secret else words.discord.BET_AMOUNT)(
            amount=total
        )
        may_bet = self._their_turn and view.rules.min_bet <= total
        bet = Button(label, _bet(view, total, secret=secret), disabled=not may_bet).green()
        text = (
            words.discord_tournament.SECRET_PANEL if secret else words.discord_tournament.PANEL
        )(total=total, limits=_limits(view, seat))
        return text, [chips, [largest, panel.clear(), *[switch] * may_hide], [bet]]

    def _rank(self, stack: Stack) -> Phrase:
        rank = words.discord_tournament.OWN_PLACE(
            place=stack.rank, left=self._event.left, stack=stack.stack
        )
        return words.general.LINES(lines=[rank, lines.small(_danger_key([stack]))])

    def _staked(self) -> Phrase:
        secret = any(seat.secret for seat in self.seats)
        return words.discord_tournament.SECRET_BET() if secret else super()._staked()


def _limits(view: TableView, seat: SeatView) -> Phrase:
    return words.discord.LIMITS(low=view.rules.min_bet, high=_most(view, seat))


def _bet_rows(view: TableView, seat: SeatView | None) -> list[list[Button]]:
    """Return a row each for set amounts, for other amounts, and for the secret bet.

    Without a seat, the buttons are for everyone in a crowd.
    """
    most = _most(view, seat) if seat else view.rules.max_bet
    quick = [
        Button(words.discord.BET_AMOUNT(amount=amount), _bet(view, amount), ButtonStyle.primary)
        for amount in _QUICK_BETS
        if amount <= most
    ]
    others = [buttons.pick_chips(view)]
    if seat and seat.last_bet not in _QUICK_BETS and 0 < seat.last_bet <= most:
        again = words.discord_hands.REPEAT(amount=seat.last_bet)
        others.insert(0, Button(again, _bet(view, seat.last_bet), ButtonStyle.primary))
    empty_panel = ChipPanel(view.id, 0, most, secret=True).showing(0)
    secret = Button(words.discord_tournament.BET_SECRETLY(), empty_panel, emoji="🤫")
    return [quick, others, [secret] if seat and _may_bet_in_secret(view, seat) else []]


def _most(view: TableView, seat: SeatView) -> int:
    return view.rules.largest_bet(seat.to_bet)


def _may_bet_in_secret(view: TableView, seat: SeatView) -> bool:
    stack = view.tournament and view.tournament.stack_of(seat.person.player)
    return bool(stack and stack.may_bet_in_secret)


def _bet(view: TableView, amount: int, *, secret: bool = False) -> Action:
    return buttons.this_turn(view, f"bet {decimal(amount)}" + " secret" * secret)


def _for_outsiders(view: TableView) -> list[Button]:
    """The buttons for those who are not playing: Enter while it is open, and a private hand."""
    event = view.tournament
    assert event
    enter = buttons.any_time(view, words.discord_tournament.ENTER(), "enter")
    late = [enter.green()._replace(emoji="🏆")] if event.late_stack else []
    return [*late, *(_private_hand(view) if event.left < event.entrants else ())]


def _private_hand(view: TableView) -> list[Button]:
    offer, allowed = words.offers.SOLO, view.tournament and view.tournament.private_hands
    return [buttons.any_time(view, offer.label, offer.command)] if allowed else []


def _standings_button(view: TableView) -> Button:
    return buttons.any_time(view, words.discord_tournament.STANDINGS(), "tournament")


def _withdraw_button(view: TableView) -> Button:
    """A slip on this button does no harm, because its command first asks for a confirmation."""
    return buttons.any_time(view, words.discord_tournament.WITHDRAW(), "tournament withdraw")


def _danger_key(stacks: Sequence[Stack]) -> Phrase | None:
    marked = any(each.in_danger for each in stacks)
    return words.discord_tournament.KEY_DANGER(mark=_DANGER) if marked else None


def _stack(stack: Stack, marks: Sequence[str], label: str = "") -> Phrase:
    rank, name = f"{stack.rank:\N{FIGURE SPACE}>2}", lines.name(label or stack.name, _NAME_LIMIT)
    return words.general.WORDS(
        words=[words.discord_tournament.STACK(place=rank, name=name, stack=stack.stack), *marks]
    )
