"""Making the stored casinos and tables agree with the config file."""

import logging
from collections.abc import Iterable, Mapping

from bot.api.plan import Plan, StartError, TablePlan
from bot.api.requests import outlet_of
from bot.casino import flow, seating, upkeep
from bot.casino.casino import Casino
from bot.casino.floor import Floor
from bot.casino.settings import Layers
from bot.casino.table import Table
from bot.engine.settings import SettingError

log = logging.getLogger(__name__)


def apply(floor: Floor, plan: Plan, located: Mapping[str, str]) -> None:
    """`located` gives the realms of Discord channels; one that is not in it yet is left out.

    Raises StartError, with nothing changed, if casinos cannot be joined.
    """
    floor.casino_defaults = plan.casino
    channels = {table.name: _realms(table, located) for table in plan.tables}
    groups = [list(shared.realms) for shared in plan.shared]
    for casinos in _joinable(floor, groups + [list(c.values()) for c in channels.values() if c]):
        _join(floor, casinos)
    for casino in floor.casinos.values():
        casino.admins = frozenset(
            admin
            for shared in plan.shared
            if shared.realms[0] in casino.realms
            for admin in shared.admins
        )
        if _in_use(plan, casino.realms) and casino.layers.filed != plan.casino:
            casino.configure(casino.layers.from_file(plan.casino))
    _lay_out(floor, plan, channels)
    for casino in floor.casinos.values():
        flow.keep_calendar(casino)
        flow.proceed(casino)


def warn_of_missing_networks(floor: Floor, plan: Plan) -> None:
    """A network whose name was edited would otherwise lose its players' chips without a word."""
    if plan.outlets and any(outlet.startswith("irc:") for outlet in plan.outlets):
        for realm, casino in floor.realms.items():
            if casino.used and realm.startswith("irc:") and realm not in plan.outlets:
                name = realm.removeprefix("irc:")
                log.warning("Chips are kept for the IRC network %s, which is not set up", name)


def _in_use(plan: Plan, keys: Iterable[str]) -> bool:
    """What belongs to a platform that this run leaves out is left as it is."""
    return plan.outlets is None or any(outlet_of(key) in plan.outlets for key in keys)


def _realms(table: TablePlan, located: Mapping[str, str]) -> dict[str, str]:
    return {
        channel: located.get(channel) or outlet_of(channel)
        for channel in table.channels
        if channel in located or outlet_of(channel) != "discord"
    }


def _joinable(floor: Floor, groups: list[list[str]]) -> list[list[Casino]]:
    joined: list[list[Casino]] = []
    for realms in groups:
        casinos = list(dict.fromkeys(map(floor.casino_of, realms)))
        for other in [group for group in joined if set(group) & set(casinos)]:
            joined.remove(other)
            casinos = list(dict.fromkeys(other + casinos))
        joined.append(casinos)
    for casinos in joined:
        if len(used := [casino for casino in casinos if casino.used]) > 1:
            raise StartError(
                f"{used[0].realms[0]} and {used[1].realms[0]} cannot share a table or a casino: "
                "each has players and books of its own, and one would lose them"
            )
    return joined


def _join(floor: Floor, casinos: list[Casino]) -> None:
    kept, *others = sorted(casinos, key=lambda casino: not casino.used)
    for casino in others:
        for table in casino.tables.values():
            seating.clear(table)  # only watchers: a seat would have made the casino used
            table.casino, table.casino_id = kept, kept.id
            table.touch()
        kept.tables |= casino.tables
        kept.realms += casino.realms
        floor.realms.update(dict.fromkeys(casino.realms, kept))
        casino.tables, casino.realms, casino.stirred = {}, [], {}
        casino.configure(Layers())
        kept.save()


def _lay_out(floor: Floor, plan: Plan, channels: Mapping[str, dict[str, str]]) -> None:
    by_name = {table.name: table for table in floor.tables.values() if table.planned}
    wanted = [planned for planned in plan.tables if channels[planned.name]]
    found: dict[str, Table] = {}
    for planned in wanted:
        table, realm = by_name.get(planned.name), next(iter(channels[planned.name].values()))
        if table and table.casino is floor.realms[realm]:
            found[planned.name] = table
    for planned in wanted:
        for channel in channels[planned.name]:
            table = floor.channels.get(channel)
            if table and planned.name not in found and table not in found.values():
                found[planned.name] = table
    for table in by_name.values():
        if table not in found.values() and _in_use(plan, table.channels):
            for channel in list(table.channels):
                upkeep.drop_channel(table, channel)
    for planned in wanted:
        _set_up(floor, planned, channels[planned.name], found.get(planned.name))


def _set_up(
    floor: Floor, planned: TablePlan, channels: dict[str, str], table: Table | None
) -> None:
    if table is None:
        casino = floor.realms[next(iter(channels.values()))]
        table = floor.new_table(casino, planned.name, {}, Layers().from_file(planned.settings))
    for channel, realm in channels.items():
        holder = floor.channels.get(channel)
        if holder is not table:
            if holder:
                upkeep.drop_channel(holder, channel, closing=not holder.planned)
            table.channels[channel], floor.channels[channel] = realm, table
            table.redraws.add(channel)
            table.touch()
    for channel in table.channels.keys() - channels.keys():
        upkeep.drop_channel(table, channel)
    if (table.name, table.planned) != (planned.name, True):
        table.name, table.planned = planned.name, True
        table.touch()
    if table.layers.filed != planned.settings:
        try:
            upkeep.change_settings(table, table.layers.from_file(planned.settings))
        except SettingError as error:
            log.warning(
                "Table %s: settings from chat clash with the file (%s) and go", table.name, error
            )
            upkeep.change_settings(table, Layers().from_file(planned.settings))
