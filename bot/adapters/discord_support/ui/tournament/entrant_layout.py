"""An entrant's own side of a tournament: their rank, and a bet that their stack can pay."""

from bot.adapters.discord_support.ui import buttons
from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.components import Button
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide, Parts
from bot.adapters.discord_support.ui.table_lines import BETTING, CLOSED, FELT
from bot.adapters.discord_support.ui.tournament import betting
from bot.api.phrase import Phrase
from bot.api.views.table import TableView
from bot.api.views.tournament import Stack, TournamentView
from bot.render import tournament as render
from bot.render import words

DANGER = "⚠️"
"""Marks an entrant who would be out if the next cut came now."""


def standings_button(view: TableView) -> Button:
    return buttons.any_time(view, words.discord_tournament.STANDINGS(), "tournament")


def side_of(view: TableView, identity: str) -> OwnSide:
    return (EntrantSide if view.in_tournament else OwnSide)(view, identity)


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
        say, view, stack, note = words.discord_tournament, self.view, self._stack, [extras.note]
        if stack is None:
            return CLOSED, [[extras.note or say.NOT_IN()]], [[standings_button(view)]]
        if self.hands:
            return FELT, [*self._playing(now), note], buttons.for_own_hand(view, self.prompt)
        seat, their_turn = self.seats[0], self._their_turn
        title, rank = lines.small(render.hand(self._event)), self._rank(stack)
        clock = lines.betting_clock(view, now) if their_turn else None
        if seat.secret or (seat.bet and (extras.picked is None or not view.crowded)):
            openly = words.discord_hands.BET_PLACED(amount=seat.bet)
            placed = say.SECRET_PLACED() if seat.secret else openly
            change = [buttons.change_bet(view)] * their_turn
            return BETTING, [[title, placed], [rank], note], [change]
        wait = say.NOT_YET() if view.bettor else words.discord_hands.WAIT()
        if extras.picked is not None:
            text, rows = betting.chip_panel(
                view, seat, extras.picked, secret=extras.secret, their_turn=their_turn
            )
            return BETTING, [[title, rank], [text, clock or wait], note], rows
        result = self._result() if self._event.hand > 1 else []
        if not their_turn:
            return BETTING, [result, [title, rank, wait], note], [[buttons.pick_chips(view)]]
        call = words.discord.CALL(limits=betting.limits(view, seat))
        return BETTING, [result, [title, rank, call, clock], note], betting.rows(view, seat)

    def _rank(self, stack: Stack) -> Phrase:
        say = words.discord_tournament
        rank = say.OWN_PLACE(place=stack.rank, left=self._event.left, stack=stack.stack)
        danger = lines.small(say.KEY_DANGER(mark=DANGER)) if stack.in_danger else None
        return words.general.LINES(lines=[rank, danger])

    def _staked(self) -> Phrase:
        secret = any(seat.secret for seat in self.seats)
        return words.discord_tournament.SECRET_BET() if secret else super()._staked()
