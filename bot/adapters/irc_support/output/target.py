"""The target of a PRIVMSG or NOTICE: one channel or one nick."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.adapters.irc_support.output.bounces import OnBounce
from bot.adapters.irc_support.output.style import IrcStyle, size, split, unformatted
from bot.adapters.irc_support.server.line_socket import LINE_BYTES
from bot.api.language import Language
from bot.api.phrase import Phrase
from bot.config import IrcNetwork
from bot.render import words

# Readers get the line with `:nick!user@host` in front, and a server may change all three.
_ENVELOPE_BYTES = len(":!@ PRIVMSG  :") + 12 + 64
_NICK_BYTES = 16
_GUARD_BYTES = 3


@dataclass(frozen=True, eq=False, slots=True)
class SentLine:
    text: str
    """The line's text, without colour or bold."""
    formatted: bool
    undo: Callable[[], None]
    """Puts the line's content back in its queue, to be sent again."""
    heard: Callable[[], None]
    given_up: Callable[[], None]
    bounced: OnBounce


def ignore(*_: object) -> None:
    """The handler for a line's fate where that fate does not matter."""


@dataclass(eq=False)
class Target:
    _network: IrcNetwork
    _style: IrcStyle
    name: str
    _command: str
    _language: Callable[[], Language]

    def __post_init__(self) -> None:
        self.open = False
        """Whether lines may be sent to it now."""
        self.plain = False
        """True if the channel refuses colour and bold."""
        names = max(len(self._network.nick) + 2, _NICK_BYTES) + max(size(self.name), _NICK_BYTES)
        self.limit = LINE_BYTES - _ENVELOPE_BYTES - _GUARD_BYTES - names
        """The most bytes of text that a line can hold and still reach every reader whole."""
        self.on_sent: Callable[[SentLine], None] = lambda line: None

    @property
    def style(self) -> IrcStyle:
        """The style, in the language that the target's readers have now."""
        self._style = self._style.speaking(self._language())
        return self._style

    def draw(self, phrase: Phrase, lead: Phrase | None = None) -> list[str]:
        """`phrase` in pieces that each fit a line. `lead` starts all but the first."""
        draw = self.style.draw
        return split(draw(phrase), self.limit, draw(lead or words.irc.CONTINUED()))

    def address(self, nicks: list[str], text: Phrase) -> list[Phrase]:
        """`text` said to all of `nicks`, in as few lines as hold them."""
        groups: list[list[str]] = [[]]
        for nick in nicks:
            longer = words.irc.ADDRESSED_TO_SEVERAL(nicks=[*groups[-1], nick], text=text)
            if groups[-1] and size(self.style.draw(longer)) > self.limit:
                groups.append([])
            groups[-1].append(nick)
        return [words.irc.ADDRESSED_TO_SEVERAL(nicks=group, text=text) for group in groups]

    def line(
        self,
        text: str,
        undo: Callable[[], None] = ignore,
        heard: Callable[[], None] = ignore,
        *,
        guard: bool = False,
        given_up: Callable[[], None] = ignore,
        bounced: OnBounce = ignore,
    ) -> str:
        """Build the protocol's line for `text`, which the caller must write at once.

        In a channel, `heard`, `undo` or `given_up` is called once the line's fate is known. In
        private, `bounced` is called if the server refuses the line.
        """
        text = self.style.guard_start(unformatted(text) if self.plain else text, always=guard)
        bare = unformatted(text)
        self.on_sent(SentLine(bare, text != bare, undo, heard, given_up, bounced))
        return f"{self._command} {self.name} :{text}"
