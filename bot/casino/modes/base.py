"""What a kind of table does unless it says otherwise."""

from bot.api.phrase import Phrase
from bot.casino.mode import Mode
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.stored.table import Visitor
from bot.engine.rules import Rules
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

    def not_seated(self) -> Refusal:
        return Refusal(words.seats.NO_SEAT(low=self.table.rules.min_bet), words.offers.JOIN)

    def check_secret_word(self, player: Player | None, *, hidden: bool) -> None:
        raise Refusal(words.play.ONE_SECRET_BET())

    def remember_bet(self, visitor: Visitor, amount: int) -> None:
        player = self.casino.players[visitor.player]
        if player.last_bet != amount:
            player.last_bet = amount
            self.casino.players.save(player)

    def coming_rules(self) -> Rules:
        return self.table.own_rules
