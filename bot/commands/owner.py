"""Running a table of one's own."""

from collections.abc import Awaitable

from bot.api.commands import Arg, Role
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.api.views import Weight
from bot.casino import cash, flow, ownership, upkeep
from bot.casino.casino import Casino
from bot.casino.floor import Floor
from bot.casino.players import Player
from bot.casino.refusal import Refusal
from bot.casino.settings import Layers
from bot.casino.table import Table
from bot.coach.betting import suggested_bank
from bot.coach.desk import CoachBusy
from bot.commands.admin_table import new_table
from bot.commands.call import Call, read_cash
from bot.commands.declaring import Group
from bot.engine.rules import PRESETS, build_rules
from bot.render.words import offers
from bot.render.words import owner as say

_AMOUNT = Arg("amount", "An amount of cash, or all", required=True)


def _may_hold_one(casino: Casino, channel: str | None) -> bool:
    allowed = casino.settings.owned_tables.split()
    return channel is not None and (allowed == ["anywhere"] or channel.lower() in allowed)


def in_allowed_channel(floor: Floor, request: Request) -> bool:
    casino = floor.realms.get(request.where.realm or "")
    return casino is not None and _may_hold_one(casino, request.where.channel)


GROUP = Group("owner", Role.OWNER, about_table=True, heard=in_allowed_channel)


def _claimant(call: Call) -> Player:
    """The sender, if the table that is meant is theirs or could become theirs."""
    table = call.meant
    allowed = _may_hold_one(call.casino, call.where.channel)
    if not (table.rules.funding == "owner" if table else allowed):
        raise Refusal(say.NOT_ALLOWED_HERE())
    if table and table.evicting:
        raise Refusal(say.ALREADY_CLOSED())
    player = call.enrol()
    for other in call.casino.tables.values():
        if other.owner == player.id and other is not table:
            raise Refusal(say.OWNS_ANOTHER(table=other.name))
    return player


def _deposit(call: Call, player: Player, amount: int) -> Table:
    cash.require_spare(call.casino, player, amount)
    call.meant = call.meant or new_table(call, Layers({"rules": "owner"}))
    ownership.deposit(call.meant, player, amount)
    return call.meant


@GROUP.command(
    "own open",
    "Open your own table here, played for cash",
    Arg("deposit", "Cash to put into its bank first"),
    claims=True,
)
def open_table(call: Call) -> Awaitable[Reply]:
    player, table = _claimant(call), call.meant
    if table and table.open:
        raise Refusal(say.ALREADY_OPEN())
    asked = call.args.get("deposit")
    amount = 0 if asked is None else read_cash(asked, cash.cash_of(call.casino, player))
    rules = table.coming_rules if table else PRESETS["owner"]
    bank, cover = ownership.bank(table) if table else 0, ownership.cover(rules)
    if bank + amount < cover:
        raise Refusal(say.NEEDS_COVER(cover=cover, missing=cover - bank))
    table = _deposit(call, player, amount) if amount else call.table
    table.open = True
    opened = say.OPENED(who=player.name, low=rules.min_bet, high=rules.max_bet)
    table.note(opened, Weight.NEWS, call.heard_in)
    return _status(call)


@GROUP.command("own close", "Close your table after this round; its bank stays until withdrawn")
def close_table(call: Call) -> Awaitable[Reply]:
    table = call.table
    if not table.open:
        raise Refusal(say.ALREADY_CLOSED())
    table.open = False
    table.note(say.CLOSING(), Weight.NEWS)
    return _status(call)


@GROUP.command(
    "own limits",
    "Set your table's smallest and largest bet, from the next round",
    Arg("min", "The smallest bet", required=True),
    Arg("max", "The largest bet", required=True),
)
def limits(call: Call) -> Awaitable[Reply]:
    table = call.table
    layers = table.layers.from_chat({"min_bet": call.args["min"], "max_bet": call.args["max"]})
    cover = ownership.cover(build_rules(layers.current))
    if table.open and cover > ownership.bank(table):
        raise Refusal(say.LIMITS_NEED_COVER(cover=cover, bank=ownership.bank(table)))
    upkeep.change_settings(table, layers)
    return _status(call)


@GROUP.command("own deposit", "Move your cash into your table's bank", _AMOUNT, claims=True)
def deposit(call: Call) -> Awaitable[Reply]:
    player = _claimant(call)
    _deposit(call, player, read_cash(call.args["amount"], cash.cash_of(call.casino, player)))
    return _status(call)


@GROUP.command("own withdraw", "Take cash out of your table's bank", _AMOUNT)
def withdraw(call: Call) -> Awaitable[Reply]:
    table = call.table
    amount = read_cash(call.args["amount"], ownership.spare(table) or ownership.bank(table))
    ownership.withdraw(table, call.enrol(even_if_banned=True), amount)
    return _status(call)


@GROUP.command("own status", "Your table's bank, its cover, and a suggested bank")
def status(call: Call) -> Awaitable[Reply]:
    return _status(call)


def _status(call: Call) -> Awaitable[Reply]:
    flow.proceed(call.casino)
    table, held = call.table, cash.cash_of(call.casino, call.player)
    rules, is_open, owned = table.coming_rules, table.open, table.owner is not None
    bank, spare, cover = ownership.bank(table), ownership.spare(table), ownership.cover(rules)

    async def answer() -> Reply:
        if not owned:
            return Reply(say.GIVEN_UP(cash=held))
        try:
            edge = await call.resources.coach.edge(rules)
            suggested = say.SUGGESTED(amount=suggested_bank(rules, edge, cover))
        except CoachBusy:
            suggested = None
        text = say.STATUS(
            table=table.name,
            state=say.STATES[is_open],
            low=rules.min_bet,
            high=rules.max_bet,
            bank=bank,
            cover=cover,
            spare=spare,
            cash=held,
            suggested=suggested,
        )
        switch = offers.OWN_CLOSE if is_open else offers.OWN_OPEN
        return Reply(text, offers=(switch, *offers.OWN_PANEL))

    return answer()
