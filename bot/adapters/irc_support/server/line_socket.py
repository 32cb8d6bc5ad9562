"""One socket to a server, with limits on what is read and written.

Lines are parsed by the `irc` package, but its client is not used. That would make CR of a quoted
`r` and split a message that holds a CTCP, and importing it takes a tenth of a small run's memory.
"""

import asyncio
import hashlib
import logging
import re
import socket
import ssl
import sys
from collections.abc import Callable

from jaraco.stream.buffer import LenientDecodingLineBuffer

from bot.adapters.irc_support.server.isupport import ISupport
from bot.adapters.irc_support.server.message import Message
from bot.api.ports import PlatformError
from bot.config import IrcNetwork

log = logging.getLogger(__name__)

LINE_BYTES = 510
_ISUPPORT = "005"
_MAX_UNFINISHED_BYTES = 64 * 1024
_MAX_UNSENT_BYTES = 4 * 1024 * 1024
_CONTROL = re.compile("[\x00\x01\x04-\x1f\x7f-\x9f]")  # It spares only bold and colour.


def clip(text: str, limit: int) -> str:
    """The whole characters of `text` that fit into `limit` bytes."""
    return text.encode(errors="replace")[:limit].decode(errors="ignore")


class LineSocket(asyncio.Protocol):
    """The socket of one connection. It logs no lines, as they hold passwords and private text."""

    transport: asyncio.Transport

    def __init__(self, network: IrcNetwork, receive: Callable[[Message], None]) -> None:
        self.isupport = ISupport()
        self.connected = False
        self.closed = asyncio.Event()
        self._network, self._receive = network, receive
        self._lines = LenientDecodingLineBuffer()

    async def open(self, network: IrcNetwork, tls: ssl.SSLContext | None) -> None:
        connect = asyncio.get_running_loop().create_connection
        self.transport, _ = await connect(lambda: self, network.host, network.port, ssl=tls)
        # This comes before any line is sent, since one may hold the password.
        if network.fingerprint:
            certificate = self.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
            if (found := hashlib.sha256(certificate or b"").hexdigest()) != network.fingerprint:
                self.transport.abort()
                raise WrongFingerprint(found)
        self.connected = True
        self.send_raw("CAP LS 302")
        if network.password and network.login == "server":
            self.send_raw(f"PASS :{network.password}")
        self.send_raw(f"NICK {network.nick}", f"USER holecard 0 * :{network.realname}")

    def send_raw(self, *lines: str) -> None:
        """Write lines without control characters: a CR in a user's text would start a command."""
        if not self.connected or self.transport.is_closing():
            return
        for line in lines:
            self.transport.write(clip(_CONTROL.sub("", line), LINE_BYTES).encode() + b"\r\n")
        if self.transport.get_write_buffer_size() > _MAX_UNSENT_BYTES:
            self.disconnect()

    def disconnect(self) -> None:
        if self.connected:
            self.connected = False
            self.transport.abort()
        self.closed.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.disconnect()

    def data_received(self, data: bytes) -> None:
        self._lines.feed(data)
        for line in self._lines:
            if line.strip() and not self.closed.is_set():
                try:
                    self._take(Message.read(line))
                except Exception:
                    log.exception("Skipped a line from %s", self._network.host)
        if len(self._lines) > _MAX_UNFINISHED_BYTES:
            self.disconnect()
        if sys.platform == "linux" and self.connected and not self.transport.is_closing():
            # A server holds its next line until the last is acknowledged. After a PONG, which gets
            # no answer, Linux would wait 40 ms before it did that.
            sock = self.transport.get_extra_info("socket")
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)

    def _take(self, message: Message) -> None:
        if message.command == _ISUPPORT:
            self.isupport.load(message.params)
        self._receive(message)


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
