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
from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.sending.delivery import Answer
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui.components import Layout
from bot.api.ports import Timer

log = logging.getLogger(__name__)

OVERDUE_SECONDS = 10
"""A request is overdue after this long.

discord.py waits out short rate limits and dead connections for minutes without reporting them.
"""
MAX_BELOW = 6
"""The message counts as out of sight once this many others stand below it."""
_HOLD_SECONDS = 0.2
"""How long a redraw waits for a running click, so that it can be sent as the click's response."""


class LiveMessage(ABC):
    def __init__(self, connection: DiscordConnection, title: str) -> None:
        self.message_id: int | None = None
        self.clicks: list[Responder] = []
        """The clicks being handled. A redraw sent as the response to one escapes the rate limit."""
        self.below: set[int] = set()
        """The ids of up to `MAX_BELOW` messages that were posted after this one."""
        self._connection = connection
        self._title = title
        self._last_click: Answer | None = None
        """Edits made with the last click's token escape the rate limit, until the token expires."""
        self._shown = ""
        self._stale = self._repost = False
        self._in_doubt = False
        """True if a request failed or two crossed, so `_shown` may not be what is on screen."""
        self._backoff = errors.retry_backoff()
        self._flushing: asyncio.Task[None] | None = None
        self._held: Timer | None = None
        self._responses_in_flight = 0
        self._newest_draw = 0
        """The number of the last layout that was taken to be sent."""
        self._overdue_timer: Timer | None = None
        self._waited_enough = asyncio.Event()
        self._retry: Timer | None = None
        self._logged = ""

    @abstractmethod
    def _layout(self) -> Layout | None:
        """Return what the message should show now, or None if there is nothing to show."""

    @abstractmethod
    def _channel(self) -> int | None:
        """Return the id of the message's channel, or None while the bot may not post there."""

    @abstractmethod
    def _on_shown(self) -> None:
        """Called once the latest `_layout` is on screen."""

    @abstractmethod
    def _on_failure(self, error: Exception) -> bool:
        """Called when a request has failed. Returns whether to try again later."""

    @abstractmethod
    def _on_overdue(self) -> None:
        """Called every `OVERDUE_SECONDS` while a request neither fails nor succeeds."""

    def refresh(self, *, repost: bool = False, now: bool = False) -> None:
        """Ask for a redraw. With `now`, the redraw does not wait for a retry that is due later."""
        self._stale = True
        self._repost |= repost
        if now:
            self._cancel_retry()
        if not any(click.open for click in self.clicks):
            self._start_flush()
        elif self._held is None:
            self._held = self._connection.clock.call_later(_HOLD_SECONDS, self._start_flush)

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
            self._cancel_retry()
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

    def answers_clicks_on(self, message_id: int) -> bool:
        return message_id == self.message_id

    def saw(self, message_id: int) -> None:
        if self.message_id and message_id > self.message_id and not self.out_of_sight:
            self.below.add(message_id)

    @property
    def edits_are_free(self) -> bool:
        click = self._last_click
        return bool(click and click.id == self.message_id and click.seconds_left > 0)

    @property
    def out_of_sight(self) -> bool:
        return len(self.below) >= MAX_BELOW

    def _cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None

    def _try_again(self) -> None:
        self._retry = None
        self.refresh()

    def _start_flush(self) -> None:
        if self._held:
            self._held.cancel()
            self._held = None
        if self._stale and not (self._flushing or self._retry or self._responses_in_flight):
            self._waited_enough.clear()
            self._flushing = self._connection.spawn(self._flush())

    async def _flush(self) -> None:
        try:
            while self._stale and not (self._held or self._responses_in_flight):
                await self._draw()
        except errors.REQUEST_ERRORS as error:
            self._in_doubt = True
            wait = errors.wait_after(error, self._backoff)
            self._log(errors.describe(error))
            if self._on_failure(error):
                self._retry = self._connection.clock.call_later(wait, self._try_again)
        finally:
            self._flushing = None
            self._waited_enough.set()

    async def _draw(self) -> None:
        self._overdue_timer = self._connection.clock.call_later(OVERDUE_SECONDS, self._overdue)
        try:
            await self._send()
        finally:
            self._overdue_timer.cancel()

    def _overdue(self) -> None:
        self._overdue_timer = self._connection.clock.call_later(OVERDUE_SECONDS, self._overdue)
        self._log(f"no answer in {OVERDUE_SECONDS} s")
        self._on_overdue()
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
        channel_id = self._channel()
        layout, draw = self._take(), self._newest_draw
        if channel_id is None or layout is None:
            return
        shown = layout.digest == self._shown and not self._in_doubt
        self._in_doubt = False
        if self._repost or not (shown or await self._edit_for_free(layout)):
            await self._connection.wait_to_send()
            if self._stale or draw != self._newest_draw:
                layout, draw = self._take() or layout, self._newest_draw
            channel = self._connection.channel(channel_id)
            if self._repost or not await self._edit(channel, layout):
                await self._post(channel, layout)
            self._backoff.reset()
            self._logged = ""
        self._done(draw, layout)

    async def _edit_for_free(self, layout: Layout) -> bool:
        click = self._last_click
        if click and self.edits_are_free:
            self._shown = ""
            try:
                if await click.edit(layout):
                    return True
            except errors.REQUEST_ERRORS as error:
                log.info(
                    "%s was not drawn with a click's token: %s", self._title, errors.describe(error)
                )
        if click is self._last_click:
            self._last_click = None
        return False

    async def _edit(self, channel: discord.PartialMessageable, layout: Layout) -> bool:
        if self.message_id is None:
            return False
        # A request that fails may still have been applied, so what is on screen is unknown.
        self._shown = ""
        try:
            # Without `content`, an edit ignores the client's own allowed_mentions.
            await channel.get_partial_message(self.message_id).edit(
                view=layout.view(), allowed_mentions=discord.AllowedMentions.none()
            )
        except discord.HTTPException as error:
            if not errors.is_uneditable(error):
                raise
            return False
        return True

    async def _post(self, channel: discord.PartialMessageable, layout: Layout) -> None:
        message = await channel.send(view=layout.view(), silent=True)
        self._delete(channel.id)
        self.message_id, self._repost = message.id, False
        self.below = {below for below in self.below if below > message.id}

    def _delete(self, channel_id: int) -> None:
        if self.message_id:
            self._connection.spawn(self._connection.delete(channel_id, self.message_id))
        self.message_id = self._last_click = None

    def _done(self, draw: int, layout: Layout) -> None:
        if draw == self._newest_draw:
            self._shown = layout.digest
            self._on_shown()
        else:  # this older edit may have landed on top of a newer one
            self._in_doubt = self._stale = True
