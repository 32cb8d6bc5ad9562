"""Bans and disqualifications."""

import math

from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.updates import Weight
from bot.casino import lifecycle
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.bans import Ban, Strike
from bot.casino.stored.players import Player
from bot.casino.tournaments import signup
from bot.commands.call import Call, whole_number
from bot.commands.declaring import (
    ADMIN,
    PLAYER,
    CommandGroup,
)
from bot.commands.managing import ban_terms
from bot.persistence import boards, loading
from bot.render import figures, words

GROUP = CommandGroup("admin", **ADMIN)
MAX_MASKS = 200
PAGE = 10

_ANYONE = Arg("player", "A name, a mention, account:NAME or a mask", ArgKind.PERSON, required=True)
_SEASON = Arg("season", "A season's number; this season if left out")


@GROUP.command(
    "admin ban",
    "Bar someone from the casino",
    _ANYONE,
    Arg("duration", "Such as 30m, 12h or 7d; without an end if left out", ArgKind.TEXT),
    moderators=True,
    prepare=ban_terms.tidy,
)
def impose(call: Call) -> Reply:
    casino, bans = call.casino, call.casino.bans
    ban, player = _meant(call)
    seconds, name = ban_terms.seconds(call.args.get("duration", "")), _name(ban, player)
    standing = bans.in_force()
    if ban in standing and ban.until is None and seconds is None:
        raise Refusal(words.admin.ALREADY_BANNED(who=name))
    if ban.mask and ban not in standing and sum(bool(b.mask) for b in standing) >= MAX_MASKS:
        raise Refusal(words.admin.TOO_MANY_MASKS(count=MAX_MASKS))
    ban.until, ban.told = seconds and casino.clock.now() + seconds, []
    bans.impose(ban, player)
    casino.mark_used()
    text = words.admin.BANNED(who=name, admin=call.who.name)
    if seconds:
        text = words.admin.BANNED_FOR(who=name, admin=call.who.name, left=figures.duration(seconds))
    tables = casino.tables.values()
    present = {number for table in tables for number in table.player_ids()}
    covered = [number for number in sorted(present) if bans.covers(ban, casino.players[number])]
    for table in tables:
        if player and not table.visitors.keys().isdisjoint(covered):  # a mask is not published
            table.note(text, Weight.NEWS, call.heard_in)
    for number in covered:
        send_off(casino, number)
    return Reply(text)


def send_off(casino: Casino, player: int) -> None:
    """From every seat, line, sign-up and private hand. Dealt hands stand and are paid."""
    if (entered := signup.entered_at(casino, player)) and not entered[1].contest:
        signup.withdraw(*entered, player)
    for table in casino.tables_of(player):
        if table.visitors[player].leaving in (None, "watch"):
            seating.leave(table, player, "quit", sent_off=True)
    for table in casino.tables.values():
        if table.mode.owner == player and table.open:
            lifecycle.close_after_round(table, words.admin.OWNER_BANNED())


@GROUP.command("admin unban", "Lift a ban", _ANYONE, moderators=True, prepare=ban_terms.tidy)
def lift(call: Call) -> Reply:
    ban, player = _meant(call)
    if ban not in call.casino.bans.in_force():
        raise Refusal(words.admin.NOT_BANNED(who=_name(ban, player)))
    call.casino.bans.lift(ban)
    return Reply(words.admin.UNBANNED(who=_name(ban, player)))


def _meant(call: Call) -> tuple[Ban, Player | None]:
    """The ban that stands against whomever the argument names, or the draft of one."""
    bans = call.casino.bans
    draft = bans.draft()
    if mask := ban_terms.mask(call):
        draft.mask, call.candidates["player"] = mask, []
        return bans.of_mask(mask) or draft, None
    if call.candidates["player"]:
        player = call.known("player")
        return bans.of_player(player) or draft, player
    identity = ban_terms.identity(call)
    if identity is None:
        raise Refusal(words.admin.NEVER_PLAYED(name=call.args["player"][:40]))
    draft.identities = [identity]
    return bans.of_identity(identity) or draft, None


def _name(ban: Ban, player: Player | None) -> Phrase | str:
    """In a form that `admin unban` takes."""
    if player and player.name:
        return player.name
    number = player.id if player else ban.player
    return f"#{number}" if number else ban.mask or words.general.IDENTITY(key=ban.identities[0])


@GROUP.command("admin bans", "List the bans", Arg("page", "A page of ten"), moderators=True)
async def list_bans(call: Call) -> Reply:
    bans = call.casino.bans.in_force()
    if not bans:
        return Reply(words.admin.NO_BANS(), secret=True)
    pages = math.ceil(len(bans) / PAGE)
    page = min(whole_number(call.args.get("page", "")) or 1, pages)
    rows = [await _row(call, ban) for ban in bans[(page - 1) * PAGE : page * PAGE]]
    return Reply(
        words.general.LINES(lines=[words.admin.BANS(page=page, pages=pages), *rows]), secret=True
    )


async def _row(call: Call, ban: Ban) -> Phrase:
    found = await loading.find_named(call.resources.db, call.casino, "", ban.player or 0)
    name = f"{found[0].name}#{ban.player}" if found else _name(ban, None)
    if ban.until is None:
        return words.admin.BAN_ROW(who=name)
    return words.admin.TIMED_BAN_ROW(
        who=name, left=figures.duration(ban.until - call.casino.clock.now())
    )


async def _find_season(call: Call) -> None:
    casino, asked = call.casino, call.args.get("season", "").removeprefix("#")
    number = whole_number(asked) if asked else casino.season.number
    past = await boards.past_seasons(call.resources.db, casino.id, number=number or 0)
    seasons = [casino.season, *(each.season for each in past)]
    call.season = next((season for season in seasons if season.number == number), None)


def _disqualification(call: Call) -> tuple[Strike, Phrase | str, int]:
    player = call.known("player")
    if call.season is None:
        raise Refusal(words.seasons.NOT_A_SEASON(last=call.casino.season.number))
    call.args = {**call.args, "season": str(call.season.number)}  # for the record of the act
    strike = Strike(call.season.id, player.id, "disqualified")
    return strike, figures.name(player.name), call.season.number


@GROUP.command(
    "admin disqualify",
    "Strike a player from a season's standings",
    PLAYER,
    _SEASON,
    prepare=_find_season,
)
def disqualify(call: Call) -> Reply:
    strike, name, season = _disqualification(call)
    if strike in call.casino.bans.strikes:
        raise Refusal(words.seasons.ALREADY_DISQUALIFIED(who=name, season=season))
    call.casino.bans.strike(strike, True)
    text = words.seasons.DISQUALIFIED(admin=call.who.name, who=name, season=season)
    call.casino.announce(text, call.heard_in)
    return Reply(text)


@GROUP.command("admin requalify", "Undo a disqualification", PLAYER, _SEASON, prepare=_find_season)
def requalify(call: Call) -> Reply:
    strike, name, season = _disqualification(call)
    bans = call.casino.bans
    found = {strike} & bans.strikes
    if strike.season != call.casino.season.id:  # a ban's strike is otherwise for `unban` to lift
        found |= {strike._replace(why="banned")} & bans.strikes
    if not found:
        raise Refusal(words.seasons.NOT_DISQUALIFIED(who=name, season=season))
    for each in found:
        bans.strike(each, False)
    text = words.seasons.REQUALIFIED(admin=call.who.name, who=name, season=season)
    call.casino.announce(text, call.heard_in)
    return Reply(text)
