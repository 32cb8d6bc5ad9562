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
    return casino.realms == [where.realm] and (
        who.manager or casino.settings.admin_role in who.roles
    )


def may_moderate(call: Call) -> bool:
    """Whether the sender is an admin, or a moderator in a casino that has only their community."""
    casino = call.casino
    has_role = casino.settings.moderator_role in call.who.roles
    return is_admin(call) or (has_role and casino.realms == [call.where.realm])


def has_role(call: Call, declared: Declared) -> bool:
    """Whether the sender has the standing for a command, at one table or another."""
    role = declared.command.role
    if role in (Role.ANYONE, Role.OWNER):
        return True
    if role is Role.OPERATOR and call.who.operator and call.casino.settings.operators:
        return True
    return may_moderate(call) if declared.moderators else is_admin(call)


def require(call: Call, declared: Declared) -> None:
    _require_role(call, declared)
    # A casino without a community only stands in for a real one, and must never be saved.
    if declared.command.role is not Role.ANYONE and not call.casino.realms:
        raise Refusal(words.general.NO_CASINO())


def _require_role(call: Call, declared: Declared) -> None:
    if declared.moderators and may_moderate(call):
        return
    match declared.command.role:
        case Role.ANYONE:
            pass
        case Role.ADMIN if not is_admin(call):
            raise _admins_only(call)
        case Role.OPERATOR if not (is_admin(call) or _is_operator(call)):
            raise _admins_only(call)
        case Role.OWNER:
            owner = call.table_if_any.mode.owner if call.table_if_any else None
            if owner is None and not declared.claims:
                raise Refusal(words.money.NO_OWNER())
            if owner is not None and not (call.player and call.player.id == owner):
                raise Refusal(words.money.NOT_THE_OWNER())


def _admins_only(call: Call) -> Refusal:
    """Refuse a non-admin. If the casino has no admin at all, explain how to name the first."""
    casino, who = call.casino, call.who
    if casino.admins or not (casino.realms and casino.runtime.without_admins >= {*casino.realms}):
        return Refusal(words.admin.ADMINS_ONLY())
    entry = f"mask:{who.name}!{who.address}" if who.guest else who.identity.partition("/")[2]
    return Refusal(words.admin.NO_ADMIN_YET(flag=f"--admin {shlex.quote(entry)}"))


def _is_operator(call: Call) -> bool:
    channel = call.where.channel
    here = call.table_if_any is None or channel in call.table_if_any.places
    return call.casino.settings.operators and call.who.operator and channel is not None and here
