"""Why a setting has no effect as things stand. It is still stored, since things may change."""

from collections.abc import Callable, Collection, Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from bot.api.keys import PLATFORMS, Platform, platform_of
from bot.api.phrase import Phrase
from bot.casino import news_queue
from bot.casino.modes.registry import has_cash, mode_for
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.settings import PRIZE_LISTS, CasinoSettings
from bot.commands.call import Call
from bot.engine.rules import PRESETS, Rules
from bot.render import words


class _Need(NamedTuple):
    """Something that only some platforms have."""

    met_by: Callable[[Platform], bool]
    otherwise: str
    """The name of the sentence, in `words.settings.LACKING`, that says it is missing."""


_ROLES = _Need(attrgetter("has_roles"), "roles")
_GUESTS = _Need(attrgetter("has_networks"), "guests")
_NEEDS = {
    "admin_role": _ROLES,
    "moderator_role": _ROLES,
    "ranked_role": _ROLES,
    "champion_role": _ROLES,
    "tournament_role": _ROLES,
    "rank_guests": _GUESTS,
    "one_rank_per_host": _GUESTS,
    "min_account_days": _Need(attrgetter("dates_accounts"), "ages"),
    "dm_prompts": _Need(attrgetter("takes_private"), "dms"),
    "deal_delay": _Need(attrgetter("edits_messages"), "edits"),
}

_Reasons = Iterator[tuple[str, Phrase]]
"""Each key that has no effect, with the sentence that says why."""


def applies(casino: Casino, key: str) -> bool:
    """Whether a setting is of use on a platform of the casino. An unknown platform may use any."""
    need, platforms = _NEEDS.get(key), map(platform_of, casino.realms)
    return not need or any(need.met_by(each) or each.name not in PLATFORMS for each in platforms)


def of_casino(casino: Casino, keys: Collection[str]) -> list[Phrase]:
    """Say which of these settings of the casino have no effect."""
    reasons = [
        *_on_other_platforms(casino, casino.settings, CasinoSettings(), keys),
        *_for_want_of_a_table(casino),
        *_beside_other_settings(casino),
    ]
    return _about(keys, reasons)


def of_table(casino: Casino, rules: Rules, keys: Collection[str]) -> list[Phrase]:
    """Say which of these settings have no effect at a table that has these rules."""
    reasons = [*_on_other_platforms(casino, rules, Rules(), keys), *_beside_other_rules(rules)]
    return _about(keys, reasons)


def for_want_of_permission(call: Call, keys: Collection[str]) -> list[Phrase]:
    """Say what the platform would refuse, long before the first news or champion shows it."""
    settings, realm, found = call.casino.settings, call.where.realm, []
    permissions_at = call.resources.directory.permissions_at
    for key in ("news_channel", "log_channel"):
        if key in keys and (outlet := permissions_at(channel := getattr(settings, key))):
            found.append(outlet.why_cannot_post(channel))
    if "champion_role" in keys and (role := settings.champion_role) != "none":
        if role in (settings.admin_role, settings.moderator_role):
            found.append(words.roles.WHY["powers"](role=role))
        elif realm and (outlet := permissions_at(realm)):
            obstacle = outlet.why_cannot_give(realm, role)
            found.append(words.roles.WHY[obstacle](role=role) if obstacle else None)
    pinged = settings.tournament_role if "tournament_role" in keys else "none"
    if pinged != "none" and realm and (outlet := permissions_at(realm)):
        found.append(outlet.why_cannot_ping(realm, pinged))
    return list(filter(None, found))


def _about(keys: Collection[str], reasons: Iterable[tuple[str, Phrase]]) -> list[Phrase]:
    """The first reason for each of the keys, without saying anything twice."""
    first: dict[str, Phrase] = {}
    for key, why in reasons:
        if key in keys and why not in first.values():
            first.setdefault(key, why)
    return list(first.values())


def _on_other_platforms(
    casino: Casino, settings: object, defaults: object, keys: Iterable[str]
) -> _Reasons:
    for key in keys:
        if not applies(casino, key) and getattr(settings, key) != getattr(defaults, key):
            yield key, words.settings.LACKING[_NEEDS[key].otherwise](key=key)


def hosts_tournaments(table: Table) -> bool:
    """Whether a table is fit for tournaments, even if it is busy with one now."""
    return table.open and not table.mode.needs_owner


def _for_want_of_a_table(casino: Casino) -> _Reasons:
    settings, tables = casino.settings, casino.public_tables()
    if not any(map(hosts_tournaments, tables)):
        if settings.tournament_times != "none":
            yield "tournament_times", words.settings.TOURNAMENT_NEEDS_TABLE()
        if settings.member_tournaments:
            yield "member_tournaments", words.settings.TOURNAMENT_NEEDS_TABLE()
    if not news_queue.channels(casino):
        yield "news_channel", words.settings.NEWS_GOES_NOWHERE()
        if settings.monthly_reset:
            yield "monthly_reset", words.settings.NEWS_GOES_NOWHERE()
    if not any(table.open for table in tables):
        if not settings.solo:
            yield "solo", words.settings.NO_WAY_TO_PLAY()
        elif settings.play_channels == "nowhere":
            yield "play_channels", words.settings.ONLY_IN_PRIVATE()


def _beside_other_settings(casino: Casino) -> _Reasons:
    settings, tables = casino.settings, casino.public_tables()
    if not has_cash(casino) and casino.next_money == casino.money:
        for key in ("currency", "start_cash", "daily_cash"):
            yield key, words.settings.NO_CASH()
    for key in PRIZE_LISTS:
        if getattr(settings, key) and casino.next_money != "wallet":
            yield key, words.prizes.NEEDS_WALLET()
    no_tournament = settings.tournament_times == "none" and not any(t.tournament for t in tables)
    if settings.season_winner == "league" and no_tournament:
        yield "season_winner", words.settings.LEAGUE_NEEDS_TOURNAMENTS()
        yield "tournament_times", words.settings.LEAGUE_NEEDS_TOURNAMENTS()
    if 0 < settings.season_rounds < settings.min_rounds:
        for key in ("min_rounds", "season_rounds"):
            yield key, words.settings.MORE_THAN_COUNT(count=settings.season_rounds)
    if settings.one_rank_per_host and not settings.rank_guests:
        yield "one_rank_per_host", words.settings.GUESTS_UNRANKED()
    for key in ("admin_role", "moderator_role"):
        if casino.shared and getattr(settings, key) != "none":
            yield key, words.settings.SHARED_CASINO(key=key)
    if mode_for(PRESETS[settings.default_rules]).needs_owner:
        yield "default_rules", words.settings.DEFAULT_NEEDS_OWNER()
    allowed = settings.owned_tables.split()
    of_the_house = [table for table in tables if not mode_for(table.own_rules).needs_owner]
    if taken := [t.name for t in of_the_house if any(p.lower() in allowed for p in t.places)]:
        yield "owned_tables", words.settings.CHANNEL_HAS_TABLE(tables=taken)
    speaking = [t.name for t in tables if t.own_rules.language not in ("auto", settings.language)]
    if speaking:
        yield "language", words.settings.OWN_LANGUAGE(tables=speaking)


def _beside_other_rules(rules: Rules) -> _Reasons:
    if not mode_for(rules).gives_credit:
        yield "buy_in", words.settings.NO_LOANS()
    if rules.max_hands == 1:
        for key in ("split_by", "split_aces", "double_after_split"):
            yield key, words.settings.NO_SPLITS(key=key)
    if rules.seats_per_player > rules.seats:
        yield "seats_per_player", words.settings.TOO_FEW_SEATS(count=rules.seats)
    if rules.seats == 1 and rules.turns == "together":
        yield "turns", words.settings.ONE_SEAT()
    if rules.dm_prompts and rules.turns == "common":
        yield "dm_prompts", words.settings.COMMON_HAND()
    if rules.show_shoe and rules.fresh_shoe:
        yield "show_shoe", words.settings.FRESH_SHOE()
