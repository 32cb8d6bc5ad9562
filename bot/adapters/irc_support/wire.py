"""One socket to a server: the `irc` package's client, made safe against whatever comes or goes."""

import asyncio
import logging
import re
import ssl
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from irc.client_aio import AioConnection, AioReactor
from irc.connection import AioFactory
from jaraco.stream.buffer import LenientDecodingLineBuffer

from bot.adapters.irc_support.dialect import Dialect

log = logging.getLogger(__name__)

LINE_BYTES = 510
_MAX_UNFINISHED_BYTES = 64 * 1024
_MAX_UNSENT_BYTES = 4 * 1024 * 1024
_CONTROL = re.compile("[\x00\x01\x04-\x1f\x7f-\x9f]")  # all but bold and colour


class Message(NamedTuple):
    command: str
    """In capitals, or three digits."""
    nick: str
    userhost: str
    """Empty if a server sent it."""
    params: list[str]
    tags: dict[str, str]


def clip(text: str, limit: int) -> str:
    """The whole characters of `text` that fit into `limit` bytes."""
    return text.encode(errors="replace")[:limit].decode(errors="ignore")


class Wire(AioConnection):  # type: ignore[misc]
    """Good for one connection. Lines are never logged: they hold passwords and whispers."""

    buffer_class = LenientDecodingLineBuffer
    connected: bool

    def __init__(self, receive: Callable[[Message], None], opening: Sequence[str] = ()) -> None:
        """`opening` is sent ahead of NICK and USER."""
        loop = asyncio.get_running_loop()
        super().__init__(AioReactor(on_connect=lambda *_: self.send_raw(*opening), loop=loop))
        self.features = self.dialect = Dialect()
        self.closed = asyncio.Event()
        self._receive = receive

    async def open(self, host: str, port: int, nick: str, tls: ssl.SSLContext | None) -> None:
        await self.connect(
            host,
            port,
            nick,
            username="holecard",
            ircname="Holecard blackjack dealer",
            connect_factory=AioFactory(ssl=tls),
        )

    def send_raw(self, *lines: str) -> None:
        """The only way out. A CR that got past here would start a command of the user's choice."""
        if not self.connected or self.transport.is_closing():
            return
        for line in lines:
            self.transport.write(clip(_CONTROL.sub("", line), LINE_BYTES).encode() + b"\r\n")
        if self.transport.get_write_buffer_size() > _MAX_UNSENT_BYTES:
            self.disconnect()

    def disconnect(self, message: str = "") -> None:
        if self.connected:
            self.connected = False
            self.transport.abort()
        self.closed.set()

    def process_data(self, new_data: bytes) -> None:
        self.buffer.feed(new_data)
        for line in self.buffer:
            if line.strip() and not self.closed.is_set():
                try:
                    self._process_line(line)
                except Exception:
                    log.exception("Skipped a line from %s", self.server)
        if len(self.buffer) > _MAX_UNFINISHED_BYTES:
            self.disconnect()

    def _handle_other(self, params: list[str], command: Any, source: Any, tags: Any) -> None:
        nick, _, userhost = (source or "").partition("!")
        named = {tag["key"]: tag["value"] or "" for tag in tags or ()}
        self._receive(Message(command.code.upper(), nick, userhost, params, named))

    # The library's own would decode \x10r to CR, and make several messages of one with a CTCP.
    _handle_message = _handle_other

    def _handle_event(self, event: object) -> None:
        """Its events go unused: `Message` carries the same, as the server sent it."""


class Handlers:
    """Who acts on which command. One that comes with too few parameters is ignored."""

    def __init__(self) -> None:
        self._handlers: dict[str, list[tuple[int, Callable[[Message], None]]]] = {}

    def on(self, commands: str, params: int, handler: Callable[[Message], None]) -> None:
        for command in commands.split():
            self._handlers.setdefault(command, []).append((params, handler))

    def dispatch(self, message: Message) -> None:
        for params, handler in self._handlers.get(message.command, ()):
            if len(message.params) >= params:
                handler(message)
