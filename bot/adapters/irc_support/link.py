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

from bot.adapters.irc_support.dialect import Dialect
from bot.adapters.irc_support.login import Login, opening
from bot.adapters.irc_support.pacer import Pacer
from bot.adapters.irc_support.wire import Handlers, Message, Wire
from bot.api.phrase import printable
from bot.api.ports import Clock, PlatformError
from bot.config import IrcNetwork

log = logging.getLogger(__name__)

QUIET_SECONDS = 20.0
_SPELLS_TO_PING = 2
"""A server that is silent for a whole spell gets a PING, and two more spells to answer it."""
LOGIN_SECONDS = 60.0
FIRST_RETRY_SECONDS = 1.0
LAST_RETRY_SECONDS = 120.0
_STEADY_SECONDS = 60.0
_QUIT_SECONDS = 2.0


class Link:
    def __init__(
        self, network: IrcNetwork, clock: Clock, up: Callable[[], None], down: Callable[[], None]
    ) -> None:
        self.nick = network.nick
        self.dialect = Dialect()
        self.capabilities: set[str] = set()
        self.ready = False
        self.pacer = Pacer(network.burst, network.line_seconds, clock, self.send_now)
        self.handlers = Handlers()
        """They hear the server once the bot is logged in."""
        self._network = network
        self._up = up
        self._down = down
        self._wire: Wire | None = None
        self._login: Login | None = None
        self._ever_ready = False
        self._refusal = ""
        self._trouble = ""
        self._quiet_spells = 0
        self._fences: dict[str, Callable[[], None]] = {}
        self._fence_numbers = itertools.count(1)
        self._closing = asyncio.Event()

        self._own = Handlers()
        self._own.on("PING", 0, lambda ping: self.send_now(f"PONG :{''.join(ping.params[-1:])}"))
        self._own.on("PONG", 1, self._on_pong)
        self._own.on("ERROR", 1, self._on_error)
        self._own.on("001", 1, self._on_welcome)
        self._own.on("NICK", 1, self._on_nick)
        self._own.on("NICK QUIT", 0, self._on_nick_freed)

    def is_me(self, nick: str) -> bool:
        return self.dialect.fold(nick) == self.dialect.fold(self.nick)

    def send_now(self, line: str) -> None:
        if self._wire:
            self._wire.send_raw(line)

    def fence(self, then: Callable[[], None]) -> None:
        """Call `then` once the server has answered all that was sent or queued as a command."""
        token = f"fence{next(self._fence_numbers)}"
        self._fences[token] = then
        self.pacer.command(f"PING :{token}")

    async def run(self) -> None:
        name, loop = self._network.name, asyncio.get_running_loop()
        tls = self._tls_context()
        pause = FIRST_RETRY_SECONDS
        while not self._closing.is_set():
            began = loop.time()
            await self._connect(tls)
            if self._closing.is_set():
                return
            # Settings that have worked once are not at fault: services may just be away.
            if self._refusal and not self._ever_ready:
                raise PlatformError(f"IRC network {name}: {self._refusal}")
            if loop.time() - began > _STEADY_SECONDS:
                pause = FIRST_RETRY_SECONDS
            log.warning(
                "%s: %s; trying again in %.0f s", name, self._refusal or self._trouble, pause
            )
            await _wait(self._closing, pause * random.uniform(0.8, 1.2))
            pause = min(pause * 2, LAST_RETRY_SECONDS)

    async def close(self, reason: str) -> None:
        self._closing.set()
        if wire := self._wire:
            if self.ready:
                # Hanging up first would lose the lines that a throttling server has yet to read.
                wire.send_raw(f"QUIT :{reason}")
                self.pacer.clear()
                await _wait(wire.closed, _QUIT_SECONDS)
            wire.disconnect()

    def _tls_context(self) -> ssl.SSLContext | None:
        network = self._network
        if not network.tls:
            if network.password:
                log.warning("%s: tls is off, so the password travels in the clear", network.name)
            return None
        try:
            return ssl.create_default_context(cafile=network.ca_file or None)
        except OSError as error:
            raise PlatformError(
                f"IRC network {network.name}: cannot use ca_file {network.ca_file}: {error}"
            ) from error

    async def _connect(self, tls: ssl.SSLContext | None) -> None:
        """One connection, from start to end. Leaves the cause in `_refusal` or `_trouble`."""
        network = self._network
        address = f"{network.host}:{network.port}"
        wire = self._wire = Wire(self._receive, opening(network))
        login = self._login = Login(network, wire.send_raw, self._on_ready, self._on_refused)
        self.dialect, self.capabilities = wire.dialect, login.capabilities
        self._refusal, self._trouble = "", f"{address} closed the connection"
        log.info("%s: connecting to %s%s", network.name, address, " with TLS" if tls else "")
        try:
            async with asyncio.timeout(LOGIN_SECONDS):
                await wire.open(network.host, network.port, network.nick, tls)
            await self._watch(wire)
        except ssl.SSLCertVerificationError as error:
            self._refusal = f"the certificate of {address} is not trusted: {error.verify_message}"
        except (OSError, UnicodeError) as error:
            self._trouble = f"cannot connect to {address}: {str(error) or 'no answer'}"
            if tls and isinstance(error, ssl.SSLError | ConnectionResetError | TimeoutError):
                self._trouble += " (if that port has no TLS, set tls = false)"
        finally:
            wire.disconnect()
            login.abandon()
            self.pacer.clear()
            self._fences.clear()
            if self.ready:
                self.ready = False
                self._down()

    async def _watch(self, wire: Wire) -> None:
        """Return when the connection has ended, or ought to."""
        self._quiet_spells = 0
        for spell in itertools.count(1):
            if await _wait(wire.closed, QUIET_SECONDS):
                return
            self._quiet_spells += 1
            never_welcomed = not self.ready and spell * QUIET_SECONDS >= LOGIN_SECONDS
            if never_welcomed or self._quiet_spells > _SPELLS_TO_PING + 1:
                self._trouble = "the server does not answer"
                return
            if self.ready and self._quiet_spells == _SPELLS_TO_PING:
                self.send_now("PING :keepalive")
            if spell % 3 == 0:
                self._regain_nick()

    def _receive(self, message: Message) -> None:
        self._quiet_spells = 0
        if self.ready:
            self.handlers.dispatch(message)
        elif self._login:
            self._login.handlers.dispatch(message)
        self._own.dispatch(message)

    def _on_ready(self) -> None:
        log.info("%s: connected as %s", self._network.name, self.nick)
        self.ready = self._ever_ready = True
        if mode := self.dialect.tokens.get("BOT"):
            self.pacer.command(f"MODE {self.nick} +{mode}")
        self._up()

    def _on_refused(self, reason: str) -> None:
        self._refusal = reason
        if self._wire:
            self._wire.disconnect()

    def _on_error(self, message: Message) -> None:
        self._trouble = f"the server hung up: {printable(message.params[-1])}"
        # ngIRCd has no numeric for this.
        if not self.ready and "bad password" in self._trouble.lower():
            self._refusal = self._trouble

    def _on_pong(self, message: Message) -> None:
        if then := self._fences.pop(message.params[-1], None):
            then()

    def _on_welcome(self, message: Message) -> None:
        self.nick = message.params[0]

    def _on_nick(self, message: Message) -> None:
        if self.is_me(message.nick):
            self.nick = message.params[0]

    def _on_nick_freed(self, message: Message) -> None:
        fold = self.dialect.fold
        mine = message.command == "NICK" and any(map(self.is_me, message.params))
        if fold(message.nick) == fold(self._network.nick) and not mine:
            self._regain_nick()

    def _regain_nick(self) -> None:
        if self.ready and not self.is_me(self._network.nick):
            self.pacer.command(f"NICK {self._network.nick}")


async def _wait(event: asyncio.Event, seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
