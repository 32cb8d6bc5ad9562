"""A player's hand in their direct messages: new when their turn comes, then edited in place."""

from dataclasses import replace

from bot.adapters.discord_support.client.errors import is_forbidden, is_temporary
from bot.adapters.discord_support.client.keys import snowflake
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.sending.live_message import LiveMessage
from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.components import Layout
from bot.adapters.discord_support.ui.entrant_layout import EntrantSide
from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.api.views.table import Person, Prompt, TableView

_TRIES = 3


class DmHand(LiveMessage):
    MAX_BELOW = 1
    SILENT = False

    def __init__(self, context: Context, person: Person, table_url: str) -> None:
        super().__init__(context.connection, "A hand in DMs")
        self._channel_id: int | None = None
        self.played_in_dm = False
        """The player has played from their DMs, so this round goes there even with `dm` off."""
        self.answered_elsewhere = False
        """The player is in the table's channel, so the rest of this turn is not sent here."""
        self._context = context
        self._person = person
        self._table_url = table_url
        self._prompt: Prompt | None = None
        self._was_to_bet = False
        self._state: object = None
        self._newest: Layout | None = None

    def follow(self, view: TableView) -> bool:
        """Redraw if the player's own part has changed. False once there is no more to follow."""
        identity = self._person.identity
        seats = view.seats_of(identity)
        prompt = next((each for each in view.prompts if each.person.identity == identity), None)
        if self.answered_elsewhere:
            return prompt is not None
        self.played_in_dm &= bool(view.dealer) or view.has_stake(identity)
        wanted = bool(seats) and (prompt is None or prompt.private or self.played_in_dm)
        to_bet = view.bettor in seats
        state = (
            wanted,
            prompt and (prompt.id, prompt.moves, prompt.seconds),
            view.last and view.last.number,
            bool(view.dealer),
            to_bet,
            view.in_tournament and view.call and view.call.id,
            [(seat.hands, seat.bet, seat.secret, seat.chips) for seat in seats],
        )
        if state != self._state and (wanted or self.message_id or self._flushing):
            self._state = state
            self._newest = self._drawn(view, followed=wanted)
            turn_came = (prompt and not self._prompt) or (to_bet and not self._was_to_bet)
            # Only a new message alerts the player.
            alert = bool(turn_came) and not self.clicks
            self.refresh(repost=wanted and (alert or self.out_of_sight))
        self._prompt, self._was_to_bet = prompt, to_bet
        return wanted

    def _drawn(self, view: TableView, *, followed: bool) -> Layout:
        identity = self._person.identity
        style = self._context.style_for(identity)
        if followed and view.in_tournament and not view.dealer:
            now = self._context.connection.clock.now()
            layout = EntrantSide(view, identity).layout(style, now, Extras())
            header = lines.dm_header(view, self._table_url).render(layout.style)
            return replace(layout, blocks=[header, *layout.blocks])
        return self._context.layouts(view, style).dm_hand(self._person, followed, self._table_url)

    @property
    def asks(self) -> bool:
        return self._prompt is not None

    def take_down(self) -> None:
        self.answered_elsewhere = True
        self._state = self._newest = self._prompt = None
        if self._channel_id:
            self._delete(self._channel_id)

    def _layout(self) -> Layout | None:
        return self._newest

    async def _channel(self) -> int:
        if self._channel_id is None:
            self._channel_id = await self._connection.dm_channel(snowflake(self._person.identity))
        return self._channel_id

    def _on_shown(self) -> None:
        if self.answered_elsewhere:  # while it was on its way
            self.take_down()

    def _on_overdue(self) -> None:
        """Nothing to do: a turn's clock starts when the table's own message shows the prompt."""

    def _on_failure(self, error: Exception) -> bool:
        if is_forbidden(error):
            self._newest = None
            self._context.service.private_refused(self._person.identity)
        return is_temporary(error) and self._backoff.failures < _TRIES
