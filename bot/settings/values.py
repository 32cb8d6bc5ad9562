"""The kinds of value that a setting can have, and how each is read from text."""

import dataclasses
import difflib
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from bot.api.amounts import format_money, parse_money
from bot.api.language import AUTO, language_code
from bot.api.phrase import Phrase, keyed
from bot.render import words

Value = TypeVar("Value")

_YES = ("true", "on", "yes", "y", "1")
_NO = ("false", "off", "no", "n", "0")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


class SettingError(ValueError):
    """A setting is refused. A phrase is a whole sentence that names the key, and is translated.

    Settings that only the config file has give a plain string, which is put after the key.
    """

    def __init__(self, key: str, reason: Phrase | str) -> None:
        self.key = key
        self.message = reason if isinstance(reason, Phrase) else f"{key}: {reason}"
        super().__init__(str(self.message))


@dataclasses.dataclass(frozen=True)
class ValueType:
    accepts: Phrase | str
    """What it takes, in words. It is a phrase if the setting can be changed from chat."""
    parse: Callable[[str], Any]
    """Raises ValueError for a value that it does not accept."""
    show: Callable[[Any], str] = str
    figure: Callable[[Any], Phrase] | None = None
    """Shows a number as the reader's language writes it."""
    many: bool = False
    """The setting is a list of such values."""
    choices: tuple[str, ...] = ()
    picks: str = ""
    """`role`, `channel` or `channels`, where a platform can offer a list to pick from."""


class Declaration(NamedTuple):
    kind: ValueType
    about: str
    group: str = "other"
    """The page of the admins' panel that shows it."""


def _require(holds: bool, result: Value) -> Value:
    if not holds:
        raise ValueError
    return result


def choice(*choices: str) -> ValueType:
    return ValueType(
        words.settings.ONE_OF(choices=choices),
        lambda text: _require(text.lower() in choices, text.lower()),
        choices=choices,
    )


def whole(low: int, high: int) -> ValueType:
    def parse(text: str) -> int:
        number = int(text.removesuffix(".0"))
        return _require(low <= number <= high, number)

    return ValueType(words.settings.WHOLE(low=low, high=high), parse)


def number(low: float, high: float) -> ValueType:
    def parse(text: str) -> float:
        # A decimal comma is fine, but "1,000" is not one.
        is_grouped = "," in text and _MAYBE_THOUSANDS.fullmatch(text)
        found = float(text if is_grouped else text.replace(",", ".")) + 0.0  # and -0 is 0
        return _require(low <= found <= high, found)

    return ValueType(words.settings.NUMBER(low=low, high=high), parse, "{:.10g}".format, _decimal)


def _decimal(number: float) -> Phrase:
    """Show 1.125 as 1.1250, because someone who typed it back could be taken to mean 1125."""
    template = (
        words.settings.FOUR_PLACES
        if _MAYBE_THOUSANDS.fullmatch(f"{number:.10g}")
        else words.settings.DECIMAL
    )
    return template(number=number)


def money(low: int, high: int, step: int) -> ValueType:
    def parse(text: str) -> int:
        amount = parse_money(text)
        return _require(low <= amount <= high and amount % step == 0, amount)

    accepts = words.settings.AMOUNT(low=low, high=high, step=step)
    return ValueType(accepts, parse, format_money, lambda chips: words.settings.MONEY(amount=chips))


def matching(pattern: str, accepts: Phrase | str) -> ValueType:
    return ValueType(accepts, lambda text: _require(bool(re.fullmatch(pattern, text)), text))


def list_of(kind: ValueType) -> ValueType:
    return dataclasses.replace(kind, many=True, show=lambda items: " ".join(items) or "none")


def picked(kind: ValueType, picks: str, *others: str) -> ValueType:
    """A role or channel that can be picked from a list.

    `others` are the words that the setting also takes. The first means that nothing is picked.
    """
    return dataclasses.replace(kind, picks=picks, choices=others)


FLAG = ValueType(
    words.settings.TRUE_OR_FALSE(),
    lambda text: _require(text.lower() in _YES + _NO, text.lower() in _YES),
    lambda flag: "true" if flag else "false",
    choices=("true", "false"),
)

LANGUAGE = ValueType(words.settings.LANGUAGE(), language_code)
"""Any well-formed code, so that what is stored still loads when a catalogue has gone."""
LANGUAGE_OR_AUTO = ValueType(
    words.settings.LANGUAGE(), lambda text: AUTO if text.lower() == AUTO else language_code(text)
)


def setting(default: Value, kind: ValueType, about: str, group: str = "other") -> Value:
    """Declare a field of a dataclass as a setting."""
    return dataclasses.field(default=default, metadata={"setting": Declaration(kind, about, group)})


def description(key: str, about: str) -> Phrase:
    """What a setting is for, to be drawn for a reader."""
    return keyed(f"setting.{key}", about)()


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word.lower(), list(known), n=1, cutoff=0.5)), None)


def unknown_key(key: str, known: Iterable[str]) -> SettingError:
    key = key[:40]
    guess = nearest(key, known)
    template = words.settings.UNKNOWN_BUT_NEAR if guess else words.settings.UNKNOWN
    return SettingError(key, template(key=key, guess=guess))


def normal_key(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def read_value(key: str, kind: ValueType, raw: object) -> Any:
    if kind.many:
        one = dataclasses.replace(kind, many=False)
        return tuple(read_value(key, one, x) for x in (raw if isinstance(raw, list) else [raw]))
    text = str(raw).strip()
    try:
        return kind.parse(_require(isinstance(raw, str | int | float), text))
    except ValueError:
        why = words.settings.NOT_ALLOWED(key=key, text=repr(text[:40]), expected=kind.accepts)
        raise SettingError(key, why) from None
