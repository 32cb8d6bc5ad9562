"""The IRCv3 capabilities of one connection.

They can change at any time. A bouncer withdraws some whenever it loses its own server, and offers
them again once it is back.
"""

from collections.abc import Callable

from bot.adapters.irc_support.server.message import Message

_ABOUT_USERS = {"account-notify", "account-tag", "chghost", "extended-join", "multi-prefix"}
_ABOUT_LINES = {"batch", "echo-message", "message-tags", "server-time"}
WANTED = frozenset(_ABOUT_USERS | _ABOUT_LINES)


class Capabilities:
    def __init__(
        self, send: Callable[[str], None], negotiated: Callable[[set[str]], None], *, sasl: bool
    ) -> None:
        """`negotiated` is called once, when the first request is answered or none is needed."""
        self.enabled: set[str] = set()
        self._send = send
        self._negotiated: Callable[[set[str]], None] | None = negotiated
        self._wanted = WANTED | ({"sasl"} if sasl else set())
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
        negotiated, self._negotiated = self._negotiated, None
        if negotiated:
            negotiated(self.enabled)
