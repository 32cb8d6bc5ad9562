"""Tables on Discord: logging in, staying connected and saying goodbye."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.adapters.discord_support.client import connection, guards, sharding
from bot.adapters.discord_support.client.connection import REQUESTS_PER_SECOND, DiscordConnection
from bot.adapters.discord_support.client.errors import LOGIN_ERRORS, describe, wait_after
from bot.adapters.discord_support.client.keys import OUTLET
from bot.adapters.discord_support.client.permissions import invite_link
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.images.card_emojis import CardEmojis
from bot.adapters.discord_support.news.outlet import TablesAndNews
from bot.adapters.discord_support.preflight import findings
from bot.adapters.discord_support.receiving import ownership, registration
from bot.adapters.discord_support.receiving.dms import SharedDms
from bot.adapters.discord_support.receiving.events import Events
from bot.adapters.discord_support.sending.outbox import Outbox
from bot.api.phrase import Phrase
from bot.api.ports import Clock, Finding, PlatformError
from bot.config import DiscordSettings
from bot.limits import Backoff
from bot.table_service import TableService

log = logging.getLogger(__name__)

# The bot never speaks, so discord.py need not warn of the voice libraries that it lacks.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

_BAD_TOKEN = f"{connection.BAD_TOKEN}: {connection.NEW_TOKEN}"
_REFUSALS = {4004: _BAD_TOKEN, **sharding.REFUSALS}
"""By the gateway's close code. Trying again would only use up the day's logins."""
_FIRST_WAIT, _LONGEST_WAIT = 2, 300
"""Seconds to wait between logins. Discord resets a token that connects 1,000 times in a day."""
_FAREWELL_SECONDS, _DISCONNECT_SECONDS = 2.0, 0.8


async def preflight(config: DiscordSettings, channels: Sequence[str]) -> list[Finding]:
    """Log in, and try each of these channels with a sample table. It needs no service."""
    return [finding async for finding in findings(config, channels)]


class DiscordAdapter:
    def __init__(
        self,
        service: TableService,
        settings: DiscordSettings,
        clock: Clock | None = None,
        *,
        requests_per_second: int = REQUESTS_PER_SECOND,
    ) -> None:
        self._token = settings.token.strip()
        self._closing = self._set_up = False
        self._background: list[asyncio.Task[None]] = []
        """Tasks that may never end, so a farewell does not wait for them."""
        self._shards = shards = service.shards
        if shards:
            requests_per_second = shards.share_of(requests_per_second)
        self.connection = DiscordConnection(clock or Clock(), service.lease, requests_per_second)
        outbox = Outbox(self.connection)
        self._context = Context(service, settings, self.connection, outbox, CardEmojis())
        self.tables = TablesAndNews(self._context)
        self._events = Events(self._context, self.tables)
        self._dms = None
        if shards and service.others and not shards.are_all:
            self._dms = SharedDms(self._context, service.others, shards.ids)
        service.attach(OUTLET, self.tables)

    def new_client(self, *, message_content: bool) -> discord.AutoShardedClient:
        """Make the client that is used from now on. A client's intents cannot be changed."""
        trace = guards.trace(self.connection.address_block, self._context.service.lease)
        client = connection.new_client(message_content=message_content, trace=trace)
        if self._shards:
            client.shard_ids, client.shard_count = list(self._shards.ids), self._shards.total
        if self._dms:
            self._dms.listen_to(client)
        client.event(self.on_connect)
        self._events.listen_to(client)
        self.connection.client = client
        return client

    async def on_connect(self) -> None:
        client = self.connection.client
        if self._set_up or client.application_id is None:
            return
        self._set_up = True
        log.info("Invite the bot to a server with %s", invite_link(client.application_id))
        emojis = self._context.emojis
        missing = await emojis.find(client)
        if self._shards and 0 not in self._shards.ids:  # What is done once is shard 0's job.
            self._background.append(asyncio.create_task(emojis.wait_for(self.connection)))
            return
        if missing:
            self.connection.spawn(emojis.upload(self.connection, missing))
        self.connection.spawn(registration.sync(self._context, client.application_id))

    async def run(self) -> None:
        if not connection.could_be_token(self._token):
            raise PlatformError(_BAD_TOKEN)
        if self._dms:
            self._background.append(asyncio.create_task(self._dms.serve()))
        try:
            await self._stay_connected()
        finally:
            self._stop_background()

    def _stop_background(self) -> None:
        for task in self._background:
            task.cancel()

    async def _stay_connected(self) -> None:
        message_content, backoff = True, Backoff(_FIRST_WAIT, _LONGEST_WAIT)
        while not self._closing:
            began = self.connection.clock.steady()
            failure: Exception | None = None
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
            except LOGIN_ERRORS as error:
                if refusal := _REFUSALS.get(getattr(error, "code", 0)):
                    raise PlatformError(refusal) from None
                log.warning("No connection to Discord (%s); trying again", describe(error))
                failure = error
            except PlatformError:
                raise
            except Exception:  # discord.py passes on whatever its parsers raise
                log.exception("The connection to Discord failed; trying again")
            if self.connection.address_block.active:
                await self.connection.address_block.wait_out()
            elif not self._closing:
                if self.connection.clock.steady() - began > _LONGEST_WAIT:
                    backoff.reset()
                await asyncio.sleep(wait_after(failure, backoff))

    async def _connect(self, message_content: bool) -> None:
        self.connection.held = not (self._set_up or self._context.settings.replace_commands)
        lease = self._context.service.lease
        try:
            async with (
                guards.session(self.connection.address_block, lease) as self.connection.session,
                self.new_client(message_content=message_content) as client,
            ):
                await client.login(self._token)
                if message_content and not connection.may_read_messages(client):
                    raise discord.PrivilegedIntentsRequired(None)
                if self.connection.held:
                    await self._require_own_application(client)
                    self.connection.held = False
                if others := self._context.service.others:
                    await sharding.identify_in_turn(client, others)
                self.connection.count_login()
                await client.connect()
        finally:
            if not self._closing:
                self._events.pause_tables()

    async def _require_own_application(self, client: discord.Client) -> None:
        """Stop if another bot uses the application. A failed listing fails the login with it."""
        assert client.application_id
        have = await registration.registered(client, client.application_id)
        if foreign := ownership.foreign(have, registration.to_register(self._context)):
            complaint = ownership.complaint(foreign)
            raise PlatformError(f"{complaint}. Nothing was changed. {ownership.REMEDY}")

    async def close(self, farewell: Phrase) -> None:
        self._closing = True
        self._stop_background()
        self.connection.address_block.on_change = lambda: None
        for table in self.tables.live.values():
            if table.view and table.view.seats:
                table.say(farewell)
        if self.connection.tasks:
            await asyncio.wait(self.connection.tasks, timeout=_FAREWELL_SECONDS)
        self._events.pause_tables()
        for task in self.connection.tasks:
            task.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.connection.client.close(), _DISCONNECT_SECONDS)
