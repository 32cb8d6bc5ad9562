"""Making the stored casinos and tables agree with the config file."""

import logging
from collections.abc import Iterable, Mapping

from bot.api.keys import outlet_of, platform_of
from bot.api.plan import Plan, StartError, TablePlan
from bot.casino import flow, lifecycle
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.casino.state.table import Table
from bot.casino.stored.settings import Layers
from bot.settings.values import SettingError

log = logging.getLogger(__name__)


def apply(directory: Directory, plan: Plan, located: Mapping[str, str]) -> None:
    """`located` gives the realms that adapters have named for their channels.

    Raises StartError, with nothing changed, if casinos cannot be joined.
    """
    directory.casino_defaults = plan.casino
    directory.runtime.without_admins = {
        outlet for outlet, network in plan.networks.items() if not network.has_admins
    }
    channels = {table.name: _realms(table, located) for table in plan.tables}
    groups = [list(shared.realms) for shared in plan.shared]
    for casinos in _joinable(
        directory, groups + [list(c.values()) for c in channels.values() if c]
    ):
        _join(directory, casinos)
    for casino in directory.casinos.values():
        casino.admins = frozenset(
            admin
            for shared in plan.shared
            if shared.realms[0] in casino.realms
            for admin in shared.admins
        )
        if _in_use(plan, casino.realms) and casino.layers.filed != plan.casino:
            casino.configure(casino.layers.from_file(plan.casino))
    _lay_out(directory, plan, channels)
    for casino in directory.casinos.values():
        flow.proceed(casino)


def _in_use(plan: Plan, keys: Iterable[str]) -> bool:
    """What belongs to a platform that this run leaves out is left as it is."""
    return plan.outlets is None or any(outlet_of(key) in plan.outlets for key in keys)


def _realms(table: TablePlan, located: Mapping[str, str]) -> dict[str, str]:
    """Until its adapter says otherwise, a channel's realm is taken to be its outlet."""
    return {
        channel: located.get(channel) or outlet_of(channel)
        for channel in table.channels
        if channel in located or not platform_of(channel).locates
    }


def _joinable(directory: Directory, groups: list[list[str]]) -> list[list[Casino]]:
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
            lifecycle.hand_over(table, casino, kept)
        kept.realms += casino.realms
        directory.realms.update(dict.fromkeys(casino.realms, kept))
        casino.realms = []
        casino.configure(Layers())
        kept.save()


def _lay_out(directory: Directory, plan: Plan, channels: Mapping[str, dict[str, str]]) -> None:
    wanted = [planned for planned in plan.tables if channels[planned.name]]
    casinos = {p.name: directory.realms[next(iter(channels[p.name].values()))] for p in wanted}
    found = _match(directory, casinos, channels)
    kept = set(found.values())
    for table in list(directory.tables.by_id.values()):
        if table.planned and table not in kept and _in_use(plan, table.places):
            for place in list(table.places):
                lifecycle.drop_place(directory.casino_with(table), table, place)
    for planned in wanted:
        casino, layers = casinos[planned.name], Layers().from_file(planned.settings)
        table = found.get(planned.name) or lifecycle.create(casino, planned.name, {}, layers)
        _move(directory, table, channels[planned.name])
        _configure(table, planned)


def _match(
    directory: Directory, casinos: Mapping[str, Casino], channels: Mapping[str, dict[str, str]]
) -> dict[str, Table]:
    """The stored table for each name in the file: that name's in its casino, or its channel's."""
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


def _configure(table: Table, planned: TablePlan) -> None:
    lifecycle.adopt(table, planned.name)
    if table.layers.filed != planned.settings:
        try:
            lifecycle.change_settings(table, table.layers.from_file(planned.settings))
        except SettingError as error:
            log.warning(
                "Table %s: settings from chat clash with the file (%s) and go", table.name, error
            )
            lifecycle.change_settings(table, Layers().from_file(planned.settings))
