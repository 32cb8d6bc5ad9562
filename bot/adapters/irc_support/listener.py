"""From a chat line to a request, and from its reply to a line."""

import asyncio
from collections import Counter
from functools import partial

from bot.adapters.irc_support.limits import Allowance
from bot.adapters.irc_support.link import Link
from bot.adapters.irc_support.replies import Post
from bot.adapters.irc_support.room import Room, State
from bot.adapters.irc_support.rooms import Rooms
from bot.adapters.irc_support.roster import Roster, User
from bot.adapters.irc_support.style import unformatted
from bot.adapters.irc_support.wire import Message
from bot.api.phrase import Phrase, printable
from bot.api.ports import Clock
from bot.api.requests import Invocation, Request, Where, Who
from bot.config import IrcNetwork
from bot.render.words import irc as words
from bot.table_service import TableService

MAX_UNANSWERED_EACH = 100
MAX_UNANSWERED = 5000


class Listener:
    def __init__(
        self,
        service: TableService,
        network: IrcNetwork,
        link: Link,
        roster: Roster,
        rooms: Rooms,
        post: Post,
        clock: Clock,
    ) -> None:
        self._service = service
        self._network = network
        self._link = link
        self._roster = roster
        self._rooms = rooms
        self._post = post
        self._in_private = Where(f"irc:{network.name}", None, network.name)
        self._commands = Allowance(network.user_commands_per_minute, clock)
        self._play_replies = Allowance(network.user_commands_per_minute, clock)
        self._hints = Allowance(1, clock)  # so few that no other bot can be drawn into a loop
        self._tasks: set[asyncio.Task[None]] = set()
        self._unanswered: Counter[str] = Counter()
        link.handlers.on("PRIVMSG", 2, self._on_message)
        link.handlers.on("INVITE", 2, self._on_invite)

    def _on_message(self, message: Message) -> None:
        target, text = message.params[:2]
        room, prefix = self._rooms.named(target), self._network.prefix
        text = unformatted(text)
        if room:
            if not text.startswith(prefix) or room.state is State.OUT:
                return
        elif not self._link.is_me(target) or text.startswith("\x01"):
            return
        if not self._is_live(message, room):
            return
        user = self._roster.sender(message)
        if self._is_among(user, self._network.ignore):
            return
        text = printable(text.removeprefix(prefix) if room else text.strip().removeprefix(prefix))
        invocation = self._service.parse(text) if text[:1].strip() else None
        if invocation is None:
            if room is None:
                self._hint(user, None, words.UNKNOWN())
        elif room and room.state is State.ARRIVING:
            room.hold(partial(self._submit, user, room, invocation))
        else:
            self._submit(user, room, invocation)

    def _is_live(self, message: Message, room: Room | None) -> bool:
        """Whether a person has just said it: not a server, a bot or a replay of history."""
        tags = message.tags
        if not message.userhost or self._link.is_me(message.nick):
            return False
        if "batch" in tags or "bot" in tags or "draft/bot" in tags:
            return False
        return not (room and "time" in tags and room.is_history(tags["time"]))

    def _is_among(self, user: User, people: tuple[str, ...]) -> bool:
        dialect = self._link.dialect
        for person in people:
            kind, _, name = person.partition(":")
            if kind == "mask" and dialect.matches(name, user.mask):
                return True
            if kind == "account" and dialect.fold(name) == dialect.fold(user.account):
                return True
        return False

    def _submit(self, user: User, room: Room | None, invocation: Invocation) -> None:
        identity, admin = user.identity, self._is_among(user, self._network.admins)
        if self._network.require_account and user.guest and not (admin or user.account):
            self._hint(user, room, words.ACCOUNT_NEEDED())
            return
        if invocation.command == "link" and not user.channels:  # a code could reach the nick's heir
            self._hint(user, room, words.CHANNEL_NEEDED())
            return
        play = self._service.is_play(invocation)
        if not (play or self._commands.grants(user.spender)):
            self._hint(user, room, words.TOO_FAST(limit=self._network.user_commands_per_minute))
            return
        if len(self._tasks) >= MAX_UNANSWERED or self._unanswered[identity] >= MAX_UNANSWERED_EACH:
            return
        modes: set[str] = set()
        if room:
            room.feed.spoken_to = True
            modes = user.channels.get(room.key, modes)
        who = Who(
            identity,
            user.nick,
            guest=user.guest,
            takes_private=True,
            admin=admin,
            operator=self._link.dialect.is_operator(modes),
            channels=frozenset(user.channels),
        )
        request = Request(who, room.where if room else self._in_private, invocation)
        self._unanswered[identity] += 1
        user.asking += 1
        task = asyncio.create_task(self._ask(request, user, room, play))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _ask(self, request: Request, user: User, room: Room | None, play: bool) -> None:
        identity = request.who.identity
        try:
            reply = await self._service.handle(request)
        finally:
            user.asking -= 1
            self._unanswered[identity] -= 1
            if not self._unanswered[identity]:
                del self._unanswered[identity]
        # A newcomer's record takes time to fetch, so news of them may have come before their seat.
        renamed = user.nick != request.who.name
        if room and room.state is not State.OUT and (renamed or room.key not in user.channels):
            self._roster.report(room.key, identity)
        if (
            reply.text
            and not reply.unheard
            and (not play or self._play_replies.grants(user.spender))
        ):
            self._answer(user, None if reply.secret else room, reply.text)

    def _hint(self, user: User, room: Room | None, text: Phrase) -> None:
        if self._hints.grants(user.spender) and (room is None or room.has_table):
            self._answer(user, room, text)

    def _answer(self, user: User, room: Room | None, text: Phrase) -> None:
        if room:
            room.replies.answer(text, user.nick)
        else:
            self._post.to(user).answer(text)

    def _on_invite(self, message: Message) -> None:
        invited, name = message.params[:2]
        if not (self._link.is_me(invited) and message.userhost):
            return
        user = self._roster.sender(message)
        if room := self._rooms.named(name):
            if self._commands.grants(user.spender):
                room.join()
        elif self._is_among(user, self._network.admins):
            self._rooms.add(name)
