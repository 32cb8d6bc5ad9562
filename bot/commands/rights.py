"""Who may use a command. Every path to a handler comes through `require`."""

from bot.api.commands import Role
from bot.casino.refusal import Refusal
from bot.commands.call import Call
from bot.commands.declaring import Declared
from bot.render.words import admin as say
from bot.render.words import owner as say_owner


def is_admin(call: Call) -> bool:
    casino, who = call.casino, call.who
    if who.admin or who.identity in casino.admins:
        return True
    # Running one community gives no say over a casino that it shares with another.
    return casino.realms == [call.where.realm] and (
        who.manager or casino.settings.admin_role in who.roles
    )


def require(call: Call, declared: Declared) -> None:
    match declared.command.role:
        case Role.ANYONE:
            pass
        case Role.ADMIN if not is_admin(call):
            raise Refusal(say.ADMINS_ONLY())
        case Role.OPERATOR if not (is_admin(call) or _is_operator(call)):
            raise Refusal(say.ADMINS_ONLY())
        case Role.OWNER:
            owner = call.meant.owner if call.meant else None
            if owner is None and not declared.claims:
                raise Refusal(say_owner.NO_OWNER())
            if owner is not None and not (call.player and call.player.id == owner):
                raise Refusal(say_owner.NOT_THE_OWNER())


def _is_operator(call: Call) -> bool:
    channel = call.where.channel
    here = call.meant is None or channel in call.meant.channels
    return call.casino.settings.operators and call.who.operator and channel is not None and here
