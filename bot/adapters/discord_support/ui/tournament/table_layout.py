"""A table with a tournament: its sign-up over ordinary play, and then the stacks in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from discord import ButtonStyle

from bot.adapters.discord_support.ui import buttons, crowd_layout
from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.components import Button, Layout
from bot.adapters.discord_support.ui.crowd_layout import CrowdLayouts
from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.adapters.discord_support.ui.table_layout import TableLayouts, hand_line
from bot.adapters.discord_support.ui.table_lines import BETTING, FELT, Block
from bot.adapters.discord_support.ui.tournament import betting
from bot.adapters.discord_support.ui.tournament.entrant_layout import (
    DANGER,
    EntrantSide,
    standings_button,
)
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

_SIGN_UP = 0x9B59B6
_BUTTON = "🔘"
"""Marks the finalist who bets first."""
_CHASERS = 3
"""How many entrants are shown below those who would reach the final."""
_NAME_LIMIT = 16
"""A longer name would push a stack's marks onto a second line on a phone."""


@dataclass(frozen=True)
class SignUpLayouts(TableLayouts):
    """A table at which ordinary play goes on while people enter a tournament."""

    event: TournamentView

    def keeps_start_ping(self) -> bool:
        return True

    def table(self, small_print: Sequence[Phrase] = ()) -> Layout:
        say, view, event = words.discord_tournament, self.view, self.event
        due = event.starts_at <= self.now and view.dealer
        banner = [
            say.SIGN_UP_OVER() if due else say.SIGN_UP(start=round(event.starts_at)),
            say.ENTERED(count=event.entrants),
        ]
        enter = buttons.any_time(view, say.ENTER(), "enter")
        entering = [enter._replace(colour=ButtonStyle.success, emoji="🏆")]
        if event.entrants:
            entering.append(_withdraw_button(view))
        if view.seats or view.paused:
            table = super().table(small_print)
            table = replace(table, rows=[*table.rows, entering])
            drawn = words.general.LINES(lines=banner).render(table.style)
            both = replace(table, blocks=[drawn, *table.blocks])
            return both if both.fits else table
        how = words.general.WORDS(
            words=[
                say.FIRST_STACK(stack=contest.STACK, count=contest.STACK / CHIP),
                say.FINALISTS(count=ORDINARY_SEATS),
                say.FINAL_LENGTH(count=contest.FINAL_HANDS),
            ]
        )
        terms = say.FOR_POINTS() if event.for_points else say.FOR_FUN()
        blocks: list[Block] = [self._results(), banner, [how, terms]]
        return self._layout(_SIGN_UP, blocks, [entering, [buttons.play(view)]])


@dataclass(frozen=True)
class TournamentLayouts(TableLayouts):
    """A table at which a tournament's qualifier or final is being played."""

    event: TournamentView

    def moves_below_news(self) -> bool:
        """The news of a stage is long enough to push the table off a phone's screen."""
        return True

    def keeps_start_ping(self) -> bool:
        return True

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
        view = self.view
        mine = buttons.my_hand(view)
        standings, withdraw = standings_button(view), _withdraw_button(view)
        if crowd.cards:
            blocks = CrowdLayouts(view, crowd, self.style, self.now).blocks(small, None)
            rows = [buttons.moves(view, view.prompts), [mine, standings]]
            return self._layout(FELT, [[*self._title(), *self._field(0)], *blocks], rows)
        last = self._last()
        results = [self._dealer_had(last), *crowd_layout.outcomes(last)] if last else []
        quick, others, _ = betting.rows(view, None) if view.call else ([], [], [])
        counted = words.crowd.BETS_IN(count=crowd.bets) if crowd.bets else None
        call = [lines.call(view), counted, lines.betting_clock(view, self.now)]
        return self._layout(
            BETTING,
            [
                [*self._title(), words.discord.GAP(), *results],
                [*self._field(_CHASERS), *small],
                [*call, None if last else words.discord_hands.HOW_IT_WORKS()]
                if view.call
                else self._wait(),
            ],
            [quick, [*others, mine], [standings, withdraw]],
        )

    def _final(self, small: Block) -> Layout:
        view = self.view
        seats = {seat.person.player: seat for seat in view.seats}
        stacks = [
            line
            for stack in self.event.stacks
            for line in self._finalist(stack, seats.get(stack.player))
        ]
        if view.dealer:
            top = [*self._title(), lines.dealer(view.dealer)]
            blocks = [top, [*stacks, self._key()], [*small, *self._prompts(view.prompts)]]
            return self._layout(FELT, blocks, [buttons.moves(view, view.prompts)])
        results: list[Phrase] = []
        if last := self._last():
            hands = [line for result in reversed(last.seats) for line in lines.result(result)]
            results = [self._dealer_had(last), *hands]
        bettor = view.bettor
        asked = self._to_bet(bettor) if bettor else self._wait()
        quick, others, secret = betting.rows(view, bettor) if bettor else ([], [], [])
        rows = [quick, others, [*secret, _withdraw_button(view)]]
        blocks = [
            [*self._title(), words.discord.GAP(), *results],
            [*stacks, self._key()],
            [*small, *asked],
        ]
        return self._layout(BETTING, blocks, rows)

    def _title(self) -> Block:
        event = self.event
        cut = words.tournaments.NEXT_CUT(hand=event.next_cut) if event.next_cut else None
        left = words.tournaments.LEFT_IN(count=event.left, entrants=event.entrants)
        return [words.discord_tournament.TITLE(hand=render.hand(event)), lines.small(left, cut)]

    def _last(self) -> LastRound | None:
        """Return the last round, unless it was played before this stage began."""
        return self.view.last if self.event.hand > 1 else None

    def _dealer_had(self, last: LastRound) -> Phrase:
        total = dealer_total(last.dealer)
        return words.discord_tournament.LAST_HAND(
            hand=self.event.hand - 1, cards=last.dealer, total=total
        )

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
        rows = [_stack(each, [DANGER] * each.in_danger) for each in shown]
        if len(shown) > ORDINARY_SEATS:
            rows.insert(
                ORDINARY_SEATS, words.discord_tournament.BELOW_THE_LINE(count=ORDINARY_SEATS)
            )
        more = len(stacks) - len(shown)
        rest = words.discord_tournament.MORE(count=more) if more else None
        return [*rows, lines.small(rest, _danger_key(shown))]

    def _finalist(self, stack: Stack, seat: SeatView | None) -> list[Phrase]:
        marks = [_BUTTON] * bool(seat and seat.number == self.event.button)
        marks += [DANGER] * stack.in_danger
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
        hands = [hand_line(hand, split=len(seat.hands) > 1) for hand in seat.hands]
        return [lines.dotted(facts), *hands, *[words.discord.GAP()] * bool(hands)]

    def _key(self) -> Phrase | None:
        button = words.discord_tournament.KEY_BUTTON(mark=_BUTTON)
        return lines.small(button, _danger_key(self.event.stacks))

    def _to_bet(self, bettor: SeatView) -> Block:
        view, call = self.view, self.view.call
        assert call
        limits = betting.limits(view, bettor)
        after = view.next_bettor
        then = words.discord_tournament.THEN(name=lines.name(after.person.label)) if after else None
        return [
            words.discord_tournament.TO_BET(name=lines.name(bettor.person.label), limits=limits),
            lines.small(lines.clock(call.seconds, call.deadline, self.now), then),
        ]


def _withdraw_button(view: TableView) -> Button:
    """A slip on this button does no harm, because its command first asks for a confirmation."""
    return buttons.any_time(view, words.discord_tournament.WITHDRAW(), "tournament withdraw")


def _danger_key(stacks: Sequence[Stack]) -> Phrase | None:
    marked = any(each.in_danger for each in stacks)
    return words.discord_tournament.KEY_DANGER(mark=DANGER) if marked else None


def _stack(stack: Stack, marks: Sequence[str], label: str = "") -> Phrase:
    row = words.discord_tournament.STACK(
        place=f"{stack.rank:\N{FIGURE SPACE}>2}",
        name=lines.name(label or stack.name, _NAME_LIMIT),
        stack=stack.stack,
    )
    return words.general.WORDS(words=[row, *marks])
