"""A parsed line from the server, and its dispatch to handlers."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from irc.message import Arguments, Tag

from bot.api.phrase import printable

ERRORS = "errors"
"""A handler that is registered for this, in place of a command, gets every error."""
_NOT_ERRORS = ("710", "728", "729")  # These are a knock and the list of quiets.
_LINE = re.compile(
    r"(?:@(?P<tags>[^ ]*) )? *(?::(?P<source>[^ ]+) +)?(?P<command>[^ ]*)(?P<rest>.*)"
)


class Message(NamedTuple):
    command: str
    """A word in capitals, or a numeric of three digits."""
    nick: str
    userhost: str
    """The sender's `user@host`. It is empty if a server sent the message."""
    params: list[str]
    tags: dict[str, str]

    @classmethod
    def read(cls, line: str) -> "Message":
        """Parse a line without its line break.

        >>> tuple(Message.read("@bot :ann!a@host privmsg #games :bet 10"))
        ('PRIVMSG', 'ann', 'a@host', ['#games', 'bet 10'], {'bot': ''})
        """
        parts = _LINE.match(line)
        assert parts  # Every part may be empty.
        nick, _, userhost = (parts["source"] or "").partition("!")
        tags = {tag["key"]: tag["value"] or "" for tag in Tag.from_group(parts["tags"]) or ()}
        params = Arguments.from_group(parts["rest"])
        return cls(parts["command"].upper(), nick, userhost, params, tags)

    @property
    def is_error(self) -> bool:
        """Whether it is an error. Servers keep adding numerics, so nearly all from 400 up count."""
        command = "" if self.userhost else self.command
        is_high = command.isdigit() and command >= "400"
        return command == "FAIL" or (is_high and command not in _NOT_ERRORS)

    @property
    def is_server_notice(self) -> bool:
        return self.command == "NOTICE" and not self.userhost

    @property
    def reason(self) -> str:
        """The server's own words, fit for a log."""
        return f"{printable(self.params[-1])} ({self.command})"

    def words(self) -> Iterator[str]:
        """Each word that could name a channel. Some servers name it only inside a sentence."""
        for word in " ".join(self.params).split():
            yield word
            yield word.strip("\x02()'\".,:")


class Handlers:
    """Handlers by IRC command. A handler is skipped if a message has too few parameters for it."""

    def __init__(self) -> None:
        self._handlers: dict[str, list[tuple[int, Callable[[Message], None]]]] = {}

    def on(self, commands: str, params: int, handler: Callable[[Message], None]) -> None:
        for command in commands.split():
            self._handlers.setdefault(command, []).append((params, handler))

    def dispatch(self, message: Message) -> None:
        for_errors = self._handlers.get(ERRORS, ()) if message.is_error else ()
        for params, handler in (*self._handlers.get(message.command, ()), *for_errors):
            if len(message.params) >= params:
                handler(message)
