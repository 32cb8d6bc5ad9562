"""The IRCv3 capabilities of one connection.

They can change at any time. A bouncer withdraws some whenever it loses its own server, and offers
them again once it is back.
"""

from collections.abc import Callable

from bot.adapters.irc_support.server.login import Login
from bot.adapters.irc_support.server.message import Message

_ABOUT_USERS = {"account-notify", "account-tag", "chghost", "extended-join", "multi-prefix"}
_ABOUT_LINES = {"batch", "echo-message", "message-tags", "server-time"}
WANTED = frozenset(_ABOUT_USERS | _ABOUT_LINES)


class Capabilities:
    def __init__(self, send: Callable[[str], None], login: Login) -> None:
        self.enabled: set[str] = set()
        self._send = send
        self._waiting_login: Login | None = login
        """It goes on once the first request is answered, or none is needed."""
        self._wanted = WANTED | ({"sasl"} if login.wants_sasl else set())
        self._offered: set[str] = set()

    def on_message(self, message: Message) -> None:
        names = {word.partition("=")[0] for word in message.params[-1].split()} & self._wanted
        match message.params[1:-1]:
            case ["LS", "*"]:
                self._offered |= names
            case ["LS"] if self._offered | names:
                self._request(self._offered | names)
            case ["NEW", *_] if new := names - self.enabled - {"sasl"}:
                self._request(new)
            case ["DEL", *_]:
                self.enabled -= names
            case ["ACK"]:
                self.enabled |= names
                self._end_negotiation()
            case ["LS"] | ["NAK"]:
                self._end_negotiation()

    def _request(self, names: set[str]) -> None:
        self._send("CAP REQ :" + " ".join(sorted(names)))

    def _end_negotiation(self) -> None:
        login, self._waiting_login = self._waiting_login, None
        if login:
            login.on_negotiated(self.enabled)
