"""Listing an item, and paying for one. The commands have made their checks."""

from msgspec.structs import replace

from bot.casino import cash, money
from bot.casino.shop import belongings
from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import Player
from bot.casino.stored.shop import Purchase, ShopItem, Ware

MOST_ITEMS = 25


def is_open(casino: Casino) -> bool:
    return casino.has_wallet and bool(casino.shop.items)


def add(casino: Casino, ware: Ware, price: int, seconds: int | None) -> ShopItem:
    shop = casino.shop
    shop.last_item += 1
    shop.items.append(item := ShopItem(shop.last_item, ware, price, seconds))
    money.decide(casino, "wallet")
    casino.mark_used()
    return item


def remove(casino: Casino, item: ShopItem) -> None:
    casino.shop.items.remove(item)
    casino.save()


def buy(casino: Casino, player: Player, item: ShopItem, recipient: str) -> None:
    """Take the price, and give a title at once or owe a role to the identity `recipient`.

    The cash goes to nobody, so an unproven player may spend all that they have, and neither a
    purchase nor its refund changes how much they may pass on.
    """
    shop, ware = casino.shop, item.ware
    cash.pay(casino, player, casino.books.account(AccountKind.MINT), -item.price, "purchase")
    shop.last_purchase += 1
    purchase = Purchase(shop.last_purchase, player.id, int(casino.clock.now()), item)
    casino.journal.changing().purchases[casino.id, purchase.number] = purchase
    owned = replace(belongings.of(player), last_purchase=purchase.number)
    if ware.role:
        shop.sold_roles.add(ware.role)
        owned = replace(owned, orders=(*owned.orders, purchase))
        owned = belongings.ask_again(owned, recipient, ware.realm, ware.role)
    else:
        owned = belongings.deliver(casino, owned, [purchase])
    belongings.keep(casino, player, owned)
    casino.save()
