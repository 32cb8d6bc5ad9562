"""Reading text into a dataclass of settings, and showing its values as text."""

import dataclasses
import functools
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from bot.api.phrase import Phrase
from bot.engine.rules import DEFAULT_PRESET, PRESETS, Conflict, Rules, shared
from bot.settings.rules import PRESET, RULES, explain
from bot.settings.values import Declaration, ValueType, normal_key, read_value, unknown_key

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Settings = TypeVar("Settings", bound="DataclassInstance")

CASH_DECKS = 6


def _declarations(cls: type) -> Mapping[str, Declaration]:
    if cls is Rules:  # The engine holds no text, so its fields cannot carry their declarations.
        return RULES
    fields = dataclasses.fields(cls)
    return {field.name: field.metadata["setting"] for field in fields if field.metadata}


@functools.cache
def declared(cls: type) -> dict[str, tuple[ValueType, str]]:
    """Each setting of a dataclass: its kind and what it is for."""
    return {key: (each.kind, each.about) for key, each in _declarations(cls).items()}


def groups(cls: type) -> dict[str, str]:
    """The page of the admins' panel that shows each setting of a dataclass."""
    return {key: each.group for key, each in _declarations(cls).items()}


def amend(settings: Settings, changes: Mapping[str, object]) -> Settings:
    """A copy with `changes` read into it; raises SettingError for the first bad one."""
    known = declared(type(settings))
    values = {}
    for raw_key, raw in changes.items():
        key = normal_key(raw_key)
        if key not in known:
            raise unknown_key(raw_key, known)
        values[key] = read_value(key, known[key][0], raw)
    try:
        return dataclasses.replace(settings, **values)
    except Conflict as conflict:
        raise explain(conflict) from None


def build_rules(settings: Mapping[str, object]) -> Rules:
    """The preset named by the key `rules`, with the other keys laid over it.

    >>> build_rules({"rules": "Vegas", "decks": "2"}).max_hands
    4
    """
    changes = dict(settings)
    preset = read_value("rules", PRESET, changes.pop("rules", DEFAULT_PRESET))
    rules = amend(PRESETS[preset], changes) if changes else PRESETS[preset]
    return shared(with_cash_defaults(rules, changes))


def with_cash_defaults(rules: Rules, chosen: Iterable[str]) -> Rules:
    """Keep the house ahead where it pays in cash, apart from the keys that an admin has `chosen`.

    Players gain by counting a shoe that lasts, and from the first card with a one-deck preset.
    """
    if not rules.for_cash:
        return rules
    defaults: dict[str, Any] = {"reshuffle_below": 1.0, "decks": max(rules.decks, CASH_DECKS)}
    for key in chosen:
        defaults.pop(normal_key(key), None)
    safe = dataclasses.replace(rules, **defaults)
    return rules if safe == rules else shared(safe)


def shown(settings: "DataclassInstance") -> dict[str, str]:
    """Every setting as text."""
    return {
        key: kind.show(getattr(settings, key))
        for key, (kind, _) in declared(type(settings)).items()
    }


def localised(settings: "DataclassInstance") -> dict[str, Phrase]:
    """The settings that are amounts or decimals, to be drawn for a reader."""
    return {
        key: kind.figure(getattr(settings, key))
        for key, (kind, _) in declared(type(settings)).items()
        if kind.figure
    }
