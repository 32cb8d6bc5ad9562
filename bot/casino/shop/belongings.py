"""What a player has bought, and which roles follow from that or from being the champion.

Every change ends in `keep`, which works out the roles that each identity should have and marks any
difference as a pending `Grant`. So what is owed is stored in the same commit as its cause, and
`service/news/roles.py` has only to ask the platform for whatever is pending.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from bot.api.keys import outlet_of
from bot.casino import cash, notices
from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.notices import Refund
from bot.casino.stored.players import Player
from bot.casino.stored.shop import Belongings, Grant, Holding, Purchase, Ware

_NOTHING = Belongings()


def of(player: Player | None) -> Belongings:
    return (player and player.belongings) or _NOTHING


def holding(casino: Casino, player: Player | None, ware: Ware) -> Holding | None:
    """What the player has of a ware, counting a role that is still on its way."""
    owned = of(player)
    owned = deliver(casino, replace(owned, holdings=_unexpired(casino, owned)), owned.orders)
    return next((each for each in owned.holdings if each.ware.key == ware.key), None)


def identities_in(player: Player, realm: str) -> list[str]:
    """Those that could be given a role in a realm. A forgotten player has none."""
    return [each for each in player.identities if outlet_of(each) == outlet_of(realm)]


def review(casino: Casino, player: Player) -> None:
    """Follow the clock, and any change of the player's identities or of the champions."""
    keep(casino, player, of(player))


def keep(casino: Casino, player: Player, owned: Belongings) -> None:
    """Make these the player's belongings, less what has expired, and with the grants they need."""
    unreachable = [p for p in owned.orders if not identities_in(player, p.item.ware.realm)]
    owned = refund(casino, player, owned, unreachable)
    owned = replace(owned, holdings=_unexpired(casino, owned))
    wanted = dict.fromkeys(_wanted(casino, player, owned))
    grants = {
        each.key: each
        if each.wanted == (each.key in wanted)
        else Grant(*each.key, wanted=not each.wanted, given=each.given)
        for each in owned.grants
    }
    missing = (Grant(*key) for key in wanted if key not in grants)
    owned = replace(owned, grants=(*grants.values(), *missing))
    if owned != of(player):
        player.belongings = owned
        casino.players.save(player)
        casino.journal.changing().belongings[casino.id, player.id] = owned


def with_grant(owned: Belongings, grant: Grant) -> Belongings:
    """The same, with this grant in place of any other for that identity and role."""
    grants = {each.key: each for each in (*owned.grants, grant)}
    return replace(owned, grants=tuple(grants.values()))


def ask_again(owned: Belongings, identity: str, realm: str, role: str) -> Belongings:
    """The same, with a role to be given whether or not it has been given before."""
    key = identity, realm, role
    given = any(each.given for each in owned.grants if each.key == key)
    return with_grant(owned, Grant(*key, given=given))


def deliver(casino: Casino, owned: Belongings, purchases: Iterable[Purchase]) -> Belongings:
    """The same, with these purchases as holdings. Their time runs from now, not from payment."""
    for purchase in purchases:
        owned = _extended(casino, owned, purchase.item.ware, purchase.item.seconds)
        owned = _without_order(owned, purchase)
    return owned


def refund(
    casino: Casino, player: Player, owned: Belongings, orders: Iterable[Purchase]
) -> Belongings:
    """Pay orders back. The caller must `keep` the result, from which they are gone."""
    for order in orders:
        cash.pay(casino, player, casino.books.account(AccountKind.MINT), order.item.price, "refund")
        refunded = replace(order, refunded_to=player.id)
        casino.journal.changing().purchases[casino.id, order.number] = refunded
        notices.leave(casino, player, Refund(order.item.ware.name, order.item.price))
        owned = _without_order(owned, order)
    return owned


def merge(casino: Casino, old: Player, kept: Player) -> None:
    """Move everything to `kept`, adding up the time of what both have.

    `kept` does not have the identities of `old` yet, so its grants are left for `review`.
    """
    champions = casino.news.champions
    if old.id in champions.players:
        players = dict.fromkeys(kept.id if each == old.id else each for each in champions.players)
        casino.news.champions = replace(champions, players=tuple(players))
        casino.save()
    if old.belongings is None:
        return
    theirs, owned = old.belongings, of(kept)
    for each in _unexpired(casino, theirs):
        left = None if each.until is None else each.until - casino.clock.now()
        owned = _extended(casino, owned, each.ware, left)
    orders, grants = owned.orders + theirs.orders, owned.grants + theirs.grants
    old.belongings, kept.belongings = None, replace(owned, orders=orders, grants=grants)
    for player in (old, kept):
        casino.players.save(player)
        casino.journal.changing().belongings[casino.id, player.id] = of(player)


def _wanted(casino: Casino, player: Player, owned: Belongings) -> Iterator[tuple[str, str, str]]:
    """The key of each grant that the player should have."""
    champions = casino.news.champions
    if player.id in champions.players and champions.realm:
        for identity in identities_in(player, champions.realm):
            yield identity, champions.realm, champions.role
    wares = [each.ware for each in owned.holdings] + [each.item.ware for each in owned.orders]
    for ware in (each for each in wares if each.role):
        # Someone with two accounts has the role on the one that it was bought for.
        own = identities_in(player, ware.realm)
        chosen = [g.identity for g in owned.grants if g.role == ware.role and g.identity in own]
        for identity in chosen or own[:1]:
            yield identity, ware.realm, ware.role


def _unexpired(casino: Casino, owned: Belongings) -> tuple[Holding, ...]:
    now = casino.clock.now()
    return tuple(each for each in owned.holdings if each.until is None or each.until > now)


def _extended(casino: Casino, owned: Belongings, ware: Ware, seconds: float | None) -> Belongings:
    now = casino.clock.now()
    end = next((each.until for each in owned.holdings if each.ware.key == ware.key), now)
    until = None if end is None or seconds is None else max(now, end) + seconds
    others = (each for each in owned.holdings if each.ware.key != ware.key)
    return replace(owned, holdings=(*others, Holding(ware, until)))


def _without_order(owned: Belongings, order: Purchase) -> Belongings:
    return replace(owned, orders=tuple(p for p in owned.orders if p.number != order.number))
