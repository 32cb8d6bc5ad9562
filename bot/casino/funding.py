"""Where a table's chips come from: the casino bank, a challenge purse, or cash."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from bot.api.phrase import Phrase
from bot.casino import cash
from bot.casino.books import Account, Kind
from bot.casino.players import Player, Run
from bot.casino.refusal import Refusal
from bot.engine.money import CHIP
from bot.engine.rules import CARD_KEYS, PRESETS
from bot.render.figures import counted
from bot.render.words import money as say
from bot.render.words import offers

if TYPE_CHECKING:
    from bot.casino.table import Table

PURSE = 2000 * CHIP
GOAL = 4000 * CHIP
_RANKED_KEYS = (*CARD_KEYS, "reshuffle_below", "min_bet", "max_bet", "bet_step", "seats_per_player")


class Funding(ABC):
    wallet: Kind
    stake: Kind
    goal: int | None = None

    @abstractmethod
    def house(self, table: "Table") -> Account:
        """Where losses go and wins come from."""

    @abstractmethod
    def sit(self, table: "Table", player: Player) -> Phrase:
        """Give a player who is sitting down their chips, or refuse them."""

    @abstractmethod
    def stand(self, table: "Table", player: Player) -> Phrase:
        """Cash out a player who has nothing at stake."""

    def after_round(self, table: "Table", player: Player) -> bool:
        """Take note of a settled round. False if it was the player's last."""
        return True

    def lends(self, table: "Table", chips: int) -> bool:
        """Whether a player with so many chips may borrow more."""
        return False

    def short(self, table: "Table", player: int, needed: int) -> Refusal:
        return Refusal(say.SHORT(needed=needed, chips=table.chips(player)))


class Bank(Funding):
    wallet, stake = Kind.CHIPS, Kind.STAKE

    def house(self, table: "Table") -> Account:
        return table.casino.books.account(Kind.HOUSE)

    def sit(self, table: "Table", player: Player) -> Phrase:
        balance = table.casino.books.held(Kind.BANK, player.id)
        if balance >= table.rules.min_bet:
            self._withdraw(table, player, balance, "sit down")
            return say.SIT_WITH_BALANCE(chips=balance)
        return self._lend(table, player)

    def stand(self, table: "Table", player: Player) -> Phrase:
        books = table.casino.books
        bank = books.account(Kind.BANK, player.id)
        before = books.balance(bank)
        chips = books.sweep(books.account(Kind.CHIPS, player.id), bank, "cash out")
        table.casino.roster.save_standing(player, listed=True)
        template = say.CASH_OUT_IN_DEBT if before < 0 else say.CASH_OUT
        return template(chips=chips, before=abs(before), balance=before + chips)

    def after_round(self, table: "Table", player: Player) -> bool:
        casino = table.casino
        casino.roster.standing(player).rounds += 1
        casino.roster.save_standing(player)
        if not casino.season.played:
            casino.season.played = True
            casino.save()
        return True

    def lends(self, table: "Table", chips: int) -> bool:
        return chips < self._credit_below(table)

    def short(self, table: "Table", player: int, needed: int) -> Refusal:
        chips = table.chips(player)
        if not self.lends(table, chips):
            return Refusal(
                say.SHORT_NO_CREDIT(needed=needed, chips=chips, below=self._credit_below(table))
            )
        text = say.SHORT_WITH_CREDIT(needed=needed, chips=chips, buy_in=table.rules.buy_in)
        return Refusal(text, offers.CHIPS)

    def buy_chips(self, table: "Table", player: Player) -> Phrase:
        chips = table.chips(player.id)
        if not self.lends(table, chips):
            raise Refusal(say.ENOUGH_CHIPS(chips=chips, below=self._credit_below(table)))
        table.touch()
        return say.BOUGHT(loan=self._lend(table, player), chips=table.chips(player.id))

    def _credit_below(self, table: "Table") -> int:
        return max(table.rules.buy_in, table.rules.min_bet)

    def _lend(self, table: "Table", player: Player) -> Phrase:
        before, loan = table.casino.books.held(Kind.BANK, player.id), table.rules.buy_in
        self._withdraw(table, player, loan, "credit")
        template = say.LOAN_ON_BALANCE if before else say.LOAN
        return template(loan=loan, before=before, balance=before - loan)

    def _withdraw(self, table: "Table", player: Player, amount: int, reason: str) -> None:
        books = table.casino.books
        bank, chips = books.account(Kind.BANK, player.id), books.account(Kind.CHIPS, player.id)
        books.post(bank, chips, amount, reason, table.id)


class Challenge(Funding):
    wallet, stake = Kind.PURSE, Kind.PURSE_STAKE
    goal = GOAL

    def house(self, table: "Table") -> Account:
        return table.casino.books.account(Kind.PURSE_HOUSE)

    def sit(self, table: "Table", player: Player) -> Phrase:
        purse = table.chips(player.id)
        if player.run and purse >= table.rules.min_bet:
            return say.RUN_RESUMED(
                purse=purse, goal=GOAL, rounds=counted(player.run.rounds, "round")
            )
        playable_elsewhere = player.run and any(
            other.open and other.funding is self and other.rules.min_bet <= purse
            for other in table.casino.tables.values()
        )
        if playable_elsewhere or table.rules.min_bet > PURSE:
            raise Refusal(say.SHORT(needed=table.rules.min_bet, chips=purse or PURSE))
        template = say.RUN_RESTARTED if player.run else say.RUN_STARTED
        player.run = Run()
        books = table.casino.books
        books.post(self.house(table), books.account(Kind.PURSE, player.id), PURSE - purse, "run")
        return template(purse=PURSE, goal=GOAL)

    def after_round(self, table: "Table", player: Player) -> bool:
        assert player.run
        player.run.rounds += 1
        player.run.ranked &= all(
            getattr(table.rules, key) == getattr(PRESETS["challenge"], key) for key in _RANKED_KEYS
        )
        purse = table.chips(player.id) + table.casino.books.held(self.stake, player.id)
        return table.rules.min_bet <= purse < GOAL

    def stand(self, table: "Table", player: Player) -> Phrase:
        run, purse = player.run, table.chips(player.id)
        assert run
        if table.rules.min_bet <= purse < GOAL:
            return say.RUN_PAUSED(purse=purse, goal=GOAL)
        books = table.casino.books
        books.sweep(books.account(Kind.PURSE, player.id), self.house(table), "run over")
        player.run, rounds = None, counted(run.rounds, "round")
        if purse < GOAL:
            return say.RUN_LOST(rounds=rounds)
        if run.ranked:
            player.best_run = min(run.rounds, player.best_run or run.rounds)
        return (say.RUN_WON if run.ranked else say.RUN_WON_UNRANKED)(purse=purse, rounds=rounds)


class Owner(Funding):
    wallet, stake = Kind.CASH, Kind.CASH_STAKE

    def house(self, table: "Table") -> Account:
        return table.casino.books.account(Kind.TABLE_BANK, -table.id)

    def sit(self, table: "Table", player: Player) -> Phrase:
        held = cash.cash_of(table.casino, player)
        if held < table.rules.min_bet:
            raise Refusal(say.SHORT_TO_SIT(needed=table.rules.min_bet, cash=held), offers.DAILY)
        cash.wallet(table.casino, player)
        return say.SIT_WITH_CASH(cash=held)

    def stand(self, table: "Table", player: Player) -> Phrase:
        return say.LEAVE_WITH_CASH(cash=table.chips(player.id))


BANK, OWNER = Bank(), Owner()
FUNDING: dict[str, Funding] = {"bank": BANK, "challenge": Challenge(), "owner": OWNER}
