"""A channel's message that is kept at the newest state, and is posted without a notification.

The bot's own edits go one at a time. The response to a click does not wait for them, so two
requests may cross. The older one then leaves the message to be drawn once more.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.adapters.discord_support.client import errors
from bot.adapters.discord_support.client.alarm import Alarm
from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.sending import edits
from bot.adapters.discord_support.sending.delivery import Answer
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui.components import Layout

log = logging.getLogger(__name__)

OVERDUE_SECONDS = 10
"""A request is overdue after this long.

discord.py waits out short rate limits and dead connections for minutes without reporting them.
"""
_HOLD_SECONDS = 0.2
"""How long a redraw waits for a running click, so that it can be sent as the click's response."""


class LiveMessage(ABC):
    def __init__(self, connection: DiscordConnection, channel_id: int) -> None:
        self.channel_id = channel_id
        self.message_id: int | None = None
        self.blocked = False
        """True while the bot may not post in the channel. It then sends nothing there."""
        self.clicks: list[Responder] = []
        """The clicks being handled. A redraw sent as the response to one escapes the rate limit."""
        self.below: set[int] = set()
        """The ids of some messages that were posted after this one."""
        self._connection = connection
        self._title = f"The table in channel {channel_id}"
        self._last_click: Answer | None = None
        """Edits made with the last click's token escape the rate limit, until the token expires."""
        self._shown = ""
        self._stale = self._repost = False
        self._in_doubt = False
        """True if a request failed or two crossed, so `_shown` may not be what is on screen."""
        self._backoff = errors.retry_backoff()
        self._flushing: asyncio.Task[None] | None = None
        self._held = Alarm(connection.clock)
        self._responses_in_flight = 0
        self._newest_draw = 0
        """The number of the last layout that was taken to be sent."""
        self._overdue = Alarm(connection.clock)
        self._waited_enough = asyncio.Event()
        self._retry = Alarm(connection.clock)
        self._logged = ""

    @abstractmethod
    def _layout(self) -> Layout | None:
        """Return what the message should show now, or None if there is nothing to show."""

    @abstractmethod
    def _on_shown(self) -> None:
        """Called once the latest `_layout` is on screen."""

    @abstractmethod
    def _on_failure(self, error: Exception) -> bool:
        """Called when a request has failed. Returns whether to try again later."""

    @abstractmethod
    def _pause(self, failure: Exception) -> None:
        """Called with a TimeoutError every `OVERDUE_SECONDS` while a request has no outcome."""

    @abstractmethod
    def _discard(self, message_id: int) -> None:
        """Called with the id of an earlier message that is to be deleted."""

    def refresh(self, *, repost: bool = False, now: bool = False) -> None:
        """Ask for a redraw. With `now`, the redraw does not wait for a retry that is due later."""
        self._stale = True
        self._repost |= repost
        if now:
            self._retry.cancel()
        if not any(click.open for click in self.clicks):
            self._start_flush()
        else:
            self._held.set(_HOLD_SECONDS, self._start_flush)

    @contextmanager
    def handling(self, click: Responder) -> Iterator[None]:
        """Redraws are held back in this block, so that `respond_to` can still send them."""
        self.clicks.append(click)
        try:
            yield
        finally:
            self.clicks.remove(click)
            self._start_flush()

    async def respond_to(self, click: Responder) -> bool:
        """Send a redraw that is due as the response to a click. Returns whether it did."""
        clicked = click.interaction.message
        if not (self._stale and click.open and clicked and clicked.id == self.message_id):
            return False
        if self._repost or (layout := self._take()) is None:
            return False
        draw = self._newest_draw
        self._responses_in_flight += 1
        try:
            answer = await click.take_over(layout)
        finally:
            self._responses_in_flight -= 1
        if answer:
            self._last_click = answer
            self._retry.cancel()
            self._done(draw, layout)
        else:
            self._in_doubt = self._stale = True  # the failed edit may still have been applied
        self._start_flush()
        return answer is not None

    async def drawn(self) -> None:
        """Wait until the redraw that is due has succeeded, has failed or is overdue."""
        for click in list(self.clicks):
            if await self.respond_to(click):
                return
        self._start_flush()
        if self._flushing:
            await self._waited_enough.wait()

    @property
    def edits_are_free(self) -> bool:
        click = self._last_click
        return bool(click and click.id == self.message_id and click.seconds_left > 0)

    def _start_flush(self) -> None:
        self._held.cancel()
        if self._stale and not (self._flushing or self._retry.pending or self._responses_in_flight):
            self._waited_enough.clear()
            self._flushing = self._connection.spawn(self._flush())

    async def _flush(self) -> None:
        try:
            while self._stale and not (self._held.pending or self._responses_in_flight):
                self._overdue.set(OVERDUE_SECONDS, self._report_overdue)
                await self._send()
                self._overdue.cancel()
        except errors.REQUEST_ERRORS as error:
            self._in_doubt = True
            wait = errors.wait_after(error, self._backoff)
            self._log(errors.describe(error))
            if self._on_failure(error):
                self._retry.set(wait, self.refresh)
        finally:
            self._overdue.cancel()
            self._flushing = None
            self._waited_enough.set()

    def _report_overdue(self) -> None:
        self._overdue.set(OVERDUE_SECONDS, self._report_overdue)
        self._log(f"no answer in {OVERDUE_SECONDS} s")
        self._pause(TimeoutError())
        self._waited_enough.set()

    def _log(self, cause: str) -> None:
        if cause != self._logged:
            self._logged = cause
            log.warning("%s was not drawn: %s", self._title, cause)

    def _take(self) -> Layout | None:
        self._stale = False
        self._newest_draw += 1
        return self._layout()

    async def _send(self) -> None:
        layout, draw = self._take(), self._newest_draw
        if self.blocked or layout is None:
            return
        shown = layout.digest == self._shown and not self._in_doubt
        self._in_doubt = False
        if self._repost or not (shown or await self._edit_for_free(layout)):
            await self._connection.wait_to_send()
            if self._stale or draw != self._newest_draw:
                layout, draw = self._take() or layout, self._newest_draw
            if self._repost or not await self._edit(layout):
                await self._post(layout)
            self._backoff.reset()
            self._logged = ""
        self._done(draw, layout)

    async def _edit_for_free(self, layout: Layout) -> bool:
        click = self._last_click
        if click and self.edits_are_free:
            self._shown = ""
            with errors.logged(log.info, f"{self._title} was not drawn with a click's token"):
                if await click.edit(layout):
                    return True
        if click is self._last_click:
            self._last_click = None
        return False

    async def _edit(self, layout: Layout) -> bool:
        if self.message_id is None:
            return False
        # A request that fails may still have been applied, so what is on screen is unknown.
        self._shown = ""
        client, change = self._connection.client, edits.showing(layout.components)
        try:
            await edits.edit_as_bot(client, self.channel_id, self.message_id, change)
        except discord.HTTPException as error:
            if not errors.is_uneditable(error):
                raise
            return False
        return True

    async def _post(self, layout: Layout) -> None:
        channel = self._connection.channel(self.channel_id)
        message = await channel.send(silent=True, **layout.page())
        self._delete()
        self.message_id, self._last_click, self._repost = message.id, None, False
        self.below = {below for below in self.below if below > message.id}

    def _delete(self) -> None:
        if self.message_id:
            self._discard(self.message_id)

    def _done(self, draw: int, layout: Layout) -> None:
        if draw == self._newest_draw:
            self._shown = layout.digest
            self._on_shown()
        else:  # this older edit may have landed on top of a newer one
            self._in_doubt = self._stale = True
