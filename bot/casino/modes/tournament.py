"""A table while it holds a tournament. `casino/tournaments` takes it from stage to stage."""

from bot.api.phrase import Phrase
from bot.casino.modes.base import TableMode
from bot.casino.refusal import Refusal
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.players import Player
from bot.casino.stored.table import Visitor
from bot.casino.stored.tournament import Entry, Tournament
from bot.engine.contest import STACK, Contest, Stage
from bot.engine.money import CHIP
from bot.render import words


class TournamentMode(TableMode):
    wallet, stake = AccountKind.TOURNAMENT_CHIPS, AccountKind.TOURNAMENT_STAKE
    played_for = words.tournaments.PLAYED_FOR()
    closed_field = True
    copied = False

    @property
    def _state(self) -> Tournament:
        assert self.table.tournament
        return self.table.tournament

    @property
    def _contest(self) -> Contest:
        assert self._state.contest
        return self._state.contest

    def _entry(self, player: int) -> Entry:
        return self._state.entries[player]

    def house(self) -> Account:
        return self.books.account(AccountKind.TOURNAMENT_HOUSE, -self.table.id)

    def check_sitting(self, player: Player) -> None:
        raise Refusal(
            words.tournaments.UNDER_WAY(),
            *[words.private_hands.OFFER_SOLO] * self.casino.settings.solo,
        )

    def buy_in(self, player: Player) -> Phrase:
        chips = self.books.account(self.wallet, player.id)
        self.books.post(self.house(), chips, STACK, "tournament", self.table.id)
        return words.tournaments.STACK(stack=STACK, count=STACK / CHIP)

    def cash_out(self, player: Player) -> Phrase:
        chips = self.books.account(self.wallet, player.id)
        self.books.sweep(chips, self.house(), "tournament", self.table.id)
        return words.tournaments.CHIPS_GO_BACK()

    def short(self, player: int, needed: int) -> Refusal:
        return (
            Refusal(words.tournaments.SHORT_IN_SECRET())
            if self.is_secret(player)
            else super().short(player, needed)
        )

    def missed_bet(self) -> str:
        return "minimum"

    def takes_bets(self) -> bool:
        state = self._state
        return state.seated_for is self._contest.stage and not state.to_call

    def first_seat(self) -> int:
        return self._state.button

    def next_to_bet(self) -> Visitor | None:
        if self._contest.stage is not Stage.FINAL:
            return None
        seats, button = self.table.seats, self._state.button
        unbet = [number for number, seat in seats.items() if not seat.bet]
        number = min(unbet, key=lambda number: (number < button, number), default=None)
        return None if number is None else self.table.visitors[seats[number].player]

    def check_bet(self, player: int, *, secret: bool) -> None:
        if self.table.round or not self.takes_bets():
            raise Refusal(words.tournaments.NO_BETS_YET())
        if self._contest.stage is Stage.FINAL:
            bettor = self.next_to_bet()
            if bettor is None or self.table.staked(player):
                raise Refusal(words.tournaments.BET_STANDS())
            if bettor.player != player:
                raise Refusal(words.tournaments.BETS_IN_TURN(who=self.table.label(bettor.player)))
        if secret and not self.may_bet_in_secret(player):
            raise Refusal(words.tournaments.ONE_SECRET_BET())

    def may_bet_in_secret(self, player: int) -> bool:
        return self._contest.stage is Stage.FINAL and not self._entry(player).secret_hand

    def keep_secret(self, player: int) -> None:
        self._entry(player).secret_hand = self._contest.hands + 1

    def is_secret(self, player: int) -> bool:
        return self._entry(player).secret_hand == self._contest.hands + 1

    def shows_bets(self) -> bool:
        return self._contest.stage is Stage.FINAL or self.table.round is not None
