"""Admins' commands for one table."""

from bot.api.commands import Arg, ArgKind, Role
from bot.api.replies import Reply
from bot.api.views.updates import Weight
from bot.casino import lifecycle, money, settlement
from bot.casino.modes.registry import mode_for
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.settings import Layers
from bot.commands import rights
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, Answer, CommandGroup
from bot.commands.managing import effects, minting, money_change, settings
from bot.commands.managing.panel import Panel
from bot.commands.members import language
from bot.engine.rules import DEFAULT_PRESET, PRESETS, Rules
from bot.render import words
from bot.settings.fields import declared, groups, localised, shown
from bot.settings.rules import PRESET
from bot.settings.values import normal_key

GROUP = CommandGroup("admin", ADMIN, about_table=True)
MAX_TABLES = 500
_OWNERLESS = [name for name, rules in PRESETS.items() if not mode_for(rules).needs_owner]
TABLE_SETTINGS = {
    "rules": (PRESET, "The preset; choosing one undoes changes from chat"),
    **declared(Rules),
}


def check_room_for_table(call: Call) -> None:
    if call.where.channel is None:
        raise Refusal(words.admin.IN_A_CHANNEL())
    if len(call.casino.public_tables()) >= MAX_TABLES:
        raise Refusal(words.admin.TOO_MANY_TABLES(count=MAX_TABLES))


def new_table(call: Call, layers: Layers) -> Table:
    check_room_for_table(call)
    casino, where = call.casino, call.where
    assert where.channel and where.realm
    name = where.channel_title or where.channel.rpartition("/")[2]
    table = lifecycle.create(casino, name, {where.channel: where.realm}, layers)
    casino.runtime.connected.add(where.channel)
    return table


@GROUP.command(
    "admin open",
    "Open a table in this channel",
    Arg("rules", "A preset", suggested=True),
    Arg("min", "The smallest bet"),
    Arg("max", "The largest bet"),
    role=Role.OPERATOR,
    opens_table=True,
    about_table=False,
    completions={"rules": lambda typed: _OWNERLESS},
)
def open_table(call: Call) -> Answer:
    table = call.table_if_any
    if call.where.channel is None:
        raise Refusal(words.admin.IN_A_CHANNEL())
    if call.args and not rights.is_admin(call):
        raise Refusal(words.admin.OPERATORS_DEFAULTS())
    if table:
        if table.mode.owner:
            raise Refusal(words.admin.OWNED())
        if table.open:
            raise Refusal(words.admin.ALREADY_OPEN())
        _require_own_channel(call, table)
    start = table.layers if table else Layers(money.default_settings(call.casino))
    layers = _amended(start, _opening_settings(dict(call.args)))
    rules = money.rules_for(call.casino, layers.current)
    if mode_for(rules).needs_owner:
        is_for_owners = table and table.mode.needs_owner
        raise Refusal(words.admin.FOR_OWNERS() if is_for_owners else words.admin.OPEN_OWNED())
    if table:
        lifecycle.change_settings(table, layers)
        lifecycle.reopen(table)
    else:
        call.table_if_any = table = new_table(call, layers)
    preset = layers.current.get("rules", DEFAULT_PRESET)
    opened = words.admin.OPENED(preset=preset, low=rules.min_bet, high=rules.max_bet)
    table.note(opened, Weight.NEWS, call.where.channel)
    reply = money_change.with_warning(call, language.with_offer(call, Reply(opened)), rules)
    return minting.with_warnings(call, reply, rules)


def _require_own_channel(call: Call, table: Table) -> None:
    if len(table.places) > 1 and not rights.is_admin(call):
        raise Refusal(words.admin.OPERATORS_OWN_CHANNEL())


def _opening_settings(args: dict[str, str]) -> dict[str, str]:
    """Read the arguments of `admin open`. Typed limits may lack a preset, or be written `5-100`."""
    typed = [args.get("rules", ""), args.get("min", ""), args.get("max", "")]
    if typed[0][:1] in "$0123456789" and typed[0] and not typed[2]:
        typed = ["", *typed[:2]]
    if "-" in typed[1][1:] and not typed[2]:
        typed[1:] = typed[1].split("-", 1)
    keys = ("rules", "min_bet", "max_bet")
    return {key: word for key, word in zip(keys, typed, strict=True) if word}


def _amended(layers: Layers, changes: dict[str, str]) -> Layers:
    if "rules" in changes:
        kept = {key: text for key, text in layers.current.items() if key == "language"}
        preset = {"rules": changes["rules"].lower()}
        return Layers(layers.filed | kept | changes | preset, layers.filed)
    return layers.from_chat(changes)


@GROUP.command("admin close", "Close this table: hands stand and all are paid", role=Role.OPERATOR)
def close_table(call: Call) -> Reply:
    table = call.table
    if not (table.open or table.mode.owner):
        raise Refusal(words.admin.ALREADY_CLOSED())
    _require_own_channel(call, table)
    reply = call.tell_table(words.admin.CLOSED())
    lifecycle.close(table)
    return reply


@GROUP.command(
    "admin set",
    "Show or change this table's rules, limits and timers, from the next round",
    Arg("key", "A setting; leave it out to see them all", suggested=True),
    Arg("value", "Its new value, and any more keys and values", ArgKind.TEXT, suggested=True),
    completions=settings.completions(TABLE_SETTINGS),
)
def set_rules(call: Call) -> Answer:
    table, key = call.table, call.args.get("key", "")
    if "value" not in call.args and "=" not in key:
        return _panel(call, table.own_rules).lookup(normal_key(key))
    changes = settings.pairs(f"{key} {call.args.get('value', '')}")
    if not changes:
        raise Refusal(words.admin.NO_KEY())
    layers = _amended(table.layers, language.with_known_language(call, changes))
    rules = money.rules_for(call.casino, layers.current)
    if mode_for(rules) is not type(table.mode):
        if table.mode.owner:
            raise Refusal(words.admin.OWNED())
        if mode_for(rules).needs_owner and not table.planned:
            raise Refusal(words.admin.OPEN_OWNED())
    before = table.own_rules
    lifecycle.change_settings(table, layers)
    panel = _panel(call, rules)
    text = words.admin.SET(who=call.who.name, changes=panel.listing(changes))
    call.tell_table(text)
    reply = panel.after_change(next(iter(changes)), text, hidden=call.hidden)
    # A change of language takes effect at once, whatever the table is doing.
    waits = None if changes.keys() == {"language"} else table.mode.why_settings_wait()
    reply = reply.with_notes(*effects.of_table(call.casino, rules, changes), waits)
    if rules.funding != before.funding:
        reply = money_change.with_warning(call, reply, rules)
    return minting.with_warnings(call, reply, rules, before)


def _panel(call: Call, rules: Rules) -> Panel:
    table = call.table
    values = {"rules": table.layers.current.get("rules", DEFAULT_PRESET), **shown(rules)}
    subject, grouped = words.settings.OF_TABLE(table=table.name), {"rules": "bets", **groups(Rules)}
    return Panel(
        call.casino, "admin set", subject, values, localised(rules), TABLE_SETTINGS, grouped
    )


@GROUP.command("admin void", "Give back the bets of a round that a fault keeps from finishing")
def void(call: Call) -> Reply:
    """Void this table's round, and those that no channel shows, as no admin can go to them."""
    voided, elsewhere = [], [t for t in call.casino.public_tables() if t is not call.table_if_any]
    for table in list(call.casino.tables.values()):
        if table.fault and table.round and table not in elsewhere:
            voided.append(settlement.void(table))
            text = words.admin.VOIDED(admin=call.who.name, amount=voided[-1])
            table.note(text, Weight.NEWS, call.heard_in)
    if not voided:
        raise Refusal(words.admin.NOT_STUCK())
    return Reply(words.admin.VOIDED(admin=call.who.name, amount=sum(voided)))
