"""Dataclass fields that can be set from text, whether it comes from a file or from chat."""

import dataclasses
import difflib
import functools
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from bot.engine.money import format_money, parse_money

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T")
Settings = TypeVar("Settings", bound="DataclassInstance")

_YES = ("true", "on", "yes", "y", "1")
_NO = ("false", "off", "no", "n", "0")


class SettingError(ValueError):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}")
        self.key = key
        self.problem = problem


@dataclasses.dataclass(frozen=True)
class Kind:
    """What a setting accepts. `parse` raises ValueError for anything else."""

    expects: str
    parse: Callable[[str], Any]
    show: Callable[[Any], str] = str
    choices: tuple[str, ...] = ()
    many: bool = False


def _require(holds: bool, result: T) -> T:
    if not holds:
        raise ValueError
    return result


def choice(*choices: str) -> Kind:
    return Kind(
        "one of " + ", ".join(choices),
        lambda text: _require(text.lower() in choices, text.lower()),
        choices=choices,
    )


def whole(low: int, high: int) -> Kind:
    def parse(text: str) -> int:
        number = int(text.removesuffix(".0"))
        return _require(low <= number <= high, number)

    return Kind(f"a whole number from {low} to {high}", parse)


def number(low: float, high: float) -> Kind:
    def parse(text: str) -> float:
        # A decimal comma is fine, but "1,000" is not one.
        found = float(re.sub(r",(?=\d{1,2}$)", ".", text)) + 0.0  # and -0 is 0
        return _require(low <= found <= high, found)

    return Kind(f"a number from {low:g} to {high:g}", parse, "{:.10g}".format)


def money(low: int, high: int, step: int) -> Kind:
    def parse(text: str) -> int:
        amount = parse_money(text)
        return _require(low <= amount <= high and amount % step == 0, amount)

    limits = f"from {format_money(low)} to {format_money(high)}"
    return Kind(f"an amount {limits} in steps of {format_money(step)}", parse, format_money)


def matching(pattern: str, expects: str) -> Kind:
    return Kind(expects, lambda text: _require(bool(re.fullmatch(pattern, text)), text))


def list_of(kind: Kind) -> Kind:
    return dataclasses.replace(kind, many=True, show=lambda items: " ".join(items) or "none")


FLAG = Kind(
    "true or false",
    lambda text: _require(text.lower() in _YES + _NO, text.lower() in _YES),
    lambda flag: "true" if flag else "false",
    ("true", "false"),
)


def setting(default: T, kind: Kind, about: str) -> T:
    return dataclasses.field(default=default, metadata={"kind": kind, "about": about})


@functools.cache
def declared(cls: type) -> dict[str, tuple[Kind, str]]:
    """Each setting of a dataclass: its kind and what it is for."""
    return {
        field.name: (field.metadata["kind"], field.metadata["about"])
        for field in dataclasses.fields(cls)
        if field.metadata
    }


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word.lower(), list(known), n=1, cutoff=0.5)), None)


def unknown_key(key: str, known: Iterable[str]) -> SettingError:
    guess = nearest(key[:40], known)
    return SettingError(key[:40], "no such setting" + (f"; did you mean {guess}?" if guess else ""))


def normal_key(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def read_value(key: str, kind: Kind, raw: object) -> Any:
    if kind.many:
        one = dataclasses.replace(kind, many=False)
        return tuple(read_value(key, one, x) for x in (raw if isinstance(raw, list) else [raw]))
    text = str(raw).strip()
    try:
        return kind.parse(_require(isinstance(raw, str | int | float), text))
    except ValueError:
        raise SettingError(key, f"must be {kind.expects}, not {text[:40]!r}") from None


def amend(settings: Settings, changes: Mapping[str, object]) -> Settings:
    """A copy with `changes` read into it; raises SettingError for the first bad one."""
    known = declared(type(settings))
    values = {}
    for raw_key, raw in changes.items():
        key = normal_key(raw_key)
        if key not in known:
            raise unknown_key(raw_key, known)
        values[key] = read_value(key, known[key][0], raw)
    return dataclasses.replace(settings, **values)


def shown(settings: "DataclassInstance") -> dict[str, str]:
    """Every setting as text."""
    return {
        key: kind.show(getattr(settings, key))
        for key, (kind, _) in declared(type(settings)).items()
    }
