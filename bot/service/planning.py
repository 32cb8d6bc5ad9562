"""Making the stored casinos and tables agree with the config file."""

import logging
from collections.abc import Iterable, Iterator, Mapping

import msgspec

from bot.api.keys import network_name, outlet_of, platform_of
from bot.api.plan import Plan, StartError, TablePlan
from bot.casino import features, flow, lifecycle
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.casino.state.table import Table
from bot.casino.stored.settings import Layers
from bot.persistence.queries.realms import StoredCasino
from bot.persistence.store import Store
from bot.settings.values import SettingError

log = logging.getLogger(__name__)

_NETWORK_MEMO = "network:"


def apply(directory: Directory, plan: Plan, located: Mapping[str, str]) -> None:
    """Join casinos, apply their settings, and open, move and close the file's tables.

    `located` gives the realms that adapters have named for their channels. The casinos of all
    `named_realms` must be in memory.
    Raises StartError, with nothing changed, if casinos cannot be joined.
    """
    directory.casino_defaults = plan.casino
    networks = plan.networks.items()
    directory.runtime.without_admins = {name for name, each in networks if not each.has_admins}
    groups, covers = _own_groups(plan, located), plan.ownership.covers
    channels = {
        table.name: {c: realm for c, realm in _realms(table, located).items() if covers(realm)}
        for table in plan.tables
    }
    for casinos in _joinable(directory, groups):
        _join(directory, casinos)
    for casino in directory.casinos.values():
        adopt(casino, plan)
    _lay_out(directory, plan, channels)
    for casino in directory.casinos.values():
        flow.proceed(casino)


def adopt(casino: Casino, plan: Plan) -> None:
    """Give a casino its admins and settings from the file. It may have missed several starts."""
    shared_as = [shared for shared in plan.shared if shared.realms[0] in casino.realms]
    casino.admins = frozenset(admin for shared in shared_as for admin in shared.admins)
    if is_in_use(plan, casino.realms) and casino.layers.filed != plan.casino:
        features.configure(casino, casino.layers.from_file(plan.casino))
    if casino.next_money != casino.money and not casino.ending:
        message = "%s keeps the money %s until its season ends. `admin reset` ends it now."
        log.warning(message, casino.title, casino.money)


def named_realms(plan: Plan, located: Mapping[str, str]) -> set[str]:
    """The realms that the file names and this process owns. Raises StartError like `own`."""
    named = {realm for group in _own_groups(plan, located) for realm in group}
    return named | set(filter(plan.ownership.covers, plan.networks))


def own(plan: Plan, groups: Iterable[list[str]]) -> list[list[str]]:
    """Of groups of realms that each share a casino, those that this process owns.

    Raises StartError if it owns only a part of one.
    """
    found = []
    for realms in groups:
        ours = list(filter(plan.ownership.covers, realms))
        if ours and (others := [realm for realm in realms if realm not in ours]):
            raise StartError(
                f"{ours[0]} shares a casino with {others[0]}, which this process does not serve. "
                "One process must serve both: give it their shards and networks in the config file"
            )
        if ours:
            found.append(realms)
    return found


def _own_groups(plan: Plan, located: Mapping[str, str]) -> list[list[str]]:
    at_tables = (list(_realms(table, located).values()) for table in plan.tables)
    return own(plan, [*(list(shared.realms) for shared in plan.shared), *at_tables])


def is_in_use(plan: Plan, keys: Iterable[str]) -> bool:
    """Whether this run serves any of the keys. What belongs to other outlets is left as it is."""
    return plan.outlets is None or any(outlet_of(key) in plan.outlets for key in keys)


def _realms(table: TablePlan, located: Mapping[str, str]) -> dict[str, str]:
    """The realm of each of a table's channels: the one that its adapter named, or its outlet."""
    return {
        channel: located.get(channel) or outlet_of(channel)
        for channel in table.channels
        if channel in located or not platform_of(channel).locates
    }


def _joinable(directory: Directory, groups: list[list[str]]) -> list[list[Casino]]:
    """The sets of casinos that must become one, so that each group of realms shares a casino."""
    joined: list[list[Casino]] = []
    for realms in groups:
        casinos = list(dict.fromkeys(map(directory.casino_of, realms)))
        if len(casinos) == 1:
            continue
        for other in [group for group in joined if set(group) & set(casinos)]:
            joined.remove(other)
            casinos = list(dict.fromkeys(other + casinos))
        joined.append(casinos)
    for casinos in joined:
        if len(used := [casino for casino in casinos if casino.has_records]) > 1:
            raise StartError(
                f"{used[0].realms[0]} and {used[1].realms[0]} cannot share a table or a casino: "
                "each has players and books of its own, and one would lose them"
            )
    return joined


def _join(directory: Directory, casinos: list[Casino]) -> None:
    kept, *others = sorted(casinos, key=lambda casino: not casino.has_records)
    for casino in others:
        for table in list(casino.tables.values()):
            for feature in features.FEATURES:
                feature.leaving_casino(casino, table)
            lifecycle.hand_over(table, casino, kept)
        kept.realms += casino.realms
        directory.realms.update(dict.fromkeys(casino.realms, kept))
        casino.realms = []
        features.configure(casino, Layers())
        kept.save()
        kept.list_realms()


def _lay_out(directory: Directory, plan: Plan, channels: Mapping[str, dict[str, str]]) -> None:
    wanted = [planned for planned in plan.tables if channels[planned.name]]
    casinos = {p.name: directory.realms[next(iter(channels[p.name].values()))] for p in wanted}
    found = _match(directory, casinos, channels)
    kept = set(found.values())
    for table in list(directory.tables.by_id.values()):
        if table.planned and table not in kept and is_in_use(plan, table.places):
            for place in list(table.places):
                lifecycle.drop_place(directory.casino_with(table), table, place)
    for planned in wanted:
        casino, layers = casinos[planned.name], Layers().from_file(planned.settings)
        table = found.get(planned.name) or lifecycle.create(casino, planned.name, {}, layers)
        _move(directory, table, channels[planned.name])
        lifecycle.adopt(table, planned.name)
        if table.layers.filed != planned.settings:
            try:
                lifecycle.change_settings(table, table.layers.from_file(planned.settings))
            except SettingError as error:
                message = "Table %s: settings from chat clash with the file (%s) and go"
                log.warning(message, table.name, error)
                lifecycle.change_settings(table, layers)


def _match(
    directory: Directory, casinos: Mapping[str, Casino], channels: Mapping[str, dict[str, str]]
) -> dict[str, Table]:
    """Find the stored table for each table in the file: by its name, or else by a channel."""
    found = {
        name: table
        for name, casino in casinos.items()
        for table in casino.tables.values()
        if table.planned and table.name == name
    }
    taken = set(found.values())
    for name, casino in casinos.items():
        for table in filter(None, map(directory.table_at, channels[name])):
            if table.casino is casino and table not in taken and name not in found:
                found[name] = table
                taken.add(table)
    return found


def _move(directory: Directory, table: Table, channels: dict[str, str]) -> None:
    casino = directory.casino_with(table)
    for channel, realm in channels.items():
        holder = directory.table_at(channel)
        if holder is not table:
            if holder:
                its_casino = directory.casino_with(holder)
                lifecycle.drop_place(its_casino, holder, channel, closing=not holder.planned)
            lifecycle.add_place(casino, table, channel, realm)
    for channel in table.places.keys() - channels.keys():
        lifecycle.drop_place(casino, table, channel)


# Renamed networks


class _LastRun(msgspec.Struct):
    host: str
    beside: list[str] = []
    """The other networks of that run. None is this one renamed, though a bouncer may host all."""


def network_memos(plan: Plan) -> Iterator[tuple[str, str]]:
    """What a later start needs in order to recognise this run's networks."""
    for outlet, network in plan.networks.items():
        last_run = _LastRun(network.host, sorted(plan.networks.keys() - {outlet}))
        yield _NETWORK_MEMO + outlet, msgspec.json.encode(last_run).decode()


async def follow_renamed_networks(store: Store, plan: Plan) -> None:
    """Give the casino of a network that is gone to the one new network on the same host.

    A network's name changes between `--irc` and a config file. Every key of a network starts with
    its name, so without this its players would have no chips under the new one.
    Beside other processes, no network is known to be gone: its process may only be stopped.
    """
    if not plan.networks or plan.ownership.outlets is not None:
        return
    casinos = await store.realms.networks()
    stored = await store.casinos.memos()
    with_chips = {realm for realm, casino in casinos.items() if casino.has_records}
    pairs = [
        (old, new)
        for old in with_chips - plan.networks.keys()
        for new, network in plan.networks.items()
        if new not in with_chips and _may_be_renamed(old, new, network.host, stored)
    ]
    for old, new in pairs:
        if sum(old in pair or new in pair for pair in pairs) == 1:
            unused = casinos[new].id if new in casinos else None
            await store.maintenance.rename_network(casinos[old].id, old, new, unused)
            log.warning(
                "%s has the host of %s, which is no longer set up. Its chips, tables and settings "
                "are carried over.",
                *(new, old),
            )


def _may_be_renamed(old: str, new: str, host: str, stored: Mapping[str, str]) -> bool:
    if platform_of(old) != platform_of(new):
        return False
    if _NETWORK_MEMO + old not in stored:  # an unnamed network is named after its host
        return _plain(old.partition(":")[2]) == _plain(host)
    last_run = msgspec.json.decode(stored[_NETWORK_MEMO + old], type=_LastRun)
    return _plain(last_run.host) == _plain(host) and new not in last_run.beside


def _plain(host: str) -> str:
    return host.lower().rstrip(".").replace(":", "-")


def warn_of_missing_networks(
    networks: Mapping[str, StoredCasino], plan: Plan, memos: Mapping[str, str]
) -> None:
    """Warn of chips on a network that is not set up, as it may have been renamed unnoticed.

    Where processes share a database, a network on another host is taken to be another's.
    """
    outlets = plan.outlets or frozenset()
    in_this_run = set(map(platform_of, outlets))
    for realm, casino in networks.items():
        platform, name = platform_of(realm), network_name(realm)
        missing = name and platform in in_this_run and realm not in outlets
        if missing and plan.ownership.outlets is not None:
            ours = plan.networks.items()
            missing = any(_may_be_renamed(realm, new, each.host, memos) for new, each in ours)
        if missing and casino.has_records:
            log.warning(
                "Chips are kept for the %s network %s, which is not set up. If it has been "
                'renamed, set name = "%s" to get them back.',
                *(platform.title, name, name),
            )
