"""Text that each platform draws in its own way, and in which users' words stay words.

>>> greet = Template("{who} has {chips:money}. Try `bet {low:money}`.")
>>> greet(who="ann", chips=10750, low=500).render(Style(prefix="!"))
'ann has 107.50. Try !bet 5.'
"""

import copy
import functools
import re
import string
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, Self

from msgspec import Struct

from bot.api.language import ENGLISH, Language
from bot.api.units import without_markup
from bot.engine.cards import Card

SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

_JOINERS = "\u200c\u200d\u180e"
"""Invisible characters that shape words in Persian and other scripts, and join emojis."""
_FLAG_TAGS = "".join(map(chr, range(0xE0020, 0xE0080)))
"""Invisible characters that follow a black flag to make it a region's flag."""
_JOINING_NOTHING = re.compile(
    rf"(?<![^\x00-\x7f])[{_JOINERS}{_FLAG_TAGS}]+|(?<![🏴{_FLAG_TAGS}])[{_FLAG_TAGS}]+"
)
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Characters that Unicode counts as letters or symbols, but that are drawn as nothing."""


def printable(text: str) -> str:
    """`text` without control characters, line breaks or direction overrides."""
    if text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in text)
    return _JOINING_NOTHING.sub("", "".join(filter(_is_kept, spaced)))


def _is_kept(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return not is_control or char in _JOINERS or char in _FLAG_TAGS


def is_blank(text: str) -> bool:
    """Whether a reader would see nothing of it."""
    if text[:1].isascii() and text[:1].isalnum():
        return False
    unseen = ("Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp")
    return all(char in _BLANKS or unicodedata.category(char) in unseen for char in text)


def visible(name: str) -> str:
    """The name, or a placeholder if a reader would see nothing of it."""
    return "?" if is_blank(name) else name


class Style:
    """Plain text. A platform overrides what it draws differently or must escape."""

    newline = "\n"
    language: Language = ENGLISH

    def __init__(self, prefix: str = "") -> None:
        self.prefix = prefix

    def speaking(self, language: Language) -> Self:
        """The same style for a reader of `language`."""
        if language is self.language:
            return self
        style = copy.copy(self)
        style.language = language
        return style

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

    def identity(self, key: str) -> str:
        """Someone whose name is not known."""
        return self.text(key)

    def role(self, id: str) -> str:
        return self.text(id)

    def channel(self, key: str) -> str:
        return self.text(key)

    def currency(self, name: str) -> str:
        """A casino's own name for cash."""
        return self.text(without_markup(name))

    def card(self, card: Card | None) -> str:
        """None is a card face down."""
        return "??" if card is None else card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]

    def cards(self, cards: Sequence[Card | None]) -> str:
        return " ".join(map(self.card, cards))

    def money(self, amount: int) -> str:
        return self.language.money(amount)

    def ordinal(self, number: int) -> str:
        """
        >>> [Style().ordinal(number) for number in (1, 12, 23)]
        ['1st', '12th', '23rd']
        """
        return self.language.ordinal(number)

    def moment(self, at: float, drawn: str) -> str:
        """A time to come. A platform that knows each reader's zone need not use `drawn`."""
        return drawn

    def date(self, day: date) -> str:
        return self.language.date(day)


class _InCommand(Style):
    """The style for a command between backticks, whose amounts must be fit to type back."""

    def __init__(self, language: Language) -> None:
        super().__init__()
        self.language = language

    def money(self, amount: int) -> str:
        return self.language.typed_money(amount)


class Template:
    """A whole sentence or label, as a format string in which backticks mark a command.

    These formats are added: `money`, `signed` (money with its sign), `ordinal`, `date`, `weekday`,
    `cards`, `listed`, `strong`, `capitals`, `code`, `command`, `identity`, `role`, `channel`,
    `currency`, and for a sequence `list` (commas), `and`, `or`, `parts` (bars), `dots`, `words`
    (spaces), `lines` and `commands`. With a `plural`, `count` picks the form:

    >>> decks = Template("{count} deck", "{count} decks")
    >>> str(decks(count=1)), str(decks(count=6))
    ('1 deck', '6 decks')
    """

    def __init__(self, source: str, plural: str | None = None, *, key: str = "") -> None:
        self.source = source
        self.plural = plural
        self.key = key
        """The name by which a translation finds it. Operators' catalogues rely on it."""
        if key:
            CATALOGUE.setdefault(key, self)
        self.steps = _parse(source)
        self._plural_steps = _parse(plural) if plural else None

    def __call__(self, **values: Any) -> "Phrase":
        return Phrase(self, values)

    def __repr__(self) -> str:
        return f"Template({self.source!r})"

    @property
    def fields(self) -> frozenset[str]:
        """The values that it must be given."""
        pieces = string.Formatter().parse(self.source + (self.plural or ""))
        names = {name for _, name, _, _ in pieces if name}
        return frozenset(names | {"count"} if self.plural else names)

    def fill(self, values: Mapping[str, Any], style: Style) -> str:
        count = values["count"] if self.plural else None
        if translated := style.language.translation(self.key, self.source, count):
            return _fill(_parse_translated(translated), values, style)
        if self._plural_steps and count != 1:
            return _fill(self._plural_steps, values, style)
        return _fill(self.steps, values, style)


CATALOGUE: dict[str, Template] = {}
"""Every template of the modules that have been imported, by key."""


def keyed(key: str, source: str) -> Template:
    """The template for a text that is part of a declaration, such as a command's help."""
    known = CATALOGUE.get(key)
    return known if known and known.source == source else Template(source, key=key)


def give_keys(subject: str, module: Mapping[str, Any]) -> None:
    """Give a key to each template above that has none: `play.BETS`, or `table.SOFT_17.hit`.

    The subject is spelt out so that a file can be renamed or merged without changing its keys.
    """
    for name, found in module.items():
        is_group = isinstance(found, dict) and name.lstrip("_").isupper()
        group = {f"{name}.{k}": each for k, each in found.items()} if is_group else {name: found}
        for label, template in group.items():
            if isinstance(template, Template) and not template.key:
                template.key = f"{subject}.{label.lstrip('_')}"
                CATALOGUE[template.key] = template


class Phrase(Struct, frozen=True, gc=False):
    template: Template
    values: Mapping[str, Any]

    def render(self, style: Style) -> str:
        template = self.template
        if template.plural or style.language is not ENGLISH:
            return template.fill(self.values, style)
        return _fill(template.steps, self.values, style)

    def __str__(self) -> str:
        return self.render(_PLAIN)


class Moment(Struct, frozen=True, gc=False):
    """A time in epoch seconds, and in words. It is the value of a `{field:moment}`."""

    at: float
    text: Phrase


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


def _parse(source: str) -> list[_Step]:
    steps: list[_Step] = []
    for index, piece in enumerate(source.split("`")):
        steps += [_command(piece)] if index % 2 else _steps(piece)
    return steps


_parse_translated = functools.cache(_parse)


def _steps(piece: str) -> list[_Step]:
    steps: list[_Step] = []
    for literal, name, spec, _ in string.Formatter().parse(piece):
        *lines, rest = literal.split("\n")
        steps += [(line, None, lambda _, style: style.newline) for line in lines]
        steps.append((rest, name, _format(spec or "") if name else None))
    return steps


def _command(piece: str) -> _Step:
    steps = _steps(piece)
    return (
        "",
        None,
        lambda values, style: style.command(_fill(steps, values, _InCommand(style.language))),
    )


def _draw(value: Any, style: Style) -> str:
    if type(value) is Phrase:
        return value.render(style)
    return "" if value is None else style.text(str(value))


def _listed(name: Phrase | str, style: Style) -> str:
    return style.listed(name) if isinstance(name, str) else name.render(style)


def _each(items: Iterable[Any], style: Style) -> list[str]:
    return [_draw(item, style) if item != "" else "" for item in items if item is not None]


def _joined(separator: str | None) -> _Draw:
    return lambda items, style: (separator or style.newline).join(_each(items, style))


_FORMATS: dict[str, _Draw] = {
    "": _draw,
    "money": lambda value, style: style.money(value),
    "signed": lambda value, style: ("+" if value > 0 else "") + style.money(value),
    "ordinal": lambda value, style: style.ordinal(value),
    "date": lambda value, style: style.date(value),
    "moment": lambda value, style: style.moment(value.at, value.text.render(style)),
    "weekday": lambda value, style: style.language.weekday(value),
    "cards": lambda value, style: style.cards(value),
    "listed": _listed,
    "strong": lambda value, style: style.strong(_draw(value, style)),
    "capitals": lambda value, style: _draw(value, style).upper(),
    "code": lambda value, style: style.code(value),
    "identity": lambda value, style: style.identity(value),
    "role": lambda value, style: style.role(value),
    "channel": lambda value, style: style.channel(value),
    "currency": lambda value, style: style.currency(value),
    "command": lambda value, style: style.command(printable(value)),
    "commands": lambda moves, style: " ".join(map(style.command, map(str, moves))),
    "list": lambda items, style: style.language.comma.join(_each(items, style)),
    "and": lambda items, style: style.language.series(_each(items, style), "and"),
    "or": lambda items, style: style.language.series(_each(items, style), "or"),
    "parts": _joined(" | "),
    "dots": _joined(" · "),
    "words": _joined(" "),
    "lines": _joined(None),
}


def _format(spec: str) -> _Draw:
    if spec in _FORMATS:
        return _FORMATS[spec]
    if spec.endswith((",", "f", "g", "%")):
        return lambda value, style: style.language.number(value, spec)
    return lambda value, _: format(value, spec)
