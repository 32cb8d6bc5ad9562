"""How text looks on IRC, and how it is cut into lines."""

import re

from bot.adapters.irc_support.server.line_socket import clip
from bot.api.phrase import Phrase, Style
from bot.config import IrcNetwork
from bot.engine.cards import DECK, Card

BAR = " | "
_BOLD, _RED, _END_COLOUR = "\x02", "\x0304", "\x03"
_ZERO_WIDTH = "\u200b"
_AS_EMOJI = "\ufe0f"
_FORMATTING = re.compile(r"\x03(\d\d?(,\d\d?)?)?|[\x02\x0f\x11\x16\x1d-\x1f]")
_TO_ASCII = str.maketrans(
    {"·": "-", "–": "-", "—": "-", "−": "-", "×": "x", "…": "...", "→": "->", "±": "+/-"}
    | {"“": '"', "”": '"', "‘": "'", "’": "'", "≥": ">=", "≤": "<=", "½": "1/2"}
    | {"♠": "s", "♥": "h", "♦": "d", "♣": "c", "■": "#", "□": "x"}
)


class IrcStyle(Style):
    newline = BAR

    def __init__(self, network: IrcNetwork) -> None:
        super().__init__(network.prefix)
        self._suits = network.suits
        self._colour = network.colour
        self._ascii = network.suits == "ascii"
        self._cards = {card: self._face(card) for card in (*DECK, None)}

    def text(self, text: str) -> str:
        # A user's text with the dealer's separator in it could pass for a prompt or a result.
        return super().text(text).replace(BAR, " / ")

    def listed(self, name: str) -> str:
        """A name in a list, with a mark after its first letter so that it highlights nobody."""
        name = self.text(name)
        return name[:1] + ("'" if self._ascii else _ZERO_WIDTH) + name[1:]

    def strong(self, drawn: str) -> str:
        return f"{_BOLD}{drawn}{_BOLD}" if self._colour else drawn

    def card(self, card: Card | None) -> str:
        return self._cards[card]

    def _face(self, card: Card | None) -> str:
        drawn = super().card(card)
        if card and self._suits == "emoji":
            drawn += _AS_EMOJI
        # Black suits keep the reader's own colour: black would vanish on a dark theme.
        if card and self._colour and card[1] in "HD":
            return f"{_RED}{drawn}{_END_COLOUR}"
        return drawn

    def draw(self, phrase: Phrase) -> str:
        text = phrase.render(self)
        return text.translate(_TO_ASCII) if self._ascii else text

    def guard_start(self, line: str, *, always: bool = False) -> str:
        """`line`, with a harmless prefix if another bot could take it for a command."""
        start = unformatted(line[:12])
        if always or not start[:1].isalnum() or start.startswith(self.prefix):
            return ("- " if self._ascii else _ZERO_WIDTH) + line
        return line


def unformatted(text: str) -> str:
    return _FORMATTING.sub("", text)


def size(text: str) -> int:
    return len(text.encode(errors="replace"))


def split(text: str, limit: int, lead: str) -> list[str]:
    """Pieces of at most `limit` bytes, cut at a bar or a space. `lead` starts all but the first.

    >>> split("ann 6♦ 7♣ | bob A♠ 7♥ | cy 2♠ 2♥", 32, "+ ")
    ['ann 6♦ 7♣ | bob A♠ 7♥', '+ cy 2♠ 2♥']
    """
    pieces = []
    while size(text) > limit:
        head = clip(text, limit)
        cuts = (head.rfind(gap, len(head) // 2) for gap in (BAR, " "))
        cut = next((at for at in cuts if at > len(lead) + 1), len(head))
        pieces.append(text[:cut])
        bold = _BOLD * (text.count(_BOLD, 0, cut) % 2)
        text = lead + bold + text[cut:].removeprefix(BAR).lstrip()
    return [*pieces, text]
