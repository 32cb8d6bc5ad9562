"""A message that one player sees alone, and that follows their hand from bet to result.

It is delivered as the ephemeral answer to an interaction or as a DM, and is then kept up to date.

The answer to a click never waits for an earlier request, so two requests may be on their way at
once. They are numbered, and if an older one ends after a newer has begun, the message is redrawn.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import ClassVar, Self

from bot.adapters.discord_support.client import errors
from bot.adapters.discord_support.client.alarm import Alarm
from bot.adapters.discord_support.client.keys import snowflake
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.sending.delivery import Answer, DirectMessage, Sent
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui.components import Layout
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide
from bot.adapters.discord_support.ui.table_kinds import side_of
from bot.api.phrase import Phrase
from bot.api.views.table import TableView

log = logging.getLogger(__name__)

_RENEW_SECONDS = 300
"""An answer whose token has less time left than this is replaced, while it can still be deleted."""
OnIdle = Callable[["PersonalMessage"], None]
"""It is called whenever the message has nothing left to draw."""


class PersonalMessage:
    RETRIES: ClassVar[int] = 5

    def __init__(self, context: Context, identity: str, on_idle: OnIdle) -> None:
        self.identity = identity
        self.side: OwnSide | None = None
        self.extras = Extras()
        self.sent: Sent | None = None
        self.channel_id: int | None = None
        self.plays_on_table = False
        """True if the player's last command was a click on the table, so that they watch it too."""
        self._context, self._on_idle = context, on_idle
        self._commands = 0
        """How many of the player's commands are running."""
        self._shown: object = None
        """The `_state` that was last sent, or None if it is not known what is on screen."""
        self._covered = False
        """True if the next redraw is to post a new message at the foot of the channel."""
        self._deleted_id: int | None = None
        self._newest_draw = self._kept_draw = 0
        """The numbers of the last request that began, and of the one that `sent` came from."""
        self._backoff = errors.retry_backoff()
        self._retry = Alarm(context.connection.clock)
        self._following: asyncio.Task[None] | None = None

    @property
    def in_use(self) -> bool:
        return bool(self._commands or (self.sent and self.side and self.side.seats))

    def shows(self, table_id: int | None) -> bool:
        return bool(self.sent and self.side and self.side.view.id == table_id)

    def lasts_below(self, channel_id: int | None, message_id: int) -> bool:
        """Whether this stands below the given message, and can be edited for some minutes yet."""
        sent = self.sent
        if not isinstance(sent, Answer) or channel_id != self.channel_id:
            return False
        return sent.id > message_id and sent.seconds_left > _RENEW_SECONDS

    def __enter__(self) -> Self:
        """Hold back redraws while a command runs, so that the command's answer can carry them."""
        self._commands += 1
        return self

    def __exit__(self, *_: object) -> None:
        self._commands -= 1
        self._catch_up()

    def take(self, view: TableView) -> None:
        """Show this view from now on, unless a newer one of the same table has already come."""
        old = self.side
        if old and (old.view is view or (old.view.id == view.id and old.view.serial > view.serial)):
            return
        self.side = side_of(view, self.identity)
        if not old or old.moment != self.side.moment:
            self.extras = Extras()

    def follow(self, view: TableView, note: Phrase | None, notices: Sequence[Phrase]) -> None:
        self.take(view)
        self.extras.note = note or self.extras.note
        self.extras.notices = notices or self.extras.notices
        self._catch_up()

    def uncover(self) -> None:
        """Move the message to the foot of the channel."""
        self._covered = True
        self._catch_up()

    async def answer(self, responder: Responder, *, in_place: bool) -> None:
        """Deliver it as an interaction's answer, in place of the clicked message or below."""
        clicked = responder.interaction.message
        if clicked and clicked.id == self._deleted_id:
            in_place = False  # the message was moved while the click was on its way
        draw, layout = self._begin_draw()
        sent = await responder.take_over(layout) if in_place else None
        sent = sent or await responder.send_layout(layout)
        self._end_draw(draw, sent, responder.interaction.channel_id)

    async def send_by_dm(self) -> bool:
        """Deliver it as a new DM, and return whether Discord took it."""
        draw, layout = self._begin_draw()
        sent = None
        with errors.logged(log.info, "A personal message was not sent"):
            sent = await self._unposted_dm().another(layout)
        self._end_draw(draw, sent, None)
        return sent is not None

    def _unposted_dm(self) -> DirectMessage:
        return DirectMessage(self._context.connection, snowflake(self.identity))

    def _state(self) -> object:
        """Return a value that differs whenever the layout would."""
        assert self.side
        now = self._context.connection.clock.now()
        return self.side.state(now), self.extras.note, self.extras.notices

    def _layout(self) -> Layout:
        assert self.side
        style, now = self._context.style_for(self.identity), self._context.connection.clock.now()
        return self.side.layout(style, now, self.extras)

    def _begin_draw(self) -> tuple[int, Layout]:
        self._newest_draw += 1
        self._shown, self._covered = self._state(), False
        return self._newest_draw, self._layout()

    def _end_draw(self, draw: int, drawn: Sent | None, channel_id: int | None) -> None:
        """Keep the message of the newer request, and delete the other if there are now two."""
        if drawn is None or drawn.id == self._deleted_id:
            self._shown = None  # the old message, if there is one, is redrawn instead
            return
        spare: Sent | None = drawn
        if draw > self._kept_draw or self.sent is None:
            spare, self.sent = self.sent, drawn
            self._kept_draw, self.channel_id = draw, channel_id
            self._backoff.reset()
            self._retry.cancel()
        if spare and spare.id != self.sent.id:
            self._delete(spare)
        if draw != self._newest_draw:
            self._shown = None

    def _delete(self, sent: Sent) -> None:
        self._deleted_id = sent.id
        self._context.connection.spawn(sent.delete())

    def _is_behind(self) -> bool:
        if self._commands or self._retry.pending or not (self.sent and self.side):
            return False
        return self._covered or self._state() != self._shown

    def _catch_up(self) -> None:
        if self._following:
            return
        if self._is_behind():
            self._following = self._context.connection.spawn(self._follow())
        else:
            self._on_idle(self)

    async def _follow(self) -> None:
        try:
            while self._is_behind():
                await self._redraw()
        finally:
            self._following = None
            self._on_idle(self)

    async def _redraw(self) -> None:
        sent, covered, channel_id = self.sent, self._covered, self.channel_id
        assert sent
        draw, layout = self._begin_draw()
        drawn, failure = None, None
        try:
            drawn = await sent.another(layout) if covered else None
            if drawn is None and draw != self._newest_draw:
                return  # the answer to a click has redrawn the message meanwhile
            if drawn is None and await sent.edit(layout):
                drawn = sent
        except errors.REQUEST_ERRORS as error:
            log.info("A personal message was not changed: %s", errors.describe(error))
            failure = error
        # If `self.sent` has changed, a click has brought a fresh token, and the failure is past.
        if drawn is None and sent is self.sent:
            self._after_failure(failure)
        self._end_draw(draw, drawn, channel_id)

    def _after_failure(self, error: Exception | None) -> None:
        """`error` is None if no request was made, because the answer's token has expired."""
        if error and errors.is_temporary(error) and self._backoff.failures < self.RETRIES:
            self._retry.set(errors.wait_after(error, self._backoff), self._catch_up)
        else:
            self._give_up(error)

    def _give_up(self, error: Exception | None) -> None:
        self.sent = None  # the player's next click or command makes a new message
