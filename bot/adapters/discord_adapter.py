"""Tables on Discord: logging in, staying connected and saying goodbye."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.adapters.discord_support import slash
from bot.adapters.discord_support.events import Events
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.keys import OUTLET
from bot.adapters.discord_support.letters import Post
from bot.adapters.discord_support.line import TROUBLE, Line, describe
from bot.adapters.discord_support.permissions import invite_link
from bot.adapters.discord_support.pictures import CardEmojis
from bot.adapters.discord_support.tables import Tables
from bot.api.phrase import Phrase
from bot.api.ports import Clock, PlatformError, SystemClock
from bot.config import DiscordSettings
from bot.table_service import TableService

log = logging.getLogger(__name__)

# The bot never speaks, so discord.py need not warn of the voice libraries that it lacks.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

_BAD_TOKEN = "Discord refused DISCORD_TOKEN: copy a new one from the application's Bot page"
_AUTHENTICATION_FAILED = 4004
_FIRST_WAIT, _LONGEST_WAIT = 2, 300
"""Seconds between logins. Discord resets a token that connects 1,000 times in a day."""
_FAREWELL_SECONDS, _DISCONNECT_SECONDS = 2.0, 0.8


class DiscordAdapter:
    def __init__(
        self, service: TableService, settings: DiscordSettings, clock: Clock | None = None
    ) -> None:
        self._token = settings.token.strip()
        self._closing = self._introduced = False
        self.line = Line(clock or SystemClock())
        self._house = House(service, self.line, Post(self.line), CardEmojis(), settings.prefix)
        self.tables = Tables(self._house)
        self._events = Events(self._house, self.tables)
        service.attach(OUTLET, self.tables)

    def new_client(self, *, message_content: bool) -> discord.AutoShardedClient:
        """Make the client that is used from now on. A client's intents cannot be changed."""
        client = discord.AutoShardedClient(
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        client.event(self.on_connect)
        self._events.listen_to(client)
        self.line.client = client
        return client

    async def on_connect(self) -> None:
        client = self.line.client
        if self._introduced or client.application_id is None:
            return
        self._introduced = True
        log.info("Invite the bot to a server with %s", invite_link(client.application_id))
        emojis = self._house.emojis
        if missing := await emojis.find(client):
            self.line.spawn(emojis.upload(self.line, missing))
        self.line.spawn(slash.sync(self._house, client.application_id))

    async def run(self) -> None:
        if not (self._token.isascii() and self._token.isprintable() and self._token):
            raise PlatformError(_BAD_TOKEN)
        message_content, wait = True, _FIRST_WAIT
        while not self._closing:
            began = self.line.clock.steady()
            try:
                await self._connect(message_content)
            except discord.PrivilegedIntentsRequired:
                message_content = False
                log.warning(
                    "The Message Content intent is off for this application, so typed commands "
                    "work only in DMs and after a mention. Buttons and slash commands all work."
                )
                continue
            except discord.LoginFailure:
                raise PlatformError(_BAD_TOKEN) from None
            except (*TROUBLE, discord.ConnectionClosed, discord.GatewayNotFound) as error:
                if getattr(error, "code", None) == _AUTHENTICATION_FAILED:
                    raise PlatformError(_BAD_TOKEN) from None
                log.warning("No connection to Discord (%s); trying again", describe(error))
            except Exception:  # discord.py passes on whatever its parsers raise
                log.exception("The connection to Discord failed; trying again")
            if not self._closing:
                if self.line.clock.steady() - began > _LONGEST_WAIT:
                    wait = _FIRST_WAIT
                await asyncio.sleep(wait)
                wait = min(wait * 2, _LONGEST_WAIT)

    async def _connect(self, message_content: bool) -> None:
        try:
            async with self.new_client(message_content=message_content) as client:
                await client.login(self._token)
                flags = client.application_flags
                granted = flags.gateway_message_content or flags.gateway_message_content_limited
                if message_content and not granted:
                    raise discord.PrivilegedIntentsRequired(None)
                await client.connect()
        finally:
            if not self._closing:
                self._events.cut_off()

    async def close(self, farewell: Phrase) -> None:
        self._closing = True
        for table in self.tables.live.values():
            if table.view and table.view.seats:
                table.say(farewell)
        if self.line.tasks:
            await asyncio.wait(self.line.tasks, timeout=_FAREWELL_SECONDS)
        self._events.cut_off()
        for task in self.line.tasks:
            task.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.line.client.close(), _DISCONNECT_SECONDS)
