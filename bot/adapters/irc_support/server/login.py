"""Logging in on an open socket: the password and a nick."""

import asyncio
import base64
import logging
from collections.abc import Callable

from bot.adapters.irc_support.server.message import Handlers, Message
from bot.api.phrase import printable
from bot.config import IrcNetwork

log = logging.getLogger(__name__)

NICKSERV_SECONDS = 10.0
_SASL_PIECE = 400
_MAX_NICKS = 20


def opening_lines(network: IrcNetwork) -> list[str]:
    sends_pass = network.password and network.login == "server"
    return ["CAP LS 302", *([f"PASS :{network.password}"] if sends_pass else [])]


def sasl_plain(account: str, password: str) -> list[str]:
    """The AUTHENTICATE payloads. A short one marks the end, so a full last one gets a `+`."""
    data = base64.b64encode(f"\0{account}\0{password}".encode()).decode()
    return [data[at : at + _SASL_PIECE] or "+" for at in range(0, len(data) + 1, _SASL_PIECE)]


class Login:
    """One attempt. It ends by calling `welcomed`, or `refused` with the reason."""

    def __init__(
        self,
        network: IrcNetwork,
        send: Callable[[str], None],
        welcomed: Callable[[], None],
        refused: Callable[[str], None],
    ) -> None:
        self.logged_in = False
        self._network = network
        self._send = send
        self._welcomed = welcomed
        self._refused = refused
        self._account = network.account or network.nick
        self._by_certificate = bool(network.client_certificate and not network.password)
        has_proof = network.password or (self._by_certificate and network.login == "sasl")
        self._method = network.login if has_proof else None
        self.wants_sasl = self._method == "sasl"
        self._sasl_started = False
        self._nicks_tried = 0
        self._nickserv: asyncio.TimerHandle | None = None

        self.handlers = Handlers()
        on = self.handlers.on
        on("AUTHENTICATE", 1, self._on_challenge)
        on("900 903", 0, self._on_logged_in)
        on("ACCOUNT", 1, self._on_account)
        on("902 904 905 906", 0, self._on_sasl_failure)
        on("432 433 436 437", 2, self._on_bad_nick)
        on("463 464 465", 1, lambda message: refused(printable(message.params[-1])))
        on("376 422", 0, self._on_end_of_motd)

    def cancel(self) -> None:
        if self._nickserv:
            self._nickserv.cancel()

    def on_negotiated(self, capabilities: set[str]) -> None:
        self._sasl_started = "sasl" in capabilities
        mechanism = "EXTERNAL" if self._by_certificate else "PLAIN"
        self._send(f"AUTHENTICATE {mechanism}" if self._sasl_started else "CAP END")

    def _on_challenge(self, _: Message) -> None:
        if self._by_certificate:
            self._send("AUTHENTICATE +")
        elif self._sasl_started:
            for piece in sasl_plain(self._account, self._network.password):
                self._send(f"AUTHENTICATE {piece}")

    def _on_logged_in(self, message: Message) -> None:
        self.logged_in = True
        if message.command == "903":
            self._send("CAP END")
        elif self._nickserv:
            self._nickserv.cancel()
            self._welcomed()

    def _on_account(self, message: Message) -> None:
        """Ergo confirms a login this way. The bot is in no channel yet, so it is its own."""
        if message.params[0] != "*":
            self._on_logged_in(message)

    def _on_sasl_failure(self, _: Message) -> None:
        remedy = (
            "add client_certificate to the account (NickServ CERT ADD)"
            if self._by_certificate
            else "check account and the password"
        )
        self._refused(f"the login as {self._account} was refused: {remedy}")

    def _on_bad_nick(self, message: Message) -> None:
        nick = self._network.nick
        self._nicks_tried += 1
        if self._nicks_tried > _MAX_NICKS or (message.command, self._nicks_tried) == ("432", 1):
            self._refused(f"the nick {nick} was refused: {printable(message.params[-1])}")
        elif self._nicks_tried == 1:
            self._send(f"NICK {nick}_")
        else:
            # Nine letters are all that some servers take.
            self._send(f"NICK {nick[:7]}{self._nicks_tried}")

    def _on_end_of_motd(self, _: Message) -> None:
        if self.logged_in or self._method in (None, "server"):
            self._welcomed()
        elif self._method == "sasl":
            self._refused('the server offers no SASL now: if it never does, set login = "nickserv"')
        elif not self._nickserv:
            # Wait for NickServ before joining: a channel may admit only those who are logged in.
            network = self._network
            self._send(f"PRIVMSG {network.nickserv} :IDENTIFY {self._account} {network.password}")
            loop = asyncio.get_running_loop()
            self._nickserv = loop.call_later(NICKSERV_SECONDS, self._go_on_unconfirmed)

    def _go_on_unconfirmed(self) -> None:
        log.warning("%s: NickServ has not confirmed the login; going on", self._network.name)
        self._welcomed()
