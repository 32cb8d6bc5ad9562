"""Following a network whose name has changed, as it does between `--irc` and a config file.

Every key of a network starts with its name, so under a new name its players would have no chips.
"""

import logging
from collections.abc import Iterator, Mapping

import msgspec

from bot.api.keys import network_name, platform_of
from bot.api.plan import Plan
from bot.casino.state.directory import Directory
from bot.persistence import loading, purging, renaming
from bot.persistence.database import Database

log = logging.getLogger(__name__)

_MEMO = "network:"


class _LastRun(msgspec.Struct):
    host: str
    beside: list[str] = []
    """The networks that ran with it. They are other ones, even if a bouncer is the host of all."""


def memos(plan: Plan) -> Iterator[tuple[str, str]]:
    """What a later start needs in order to recognise this run's networks."""
    for outlet, network in plan.networks.items():
        last_run = _LastRun(network.host, sorted(plan.networks.keys() - {outlet}))
        yield _MEMO + outlet, msgspec.json.encode(last_run).decode()


async def follow_new_names(db: Database, plan: Plan) -> None:
    """Give the casino of a network that is gone to the one new network on the same host."""
    if not plan.networks:
        return
    casinos = await loading.casinos_by_realm(db)
    stored = await loading.load_memos(db)
    with_chips = {realm for realm, casino in casinos.items() if casino.has_records}
    pairs = [
        (old, new)
        for old in with_chips - plan.networks.keys()
        for new, network in plan.networks.items()
        if new not in with_chips and _may_be_renamed(old, new, network.host, stored)
    ]
    for old, new in pairs:
        if sum(old in pair or new in pair for pair in pairs) == 1:
            if new in casinos:
                await purging.erase(db, casinos[new].id)  # nobody has played in it
            await renaming.rename_network(db, casinos[old].id, old, new)
            log.warning(
                "%s has the host of %s, which is no longer set up. Its chips, tables and settings "
                "are carried over.",
                *(new, old),
            )


def _may_be_renamed(old: str, new: str, host: str, stored: Mapping[str, str]) -> bool:
    if platform_of(old) != platform_of(new):
        return False
    if _MEMO + old not in stored:  # a network that is not given a name is named after its host
        return _plain(old.partition(":")[2]) == _plain(host)
    last_run = msgspec.json.decode(stored[_MEMO + old], type=_LastRun)
    return _plain(last_run.host) == _plain(host) and new not in last_run.beside


def _plain(host: str) -> str:
    return host.lower().rstrip(".").replace(":", "-")


def warn_of_missing(directory: Directory, plan: Plan) -> None:
    """A network that could not be followed would otherwise lose its chips without a word."""
    outlets = plan.outlets or frozenset()
    in_this_run = set(map(platform_of, outlets))
    for realm, casino in directory.realms.items():
        platform, name = platform_of(realm), network_name(realm)
        missing = name and platform in in_this_run and realm not in outlets
        if missing and casino.has_records:
            log.warning(
                "Chips are kept for the %s network %s, which is not set up. If it has been "
                'renamed, set name = "%s" to get them back.',
                *(platform.title, name, name),
            )
