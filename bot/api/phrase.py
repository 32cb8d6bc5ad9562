"""Text that each platform draws in its own way, and in which users' words stay words.

>>> greet = Template("{who} has {chips:money}. Try `bet {low:money}`.")
>>> greet(who="ann", chips=10750, low=500).render(Style(prefix="!"))
'ann has 107.50. Try !bet 5.'
"""

import string
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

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
    and for a sequence `list` (commas), `parts` (bars), `words` (spaces), `lines` and `commands`.
    """

    def __init__(self, source: str) -> None:
        self.source = source
        self.steps: list[_Step] = []
        """Worked out once, as every move is worded from several templates."""
        for index, piece in enumerate(source.split("`")):
            self.steps += [_command(piece)] if index % 2 else _steps(piece)

    def __call__(self, **values: Any) -> "Phrase":
        return Phrase(self, values)

    def __repr__(self) -> str:
        return f"Template({self.source!r})"


class Phrase(Struct, frozen=True, gc=False):
    template: Template
    values: Mapping[str, Any]

    def render(self, style: Style) -> str:
        return _fill(self.template.steps, self.values, style)

    def __str__(self) -> str:
        return self.render(_PLAIN)


_PLAIN = Style()

_Draw = Callable[[Any, Style], str]
_Step = tuple[str, str | None, _Draw | None]
"""Literal text, then the name of a value (None for all of them) and how it is drawn."""


def _fill(steps: list[_Step], values: Mapping[str, Any], style: Style) -> str:
    text = ""
    for literal, name, draw in steps:
        text += literal
        if draw:
            text += draw(values[name] if name else values, style)
    return text


def _steps(piece: str) -> list[_Step]:
    steps: list[_Step] = []
    for literal, name, spec, _ in string.Formatter().parse(piece):
        *lines, rest = literal.split("\n")
        steps += [(line, None, lambda _, style: style.newline) for line in lines]
        steps.append((rest, name, _format(spec or "") if name else None))
    return steps


def _command(piece: str) -> _Step:
    steps = _steps(piece)
    return "", None, lambda values, style: style.command(_fill(steps, values, _PLAIN))


def _draw(value: Any, style: Style) -> str:
    if type(value) is Phrase:
        return _fill(value.template.steps, value.values, style)
    return "" if value is None else style.text(str(value))


def _joined(separator: str | None) -> _Draw:
    def draw(items: Iterable[Any], style: Style) -> str:
        drawn = []
        for item in items:
            if item is not None:
                drawn.append(_draw(item, style) if item != "" else "")
        return (separator or style.newline).join(drawn)

    return draw


_FORMATS: dict[str, _Draw] = {
    "": _draw,
    "money": lambda value, _: format_money(value),
    "signed": lambda value, _: ("+" if value > 0 else "") + format_money(value),
    "cards": lambda value, style: style.cards(value),
    "listed": lambda value, style: style.listed(value),
    "strong": lambda value, style: style.strong(_draw(value, style)),
    "code": lambda value, style: style.code(value),
    "command": lambda value, style: style.command(printable(value)),
    "commands": lambda moves, style: " ".join(map(style.command, map(str, moves))),
    "list": _joined(", "),
    "parts": _joined(" | "),
    "words": _joined(" "),
    "lines": _joined(None),
}


def _format(spec: str) -> _Draw:
    return _FORMATS.get(spec, lambda value, _: format(value, spec))
