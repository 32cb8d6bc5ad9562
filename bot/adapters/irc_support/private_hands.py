"""The private hands on one network, which `solo` deals. Each move is one private line.

A hand's lines wait for as long as its player is away. They use the flood budget that the channels
leave. If the server refuses one, that line and the rest of the hand are said in a channel instead.
Someone in none of the bot's channels is sent lines only just after a command of theirs, since the
bot would not see their nick change hands.
"""

import asyncio
import json
from collections.abc import Callable
from functools import partial

from cachetools import TTLCache

from bot.adapters.irc_support.channels.channel import Channel
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.output.bounces import EXPLAIN_SECONDS, Bounce, OnBounce, explanation
from bot.adapters.irc_support.output.style import BAR, size, split
from bot.adapters.irc_support.output.target import Target
from bot.adapters.irc_support.output.user_queue import OUTSIDER_SECONDS, UserQueues
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.users import User, UserList
from bot.api.commands import Command
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.api.replies import Reply
from bot.api.views.table import TableView
from bot.api.views.updates import Update, Weight
from bot.limits import RateLimit
from bot.render import lines, words
from bot.table_service import TableService

MAX_WAITING = 3
"""With this many hands waiting for the flood budget, no other is dealt."""
STARVED_SECONDS = 10.0
"""No hand is dealt once the flood budget has had nothing to spare for this long."""
MAX_KEPT = 2000
PATIENCE_SECONDS = 6.0
"""How long a line waits for spare budget. It then goes like a reply, so no turn ends unseen."""
_MAX_PARTS = 30


class PrivateHandSender:
    def __init__(
        self,
        service: TableService,
        connection: Connection,
        users: UserList,
        channels: ChannelList,
        user_queues: UserQueues,
        realm: str,
        clock: Clock,
    ) -> None:
        self._service = service
        self._connection = connection
        self._send_queue = connection.send_queue
        self._users = users
        self._channels = channels
        self._user_queues = user_queues
        self._asked_in = _AskedIn(service, realm)
        self._clock = clock
        self._queues: dict[str, _HandLines] = {}
        """The lines by identity. An entry outlives its table until the last result is sent."""
        self._outsiders: TTLCache[str, User] = TTLCache(MAX_KEPT, OUTSIDER_SECONDS, clock.steady)
        """The users who have just given a command from outside the bot's channels, by identity."""
        self._explanations = RateLimit(1, EXPLAIN_SECONDS, clock.steady)
        users.on_arrival = self._try_in_private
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
            self._queues[identity] = _HandLines(
                self._user_queues.target("", lambda: identity),
                self._clock,
                partial(self._reader, identity),
                self._target_in_channel,
                partial(self._service.delivered, place),
                partial(self._on_bounce, identity),
            )
            self._queues[identity].asked_in = self._asked_in.of(identity)
        self._queues[identity].show(update)
        if not update.view.seats:
            self._asked_in.note(identity, None)
        self._wake(identity)

    def moved(self, old: str, new: str) -> None:
        """Follow a player to a new identity, under which the service has just shown any hand."""
        if before := self._queues.pop(old, None):
            self._send_queue.forget(before)
            self._asked_in.note(old, None)
            if queue := self._queues.get(new):
                queue.continue_from(before)
                self._asked_in.note(new, queue.asked_in)
                self._wake(new)

    def announce(self, identity: str, text: Phrase) -> None:
        self._answer(identity, text)
        self._wake(identity)

    def reconnected(self) -> None:
        self._asked_in.forget_ended()

    def holds_back_deal(self, user: User) -> bool:
        """Refuse to deal to someone who could not be shown their last hand. True if refused."""
        if not self._is_out_of_reach(user):
            return False
        self._answer(user.identity, words.irc.LAST_HAND_FIRST())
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
        asked = reply.view and reply.view.private and (deals or command.deals_privately)
        if asked and (queue := self._queues.get(identity)) and queue.in_play:
            queue.asked_in = channel.key if channel else None
            self._asked_in.note(identity, queue.asked_in)
            self._try_in_private(identity)

    def takes_reply(self, user: User, command: Command, reply: Reply) -> bool:
        """Put the reply to a bet or a move in a private hand into that hand's line. True if so."""
        if not (reply.text and reply.view and reply.view.private and command.is_play):
            return False
        return self._answer(user.identity, reply.text)

    def release(self, *identities: str) -> None:
        """Send the lines that waited for a command of these people to be answered."""
        for identity in identities:
            self._wake(identity)

    def _is_out_of_reach(self, user: User) -> bool:
        """Whether a line of their hand has bounced, and no channel can show it to them either."""
        queue = self._queues.get(user.identity)
        unseen = queue is not None and queue.holds_unseen
        return unseen and self._channels.shared_with(user, None) is None

    def _answer(self, identity: str, text: Phrase) -> bool:
        """Put a reply into the next line of that person's hand. Returns False if they have none."""
        if queue := self._queues.get(identity):
            queue.answer(text)
        return queue is not None

    def _wake(self, identity: str) -> None:
        if queue := self._queues.get(identity):
            self._send_queue.wake(queue)

    def _reader(self, identity: str) -> User | None:
        """The user who can safely be sent this person's hand just now, if there is one."""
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
        self._wake(identity)
        user, why = self._reader(identity), explanation(bounce, self._connection.nick)
        queue = self._queues.get(identity)
        channel = self._channels.shared_with(user, queue.asked_in) if user and queue else None
        if user and channel and why and self._explanations.allows((identity, bounce)):
            channel.reply_queue.answer(why, user.nick)


class _HandLines:
    """The unsent lines of one person's hand, as a source for the send queue."""

    def __init__(
        self,
        target: Target,
        clock: Clock,
        reader: Callable[[], User | None],
        channel_for: Callable[[User, str | None], Target | None],
        delivered: Callable[[int], None],
        on_bounce: OnBounce,
    ) -> None:
        """`reader` gives the user who can be sent the hand just now, if there is one."""
        self.diverted = False
        """Whether the lines go to a channel, or wait for one, because a private line bounced."""
        self.asked_in: str | None = None
        """The channel in which the hand was asked for."""
        self._bounced = False
        self._view: TableView | None = None
        self._target = target
        self._clock = clock
        self._reader = reader
        self._channel_for = channel_for
        self._delivered = delivered
        self._on_bounce = on_bounce
        self._replies: list[str] = []
        self._parts: list[str] = []
        self._prompt = ""
        self._prompt_due = False
        self._waiting_since: float | None = None

    @property
    def in_play(self) -> bool:
        """False once the hand's table has closed."""
        return bool(self._view and self._view.seats)

    @property
    def has_lines(self) -> bool:
        return bool(self._replies or self._parts or self._prompt_due)

    @property
    def holds_unseen(self) -> bool:
        """Whether the hand has lines that could not be sent in private."""
        return self.has_lines and (self.diverted or self._bounced)

    def show(self, update: Update) -> None:
        view = self._view = update.view
        told = [note.text for note in update.notes if note.weight is not Weight.MINOR]
        told += [ping.text for ping in update.pings]
        if not view.seats and any(note.weight is Weight.RESULT for note in update.notes):
            told.append(words.irc.PRIVATE_TABLE_CLOSED())
        elif update.redraw and view.seats and not (told or self._parts):
            told.append(lines.table(view))
        self._parts += [text for phrase in told for text in self._target.draw(phrase)]
        del self._parts[:-_MAX_PARTS]
        asked = lines.prompts(view) if view.seats else None
        prompt = self._target.style.draw(asked) if asked else ""
        self._prompt_due = bool(prompt) and bool(self._parts or self._prompt_due)
        self._prompt = prompt
        self._confirm_delivery()

    def continue_from(self, before: "_HandLines") -> None:
        """Take over what was yet to be sent under the player's last identity."""
        self._replies[:0], self._parts[:0] = before._replies, before._parts
        self._prompt_due = bool(self._prompt) and (self._prompt_due or before._prompt_due)
        self.asked_in = before.asked_in

    def answer(self, phrase: Phrase) -> None:
        """Add a reply, such as a welcome. It goes before the cards that its command has dealt."""
        self._replies += [text for text in self._target.draw(phrase) if text not in self._replies]
        del self._replies[:-_MAX_PARTS]

    def priority(self) -> Priority | None:
        user = self._reader() if self.has_lines else None
        if user is None or user.pending_commands or self._target_for(user) is None:
            return None
        if self._waiting_since is None:
            self._waiting_since = self._clock.steady()
        overdue = self._clock.steady() - self._waiting_since >= PATIENCE_SECONDS
        return Priority.REPLY if overdue else Priority.LOW

    def take(self) -> str:
        user = self._reader()
        assert user is not None
        target = self._target_for(user)
        assert target is not None
        self._target.name, self._bounced = user.nick, False
        lead = target.style.draw(words.irc.SOLO_LEAD(nick=user.nick)) + " " if self.diverted else ""
        nick, room = user.nick, target.limit - size(lead)
        texts = self._pop_line(room)
        text = BAR.join([*texts, *self._pop_prompt(texts, room)])
        self._confirm_delivery()

        def undo() -> None:
            self._replies[:0] = texts
            self._prompt_due = bool(self._prompt)

        def bounced(bounce: Bounce) -> None:
            undo()
            self._bounced = True
            # A line that crossed a change of nick is simply sent to the new one.
            self.diverted |= bounce is not Bounce.NO_SUCH_NICK or user.nick == nick
            self._on_bounce(bounce)

        return target.line(lead + text, undo, bounced=bounced)

    def _target_for(self, user: User) -> Target | None:
        if not self.diverted:
            return self._target
        channel = self._channel_for(user, self.asked_in)
        return channel if channel and channel.open else None

    def _pop_line(self, limit: int) -> list[str]:
        """Take as many replies, and then notes, as fit in one line.

        They were cut for a private line, so the first is cut again if a channel's line is shorter.
        """
        if waiting := self._replies or self._parts:
            waiting[:1] = split(waiting[0], limit, self._target.style.draw(words.irc.CONTINUED()))
        texts: list[str] = []
        while waiting := self._replies or self._parts:
            if size(BAR.join([*texts, waiting[0]])) > limit:
                break
            texts.append(waiting.pop(0))
        return texts

    def _pop_prompt(self, texts: list[str], limit: int) -> list[str]:
        """Take the prompt if it fits after `texts`, and all that led up to it has been said."""
        fits = not texts or size(BAR.join([*texts, self._prompt])) <= limit
        if not (self._prompt_due and fits) or self._replies or self._parts:
            return []
        self._prompt_due = False
        return [self._prompt]

    def _confirm_delivery(self) -> None:
        """Once every line is out, tell the service, so that it can start the turn's clock."""
        if not self.has_lines:
            self._waiting_since = None
            if self._view:
                asyncio.get_running_loop().call_soon(self._delivered, self._view.serial)


class _AskedIn:
    """The channel in which each hand was asked for. It is stored, so it survives a restart."""

    def __init__(self, service: TableService, realm: str) -> None:
        self._service = service
        self._realm = realm
        self._key = f"solo-channels:{realm}"
        self._by_identity: dict[str, str] = json.loads(service.recall(self._key) or "{}")

    def of(self, identity: str) -> str | None:
        return self._by_identity.get(identity)

    def note(self, identity: str, channel: str | None) -> None:
        """Store the channel for that person, or forget theirs if it is None."""
        if channel != self.of(identity):
            self._by_identity.pop(identity, None)
            self._store(self._by_identity | ({identity: channel} if channel else {}))

    def forget_ended(self) -> None:
        """Drop the hands that have ended. No update tells of one that ends during an outage."""
        playing = {each.identity for each in self._service.visitors(self._realm, private_too=True)}
        self._store({who: where for who, where in self._by_identity.items() if who in playing})

    def _store(self, by_identity: dict[str, str]) -> None:
        self._by_identity = by_identity
        self._service.remember(self._key, json.dumps(by_identity) if by_identity else None)
