"""Running a table of one's own."""

from contextlib import suppress

from bot.api.commands import Arg, Role
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino import cash, lifecycle
from bot.casino.modes.owned import Owned, cover
from bot.casino.refusal import Refusal
from bot.casino.stored.settings import Layers
from bot.coach.betting import suggested_bank
from bot.coach.desk import CoachBusy
from bot.commands import rights
from bot.commands.call import Call, Resources, read_cash
from bot.commands.declaring import Answer, CommandGroup
from bot.commands.managing.admin_table import check_room_for_table, new_table
from bot.commands.members.money import read_spare
from bot.engine.rules import PRESETS
from bot.render import words
from bot.settings.fields import build_rules

_AMOUNT = Arg("amount", "An amount of cash, or all", required=True)


def in_allowed_channel(resources: Resources, request: Request) -> bool:
    directory = resources.directory
    casino = directory.realms.get(request.where.realm or "") or directory.no_casino()
    return rights.may_own_in(casino, request.where.channel)


def has_owned_tables(call: Call) -> bool:
    owned = any(table.mode.needs_owner for table in call.casino.tables.values())
    return owned or call.casino.settings.owned_tables != "nowhere"


GROUP = CommandGroup(
    "own",
    role=Role.OWNER,
    under="own",
    needs=(has_owned_tables,),
    about_table=True,
    heard=in_allowed_channel,
    why_unheard=words.money.NOT_ALLOWED_HERE(),
)


def _check_claim(call: Call) -> None:
    """Refuse unless the table here is the sender's, or could become theirs."""
    table = call.table_if_any
    if not (Owned.of(table) if table else rights.may_own_in(call.casino, call.where.channel)):
        raise Refusal(words.money.NOT_ALLOWED_HERE())
    if table and table.evicting:
        raise Refusal(words.money.ALREADY_CLOSED())
    sender = call.sender()
    for other in call.casino.tables.values():
        if other.mode.owner == sender.id and other is not table:
            raise Refusal(words.money.OWNS_ANOTHER(table=other.name))


def why_not_owning(call: Call) -> Phrase | None:
    """Say why the table here is not the sender's and could not become theirs, if that is so."""
    if call.table_if_any and call.table.mode.owner not in (None, call.player_id):
        return words.money.NOT_THE_OWNER()
    try:
        _check_claim(call)
    except Refusal as refusal:
        return refusal.text
    return None


def _is_open(call: Call) -> bool:
    return bool(call.table_if_any and call.table.open)


def _lacks_cover(call: Call) -> bool:
    table = call.table_if_any
    return table is None or Owned.of(table).bank() < cover(table.own_rules)


def _deposit(call: Call, amount: int) -> None:
    cash.check_spare(call.casino, call.cash_holder(), amount)
    if call.table_if_any is None:
        check_room_for_table(call)
    player = call.enrol()
    call.table_if_any = call.table_if_any or new_table(call, Layers({"rules": "owner"}))
    Owned.of(call.table).deposit(player, amount)


@GROUP.command(
    "own open",
    "Open your own table here, played for cash",
    Arg("deposit", "Cash to put into its bank first"),
    claims=True,
    opens_table=True,
    ready=lambda call: not (_is_open(call) or why_not_owning(call)),
    asks=_lacks_cover,
)
def open_table(call: Call) -> Answer:
    _check_claim(call)
    table = call.table_if_any
    if table and table.open:
        raise Refusal(words.money.ALREADY_OPEN())
    amount = read_spare(call, call.args["deposit"]) if "deposit" in call.args else 0
    rules = table.own_rules if table else PRESETS["owner"]
    bank = Owned.of(table).bank() if table else 0
    if bank + amount < cover(rules):
        raise Refusal(words.money.NEEDS_COVER(cover=cover(rules), missing=cover(rules) - bank))
    if amount:
        _deposit(call, amount)
    lifecycle.reopen(call.table)
    call.tell_table(
        words.money.OPENED(who=call.enrol().name, low=rules.min_bet, high=rules.max_bet)
    )
    return status(call)


@GROUP.command(
    "own close", "Close your table after this round; its bank stays until withdrawn", ready=_is_open
)
def close_table(call: Call) -> Answer:
    if not call.table.open:
        raise Refusal(words.money.ALREADY_CLOSED())
    lifecycle.close_after_round(call.table, words.money.CLOSING())
    return status(call)


@GROUP.command(
    "own limits",
    "Set your table's smallest and largest bet, from the next round",
    Arg("min", "The smallest bet", required=True),
    Arg("max", "The largest bet", required=True),
)
def limits(call: Call) -> Answer:
    table = call.table
    layers = table.layers.from_chat({"min_bet": call.args["min"], "max_bet": call.args["max"]})
    needed, bank = cover(build_rules(layers.current)), Owned.of(table).bank()
    if table.open and needed > bank:
        raise Refusal(words.money.LIMITS_NEED_COVER(cover=needed, bank=bank))
    lifecycle.change_settings(table, layers)
    return status(call)


@GROUP.command(
    "own deposit",
    "Move your cash into your table's bank",
    _AMOUNT,
    claims=True,
    ready=lambda call: not why_not_owning(call),
)
def deposit(call: Call) -> Answer:
    _check_claim(call)
    _deposit(call, read_spare(call, call.args["amount"]))
    return status(call)


@GROUP.command("own withdraw", "Take cash out of your table's bank", _AMOUNT, despite_ban=True)
def withdraw(call: Call) -> Answer:
    owned = Owned.of(call.table)
    amount = read_cash(call.args["amount"], owned.spare() or owned.bank())
    owned.check_withdrawal(amount)
    owned.withdraw(call.enrol(even_if_banned=True), amount)
    return status(call)


@GROUP.command("own status", "Your table's bank, its cover, and a suggested bank")
async def status(call: Call) -> Reply:
    table, held = call.table, cash.holdings(call.casino, call.cash_holder())
    if table.mode.owner is None:
        return Reply(words.money.GIVEN_UP(cash=held))
    owned, rules = Owned.of(table), table.own_rules
    state = words.money.IS_OPEN if table.open else words.money.IS_CLOSED
    switch = words.offers.OWN_CLOSE if table.open else words.offers.OWN_OPEN
    lines = [
        state(table=table.name, low=rules.min_bet, high=rules.max_bet),
        words.money.STATUS(bank=owned.bank(), cover=cover(rules), spare=owned.spare(), cash=held),
    ]
    with suppress(CoachBusy):
        edge = await call.resources.coach.edge(rules)
        lines.append(words.money.SUGGESTED(amount=suggested_bank(rules, edge, cover(rules))))
    return Reply(words.general.LINES(lines=lines), offers=(switch, *words.offers.OWN_PANEL))
