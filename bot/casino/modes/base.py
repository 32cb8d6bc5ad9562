"""What a kind of table does unless it says otherwise."""

from bot.api.phrase import Phrase
from bot.casino.mode import Mode
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.render import words


class TableMode(Mode):
    """Anyone may sit, there is no credit, and the table holds no money of its own."""

    def __init__(self, casino: Casino, table: Table) -> None:
        self.casino, self.table, self.books = casino, table, casino.books

    def short(self, player: int, needed: int) -> Refusal:
        return Refusal(words.money.SHORT(needed=needed, chips=self.table.chips(player)))

    def check_loan(self, player: int) -> None:
        raise Refusal(words.money.NO_CREDIT())

    def lend(self, player: Player) -> Phrase:
        raise Refusal(words.money.NO_CREDIT())

    def check_sitting(self, player: Player) -> None:
        pass

    def missed_bet(self) -> str:
        return self.table.rules.missed_bet

    def check_bet(self, player: int, *, secret: bool) -> None:
        if secret:
            raise Refusal(words.tournaments.ONE_SECRET_BET())

    def keep_secret(self, player: int) -> None:
        raise Refusal(words.tournaments.ONE_SECRET_BET())

    def count_round(self, player: Player) -> None:
        pass

    def wind_up(self) -> None:
        pass
