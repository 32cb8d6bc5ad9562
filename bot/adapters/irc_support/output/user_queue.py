"""What waits to be said to users in private."""

from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache

from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.output.bounces import Bounces, OnBounce
from bot.adapters.irc_support.output.reply_queue import STALE_SECONDS, ReplyQueue
from bot.adapters.irc_support.output.style import IrcStyle
from bot.adapters.irc_support.output.target import Target
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.users import User
from bot.api.phrase import Phrase

OUTSIDER_SECONDS = 10.0
"""Answers to an outsider expire soon, as the bot would not see someone else take the nick."""
MAX_USER_QUEUES = 500


class WaitingPrompt(NamedTuple):
    draw: Callable[[], Phrase]
    is_current: Callable[[], bool]
    bounced: OnBounce
    in_crowd: bool


class UserQueue(ReplyQueue):
    """One user's private lines. They follow a nick change, and stop when the user has gone."""

    def __init__(self, user: User, target: Target, irc: IrcContext) -> None:
        super().__init__(target, irc.connection.send_queue, irc.clock)
        self._user, self._users = user, irc.users
        self._answer_seconds = STALE_SECONDS if user.channels else OUTSIDER_SECONDS
        self._prompt: WaitingPrompt | None = None

    def prompt(self, prompt: WaitingPrompt) -> None:
        """Send a prompt when the budget allows, if it is still current then."""
        self._prompt = prompt
        self._send_queue.wake(self)

    def priority(self) -> Priority | None:
        self.target.open = self._users.still_has_nick(self._user)
        if self._prompt and not (self.target.open and self._prompt.is_current()):
            self._prompt = None
        # For someone who plays in the channel, a private prompt is only a copy.
        needed = self._user.plays_privately and self._prompt and not self._prompt.in_crowd
        for_prompt = Priority.REPLY if needed else Priority.LOW
        return super().priority() or (for_prompt if self._prompt else None)

    def take(self) -> str:
        self.target.name = self._user.nick
        if self._pieces or not self._prompt:
            return super().take()
        prompt, self._prompt = self._prompt, None
        return self.target.line(self.target.style.draw(prompt.draw()), bounced=prompt.bounced)


class UserQueues:
    """Each user's private queue. Past the limit, the one unused for longest is dropped."""

    def __init__(self, irc: IrcContext) -> None:
        self._irc = irc
        self.style = IrcStyle(irc.network)
        self._bounces = Bounces(irc.connection, irc.clock)
        self._queues: LRUCache[User | tuple[str, str], UserQueue] = LRUCache(MAX_USER_QUEUES)
        """An outsider's key is their mask and identity, as they are a new `User` at each line."""

    def target(self, nick: str, identity: Callable[[], str]) -> Target:
        """A target for private lines. `identity` is a function, since a login can change it."""
        network, language_of = self._irc.network, self._irc.service.language_of
        command = "NOTICE" if network.private == "notice" else "PRIVMSG"
        target = Target(network, self.style, nick, command, lambda: language_of(identity()))
        target.on_sent = lambda line: self._bounces.sent(target.name, line.bounced)
        return target

    def to(self, user: User) -> UserQueue:
        key = user if user.channels or user.gone else (user.mask, user.identity)
        if key not in self._queues:
            if len(self._queues) == MAX_USER_QUEUES:
                self._irc.connection.send_queue.forget(self._queues.popitem()[1])
            target = self.target(user.nick, lambda: user.identity)
            self._queues[key] = UserQueue(user, target, self._irc)
        return self._queues[key]
