"""Telling one member from something that holds members, in JSON of an unknown shape."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

from bot.tools.importing import names, people
from bot.tools.importing.lazy_json import CONTAINERS, LISTS, OBJECTS
from bot.tools.importing.records import MAX_RECORDS, UNNAMED

_WRAPPER = re.compile(
    r"users|members|players|accounts|balances|leaderboard|data|guilds|servers", re.IGNORECASE
)
_GLANCE = 50
"""How many of an object's keys are looked at to tell what it is."""
_RED_SECTIONS = {"GLOBAL", "GUILD", "MEMBER", "USER"}


def holds_members(key: str, value: Any) -> bool:
    """True if the object or list under `key` is a collection of members, or has one in it."""
    if people.discord_id(key):
        return _is_server(value)
    if _WRAPPER.fullmatch(key) and not _has_amount(value):
        return True
    return _has_ids(value, anywhere=True) or _has_accounts(value)


def is_one_member(value: Any) -> bool:
    """True if a list's item or a line is one member, and not a page of members or a server."""
    if isinstance(value, LISTS):
        return is_row(value)
    if _has_wrapper(value):
        return False
    return _has_amount(value) or not any(
        people.discord_id(key) or _has_ids(inner, anywhere=True) for key, inner in _glance(value)
    )


def is_lone_member(value: Any) -> bool:
    """True if a whole file is one member, and not an object whose keys are account names."""
    if not isinstance(value, dict):
        return is_row(value) and len(value) == len(UNNAMED)
    ids = [value[key] for key in names.called((*names.IDS, *names.NAMES), value)]
    return is_one_member(value) and any(_is_id(each) or isinstance(each, str) for each in ids)


def is_row(value: Any) -> bool:
    """True if the value is a member written as a list, such as `[ID, 2500]`."""
    return isinstance(value, list) and not (value and isinstance(value[0], CONTAINERS))


def servers_beside(envelope: Any, *, nested: bool = False) -> Iterator[str]:
    """The servers that an object names beside its members, as in `{"guild": {"id": ...}}`."""
    for key, value in islice(envelope.items(), MAX_RECORDS + _GLANCE):
        if people.discord_id(key) or key[:1].isdigit():
            continue
        if isinstance(value, str | Decimal):
            own_id = names.normal(key) == "id" and not nested
            if names.is_server(key) or (_is_id(value) and (own_id or names.mentions_server(key))):
                yield str(value)
        elif isinstance(value, OBJECTS) and not (_has_amount(value) or holds_members(key, value)):
            if names.mentions_server(key):
                about = {names.normal(name): each for name, each in _glance(value)}
                named = about.get("id") or (names.is_server(key) and about.get("name"))
                yield from [str(named)] * bool(named)
            yield from servers_beside(value, nested=True)


def red_bank(document: Any) -> tuple[str, bool] | None:
    """If this is the Red bot's bank, return the path to its accounts and whether it is global."""
    cog, body = next(_glance(document), ("", None))
    if not cog.isdigit() or people.discord_id(cog):
        return None
    sections = dict(_glance(body))
    filled = {key for key, each in sections.items() if isinstance(each, OBJECTS) and each}
    if not (sections.keys() <= _RED_SECTIONS and filled & {"MEMBER", "USER"}):
        return None
    settings = dict(_glance(sections.get("GLOBAL")))
    is_global = bool(settings.get("is_global", "MEMBER" not in filled))
    return f"{cog}.USER" if is_global else f"{cog}.MEMBER.*", is_global


def _glance(value: Any) -> Iterator[tuple[str, Any]]:
    """Yield the first few items of an object, and nothing for any other value."""
    return islice(value.items() if isinstance(value, OBJECTS) else (), _GLANCE)


def _is_id(value: Any) -> bool:
    return isinstance(value, str | Decimal) and bool(people.discord_id(str(value)))


def _has_amount(value: Any) -> bool:
    return any(
        isinstance(inner, str | Decimal) and names.normal(key) in names.AMOUNTS
        for key, inner in _glance(value)
    )


def _is_server(value: Any) -> bool:
    """True if the value under an id is a server, and not a member who lists friends' ids."""
    if not isinstance(value, OBJECTS):
        return _has_ids(value, anywhere=False)
    inside = [inner for _, inner in _glance(value)]
    has_own_numbers = any(isinstance(inner, Decimal) for inner in inside)
    has_members = any(map(_has_members_by_id, [value, *inside]))
    return has_members or _has_ids(value, anywhere=not has_own_numbers)


def _has_members_by_id(value: Any) -> bool:
    return any(_has_amount(inner) and people.discord_id(key) for key, inner in _glance(value))


def _has_wrapper(value: Any) -> bool:
    return any(
        _WRAPPER.fullmatch(key) and (_has_ids(inner, anywhere=True) or _has_accounts(inner))
        for key, inner in _glance(value)
    )


def _has_ids(value: Any, *, anywhere: bool) -> bool:
    """True if the value lists Discord ids: directly, in a wrapper, or `anywhere` further down."""
    if isinstance(value, LISTS):
        first: Any = next(iter(value), None)
        if is_row(first):
            return any(map(_is_id, first))
        if any(_is_id(inner) for _, inner in _glance(first)):
            return True
        return _has_ids(first, anywhere=anywhere)
    for key, inner in _glance(value):
        if isinstance(inner, CONTAINERS) and _WRAPPER.fullmatch(key):
            if _has_ids(inner, anywhere=True):
                return True
        elif people.discord_id(key) or (anywhere and _has_ids(inner, anywhere=True)):
            return not _has_amount(value) or _has_wrapper(value)
    return False


def _has_accounts(value: Any) -> bool:
    """True if the value lists members by name, as a file for IRC does."""
    if isinstance(value, LISTS):
        first = next(iter(value), None)
        return is_lone_member(first) and (is_row(first) or _has_amount(first))
    if not isinstance(value, OBJECTS) or _has_amount(value):
        return False
    return all(_has_amount(inner) for _, inner in _glance(value)) or _has_wrapper(value)
