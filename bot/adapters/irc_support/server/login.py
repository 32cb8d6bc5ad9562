"""Logging in on an open socket: the password and a nick."""

import base64
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.adapters.irc_support.server.message import Handlers, Message
from bot.adapters.irc_support.server.timers import Deadline
from bot.api.phrase import printable
from bot.api.ports import Clock
from bot.config import IrcNetwork

log = logging.getLogger(__name__)

ANSWER_SECONDS = 15.0
"""How long services have to answer a login."""
_SASL_PIECE = 400
_MAX_NICKS = 20

_PASSING_FAULT = re.compile(r"try again|timed out|unavailable|failed: unknown$", re.IGNORECASE)
"""These words mean that services did not check the password. Ergo's end with "Unknown"."""
_ACCEPTED = re.compile(r"now (identified|logged in|recognized)|password accepted", re.IGNORECASE)
_WRONG_PASSWORD = re.compile(
    r"invalid password|password incorrect|password .* is incorrect|authentication failed",
    re.IGNORECASE,
)
_NO_SUCH_ACCOUNT = re.compile(r"(not|n't) (a )?registered", re.IGNORECASE)


def sasl_plain(account: str, password: str) -> list[str]:
    """The AUTHENTICATE payloads. A short one marks the end, so `+` follows a full last one."""
    data = base64.b64encode(f"\0{account}\0{password}".encode()).decode()
    return [data[at : at + _SASL_PIECE] or "+" for at in range(0, len(data) + 1, _SASL_PIECE)]


@dataclass
class Login:
    """One attempt at a login. It calls one of three functions, the last two with a reason.

    `welcomed`: the bot is in. `refused`: the settings are at fault. `postponed`: services could not
    judge the login, so a later one may work. Servers use the same numerics for the last two, so the
    password is blamed only after it has been sent and services have answered it.
    """

    _network: IrcNetwork
    _send: Callable[[str], None]
    _welcomed: Callable[[], None]
    _refused: Callable[[str], None]
    _postponed: Callable[[str], None]
    is_first: bool
    """After the first login, tables are waiting, so the bot goes on even if NickServ fails."""

    def __post_init__(self) -> None:
        network = self._network
        self.logged_in = False
        self.account = network.account or network.nick
        """The account that the bot asks for, until the server names the one that it has got."""
        self._by_certificate = bool(network.client_certificate and not network.password)
        self._mechanism = "EXTERNAL" if self._by_certificate else "PLAIN"
        has_proof = network.password or (self._by_certificate and network.login == "sasl")
        self._method = network.login if has_proof else None
        self.wants_sasl = self._method == "sasl"
        self._capabilities: set[str] = set()
        self._proof_sent = self._nickserv_spoke = False
        self._nicks_tried = 0
        self.deadline = Deadline(Clock())

        self.handlers = Handlers()
        on = self.handlers.on
        on("AUTHENTICATE", 1, self._on_challenge)
        on("900 903", 0, self._on_logged_in)
        on("ACCOUNT", 1, self._on_account)
        on("263 902 904 905 906", 1, self._on_sasl_failure)
        on("908", 2, self._on_mechanisms)
        on("NOTICE PRIVMSG", 2, self._on_notice)
        on("263 401 402 408 440 487", 1, self._on_undelivered)
        on("432 433 436 437", 2, self._on_bad_nick)
        on("463 464 465", 1, lambda message: self._refused(printable(message.params[-1])))
        on("376 422", 0, self._on_end_of_motd)

    def _on_logged_in(self, message: Message) -> None:
        self.logged_in = True
        if message.command == "900" and len(message.params) > 3:
            self.account = printable(message.params[2])
        if message.command == "903":
            self.deadline.cancel()
            self._send("CAP END")
        elif self._awaits_nickserv:
            self.deadline.cancel()
            self._welcomed()

    def _on_account(self, message: Message) -> None:
        """Ergo confirms a login with ACCOUNT. It is the bot's own, as the bot is in no channel."""
        if message.params[0] != "*":
            self._on_logged_in(message)

    def _why_refused(self) -> str:
        remedy = "check account and the password"
        if self._by_certificate:
            remedy = "add client_certificate to the account (NickServ CERT ADD)"
        return f"the login as {self.account} was refused: {remedy}"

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
            self._postponed(
                "the server offers no SASL now, as happens while services are down"
                ' (if it never does, set login = "nickserv")'
            )
        elif not self._proof_sent:
            # Wait for NickServ before joining: a channel may admit only those who are logged in.
            network, self._proof_sent = self._network, True
            self._send(f"PRIVMSG {network.nickserv} :IDENTIFY {self.account} {network.password}")
            self.deadline.set(ANSWER_SECONDS, self._on_no_verdict)

    # SASL

    def on_negotiated(self, capabilities: set[str]) -> None:
        """Start SASL, if it is on offer. The connection keeps `capabilities` up to date."""
        self._capabilities = capabilities
        if "sasl" in capabilities:
            self._send(f"AUTHENTICATE {self._mechanism}")
            why = "services do not answer the SASL login"
            self.deadline.set(ANSWER_SECONDS, lambda: self._postponed(why))
        else:
            self._send("CAP END")

    def _on_challenge(self, _: Message) -> None:
        if "sasl" in self._capabilities:
            self._proof_sent = True
            password = self._network.password
            for piece in ["+"] if self._by_certificate else sasl_plain(self.account, password):
                self._send(f"AUTHENTICATE {piece}")

    def _on_mechanisms(self, message: Message) -> None:
        offered = printable(message.params[1]) or "nothing"
        if self.wants_sasl and self._mechanism not in offered.upper().split(","):
            self._postponed(f"services do not take SASL {self._mechanism} now, but {offered}")

    def _on_sasl_failure(self, message: Message) -> None:
        if not self.wants_sasl or self.logged_in:
            return
        # Solanum aborts with 906 when it has no agent, and answers 263 to too many attempts.
        judged = self._proof_sent and "sasl" in self._capabilities
        if message.command in ("263", "906") or _PASSING_FAULT.search(message.params[-1]):
            judged = False
        if judged or message.command == "902":
            self._refused(self._why_refused())
        else:
            self._postponed(f"services cannot check the login now: {message.reason}")

    # NickServ

    @property
    def _awaits_nickserv(self) -> bool:
        return self._method == "nickserv" and self._proof_sent

    def _on_notice(self, message: Message) -> None:
        """Read NickServ's verdict. Its words are never logged, as they may repeat the password."""
        nickserv, text = self._network.nickserv.partition("@")[0], message.params[-1]
        if not (self._awaits_nickserv and message.nick.lower() == nickserv.lower()):
            return
        self._nickserv_spoke = True
        # A greeting may call the bot's nick unregistered, which says nothing of its account.
        names_account = self.account.lower() in text.lower().replace("\x02", " ").split()
        if _ACCEPTED.search(text):
            self._on_logged_in(message)
        elif _PASSING_FAULT.search(text):
            self._fail(self._postponed, f"{nickserv} cannot check the login now")
        elif _WRONG_PASSWORD.search(text) or (names_account and _NO_SUCH_ACCOUNT.search(text)):
            self._fail(self._refused, self._why_refused())

    def _on_undelivered(self, message: Message) -> None:
        if not self._awaits_nickserv:
            return
        nickserv, reason = self._network.nickserv, message.reason
        if message.command == "487":
            self._fail(self._refused, f"the server wants another address in nickserv: {reason}")
        else:
            why = f"{nickserv} cannot be reached, as happens while services are down: {reason}"
            self._fail(self._postponed, why)

    def _on_no_verdict(self) -> None:
        """If NickServ has said anything, go on, since it may have accepted in another language."""
        if self._nickserv_spoke:
            self._go_on("NickServ has not confirmed the login")
        else:
            why = f"{self._network.nickserv} does not answer, so services seem to be down"
            self._fail(self._postponed, why)

    def _fail(self, end: Callable[[str], None], reason: str) -> None:
        self.deadline.cancel()
        (end if self.is_first else self._go_on)(reason)

    def _go_on(self, reason: str) -> None:
        log.warning("%s: %s; going on", self._network.name, reason)
        self._welcomed()
