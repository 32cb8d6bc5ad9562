"""One request, from its arrival to its reply: admit it, fetch its players, apply it, commit."""

import logging

from msgspec.structs import replace

from bot.api.commands import ArgKind, Role
from bot.api.keys import goes_by_nicks
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where, Who
from bot.casino import flow, guest_records, identities, views
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.player_cache import unload_idle
from bot.casino.stored.casino import Ban
from bot.casino.stored.players import Player
from bot.coach.desk import CoachBusy
from bot.commands import hooks, naming, rights
from bot.commands.call import Call, Resources
from bot.commands.declaring import Declared
from bot.commands.registry import CARDS, DECLARED
from bot.persistence.errors import Unreachable
from bot.render import figures, words
from bot.service import routing
from bot.service.applying import apply
from bot.service.cleaning import arguments, clean_name, clean_title
from bot.service.committer import CannotSave, Committer
from bot.service.news import Newsroom
from bot.service.residency import Residency
from bot.settings.values import SettingError
from bot.sharing import asking_casino

log = logging.getLogger(__name__)

MAX_REQUESTS = 20_000
"""How many requests may be unanswered at once. Any more are refused."""

_SILENCE = Reply(ok=False, unheard=True)
_NAMING = (ArgKind.PERSON, ArgKind.LINK_CODE)


class Pins:
    """Keeps a request's casino, and the players that it fetches, in memory until it is answered."""

    def __init__(self, casino: Casino) -> None:
        self._casino, self._players = casino, casino.players
        casino.holds += 1
        self._kept: list[int] = []

    def keep(self, player: Player | None) -> Player | None:
        if player:
            self._players.pin(player.id)
            self._kept.append(player.id)
        return player

    def release(self) -> None:
        self._casino.holds -= 1
        for player in self._kept:
            self._players.unpin(player)


class Requests:
    def __init__(
        self, resources: Resources, committer: Committer, newsroom: Newsroom, residency: Residency
    ) -> None:
        self._residency = residency
        self._resources, self._committer, self._newsroom = resources, committer, newsroom
        self._directory, self._runtime = resources.directory, resources.directory.runtime
        self.taken = self._unanswered = 0

    def is_banned(self, who: Who, where: Where) -> bool:
        """An admin never counts as banned, so that no ban can lock a casino's admins out."""
        casino = self._directory.realms.get(where.realm or "")
        return bool(casino and casino.bans.covering(who) and not rights.runs(casino, who, where))

    async def serve(self, request: Request) -> Reply:
        realm = request.where.realm
        is_ready = realm is None or self._residency.is_ready(realm)
        if not is_ready and (declined := await self._wake(request, realm or "")):
            return declined
        reply = await self._serve(request)
        if reply.ok or not reply.text:
            return reply
        return hooks.instead_of_refusal.first(self._resources, request, reply) or reply

    async def _wake(self, request: Request, realm: str) -> Reply | None:
        """Load the casino of the request's realm. Returns the reply if that cannot be done."""
        if not self._directory.ownership.covers(realm):
            return _SILENCE
        if self._runtime.frozen:
            why = self._why_frozen()
        elif self._unanswered >= MAX_REQUESTS:
            why = words.general.BUSY()
        else:
            self._unanswered += 1
            try:
                await self._residency.wake(realm)
            except (CannotSave, Unreachable):
                why = self._why_frozen()
            except Exception:
                log.exception("The casino of %s cannot be loaded", realm)
                why = words.general.FAILED()
            else:
                return None
            finally:
                self._unanswered -= 1
        # It is not known whether the channel has a table, so a typed line may be for another bot.
        return Reply(why, ok=False, unheard=request.where.channel is not None)

    def _why_frozen(self) -> Phrase:
        return words.general.STOPPING() if self._committer.stopping else words.general.FROZEN()

    async def _serve(self, request: Request) -> Reply:
        declared = DECLARED.get(request.invocation.command)
        if not routing.is_heard(self._resources, request, declared):
            return self._unless_banned(request, routing.unheard(self._resources, request, declared))
        if declared is None:
            return self._decline(request, words.general.NO_SUCH_COMMAND())
        if self._runtime.frozen:
            return self._decline(request, self._why_frozen())
        if self._unanswered >= MAX_REQUESTS:
            return self._decline(request, words.general.BUSY())
        self._unanswered += 1
        self.taken += 1
        try:
            return await self._carry_out(request, declared)
        except (CannotSave, Unreachable):
            return self._decline(request, self._why_frozen())
        except Exception:
            log.exception("%s failed in %r", request.invocation.command, request.where.channel)
            return self._decline(request, words.general.FAILED())
        finally:
            self._unanswered -= 1
            if self._committer.idle:
                unload_idle(self._runtime.idle_players, self._runtime.journal)

    def _decline(self, request: Request, why: Phrase) -> Reply:
        return self._unless_banned(request, Reply(why, ok=False))

    def _unless_banned(self, request: Request, reply: Reply) -> Reply:
        """Answer a request that cannot be carried out. A banned sender gets no answer."""
        self._resources.languages.hear(request.who, request.where)
        return _SILENCE if self.is_banned(request.who, request.where) else reply

    async def _carry_out(self, request: Request, declared: Declared) -> Reply:
        resources, who, where = self._resources, request.who, request.where
        if where.realm is not None:
            casino = self._directory.casino_of(where.realm, clean_title(where.realm_title))
        else:
            resources.languages.hear(who, where)  # a refusal must be in the sender's language too
            try:
                casino = await routing.choose_casino(resources, self._residency, request, declared)
            except Refusal as error:
                return await self._refuse(error)
        asking_casino.set(casino.id)
        resources.languages.hear(who, where, casino)
        call = Call(
            resources,
            casino,
            replace(who, name=clean_name(who.name)),
            replace(where, channel_title=clean_title(where.channel_title)),
            request.invocation.args,
            request.invocation.seen,
            request.hidden or where.channel is None,
            mentioned=request.mentioned,
            names_table=request.invocation.table is not None,
        )
        pins, view = Pins(casino), None
        try:
            if declared.before_its_turn and rights.has_role(call, declared):
                await declared.before_its_turn(call)
            async with casino.request_lock:
                ban = casino.bans.covering(call.who)
                call.banned = ban is not None
                if ban and rights.is_admin(call):
                    ban = None
                if not (turned_away := ban and _turn_away(call, declared, ban)):
                    sharer, namesake = await self._fetch(call, request.invocation, declared, pins)
                    try:
                        reply = apply(call, declared, self._newsroom)
                        note = _follow_related(call, sharer, namesake)
                    finally:
                        # After the commit, memory may hold later changes that are not yet on disk.
                        if call.player and call.table_if_any and call.table.shows_own_views:
                            view = views.own_view(call.table, call.player.id)
            await self._committer.committed()
            if turned_away:
                return turned_away
            if not isinstance(reply, Reply):
                reply = await reply
                await self._committer.committed()  # the handler may have read unsaved changes
            if note:
                reply = reply.with_notes(note) if reply.text else replace(reply, text=note)
            reply = await self._newsroom.with_missed_news(reply, call, declared)
        except (Refusal, SettingError, CoachBusy) as error:
            reply = await self._refuse(error)
        finally:
            self._newsroom.restore_roles(call)  # A command that is refused shows them too.
            pins.release()
        reply = replace(reply, view=view, secret=reply.secret or bool(ban))
        reply = _addressed(reply, call, declared)
        # A button that names a table is under a hand or a table, where its answer belongs.
        has_card = request.hidden and declared.command.under and request.invocation.table is None
        return CARDS.completed(reply, call, declared) if has_card else reply

    async def _fetch(
        self, call: Call, invocation: Invocation, declared: Declared, pins: Pins
    ) -> tuple[Player | None, Player | None]:
        """Fill in the call's player, table and arguments, and check the sender's rights.

        Returns the record that shares the sender's `daily`, and a guest's that they may have lost.
        """
        store, casino, who, command = self._resources.store, call.casino, call.who, declared.command
        if casino.realms:
            call.player = pins.keep(await store.players.find(casino, who.identity))
        player, sharer, namesake = call.player, None, None
        if player and player.shares_with:
            await store.players.numbered(casino, player.shares_with)
            pins.keep(sharer := casino.players[player.shares_with])
            guest_records.share_daily(casino, player, sharer)
        # A seated player's lost record is not looked for, so that no bet or move waits for a query.
        is_seated = player and casino.seated_at(player.id)
        if not is_seated and casino.realms and goes_by_nicks(who.identity):
            named = await store.players.named(casino, who.name)
            namesake = pins.keep(guest_records.earlier_guest(named, player, who.identity))
        call.table_if_any = routing.table_for(call, invocation, declared)
        rights.require(call, declared)
        call.args = arguments(call, command)
        if declared.prepare:
            await declared.prepare(call)
        for arg in command.args:
            if arg.kind in _NAMING:
                found = await naming.named_by(call, arg)
                # A forgotten player has no name. Only admins reach one, to lift or set a ban.
                found = [each for each in found if each.name or command.role is Role.ADMIN]
                call.candidates[arg.name] = found
                for each in found:
                    pins.keep(each)
        if not casino.index.ids.left:  # The handler may make a table.
            await casino.index.ids.stock_up()
        if call.table_if_any and call.table_if_any.gone:
            raise Refusal(words.general.TABLE_GONE())
        return sharer, namesake

    async def _refuse(self, error: Refusal | SettingError | CoachBusy) -> Reply:
        await self._committer.committed()  # even a refusal may tell of what is not saved yet
        if isinstance(error, Refusal):
            return Reply(error.text, ok=False, offers=error.offers)
        if isinstance(error, SettingError):
            return Reply(words.general.WORDS(words=[error.message]), ok=False)
        return Reply(words.insight.COACH_BUSY(), ok=False)


def _turn_away(call: Call, declared: Declared, ban: Ban) -> Reply | None:
    """The reply to a banned sender. None for the few commands that they may still use unseen."""
    casino, who, limit = call.casino, call.who, call.resources.banned_commands
    if declared.despite_ban and call.hidden and limit.allows((casino.id, ban.id)):
        return None
    if player := casino.players.with_identity(who.identity):
        # They may still have a seat: a ban by mask cannot be matched to an account until it speaks.
        identities.send_off(casino, player.id)
        flow.proceed(casino)
    if not casino.bans.note_told(ban, who):
        return _SILENCE
    text = words.admin.YOU_ARE_BANNED(casino=casino.title)
    if ban.until:
        left = figures.duration(ban.until - casino.clock.now())
        text = words.admin.YOU_ARE_BANNED_FOR(casino=casino.title, left=left)
    if call.hidden:
        return Reply(text, ok=False, secret=True)
    # This is no secret reply, because an adapter that cannot deliver one says so in the channel.
    casino.journal.tell(who.identity, text)
    return _SILENCE


def _follow_related(call: Call, sharer: Player | None, namesake: Player | None) -> Phrase | None:
    """Pass on a `daily` that was just claimed, and tell the sender how to get a lost record back.

    This follows the handler, because a merge needs a record that the handler may have just made.
    """
    casino, player = call.casino, call.player
    if not (player and player.name):
        return None
    if sharer:
        guest_records.share_daily(casino, player, sharer)
    text = guest_records.name_merge(casino, namesake, player, by_name=True) if namesake else None
    if text and (call.where.channel or call.who.channels):
        casino.journal.tell(call.who.identity, text)
        return None
    return text  # Someone in none of the bot's channels can be reached only by the reply.


def _addressed(reply: Reply, call: Call, declared: Declared) -> Reply:
    """Mark the reply with its table, for its buttons. In private, its text names the table too."""
    table = call.table_if_any if call.table_if_any and not call.table_if_any.gone else None
    if table and table.fault and reply.text:
        # Without this warning, the reply to `leave` would promise what a stuck table cannot do.
        stuck = words.play.ROUND_STUCK() if table.round else words.play.TABLE_STUCK()
        reply = reply.with_notes(stuck)
    # Only the sender sees their own view. A crowd may still see replies that are not about play.
    if reply.view and (declared.command.at_table or not reply.view.crowded):
        reply = replace(reply, secret=True)
    if call.where.channel is None and reply.text and call.casino.realms:
        name = table.name if table and declared.about_table else call.casino.title
        sheet = reply.sheet and replace(reply.sheet, source=name)
        reply = replace(reply, text=words.general.NAMED(name=name, text=reply.text), sheet=sheet)
    return replace(reply, table=table.id if table else None)
