"""Who may use a command. Every path to a handler comes through `require`."""

import shlex

from bot.api.commands import Role
from bot.api.requests import Where, Who
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.commands.call import Call
from bot.commands.declaring import Declared
from bot.render import words


def is_admin(call: Call) -> bool:
    return runs(call.casino, call.who, call.where)


def runs(casino: Casino, who: Who, where: Where) -> bool:
    if who.admin or who.identity in casino.admins:
        return True
    # Running one community gives no say over a casino that it shares with another.
    in_charge = who.manager or _holds(casino, who, casino.settings.admin_role)
    return in_charge and casino.realms == [where.realm]


def may_moderate(call: Call) -> bool:
    """Whether the sender is an admin, or a moderator in a casino that has only their community."""
    casino = call.casino
    has_role = _holds(casino, call.who, casino.settings.moderator_role)
    return is_admin(call) or (has_role and casino.realms == [call.where.realm])


def _holds(casino: Casino, who: Who, role: str) -> bool:
    """A role that the shop has sold gives no rights, even if the config file names it."""
    return role in who.roles and role not in casino.shop.sold_roles


def may_own_in(casino: Casino, channel: str | None) -> bool:
    """Whether a player may open a table of their own in a channel that has none."""
    allowed = casino.settings.owned_tables.split()
    return channel is not None and (allowed == ["anywhere"] or channel.lower() in allowed)


def has_role(call: Call, declared: Declared) -> bool:
    """Whether the sender has the standing for a command, at one table or another."""
    role = declared.command.role
    if role in (Role.ANYONE, Role.OWNER):
        return True
    if role is Role.OPERATOR and call.who.operator and call.casino.settings.operators:
        return True
    return may_moderate(call) if declared.moderators else is_admin(call)


def require(call: Call, declared: Declared) -> None:
    role, table, channel = declared.command.role, call.table_if_any, call.where.channel
    if role is Role.ANYONE:
        return
    if role is Role.OWNER:
        owner = table.mode.owner if table else None
        if owner is None and not declared.claims:
            is_free = table.mode.needs_owner if table else may_own_in(call.casino, channel)
            raise Refusal(words.money.NO_OWNER() if is_free else words.money.NOT_ALLOWED_HERE())
        if owner not in (None, call.player_id):
            raise Refusal(words.money.NOT_THE_OWNER())
    elif not (may_moderate(call) if declared.moderators else is_admin(call)):
        # All that is left is an operator, whose standing holds only in the table's own channel.
        here = channel is not None and (table is None or channel in table.places)
        if not (here and has_role(call, declared)):
            raise _admins_only(call)
    # A casino without a community only stands in for a real one, and must never be saved.
    if not call.casino.realms:
        raise Refusal(words.general.NO_CASINO())


def _admins_only(call: Call) -> Refusal:
    """Refuse a non-admin. If the casino has no admin at all, explain how to name the first."""
    casino, who = call.casino, call.who
    if casino.admins or not (casino.realms and casino.runtime.without_admins >= {*casino.realms}):
        return Refusal(words.admin.ADMINS_ONLY())
    entry = f"mask:{who.name}!{who.address}" if who.guest else who.identity.partition("/")[2]
    return Refusal(words.admin.NO_ADMIN_YET(flag=f"--admin {shlex.quote(entry)}"))
