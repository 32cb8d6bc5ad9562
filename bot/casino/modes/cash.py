"""Tables at which players bet their lasting cash against the house, without credit."""

from bot.api.phrase import Phrase
from bot.api.units import Unit
from bot.api.views.table import Daily
from bot.casino import cash, days
from bot.casino.modes.base import TableMode
from bot.casino.puzzle import attempts
from bot.casino.refusal import Refusal
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.players import Player
from bot.render import funds, words


class Cash(TableMode):
    wallet, stake, house_kind = AccountKind.CASH, AccountKind.CASH_STAKE, AccountKind.CASH_HOUSE
    uses_cash = True

    @property
    def unit(self) -> Unit:
        return self.casino.cash_unit

    @property
    def seasonal(self) -> bool:
        return self.casino.has_wallet

    @property
    def turns_with_season(self) -> bool:
        return "wallet" in (self.casino.money, self.casino.next_money)

    def house_for(self, player: int) -> Account:
        if self.seasonal:
            return self.books.account(AccountKind.SEASON_HOUSE, player)
        return self.house()

    def check_sitting(self, player: Player) -> None:
        if cash.cash_of(self.casino, player) < self.table.rules.min_bet:
            raise self._short(player, self.table.rules.min_bet)

    def buy_in(self, player: Player) -> Phrase:
        held = cash.named(self.casino, self.books.balance(cash.wallet(self.casino, player)))
        if not self.seasonal:
            return words.money.SIT_WITH_CASH(cash=held)
        score = self.casino.standing(player).score
        return (words.money.CASH_AND_SCORE if score else words.money.CASH)(cash=held, score=score)

    def cash_out(self, player: Player) -> Phrase:
        return words.money.LEAVES_WITH(cash=cash.named(self.casino, self.table.chips(player.id)))

    def check_loan(self, player: int) -> None:
        raise self._with_remedy(self.casino.players[player], words.money.NO_CREDIT())

    def next_daily(self, player: Player) -> Daily | None:
        due = cash.daily_is_due(self.casino, player)
        puzzle = not due and attempts.is_waiting(self.casino, player)
        return Daily(due, days.ends_at(self.casino), days.zone(self.casino), puzzle)

    def short(self, player: int, needed: int) -> Refusal:
        return self._short(self.casino.players[player], needed)

    def short_on_sitting(self, player: int, needed: int) -> Refusal:
        return self._with_remedy(self.casino.players[player], words.money.TOO_LITTLE(needed=needed))

    def _short(self, player: Player, needed: int) -> Refusal:
        held = cash.holdings(self.casino, player)
        return self._with_remedy(player, words.money.SHORT_OF_BET(needed=needed, cash=held))

    def _with_remedy(self, player: Player, text: Phrase) -> Refusal:
        """Point to the daily cash, or say when it is due again and offer the puzzle meanwhile."""
        due, left = cash.daily_is_due(self.casino, player), days.time_left(self.casino)
        lines = [
            text,
            words.money.START_TAKEN() if cash.start_was_taken(self.casino, player) else None,
            words.money.TRY_DAILY() if due else words.money.NEXT_DAILY(left=left),
        ]
        offers = [funds.claim(self.unit)] * due
        if not due and attempts.is_waiting(self.casino, player):
            lines.append(words.puzzle.WAITS())
            offers.append(words.puzzle.PLAY)
        return Refusal(words.general.WORDS(words=lines), *offers)
