"""One request, from its arrival to its reply."""

from collections.abc import Awaitable
from contextlib import ExitStack

from msgspec.structs import replace

from bot.api.commands import ArgKind, Command, Role
from bot.api.phrase import printable
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino import flow, seating
from bot.casino.casino import Casino
from bot.casino.floor import Floor
from bot.casino.players import Player
from bot.casino.records import AdminAct
from bot.casino.refusal import Refusal
from bot.coach.desk import CoachBusy
from bot.commands import rights, standings
from bot.commands.call import Call, Resources
from bot.commands.registry import DECLARED
from bot.engine.settings import SettingError
from bot.persistence import loading
from bot.render.words import admin as say_admin
from bot.render.words import general as say
from bot.render.words import insight as say_insight
from bot.service import routing
from bot.service.committer import Committer

MAX_ARGUMENTS = 500
"""Characters, for all of a command's arguments."""
MAX_NAME = 32

_TELL_FINAL_PLACE = ("join", "bet", "balance", "season", "top")
_TABLE_GROUPS = ("seat", "play", "table", "owner")
_SHORT_FORMS = {"y": "yes", "n": "no"}


def clean_name(name: str) -> str:
    return printable(name[: 4 * MAX_NAME]).strip()[:MAX_NAME] or "?"


class Dispatcher:
    def __init__(self, floor: Floor, resources: Resources, committer: Committer) -> None:
        self._floor, self._resources, self._committer = floor, resources, committer

    async def serve(self, request: Request) -> Reply:
        command, call = DECLARED[request.invocation.command].command, None
        with ExitStack() as pins:
            try:
                call = await self._call(request, command)
                reply = await self._answer(call, request, command, pins)
            except (Refusal, SettingError, CoachBusy) as error:
                reply = _refusal(error)
                await self._committer.committed()
        return _addressed(reply, call, command) if call else reply

    async def _answer(
        self, call: Call, request: Request, command: Command, pins: ExitStack
    ) -> Reply:
        async with call.casino.door:
            await self._fetch(call, request, command, pins)
            reply = _apply(call, command)
        await self._committer.committed()
        if not isinstance(reply, Reply):
            reply = await reply
            await self._committer.committed()  # it may have read newer state
        if call.player and (untold := _untold_season(call, call.player, command)):
            await self._committer.committed()
            db, player = self._resources.db, call.player.id
            if place := await standings.final_place(db, call.casino, untold, player):
                reply = replace(reply, text=say.LINES(lines=[reply.text, place]))
        return reply

    async def _call(self, request: Request, command: Command) -> Call:
        who, where, invocation = request.who, request.where, request.invocation
        if where.realm is None:
            play = command.group == "play" or command.name == "hint"
            casino = await routing.casino_for_private(
                self._floor, self._resources.db, request, play=play
            )
        else:
            casino = self._floor.casino_of(where.realm, _title(where.realm_title))
        return Call(
            self._resources,
            casino,
            replace(who, name=clean_name(who.name)),
            replace(where, channel_title=_title(where.channel_title)),
            invocation.args,
            invocation.seen,
            hidden=request.hidden or where.channel is None,
        )

    async def _fetch(self, call: Call, request: Request, command: Command, pins: ExitStack) -> None:
        """Bring the sender and anyone they name into memory, and keep them there."""
        db, casino = self._resources.db, call.casino
        if casino.realms:
            call.player = await loading.find_player(db, casino, call.who.identity)
            _pin(pins, casino, [call.player] if call.player else [])
        call.meant = routing.table_for(call, request.invocation)
        rights.require(call, command)
        call.args = _checked(command, call)
        named = {a.name: call.args.get(a.name) for a in command.args if a.kind is ArgKind.PERSON}
        if command.name == "link":
            issued = self._floor.link_codes.get(call.args.get("code", "").upper())
            named["code"] = issued[1] if issued and issued[0] is casino else None
        for name, text in named.items():
            found = (
                await routing.candidates(db, casino, call.where, text)
                if text and casino.realms
                else []
            )
            # Only admins can reach a forgotten player, to lift a ban or to set one.
            call.candidates[name] = [p for p in found if p.name or command.role is Role.ADMIN]
            _pin(pins, casino, call.candidates[name])
        if call.meant and call.meant.gone:
            raise Refusal(say.TABLE_GONE())


def _refusal(error: Refusal | SettingError | CoachBusy) -> Reply:
    if isinstance(error, Refusal):
        return Reply(error.text, ok=False, offers=error.offers)
    if isinstance(error, SettingError):
        return Reply(say_admin.BAD_SETTING(key=error.key, problem=error.problem), ok=False)
    return Reply(say_insight.COACH_BUSY(), ok=False)


def _title(text: str) -> str:
    return printable(text[:100])


def _pin(pins: ExitStack, casino: Casino, players: list[Player]) -> None:
    for player in players:
        casino.roster.pin(player.id)
        pins.callback(casino.roster.unpin, player.id)


def _checked(command: Command, call: Call) -> dict[str, str]:
    # However long a bet is, the limits are the useful answer.
    if sum(map(len, call.args.values())) > MAX_ARGUMENTS and command.name != "bet":
        raise Refusal(say.TOO_LONG(most=MAX_ARGUMENTS))
    args = {}
    for arg in command.args:
        text = call.args.get(arg.name)
        if text is not None:
            text = args[arg.name] = printable(text[: MAX_ARGUMENTS + 1]).strip()
        if text is not None and arg.choices:
            text = args[arg.name] = _SHORT_FORMS.get(text.lower(), text.lower())
        if (arg.required and not text) or (arg.choices and text not in (None, *arg.choices)):
            raise Refusal(say.USAGE(usage=command.usage))
    return args


def _apply(call: Call, command: Command) -> Reply | Awaitable[Reply]:
    """The part of a request that changes things. It runs without a pause."""
    casino, floor = call.casino, call.casino.floor
    try:
        _note_presence(call)
        revision = floor.revision
        reply = DECLARED[command.name].handler(call)
        if command.role in (Role.ADMIN, Role.OPERATOR) and floor.revision != revision:
            _record(call, command)
        return reply
    finally:
        flow.proceed(casino)


def _note_presence(call: Call) -> None:
    """Whoever speaks in their table's channel has not dropped out of it."""
    visitor = call.meant.visitors.get(call.player.id) if call.meant and call.player else None
    if visitor and (visitor.identity, visitor.channel) == (call.who.identity, call.where.channel):
        seating.drop_in(call.table, visitor)


def _record(call: Call, command: Command) -> None:
    """Players go in by number, so that forgetting one leaves no name behind."""
    words = [command.name]
    for arg in command.args:
        if arg.kind is ArgKind.PERSON:
            found = call.candidates[arg.name]
            words += [f"#{found[0].id}"] if len(found) == 1 and found[0] is not call.target else []
        elif arg.name in call.args and arg.name != "identity":
            words.append(call.args[arg.name])
    floor, admin = call.casino.floor, call.enrol(even_if_banned=True)
    floor.changing().acts.append(
        AdminAct(
            casino=call.casino.id,
            at=int(floor.clock.now()),
            admin=admin.id,
            act=" ".join(words),
            target=call.target.id if call.target else None,
            table=call.meant.id if call.meant else None,
        )
    )


def _untold_season(call: Call, player: Player, command: Command) -> int | None:
    if command.name not in _TELL_FINAL_PLACE:
        return None
    roster = call.casino.roster
    roster.standing(player)
    season, player.untold_season = player.untold_season, None
    if season:
        roster.save(player)
    return season


def _addressed(reply: Reply, call: Call, command: Command) -> Reply:
    """Say which table a reply is about: to its buttons, and in private to its reader."""
    table = call.meant if call.meant and not call.meant.gone else None
    text = reply.text
    if call.where.channel is None and text and call.casino.realms:
        at_table = command.group in _TABLE_GROUPS or command.name in ("admin set", "admin close")
        text = say.NAMED(name=table.name if table and at_table else call.casino.title, text=text)
    return replace(reply, text=text, table=table.id if table else None)
