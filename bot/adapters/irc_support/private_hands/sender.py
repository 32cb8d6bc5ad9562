"""Which hands have lines to send, who is to get them, and whether another may be dealt."""

from functools import partial

from cachetools import TTLCache

from bot.adapters.irc_support.channels.channel import Channel
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.output.bounces import EXPLAIN_SECONDS, Bounce, explanation
from bot.adapters.irc_support.output.user_queue import OUTSIDER_SECONDS, UserQueues
from bot.adapters.irc_support.private_hands.asked_in import AskedIn
from bot.adapters.irc_support.private_hands.hand_lines import HandLines
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.users import User
from bot.api.commands import Command
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.updates import Update
from bot.limits import RateLimit
from bot.render import words

MAX_WAITING = 3
"""With this many hands waiting for the flood budget, no other is dealt."""
STARVED_SECONDS = 10.0
"""No hand is dealt once the flood budget has had nothing to spare for this long."""
MAX_KEPT = 2000
SIGN_SECONDS = 2.0
"""How long the channel's sign of a hand waits, since the private line may yet be refused."""


class PrivateHandSender:
    def __init__(self, irc: IrcContext, channels: ChannelList, user_queues: UserQueues) -> None:
        self._irc, self._channels, self._user_queues = irc, channels, user_queues
        self._send_queue, clock = irc.connection.send_queue, irc.clock
        self.asked_in = AskedIn(irc)
        self._queues: dict[str, HandLines] = {}
        """The lines by identity. An entry outlives its table until the last result is sent."""
        self._outsiders: TTLCache[str, User] = TTLCache(MAX_KEPT, OUTSIDER_SECONDS, clock.steady)
        """The users who have just given a command from outside the bot's channels, by identity."""
        self._explanations = RateLimit(1, EXPLAIN_SECONDS, clock.steady)
        irc.users.on_arrival = self._try_in_private
        channels.on_open = self._wake_diverted

    def has_room(self) -> bool:
        """Whether the flood budget can carry one more hand."""
        if not self._send_queue.paced:
            return True
        waiting = sum(queue.priority() is not None for queue in self._queues.values())
        return waiting < MAX_WAITING and self._send_queue.seconds_without_spare() < STARVED_SECONDS

    def show(self, place: str, identity: str, update: Update) -> None:
        if identity not in self._queues:
            self._forget_ended()
            self._queues[identity] = HandLines(
                self._user_queues.target("", lambda: identity),
                self._irc.clock,
                self._channels,
                partial(self._reader, identity),
                partial(self._irc.service.delivered, place),
                partial(self._on_bounce, identity),
                self.asked_in.by_identity.get(identity),
            )
        self._queues[identity].show(update)
        if not update.view.seats:
            self.asked_in.note(identity, None)
        self.wake(identity)

    def moved(self, old: str, new: str) -> None:
        """Follow a player to a new identity, under which the service has just shown any hand."""
        if before := self._queues.pop(old, None):
            self._send_queue.forget(before)
            self.asked_in.note(old, None)
            if queue := self._queues.get(new):
                queue.continue_from(before)
                self.asked_in.note(new, queue.asked_in)
                self.wake(new)

    def announce(self, identity: str, text: Phrase) -> None:
        if queue := self._queues.get(identity):
            queue.answer(text)
            self.wake(identity)

    def holds_back_deal(self, user: User) -> bool:
        """Refuse to deal to someone who could not be shown their last hand. True if refused."""
        if not self._is_out_of_reach(user):
            return False
        self._queues[user.identity].answer(words.irc.LAST_HAND_FIRST())
        self.heard(user)
        return True

    def heard(self, user: User) -> None:
        """Note that the user has given a command, so a private line may reach them now."""
        if not user.channels:
            self._outsiders[user.identity] = user
        if self._is_out_of_reach(user):
            self._try_in_private(user.identity)

    def handled(
        self, identity: str, channel: Channel | None, command: Command, reply: Reply, *, deals: bool
    ) -> None:
        """Follow up a command that the service has answered. It `deals` if it may start a round.

        If it asked for a hand, or to see the hand again, private lines are tried afresh.
        """
        is_move = command.is_play and not (deals or command.deals_privately)
        asked = reply.view and reply.view.private and command.at_table and not is_move
        if asked and (queue := self._queues.get(identity)) and queue.in_play:
            queue.asked_in = channel.key if channel else None
            self.asked_in.note(identity, queue.asked_in)
            self._try_in_private(identity)
            if channel and reply.sign:
                sign = partial(self._give_sign, identity, queue, channel, reply.sign)
                self._irc.clock.call_later(SIGN_SECONDS, sign)

    def _give_sign(self, identity: str, queue: HandLines, channel: Channel, text: Phrase) -> None:
        def went_privately() -> bool:
            return not (queue.diverted or queue.holds_unseen)

        if (user := self._reader(identity)) and went_privately():
            lowest = Priority.LOWEST
            channel.reply_queue.answer(text, user.nick, waits_as=lowest, still_true=went_privately)

    def takes_reply(self, user: User, command: Command, reply: Reply) -> bool:
        """Put the reply to a bet or a move in a private hand into that hand's line. True if so."""
        queue = self._queues.get(user.identity)
        if queue and reply.text and reply.view and reply.view.private and command.is_play:
            queue.answer(reply.text)
            return True
        return False

    def wake(self, *identities: str) -> None:
        """Send these people's lines if they can go now, as when a command has been answered."""
        for queue in filter(None, map(self._queues.get, identities)):
            self._send_queue.wake(queue)

    def _is_out_of_reach(self, user: User) -> bool:
        """Whether a line of their hand has bounced, and no channel can show it to them either."""
        queue = self._queues.get(user.identity)
        unseen = queue is not None and queue.holds_unseen
        return unseen and self._channels.shared_with(user, None) is None

    def _reader(self, identity: str) -> User | None:
        """The user who can safely be sent this person's hand just now, if there is one."""
        user = self._irc.users.playing_as(identity) or self._outsiders.get(identity)
        return user if user and self._irc.users.still_has_nick(user) else None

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
        self.wake(*(identity for identity, queue in self._queues.items() if queue.diverted))

    def _on_bounce(self, identity: str, bounce: Bounce) -> None:
        self.wake(identity)
        user, why = self._reader(identity), explanation(bounce, self._irc.connection.nick)
        queue = self._queues.get(identity)
        channel = self._channels.shared_with(user, queue.asked_in) if user and queue else None
        if user and channel and why and self._explanations.allows((identity, bounce)):
            channel.reply_queue.answer(why, user.nick)
