"""A message that is kept at the newest state, with at most one request in flight."""

import asyncio
import logging
from abc import ABC, abstractmethod
from typing import ClassVar

import discord

from bot.adapters.discord_support.answer import Answer
from bot.adapters.discord_support.board import Board
from bot.adapters.discord_support.line import TROUBLE, Line, back_off, code_of, describe
from bot.api.ports import Timer

log = logging.getLogger(__name__)

_NOT_EDITABLE = (10008, 30046, 50083)
"""Deleted; old and edited too often; in an archived thread. A new message mends each."""


class LiveMessage(ABC):
    BURIED: ClassVar[int]
    """With this many messages below it, it is out of sight."""
    SILENT: ClassVar[bool]
    """Posting it sends no notification."""

    def __init__(self, line: Line, title: str) -> None:
        self.message_id: int | None = None
        self.clicks: list[Answer] = []
        """Clicks on it that are being handled. An open one carries the next redraw for free."""
        self.below: set[int] = set()
        """Messages posted since, up to `BURIED`."""
        self._line = line
        self._title = title
        self._shown = ""
        self._stale = self._repost = False
        self._failures = 0
        self._flushing: asyncio.Task[None] | None = None
        self._retry: Timer | None = None

    @abstractmethod
    def _board(self) -> Board | None:
        """What it should show now; None for nothing yet."""

    @abstractmethod
    async def _channel(self) -> int | None:
        """Where it stands; None while the bot may not post there."""

    @abstractmethod
    def _landed(self) -> None:
        """The latest `_board` can be seen."""

    @abstractmethod
    def _failed(self, error: Exception) -> bool:
        """Whether to try again later."""

    def refresh(self, *, repost: bool = False) -> None:
        self._stale = True
        self._repost |= repost
        if self._retry and self.clicks:
            self._retry.cancel()
            self._retry = None
        if not self._flushing and not self._retry:
            self._flushing = self._line.spawn(self._flush())

    async def drawn(self) -> None:
        if self._flushing:
            await asyncio.wait([self._flushing])

    def saw(self, message_id: int) -> None:
        if self.message_id and message_id > self.message_id and not self.buried:
            self.below.add(message_id)

    @property
    def buried(self) -> bool:
        return len(self.below) >= self.BURIED

    def _try_again(self) -> None:
        self._retry = None
        self.refresh()

    async def _flush(self) -> None:
        try:
            while self._stale:
                if not await self._answer_click():
                    await self._send()
        except TROUBLE as error:
            self._failures += 1
            log.warning("%s was not drawn: %s", self._title, describe(error))
            if self._failed(error):
                self._retry = self._line.clock.call_later(back_off(self._failures), self._try_again)
        finally:
            self._flushing = None

    def _take(self) -> Board | None:
        self._stale = False
        return self._board()

    async def _answer_click(self) -> bool:
        click = next((click for click in self.clicks if click.open), None)
        clicked = click and click.interaction.message
        if not click or not clicked or clicked.id != self.message_id or self._repost:
            return False
        board = self._take()
        if board is None or not await click.rewrite(board):
            return False
        self._done(board)
        return True

    async def _send(self) -> None:
        channel_id = await self._channel()
        board = self._take()
        if channel_id is None or board is None:
            return
        if self._repost or board.digest != self._shown:
            await self._line.turn()
            if self._stale:
                board = self._take() or board
            channel = self._line.channel(channel_id)
            if self._repost or not await self._edit(channel, board):
                await self._post(channel, board)
            self._failures = 0
        self._done(board)

    async def _edit(self, channel: discord.PartialMessageable, board: Board) -> bool:
        if self.message_id is None:
            return False
        # A request that fails may have been applied all the same.
        self._shown = ""
        try:
            # Without `content`, an edit ignores the client's own allowed_mentions.
            await channel.get_partial_message(self.message_id).edit(
                view=board.view(), allowed_mentions=discord.AllowedMentions.none()
            )
        except discord.HTTPException as error:
            if code_of(error) not in _NOT_EDITABLE:
                raise
            return False
        return True

    async def _post(self, channel: discord.PartialMessageable, board: Board) -> None:
        message = await channel.send(view=board.view(), silent=self.SILENT)
        old, self.message_id, self._repost = self.message_id, message.id, False
        self.below = {below for below in self.below if below > message.id}
        if old:
            self._line.spawn(self._line.delete(channel.id, old))

    def _done(self, board: Board) -> None:
        self._shown = board.digest
        self._landed()
