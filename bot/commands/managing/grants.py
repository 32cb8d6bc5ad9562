"""`admin grant`, which gives or takes the casino's money."""

from bot.api.amounts import money_named, parse_money
from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import cash, money
from bot.casino.refusal import Refusal
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import Player
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, PLAYER, CommandGroup
from bot.engine.money import CHIP
from bot.render import figures, words

GROUP = CommandGroup("admin", ADMIN)
MAX_GRANT = 1_000_000 * CHIP


@GROUP.command(
    "admin grant",
    "Give a player the casino's money, or take it, for all to see",
    PLAYER,
    Arg("amount", "How much; negative to take it away", required=True),
    pays=True,
)
def grant(call: Call) -> Reply:
    player, text = call.known("player"), call.args["amount"]
    unsigned, unit = text[1:] if text[:1] in ("+", "-") else text, call.casino.unit
    if money_named(unsigned) not in (None, unit.kind):
        raise Refusal(words.money_change.GRANT_IN_OTHER(money=figures.unit_name(unit)))
    try:
        size = parse_money(unsigned)
    except ValueError:
        size = 0
    if not 0 < size <= MAX_GRANT:
        raise Refusal(words.admin.BAD_GRANT(most=MAX_GRANT))
    pay = _grant_cash if call.casino.has_wallet else _grant_chips
    told = pay(call, player, -size if text.startswith("-") else size)
    money.decide(call.casino, call.casino.money)
    return call.tell_casino(told)


def _grant_cash(call: Call, player: Player, amount: int) -> Phrase:
    """A wallet never goes below zero, so less may be taken than was asked for."""
    casino, who = call.casino, figures.name(player.name)
    mint, size = casino.books.account(AccountKind.MINT), abs(amount)
    if amount > 0:
        cash.receive(casino, player, mint, size, "grant")
    elif size := min(size, cash.cash_of(casino, player)):
        cash.spend(casino, player, mint, size, "grant")
    else:
        raise Refusal(words.money.NONE_TO_TAKE(who=who))
    template = words.money.CASH_GRANTED if amount > 0 else words.money.CASH_TAKEN
    return template(admin=call.who.name, who=who, amount=cash.named(casino, size))


def _grant_chips(call: Call, player: Player, amount: int) -> Phrase:
    casino, books, size = call.casino, call.casino.books, abs(amount)
    table, standing = casino.seated_at(player.id), casino.standing(player)
    kind = AccountKind.CHIPS if table and table.mode.seasonal and amount > 0 else AccountKind.BANK
    books.post(books.account(AccountKind.GRANTS), books.account(kind, player.id), amount, "grant")
    player.moved_money, standing.left_with = True, max(0, standing.left_with + amount)
    casino.save_standing(player)
    template = words.admin.GRANTED if amount > 0 else words.admin.TAKEN
    who = figures.name(player.name)
    return template(admin=call.who.name, who=who, amount=size, count=size / CHIP)
