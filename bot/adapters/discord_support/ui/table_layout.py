"""A table's view as a layout: one column of short lines, so that it reads on a phone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from bot.adapters.discord_support.ui import buttons, crowd_layout
from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.components import Button, Layout
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_lines import BETTING, CLOSED, FELT, Block
from bot.api.phrase import Phrase
from bot.api.views.table import LastRound, Person, Prompt, SeatView, TableView
from bot.engine.moves import Move
from bot.render import funds, words
from bot.render.cards import hand_total
from bot.render.crowd import counted

_NAMES_WAITING = 3


@dataclass(frozen=True)
class TableLayouts:
    view: TableView
    style: Markdown
    now: float
    """The time from which a clock that has not started yet is counted."""

    MOVES_BELOW_NEWS: ClassVar[bool] = False
    """True if one message of news is enough to have the table posted again below it."""
    KEEPS_START_PING: ClassVar[bool] = False
    """True if the game that a ping with `Reason.START` called its people to is still on."""

    def table(self, small_print: Sequence[Phrase] = ()) -> Layout:
        view, crowd = self.view, self.view.crowd
        top, rows = [*self._title()], buttons.for_table(view)
        if view.waiting:
            small_print = [*small_print, _waiting(view.waiting)]
        small = [words.discord.SMALL_PRINT(text=text) for text in small_print]
        if crowd and crowd.cards:
            cards, *rest = crowd_layout.round_blocks(view, crowd, self.now, small)
            return self._layout(FELT, [[*top, *cards], *rest], rows)
        if view.dealer:
            # If a crowd has gathered during an ordinary round, only those who play are shown.
            seats = self._seats(seat for seat in view.seats if seat.hands or not crowd)
            asked = [
                words.discord.GAP(),
                *self._prompts(view.prompts),
                None if view.open else words.discord.CLOSING(),
            ]
            top.append(lines.dealer(view.dealer))
            return self._layout(FELT, [top, seats, [*small, *asked]], rows)
        top += self._results()
        if view.seats:
            call, clock = self._call()
            if crowd:
                asked = [call, counted(crowd), clock, words.discord_hands.HOW_IT_WORKS()]
            else:
                asked = [call, clock, words.discord.GAP(), *self._seats(view.seats)]
            return self._layout(BETTING, [top, [*asked, *small]], rows)
        if not view.open:
            return self._layout(CLOSED, [top, [words.discord.CLOSED(), *small]], rows)
        idle = words.discord.IDLE(limits=lines.limits(view))
        return self._layout(FELT, [top, [lines.call(view) if view.paused else idle, *small]], rows)

    def reveal(self, last: LastRound, shown: int) -> Layout:
        """The round just settled, as it stood when the dealer had `shown` cards.

        The view is the last from before the settlement, so that the heading gives nothing away.
        """
        seats = []
        for result in () if last.common else reversed(last.seats):
            stake = words.discord.BET(amount=sum(hand.stake for hand in result.hands))
            seat = words.discord.SEAT(
                seat=str(result.box.seat), name=lines.name_in(result), facts=stake
            )
            seats += [seat, *lines.hands(result.hands), words.discord.GAP()]
        top = [*self._title(), lines.dealer(last.dealer[:shown])]
        if (crowd := self.view.crowd) and crowd.cards:
            top.append(crowd_layout.common_cards(crowd))
        return self._layout(FELT, [top, seats, [words.discord.DEALER_DRAWS()]], [])

    def dm_hand(self, person: Person, followed: bool, url: str) -> Layout:
        """Lay out a player's hands or results for a DM. Unless `followed`, it has no buttons."""
        view = self.view
        top, seats = [lines.dm_header(view, url)], view.seats_of(person.identity)
        if view.dealer and followed:
            prompts = [each for each in view.prompts if each.person.identity == person.identity]
            hands = self._seats(seats)
            asked = self._prompts(prompts) or [words.discord.DM_WAIT()]
            rows = [buttons.moves(view, prompts), self._seat_buttons(seats)] if prompts else []
            return self._layout(FELT, [[*top, lines.dealer(view.dealer)], hands, asked], rows)
        last = None if view.dealer else view.last
        if last and (mine := [result for result in last.seats if result.player == person.player]):
            top += [lines.last_dealer(last), *lines.results(mine)]
        if not followed:
            return self._layout(CLOSED, [top], [])
        call = [*(() if seats[0].daily else self._call()), *lines.own_funds(view, seats[0])]
        rows = [buttons.bets(view, seats), self._seat_buttons(seats)]
        return self._layout(BETTING, [top, call], rows)

    def _title(self) -> Block:
        return [lines.header(self.view)]

    def _layout(self, colour: int, blocks: Sequence[Block], rows: list[list[Button]]) -> Layout:
        return lines.fitted(colour, self.style, blocks, rows)

    def _seats(self, seats: Iterable[SeatView]) -> list[Phrase]:
        return [line for seat in seats for line in self._seat(seat)]

    def _seat(self, seat: SeatView) -> list[Phrase]:
        in_round = bool(self.view.dealer)
        next_bet = words.discord.NEXT_BET if in_round else words.discord.BET_PLACED
        facts = [
            self._staked(seat) if seat.hands else None,
            words.discord.INSURED(amount=seat.insurance) if seat.insurance else None,
            funds.held(self.view, seat),
            lines.next_daily(seat),
            next_bet(amount=seat.bet) if seat.bet else None,
            words.discord.SITTING_OUT() if seat.sitting_out else None,
            words.discord.AWAY() if seat.away else None,
            words.discord.LEAVING() if seat.leaving else None,
        ]
        name = lines.name(seat.person.label)
        line = words.discord.SEAT(seat=str(seat.number), name=name, facts=lines.dotted(facts))
        hands = list(lines.hands(seat.hands))
        if ranked := funds.ranked_in_short(seat):
            hands[0] = lines.dotted([hands[0], ranked])  # the seat's own line is full on a phone
        return [line, *hands, words.discord.GAP()] if in_round else [line]

    def _staked(self, seat: SeatView) -> Phrase:
        return lines.staked([seat])

    def _seat_buttons(self, seats: Sequence[SeatView]) -> list[Button]:
        return buttons.seat_buttons(self.view, seats)

    def _results(self) -> list[Phrase]:
        if (last := self.view.last) is None:
            return []
        results = crowd_layout.results(last) if last.common else lines.results(last.seats)
        caption = [words.discord_tournament.ITS_LAST_HAND()] if last.of_tournament else []
        return [*caption, lines.last_dealer(last), *results]

    def _call(self) -> Block:
        return [lines.call(self.view), lines.betting_clock(self.view, self.now)]

    def _prompts(self, prompts: Sequence[Prompt]) -> Block:
        up = self.view.dealer[-1:]
        if any(Move.DECLINE in prompt.moves for prompt in prompts):
            heading = words.discord.INSURANCE()
        elif len(prompts) == 1:
            (prompt,) = prompts
            name, total = lines.name(prompt.person.label), hand_total(prompt.cards)
            to_play = words.discord.TO_PLAY(name=name, total=total, up=up)
            return [to_play, lines.small(*lines.about(prompt, self.now))]
        else:
            heading = words.discord.TOGETHER(up=up)
        return [heading, *map(self._among_several, prompts)] if prompts else []

    def _among_several(self, prompt: Prompt) -> Phrase:
        total = hand_total(prompt.cards, prompt.natural)
        who = words.discord.TO_ANSWER(name=lines.name(prompt.person.label), total=total)
        return lines.dotted([who, *lines.about(prompt, self.now)])


def _waiting(people: Sequence[Person]) -> Phrase:
    names = [lines.name(person.label) for person in people[:_NAMES_WAITING]]
    if more := len(people) - len(names):
        return words.discord.WAITING_MORE(names=names, count=more)
    return words.discord.WAITING(names=names)
