"""Turning chat lines into requests to the service.

A command counts only at the start of a line, after the prefix or the bot's nick. Notices, CTCP,
replayed history and users who are marked as bots are not heard.
"""

import asyncio
import re
from collections import Counter
from functools import partial
from typing import NamedTuple

from bot.adapters.irc_support.answers import Answers
from bot.adapters.irc_support.channels.channel import Channel, State
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.output.style import unformatted
from bot.adapters.irc_support.output.user_queue import UserQueues
from bot.adapters.irc_support.private_hands import PrivateHandSender
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.isupport import ISupport
from bot.adapters.irc_support.server.message import Message
from bot.adapters.irc_support.users import User, UserList
from bot.api.commands import Command
from bot.api.phrase import Phrase, printable
from bot.api.ports import Clock
from bot.api.requests import Invocation, Request, Where, Who
from bot.config import IrcNetwork
from bot.engine.keyboard import after_prefix
from bot.limits import RateLimit
from bot.render import words
from bot.table_service import TableService

MAX_UNANSWERED_EACH = 100
MAX_UNANSWERED = 5000
_OPENING = re.compile(r"\s*([@+%&~<]?)([\w\[\]\\`^{|}-]+)(?:\s*([:,;>：，、]+)\s*|\s+|$)(.*)")


class Listener:
    def __init__(
        self,
        service: TableService,
        network: IrcNetwork,
        connection: Connection,
        users: UserList,
        channels: ChannelList,
        user_queues: UserQueues,
        private_hands: PrivateHandSender,
        clock: Clock,
    ) -> None:
        self._service = service
        self._network = network
        self._connection = connection
        self._users = users
        self._channels = channels
        self._private_hands = private_hands
        self._realm = f"irc:{network.name}"
        self._in_private = Where(self._realm, None, network.name)
        self._command_limit = RateLimit(network.user_commands_per_minute, 60, clock.steady)
        self._play_reply_limit = RateLimit(network.user_commands_per_minute, 60, clock.steady)
        # A user is refused once a minute at most, or two bots could answer each other for ever.
        self._refusal_limit = RateLimit(1, 60, clock.steady)
        self._answers = Answers(connection, channels, user_queues, self._is_admin, clock)
        self.tasks: set[asyncio.Task[None]] = set()
        """One for each command that the service has yet to answer."""
        self._unanswered: Counter[str] = Counter()
        connection.handlers.on("PRIVMSG", 2, self._on_message)
        connection.handlers.on("INVITE", 2, self._on_invite)

    def _on_message(self, message: Message) -> None:
        target, text = message.params[:2]
        channel, prefix = self._channels.named(target), self._network.prefix
        text = unformatted(text)
        if channel:
            if channel.state is State.OUT:
                return
        elif not self._connection.is_me(target) or text.startswith("\x01"):
            return
        if not self._is_live(message, channel):
            return
        user = self._users.sender(message)
        if self._is_among(user, self._network.ignore):
            return
        if channel:
            self._channels.heard(channel, user)
        nicks = {self._connection.nick, self._network.nick}
        addressed = _addressed_to(nicks, text, self._connection.isupport)
        if addressed:
            text = addressed.text
        prefixed = after_prefix(text, prefix)
        text = printable(prefixed or text)
        invocation = None
        if prefixed or addressed or not channel:
            where = channel.where if channel else self._in_private
            self._service.heard(self._who(user, channel), where)
            invocation = self._service.parse(text, where, user.identity)
        if invocation is None:
            if self._is_banned(user):
                return
            if channel is None or (addressed and addressed.surely):
                self._refuse(user, channel, words.irc.UNKNOWN())
            elif nudge := self._service.nudge(
                user.identity, channel.key, text, prefixed=bool(prefixed)
            ):
                self._answers.say(user, channel, nudge, about_play=True)
        elif channel and channel.state is State.JOINING:
            channel.hold(partial(self._submit, user, channel, invocation))
        else:
            self._submit(user, channel, invocation)

    def _is_live(self, message: Message, channel: Channel | None) -> bool:
        """Whether a person has just said this line, and not a server, a bot or a replay."""
        tags = message.tags
        if not message.userhost or self._connection.is_me(message.nick):
            return False
        if "batch" in tags or "bot" in tags or "draft/bot" in tags:
            return False
        return not (channel and "time" in tags and channel.is_history(tags["time"]))

    def _is_among(self, user: User, people: tuple[str, ...]) -> bool:
        isupport = self._connection.isupport
        for person in people:
            kind, _, name = person.partition(":")
            if kind == "mask" and isupport.matches(name, user.mask):
                return True
            if kind == "account" and isupport.fold(name) == isupport.fold(user.account):
                return True
        return False

    def _is_admin(self, user: User) -> bool:
        return self._is_among(user, self._network.admins)

    def _who(self, user: User, channel: Channel | None = None) -> Who:
        modes = user.channels.get(channel.key, set()) if channel else set()
        return Who(
            user.identity,
            user.nick,
            guest=user.guest,
            takes_private=True,
            admin=self._is_admin(user),
            operator=self._connection.isupport.is_operator(modes),
            channels=frozenset(user.channels),
            address=user.userhost.lower(),
            room_for_private_hand=self._private_hands.has_room(),
        )

    def _is_banned(self, user: User) -> bool:
        return self._service.is_banned(self._who(user), self._in_private)

    def _submit(self, user: User, channel: Channel | None, invocation: Invocation) -> None:
        if user.held_commands is not None:
            if len(user.held_commands) < MAX_UNANSWERED_EACH:
                user.held_commands.append(partial(self._submit, user, channel, invocation))
            return
        identity, admin = user.identity, self._is_admin(user)
        if self._network.require_account and user.guest and not (admin or user.account):
            self._refuse(user, channel, words.irc.ACCOUNT_NEEDED())
            return
        command = self._service.command(invocation)
        assert command is not None  # The service has parsed it.
        if command.gives_link_code and not user.channels:
            # The reply holds a secret code. The bot would not see this user quit, so someone else
            # might hold the nick by the time it is sent.
            self._refuse(user, channel, words.irc.CHANNEL_NEEDED())
            return
        play = command.is_play
        if not (play or self._command_limit.allows(user.rate_limit_key)):
            limit = self._network.user_commands_per_minute
            self._refuse(user, channel, words.irc.TOO_FAST(count=limit))
            return
        if play and self._would_bet_unheard(user, channel, command):
            self._refuse(user, None, words.play.NO_BETS())
            return
        deals = play and not self._service.in_round(self._realm, identity)
        if deals and self._private_hands.holds_back_deal(user):
            return
        if len(self.tasks) >= MAX_UNANSWERED or self._unanswered[identity] >= MAX_UNANSWERED_EACH:
            return
        if play:
            user.plays_privately = channel is None
        if channel and not self._is_banned(user):
            channel.table_queue.spoken_to = True
        where = channel.where if channel else self._in_private
        request = Request(self._who(user, channel), where, invocation)
        self._unanswered[identity] += 1
        user.pending_commands += 1
        self._private_hands.heard(user)
        task = asyncio.create_task(self._handle(request, user, channel, command, deals))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def _would_bet_unheard(self, user: User, channel: Channel | None, command: Command) -> bool:
        """Whether the command may start a hand in a channel where the bot cannot speak."""
        if not (channel and channel.state is State.MUTED) or command.deals_privately:
            return False
        return not self._service.in_round(self._realm, user.identity)

    async def _handle(
        self, request: Request, user: User, channel: Channel | None, command: Command, deals: bool
    ) -> None:
        identity = request.who.identity
        try:
            reply = await self._service.handle(request)
        finally:
            user.pending_commands -= 1
            self._unanswered[identity] -= 1
            if not self._unanswered[identity]:
                del self._unanswered[identity]
        # The user may have left or changed nick while their record was being loaded. The service
        # ignored that, as they had no seat yet, so report it again.
        renamed = user.nick != request.who.name
        left = channel is not None and channel.key not in user.channels
        if channel and channel.state is not State.OUT and (renamed or left):
            self._users.report(channel.key, identity)
        self._private_hands.handled(identity, channel, command, reply, deals=deals)
        if (
            reply.text
            and not reply.unheard
            and (not command.is_play or self._play_reply_limit.allows(user.rate_limit_key))
            and not self._private_hands.takes_reply(user, command, reply)
        ):
            self._answers.reply(user, channel, command, reply)
        self._private_hands.release(identity, user.identity)  # They may have logged in meanwhile.

    def _refuse(self, user: User, channel: Channel | None, text: Phrase) -> None:
        allowed = not self._is_banned(user) and self._refusal_limit.allows(user.rate_limit_key)
        if allowed and (channel is None or channel.has_table):
            self._answers.say(user, channel, text)

    def _on_invite(self, message: Message) -> None:
        invited, name = message.params[:2]
        if not (self._connection.is_me(invited) and message.userhost):
            return
        user = self._users.sender(message)
        if channel := self._channels.named(name):
            if not self._is_banned(user) and self._command_limit.allows(user.rate_limit_key):
                channel.join()
        elif self._is_admin(user):
            self._channels.add(name)


class _Addressed(NamedTuple):
    text: str
    surely: bool
    """False after a bare nick, as in "dealer busts again", which may be talk about the bot."""


def _addressed_to(nicks: set[str], text: str, isupport: ISupport) -> _Addressed | None:
    """What follows one of `nicks` at the start of `text`, in any form that clients complete.

    >>> _addressed_to({"dealer"}, "@Dealer, help", ISupport())
    _Addressed(text='help', surely=True)
    """
    found = _OPENING.fullmatch(text)
    if not found or isupport.fold(found[2]) not in map(isupport.fold, nicks):
        return None
    return _Addressed(found[4], surely=bool(found[1] or found[3]))
