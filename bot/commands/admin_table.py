"""Admins' commands for one table."""

from bot.api.commands import Arg, ArgKind, Role
from bot.api.replies import Reply
from bot.api.views import Weight
from bot.casino import seating, upkeep
from bot.casino.refusal import Refusal
from bot.casino.settings import Layers
from bot.casino.table import Table
from bot.commands import rights, settings_text
from bot.commands.call import Call
from bot.commands.declaring import Group, always
from bot.engine.rules import DEFAULT_PRESET, PRESET, Rules, build_rules
from bot.engine.settings import declared, normal_key, shown
from bot.render.words import admin as say

GROUP = Group("admin", Role.ADMIN, heard=always)
MAX_TABLES = 500
TABLE_SETTINGS = {
    "rules": (PRESET, "The preset; choosing one undoes changes from chat"),
    **declared(Rules),
}


def new_table(call: Call, layers: Layers) -> Table:
    casino, where = call.casino, call.where
    if where.channel is None or where.realm is None:
        raise Refusal(say.IN_A_CHANNEL())
    if len(casino.tables) >= MAX_TABLES:
        raise Refusal(say.TOO_MANY_TABLES(most=MAX_TABLES))
    name = where.channel_title or where.channel.rpartition("/")[2]
    table = casino.floor.new_table(casino, name, {where.channel: where.realm}, layers)
    casino.floor.connected.add(where.channel)
    return table


@GROUP.command(
    "admin open",
    "Open a table in this channel",
    Arg("rules", "A preset", suggested=True),
    Arg("min", "The smallest bet"),
    Arg("max", "The largest bet"),
    role=Role.OPERATOR,
)
def open_table(call: Call) -> Reply:
    table = call.meant
    if call.where.channel is None:
        raise Refusal(say.IN_A_CHANNEL())
    if call.args and not rights.is_admin(call):
        raise Refusal(say.OPERATORS_DEFAULTS())
    if table:
        _require_reopenable(call, table)
    start = table.layers if table else Layers({"rules": call.casino.settings.default_rules})
    layers = _amended(start, _opening_settings(dict(call.args)))
    rules = build_rules(layers.current)
    if rules.funding == "owner":
        raise Refusal(say.FOR_OWNERS() if table else say.OPEN_OWNED())
    if table:
        upkeep.change_settings(table, layers)
        table.open = True
    else:
        call.meant = table = new_table(call, layers)
    preset = layers.current.get("rules", DEFAULT_PRESET)
    opened = say.OPENED(preset=preset, low=rules.min_bet, high=rules.max_bet)
    table.note(opened, Weight.NEWS, call.where.channel)
    return Reply(opened)


def _require_reopenable(call: Call, table: Table) -> None:
    if table.owner:
        raise Refusal(say.OWNED())
    if table.open:
        raise Refusal(say.ALREADY_OPEN())
    _require_own_channel(call, table)


def _require_own_channel(call: Call, table: Table) -> None:
    if len(table.channels) > 1 and not rights.is_admin(call):
        raise Refusal(say.OPERATORS_OWN_CHANNEL())


def _opening_settings(args: dict[str, str]) -> dict[str, str]:
    """Typed, the limits may come without a preset, and as `5-100`."""
    words = [args.get("rules", ""), args.get("min", ""), args.get("max", "")]
    if words[0][:1] in "$0123456789" and words[0] and not words[2]:
        words = ["", *words[:2]]
    if "-" in words[1][1:] and not words[2]:
        words[1:] = words[1].split("-", 1)
    return {
        key: word for key, word in zip(("rules", "min_bet", "max_bet"), words, strict=True) if word
    }


def _amended(layers: Layers, changes: dict[str, str]) -> Layers:
    if "rules" in changes:
        return Layers(layers.filed | changes | {"rules": changes["rules"].lower()}, layers.filed)
    return layers.from_chat(changes)


@GROUP.command(
    "admin close",
    "Close this table: hands stand and all are paid",
    role=Role.OPERATOR,
    about_table=True,
)
def close_table(call: Call) -> Reply:
    table = call.table
    if not (table.open or table.owner):
        raise Refusal(say.ALREADY_CLOSED())
    _require_own_channel(call, table)
    table.note(say.CLOSED(), Weight.NEWS, call.heard_in)
    upkeep.close(table)
    return Reply(say.CLOSED())


@GROUP.command(
    "admin set",
    "Show or change this table's rules, limits and timers, from the next round",
    Arg("key", "A setting; leave it out to see them all", suggested=True),
    Arg("value", "Its new value, and any more keys and values", ArgKind.TEXT, suggested=True),
    about_table=True,
)
def set_rules(call: Call) -> Reply:
    table, key = call.table, call.args.get("key", "")
    if "value" not in call.args and "=" not in key:
        values = _values(table.layers, table.coming_rules)
        return Reply(settings_text.lookup(normal_key(key), values, TABLE_SETTINGS))
    changes = settings_text.pairs(f"{key} {call.args.get('value', '')}")
    if not changes:
        raise Refusal(say.NO_KEY())
    layers = _amended(table.layers, changes)
    rules = build_rules(layers.current)
    if rules.funding != table.rules.funding:
        if table.owner:
            raise Refusal(say.OWNED())
        if rules.funding == "owner" and not table.planned:
            raise Refusal(say.OPEN_OWNED())
    upkeep.change_settings(table, layers)
    values = _values(layers, rules)
    text = say.SET(
        who=call.who.name, changes=settings_text.listing({key: values[key] for key in changes})
    )
    table.note(text, Weight.NEWS, call.heard_in)
    return Reply(text)


def _values(layers: Layers, rules: Rules) -> dict[str, str]:
    return {"rules": layers.current.get("rules", DEFAULT_PRESET), **shown(rules)}


@GROUP.command(
    "admin kick",
    "Send someone from the table; their hand stands and is paid",
    Arg("player", "A name or a seat", ArgKind.PERSON, required=True),
    role=Role.OPERATOR,
)
def kick(call: Call) -> Reply:
    player = call.present("player")
    table = call.casino.whereabouts[player.id]
    if table.visitors[player.id].channel != call.where.channel and not rights.is_admin(call):
        raise Refusal(say.OPERATORS_OWN_CHANNEL())
    text = say.KICKED(who=table.label(player.id), admin=call.who.name)
    table.note(text, Weight.NEWS, call.heard_in)
    seating.leave(table, player.id, "kicked")
    return Reply(text)
