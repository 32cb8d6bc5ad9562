"""One request, from its arrival to its reply."""

from collections.abc import Awaitable, Mapping

from msgspec.structs import replace

from bot.api.commands import ArgKind, Command, Role
from bot.api.phrase import printable
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino import flow, presence
from bot.casino.casino import Casino
from bot.casino.floor import Floor
from bot.casino.players import Player
from bot.casino.records import AdminAct
from bot.casino.refusal import Refusal
from bot.coach.desk import CoachBusy
from bot.commands import rights, standings
from bot.commands.call import Call, Resources
from bot.commands.declaring import Declared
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
MAX_TITLE = 100

_SHORT_FORMS = {"y": "yes", "n": "no"}
_NAMING = (ArgKind.PERSON, ArgKind.LINK_CODE)
_RECORDED = (Role.ADMIN, Role.OPERATOR)


def clean_name(name: str) -> str:
    return printable(name[: 4 * MAX_NAME]).strip()[:MAX_NAME] or "?"


def clean_title(title: str) -> str:
    return printable(title[:MAX_TITLE])


class Dispatcher:
    def __init__(self, floor: Floor, resources: Resources, committer: Committer) -> None:
        self._floor, self._resources, self._committer = floor, resources, committer

    async def serve(self, request: Request) -> Reply:
        declared, where = DECLARED[request.invocation.command], request.where
        if where.realm is not None:
            casino = self._floor.casino_of(where.realm, clean_title(where.realm_title))
        else:
            try:
                casino = await routing.casino_for_private(self._floor, self._resources.db, request)
            except Refusal as error:
                return await self._refuse(error)
        call = self._call(request, casino)
        pinned: list[int] = []
        try:
            async with casino.door:
                await self._fetch(call, request, declared, pinned)
                reply = _apply(call, declared)
            await self._committer.committed()
            if not isinstance(reply, Reply):
                reply = await reply
                await self._committer.committed()  # it may have read newer state
            if declared.tells_place and call.player and (season := _untold(casino, call.player)):
                reply = await self._with_place(reply, casino, season, call.player)
        except (Refusal, SettingError, CoachBusy) as error:
            reply = await self._refuse(error)
        finally:
            for player in pinned:
                casino.roster.unpin(player)
        return _addressed(reply, call, declared)

    def _call(self, request: Request, casino: Casino) -> Call:
        who, where, invocation = request.who, request.where, request.invocation
        return Call(
            self._resources,
            casino,
            replace(who, name=clean_name(who.name)),
            replace(where, channel_title=clean_title(where.channel_title)),
            invocation.args,
            invocation.seen,
            request.hidden or where.channel is None,
        )

    async def _fetch(
        self, call: Call, request: Request, declared: Declared, pinned: list[int]
    ) -> None:
        """Bring the sender and anyone they name into memory, and keep them there."""
        db, casino, command = self._resources.db, call.casino, declared.command
        if casino.realms and (player := await loading.find_player(db, casino, call.who.identity)):
            call.player = player
            casino.roster.pin(player.id)
            pinned.append(player.id)
        call.meant = routing.table_for(call, request.invocation)
        rights.require(call, declared)
        call.args = _checked(command, call.args) if command.args else {}
        for arg in command.args:
            if arg.kind in _NAMING:
                found = await routing.named_by(db, call, arg)
                # Only admins can reach a forgotten player, to lift a ban or to set one.
                call.candidates[arg.name] = [
                    p for p in found if p.name or command.role is Role.ADMIN
                ]
                for player in call.candidates[arg.name]:
                    casino.roster.pin(player.id)
                    pinned.append(player.id)
        if call.meant and call.meant.gone:
            raise Refusal(say.TABLE_GONE())

    async def _with_place(self, reply: Reply, casino: Casino, season: int, player: Player) -> Reply:
        await self._committer.committed()
        place = await standings.final_place(self._resources.db, casino, season, player.id)
        return replace(reply, text=say.LINES(lines=[reply.text, place])) if place else reply

    async def _refuse(self, error: Refusal | SettingError | CoachBusy) -> Reply:
        reply = _refusal(error)
        await self._committer.committed()  # even a refusal may tell of what is not saved yet
        return reply


def _refusal(error: Refusal | SettingError | CoachBusy) -> Reply:
    if isinstance(error, Refusal):
        return Reply(error.text, ok=False, offers=error.offers)
    if isinstance(error, SettingError):
        return Reply(say_admin.BAD_SETTING(key=error.key, problem=error.problem), ok=False)
    return Reply(say_insight.COACH_BUSY(), ok=False)


def _checked(command: Command, typed: Mapping[str, str]) -> dict[str, str]:
    if sum(map(len, typed.values())) > MAX_ARGUMENTS and not all(
        arg.any_length for arg in command.args
    ):
        raise Refusal(say.TOO_LONG(most=MAX_ARGUMENTS))
    args = {}
    for arg in command.args:
        text = typed.get(arg.name)
        if text is not None:
            text = args[arg.name] = printable(text[: MAX_ARGUMENTS + 1]).strip()
        if text is not None and arg.choices:
            text = args[arg.name] = _SHORT_FORMS.get(text.lower(), text.lower())
        if (arg.required and not text) or (arg.choices and text not in (None, *arg.choices)):
            raise Refusal(say.USAGE(usage=command.usage))
    return args


def _apply(call: Call, declared: Declared) -> Reply | Awaitable[Reply]:
    """The part of a request that changes things. It runs without a pause."""
    casino, floor = call.casino, call.casino.floor
    try:
        _note_presence(call)
        revision = floor.revision
        reply = declared.handler(call)
        if declared.command.role in _RECORDED and floor.revision != revision:
            _record(call, declared.command)
        return reply
    finally:
        flow.proceed(casino)


def _note_presence(call: Call) -> None:
    """Whoever speaks in their table's channel has not dropped out of it."""
    visitor = call.meant.visitors.get(call.player.id) if call.meant and call.player else None
    here = call.who.identity, call.where.channel
    if visitor and visitor.away and (visitor.identity, visitor.channel) == here:
        presence.drop_in(call.table, visitor)


def _record(call: Call, command: Command) -> None:
    """Players go in by number, so that forgetting one leaves no name behind."""
    words = [command.name]
    for arg in command.args:
        if arg.kind is ArgKind.PERSON:
            found = call.candidates[arg.name]
            words += [f"#{found[0].id}"] if len(found) == 1 and found[0] is not call.target else []
        elif arg.name in call.args and arg.recorded:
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


def _untold(casino: Casino, player: Player) -> int | None:
    """A finished season whose outcome the player is now to be told, once."""
    roster = casino.roster
    roster.standing(player)
    season, player.untold_season = player.untold_season, None
    if season:
        roster.save(player)
    return season


def _addressed(reply: Reply, call: Call, declared: Declared) -> Reply:
    """Say which table a reply is about: to its buttons, and in private to its reader."""
    table = call.meant if call.meant and not call.meant.gone else None
    text = reply.text
    if call.where.channel is None and text and call.casino.realms:
        name = table.name if table and declared.about_table else call.casino.title
        text = say.NAMED(name=name, text=text)
    return replace(reply, text=text, table=table.id if table else None)
