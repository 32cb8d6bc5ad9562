"""Announcements, and the standings message."""

import dataclasses
import hashlib
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

import discord
from msgspec.structs import replace

from bot.adapters.discord_support.client import errors, permissions
from bot.adapters.discord_support.client.keys import OUTLET, key, snowflake
from bot.adapters.discord_support.client.permissions import ServerChannel
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.news.channels import NewsChannels
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.ui import sheet_layout
from bot.adapters.discord_support.ui.components import offered
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.keys import outlet_of
from bot.api.news import Delivery, News
from bot.api.phrase import Phrase
from bot.api.replies import Sheet
from bot.render import words

log = logging.getLogger(__name__)

GOLD = 0xF1C40F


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


class Posts:
    def __init__(self, context: Context, channels: NewsChannels) -> None:
        self._context, self._connection, self._channels = context, context.connection, channels

    def unseen(self, channel_id: int) -> Delivery:
        """Report a channel that was not found. Admins are told only if Discord says it is gone."""
        gone = self._channels.is_gone(channel_id)
        return Delivery(False, words.discord.CHANNEL_GONE(channel=channel_id) if gone else None)

    async def announce(self, channel_id: int, news: News) -> Delivery:
        return await self._deliver(channel_id, partial(self._announce, news))

    async def show_standings(self, channel_id: int, sheet: Sheet, shown: str) -> Delivery:
        return await self._deliver(channel_id, partial(self._show_standings, sheet, shown))

    async def _deliver(
        self, channel_id: int, post: Callable[[ServerChannel], Awaitable[Delivery]]
    ) -> Delivery:
        channel = await self._channels.find(channel_id)
        if channel is None:
            return self.unseen(channel_id)
        if trouble := _cannot_post(channel):
            return Delivery(False, trouble)
        try:
            return await post(channel)
        except discord.HTTPException as error:
            if not errors.is_forbidden(error):
                raise
            return Delivery(False, words.discord.CHANNEL_GONE(channel=channel_id))

    async def _announce(self, news: News, channel: ServerChannel) -> Delivery:
        for number, page in enumerate(self._pages(news, self._style(channel))):
            await self._send(channel.id, page, f"{news.id} {number}")
        return Delivery(done=True)

    async def _show_standings(self, sheet: Sheet, shown: str, channel: ServerChannel) -> Delivery:
        layout = sheet_layout.card(sheet, self._style(channel))
        page = {"view": layout.view(), "allowed_mentions": discord.AllowedMentions.none()}
        old, digest = _Standings.read(shown), _digest(repr(layout.texts))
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

    def _style(self, channel: ServerChannel) -> Markdown:
        return self._context.style_at(channel.id, channel.guild.id)

    def _pages(self, news: News, style: Markdown) -> list[dict[str, Any]]:
        reply = news.message
        if reply.sheet is None:
            where = news.takes_place_in and words.discord.GO_TO(
                channel=snowflake(news.takes_place_in)
            )
            text = words.general.WORDS(words=[reply.text, where])
            return list(OutgoingMessage(text, style, offered(reply)).pages())
        winners = [snowflake(each) for each in news.winners if outlet_of(each) == OUTLET]
        cheer = words.discord.CONGRATULATIONS(
            who=[words.general.IDENTITY(key=key(each)) for each in winners]
        )
        podium = replace(
            reply.sheet,
            title=words.discord.TROPHY(title=reply.sheet.title),
            parts=(*reply.sheet.parts, cheer) if winners else reply.sheet.parts,
        )
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(each) for each in winners]
        view = dataclasses.replace(sheet_layout.card(podium, style), colour=GOLD).view()
        return [{"view": view, "allowed_mentions": mentions}]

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
        try:
            await self._connection.wait_to_send()
            await self._message(standings).pin()
        except errors.REQUEST_ERRORS as error:
            log.info(
                "The standings in %d are not pinned: %s", standings.channel, errors.describe(error)
            )
            return False
        return True

    def _message(self, standings: _Standings) -> discord.PartialMessage:
        return self._connection.channel(standings.channel).get_partial_message(standings.message)


def _cannot_post(channel: ServerChannel) -> Phrase | None:
    """Say what the bot lacks. Only the cache is asked, as Discord bans a bot for many refusals."""
    granted = discord.Permissions(permissions.held(channel, channel.guild.me).value)
    if permissions.may_post(channel, granted):
        return None
    granted.attach_files = True  # news has no pictures
    return words.discord.CANNOT_POST(
        channel=channel.id, names=permissions.missing(channel, granted)
    )


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=12).hexdigest()
