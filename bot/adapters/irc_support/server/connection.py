"""Staying connected to a network: TLS, keepalive, back-off and the bot's own nick.

These waits are about the network, so they run on the event loop's time and not the table's clock.
"""

import asyncio
import contextlib
import itertools
import logging
import random
import ssl
from collections.abc import Callable

from bot.adapters.irc_support.server.capabilities import Capabilities
from bot.adapters.irc_support.server.line_socket import LineSocket, WrongFingerprint, tls_context
from bot.adapters.irc_support.server.login import Login
from bot.adapters.irc_support.server.message import Handlers, Message
from bot.adapters.irc_support.server.round_trips import RoundTrips
from bot.adapters.irc_support.server.send_queue import SendQueue
from bot.api.lease import Lease
from bot.api.phrase import printable
from bot.api.ports import Clock, PlatformError
from bot.config import IrcNetwork
from bot.limits import Backoff

log = logging.getLogger(__name__)

KEEPALIVE_SECONDS = 20.0
"""The interval at which the connection is checked."""
_SILENT_INTERVALS_TO_PING = 2
"""After one whole interval of silence the server gets a PING, and two more to answer it."""
LOGIN_SECONDS = 60.0
FIRST_RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 120.0
_STABLE_SECONDS = 60.0
"""A connection that lasted this long resets the back-off."""
_QUIT_SECONDS = 2.0


class Connection:
    def __init__(
        self,
        network: IrcNetwork,
        clock: Clock,
        on_connected: Callable[[], None],
        on_disconnected: Callable[[], None],
        lease: Lease | None = None,
    ) -> None:
        self._lease = lease or Lease()
        self.nick = network.nick
        self.opened = False
        """Whether the last attempt got as far as an open socket, with TLS if that is on."""
        self.postponed = False
        """Whether the last attempt ended because services could not check the login."""
        self.refusal = ""
        """Why the last attempt ended, if that points to the settings."""
        self.ready = False
        self.send_queue = SendQueue(network, clock, self._write, self._lease)
        self.round_trips = RoundTrips(self.send_queue, Clock())
        self.handlers = Handlers()
        """These get the server's messages once the bot is logged in."""
        self._network = network
        self._on_connected = on_connected
        self._on_disconnected = on_disconnected
        self._ever_ready = False
        self._failure = ""
        self._silent_intervals = 0
        self._closing = asyncio.Event()
        self._start_afresh()

    @property
    def cause(self) -> str:
        """Why the last attempt ended."""
        return self.refusal or self._failure

    def join_line(self, channel: str) -> str:
        fold = self.isupport.fold
        keys = {fold(name): key for name, key in self._network.keys.items()}
        return f"JOIN {channel} {keys.get(fold(channel), '')}".rstrip()

    def is_me(self, nick: str) -> bool:
        return self.isupport.fold(nick) == self.isupport.fold(self.nick)

    def send_now(self, line: str) -> None:
        """Send a line without charging the flood budget, as when a connection starts or ends.

        While another process may have taken over, only what keeps up the connection is sent.
        """
        if self._lease.sure or not self.ready or line.startswith(("PING ", "PONG ")):
            self.socket.send_raw(line)

    async def run(self) -> None:
        name, loop = self._network.name, asyncio.get_running_loop()
        if self._network.password and not self._network.tls:
            log.warning("%s: tls is off, so the password travels in the clear", name)
        backoff = Backoff(FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS)
        while not self._closing.is_set():
            began = loop.time()
            await self.connect_once()
            if self._closing.is_set():
                return
            # Settings that have worked once are not at fault: NickServ may just be down.
            if self.refusal and not self._ever_ready:
                raise PlatformError(f"IRC network {name}: {self.refusal}")
            if loop.time() - began > _STABLE_SECONDS:
                backoff.reset()
            pause = backoff.failed()
            log.warning("%s: %s; trying again in %.0f s", name, self.cause, pause)
            await _wait(self._closing, pause * random.uniform(0.8, 1.2))

    async def close(self, reason: str) -> None:
        self._closing.set()
        if self.ready and self._lease.sure:
            # Let the server close the socket, or a throttling one would drop our last lines.
            self.send_now(f"QUIT :{reason}")
            self.send_queue.clear()
            await _wait(self.socket.closed, _QUIT_SECONDS)
        self.socket.disconnect()

    async def connect_once(self) -> None:
        """Connect, and return when that connection has ended. `cause` then says why it did."""
        network, self.opened, self.postponed = self._network, False, False
        tls = tls_context(network) if network.tls else None
        address = f"{network.host}:{network.port}"
        self._start_afresh()
        self.refusal, self._failure = "", f"{address} closed the connection"
        log.info("%s: connecting to %s%s", network.name, address, " with TLS" if tls else "")
        try:
            async with asyncio.timeout(LOGIN_SECONDS):
                await self.socket.open(network, tls)
            self.opened = True
            await self._watch()
        except ssl.SSLCertVerificationError as error:
            self.refusal = f"the certificate of {address} is not trusted: {error.verify_message}"
        except WrongFingerprint as found:
            self.refusal = f"the certificate of {address} has another fingerprint: {found}"
        except (OSError, UnicodeError) as error:
            self._failure = f"cannot connect to {address}: {str(error) or 'no answer'}"
            if tls and isinstance(error, ssl.SSLError | ConnectionResetError | TimeoutError):
                self._failure += " (if that port has no TLS, set tls = false)"
        finally:
            self.socket.disconnect()
            self.login.deadline.cancel()
            self.send_queue.clear()
            self.round_trips.stop()
            if self.ready:
                self.ready = False
                self._on_disconnected()

    def _start_afresh(self) -> None:
        """Each attempt has its own socket and login, and negotiates its own capabilities."""
        self.socket = LineSocket(self._network, self._receive)
        self.isupport = self.socket.isupport
        outcomes = self._on_ready, self._on_refused, self._on_postponed
        self.login = Login(self._network, self._write, *outcomes, is_first=not self._ever_ready)
        self._negotiation = Capabilities(self._send_request, self.login)
        self.capabilities = self._negotiation.enabled

    async def _watch(self) -> None:
        """Return when the socket has closed or the server has stopped answering."""
        self._silent_intervals = 0
        for interval in itertools.count(1):
            if await _wait(self.socket.closed, KEEPALIVE_SECONDS):
                return
            self._silent_intervals += 1
            never_welcomed = not self.ready and interval * KEEPALIVE_SECONDS >= LOGIN_SECONDS
            if never_welcomed or self._silent_intervals > _SILENT_INTERVALS_TO_PING + 1:
                self._failure = "the server does not answer"
                return
            if self.ready and self._silent_intervals == _SILENT_INTERVALS_TO_PING:
                self.send_queue.send_at_once("PING :keepalive")
            if interval % 3 == 0:
                self._regain_nick()

    def _receive(self, message: Message) -> None:
        self._silent_intervals = 0
        self.round_trips.line_received()
        (self.handlers if self.ready else self.login.handlers).dispatch(message)
        match message.command, message.params:
            case "CAP", [_, _, _, *_]:
                self._negotiation.on_message(message)
            case "PING", params:
                self.send_queue.send_at_once(f"PONG :{''.join(params[-1:])}")
            case "PONG", [*_, token]:
                self.round_trips.pong_received(token)
            case "ERROR", [*_, reason]:
                self._failure = f"the server hung up: {printable(reason)}"
                # ngIRCd reports a wrong server password only in the text of its ERROR.
                if not self.ready and "bad password" in self._failure.lower():
                    self.refusal = self._failure
            case "001", [nick, *_]:
                self.nick = nick
            case "NICK", [nick, *_] if self.is_me(message.nick):
                self.nick = nick
            case "NICK", params if any(map(self.is_me, params)):
                pass  # The bot has heard of its own new nick before.
            case "NICK" | "QUIT", _:
                if self.isupport.fold(message.nick) == self.isupport.fold(self._network.nick):
                    self._regain_nick()

    def _write(self, line: str) -> None:
        self.send_now(line)
        self.send_queue.backlog.add(len(line.encode(errors="replace")))
        self.round_trips.line_sent()

    def _send_request(self, line: str) -> None:
        (self.send_queue.command if self.ready else self._write)(line)

    def _on_ready(self) -> None:
        log.info("%s: connected as %s", self._network.name, self.nick)
        self.ready = self._ever_ready = True
        self.round_trips.start()
        if mode := self.isupport.tokens.get("BOT"):
            self.send_queue.command(f"MODE {self.nick} +{mode}")
        for line in self._network.on_connect:
            self.send_queue.command(line.replace("{nick}", self.nick))
        self._on_connected()

    def _on_refused(self, reason: str) -> None:
        self.refusal = reason
        self.socket.disconnect()

    def _on_postponed(self, reason: str) -> None:
        self._failure, self.postponed = reason, True
        self.socket.disconnect()

    def _regain_nick(self) -> None:
        if self.ready and not self.is_me(self._network.nick):
            self.send_queue.command(f"NICK {self._network.nick}")


async def _wait(event: asyncio.Event, seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
