"""One request, from its arrival to its reply."""

from collections.abc import Awaitable

from msgspec.structs import replace

from bot.api.commands import ArgKind, Role
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.api.views.table import TableView
from bot.casino import views
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player
from bot.coach.desk import CoachBusy
from bot.commands import rights
from bot.commands.call import Call
from bot.commands.declaring import Declared
from bot.commands.records import standings
from bot.commands.registry import DECLARED
from bot.commands.resources import Resources
from bot.persistence import loading
from bot.render import words
from bot.service import banned, routing
from bot.service.applying import apply
from bot.service.cleaning import arguments, clean_name, clean_title
from bot.service.committer import Committer
from bot.service.guest_records import GuestRecords, Related
from bot.settings.values import SettingError
from bot.sharing import asking_casino

_NAMING = (ArgKind.PERSON, ArgKind.LINK_CODE)


class Dispatcher:
    def __init__(self, resources: Resources, committer: Committer) -> None:
        self._resources, self._committer = resources, committer
        self.guest_records = GuestRecords(resources.db, committer)

    async def serve(self, request: Request) -> Reply:
        declared, where = DECLARED[request.invocation.command], request.where
        if where.realm is not None:
            casino = self._resources.directory.casino_of(
                where.realm, clean_title(where.realm_title)
            )
        else:
            try:
                casino = await routing.casino_for_private(self._resources, request)
            except Refusal as error:
                return await self._refuse(error)
        asking_casino.set(casino.id)
        self._resources.readers.hear(request.who, where, casino)
        call = self._call(request, casino)
        pinned: list[int] = []
        view = None
        reply: Reply | Awaitable[Reply]
        try:
            async with casino.request_lock:
                ban = banned.ban_on(casino, call.who, where)
                if turned_away := ban and banned.turn_away(call, declared, ban):
                    reply = turned_away
                else:
                    related = await self._fetch(call, request, declared, pinned)
                    try:
                        reply = apply(call, declared)
                        reply = self.guest_records.after_command(call, related, reply)
                    finally:  # now, since what is in memory after the commit may not be on disk
                        view = _own_view(call)
            await self._committer.committed()
            if turned_away:
                return turned_away
            if not isinstance(reply, Reply):
                reply = await reply
                await self._committer.committed()  # it may have read newer state
            if declared.tells_place and call.player and (season := _untold(casino, call.player)):
                reply = await self._with_place(reply, casino, season, call.player)
        except (Refusal, SettingError, CoachBusy) as error:
            reply = await self._refuse(error)
        finally:
            for player in pinned:
                casino.players.unpin(player)
        return _addressed(
            replace(reply, view=view, secret=reply.secret or bool(ban)), call, declared
        )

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
    ) -> Related:
        """Bring the sender and anyone they name into memory, and keep them there."""
        db, casino, command = self._resources.db, call.casino, declared.command
        if casino.realms and (player := await loading.find_player(db, casino, call.who.identity)):
            call.player = player
            casino.players.pin(player.id)
            pinned.append(player.id)
        related = await self.guest_records.before_command(call, pinned)
        call.table_if_any = routing.table_for(call, request.invocation)
        rights.require(call, declared)
        call.args = arguments(call, command)
        if declared.prepare:
            await declared.prepare(call)
        for arg in command.args:
            if arg.kind in _NAMING:
                found = await routing.named_by(call, arg)
                # Only admins can reach a forgotten player, to lift a ban or to set one.
                call.candidates[arg.name] = [
                    p for p in found if p.name or command.role is Role.ADMIN
                ]
                for player in call.candidates[arg.name]:
                    casino.players.pin(player.id)
                    pinned.append(player.id)
        if call.table_if_any and call.table_if_any.gone:
            raise Refusal(words.general.TABLE_GONE())
        return related

    async def _with_place(self, reply: Reply, casino: Casino, season: int, player: Player) -> Reply:
        await self._committer.committed()
        place = await standings.final_place(self._resources.db, casino, season, player.id)
        return reply.with_notes(place)

    async def _refuse(self, error: Refusal | SettingError | CoachBusy) -> Reply:
        reply = _refusal(error)
        await self._committer.committed()  # even a refusal may tell of what is not saved yet
        return reply


def _refusal(error: Refusal | SettingError | CoachBusy) -> Reply:
    if isinstance(error, Refusal):
        return Reply(error.text, ok=False, offers=error.offers)
    if isinstance(error, SettingError):
        return Reply(words.general.WORDS(words=[error.message]), ok=False)
    return Reply(words.insight.COACH_BUSY(), ok=False)


def _own_view(call: Call) -> TableView | None:
    table = call.table_if_any
    if table and call.player and (table.private or table.crowded):
        return views.own_view(table, call.player.id)
    return None


def _untold(casino: Casino, player: Player) -> int | None:
    """A finished season whose outcome the player is now to be told, once."""
    casino.standing(player)
    season, player.untold_season = player.untold_season, None
    if season:
        casino.players.save(player)
    return season


def _addressed(reply: Reply, call: Call, declared: Declared) -> Reply:
    """Say which table a reply is about: to its buttons, and in private to its reader."""
    table = call.table_if_any if call.table_if_any and not call.table_if_any.gone else None
    if table and table.fault and reply.text:  # or `leave` would promise what cannot happen
        reply = reply.with_notes(
            words.play.ROUND_STUCK() if table.round else words.play.TABLE_STUCK()
        )
    if reply.view and (reply.view.private or declared.at_table):
        reply = replace(reply, secret=True)
    if call.where.channel is None and reply.text and call.casino.realms:
        name = table.name if table and declared.about_table else call.casino.title
        sheet = reply.sheet and replace(reply.sheet, source=name)
        reply = replace(reply, text=words.general.NAMED(name=name, text=reply.text), sheet=sheet)
    return replace(reply, table=table.id if table else None)
