"""One socket to a server: the `irc` package's client, with limits on what is read and written."""

import asyncio
import hashlib
import logging
import re
import socket
import ssl
import sys
from collections.abc import Callable
from typing import Any

from irc.client_aio import AioConnection, AioReactor
from irc.connection import AioFactory
from jaraco.stream.buffer import LenientDecodingLineBuffer

from bot.adapters.irc_support.server.isupport import ISupport
from bot.adapters.irc_support.server.message import Message
from bot.api.ports import PlatformError
from bot.config import IrcNetwork

log = logging.getLogger(__name__)

LINE_BYTES = 510
_MAX_UNFINISHED_BYTES = 64 * 1024
_MAX_UNSENT_BYTES = 4 * 1024 * 1024
_CONTROL = re.compile("[\x00\x01\x04-\x1f\x7f-\x9f]")  # It spares only bold and colour.


def clip(text: str, limit: int) -> str:
    """The whole characters of `text` that fit into `limit` bytes."""
    return text.encode(errors="replace")[:limit].decode(errors="ignore")


class LineSocket(AioConnection):  # type: ignore[misc]
    """The socket of one connection. It logs no lines, as they hold passwords and private text."""

    buffer_class = LenientDecodingLineBuffer
    connected: bool

    def __init__(self, network: IrcNetwork, receive: Callable[[Message], None]) -> None:
        opening_lines = ["CAP LS 302"]  # These are sent ahead of NICK and USER.
        if network.password and network.login == "server":
            opening_lines.append(f"PASS :{network.password}")
        loop = asyncio.get_running_loop()
        super().__init__(AioReactor(on_connect=lambda *_: self.send_raw(*opening_lines), loop=loop))
        self.features = self.isupport = ISupport()
        self.closed = asyncio.Event()
        self._receive = receive

    async def open(self, network: IrcNetwork, tls: ssl.SSLContext | None) -> None:
        async def connect_and_verify(protocol: Any, address: tuple[str, int]) -> Any:
            transport, protocol = await AioFactory(ssl=tls)(protocol, address)
            # This comes before any line is sent, since one may hold the password.
            if network.fingerprint:
                certificate = transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
                if (found := hashlib.sha256(certificate or b"").hexdigest()) != network.fingerprint:
                    transport.abort()
                    raise WrongFingerprint(found)
            return transport, protocol

        await self.connect(
            network.host,
            network.port,
            network.nick,
            username="holecard",
            ircname=network.realname,
            connect_factory=connect_and_verify,
        )

    def send_raw(self, *lines: str) -> None:
        """Write lines without control characters: a CR in a user's text would start a command."""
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
        if sys.platform == "linux" and self.connected and not self.transport.is_closing():
            # A server holds its next line until the last is acknowledged. After a PONG, which gets
            # no answer, Linux would wait 40 ms before it did that.
            sock = self.transport.get_extra_info("socket")
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)

    def _handle_other(self, params: list[str], command: Any, source: Any, tags: Any) -> None:
        nick, _, userhost = (source or "").partition("!")
        named = {tag["key"]: tag["value"] or "" for tag in tags or ()}
        self._receive(Message(command.code.upper(), nick, userhost, params, named))

    # The library's handler would decode \x10r to CR, and split a message that holds a CTCP.
    _handle_message = _handle_other

    def _handle_event(self, event: object) -> None:
        """Ignore the library's events: `Message` has the same data, as the server sent it."""


class WrongFingerprint(Exception):
    """The server's certificate is not the pinned one. The message is its real fingerprint."""


def tls_context(network: IrcNetwork) -> ssl.SSLContext:
    """Whom the bot trusts on this network, and the certificate that it shows there."""
    setting = f"ca_file {network.ca_file}"
    try:
        context = ssl.create_default_context(cafile=network.ca_file or None)
        if network.client_certificate:
            setting = f"client_certificate {network.client_certificate}"
            # Without a password, OpenSSL would ask at the terminal for that of an encrypted key.
            context.load_cert_chain(network.client_certificate, password="")
    except OSError as error:
        raise PlatformError(f"IRC network {network.name}: cannot use {setting}: {error}") from error
    if network.fingerprint:  # `LineSocket.open` compares the fingerprint instead.
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
