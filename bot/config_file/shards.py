"""Which of Discord's shards this process runs, and which parts of a shared file go with them."""

import math
import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.api.keys import outlet_of
from bot.api.ownership import Ownership, Shards
from bot.api.plan import Plan, StartError
from bot.config import MOST_SHARDS, DiscordSettings
from bot.config_file.text import Section
from bot.settings.fields import declared
from bot.settings.values import SettingError, read_value

SHARDS_VARIABLE, COUNT_VARIABLE = "HOLECARD_SHARDS", "HOLECARD_SHARD_COUNT"
MOST_PROCESSES = 45
"""They share that many requests a second, and each needs one."""


def as_text(settings: Section) -> Section:
    """`[discord]`, with a list of shards written as it would be in quotes."""
    if isinstance(listed := settings.get("shards"), list):
        return settings | {"shards": ",".join(map(str, listed)) or "[]"}
    return settings


def chosen(discord: DiscordSettings, environ: Mapping[str, str], *, alone: bool) -> Shards | None:
    """The shards to run, or None to let Discord choose. The environment overrides the file.

    `alone` is true for a database that only one process can open.
    """
    key, text, total = "shards", discord.shards, discord.shard_count
    kinds = declared(DiscordSettings)
    if given := environ.get(COUNT_VARIABLE):
        total = read_value(COUNT_VARIABLE, kinds["shard_count"][0], given)
    if given := environ.get(SHARDS_VARIABLE):
        key, text = SHARDS_VARIABLE, read_value(SHARDS_VARIABLE, kinds["shards"][0], given)
    if not text:
        return Shards(tuple(range(total)), total) if total else None
    if not total:
        why = f"needs shard_count or {COUNT_VARIABLE}: how many shards all processes run together"
        raise SettingError(key, why)
    shards = Shards(_numbers(key, text, total), total)
    if alone and not shards.are_all:
        raise SettingError(
            key,
            f"leaves some of the {total} shards to another process, which cannot share a SQLite "
            f"file. Remove {key}, or move to PostgreSQL with `holecard copy`",
        )
    if not shards.share_of(MOST_PROCESSES):
        raise SettingError(
            key,
            f"must name at least {math.ceil(total / MOST_PROCESSES)} of the {total} shards, or "
            "this process's share of Discord's limit is less than one request a second",
        )
    return shards


def _numbers(key: str, text: str, total: int) -> tuple[int, ...]:
    """
    >>> _numbers("shards", "5, 0-2, 1", 8)
    (0, 1, 2, 5)
    """
    found: set[int] = set()
    for first, last in re.findall(r"(\d+)(?: *- *(\d+))?", text):
        low, high = int(first), int(last or first)
        if low > high:
            raise SettingError(key, f"{low}-{high} is backwards; write {high}-{low}")
        if high >= total:
            raise SettingError(
                key,
                f"there is no shard {high}: with a count of {total} they are numbered from 0 to "
                f"{total - 1}" + ("" if high >= MOST_SHARDS else ". Change it, or raise the count"),
            )
        found.update(range(low, high + 1))
    return tuple(sorted(found))


def own_part(plan: Plan, shards: Shards | None, divided: Collection[str]) -> Plan:
    """The plan of a process on PostgreSQL, without what other processes run.

    `divided` are the networks that all of them know of. Each goes with the Discord server whose
    casino it shares, or else with shard 0.
    """
    if shards is None or shards.are_all:
        return replace(plan, ownership=Ownership(plan.outlets, shards))
    elsewhere = {each for each in divided if shards.of(_server_of(plan, each)) not in shards.ids}
    outlets = frozenset(plan.outlets or ()) - elsewhere
    ownership = Ownership(outlets, shards)
    for shared in plan.shared:
        own = [realm for realm in shared.realms if ownership.covers(realm)]
        if own and (others := [realm for realm in shared.realms if realm not in own]):
            raise StartError(
                "[[shared_casino]]: one process must run all of its members, but this one has "
                f"{_placed(own[0], shards)} without {_placed(others[0], shards)}. Change the shards"
            )
    return replace(
        plan,
        ownership=ownership,
        outlets=outlets,
        networks={name: each for name, each in plan.networks.items() if name in outlets},
        shared=tuple(shared for shared in plan.shared if ownership.covers(shared.realms[0])),
        tables=tuple(
            table
            for table in plan.tables
            if not any(outlet_of(channel) in elsewhere for channel in table.channels)
        ),
    )


def _server_of(plan: Plan, network: str) -> str:
    """A Discord server that shares the network's casino or, without one, the network itself."""
    members = (
        realm for shared in plan.shared if network in shared.realms for realm in shared.realms
    )
    return next((realm for realm in members if outlet_of(realm) == "discord"), network)


def _placed(realm: str, shards: Shards) -> str:
    return f"{realm} (shard {shards.of(realm)})" if outlet_of(realm) == "discord" else realm
