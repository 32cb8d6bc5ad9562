"""The answer to one interaction, which Discord wants within three seconds and only once."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.client.errors import REQUEST_ERRORS, describe
from bot.adapters.discord_support.sending import edits
from bot.adapters.discord_support.sending.delivery import TOKEN_SECONDS, Answer
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.ui.components import Layout

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.5
"""An interaction is deferred after this long, leaving half of Discord's 3 s for the network."""


class Responder:
    """No method raises for a failed request: a lost answer must not stop the game."""

    def __init__(self, connection: DiscordConnection, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._response = interaction.response
        # A dialog that a slash command opened has no message, so it is answered like the command.
        self._slash = interaction.message is None
        self._connection = connection
        self._expires = connection.clock.steady() + TOKEN_SECONDS
        self._sent: Answer | None = None
        self._responded_with_edit = False
        self._lock = asyncio.Lock()
        self._defer_timer = connection.spawn_later(DEFER_SECONDS, self._defer)

    @property
    def open(self) -> bool:
        """True until the first response has begun. Discord takes only one."""
        return not self._responded and not self._lock.locked()

    @property
    def _responded(self) -> bool:
        return self._responded_with_edit or self._response.is_done()

    async def edit(self, layout: Layout) -> bool:
        """Redraw the message that was clicked. False if that failed."""
        async with self._request():
            change = edits.showing(layout.components)
            if self.interaction.message and self.interaction.message.content:
                change |= {"content": None, "attachments": []}  # a layout cannot stand beside text
            if self._responded:
                await edits.edit(self._connection.session, self.interaction, change)
            else:
                await edits.respond(self._connection.session, self.interaction, change)
                self._responded_with_edit = True
            return True
        return False

    async def take_over(self, layout: Layout) -> Answer | None:
        """Like `edit`, for a message that is to be changed again later."""
        clicked = self.interaction.message
        if clicked and await self.edit(layout):
            return self._answer(clicked.id, original=True)
        return None

    async def send(self, message: OutgoingMessage, *, public: bool = False) -> None:
        for page in message.pages():
            await self._send(page | {"ephemeral": not public})

    async def send_layout(self, layout: Layout, *, public: bool = False) -> Answer | None:
        return await self._send(layout.page() | {"ephemeral": not public})

    async def open_dialog(self, dialog: discord.ui.Modal) -> None:
        async with self._request():
            await self._response.send_modal(dialog)

    async def finish(self) -> None:
        """Make sure of an answer. A slash command with nothing to say leaves no message."""
        self._defer_timer.cancel()
        if self._responded and not self._slash:
            return
        await self._defer()
        if self._slash and not self._sent:
            async with self._request():
                await self.interaction.delete_original_response()

    def _answer(self, message_id: int, *, original: bool) -> Answer:
        return Answer(self._connection, self.interaction, self._expires, message_id, original)

    async def _send(self, message: dict[str, Any]) -> Answer | None:
        if (sent := await self._try_sending(message)) or self._responded:
            return sent
        await self._defer()
        if file := message.get("file"):
            file.reset()
        return await self._try_sending(message)

    async def _try_sending(self, message: dict[str, Any]) -> Answer | None:
        async with self._request():
            if not self._responded:
                response = await self._response.send_message(**message)
                self._sent = self._answer(response.message_id or 0, original=True)
            elif self._slash and not self._sent:
                self._sent = self._answer(await self._replace_thinking(message), original=True)
            else:
                sent = await self.interaction.followup.send(wait=True, **message)
                self._sent = self._answer(sent.id, original=False)
            return self._sent
        return None

    async def _replace_thinking(self, message: dict[str, Any]) -> int:
        """Discord has deprecated a follow-up as the first message after "is thinking"."""
        sent = await self.interaction.edit_original_response(
            content=message.get("content"),
            view=message.get("view"),
            attachments=[message["file"]] if "file" in message else [],
            allowed_mentions=message["allowed_mentions"],
        )
        return sent.id

    async def _defer(self) -> None:
        async with self._request():
            if not self._responded:
                await self._response.defer(ephemeral=True, thinking=self._slash)

    @asynccontextmanager
    async def _request(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                async with self._connection.time_limit():
                    yield
            except REQUEST_ERRORS as error:
                level = logging.DEBUG if self.interaction.client.is_closed() else logging.WARNING
                log.log(level, "An answer to an interaction was lost: %s", describe(error))
            except RuntimeError:  # aiohttp raises it once a stop has closed the session.
                if not self.interaction.client.is_closed():
                    raise
