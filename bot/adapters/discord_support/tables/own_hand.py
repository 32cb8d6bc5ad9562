"""A player's one private message, which follows their hand from bet to result.

The answer to a command never waits for an earlier request, so two may be on their way at once.
They are numbered, and if an older one ends after a newer has begun, the message is drawn again.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence

from bot.adapters.discord_support.client.errors import (
    REQUEST_ERRORS,
    describe,
    is_temporary,
    retry_backoff,
    wait_after,
)
from bot.adapters.discord_support.client.keys import snowflake
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.sending.personal import Answer, Direct
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui.components import Layout
from bot.adapters.discord_support.ui.entrant_layout import side_of
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide
from bot.api.phrase import Phrase
from bot.api.ports import Timer
from bot.api.views.table import TableView

log = logging.getLogger(__name__)

_TRIES = 5
_RENEW_SECONDS = 300
"""A message with less than this left is replaced, while it can still be deleted."""


class OwnHand:
    def __init__(self, context: Context, identity: str, idle: Callable[["OwnHand"], None]) -> None:
        self.identity = identity
        self.side: OwnSide | None = None
        self.extras = Extras()
        self.message: Answer | Direct | None = None
        self.channel_id: int | None = None
        self.plays_on_table = False
        """The player's last command was a click on the table, so they need that current too."""
        self._context = context
        self._idle = idle
        self._commands = 0
        self._shown: object = None
        self._covered = False
        self._deleted_id: int | None = None
        self._newest_draw = self._kept_draw = 0
        """The numbers of the last request that began, and of the one that `message` came from."""
        self._backoff = retry_backoff()
        self._retry: Timer | None = None
        self._following: asyncio.Task[None] | None = None

    @property
    def in_use(self) -> bool:
        return bool(self._commands or (self.message and self.side and self.side.seats))

    def shows(self, table_id: int | None) -> bool:
        return bool(self.message and self.side and self.side.view.id == table_id)

    def lasts_below(self, channel_id: int | None, message_id: int) -> bool:
        """Whether it stands below that message, and can be edited for a good while yet."""
        message = self.message
        if not isinstance(message, Answer) or channel_id != self.channel_id:
            return False
        return message.id > message_id and message.seconds_left > _RENEW_SECONDS

    def __enter__(self) -> "OwnHand":
        """While a command of the player's runs, the drawing is left to its answer."""
        self._commands += 1
        return self

    def __exit__(self, *_: object) -> None:
        self._commands -= 1
        self._catch_up()

    def take(self, view: TableView) -> OwnSide:
        """Go by this view from now on, unless a newer one of its table has come."""
        old, new = self.side, side_of(view, self.identity)
        if old and old.view.id == view.id and old.view.serial > view.serial:
            return old
        if not old or old.moment != new.moment:
            self.extras = Extras()
        self.side = new
        return new

    def follow(self, view: TableView, note: Phrase | None, notices: Sequence[Phrase]) -> None:
        self.take(view)
        self.extras.note = note or self.extras.note
        self.extras.notices = notices or self.extras.notices
        self._catch_up()

    def uncover(self) -> None:
        """Move to the foot of the channel."""
        self._covered = True
        self._catch_up()

    async def answer(self, responder: Responder, *, in_place: bool) -> None:
        """Be the response: in place of the message that was clicked, or as a new one."""
        clicked = responder.interaction.message
        if clicked and clicked.id == self._deleted_id:
            in_place = False  # it was moved while the click was on its way
        draw, layout = self._begin_draw()
        message = await responder.take_over(layout) if in_place else None
        message = message or await responder.send_layout(layout)
        self._end_draw(draw, message, responder.interaction.channel_id)

    async def send_by_dm(self) -> bool:
        draw, layout = self._begin_draw()
        message = await Direct.send(self._context.connection, snowflake(self.identity), layout)
        self._end_draw(draw, message, None)
        return message is not None

    def _state(self) -> object:
        assert self.side
        now = self._context.connection.clock.now()
        return self.side.state(now), self.extras.note, self.extras.notices

    def _begin_draw(self) -> tuple[int, Layout]:
        assert self.side
        self._newest_draw += 1
        self._shown, self._covered = self._state(), False
        style, now = self._context.style_for(self.identity), self._context.connection.clock.now()
        return self._newest_draw, self.side.layout(style, now, self.extras)

    def _end_draw(self, draw: int, drawn: Answer | Direct | None, channel_id: int | None) -> None:
        """Keep the message of the newer request, and delete the other if there are two."""
        if drawn is None or drawn.id == self._deleted_id:
            self._shown = None  # the old one, if there is one, has to do
            return
        spare: Answer | Direct | None = drawn
        if draw > self._kept_draw or self.message is None:
            spare, self.message = self.message, drawn
            self._kept_draw, self.channel_id = draw, channel_id
            self._backoff.reset()
            if self._retry:
                self._retry.cancel()
                self._retry = None
        if spare and spare.id != self.message.id:
            self._deleted_id = spare.id
            self._context.connection.spawn(spare.delete())
        if draw != self._newest_draw:
            self._shown = None

    def _is_behind(self) -> bool:
        if self._commands or self._retry or not (self.message and self.side):
            return False
        return self._covered or self._state() != self._shown

    def _catch_up(self) -> None:
        if self._following:
            return
        if self._is_behind():
            self._following = self._context.connection.spawn(self._follow())
        else:
            self._idle(self)

    async def _follow(self) -> None:
        try:
            while self._is_behind():
                await self._redraw()
        finally:
            self._following = None
            self._idle(self)

    async def _redraw(self) -> None:
        message, covered, channel_id = self.message, self._covered, self.channel_id
        assert message
        draw, layout = self._begin_draw()
        if covered and isinstance(message, Answer) and (moved := await message.another(layout)):
            self._end_draw(draw, moved, channel_id)
        elif draw == self._newest_draw:  # or a click has been answered meanwhile
            edited = await self._edit(message, layout)
            self._end_draw(draw, message if edited else None, channel_id)

    async def _edit(self, message: Answer | Direct, layout: Layout) -> bool:
        failure: Exception | None = None
        try:
            if await message.edit(layout):
                return True
        except REQUEST_ERRORS as error:
            log.info("A private message was not changed: %s", describe(error))
            failure = error
        if message is not self.message:
            return False  # a click has brought a fresh token meanwhile
        if failure and is_temporary(failure) and self._backoff.failures < _TRIES:
            wait = wait_after(failure, self._backoff)
            self._retry = self._context.connection.clock.call_later(wait, self._try_again)
        else:
            self.message = None  # the player's next click or command makes a new one
        return False

    def _try_again(self) -> None:
        self._retry = None
        self._catch_up()
