"""Tables that players own. They are played for cash, against a bank that the owner puts up."""

from bot.api.phrase import Phrase
from bot.casino import cash
from bot.casino.modes.cash import Cash
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.players import Player
from bot.casino.stored.table import ModeState
from bot.engine.hands import most_a_seat_wins
from bot.engine.rules import Rules
from bot.render import words


class Ownership(ModeState):
    owner: int | None = None

    def players(self) -> list[int]:
        return [self.owner] if self.owner else []

    def table_accounts(self) -> list[AccountKind]:
        return [AccountKind.TABLE_BANK] if self.owner else []


def cover(rules: Rules) -> int:
    """The most that a table could lose in one round."""
    return rules.seats * most_a_seat_wins(rules)


class Owned(Cash):
    state_type = Ownership
    needs_owner = True

    @classmethod
    def of(cls, table: Table) -> "Owned":
        """The table's mode, for an owner's command. Any other kind of table is refused."""
        if not isinstance(table.mode, cls):
            raise Refusal(words.money.NOT_ALLOWED_HERE())
        return table.mode

    @property
    def _state(self) -> Ownership:
        state: Ownership = self.table.mode_state
        return state

    @property
    def owner(self) -> int | None:
        return self._state.owner

    @property
    def seasonal(self) -> bool:
        """An owner could lose to a friend on purpose, so the table never counts."""
        return False

    @property
    def turns_with_season(self) -> bool:
        return False

    def house(self) -> Account:
        return self.books.account(AccountKind.TABLE_BANK, -self.table.id)

    def house_for(self, player: int) -> Account:
        """An unproven player plays against the casino, and not against the owner.

        Otherwise they could hand free cash to the owner by losing on purpose.
        """
        unproven = cash.is_unproven(self.casino, self.casino.players[player])
        # A guest who logs in during a round still counts as a guest for it. Otherwise they could
        # look at their cards and then choose whom to play against.
        was_guest = self.table.visitors[player].dealt_as_guest == self.table.rounds
        return super().house() if unproven or was_guest else self.house()

    def buy_in(self, player: Player) -> Phrase:
        aside = words.money.AGAINST_THE_HOUSE() if cash.is_unproven(self.casino, player) else None
        return words.general.WORDS(words=[super().buy_in(player), aside])

    def reason_to_close(self) -> Phrase | None:
        needed = cover(self.table.rules)
        if self.bank() >= needed:
            return None
        return words.money.CLOSED_SHORT(table=self.table.name, bank=self.bank(), cover=needed)

    def holds_money(self) -> bool:
        return self.bank() > 0

    def wind_up(self) -> None:
        """Pay the bank out to the owner, who then owns the table no more."""
        if self.owner is not None:
            self.withdraw(self.casino.players[self.owner], self.bank())
            self.casino.players.unpin(self.owner)
            self._state.owner = None

    def bank(self) -> int:
        return self.books.balance(self.house())

    def spare(self) -> int:
        """What the owner may withdraw now."""
        table = self.table
        needed = cover(table.own_rules) if table.open else 0
        return max(0, self.bank() - max(needed, cover(table.rules) if table.round else 0))

    def deposit(self, player: Player, amount: int) -> None:
        """Pay cash into the table's bank. Whoever makes the first deposit owns the table."""
        if self.owner is None:
            self._state.owner = player.id
            self.casino.players.pin(player.id)
        cash.spend(self.casino, player, self.house(), amount, "deposit")
        self.table.touch()

    def check_withdrawal(self, amount: int) -> None:
        spare, bank = self.spare(), self.bank()
        if amount > spare:
            template = words.money.KEEP_COVER if spare < bank else words.money.BANK_HOLDS
            raise Refusal(template(spare=spare, bank=bank))

    def withdraw(self, player: Player, amount: int) -> None:
        cash.receive(self.casino, player, self.house(), amount, "withdrawal")
        self.table.touch()
