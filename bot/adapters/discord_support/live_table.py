"""A table in one channel: its live message, the dealer's reveal, and what goes out beside it."""

from collections import deque
from collections.abc import Callable

import discord

from bot.adapters.discord_support.board import Board
from bot.adapters.discord_support.drawing import dotted, seats_of
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.keys import key
from bot.adapters.discord_support.letters import Address, Letter
from bot.adapters.discord_support.line import UNKNOWN_CHANNEL, code_of, is_passing
from bot.adapters.discord_support.live_message import LiveMessage
from bot.adapters.discord_support.pings import Pings
from bot.adapters.discord_support.private_hand import PrivateHand
from bot.api.phrase import Phrase
from bot.api.ports import Timer
from bot.api.views import Person, TableView, Update, Weight

OLD_SECONDS = 50 * 60
"""After an hour Discord limits the edits of a message much more tightly."""
_LOCKED_THREAD = 160005
_FAILURES_TO_PAUSE = 3
_NOTICES, _PLAYS, _NOTES_IN_A_PLAY = 3, 2, 3


class LiveTable(LiveMessage):
    BURIED = 6
    SILENT = True

    def __init__(self, house: House, channel_id: int, forget: Callable[[int], object]) -> None:
        super().__init__(house.line, f"The table in channel {channel_id}")
        self.channel_id = channel_id
        self.guild_id: int | None = None
        self.view: TableView | None = None
        self.hands: dict[str, PrivateHand] = {}
        self.barred = False
        """The bot cannot post here, and does not try."""
        self.refused = False
        """Discord refused a post that the bot's permissions seemed to allow."""
        self.connected = True
        """As the service was last told. Failing edits disconnect it too, but are tried again."""
        self._house = house
        self._service = house.service
        self._key = key(channel_id)
        self._forget = forget
        self._reconnecting = False
        """The next redraw comes of connecting, and nobody has asked for a new message."""
        self._pings = Pings(house, channel_id)
        self._notices: deque[Phrase] = deque(maxlen=_NOTICES)
        self._plays: deque[Phrase] = deque(maxlen=_PLAYS)
        self._revealed = 0
        """While the dealer draws, how many of the cards are shown."""
        self._next_card: Timer | None = None
        self._drawn: TableView | None = None
        self._memo = self._service.recall(self._memo_key)
        if self._memo:
            guild, message, self._shown = self._memo.split(":")
            self.guild_id, self.message_id = int(guild) or None, int(message) or None

    @property
    def _memo_key(self) -> str:
        return f"discord:table:{self.channel_id}"

    def allow(self, may_post: bool) -> None:
        self.barred = not may_post
        self._connect(may_post)

    def probe(self) -> None:
        """Try one request. Telling the service first would restart its wait at every refusal."""
        self.barred = False
        self.refresh()

    def clear_away(self) -> None:
        """The table was closed while its message could not be changed."""
        if self.message_id:
            self._line.spawn(self._line.delete(self.channel_id, self.message_id))
        self._end()

    def remove(self) -> None:
        """The channel is gone for good."""
        self.barred = True
        self._end()
        self._service.removed(self._key)

    def show(self, update: Update) -> None:
        before, view = self.view, update.view
        self.view = view
        settled = any(note.weight is Weight.RESULT for note in update.notes)
        self._take_notes(update, settled or bool(view.dealer and not (before and before.dealer)))
        if settled or view.dealer:
            self._reveal(2 if settled else 0)
        if not self.barred:
            self.below.difference_update(self._pings.update(update))
        self._follow_hands(view)
        asked = update.redraw and not self._reconnecting
        self._reconnecting &= not update.redraw
        self.refresh(repost=asked or (bool(view.seats) and (self.buried or self._old())))

    def invite(self, identity: str) -> None:
        """Follow in their DMs the round of a player who has just played from there."""
        seats = seats_of(self.view, identity) if self.view else []
        if self.view and seats and seats[0].person.channel == self._key:
            hand = self.hands.setdefault(identity, self._new_hand(seats[0].person))
            hand.invited = True
            hand.follow(self.view)

    def say(self, text: Phrase) -> None:
        if not self.barred:
            letter = Letter(text.render(self._house.style()))
            self._house.post.send(Address(self.channel_id), letter)

    def deleted(self, message_id: int) -> None:
        self.below.discard(message_id)
        if message_id == self.message_id:
            self.message_id = None
            self.refresh(repost=True)

    def _old(self) -> bool:
        if self.message_id is None:
            return False
        posted = discord.utils.snowflake_time(self.message_id).timestamp()
        return self._line.clock.now() - posted > OLD_SECONDS

    def _take_notes(self, update: Update, new_phase: bool) -> None:
        if new_phase:
            self._notices.clear()
            self._plays.clear()
        for note in update.notes:
            if note.weight is Weight.NEWS and note.answered_in != self._key:
                self.say(note.text)
            elif note.weight is Weight.NOTICE:
                self._notices.append(note.text)
        plays = [note.text for note in update.notes if note.weight is Weight.PLAY]
        # A deal's or a settlement's own notes would only repeat the board.
        if plays and not new_phase:
            self._plays.append(dotted(plays[-_NOTES_IN_A_PLAY:]))

    def _follow_hands(self, view: TableView) -> None:
        for prompt in view.prompts:
            person = prompt.person
            if prompt.private and person.channel == self._key and person.identity not in self.hands:
                self.hands[person.identity] = self._new_hand(person)
        self.hands = {identity: hand for identity, hand in self.hands.items() if hand.follow(view)}

    def _new_hand(self, person: Person) -> PrivateHand:
        url = self._line.channel(self.channel_id, self.guild_id).jump_url
        return PrivateHand(self._house, person, url)

    def _reveal(self, shown: int) -> None:
        """Show the dealer's first `shown` cards for a while; 0 or all of them end the reveal."""
        if self._next_card:
            self._next_card.cancel()
        self._revealed, self._next_card = 0, None
        view = self.view
        if not (view and view.last and view.rules.deal_delay) or view.dealer:
            return
        if 0 < shown < len(view.last.dealer):
            self._revealed = shown
            self._next_card = self._line.clock.call_later(view.rules.deal_delay, self._draw_card)

    def _draw_card(self) -> None:
        self._reveal(self._revealed + 1)
        self.refresh()

    def _board(self) -> Board | None:
        view, self._drawn = self.view, None
        if view is None:
            return None
        if _closed(view) and (self.barred or self.message_id is None):
            self._end()
            return None
        drawing = self._house.drawing(view)
        if self._revealed and view.last:
            return drawing.reveal(view.last, self._revealed)
        self._drawn = view
        return drawing.table([*self._notices, *self._plays])

    async def _channel(self) -> int | None:
        return None if self.barred else self.channel_id

    def _landed(self) -> None:
        view = self._drawn
        if self.view is None:
            return
        if view is self.view and _closed(self.view):
            self._end()
            return
        # An empty table's digest is kept, so that a restart need not touch its message.
        digest = self._shown if view and not view.seats else ""
        self._remember(f"{self.guild_id or 0}:{self.message_id or 0}:{digest}")
        if not self.barred:
            self.refused = False
            self._connect(True)
        if view:
            self._service.delivered(self._key, view.serial)

    def _failed(self, error: Exception) -> bool:
        if code_of(error) == UNKNOWN_CHANNEL:
            self.remove()
        elif isinstance(error, discord.Forbidden) or code_of(error) == _LOCKED_THREAD:
            self.refused = True
            self.allow(False)
        elif self._failures >= _FAILURES_TO_PAUSE and is_passing(error):
            self._connect(False)
        return is_passing(error)

    def _connect(self, connected: bool) -> None:
        was, self.connected = self.connected, connected
        if not connected:
            self._service.disconnected(self._key)
        elif not was:
            self._reconnecting = True
            self._service.connected(self._key)

    def _remember(self, memo: str | None) -> None:
        if memo != self._memo:
            self._memo = memo
            self._service.remember(self._memo_key, memo)

    def _end(self) -> None:
        self.view = None
        self._reveal(0)
        self._remember(None)
        self._forget(self.channel_id)


def _closed(view: TableView) -> bool:
    return not view.open and not view.seats
