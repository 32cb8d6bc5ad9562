"""The answer to one interaction, which Discord wants within three seconds and only once."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.adapters.discord_support.board import Board
from bot.adapters.discord_support.letters import Letter
from bot.adapters.discord_support.line import TROUBLE, Line, describe

log = logging.getLogger(__name__)

PATIENCE = 1.5
"""Seconds until an interaction is deferred. The rest is for the way there and back."""


class Answer:
    """No method raises for a failed request: a lost answer must not stop the game."""

    def __init__(self, line: Line, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._response = interaction.response
        self._slash = interaction.type is discord.InteractionType.application_command
        self._spoken = False
        self._lock = asyncio.Lock()
        self._watchdog = line.clock.call_later(PATIENCE, lambda: line.spawn(self._defer()))

    @property
    def open(self) -> bool:
        """The one first answer is still to be given."""
        return not self._response.is_done() and not self._lock.locked()

    async def rewrite(self, board: Board) -> bool:
        """Redraw the message that was clicked. False if that failed."""
        async with self._request():
            done = self._response.is_done()
            edit = self.interaction.edit_original_response if done else self._response.edit_message
            await edit(view=board.view(), allowed_mentions=discord.AllowedMentions.none())
            return True
        return False

    async def say(self, letter: Letter) -> None:
        for message in letter.messages():
            await self._send(message)

    async def show(self, board: Board) -> None:
        await self._send({"view": board.view()})

    async def ask(self, dialog: discord.ui.Modal) -> None:
        async with self._request():
            await self._response.send_modal(dialog)

    async def finish(self) -> None:
        """Make sure of an answer. A slash command with nothing to say leaves no message."""
        self._watchdog.cancel()
        await self._defer()
        if self._slash and not self._spoken:
            async with self._request():
                await self.interaction.delete_original_response()

    async def _send(self, message: dict[str, Any]) -> None:
        if not await self._try_sending(message) and not self._response.is_done():
            await self._defer()
            if file := message.get("file"):
                file.reset()
            await self._try_sending(message)

    async def _try_sending(self, message: dict[str, Any]) -> bool:
        async with self._request():
            if not self._response.is_done():
                await self._response.send_message(ephemeral=True, **message)
            else:
                await self.interaction.followup.send(ephemeral=True, **message)
            self._spoken = True
            return True
        return False

    async def _defer(self) -> None:
        async with self._request():
            if not self._response.is_done():
                await self._response.defer(ephemeral=True, thinking=self._slash)

    @asynccontextmanager
    async def _request(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except TROUBLE as error:
                log.warning("An answer to an interaction was lost: %s", describe(error))
