"""A player's hand in their direct messages: new when their turn comes, then edited in place."""

import discord

from bot.adapters.discord_support.board import Board
from bot.adapters.discord_support.drawing import seats_of
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.keys import snowflake
from bot.adapters.discord_support.line import is_passing
from bot.adapters.discord_support.live_message import LiveMessage
from bot.api.views import Person, Prompt, TableView

_TRIES = 3


class PrivateHand(LiveMessage):
    BURIED = 1
    SILENT = False

    def __init__(self, house: House, person: Person, table_url: str) -> None:
        super().__init__(house.line, "A private hand")
        self._channel_id: int | None = None
        self.invited = False
        """The player has played from their DMs, so this round goes there even with `dm` off."""
        self._house = house
        self._person = person
        self._table_url = table_url
        self._prompt: Prompt | None = None
        self._state: object = None
        self._newest: Board | None = None

    def follow(self, view: TableView) -> bool:
        """Redraw if the player's own part has changed. False once there is no more to follow."""
        identity = self._person.identity
        seats = seats_of(view, identity)
        prompt = next((each for each in view.prompts if each.person.identity == identity), None)
        self.invited &= bool(view.dealer) or any(seat.bet for seat in seats)
        wanted = bool(seats) and (prompt is None or prompt.private or self.invited)
        state = (
            wanted,
            prompt and (prompt.id, prompt.moves, prompt.seconds),
            view.last and view.last.number,
            bool(view.dealer),
            [(seat.hands, seat.bet, seat.chips) for seat in seats],
        )
        if state != self._state and (wanted or self.message_id or self._flushing):
            self._state = state
            drawing = self._house.drawing(view)
            self._newest = drawing.private(self._person, wanted, self._table_url)
            # Only a new message alerts the player.
            turn_came = prompt is not None and self._prompt is None and not self.clicks
            self.refresh(repost=wanted and (turn_came or self.buried))
        self._prompt = prompt
        return wanted

    def _board(self) -> Board | None:
        return self._newest

    async def _channel(self) -> int:
        if self._channel_id is None:
            self._channel_id = await self._line.dm_channel(snowflake(self._person.identity))
        return self._channel_id

    def _landed(self) -> None:
        """The turn's clock follows the channel, which is always enough."""

    def _failed(self, error: Exception) -> bool:
        if isinstance(error, discord.Forbidden):
            self._newest = None
            self._house.service.private_refused(self._person.identity)
        return is_passing(error) and self._failures < _TRIES
