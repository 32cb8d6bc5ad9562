"""Admins' commands for the casino's records: merging and parting players, and the audit."""

from bot.api.commands import Arg, ArgKind
from bot.api.keys import platform_of
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import identities
from bot.casino.refusal import Refusal
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, PLAYER, CommandGroup
from bot.persistence.queries.history import Act
from bot.render import figures, words
from bot.sharing import Overloaded

GROUP = CommandGroup("admin", ADMIN)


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
    found = [
        key
        for key in player.identities
        if asked and (key.lower().startswith(asked) or call.mentioned.get(key, "").lower() == asked)
    ]
    if len(found) != 1:
        text = words.admin.WHICH_IDENTITY(who=name, identities=_choices(player.identities))
        return Reply(text, ok=False, secret=True)
    identities.unlink(call.casino, player, found[0])
    return Reply(words.admin.UNLINKED(place=figures.place(found[0]), who=name))


def _choices(keys: list[str]) -> list[Phrase | str]:
    """Each identity as it can be typed. A platform's name does, if only one is from there."""
    platforms = [platform_of(key).name for key in keys]
    return [
        words.general.IDENTITY(key=key) if platforms.count(platform) > 1 else platform
        for key, platform in zip(keys, platforms, strict=True)
    ]


@GROUP.command("admin audit", "Check the books, and list the latest admin acts")
async def check_books(call: Call) -> Reply:
    try:
        result = await call.store.auditor.audit(call.casino.id)
    except Overloaded:
        raise Refusal(words.general.BUSY()) from None
    rows = [_act(call, act) for act in await call.store.history.admin_acts(call.casino.id, 5)]
    acts = words.admin.ACTS(rows=rows) if rows else None
    if result.problems:
        verdict = words.admin.AUDIT_FAILED(problems=result.problems[:3])
    else:
        postings = words.admin.POSTINGS(count=result.postings)
        players = words.admin.PLAYERS(count=len(result.players))
        verdict = words.admin.AUDIT_OK(postings=postings, players=players)
    return Reply(words.general.LINES(lines=[verdict, acts]), secret=True)


def _act(call: Call, act: Act) -> Phrase:
    when, who = call.casino.local_time(act.at), figures.name(act.admin)
    if act.target is None:
        return words.admin.ACT(when=when, who=who, act=act.act)
    return words.admin.ACT_ON(when=when, who=who, act=act.act, target=figures.name(act.target))
