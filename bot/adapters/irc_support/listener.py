"""From a chat line to a request, and from its reply to a line."""

import asyncio
from collections import Counter
from functools import partial

from bot.adapters.irc_support.addressing import addressed_to
from bot.adapters.irc_support.bounced_answers import BouncedAnswers
from bot.adapters.irc_support.channels.channel import Channel, State
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.output.private_queue import PrivateQueues
from bot.adapters.irc_support.output.style import unformatted
from bot.adapters.irc_support.private_hands import PrivateHands
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.message import Message
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.staleness import still_true
from bot.adapters.irc_support.users import User, UserList
from bot.api.phrase import Phrase, printable
from bot.api.ports import Clock
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where, Who
from bot.config import IrcNetwork
from bot.engine.keyboard import after_prefix
from bot.limits import RateLimit
from bot.render import words
from bot.render.welcomes import to_entrants, to_several
from bot.table_service import TableService

MAX_UNANSWERED_EACH = 100
MAX_UNANSWERED = 5000


class Listener:
    def __init__(
        self,
        service: TableService,
        network: IrcNetwork,
        connection: Connection,
        users: UserList,
        channels: ChannelList,
        private_queues: PrivateQueues,
        private_hands: PrivateHands,
        clock: Clock,
    ) -> None:
        self._service = service
        self._network = network
        self._connection = connection
        self._users = users
        self._channels = channels
        self._private_queues = private_queues
        self._private_hands = private_hands
        self._realm = f"irc:{network.name}"
        self._in_private = Where(self._realm, None, network.name)
        self._command_limit = RateLimit(network.user_commands_per_minute, 60, clock.steady)
        self._play_reply_limit = RateLimit(network.user_commands_per_minute, 60, clock.steady)
        # One a minute, so that this bot and another cannot answer each other for ever.
        self._refusal_limit = RateLimit(1, 60, clock.steady)
        self._bounced_answers = BouncedAnswers(service, connection, channels, clock)
        self._tasks: set[asyncio.Task[None]] = set()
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
        addressed = addressed_to(nicks, text, self._connection.isupport)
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
                self._answer(user, channel, nudge, about_play=True)
        elif channel and channel.state is State.JOINING:
            channel.hold(partial(self._submit, user, channel, invocation))
        else:
            self._submit(user, channel, invocation)

    def _is_live(self, message: Message, channel: Channel | None) -> bool:
        """Whether a person has just said it: not a server, a bot or a replay of history."""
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

    def _who(self, user: User, channel: Channel | None = None) -> Who:
        modes = user.channels.get(channel.key, set()) if channel else set()
        return Who(
            user.identity,
            user.nick,
            guest=user.guest,
            takes_private=True,
            admin=self._is_among(user, self._network.admins),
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
        identity, admin = user.identity, self._is_among(user, self._network.admins)
        if self._network.require_account and user.guest and not (admin or user.account):
            self._refuse(user, channel, words.irc.ACCOUNT_NEEDED())
            return
        if invocation.command == "link" and not user.channels:
            # The reply holds a secret code. The bot would not see this user quit, so someone else
            # might hold the nick by the time it is sent.
            self._refuse(user, channel, words.irc.CHANNEL_NEEDED())
            return
        play = self._service.is_play(invocation)
        if not (play or self._command_limit.allows(user.rate_limit_key)):
            limit = self._network.user_commands_per_minute
            self._refuse(user, channel, words.irc.TOO_FAST(count=limit))
            return
        if play and self._would_bet_unheard(user, channel, invocation):
            self._refuse(user, None, words.play.NO_BETS())
            return
        deals = play and not self._service.in_round(self._realm, identity)
        if deals and self._private_hands.is_out_of_reach(user):
            self._private_hands.answer(identity, words.irc.LAST_HAND_FIRST())
            self._private_hands.heard(user)
            return
        if len(self._tasks) >= MAX_UNANSWERED or self._unanswered[identity] >= MAX_UNANSWERED_EACH:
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
        task = asyncio.create_task(self._handle(request, user, channel, play, deals))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _would_bet_unheard(
        self, user: User, channel: Channel | None, invocation: Invocation
    ) -> bool:
        """Whether it may start a hand at a table in whose channel the bot cannot speak."""
        if not (channel and channel.state is State.MUTED) or invocation.command == "solo":
            return False
        return not self._service.in_round(self._realm, user.identity)

    async def _handle(
        self, request: Request, user: User, channel: Channel | None, play: bool, deals: bool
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
        command = request.invocation.command
        if reply.view and reply.view.private and (deals or command == "solo"):
            self._private_hands.asked_for(identity, channel)
        if (
            reply.text
            and not reply.unheard
            and (not play or self._play_reply_limit.allows(user.rate_limit_key))
        ):
            self._reply(user, channel, reply, reply.text, request.invocation)
        for each in {identity, user.identity}:  # They may have logged in meanwhile.
            self._private_hands.wake(each)

    def _reply(
        self, user: User, channel: Channel | None, reply: Reply, text: Phrase, asked: Invocation
    ) -> None:
        view, play = reply.view, self._service.is_play(asked)
        if view and view.private and play and self._private_hands.answer(user.identity, text):
            return
        if channel and to_entrants(text):
            # One private line each would take a large field longer than its sign-up lasts.
            channel.reply_queue.welcome_together(text, user.nick, lambda: not user.gone)
        elif reply.secret:
            waits_as = None
            if view and view.crowded:
                # A crowd's private answers are many, and must not hold up its table.
                waits_as = Priority.LOWEST if to_several(text) else Priority.LOW
            instead = self._bounced_answers.repeatable(asked.command, channel, reply)
            self._answer_privately(user, channel, text, instead, waits_as)
        else:
            self._answer(user, channel, text, about_play=play and not reply.ok)

    def _refuse(self, user: User, channel: Channel | None, text: Phrase) -> None:
        allowed = not self._is_banned(user) and self._refusal_limit.allows(user.rate_limit_key)
        if allowed and (channel is None or channel.has_table):
            self._answer(user, channel, text)

    def _answer(
        self, user: User, channel: Channel | None, text: Phrase, *, about_play: bool = False
    ) -> None:
        if channel is None:
            self._answer_privately(user, None, text, about_play=about_play)
            return
        check = still_true(text, user, channel, about_play=about_play)
        if to_several(text) and channel.table_queue.may_fill_up:
            channel.reply_queue.welcome_together(text, user.nick, check)
        else:
            admin = not about_play and self._is_among(user, self._network.admins)
            channel.reply_queue.answer(text, user.nick, admin=admin, still_true=check)

    def _answer_privately(
        self,
        user: User,
        asked_in: Channel | None,
        text: Phrase,
        instead: Phrase | None = None,
        waits_as: Priority | None = None,
        *,
        about_play: bool = False,
    ) -> None:
        """`instead` is said in a channel if it bounces."""
        admin = not (about_play or waits_as) and self._is_among(user, self._network.admins)
        bounced = self._bounced_answers.handler(user, asked_in, instead, waits_as)
        self._private_queues.to(user).answer(text, admin=admin, waits_as=waits_as, bounced=bounced)

    def _on_invite(self, message: Message) -> None:
        invited, name = message.params[:2]
        if not (self._connection.is_me(invited) and message.userhost):
            return
        user = self._users.sender(message)
        if channel := self._channels.named(name):
            if not self._is_banned(user) and self._command_limit.allows(user.rate_limit_key):
                channel.join()
        elif self._is_among(user, self._network.admins):
            self._channels.add(name)
