"""Tables at which players bet their lasting cash against the house, without credit."""

from bot.api.phrase import Phrase
from bot.casino import cash
from bot.casino.modes.base import TableMode
from bot.casino.refusal import Refusal
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import Player
from bot.render import words


class Cash(TableMode):
    wallet, stake, house_kind = AccountKind.CASH, AccountKind.CASH_STAKE, AccountKind.CASH_HOUSE
    played_for = words.money.PLAYED_FOR_CASH()
    uses_cash = True

    def check_sitting(self, player: Player) -> None:
        if cash.cash_of(self.casino, player) < self.table.rules.min_bet:
            raise self._short(player, self.table.rules.min_bet)

    def buy_in(self, player: Player) -> Phrase:
        return words.money.SIT_WITH_CASH(cash=self.books.balance(cash.wallet(self.casino, player)))

    def cash_out(self, player: Player) -> Phrase:
        return words.money.CASH(cash=self.table.chips(player.id))

    def short(self, player: int, needed: int) -> Refusal:
        return self._short(self.casino.players[player], needed)

    def _short(self, player: Player, needed: int) -> Refusal:
        held = cash.cash_of(self.casino, player)
        due = cash.daily_is_due(self.casino, player)
        lines = [
            words.money.SHORT_OF_BET(needed=needed, cash=held),
            words.money.START_TAKEN() if cash.start_was_taken(self.casino, player) else None,
            words.money.TRY_DAILY() if due else None,
        ]
        return Refusal(words.general.WORDS(words=lines), *[words.offers.DAILY] * due)
