"""`shop` and `buy`."""

import hashlib

from bot.api.commands import Arg
from bot.api.keys import outlet_of, platform_of
from bot.api.phrase import Phrase
from bot.api.replies import Field, Fields, Menu, Offer, Option, Reply, Sheet
from bot.api.requests import Request
from bot.casino import cash
from bot.casino.refusal import Refusal
from bot.casino.shop import belongings, selling
from bot.casino.stored.players import Player
from bot.casino.stored.shop import ShopItem, Ware
from bot.commands import hooks
from bot.commands.call import Call, Resources
from bot.commands.declaring import CommandGroup
from bot.commands.shop import display
from bot.render import figures, sheets, words

_MOST_HELD = 10
"""How many of the reader's holdings the shop names."""
_BACK = Option(Offer(words.shop.BACK(), "shop"))


def _where_open(resources: Resources, request: Request) -> bool:
    """Other bots have shops too, so the typed words are left to them unless this one has items."""
    casino = resources.directory.realms.get(request.where.realm or "")
    return request.hidden or bool(casino and selling.is_open(casino))


GROUP = CommandGroup(
    "money", heard=_where_open, under="shop", needs=(lambda call: selling.is_open(call.casino),)
)


@hooks.notes_on_balance.add
def _note_on_balance(call: Call) -> Phrase | None:
    casino = call.casino
    return words.shop.ON_BALANCE(count=len(casino.shop.items)) if selling.is_open(casino) else None


@hooks.notes_on_daily.add
def _note_on_daily(call: Call) -> Phrase | None:
    """It would be said every day, so it is kept for when there is something new to be had."""
    casino = call.casino
    items = casino.shop.items if selling.is_open(casino) else ()
    new = (item for item in items if not belongings.holding(casino, call.player, item.ware))
    count = sum(_why_not(call, item) is None for item in new)
    return words.shop.AFFORDABLE(count=count) if count else None


@hooks.notes_before_forgetting.add
def _note_before_forgetting(call: Call) -> Phrase | None:
    owned = belongings.of(call.player)
    return words.shop.LOST_BY_FORGETTING() if owned.holdings or owned.grants else None


@GROUP.command(
    "shop",
    "Roles and titles that your cash can buy",
    Arg("number", "An item to look at, by its number"),
    synonyms="store",
)
def shop(call: Call) -> Reply:
    if call.args.get("number"):
        return _offer(call, _on_sale(call, call.args["number"]))
    if closed := _why_closed(call):
        return Reply(words.general.LINES(lines=[closed, _held(call)]))
    casino, items = call.casino, call.casino.shop.items

    def remark(item: ShopItem) -> Phrase | None:
        if belongings.holding(casino, call.player, item.ware):
            return words.shop.YOURS()
        return words.shop.UNAVAILABLE() if display.why_unfit(call, item.ware) else None

    title, held = words.shop.TITLE(), _held(call)
    has = words.shop.YOU_HAVE(cash=cash.holdings(casino, call.cash_holder()))
    menu = Menu(words.shop.CHOOSE(), tuple(_option(call, item) for item in items))
    sheet = Sheet(title, display.as_parts(call, remark), has, (held,) if held else (), (menu,))
    heading = words.general.TITLE(title=title, subtitle=has)
    how = words.shop.HOW_TO_BUY(number=items[0].number)
    lines = [heading, *display.as_lines(call, remark), held, how]
    return Reply(words.general.LINES(lines=lines), sheet=sheet)


def _option(call: Call, item: ShopItem) -> Option:
    label = words.shop.CHOICE(number=item.number, name=display.plain_name(call, item.ware))
    about = words.general.DOTS(parts=[cash.named(call.casino, item.price), display.term(item)])
    return Option(Offer(label, f"shop {item.number}"), about)


def _held(call: Call) -> Phrase | None:
    now, things = call.casino.clock.now(), []
    for each in belongings.of(call.player).holdings[-_MOST_HELD:]:
        name = display.name(call, each.ware)
        if each.until is None:
            things.append(name)
        elif each.until > now:
            things.append(words.shop.HELD_UNTIL(name=name, left=figures.duration(each.until - now)))
    return words.shop.HELD(things=things) if things else None


def _offer(call: Call, item: ShopItem) -> Reply:
    """One item, with what it would leave the reader, or else why they cannot buy it."""
    casino, ware = call.casino, item.ware
    price = cash.named(casino, item.price)
    facts = [Field(words.shop.PRICE(), price), Field(words.shop.LASTS(), display.term(item))]
    note, buttons, how = _why_not(call, item), [_BACK], None
    if note is None:
        left = cash.cash_of(casino, call.cash_holder()) - item.price
        facts.append(Field(words.shop.LEFT_AFTER(), cash.named(casino, left)))
        pay = Offer(words.shop.BUY(price=price), f"buy {item.number} {_stamp(call, item)}")
        buttons.insert(0, Option(pay, chosen=True))
        how = words.shop.BUY_TYPED(number=item.number)
        if (held := belongings.holding(casino, call.player, ware)) and held.until and item.seconds:
            note = words.shop.EXTENDS(left=figures.duration(held.until - casino.clock.now()))
    sheet = Sheet(
        words.shop.NAME(name=display.plain_name(call, ware)),
        (Fields(tuple(facts)),),
        words.shop.ABOUT[display.kind(ware)](),
        (note,) if note else (),
        buttons=tuple(buttons),
    )
    return Reply(words.general.LINES(lines=[sheets.text(sheet), how]), sheet=sheet)


def _stamp(call: Call, item: ShopItem) -> str:
    """What ties a button to one casino's item at one price, and to the buyer's next purchase.

    So a second click pays nothing, and nor does a button from before a backup was restored.
    """
    state = call.casino.id, item, belongings.of(call.player).last_purchase
    return hashlib.blake2s(repr(state).encode(), digest_size=4).hexdigest()


async def _look_up_roles(call: Call) -> None:
    """Ask which roles the buyer has, if their command comes from outside the role's realm."""
    item = display.numbered(call, call.args.get("number", "").strip().partition(" ")[0])
    if not (item and item.ware.role) or item.ware.realm == call.where.realm:
        return
    realm = item.ware.realm
    player = await call.store.players.find(call.casino, call.who.identity)
    outlet, recipient = (
        call.resources.directory.permissions_at(realm),
        _recipient(call, player, realm),
    )
    if outlet and recipient and not call.casino.bans.covering(call.who):
        call.prepared = await outlet.roles_held(realm, recipient)


@GROUP.command(
    "buy",
    "Buy an item from the shop at once",
    Arg("number", "Its number in the shop", required=True),
    is_switch=True,
    before_its_turn=_look_up_roles,
    ready=lambda call: False,  # The shop's own menu leads to it.
)
def buy(call: Call) -> Reply:
    casino = call.casino
    number, _, stamp = call.args["number"].partition(" ")
    item = _on_sale(call, number)
    call.sender()
    if stamp and stamp != (expected := _stamp(call, item)):
        is_button = len(stamp) == len(expected)
        raise Refusal(words.shop.OLD_BUTTON() if is_button else words.shop.ONE_AT_A_TIME())
    if why := _why_not(call, item):
        raise Refusal(why)
    ware = item.ware
    if ware.role and _roles_held(call, ware) is None:
        raise Refusal(words.shop.NOT_FOUND_THERE())
    player = call.enrol()
    selling.buy(casino, player, item, _recipient(call, player, ware.realm))
    held = belongings.holding(casino, player, ware)
    lasts = words.shop.YOURS_FOR_GOOD()
    if held and held.until:
        lasts = words.shop.YOURS_FOR(left=figures.duration(held.until - casino.clock.now()))
    price, left = cash.named(casino, item.price), cash.holdings(casino, player)
    bought = words.shop.BOUGHT(what=display.described(call, ware), price=price, cash=left)
    text = words.general.WORDS(
        words=[bought, lasts, words.shop.ROLE_FOLLOWS() if ware.role else None]
    )
    sheet = Sheet(words.shop.TITLE(), (text,), buttons=(_BACK,)) if call.hidden else None
    return Reply(text, sheet=sheet)


def _why_closed(call: Call) -> Phrase | None:
    if not call.casino.has_wallet:
        return words.shop.NEEDS_WALLET()
    return None if call.casino.shop.items else words.shop.EMPTY()


def _on_sale(call: Call, number: str) -> ShopItem:
    item = display.numbered(call, number)
    if (closed := _why_closed(call)) or item is None:
        raise Refusal(closed or words.shop.NO_SUCH_ITEM())
    return item


def _why_not(call: Call, item: ShopItem) -> Phrase | None:
    casino, player, ware = call.casino, call.player, item.ware
    what, held = display.described(call, ware), belongings.holding(casino, player, ware)
    if (held and held.until is None) or _has_from_elsewhere(call, ware):
        return words.shop.HAVE_IT(what=what)
    if ware.role and not _recipient(call, player, ware.realm):
        return words.shop.NEEDS_ACCOUNT(platform=platform_of(ware.realm).title)
    if display.why_unfit(call, ware):
        return words.shop.NOT_NOW(what=what)
    if item.price > cash.cash_of(casino, holder := call.cash_holder()):
        price = cash.named(casino, item.price)
        return words.shop.SHORT(price=price, cash=cash.holdings(casino, holder))
    return None


def _has_from_elsewhere(call: Call, ware: Ware) -> bool:
    """Such a role is not sold even for a time, since it would be taken away afterwards."""
    key = _recipient(call, call.player, ware.realm), ware.realm, ware.role
    ours = any(grant.key == key for grant in belongings.of(call.player).grants)
    return ware.role in (_roles_held(call, ware) or ()) and not ours


def _roles_held(call: Call, ware: Ware) -> frozenset[str] | None:
    """The buyer's roles in the ware's realm, or None if they are not known to be there."""
    if ware.realm == call.where.realm:
        return call.who.roles
    return call.prepared if isinstance(call.prepared, frozenset) else None


def _recipient(call: Call, player: Player | None, realm: str) -> str:
    """The buyer's identity that would get a role in a realm. Empty if they have none there."""
    known = [call.who.identity, *(player.identities if player else ())]
    return next((each for each in known if outlet_of(each) == outlet_of(realm)), "")
