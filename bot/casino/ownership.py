"""Tables that players own, and the bank behind each."""

from bot.api.views import Weight
from bot.casino import cash
from bot.casino.funding import OWNER
from bot.casino.players import Player
from bot.casino.refusal import Refusal
from bot.casino.table import Table
from bot.engine.hands import most_a_seat_wins
from bot.engine.rules import Rules
from bot.render.words import owner as say


def cover(rules: Rules) -> int:
    """The most that a table could lose in one round."""
    return rules.seats * most_a_seat_wins(rules)


def bank(table: Table) -> int:
    return table.casino.books.balance(OWNER.house(table))


def claim(table: Table, player: Player) -> None:
    if table.owner is None:
        table.owner = player.id
        table.casino.roster.pin(player.id)
        table.touch()


def release(table: Table) -> None:
    """Pay the bank out to the owner, who then owns the table no more. No round is under way."""
    if table.owner is not None:
        roster = table.casino.roster
        cash.move(table.casino, roster[table.owner], OWNER.house(table), bank(table), "withdrawal")
        roster.unpin(table.owner)
        table.owner = None
        table.touch()


def deposit(table: Table, player: Player, amount: int) -> None:
    cash.require_spare(table.casino, player, amount)
    claim(table, player)
    cash.move(table.casino, player, OWNER.house(table), -amount, "deposit")
    table.touch()


def spare(table: Table) -> int:
    """What the owner may withdraw now."""
    needed = cover(table.coming_rules) if table.open else 0
    return max(0, bank(table) - max(needed, cover(table.rules) if table.round else 0))


def withdraw(table: Table, player: Player, amount: int) -> None:
    if amount > spare(table):
        template = say.KEEP_COVER if spare(table) < bank(table) else say.BANK_HOLDS
        raise Refusal(template(spare=spare(table), bank=bank(table)))
    cash.move(table.casino, player, OWNER.house(table), amount, "withdrawal")
    table.touch()


def close_if_short(table: Table) -> None:
    if table.open and bank(table) < cover(table.rules):
        table.open = False
        text = say.CLOSED_SHORT(table=table.name, bank=bank(table), cover=cover(table.rules))
        table.note(text, Weight.NEWS)
        for identity in table.casino.roster[table.owner].identities if table.owner else ():
            table.floor.write_to(identity, text)
