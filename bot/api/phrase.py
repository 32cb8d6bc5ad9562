"""Text that each platform draws in its own way, and in which users' words stay words.

>>> greet = Template("{who} has {chips:money}. Try `bet {low:money}`.")
>>> greet(who="ann", chips=10750, low=500).render(Style(prefix="!"))
'ann has 107.50. Try !bet 5.'
"""

import string
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.engine.cards import Card
from bot.engine.money import format_money

SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


def printable(text: str) -> str:
    """`text` without control characters, line breaks or direction overrides."""
    if text.isprintable():
        return text
    kept = (" " if char.isspace() else char for char in text)
    return "".join(char for char in kept if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


class Style:
    """Plain text. A platform overrides what it draws differently or must escape."""

    newline = "\n"

    def __init__(self, prefix: str = "") -> None:
        self.prefix = prefix

    def text(self, text: str) -> str:
        """Any string put into a template: a name, a message, a mistyped word."""
        return printable(text)

    def listed(self, name: str) -> str:
        """A name in a list, which should not highlight its owner."""
        return self.text(name)

    def command(self, command: str) -> str:
        return self.prefix + command

    def strong(self, drawn: str) -> str:
        return drawn

    def code(self, text: str) -> str:
        """Something to be copied exactly."""
        return printable(text)

    def card(self, card: Card | None) -> str:
        """None is a card face down."""
        return "??" if card is None else card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]

    def cards(self, cards: Sequence[Card | None]) -> str:
        return " ".join(map(self.card, cards))


class Template:
    """A format string. Backticks mark a command, and these formats are added:

    `money`, `signed` (money with its sign), `cards`, `listed`, `strong`, `code`, `command`,
    and for a sequence `list` (commas), `parts` (bars), `words` (spaces) and `lines`.
    """

    def __init__(self, source: str) -> None:
        self.source = source
        self.pieces = [list(string.Formatter().parse(piece)) for piece in source.split("`")]

    def __call__(self, **values: Any) -> "Phrase":
        return Phrase(self, values)

    def __repr__(self) -> str:
        return f"Template({self.source!r})"


class Phrase(NamedTuple):
    template: Template
    values: Mapping[str, Any]

    def render(self, style: Style) -> str:
        drawn = []
        for index, piece in enumerate(self.template.pieces):
            inner = _PLAIN if index % 2 else style
            text = ""
            for literal, name, spec, _ in piece:
                text += literal.replace("\n", style.newline)
                if name:
                    text += _draw(self.values[name], spec or "", inner)
            drawn.append(style.command(text) if index % 2 else text)
        return "".join(drawn)

    def __str__(self) -> str:
        return self.render(_PLAIN)


_PLAIN = Style()
_SEPARATORS = {"list": ", ", "parts": " | ", "words": " "}


def _draw(value: Any, spec: str, style: Style) -> str:
    match spec:
        case "":
            if value is None:
                return ""
            return value.render(style) if isinstance(value, Phrase) else style.text(str(value))
        case "money":
            return format_money(value)
        case "signed":
            return ("+" if value > 0 else "") + format_money(value)
        case "cards":
            return style.cards(value)
        case "listed":
            return style.listed(value)
        case "strong":
            return style.strong(_draw(value, "", style))
        case "code":
            return style.code(value)
        case "command":
            return style.command(printable(value))
        case "list" | "parts" | "words" | "lines":
            separator = _SEPARATORS.get(spec, style.newline)
            return separator.join(_draw(item, "", style) for item in value if item is not None)
    return format(value, spec)
