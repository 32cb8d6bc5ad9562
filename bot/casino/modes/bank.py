"""Tables that are played for chips that the casino's bank lends."""

from bot.api.phrase import Phrase
from bot.casino.modes.base import TableMode
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import Player
from bot.engine.money import CHIP
from bot.render import words


def chips_kept(casino: Casino, player: Player) -> int:
    """The chips that a player without a seat comes back to, which are at least their winnings."""
    return max(casino.standing(player).left_with, casino.books.held(AccountKind.BANK, player.id))


class Bank(TableMode):
    wallet, stake, house_kind = AccountKind.CHIPS, AccountKind.STAKE, AccountKind.HOUSE
    gives_credit = True

    @property
    def seasonal(self) -> bool:
        return not self.casino.has_wallet

    @property
    def turns_with_season(self) -> bool:
        """Chips belong to a season, even where they do not count for it."""
        return True

    def buy_in(self, player: Player) -> Phrase:
        """Give back the chips that the player left with or, if they are too few, one loan."""
        chips, score = chips_kept(self.casino, player), self.casino.standing(player).score
        if is_enough := chips >= self.table.rules.min_bet:
            self._withdraw(player, chips, "sit down")
        else:
            chips = self._borrow(player)
        if not self.seasonal:
            template = words.money.CHIPS_ASIDE
        elif is_enough:
            template = words.money.CHIPS_AND_SCORE
        else:
            template = words.money.SIT_WITH_LOAN if score else words.money.FIRST_CHIPS
        return template(chips=chips, count=chips / CHIP, score=score)

    def cash_out(self, player: Player) -> Phrase:
        """Return the chips to the bank. The sentence is public, so it mentions no debt."""
        books = self.books
        bank = books.account(AccountKind.BANK, player.id)
        chips = books.sweep(books.account(self.wallet, player.id), bank, "cash out")
        self.casino.standing(player).left_with = chips
        self.casino.save_standing(player)
        return words.money.CASH_OUT(chips=chips, count=chips / CHIP)

    def lends(self, chips: int) -> bool:
        return chips < self._credit_below()

    def short(self, player: int, needed: int) -> Refusal:
        chips, below = self.table.chips(player), self._credit_below()
        if not self.lends(chips):
            return Refusal(words.money.SHORT_NO_CREDIT(needed=needed, chips=chips, below=below))
        buy_in = self.table.rules.buy_in
        text = words.money.SHORT_WITH_CREDIT(needed=needed, chips=chips, buy_in=buy_in)
        return Refusal(text, words.offers.CHIPS)

    def check_loan(self, player: int) -> None:
        chips, below = self.table.chips(player), self._credit_below()
        if not self.lends(chips):
            raise Refusal(words.money.ENOUGH_CHIPS(chips=chips, count=chips / CHIP, below=below))

    def lend(self, player: Player) -> Phrase:
        loan = self._borrow(player)
        chips = self.table.chips(player.id)
        return words.money.BORROWED(loan=loan, chips=chips, count=chips / CHIP)

    def _borrow(self, player: Player) -> int:
        self._withdraw(player, self.table.rules.buy_in, "credit")
        return self.table.rules.buy_in

    def _credit_below(self) -> int:
        return max(self.table.rules.buy_in, self.table.rules.min_bet)

    def _withdraw(self, player: Player, amount: int, reason: str) -> None:
        bank = self.books.account(AccountKind.BANK, player.id)
        chips = self.books.account(self.wallet, player.id)
        self.books.post(bank, chips, amount, reason, self.table.id)
