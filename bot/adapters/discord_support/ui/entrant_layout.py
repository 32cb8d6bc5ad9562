"""An entrant's own side of a tournament: their place, and a bet that their stack can pay."""

from bot.adapters.discord_support.ui import buttons, tournament_buttons
from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide
from bot.adapters.discord_support.ui.table_lines import BETTING, CLOSED, FELT, Block
from bot.adapters.discord_support.ui.tournament_layout import DANGER
from bot.api.phrase import Phrase
from bot.api.views.table import SeatView, TableView
from bot.api.views.tournament import Stack, TournamentView
from bot.render import tournament as render
from bot.render import words

_Parts = tuple[int, list[Block], list[list[Button]]]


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
        return bool(self.view.call and (self.view.crowded or self.view.bettor in self.seats))

    @property
    def moment(self) -> object:
        return super().moment, self._event.stage

    def state(self, now: float) -> object:
        event = self._event
        return super().state(now), self._stack, self._their_turn, event.stage, event.hand

    def _parts(self, now: float, extras: Extras) -> _Parts:
        view, stack, note = self.view, self._stack, [extras.note]
        if stack is None:
            return (
                CLOSED,
                [[extras.note or words.discord_tournament.NOT_IN()]],
                [[tournament_buttons.standings(view)]],
            )
        seat, title = self.seats[0], lines.small(render.hand(self._event))
        if self.hands:
            return FELT, [*self._playing(now), note], buttons.for_own_hand(view, self.prompt)
        place = words.general.LINES(
            lines=[
                words.discord_tournament.OWN_PLACE(
                    place=stack.rank, left=self._event.left, stack=stack.stack
                ),
                lines.small(words.discord_tournament.KEY_DANGER(mark=DANGER))
                if stack.in_danger
                else None,
            ]
        )
        clock = lines.betting_clock(view, now) if self._their_turn else None
        if seat.secret or (seat.bet and (extras.picked is None or not view.crowded)):
            placed = (
                words.discord_tournament.SECRET_PLACED()
                if seat.secret
                else words.discord_hands.BET_PLACED(amount=seat.bet)
            )
            change = Button(
                words.discord_hands.CHANGE_BET(), Action(ActionType.PANEL, table=view.id)
            )
            return BETTING, [[title, placed], [place], note], [[change] * self._their_turn]
        if extras.picked is not None:
            text, rows = self._panel(seat, extras)
            return BETTING, [[title, place], [text, clock or self._wait()], note], rows
        result = self._result() if self._event.hand > 1 else []
        if self._their_turn:
            asked = [words.discord.CALL(limits=self._limits(seat)), clock]
            rows = tournament_buttons.bets(view, seat)
        else:
            asked = [self._wait()]
            rows = [[Button(words.discord.OPEN_PANEL(), Action(ActionType.PANEL, table=view.id))]]
        return BETTING, [result, [title, place, *asked], note], rows

    def _panel(self, seat: SeatView, extras: Extras) -> tuple[Phrase, list[list[Button]]]:
        view = self.view
        total = min(extras.picked or 0, tournament_buttons.most(view, seat))
        secret = extras.secret and tournament_buttons.may_bet_in_secret(view, seat)
        text = (
            words.discord_tournament.SECRET_PANEL if secret else words.discord_tournament.PANEL
        )(total=total, limits=self._limits(seat))
        rows = tournament_buttons.panel(
            view, seat, total, secret=secret, their_turn=self._their_turn
        )
        return text, rows

    def _limits(self, seat: SeatView) -> Phrase:
        view = self.view
        return words.discord.LIMITS(
            low=view.rules.min_bet, high=tournament_buttons.most(view, seat)
        )

    def _wait(self) -> Phrase:
        return (
            words.discord_tournament.NOT_YET() if self.view.bettor else words.discord_hands.WAIT()
        )
