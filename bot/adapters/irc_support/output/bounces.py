"""Learning which private lines the server has refused, and why.

A refusal names the nick but not the line. It follows that line closely, so it is taken to be about
the last one that was sent to the nick and has not been refused already.
"""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto

from cachetools import TTLCache

from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.message import ERRORS, Message
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.render import words

EXPLAIN_SECONDS = 600
"""The least time between two explanations of why someone's private lines go to a channel."""
_REFUSAL_SECONDS = 60.0
"""How long after a line its refusal may still come."""
_MAX_NICKS = 2000
_MAX_LINES_EACH = 16
_NOT_REFUSALS = ("432", "433", "435", "436", "437", "438", "441", "717")
"""These name a nick but refuse no line: errors of NICK and MODE, and the 717 after a 716."""


class Bounce(Enum):
    BLOCKED = auto()
    """The user does not take the bot's messages. Servers keep adding numerics that mean this."""
    THROTTLED = auto()
    """The bot has written to too many people just now."""
    NO_SUCH_NICK = auto()


OnBounce = Callable[[Bounce], None]
_KINDS = {"401": Bounce.NO_SUCH_NICK, "439": Bounce.THROTTLED, "707": Bounce.THROTTLED}


def explanation(bounce: Bounce, own_nick: str) -> Phrase | None:
    """What to tell the user, in a channel, about a private line that was refused."""
    if bounce is Bounce.BLOCKED:
        return words.irc.PRIVATE_BLOCKED(command=f"/accept {own_nick}", mode="+g", other_mode="+R")
    return words.irc.PRIVATE_THROTTLED() if bounce is Bounce.THROTTLED else None


class Bounces:
    def __init__(self, connection: Connection, clock: Clock) -> None:
        self._connection = connection
        self._lately = TTLCache[str, deque[OnBounce]](_MAX_NICKS, _REFUSAL_SECONDS, clock.steady)
        connection.handlers.on(ERRORS, 2, self._on_error)

    def sent(self, nick: str, bounced: OnBounce) -> None:
        key = self._connection.isupport.fold(nick)
        lines = self._lately[key] = self._lately.get(key) or deque(maxlen=_MAX_LINES_EACH)
        lines.append(bounced)

    def _on_error(self, message: Message) -> None:
        if message.command in _NOT_REFUSALS:
            return
        for name in _subjects(message):
            if lines := self._lately.get(self._connection.isupport.fold(name)):
                lines.pop()(_KINDS.get(message.command, Bounce.BLOCKED))
                return


def _subjects(message: Message) -> list[str]:
    """The nicks that an error may be about. If it has only a sentence, its last word is taken."""
    *named, sentence = message.params[1:]
    if message.command == "FAIL":
        return named[1:] if message.params[0] in ("PRIVMSG", "NOTICE") else []
    return named or [word.strip("\x02()'\".") for word in sentence.split()[-1:]]
