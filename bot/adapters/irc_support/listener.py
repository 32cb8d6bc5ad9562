"""Turning chat lines into requests to the service.

A command counts only at the start of a line, after the prefix or the bot's nick. Notices, CTCP,
replayed history and users who are marked as bots are not heard.
"""

import asyncio
import re
from collections import Counter
from functools import partial

from bot.adapters.irc_support.answers import Answers
from bot.adapters.irc_support.channels.channel import Channel, State
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.output.style import unformatted
from bot.adapters.irc_support.private_hands.sender import PrivateHandSender
from bot.adapters.irc_support.server.isupport import ISupport
from bot.adapters.irc_support.server.message import Message
from bot.adapters.irc_support.users import User
from bot.api.commands import Command
from bot.api.phrase import Phrase, printable
from bot.api.requests import Invocation, Request, Where, Who
from bot.engine.keyboard import after_prefix
from bot.limits import RateLimit
from bot.render import words

MAX_UNANSWERED_EACH = 100
MAX_UNANSWERED = 5000
_OPENING = re.compile(
    r"\s*(?P<sign>[@+%&~<]?)(?P<nick>[\w\[\]\\`^{|}-]+)"
    r"(?:\s*(?P<mark>[:,;>：，、]+)\s*|\s+|$)(?P<text>.*)"
)


class Listener:
    def __init__(
        self, irc: IrcContext, channels: ChannelList, answers: Answers, hands: PrivateHandSender
    ) -> None:
        network, connection, clock = irc.network, irc.connection, irc.clock
        self._irc, self._service, self._connection = irc, irc.service, connection
        self._channels, self._answers, self._private_hands = channels, answers, hands
        self._in_private = Where(self._irc.realm, None, network.name)
        self._command_limit = RateLimit(network.user_commands_per_minute, 60, clock.steady)
        self._play_reply_limit = RateLimit(network.user_commands_per_minute, 60, clock.steady)
        # A user is refused once a minute at most, or two bots could answer each other for ever.
        self._refusal_limit = RateLimit(1, 60, clock.steady)
        self.tasks: set[asyncio.Task[None]] = set()
        """One for each command that the service has yet to answer."""
        self._unanswered: Counter[str] = Counter()
        connection.handlers.on("PRIVMSG", 2, self._on_message)
        connection.handlers.on("INVITE", 2, self._on_invite)

    def _on_message(self, message: Message) -> None:
        target, text = message.params[:2]
        channel, prefix = self._channels.named(target), self._irc.network.prefix
        text = unformatted(text)
        to_me = self._connection.is_me(target) and not text.startswith("\x01")
        heard = channel.state is not State.OUT if channel else to_me
        if not (heard and self._is_live(message, channel)):
            return
        user = self._irc.users.sender(message)
        if user.is_among(self._irc.network.ignore, self._connection.isupport):
            return
        if channel:
            self._channels.voices[channel].heard(user)
        nicks = {self._connection.nick, self._irc.network.nick}
        addressed = _addressed_to(nicks, text, self._connection.isupport)
        if addressed:
            text = addressed["text"]
        prefixed = after_prefix(text, prefix)
        text = printable(prefixed or text)
        invocation, identity = None, user.identity
        if prefixed or addressed or not channel:
            where = channel.where if channel else self._in_private
            self._service.heard(self._who(user, channel), where)
            invocation = self._service.parse(text, where, identity)
        if invocation is None:
            if self._is_banned(user):
                return
            # After a bare nick, as in "dealer busts again", the line may be talk about the bot.
            if channel is None or (addressed and (addressed["sign"] or addressed["mark"])):
                self._refuse(user, channel, words.irc.UNKNOWN())
            elif nudge := self._service.nudge(identity, channel.key, text, prefixed=bool(prefixed)):
                self._answers.say(user, channel, nudge, about_play=True)
        elif channel and channel.state is State.JOINING:
            channel.hold(partial(self._submit, user, channel, invocation))
        else:
            self._submit(user, channel, invocation)

    def _is_live(self, message: Message, channel: Channel | None) -> bool:
        """Whether a person has just said this line, and not a server, a bot or a replay."""
        tags = message.tags
        is_person = message.userhost and not self._connection.is_me(message.nick)
        if not is_person or "batch" in tags or "bot" in tags or "draft/bot" in tags:
            return False
        return not (channel and "time" in tags and channel.is_history(tags["time"]))

    def _who(self, user: User, channel: Channel | None = None) -> Who:
        modes = user.channels.get(channel.key, set()) if channel else set()
        return Who(
            user.identity,
            user.nick,
            guest=user.guest,
            takes_private=True,
            admin=self._irc.is_admin(user),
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
        identity, admin = user.identity, self._irc.is_admin(user)
        if self._irc.network.require_account and user.guest and not (admin or user.account):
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
            limit = self._irc.network.user_commands_per_minute
            self._refuse(user, channel, words.irc.TOO_FAST(count=limit))
            return
        deals = play and not self._service.in_round(self._irc.realm, identity)
        if deals and channel and channel.state is State.MUTED and not command.deals_privately:
            self._refuse(user, None, words.play.NO_BETS())  # Nobody would see the cards.
            return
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
            self._irc.users.report(channel.key, identity)
        self._private_hands.handled(identity, channel, command, reply, deals=deals)
        # If this channel's table has been removed, a move is still meant for this bot.
        had_table = command.at_table and channel and channel.table_queue.view
        # While the dealer must be silent, "play is paused" could only be said once it is untrue.
        in_time = reply.ok or self._service.lease.sure
        if reply.text and in_time and (had_table or not reply.unheard):
            allowed = not command.is_play or self._play_reply_limit.allows(user.rate_limit_key)
            if allowed and not self._private_hands.takes_reply(user, command, reply):
                self._answers.reply(user, channel, command, reply)
        self._private_hands.wake(identity, user.identity)  # They may have logged in meanwhile.

    def _refuse(self, user: User, channel: Channel | None, text: Phrase) -> None:
        allowed = not self._is_banned(user) and self._refusal_limit.allows(user.rate_limit_key)
        if allowed and (channel is None or channel.has_table):
            self._answers.say(user, channel, text)

    def _on_invite(self, message: Message) -> None:
        invited, name = message.params[:2]
        if not (self._connection.is_me(invited) and message.userhost):
            return
        user = self._irc.users.sender(message)
        if channel := self._channels.named(name):
            if not self._is_banned(user) and self._command_limit.allows(user.rate_limit_key):
                channel.join()
        elif self._irc.is_admin(user):
            self._channels.add(name)


def _addressed_to(nicks: set[str], text: str, isupport: ISupport) -> re.Match[str] | None:
    """Match `text` if it starts with one of `nicks`, in any form that clients complete.

    >>> _addressed_to({"dealer"}, "@Dealer, help", ISupport())["text"]
    'help'
    """
    found = _OPENING.fullmatch(text)
    return found if found and isupport.fold(found["nick"]) in map(isupport.fold, nicks) else None
