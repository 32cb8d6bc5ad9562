"""A table in one channel: its live message, its pings, and whether its clocks may run.

The message is edited in place. It is posted anew when it is deleted or someone asks for it and,
while anyone is seated, at the next change once it is out of sight or old.

The service stops the table's clocks while the message cannot be drawn: after three failures in a
row, when a request is overdue, or at once if Discord refuses it or asks for a long wait.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import discord

from bot.adapters.discord_support.client import errors
from bot.adapters.discord_support.client.alarm import Alarm
from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.sending.live_message import OVERDUE_SECONDS, LiveMessage
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.outbox import Address
from bot.adapters.discord_support.tables import memo
from bot.adapters.discord_support.tables.pings import Pings
from bot.adapters.discord_support.tables.transitions import Reveal, SmallPrint
from bot.adapters.discord_support.ui.components import Layout
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.phrase import Phrase
from bot.api.views.table import TableView
from bot.api.views.updates import Update, Weight

OLD_SECONDS = 50 * 60
"""A message this old is posted anew, because Discord allows far fewer edits after an hour."""
MAX_BELOW = 6
"""The message counts as out of sight once this many others stand below it."""
COME_BACK_SECONDS = 8
"""However fast people talk, their messages have the table posted anew at most this often."""
WATCHED_SECONDS = 3
_BUSY_SEATS = 5
_FAILURES_TO_PAUSE = 3
_TRIES_AT_A_BAD_REQUEST = 12
"""These tries take about four minutes, in case the fault is Discord's and passes."""


class LiveTable(LiveMessage):
    def __init__(self, context: Context, channel_id: int, forget: Callable[[int], object]) -> None:
        super().__init__(context.connection, channel_id)
        self.guild_id: int | None = None
        self.view: TableView | None = None
        self.failure: Exception | None = None
        """The error that stopped the clocks although the bot's permissions allowed a post."""
        self.connected = True
        """Whether the service was last told that the channel is connected, so that clocks run."""
        self._context, self._service, self._forget = context, context.service, forget
        self._key, self._memo_key = key(channel_id), memo.key_of(channel_id)
        self._reconnecting = False
        """True if the next `Update.redraw` only follows a reconnection, and needs no new post."""
        self._view_came = asyncio.Event()
        self._errands: set[asyncio.Task[None]] = set()
        self._pings = Pings(context, channel_id)
        self._small_print = SmallPrint()
        clock = context.connection.clock
        self._reveal = Reveal(clock, self.refresh)
        self._before_reveal: TableView | None = None
        self._came_back, self._for_watchers = Alarm(clock), Alarm(clock)
        self._phase: object = None
        """This changes at the deal and at the results, which watchers should see at once."""
        self._stays_above: OutgoingMessage | None = None
        """The last news, if the table has to be posted again to stand below it."""
        self._drawn: TableView | None = None
        self._memo = memo.read(self._service.recall(self._memo_key))
        if self._memo:
            self.guild_id, self.message_id, self._shown, _ = self._memo
        self._left_by_last_run = self._memo.replaced if self._memo else ()
        self._replaced: set[int] = set()
        """The messages that are being deleted. The memo has them, as that may wait for its turn."""

    @property
    def busy(self) -> bool:
        """Whether anything is still to be drawn, tried again or found out."""
        drawing = self._flushing or self._retry.pending or self._held.pending or self._reveal.shown
        return bool(drawing or self.clicks or self._errands or self._for_watchers.pending)

    def run_errand(self, work: Coroutine[Any, Any, None]) -> None:
        """Run a task that keeps the table from going to sleep until it ends."""
        task = self._connection.spawn(work)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    def set_may_post(self, may_post: bool) -> None:
        self.blocked = not may_post
        self._connect(may_post)

    def stop_clocks(self) -> None:
        """Stop the clocks. Unlike `set_may_post(False)`, this keeps what is yet to be sent."""
        self._connect(False)

    def probe(self) -> None:
        """Try one request, and report the channel as connected only if it succeeds.

        Reporting first would, at every refusal, restart the time after which the service gives
        up on a table that it cannot reach.
        """
        self.blocked = False
        if self._newer_view_may_pass():
            self._retry.cancel()
            self._view_came.clear()
            self._connect(True)  # the service sends views only to a connected channel
        else:
            self.refresh(now=bool(self.failure and errors.is_bad_request(self.failure)))

    async def checked(self) -> None:
        """Wait, for a limited time, until it is known whether the channel can be reached."""
        with suppress(TimeoutError):
            async with asyncio.timeout(OVERDUE_SECONDS):
                while self._errands and not self.connected:
                    await asyncio.wait(self._errands)

    async def viewed(self) -> None:
        """Wait, for a limited time, for the first view or for one that `probe` has asked for."""
        if self.connected and not self._view_came.is_set() and self._service.has_table(self._key):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._view_came.wait(), OVERDUE_SECONDS)

    async def drawn(self) -> None:
        await self.viewed()
        await super().drawn()

    def _newer_view_may_pass(self) -> bool:
        """Whether Discord might take a fresh view, although it did not take the last one.

        A fresh view can be a click's response, or may lack what was rejected in a past round.
        """
        failure = self.failure
        if not failure or errors.is_forbidden(failure) or not self._service.has_table(self._key):
            return False
        if self.clicks:
            return True
        return errors.is_bad_request(failure) and not (self._flushing or self._has_stakes())

    def delete_message(self) -> None:
        """Delete the message of a table that was closed while its message could not be edited."""
        self._delete()
        self._end()

    def stop(self) -> None:
        """Stop following the table, and leave its message and its memo as they are."""
        self._forget(self.channel_id)
        self.view = None
        self._reveal.stop()
        self._came_back.cancel()
        self._view_came.set()

    def remove(self) -> None:
        """End the table, because its channel is gone for good."""
        self.blocked = True
        self._end()
        self._service.removed(self._key)

    def show(self, update: Update, *, seen_by_players: bool = False) -> None:
        """Show an update. `seen_by_players` means that each has it in their personal message."""
        before, view = self.view, update.view
        self.view = view
        self._view_came.set()
        if not self.connected:  # opening a table made the service assume a connection
            self._service.disconnected(self._key)
        settled = any(note.weight is Weight.RESULT for note in update.notes)
        dealt = bool(view.dealer and not (before and before.dealer))
        self._small_print.add(update, new_phase=settled or dealt)
        for note in update.notes:
            if note.weight is Weight.NEWS and note.answered_in != self._key:
                self.say(note.text)
        if settled:
            self._before_reveal = before if before and before.id == view.id else None
            self._reveal.start(view)
        elif view.dealer:
            self._reveal.stop()
        if not self.blocked:
            self.below.difference_update(self._pings.update(update))
        asked = update.redraw and not self._reconnecting
        self._reconnecting &= not update.redraw
        repost = asked or (bool(view.seats) and (self.out_of_sight or self._old()))
        if seen_by_players and not repost:
            self._refresh_for_watchers()
        else:
            self.refresh(repost=repost)

    def answers_clicks_on(self, message_id: int) -> bool:
        """A click on a crowd's table is answered in the player's personal message instead."""
        return message_id == self.message_id and not (self.view and self.view.crowd)

    @property
    def out_of_sight(self) -> bool:
        news = self._stays_above and self._stays_above.message_id
        below_news = bool(news and self.message_id and news > self.message_id)
        return below_news or len(self.below) >= MAX_BELOW

    def saw(self, message_id: int) -> None:
        if self.message_id and message_id > self.message_id and not self.out_of_sight:
            self.below.add(message_id)
        self._come_back_if_buried()

    def say(self, text: Phrase) -> None:
        if not self.blocked:
            style = self._style()
            message = OutgoingMessage(text, style)
            self._context.outbox.send(Address(self.channel_id), message)
            if self.view and self._context.layouts(self.view, style).MOVES_BELOW_NEWS:
                self._stays_above = message

    def deleted(self, message_id: int) -> None:
        self.below.discard(message_id)
        if message_id == self.message_id:
            self.message_id = None
            self.refresh(repost=True)

    def _come_back_if_buried(self) -> None:
        """Post the table anew if talk has buried it while a clock runs, so nobody loses a turn."""
        view = self.view
        if self._came_back.pending or not (self.out_of_sight and self.connected and view):
            return
        if any(each and each.seconds for each in (view.call, *view.prompts)):
            self.refresh(repost=True)
            self._came_back.set(COME_BACK_SECONDS, self._come_back_if_buried)

    def _refresh_for_watchers(self) -> None:
        """Redraw for the watchers alone. At a busy table, several changes share one request."""
        view = self.view if self.connected else None
        busy = view and len(view.seats) >= _BUSY_SEATS and not view.crowd
        phase, self._phase = self._phase, view and (bool(view.dealer), view.last)
        if not busy or self.clicks or (phase != self._phase and self.edits_are_free):
            self._for_watchers.cancel()
            self.refresh()
        else:
            self._for_watchers.set(WATCHED_SECONDS, self.refresh)

    def _style(self) -> Markdown:
        return self._context.style_at(self.channel_id, self.guild_id)

    def _has_stakes(self) -> bool:
        realm, seats = key(self.guild_id or 0), self.view.seats if self.view else ()
        return any(self._service.has_stake(realm, seat.person.identity) for seat in seats)

    def _old(self) -> bool:
        if self.message_id is None:
            return False
        posted = discord.utils.snowflake_time(self.message_id).timestamp()
        return self._connection.clock.now() - posted > OLD_SECONDS

    def _layout(self) -> Layout | None:
        view, self._drawn = self.view, None
        if view is None:
            return None
        if _closed(view) and (self.blocked or self.message_id is None):
            self._end()
            return None
        if self.failure and not self.blocked and not self._service.has_table(self._key):
            self.delete_message()
            return None
        if self._reveal.shown and view.last:
            layouts = self._context.layouts(self._before_reveal or view, self._style())
            return layouts.reveal(view.last, self._reveal.shown)
        self._drawn, self._before_reveal = view, None
        return self._context.layouts(view, self._style()).table(self._small_print.lines)

    def _on_shown(self) -> None:
        view = self._drawn
        if self.view is None:
            return
        if view is self.view and _closed(self.view):
            self._end()
            return
        # An empty table's digest is kept, so that a restart need not touch its message.
        digest = self._shown if view and not view.seats else ""
        for message_id in self._left_by_last_run:
            self._discard(message_id)
        self._left_by_last_run, replaced = (), tuple(self._replaced)
        self._remember(memo.TableMemo(self.guild_id, self.message_id, digest, replaced))
        if not self.blocked:
            self.failure = None
            self._connect(True)
        if view:
            self._service.delivered(self._key, view.serial)

    def _discard(self, message_id: int) -> None:
        async def delete() -> None:
            await self._connection.delete(self.channel_id, message_id)
            self._replaced.discard(message_id)
            if self.view and self._memo:
                self._remember(self._memo._replace(replaced=tuple(self._replaced)))

        self._replaced.add(message_id)
        self._connection.spawn(delete())

    def _on_failure(self, error: Exception) -> bool:
        if errors.code_of(error) == errors.UNKNOWN_CHANNEL:
            self.remove()
            return False
        if errors.is_forbidden(error):
            self.blocked = True
            self._pause(error)
            return False
        failures, lasting = self._backoff.failures, errors.is_bad_request(error)
        unseen = self.message_id is None or isinstance(error, discord.RateLimited)
        if lasting or unseen or self.failure or failures >= _FAILURES_TO_PAUSE:
            self._pause(error)
        return not lasting or failures < _TRIES_AT_A_BAD_REQUEST

    def _pause(self, failure: Exception) -> None:
        self.failure = failure
        self._connect(False)

    def _connect(self, connected: bool) -> None:
        connected &= not self._connection.address_block.active
        was, self.connected = self.connected, connected
        if not connected:
            self._service.disconnected(self._key)
        elif not was:
            self._reconnecting = True
            self._service.connected(self._key)

    def _remember(self, now: memo.TableMemo | None) -> None:
        if now != self._memo:
            self._memo, realm = now, key(self.guild_id) if self.guild_id else ""
            self._service.remember(self._memo_key, str(now) if now else None, realm)

    def _end(self) -> None:
        self.stop()
        self._remember(None)
        if not self._service.has_table(self._key):
            self._service.disconnected(self._key)  # or the service would list the channel for good


def _closed(view: TableView) -> bool:
    return not view.open and not view.seats
