"""Keeping order: pausing a table, and kicking or banning a player."""

import math
import re

from bot.api.commands import Arg, ArgKind, Role
from bot.api.keys import goes_by_nicks, read_identity
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.updates import Weight
from bot.casino import identities, lifecycle
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.stored.casino import Ban
from bot.casino.stored.players import Player
from bot.commands import hooks, rights
from bot.commands.call import Call, whole_number
from bot.commands.declaring import ADMIN, CommandGroup
from bot.commands.managing import ban_terms
from bot.engine.keyboard import bare
from bot.render import figures, words

GROUP = CommandGroup("admin", ADMIN, moderators=True)
MAX_MASKS = 200
MAX_MASK_LENGTH = 120
PAGE = 10

_MASK = re.compile(r"(?:mask:)?(?:([^!@\s]+)!)?([^!@\s]+@[^!@\s]+)")
_ANYONE = Arg("player", "A name, a mention, account:NAME or a mask", ArgKind.PERSON, required=True)


@GROUP.command("admin pause", "Deal no more rounds here for now; seats are kept", about_table=True)
def pause(call: Call) -> Reply:
    table = call.table
    if not table.open:
        raise Refusal(words.admin.ALREADY_CLOSED())
    if table.paused:
        raise Refusal(words.admin.ALREADY_PAUSED())
    reply = call.tell_table(words.admin.PAUSES(admin=call.who.name))
    lifecycle.set_paused(table, True)
    return reply.with_notes(*hooks.notes_on_pause.all(table))


@GROUP.command("admin resume", "Deal again after a pause", about_table=True)
def resume(call: Call) -> Reply:
    if not call.table.paused:
        raise Refusal(words.admin.NOT_PAUSED())
    reply = call.tell_table(words.admin.RESUMES(admin=call.who.name))
    lifecycle.set_paused(call.table, False)
    return reply


@GROUP.command(
    "admin kick",
    "Send someone from the table for five minutes; their hand stands and is paid",
    Arg("player", "A name or a seat", ArgKind.PERSON, required=True),
    role=Role.OPERATOR,
)
def kick(call: Call) -> Reply:
    if removed := hooks.instead_of_kicking.first(call):
        return removed
    player = call.present("player")
    table = call.casino.tables_of(player.id)[-1]
    if table.visitors[player.id].channel != call.where.channel and not rights.may_moderate(call):
        raise Refusal(words.admin.OPERATORS_OWN_CHANNEL())
    text = words.admin.KICKED(who=table.label(player.id), admin=call.who.name)
    table.note(text, Weight.NEWS, call.heard_in)
    seating.kick(table, player)
    return Reply(text)


async def _tidy(call: Call) -> None:
    """Rewrite the arguments so that `player` holds a whole name or an identity, to be looked up."""
    await ban_terms.separate(call)
    call.args = {**call.args, "player": _identity(call) or call.args["player"]}


def _mask(call: Call) -> str | None:
    """Read the argument as a full `nick!user@host` mask. None if it may be a name."""
    text = call.args["player"].lower()
    found = _MASK.fullmatch(text)
    if not (found and any(map(goes_by_nicks, call.casino.realms))):
        return None
    if not re.search(r"[!*?]|^mask:", text) and (call.candidates["player"] or "." not in text):
        return None
    full = f"{found[1] or '*'}!{found[2]}"
    if len(full) > MAX_MASK_LENGTH or not any(map(str.isalnum, full)):
        raise Refusal(words.admin.BAD_MASK(count=MAX_MASK_LENGTH))
    return full


def _identity(call: Call) -> str | None:
    """The identity that the argument spells out: a mention, a member's id or `account:NAME`."""
    text = bare(call.args["player"]).lower()
    realms = sorted(call.casino.realms, key=lambda realm: realm != call.where.realm)
    return next(filter(None, (read_identity(realm, text) for realm in realms)), None)


@GROUP.command(
    "admin ban",
    "Bar someone from the casino",
    _ANYONE,
    Arg("duration", "Such as 30m, 12h or 7d; without an end if left out", as_typed=True),
    Arg(
        "reason", "Why, for the list of bans and the log", ArgKind.TEXT, recorded=False, logged=True
    ),
    prepare=_tidy,
)
def impose(call: Call) -> Reply:
    casino, bans = call.casino, call.casino.bans
    ban, player = _meant(call)
    name, reason = _name(call, ban, player), ban_terms.reason(call)
    target = f"#{player.id}" if player else call.args["player"]
    seconds = ban_terms.seconds(call, f"admin ban {target}")
    standing = bans.in_force()
    if ban in standing and ban.until is None and seconds is None and reason in ("", ban.reason):
        raise Refusal(words.admin.ALREADY_BANNED(who=name))
    if ban.mask and ban not in standing and sum(bool(b.mask) for b in standing) >= MAX_MASKS:
        raise Refusal(words.admin.TOO_MANY_MASKS(count=MAX_MASKS))
    ban.until, ban.told = seconds and casino.clock.now() + seconds, []
    ban.reason = reason or ban.reason
    bans.impose(ban, player)
    casino.mark_used()
    text = words.admin.BANNED(who=name, admin=call.who.name)
    if seconds:
        text = words.admin.BANNED_FOR(who=name, admin=call.who.name, left=figures.duration(seconds))
    tables = casino.tables.values()
    present = {number for table in tables for number in table.player_ids()}
    covered = [number for number in sorted(present) if bans.covers(ban, casino.players[number])]
    for table in tables:
        if player and not table.visitors.keys().isdisjoint(covered):  # never show a mask
            table.note(text, Weight.NEWS, call.heard_in)
    for number in covered:
        identities.send_off(casino, number)
    return Reply(words.general.DOTS(parts=[text, reason or None]))


@GROUP.command("admin unban", "Lift a ban", _ANYONE, prepare=_tidy)
def lift(call: Call) -> Reply:
    ban, player = _meant(call)
    if ban not in call.casino.bans.in_force():
        raise Refusal(words.admin.NOT_BANNED(who=_name(call, ban, player)))
    call.casino.bans.lift(ban)
    return Reply(words.admin.UNBANNED(who=_name(call, ban, player)))


def _meant(call: Call) -> tuple[Ban, Player | None]:
    """Find the ban on whomever the argument names, or draft a new one, with their record if any."""
    bans = call.casino.bans
    draft = bans.draft()
    if mask := _mask(call):
        draft.mask, call.candidates["player"] = mask, []
        return bans.of_mask(mask) or draft, None
    if call.candidates["player"]:
        player = call.known("player")
        return bans.of_player(player) or draft, player
    identity = _identity(call)
    if identity is None:
        raise Refusal(words.admin.NEVER_PLAYED(name=call.as_named(call.args["player"])))
    draft.identities = [identity]
    return bans.of_identity(identity) or draft, None


def _name(call: Call, ban: Ban, player: Player | None) -> Phrase | str:
    """Name whom a ban is for, in a form that `admin unban` accepts."""
    if player and player.name:
        return player.name
    number = player.id if player else ban.player
    return f"#{number}" if number else ban.mask or _stranger(call, ban.identities[0])


def _stranger(call: Call, identity: str) -> Phrase | str:
    return call.mentioned.get(identity) or words.general.IDENTITY(key=identity)


@GROUP.command("admin bans", "List the bans", Arg("page", "A page of ten"))
async def list_bans(call: Call) -> Reply:
    bans = call.casino.bans.in_force()
    if not bans:
        return Reply(words.admin.NO_BANS(), secret=True)
    pages = math.ceil(len(bans) / PAGE)
    page = min(whole_number(call.args.get("page", "")) or 1, pages)
    rows = [await _row(call, ban) for ban in bans[(page - 1) * PAGE : page * PAGE]]
    heading = words.admin.BANS(page=page, pages=pages)
    return Reply(words.general.LINES(lines=[heading, *rows]), secret=True)


async def _row(call: Call, ban: Ban) -> Phrase:
    found = await call.store.players.numbered(call.casino, ban.player or 0)
    name = f"{found.name}#{ban.player}" if found else _name(call, ban, None)
    row = words.admin.BAN_ROW(who=name)
    if ban.until is not None:
        left = figures.duration(ban.until - call.casino.clock.now())
        row = words.admin.TIMED_BAN_ROW(who=name, left=left)
    return words.general.DOTS(parts=[row, ban.reason or None])
