"""Admins' commands for the whole casino."""

from bot.api.amounts import parse_money
from bot.api.commands import Arg, ArgKind
from bot.api.keys import channel_named
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import identities
from bot.casino.refusal import Refusal
from bot.casino.seasons import season_end
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.settings import FORMATS, CasinoSettings
from bot.commands.call import Call
from bot.commands.declaring import (
    ADMIN,
    CONFIRM,
    PLAYER,
    CommandGroup,
)
from bot.commands.managing import settings_text
from bot.commands.members import language
from bot.engine.money import CHIP
from bot.limits import MOST_LISTED
from bot.persistence import history
from bot.render import figures, words
from bot.settings.fields import declared, groups, localised, shown
from bot.settings.values import normal_key
from bot.sharing import Overloaded

GROUP = CommandGroup("admin", **ADMIN)
_CHANNEL_KEYS = ("news_channel", "log_channel")
MAX_GRANT = 1_000_000 * CHIP


@GROUP.command(
    "admin casino",
    "Show or change the casino's settings",
    Arg("key", "A setting; leave it out to see them all", suggested=True),
    Arg("value", "Its new value", ArgKind.TEXT, suggested=True, picks=("role", "channel")),
    completions=settings_text.completions(declared(CasinoSettings)),
)
def configure(call: Call) -> Reply:
    casino = call.casino
    key, _, attached = call.args.get("key", "").partition("=")
    key, value = normal_key(key), f"{attached} {call.args.get('value', '')}".strip(" =")
    if not value:
        return _panel(casino.settings).lookup(key)
    typed = settings_text.spaced_pairs(key, value, declared(CasinoSettings))
    changes = {name: _with_channel_keys(call, name, text) for name, text in typed.items()}
    casino.configure(casino.layers.from_chat(language.with_known_language(call, changes)))
    if changes.keys() & {*_CHANNEL_KEYS, "champion_role"}:
        # A trouble with the old channel or role must be reported again if the new one has it too.
        casino.troubles.clear()
        casino.news.troubles_told.clear()
    if "language" in changes:
        for table in casino.tables.values():
            table.touch()  # to be drawn again
    panel = _panel(casino.settings)
    keys = dict.fromkeys([*changes, *(FORMATS["fair"] if "format" in changes else ())])
    text = words.admin.CASINO_SET(changes=panel.listing(keys))
    reply = panel.after_change(key, text, hidden=call.hidden)
    if casino.held_ranking and changes.keys() & {"format", "ranked_role", *FORMATS["fair"]}:
        return reply.with_notes(words.seasons.WAITS(season=casino.season.number))
    if "monthly_reset" in changes and casino.settings.monthly_reset:
        return reply.with_notes(_fair_hint(call))
    return reply


def _with_channel_keys(call: Call, key: str, value: str) -> str:
    if key == "owned_tables":
        return _channels(call, value.lower().replace(",", " ").split())
    return _channel(call, value) if key in _CHANNEL_KEYS else value


def _channel(call: Call, typed: str) -> str:
    """The key for `here`, `#news` or a key. The channel must be in the admin's own community."""
    where = call.where
    if typed.lower() == "none":
        return "none"
    if typed.lower() == "here":
        key = where.channel or ""
    else:
        key = channel_named(where.realm, typed) or typed
    own = [where.realm] if where.realm else call.casino.realms
    if call.resources.directory.realm_of(key) not in own:
        raise Refusal(words.news.NOT_OUR_CHANNEL())
    return key


def _panel(settings: CasinoSettings) -> settings_text.Panel:
    known, grouped = declared(CasinoSettings), groups(CasinoSettings)
    return settings_text.Panel(
        "admin casino",
        words.settings.OF_CASINO(),
        shown(settings),
        localised(settings),
        known,
        grouped,
    )


def _fair_hint(call: Call) -> Phrase | None:
    settings = call.casino.settings
    return (
        None if settings.season_rounds or settings.format == "fair" else words.seasons.FAIR_HINT()
    )


def _channels(call: Call, terms: list[str]) -> str:
    """Channel keys for `here #games`; `+here` and `-#games` change the list that there is."""
    if terms in (["anywhere"], ["nowhere"]):
        return terms[0]
    relative = all(word[0] in "+-" for word in terms)
    if relative and call.casino.settings.owned_tables == "anywhere":
        raise Refusal(words.admin.ANYWHERE_IS_NO_LIST())
    channels = [c for c in call.casino.settings.owned_tables.split() if relative and ":" in c]
    for word in terms:
        name = word.lstrip("+-")
        if name == "here" and call.where.channel:
            name = call.where.channel.lower()
        elif name[:1] in ("#", "&") and (key := channel_named(call.where.realm, name)):
            name = key.lower()
        elif ":" not in name:
            raise Refusal(words.admin.NO_SUCH_CHANNEL())
        channels = [channel for channel in channels if channel != name]
        channels += [] if word.startswith("-") else [name]
    if len(channels) > max(MOST_LISTED, len(call.casino.settings.owned_tables.split())):
        raise Refusal(words.admin.TOO_MANY_CHANNELS(count=MOST_LISTED))
    return " ".join(channels) or "nowhere"


@GROUP.command("admin reset", "End the season: archive the standings and start from zero", CONFIRM)
def reset(call: Call) -> Reply:
    casino, season = call.casino, call.casino.season
    confirmed = call.confirmed("reset", season.id)
    if confirmed is None:
        template = words.seasons.RESET_ASK if season.played else words.seasons.RESET_ASK_UNPLAYED
        reply = Reply(template(season=season.number), offers=(words.seasons.OFFER_CONFIRM_RESET,))
        return reply.with_notes(_fair_hint(call))
    if not confirmed:
        raise Refusal(words.seasons.RESET_NOT_ASKED())
    season_end.begin_end(casino)
    if not season_end.may_end(casino):
        waits = casino.season_awaits
        template = (
            words.tournaments.SEASON_AWAITS_TOURNAMENT if waits else words.seasons.RESET_BEGUN
        )
        text = template(season=season.number)
        casino.announce(text, call.heard_in)
        return Reply(text)
    return Reply(words.seasons.RESET_DONE(season=season.number))


@GROUP.command(
    "admin grant",
    "Add to a player's score, or take from it, for all to see",
    PLAYER,
    Arg("amount", "Chips; negative to take them away", required=True),
    pays=True,
)
def grant(call: Call) -> Reply:
    casino, player, text = call.casino, call.known("player"), call.args["amount"]
    try:
        size = parse_money(text[1:] if text[:1] in ("+", "-") else text)
    except ValueError:
        size = 0
    if not 0 < size <= MAX_GRANT:
        raise Refusal(words.admin.BAD_GRANT(most=MAX_GRANT))
    amount, books = -size if text.startswith("-") else size, casino.books
    table = casino.seated_at(player.id)
    playing = table is not None and table.mode.seasonal
    target = books.account(
        AccountKind.CHIPS if playing and amount > 0 else AccountKind.BANK, player.id
    )
    books.post(books.account(AccountKind.GRANTS), target, amount, "grant")
    player.moved_money = True
    casino.standing(player).listed_score += amount
    casino.save_standing(player)
    template = words.admin.GRANTED if amount > 0 else words.admin.TAKEN
    who = figures.name(player.name)
    news = template(admin=call.who.name, who=who, amount=size, count=size / CHIP)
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
        raise Refusal(words.admin.SAME_PLAYER())
    text = words.admin.MERGED(old=figures.name(old.name), kept=figures.name(kept.name))
    identities.merge(call.casino, old, kept)
    return Reply(text)


@GROUP.command(
    "admin unlink",
    "Undo a link: one identity starts afresh, and the other keeps the record",
    PLAYER,
    Arg("identity", "The one to part: its platform's name, or in full", recorded=False),
)
def unlink(call: Call) -> Reply:
    player, asked = call.known("player"), call.args.get("identity", "").lower()
    name = figures.name(player.name)
    if len(player.identities) < 2:
        raise Refusal(words.admin.NOT_LINKED(who=name))
    found = [key for key in player.identities if asked and key.lower().startswith(asked)]
    if len(found) != 1:
        text = words.admin.WHICH_IDENTITY(who=name, identities=list(player.identities))
        return Reply(text, ok=False, secret=True)
    identities.unlink(call.casino, player, found[0])
    return Reply(words.admin.UNLINKED(place=figures.place(found[0]), who=name))


@GROUP.command("admin audit", "Check the books, and list the latest admin acts")
async def check_books(call: Call) -> Reply:
    casino, db = call.casino, call.resources.db
    try:
        result = await call.resources.auditor.audit(casino.id)
    except Overloaded:
        raise Refusal(words.general.BUSY()) from None
    rows = [_act(call, act) for act in await history.admin_acts(db, casino.id, 5)]
    acts = words.admin.ACTS(rows=rows) if rows else None
    if result.problems:
        verdict = words.admin.AUDIT_FAILED(problems=result.problems[:3])
    else:
        postings = words.admin.POSTINGS(count=result.postings)
        verdict = words.admin.AUDIT_OK(
            postings=postings, players=words.admin.PLAYERS(count=len(result.players))
        )
    return Reply(words.general.LINES(lines=[verdict, acts]), secret=True)


def _act(call: Call, act: history.Act) -> Phrase:
    when, who = call.casino.local_time(act.at), figures.name(act.admin)
    if act.target is None:
        return words.admin.ACT(when=when, who=who, act=act.act)
    return words.admin.ACT_ON(when=when, who=who, act=act.act, target=figures.name(act.target))
