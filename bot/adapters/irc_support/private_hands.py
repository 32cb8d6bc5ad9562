"""The private hands on one network: who is sent each and where, and if there is room for more."""

from functools import partial

from cachetools import TTLCache

from bot.adapters.irc_support.channels.channel import Channel
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.output.bounces import EXPLAIN_SECONDS, Bounce, explanation
from bot.adapters.irc_support.output.hand_queue import HandQueue
from bot.adapters.irc_support.output.private_queue import OUTSIDER_SECONDS, PrivateQueues
from bot.adapters.irc_support.output.target import Target
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.solo_channels import SoloChannels
from bot.adapters.irc_support.users import User, UserList
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.api.views.updates import Update
from bot.limits import RateLimit
from bot.table_service import TableService

MAX_WAITING = 3
"""With this many hands waiting for the flood budget, no other is dealt."""
STARVED_SECONDS = 10.0
"""Nor is one dealt once the budget has had nothing to spare for this long."""
MAX_KEPT = 2000


class PrivateHands:
    def __init__(
        self,
        service: TableService,
        connection: Connection,
        users: UserList,
        channels: ChannelList,
        private_queues: PrivateQueues,
        solo_channels: SoloChannels,
        clock: Clock,
    ) -> None:
        self._service = service
        self._connection = connection
        self._send_queue = connection.send_queue
        self._users = users
        self._channels = channels
        self._private_queues = private_queues
        self._solo_channels = solo_channels
        self._clock = clock
        self._queues: dict[str, HandQueue] = {}
        """By identity. One outlives its table until its last result has been sent."""
        self._outsiders: TTLCache[str, User] = TTLCache(MAX_KEPT, OUTSIDER_SECONDS, clock.steady)
        """By identity: who has just given a command from outside the bot's channels."""
        self._explanations = RateLimit(1, EXPLAIN_SECONDS, clock.steady)
        users.on_arrival = self._try_in_private
        channels.on_open = self._wake_diverted

    def has_room(self) -> bool:
        if not self._send_queue.paced:
            return True
        waiting = sum(queue.priority() is not None for queue in self._queues.values())
        return waiting < MAX_WAITING and self._send_queue.seconds_without_spare() < STARVED_SECONDS

    def show(self, place: str, identity: str, update: Update) -> None:
        if identity not in self._queues:
            self._forget_ended()
            self._queues[identity] = HandQueue(
                self._private_queues.target("", lambda: identity),
                self._clock,
                partial(self._reader, identity),
                self._target_in_channel,
                partial(self._service.delivered, place),
                partial(self._on_bounce, identity),
            )
            self._queues[identity].asked_in = self._solo_channels.of(identity)
        self._queues[identity].show(update)
        if not update.view.seats:
            self._solo_channels.note(identity, None)
        self.wake(identity)

    def moved(self, old: str, new: str) -> None:
        """A player has a new identity. Any table of theirs has just been shown under it."""
        if before := self._queues.pop(old, None):
            self._send_queue.forget(before)
            self._solo_channels.note(old, None)
            if queue := self._queues.get(new):
                queue.continue_from(before)
                self._solo_channels.note(new, queue.asked_in)
                self.wake(new)

    def heard(self, user: User) -> None:
        """The user has given a command."""
        if not user.channels:
            self._outsiders[user.identity] = user
        if self.is_out_of_reach(user):
            self._try_in_private(user.identity)

    def asked_for(self, identity: str, channel: Channel | None) -> None:
        """They have asked for a hand, or to see theirs again, and may take private lines now."""
        if (queue := self._queues.get(identity)) and queue.in_play:
            queue.asked_in = channel.key if channel else None
            self._solo_channels.note(identity, queue.asked_in)
            self._try_in_private(identity)

    def is_out_of_reach(self, user: User) -> bool:
        """Whether a line of their hand has bounced, and no channel can show it to them either."""
        queue = self._queues.get(user.identity)
        unseen = queue is not None and queue.holds_unseen
        return unseen and self._channels.shared_with(user, None) is None

    def answer(self, identity: str, text: Phrase) -> bool:
        """Put a reply into the line of that person's hand. False if they have none."""
        if queue := self._queues.get(identity):
            queue.answer(text)
        return queue is not None

    def wake(self, identity: str) -> None:
        if queue := self._queues.get(identity):
            self._send_queue.wake(queue)

    def _reader(self, identity: str) -> User | None:
        user = self._users.playing_as(identity) or self._outsiders.get(identity)
        return user if user and self._users.still_has_nick(user) else None

    def _forget_ended(self) -> None:
        too_many = len(self._queues) >= MAX_KEPT
        for identity, queue in list(self._queues.items()):
            if not queue.in_play and (too_many or not queue.has_lines):
                del self._queues[identity]

    def _try_in_private(self, identity: str) -> None:
        if queue := self._queues.get(identity):
            queue.diverted = False
            self._send_queue.wake(queue)

    def _wake_diverted(self) -> None:
        for queue in self._queues.values():
            if queue.diverted:
                self._send_queue.wake(queue)

    def _target_in_channel(self, user: User, asked_in: str | None) -> Target | None:
        channel = self._channels.shared_with(user, asked_in)
        return channel.target if channel else None

    def _on_bounce(self, identity: str, bounce: Bounce) -> None:
        self.wake(identity)
        user, why = self._reader(identity), explanation(bounce, self._connection.nick)
        queue = self._queues.get(identity)
        channel = self._channels.shared_with(user, queue.asked_in) if user and queue else None
        if user and channel and why and self._explanations.allows((identity, bounce)):
            channel.reply_queue.answer(why, user.nick)
