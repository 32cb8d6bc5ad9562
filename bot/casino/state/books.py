"""A casino's double-entry books."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.api.ports import Clock
from bot.casino.journal import Journal
from bot.casino.stored.accounts import MAY_OWE, SCORE, SEASONAL, Account, AccountKind, Posting


class Books:
    """Balances of the casino's own accounts, its tables', and those of the players in memory."""

    def __init__(self, casino: int, season: int, journal: Journal, clock: Clock) -> None:
        self.season = season
        self.has_entries = False
        self.casino, self.journal, self.clock = casino, journal, clock
        self._balances: dict[int, dict[Account, int]] = {}

    def account(self, kind: AccountKind, holder: int = 0) -> Account:
        return Account(kind, holder, self.season if kind in SEASONAL else 0)

    def balance(self, account: Account) -> int:
        balances = self._balances.get(account.holder)
        return balances.get(account, 0) if balances else 0

    def held(self, kind: AccountKind, holder: int) -> int:
        """The same as `balance(account(...))`, written out because every view asks it often."""
        balances = self._balances.get(holder)
        season = self.season if kind in SEASONAL else 0
        return balances.get(Account(kind, holder, season), 0) if balances else 0

    def chips_won(self, player: int) -> int:
        """The chips that the player holds this season, less those that they have borrowed."""
        return sum([self.held(kind, player) for kind in SCORE])

    def cash_won(self, player: int) -> int:
        """The cash that the player has won in rounds that are played for this season."""
        return -self.held(AccountKind.SEASON_HOUSE, player)

    def post(
        self, source: Account, target: Account, amount: int, reason: str, table: int | None = None
    ) -> None:
        """Move an amount. A negative one moves the other way, and zero is not recorded."""
        if amount < 0:
            source, target, amount = target, source, -amount
        if not amount:
            return
        if source.kind not in MAY_OWE and self.balance(source) < amount:
            raise ArithmeticError(f"{reason} of {amount} would overdraw {source}")
        now = int(self.clock.now())
        posting = Posting(self.casino, now, source, target, amount, reason, table)
        self._move(source, target, amount)
        self.journal.changing().postings.append(posting)
        self.has_entries = True

    def sweep(self, source: Account, target: Account, reason: str, table: int | None = None) -> int:
        """Move all that `source` holds, and return the amount."""
        amount = self.balance(source)
        self.post(source, target, amount, reason, table)
        return amount

    @contextmanager
    def all_or_none(self) -> Iterator[None]:
        """If the block raises, what it has posted is taken back before it can be committed."""
        postings = self.journal.changing().postings
        before = len(postings)
        try:
            yield
        except BaseException:
            while len(postings) > before:
                posting = postings.pop()
                self._move(posting.target, posting.source, posting.amount)
            raise

    def load(self, account: Account, balance: int) -> None:
        self._balances.setdefault(account.holder, {})[account] = balance

    def unload(self, holder: int) -> None:
        self._balances.pop(holder, None)

    def _move(self, source: Account, target: Account, amount: int) -> None:
        changed = self.journal.changing().balances
        for account, change in ((source, -amount), (target, amount)):
            balances = self._balances.setdefault(account.holder, {})
            balances[account] = changed[self.casino, account] = balances.get(account, 0) + change
