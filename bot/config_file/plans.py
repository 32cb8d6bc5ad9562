"""The sections that describe tables and casinos."""

import re
from collections.abc import Collection, Sized

from bot.api.keys import irc_channel
from bot.api.plan import SharedCasino, TablePlan
from bot.casino.stored.settings import CHANNEL_LISTS, PRIZE_LISTS, CasinoSettings
from bot.config_file.networks import refuse_keys_in
from bot.config_file.text import Section, require_known, section, sections, within
from bot.engine.rules import Rules
from bot.limits import MOST_LISTED
from bot.settings.fields import amend, build_rules, declared, shown
from bot.settings.values import SettingError, list_of, matching, nearest, number, read_value

_NAME = matching(r"[^\x00-\x1f]{1,40}", "1 to 40 characters")
_KEYS = list_of(matching(r"(?i)(irc|discord):\S+", "irc:... or discord:..."))


def tables(file: Section, networks: Collection[str]) -> list[TablePlan]:
    plans: list[TablePlan] = []
    for position, settings in enumerate(sections("table", file), 1):
        with within(f"[[table]] {settings.get('name', position)}"):
            plan = _table(settings, "main" if position == 1 else f"table {position}", networks)
            for other in plans:
                if other.name == plan.name:
                    raise SettingError("name", "two tables have this name")
                if twice := set(other.channels) & set(plan.channels):
                    raise SettingError("channels", f"{min(twice)} has the table {other.name}")
            plans.append(plan)
    return plans


def _table(settings: Section, default_name: str, networks: Collection[str]) -> TablePlan:
    require_known(settings, ["name", "channels", "rules", *declared(Rules)])
    rule_keys = {key: raw for key, raw in settings.items() if key not in ("name", "channels")}
    values = shown(build_rules(rule_keys)) | {"rules": str(settings.get("rules")).strip().lower()}
    refuse_keys_in(settings.get("channels", []))
    channels = read_value("channels", _KEYS, settings.get("channels", []))
    _require_few("channels", channels)
    return TablePlan(
        read_value("name", _NAME, settings.get("name", default_name)),
        tuple(dict.fromkeys(_channel(text, networks) for text in channels)),
        {key: values[key] for key in rule_keys},
    )


def _channel(text: str, networks: Collection[str]) -> str:
    if re.fullmatch(r"(?i)discord:[0-9]{1,20}", text):
        return text.lower()
    found = re.fullmatch(r"(?i)irc:([^/]+)/([#&][^,\x00-\x1f]{0,63})", text)
    if not found:
        raise SettingError("channels", f"{text!r} must be irc:NETWORK/#channel or discord:ID")
    return irc_channel(_network("channels", found[1], networks), found[2])


def _network(key: str, name: str, networks: Collection[str]) -> str:
    if name.lower() not in networks:
        guess = nearest(name, networks)
        hint = f"; did you mean {guess}?" if guess else ""
        raise SettingError(key, f"no [[irc]] section is named {name!r}{hint}")
    return name.lower()


@within("[casino]")
def casino(file: Section) -> dict[str, str]:
    settings = section("casino", file.get("casino", {}))
    for keys, empty in ((CHANNEL_LISTS, "nowhere"), (PRIZE_LISTS, "none")):
        for key in keys:
            if isinstance(items := settings.get(key), list):
                settings = settings | {key: " ".join(map(str, items)) or empty}
    values = shown(amend(CasinoSettings(), settings))
    for key in CHANNEL_LISTS:
        _require_few(key, values[key].split())
    return {key: values[key] for key in settings}


@within("[[shared_casino]]")
def shared(file: Section, networks: Collection[str]) -> tuple[SharedCasino, ...]:
    return tuple(_shared_casino(each, networks) for each in sections("shared_casino", file))


def _shared_casino(settings: Section, networks: Collection[str]) -> SharedCasino:
    require_known(settings, ["members", "admins"])
    realms = []
    for text in read_value("members", _KEYS, settings.get("members", [])):
        platform, _, name = text.lower().partition(":")
        if platform == "discord" and not re.fullmatch(r"[0-9]{1,20}", name):
            raise SettingError("members", f"{text!r} must be discord:SERVER_ID")
        name = _network("members", name, networks) if platform == "irc" else name
        realms.append(f"{platform}:{name}")
    if len(set(realms)) < 2:
        raise SettingError("members", "must name two or more, as irc:NETWORK or discord:SERVER_ID")
    person = matching(r"discord:[0-9]{1,20}", "discord:USER_ID (IRC admins go under [[irc]])")
    admins = read_value("admins", list_of(person), settings.get("admins", []))
    return SharedCasino(tuple(realms), admins)


@within("[counts]")
def counts(file: Section) -> dict[str, tuple[float, ...]]:
    settings = section("counts", file.get("counts", {}))
    _require_few("systems", settings)
    systems = {}
    for name, raw in settings.items():
        tags = systems[name.replace("_", "-")] = read_value(name, list_of(number(-100, 100)), raw)
        if len(tags) != 10:
            raise SettingError(name, f"needs 10 tags (ace, 2 to 9, ten), not {len(tags)}")
    return systems


def _require_few(key: str, items: Sized) -> None:
    if len(items) > MOST_LISTED:
        raise SettingError(key, f"takes at most {MOST_LISTED}, not {len(items):,}")
