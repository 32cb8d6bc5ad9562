"""The bot's way of speaking to one channel or one person."""

from collections import deque
from collections.abc import Callable

from bot.adapters.irc_support.style import IrcStyle, size, unformatted
from bot.adapters.irc_support.wire import LINE_BYTES
from bot.config import IrcNetwork

# Readers get the line with `:nick!user@host` in front, and a server may change all three.
_ENVELOPE = len(":!@ PRIVMSG  :") + 12 + 64
_SPARE_NICK = 16
_DEFUSER = 3
_REMEMBERED_LINES = 16


class Voice:
    def __init__(self, network: IrcNetwork, style: IrcStyle, target: str, verb: str) -> None:
        self.style = style
        self.target = target
        self.open = False
        self.plain = False
        """The channel takes no colour or bold."""
        names = max(len(network.nick) + 2, _SPARE_NICK) + max(size(target), _SPARE_NICK)
        self.limit = LINE_BYTES - _ENVELOPE - _DEFUSER - names
        """Bytes of text that reach every reader whole."""
        self._verb = verb
        self._sent: deque[tuple[bool, Callable[[], None] | None]] = deque(maxlen=_REMEMBERED_LINES)

    def line(
        self, text: str, undo: Callable[[], None] | None = None, *, defuse: bool = False
    ) -> str:
        """The line to write. `undo` puts its content back in the queue, should it bounce."""
        bare = unformatted(text)
        if self.plain:
            text = bare
        self._sent.append((text != bare, undo))
        return f"{self._verb} {self.target} :{self.style.defused(text, always=defuse)}"

    def take_back(self, bounced: int) -> bool:
        """Queue the last lines again. Returns whether their formatting may have been the cause."""
        formatted = [sent for sent in self._sent if sent[0]]
        to_blame = len(formatted) >= bounced and not self.plain
        for _, undo in reversed((formatted if to_blame else list(self._sent))[-bounced:]):
            if undo:
                undo()
        self._sent.clear()
        return to_blame
