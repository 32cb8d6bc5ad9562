"""A member's alerts, messages to other players, linked accounts and privacy."""

import secrets

from bot.api.commands import Arg, ArgKind
from bot.api.keys import outlet_of
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino import identities
from bot.casino.refusal import Refusal
from bot.casino.state.directory import own_realm
from bot.casino.stored.players import Player
from bot.commands import hooks
from bot.commands.call import Call, Resources
from bot.commands.declaring import CONFIRM, CommandGroup, always, is_visiting, other_people
from bot.render import figures, words

GROUP = CommandGroup("personal", under="settings", heard=always)
MAX_MESSAGE = 250

_SWITCH = Arg("switch", "On or off; the other way if left out", choices=("on", "off"))
_MESSAGE = Arg("text", "What to say", ArgKind.TEXT, required=True)
_CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"


def _switched(call: Call, now: bool) -> bool:
    return call.args["switch"] == "on" if "switch" in call.args else not now


def _save(call: Call, player: Player) -> None:
    call.casino.players.save(player)
    if table := call.casino.seated_at(player.id):
        table.touch()


@GROUP.command(
    "bell",
    "Be pinged on your turn, and before time runs out",
    _SWITCH,
    shows=lambda call: bool(call.player and call.player.bell),
)
def bell(call: Call) -> Reply:
    player = call.enrol(even_if_banned=True)
    player.bell = _switched(call, bool(player.bell))
    _save(call, player)
    return Reply(words.personal.BELL[player.bell]())


def _gets_dms(call: Call) -> bool:
    if call.player and call.player.dm is not None:
        return call.player.dm
    table = call.table_if_any
    return call.who.takes_private and (table is None or table.rules.dm_prompts)


@GROUP.command(
    "dm",
    "Get your prompts privately too, and take whispers",
    _SWITCH,
    needs=(other_people,),
    shows=_gets_dms,
)
def dm(call: Call) -> Reply:
    player = call.enrol(even_if_banned=True)
    player.dm = _switched(call, _gets_dms(call))
    _save(call, player)
    return Reply(words.personal.DM[player.dm]())


def _message(call: Call) -> str:
    text = call.args["text"]
    if len(text) > MAX_MESSAGE:
        raise Refusal(words.personal.TOO_LONG(count=len(text), most=MAX_MESSAGE))
    if not call.resources.messages.allows(call.who.identity):
        raise Refusal(words.personal.TOO_OFTEN())
    return text


def _sender(call: Call) -> tuple[str, Phrase | str]:
    """Sign a message with the sender's label and platform, so that they cannot pose as another."""
    table = call.casino.table_of(call.player_id)
    if table is None:
        raise Refusal(words.personal.JOIN_TO_TALK())
    return table.label(call.player_id), figures.place(call.who.identity)


@GROUP.command(
    "whisper",
    "Say something privately to someone at a table",
    Arg("player", "A name or a seat", ArgKind.PERSON, required=True),
    _MESSAGE,
    aliases="p",
    under="table",
    ready=lambda call: is_visiting(call) and len(call.table.visitors) > 1,
    heard=None,
    needs=(other_people,),
)
def whisper(call: Call) -> Reply:
    if not call.hidden:
        raise Refusal(words.personal.WHISPER_IN_PUBLIC())
    (who, place), listener = _sender(call), call.present("player")
    table = call.casino.tables_of(listener.id)[0]
    visitor = table.visitors[listener.id]
    if not table.takes_private(visitor) or visitor.away:
        raise Refusal(words.personal.TAKES_NO_WHISPERS(who=listener.name))
    text = words.personal.WHISPERED(who=who, place=place, text=_message(call))
    call.casino.journal.tell(visitor.identity, text)
    return Reply(words.personal.SENT_TO(who=table.label(listener.id)), secret=True)


@GROUP.command(
    "say",
    "Say something to the table's other channels",
    _MESSAGE,
    under="table",
    ready=is_visiting,
    heard=None,
    needs=(lambda call: call.table_if_any and len(call.table_if_any.places) > 1,),
)
def say_aloud(call: Call) -> Reply:
    table = call.table
    if len(table.places) == 1:
        raise Refusal(words.personal.NO_OTHER_CHANNELS())
    if call.player_id not in table.visitors:
        raise Refusal(words.personal.JOIN_TO_TALK())
    who, place = _sender(call)
    call.tell_table(words.personal.SAID(who=who, place=place, text=_message(call)))
    return Reply(words.personal.SENT() if call.hidden else None)


def _may_be_about_a_link(resources: Resources, request: Request) -> bool:
    """Hear `link` in a shared casino, and wherever a live code is typed, which must be voided."""
    casino = resources.directory.realms.get(request.where.realm or "")
    shows_a_code = resources.issuer_of(request.invocation.args.get("code", "")) is not None
    return shows_a_code or bool(casino and casino.shared)


@GROUP.command(
    "link",
    "Be one player on two platforms",
    Arg("code", "The code from the other platform; leave it out to get one", ArgKind.LINK_CODE),
    heard=_may_be_about_a_link,
    needs=(other_people, lambda call: call.casino.shared),
)
def link(call: Call) -> Reply:
    casino, codes = call.casino, call.resources.link_codes
    code = call.args.get("code", "").upper()
    if code and not call.hidden:
        codes.pop(code, None)
        raise Refusal(words.personal.LINK_IN_PUBLIC())
    if call.who.guest:
        raise Refusal(words.personal.LINK_NO_GUESTS())
    if not call.resources.link_attempts.allows(call.who.identity):
        raise Refusal(words.personal.LINK_TOO_OFTEN())
    if code:
        return _redeem(call, code)
    if not casino.shared:
        raise Refusal(words.personal.LINK_NEEDS_SHARING())
    call.enrol(even_if_banned=True)
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(10))
    codes[code] = (casino.id, call.who.identity)
    return Reply(words.personal.LINK_CODE(code=code, line=f"link {code}"), secret=True)


def _redeem(call: Call, code: str) -> Reply:
    casino, (issued_in, issuer) = call.casino, call.resources.issuer_of(code) or (None, "")
    if issued_in != casino.id or not call.candidates.get("code"):
        raise Refusal(words.personal.LINK_BAD_CODE(line="link"))
    if outlet_of(issuer) == outlet_of(call.who.identity):
        raise Refusal(words.personal.LINK_SAME_PLATFORM())
    [other], player = call.candidates["code"], call.sender(even_if_banned=True)
    outlets = {*map(outlet_of, [call.who.identity, *player.identities])}
    if not outlets.isdisjoint(map(outlet_of, other.identities)):
        raise Refusal(words.personal.LINK_ALREADY())
    identities.check_link(casino, player, other)
    call.player = identities.link(casino, call.enrol(even_if_banned=True), other)
    del call.resources.link_codes[code]
    place = figures.place(call.who.identity)
    casino.journal.tell(issuer, words.personal.LINKED_TO(who=call.who.name, place=place))
    return Reply(words.personal.LINKED(), secret=True)


@GROUP.command(
    "forget",
    "Remove your name and platform ids from this casino",
    CONFIRM,
    despite_ban=True,
    ready=lambda call: call.player and call.player.name,
)
def forget(call: Call) -> Reply:
    casino, player, identity = call.casino, call.player, call.who.identity
    if not ((player and player.name) or casino.bans.spell_out(identity)):
        raise Refusal(words.personal.NOTHING_TO_FORGET())
    if player:
        identities.check_free(casino, player)
    confirmed = call.confirmed("forget")
    if confirmed is None:
        question = Reply(words.personal.FORGET_ASK(), offers=(words.offers.CONFIRM_FORGET,))
        return question.with_notes(*hooks.notes_before_forgetting.all(call))
    if not confirmed:
        raise Refusal(words.personal.FORGET_NOT_ASKED())
    identities.forget(casino, player or call.enrol(even_if_banned=True))
    if casino.realms == [own_realm(identity)]:
        call.resources.directory.abandon(casino)
    return Reply(words.personal.FORGOTTEN())
