"""Crowning champions, and what follows from a platform's answer about a role."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.api.news import Delivery, Obstacle
from bot.casino.shop import belongings
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player
from bot.casino.stored.shop import Belongings, Grant
from bot.casino.stored.untold_news import Champions

AFTER_REFUSAL_SECONDS = 24 * 3600
"""The wait after a refusal that could not be foreseen. A bot that meets many may be banned."""
OFF_SALE_SECONDS = 600
"""How long a role is not sold after such a refusal, since each buyer would cause another."""
_NOTHING_TO_CHANGE: tuple[Obstacle, ...] = ("gone", "absent")


def is_for_staff(casino: Casino, role: str) -> bool:
    return role in (casino.settings.admin_role, casino.settings.moderator_role)


def was_just_refused(casino: Casino, role: str) -> bool:
    at = casino.shop.refused_at.get(role)
    return at is not None and 0 <= casino.clock.now() - at < OFF_SALE_SECONDS


def crown(casino: Casino, champions: Champions, old_realm: str) -> None:
    """Pass the champion's role on. The old and the new champions must be in memory.

    `old_realm` is where the old champions' role is, which a file of format 3 does not say.
    """
    had, casino.news.champions = casino.news.champions, champions
    casino.save()
    for number in dict.fromkeys((*had.players, *champions.players)):
        player = casino.players[number]
        owned = belongings.of(player)
        if number in had.players and not had.realm:
            for identity in belongings.identities_in(player, old_realm):
                grant = Grant(identity, old_realm, had.role, pending=False, given=True)
                owned = belongings.with_grant(owned, grant)
        if number in champions.players:
            for identity in belongings.identities_in(player, champions.realm):
                owned = belongings.ask_again(owned, identity, champions.realm, champions.role)
        belongings.keep(casino, player, owned)


def note_answers(
    casino: Casino, player: Player, answers: Iterable[tuple[Grant, Delivery]]
) -> set[str]:
    """Settle the grants that were asked for. Returns the roles that were refunded."""
    owned, refunded = belongings.of(player), set()
    for asked, answer in answers:
        grant = next((each for each in owned.grants if each.key == asked.key), None)
        if grant is None or grant.wanted != asked.wanted:
            continue  # Things have changed since, and a later request will follow them.
        orders = [p for p in owned.orders if grant.wanted and p.item.ware.role == grant.role]
        if not grant.wanted:
            owned = _after_taking(casino, player, owned, grant, answer)
        elif answer.done:
            owned = belongings.deliver(casino, owned, orders)
            owned = belongings.with_grant(owned, replace(grant, pending=False, given=True))
        elif answer.obstacle and orders:
            _note_refund(casino, grant.role, answer.obstacle)
            refunded.add(grant.role)
            owned = belongings.refund(casino, player, owned, orders)
            settled = replace(grant, pending=False)
            owned = belongings.with_grant(owned, settled) if grant.given else _drop(owned, grant)
        elif answer.obstacle in _NOTHING_TO_CHANGE:
            owned = belongings.with_grant(owned, replace(grant, pending=False))
        else:
            owned = _postponed(casino, owned, grant, answer)
    belongings.keep(casino, player, owned)
    return refunded


def _note_refund(casino: Casino, role: str, obstacle: Obstacle) -> None:
    casino.shop.refused_roles[role] = obstacle
    if obstacle == "refused":
        casino.shop.refused_at[role] = casino.clock.now()
    casino.save()


def _after_taking(
    casino: Casino, player: Player, owned: Belongings, grant: Grant, answer: Delivery
) -> Belongings:
    if not player.name:
        # A forgotten player's identity was kept for this one request, whatever has come of it.
        casino.journal.changing().erasure = True
        return _drop(owned, grant)
    never_had_it = answer.obstacle and not grant.given
    if answer.done or answer.obstacle in _NOTHING_TO_CHANGE or never_had_it:
        return _drop(owned, grant)
    return _postponed(casino, owned, grant, answer)


def _postponed(casino: Casino, owned: Belongings, grant: Grant, answer: Delivery) -> Belongings:
    if answer.obstacle != "refused":
        return owned
    later = casino.clock.now() + AFTER_REFUSAL_SECONDS
    return belongings.with_grant(owned, replace(grant, not_before=later))


def _drop(owned: Belongings, grant: Grant) -> Belongings:
    return replace(owned, grants=tuple(each for each in owned.grants if each.key != grant.key))
