"""Admins' commands for the whole casino."""

import asyncio

from bot.api.commands import Arg, ArgKind, Role
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views import Weight
from bot.casino import flow, identities, seasons, seating
from bot.casino.books import Kind
from bot.casino.funding import BANK
from bot.casino.refusal import Refusal
from bot.casino.settings import CasinoSettings
from bot.commands import settings_text
from bot.commands.call import Call
from bot.commands.declaring import CONFIRM, Group, always
from bot.engine.money import CHIP, parse_money
from bot.engine.settings import declared, normal_key, shown
from bot.persistence import history
from bot.persistence.audit import audit
from bot.render import figures
from bot.render.words import admin as say
from bot.render.words import offers
from bot.render.words import seasons as say_seasons

GROUP = Group("admin", Role.ADMIN, heard=always)
MAX_GRANT = 1_000_000 * CHIP

_PLAYER = Arg("player", "A name, or name#number for a namesake", ArgKind.PERSON, required=True)


@GROUP.command(
    "admin casino",
    "Show or change the casino's settings",
    Arg("key", "A setting; leave it out to see them all", suggested=True),
    Arg("value", "Its new value", ArgKind.TEXT, suggested=True),
)
def configure(call: Call) -> Reply:
    casino = call.casino
    key, _, attached = call.args.get("key", "").partition("=")
    key, value = normal_key(key), f"{attached} {call.args.get('value', '')}".strip(" =")
    if not value:
        return Reply(settings_text.lookup(key, shown(casino.settings), declared(CasinoSettings)))
    if key == "owned_tables":
        value = _channels(call, value.lower().replace(",", " ").split())
    casino.configure(casino.layers.from_chat({key: value}))
    flow.keep_calendar(casino)
    return Reply(say.CASINO_SET(changes=settings_text.listing({key: shown(casino.settings)[key]})))


def _channels(call: Call, words: list[str]) -> str:
    """Channel keys for `here #games`; `+here` and `-#games` change the list that there is."""
    if words in (["anywhere"], ["nowhere"]):
        return words[0]
    relative = all(word[0] in "+-" for word in words)
    if relative and call.casino.settings.owned_tables == "anywhere":
        raise Refusal(say.ANYWHERE_IS_NO_LIST())
    channels = [c for c in call.casino.settings.owned_tables.split() if relative and ":" in c]
    for word in words:
        name = word.lstrip("+-")
        if name == "here" and call.where.channel:
            name = call.where.channel.lower()
        elif name[:1] in ("#", "&") and (call.where.realm or "").startswith("irc:"):
            name = f"{call.where.realm}/{name}".lower()
        elif ":" not in name:
            raise Refusal(say.NO_SUCH_CHANNEL())
        channels = [channel for channel in channels if channel != name]
        channels += [] if word.startswith("-") else [name]
    return " ".join(channels) or "nowhere"


@GROUP.command("admin reset", "End the season: archive the standings and start from zero", CONFIRM)
def reset(call: Call) -> Reply:
    casino, season = call.casino, call.casino.season
    confirmed = call.confirmed("reset", season.id)
    if confirmed is None:
        archive = say_seasons.ARCHIVED() if season.played else say_seasons.NOT_ARCHIVED()
        text = say_seasons.RESET_ASK(season=season.number, archive=archive)
        return Reply(text, offers=(offers.CONFIRM_RESET,))
    if not confirmed:
        raise Refusal(say_seasons.RESET_NOT_ASKED())
    seasons.begin_end(casino)
    flow.proceed(casino)
    if casino.ending:
        text = say_seasons.RESET_BEGUN(season=season.number)
        casino.announce(text, call.heard_in)
        return Reply(text)
    return Reply(say_seasons.RESET_DONE(season=season.number))


@GROUP.command("admin ban", "Bar someone from the casino's tables", _PLAYER)
def ban(call: Call) -> Reply:
    casino, player = call.casino, call.known("player")
    name = player.name or figures.NAMELESS
    if player.banned:
        raise Refusal(say.ALREADY_BANNED(who=name))
    player.banned = True
    casino.roster.save(player)
    casino.mark_used()
    text = say.BANNED(who=name, admin=call.who.name)
    if table := casino.whereabouts.get(player.id):
        table.note(text, Weight.NEWS, call.heard_in)
        seating.leave(table, player.id, "quit")
    for table in casino.tables.values():
        if table.owner == player.id and table.open:
            table.open = False
            table.note(say.OWNER_BANNED(), Weight.NEWS)
    return Reply(text)


@GROUP.command("admin unban", "Lift a ban", _PLAYER)
def unban(call: Call) -> Reply:
    player = call.known("player")
    name = player.name or figures.NAMELESS
    if not player.banned:
        raise Refusal(say.NOT_BANNED(who=name))
    player.banned = False
    call.casino.roster.save(player)
    return Reply(say.UNBANNED(who=name))


@GROUP.command(
    "admin grant",
    "Add to a player's score, or take from it, for all to see",
    _PLAYER,
    Arg("amount", "Chips; negative to take them away", required=True),
)
def grant(call: Call) -> Reply:
    casino, player, text = call.casino, call.known("player"), call.args["amount"]
    try:
        size = parse_money(text[1:] if text[:1] in ("+", "-") else text)
    except ValueError:
        size = 0
    if not 0 < size <= MAX_GRANT:
        raise Refusal(say.BAD_GRANT(most=MAX_GRANT))
    amount, books = -size if text.startswith("-") else size, casino.books
    table = casino.seated_at(player.id)
    playing = table is not None and table.funding is BANK
    target = books.account(Kind.CHIPS if playing and amount > 0 else Kind.BANK, player.id)
    books.post(books.account(Kind.GRANTS), target, amount, "grant")
    player.moved_money = True
    casino.roster.standing(player).listed_score += amount
    casino.roster.save_standing(player)
    template = say.GRANTED if amount > 0 else say.TAKEN
    news = template(admin=call.who.name, who=player.name or figures.NAMELESS, amount=size)
    casino.announce(news, call.heard_in)
    return Reply(news)


@GROUP.command(
    "admin merge",
    "Move one player's record into another's, as for a renamed account",
    Arg("old", "The record that goes", ArgKind.PERSON, required=True),
    Arg("new", "The record that stays", ArgKind.PERSON, required=True),
)
def merge(call: Call) -> Reply:
    old, kept = call.known("old"), call.known("new")
    if old is kept:
        raise Refusal(say.SAME_PLAYER())
    text = say.MERGED(old=old.name, kept=kept.name)
    identities.merge(call.casino, old, kept)
    return Reply(text)


@GROUP.command(
    "admin unlink",
    "Undo a link: one identity starts afresh, and the other keeps the record",
    _PLAYER,
    Arg("identity", "The one to part: discord, irc, or in full", recorded=False),
)
def unlink(call: Call) -> Reply:
    player, asked = call.known("player"), call.args.get("identity", "").lower()
    if len(player.identities) < 2:
        raise Refusal(say.NOT_LINKED(who=player.name))
    found = [key for key in player.identities if asked and key.lower().startswith(asked)]
    if len(found) != 1:
        text = say.WHICH_IDENTITY(who=player.name, identities=list(player.identities))
        return Reply(text, ok=False, secret=True)
    identities.unlink(call.casino, player, found[0])
    return Reply(say.UNLINKED(place=figures.place(found[0]), who=player.name))


@GROUP.command("admin audit", "Check the books, and list the latest admin acts")
async def check_books(call: Call) -> Reply:
    casino, db = call.casino, call.resources.db
    async with db.auditing:
        result = await asyncio.to_thread(audit, db.path, casino.id)
    rows = [_act(call, act) for act in await history.admin_acts(db, casino.id, 5)]
    acts = say.ACTS(rows=rows) if rows else None
    if result.problems:
        return Reply(say.AUDIT_FAILED(problems=result.problems[:3], acts=acts), secret=True)
    postings = figures.counted(result.postings, "posting")
    players = figures.counted(len(result.players), "player")
    text = say.AUDIT_OK(postings=postings, players=players, acts=acts)
    return Reply(text, secret=True)


def _act(call: Call, act: history.Act) -> Phrase:
    return say.ACT(
        when=f"{call.casino.local_time(act.at):%Y-%m-%d %H:%M}",
        who=act.admin or figures.NAMELESS,
        act=act.act,
        target=None if act.target is None else say.ACT_TARGET(who=act.target or figures.NAMELESS),
    )
