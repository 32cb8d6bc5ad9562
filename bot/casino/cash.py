"""Cash: the money of owned tables. It never meets the tournament's bank."""

from typing import TYPE_CHECKING

from bot.casino.books import Account, Kind
from bot.casino.players import Player
from bot.casino.refusal import Refusal
from bot.engine.money import CHIP
from bot.render.words import money as say

if TYPE_CHECKING:
    from bot.casino.casino import Casino

STARTING_CASH = 1000 * CHIP
DAILY_CASH = 100 * CHIP


def cash_of(casino: "Casino", player: Player | None) -> int:
    """What they could spend, counting the starting cash if they have yet to touch it."""
    return casino.books.held(Kind.CASH, player.id) if player and player.has_cash else STARTING_CASH


def wallet(casino: "Casino", player: Player) -> Account:
    """The player's cash account, opened with the starting cash at its first use."""
    books = casino.books
    account = books.account(Kind.CASH, player.id)
    if not player.has_cash:
        player.has_cash = True
        books.post(books.account(Kind.MINT), account, STARTING_CASH, "starting cash")
    casino.roster.save(player)
    return account


def move(casino: "Casino", player: Player, source: Account, amount: int, reason: str) -> None:
    """Pay a player cash outside of play or, with a negative amount, charge them."""
    casino.books.post(source, wallet(casino, player), amount, reason)
    player.moved_money = True


def require_spare(casino: "Casino", player: Player, amount: int) -> None:
    if casino.seated_at(player.id):
        raise Refusal(say.NOT_WHILE_SEATED())
    if amount > cash_of(casino, player):
        raise Refusal(say.SHORT_OF_CASH(cash=cash_of(casino, player)))


def claim_daily(casino: "Casino", player: Player) -> None:
    today = casino.local_time().date().isoformat()
    if player.last_daily >= today:
        raise Refusal(say.DAILY_CLAIMED(zone=casino.settings.time_zone))
    player.last_daily = today
    move(casino, player, casino.books.account(Kind.MINT), DAILY_CASH, "daily")


def give(casino: "Casino", giver: Player, taker: Player, amount: int) -> None:
    if giver is taker:
        raise Refusal(say.NOT_TO_YOURSELF())
    require_spare(casino, giver, amount)
    giver.moved_money = True
    move(casino, taker, wallet(casino, giver), amount, "gift")
