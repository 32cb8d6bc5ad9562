"""When a public table's turns go to a player's DMs: with `dm on`, or if they play from there."""

from bot.adapters.discord_support.client.errors import is_forbidden, is_uneditable
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.personal.message import PersonalMessage
from bot.adapters.discord_support.sending.delivery import DirectMessage, Sent
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui.components import Layout
from bot.adapters.discord_support.ui.table_kinds import side_of
from bot.api.views.table import Person, TableView


class DmPrompt(PersonalMessage):
    """A personal message that is sent unasked, and anew at each turn, as only a new one alerts."""

    RETRIES = 2

    def __init__(self, context: Context, person: Person, table_url: str) -> None:
        super().__init__(context, person.identity, lambda _: None)
        self.sent, self._covered = self._unposted_dm(), True
        self.asks = False
        """True while the table waits for this player's move."""
        self.played_in_dm = False
        """True if the player has played from their DMs. The round then goes there with `dm` off."""
        self.answered_elsewhere = False
        """True if the player has moved in the channel. The rest of this turn is not sent here."""
        self._person, self._table_url = person, table_url
        self._was_bettor = False
        self._newest: Layout | None = None
        self._newest_state: object = None
        """What `_newest` was drawn from. While this stays the same, nothing is drawn again."""
        self._stopped = False
        """True after a failure that a retry will not mend, until there is something new to show."""
        self._last_written = 0
        """The id of the last message that the player has written in their DMs."""

    def update(self, view: TableView) -> bool:
        """Redraw if the player's side has changed. Return False once there is no more to follow."""
        side = side_of(view, self.identity)
        prompt, is_bettor = side.prompt, side.is_bettor
        if self.answered_elsewhere:
            return prompt is not None
        self.played_in_dm &= bool(view.dealer) or view.has_stake(self.identity)
        wanted = bool(side.seats) and (prompt is None or prompt.by_dm or self.played_in_dm)
        state = wanted, side.state_in_dm()
        if state != self._newest_state and (wanted or self._message_id or self._following):
            layouts = self._context.layouts(view, self._context.style_for(self.identity))
            self._newest = layouts.dm_hand(self._person, wanted, self._table_url)
            self.side, self._newest_state, self._stopped = side, state, False
            turn_came = (prompt and not self.asks) or (is_bettor and not self._was_bettor)
            # Someone who has just clicked on the message is looking at it, and needs no alert.
            alert = bool(turn_came) and not self._commands
            self._covered |= wanted and (alert or self._last_written > self._message_id)
            self._catch_up()
        self.asks, self._was_bettor = prompt is not None, is_bettor
        return wanted

    def take_down(self) -> None:
        """Delete the prompt, because the player has answered it in the table's channel."""
        if self.sent:
            self._delete(self.sent)
        self.sent, self._covered = self._unposted_dm(), True
        self.answered_elsewhere, self.asks = True, False
        self.side = self._newest_state = None

    def saw(self, message_id: int) -> None:
        self._last_written = message_id

    def answers_clicks_on(self, message_id: int) -> bool:
        return message_id == self._message_id

    def handling(self, click: Responder) -> PersonalMessage:
        return self

    async def respond_to(self, click: Responder) -> None:
        """If an edit is due, send it as the response to this click, which costs no request."""
        sent = self.sent
        due = self.side and not self._covered and self._shown != self._state()
        if due and click.open and isinstance(sent, DirectMessage):
            draw, layout = self._begin_draw()
            answer = await click.take_over(layout)
            sent.click = answer or sent.click
            self._end_draw(draw, sent if answer else None, None)

    @property
    def _message_id(self) -> int:
        return self.sent.id if self.sent else 0

    def _state(self) -> object:
        return self._layout().digest

    def _layout(self) -> Layout:
        assert self._newest
        return self._newest

    def _is_behind(self) -> bool:
        return not self._stopped and super()._is_behind()

    def _begin_draw(self) -> tuple[int, Layout]:
        """A new post stays due until Discord takes it, so that a retry alerts the player too."""
        covered, begun = self._covered, super()._begin_draw()
        self._covered = covered
        return begun

    def _end_draw(self, draw: int, drawn: Sent | None, channel_id: int | None) -> None:
        if drawn and drawn.id not in (self._message_id, self._deleted_id):
            self._covered = False
        super()._end_draw(draw, drawn, channel_id)
        if self.answered_elsewhere:  # the player moved while this request was on its way
            self.take_down()

    def _after_failure(self, error: Exception | None) -> None:
        if error and is_uneditable(error) and not self._covered:
            self._covered = True
        else:
            super()._after_failure(error)

    def _give_up(self, error: Exception | None) -> None:
        self._stopped = True
        if error and is_forbidden(error):
            self._context.service.private_refused(self.identity)
