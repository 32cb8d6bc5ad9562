"""The service's outlet: the live tables, and besides them announcements and the standings."""

import dataclasses
import hashlib
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

import discord
from msgspec.structs import replace

from bot.adapters.discord_support.client import errors, permissions
from bot.adapters.discord_support.client.keys import OUTLET, key, snowflake
from bot.adapters.discord_support.client.permissions import ServerChannel
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.news import pinging, roles
from bot.adapters.discord_support.news.channels import NewsChannels
from bot.adapters.discord_support.news.events import ServerEvents
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sleeping import SleepingTables
from bot.adapters.discord_support.ui import sheet_layout
from bot.adapters.discord_support.ui.components import NOBODY, mentioning, offered
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.keys import outlet_of
from bot.api.news import Delivery, Event, News, Obstacle, Report, RoleChange
from bot.api.phrase import Phrase
from bot.api.replies import Sheet
from bot.render import words

log = logging.getLogger(__name__)


GOLD = 0xF1C40F
_Post = Callable[[ServerChannel], Awaitable[Delivery]]


class _Standings(NamedTuple):
    channel: int = 0
    message: int = 0
    digest: str = ""
    pinned: bool = False
    """The message is pinned only once, so that a moderator may unpin it for good."""

    @classmethod
    def read(cls, shown: str) -> "_Standings":
        if not shown:
            return cls()
        channel, message, digest, pinned = shown.split()
        return cls(int(channel), int(message), digest, pinned == "True")

    def __str__(self) -> str:
        return " ".join(map(str, self))


class TablesAndNews(SleepingTables):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._channels = NewsChannels(context)

    def may_sleep(self, channels: Mapping[str, str]) -> bool:
        """News may be waiting for a look-up, whose answer only a casino in memory would hear."""
        return not self._channels.is_looking and super().may_sleep(channels)

    def realm_of(self, channel: str) -> str | None:
        if not channel.partition(":")[2].isdecimal():
            return None
        table = self.live.get(snowflake(channel))
        if table and table.guild_id:
            return key(table.guild_id)
        found = self._channels.get(snowflake(channel))
        return key(found.guild.id) if found else None

    def why_cannot_post(self, channel: str) -> Phrase | None:
        found = self._channels.get(snowflake(channel))
        return _cannot_post(found) if found else None

    def why_cannot_give(self, realm: str, role: str) -> Obstacle | None:
        guild = self._guild(realm)
        return roles.why_cannot_give(guild, role) if guild else None

    def role_names(self, realm: str) -> dict[str, str]:
        guild = self._guild(realm)
        return {str(role.id): role.name for role in guild.roles} if guild else {}

    async def roles_held(self, realm: str, identity: str) -> frozenset[str] | None:
        guild = self._guild(realm)
        return await roles.held_by(self._connection, guild, identity) if guild else None

    def _guild(self, realm: str) -> discord.Guild | None:
        """None also for the made-up realm of someone who plays in no server."""
        is_server = realm.partition(":")[2].isdecimal()
        guild = self._connection.client.get_guild(snowflake(realm)) if is_server else None
        return guild if guild and not guild.unavailable else None

    def why_cannot_ping(self, realm: str, role: str) -> Phrase | None:
        guild = self._guild(realm)
        return pinging.why_cannot_ping(guild, role) if guild else None

    def post(self, channel: str, news: News, report: Report) -> None:
        if self.realm_of(channel):
            self._start(self._deliver(snowflake(channel), partial(self._post_news, news)), report)
        else:
            self._connection.spawn(self._hand_back(snowflake(channel), report))

    def show_standings(self, channel: str, sheet: Sheet, shown: str, report: Report) -> None:
        post = partial(self._show_standings, sheet, shown)
        self._start(self._deliver(snowflake(channel), post), report)

    def change_roles(self, realm: str, changes: list[RoleChange], report: Report) -> None:
        self._start(roles.change(self._connection, self._guild(realm), changes), report)

    def show_events(self, realm: str, events: list[Event], shown: str, report: Report) -> None:
        self._start(ServerEvents(self._context, snowflake(realm)).show(events, shown), report)

    def remove_offers(self, channel: str, shown: str, report: Report) -> None:
        self._start(self._remove_buttons(snowflake(channel), int(shown)), report)

    async def _remove_buttons(self, channel_id: int, message_id: int) -> Delivery:
        """If Discord refuses, the buttons stay. Pressing one then says that it is too late."""
        await self._connection.wait_to_send()
        message = self._connection.channel(channel_id).get_partial_message(message_id)
        try:
            await message.edit(view=None, allowed_mentions=NOBODY)
        except discord.HTTPException as error:
            if errors.is_temporary(error):
                raise
            log.info("Message %d keeps its buttons: %s", message_id, errors.describe(error))
        return Delivery(done=True)

    async def _hand_back(self, channel_id: int, report: Report) -> None:
        """Report news as undelivered, because nobody has checked which server its channel is in.

        The channel is looked up meanwhile, so that the service can check it and try again.
        """
        found = await self._channels.find(channel_id)
        report(self._channels.unseen(channel_id))
        if found:
            self._channels.wake_service(channel_id)

    def _start(self, work: Coroutine[Any, Any, Delivery], report: Report) -> None:
        async def run() -> None:
            delivery = Delivery(done=False)
            try:
                with errors.logged(log.warning, "News has to wait"):
                    delivery = await work
            except Exception:
                log.exception("News has to wait")
            report(delivery)

        self._connection.spawn(run())

    async def _deliver(self, channel_id: int, post: _Post) -> Delivery:
        channel = await self._channels.find(channel_id)
        if channel is None:
            return self._channels.unseen(channel_id)
        if trouble := _cannot_post(channel):
            return Delivery(False, trouble)
        try:
            return await post(channel)
        except discord.HTTPException as error:
            if not errors.is_forbidden(error):
                raise
            return Delivery(False, words.discord.CHANNEL_GONE(channel=channel_id))

    async def _post_news(self, news: News, channel: ServerChannel) -> Delivery:
        style = self._context.style_at(channel.id, channel.guild.id)
        last = 0
        for number, page in enumerate(_pages(news, style, channel.guild)):
            last = await self._send(channel.id, page, f"{news.id} {number}")
        return Delivery(True, shown=str(last) if news.message.offers else "")

    async def _show_standings(self, sheet: Sheet, shown: str, channel: ServerChannel) -> Delivery:
        layout = sheet_layout.card(sheet, self._context.style_at(channel.id, channel.guild.id))
        old, page, digest = _Standings.read(shown), layout.page(), _digest(repr(layout.texts))
        new = old._replace(digest=digest)
        if old.channel != channel.id or (old != new and not await self._edit(old, page)):
            message = await self._send(channel.id, page, f"standings after {old.message}")
            new = _Standings(channel.id, message, digest)
            if old.message:
                await self._connection.delete(old.channel, old.message)
        if new.pinned:
            return Delivery(True, shown=str(new))
        if not permissions.held(channel, channel.guild.me).pin_messages:
            return Delivery(True, words.discord.CANNOT_PIN(channel=channel.id), str(new))
        return Delivery(True, shown=str(new._replace(pinned=await self._pin(new))))

    async def _send(self, channel_id: int, page: dict[str, Any], name: str) -> int:
        """Post a page. `name` becomes its nonce, so a retry within minutes posts no second copy."""
        await self._connection.wait_to_send()
        nonce = _digest(f"{channel_id} {name}")
        return (await self._connection.channel(channel_id).send(**page, nonce=nonce)).id

    async def _edit(self, standings: _Standings, page: dict[str, Any]) -> bool:
        """Return False if the message is deleted or in an archived thread, and needs a new post."""
        await self._connection.wait_to_send()
        try:
            await self._message(standings).edit(**page)
        except discord.HTTPException as error:
            if not (isinstance(error, discord.NotFound) or error.code == errors.ARCHIVED_THREAD):
                raise
            return False
        return True

    async def _pin(self, standings: _Standings) -> bool:
        with errors.logged(log.info, f"The standings in {standings.channel} are not pinned"):
            await self._connection.wait_to_send()
            await self._message(standings).pin()
            return True
        return False

    def _message(self, standings: _Standings) -> discord.PartialMessage:
        return self._connection.channel(standings.channel).get_partial_message(standings.message)


def _pages(news: News, style: Markdown, guild: discord.Guild) -> Iterable[dict[str, Any]]:
    reply, sheet, there = news.message, news.message.sheet, news.takes_place_in
    if sheet is None:
        where = there and words.discord.GO_TO(channel=snowflake(there))
        text = words.general.WORDS(words=[reply.text, where])
        if news.addressed_to:
            users = [words.general.IDENTITY(key=each) for each in news.addressed_to]
            text = words.sign_up.ENTRANTS_CALLED(users=users, text=text)
        alerted = mentioning(map(snowflake, news.addressed_to))
        if role := pinging.pingable(guild, news.role):
            text = words.sign_up.ROLE_CALLED(role=str(role.id), text=text)
            alerted = alerted.merge(discord.AllowedMentions(roles=[role]))
        pages = OutgoingMessage(text, style, offered(reply)).pages()
        return [page | {"allowed_mentions": alerted} for page in pages]
    if not news.winners:
        card = dataclasses.replace(sheet_layout.card(sheet, style), rows=[offered(reply)])
        fitting = card if card.fits else None
        return OutgoingMessage(reply.text, style, offered(reply), layout=fitting).pages()
    if winners := [each for each in news.winners if outlet_of(each) == OUTLET]:
        who = [words.general.IDENTITY(key=each) for each in winners]
        sheet = replace(sheet, parts=(*sheet.parts, words.discord.CONGRATULATIONS(who=who)))
    podium = sheet_layout.card(replace(sheet, title=words.discord.TROPHY(title=sheet.title)), style)
    return [
        dataclasses.replace(podium, colour=GOLD, rows=[offered(reply)]).page(
            mentioning(map(snowflake, winners))
        )
    ]


def _cannot_post(channel: ServerChannel) -> Phrase | None:
    """Say what the bot lacks. Only the cache is asked, as Discord bans a bot for many refusals."""
    granted = discord.Permissions(permissions.held(channel, channel.guild.me).value)
    if permissions.may_post(channel, granted):
        return None
    granted.attach_files = True  # news has no pictures
    names = permissions.missing(channel, granted)
    return words.discord.CANNOT_POST(channel=channel.id, names=names)


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=12).hexdigest()
