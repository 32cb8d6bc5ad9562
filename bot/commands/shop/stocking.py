"""`admin shop`, and keeping what is sold apart from the roles that the casino gives a meaning."""

from collections.abc import Mapping

from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Reply, Sheet
from bot.casino import cash
from bot.casino.refusal import Refusal
from bot.casino.shop import selling
from bot.casino.stored.shop import ShopItem
from bot.commands import hooks
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, CommandGroup
from bot.commands.shop import display, terms
from bot.engine.keyboard import bare
from bot.render import words

GROUP = CommandGroup("admin", ADMIN)

_STAFF_KEYS = ("admin_role", "moderator_role")
_MOST_REASONS = 3


@GROUP.command(
    "admin shop",
    "Put a role or a title on sale, or take one off",
    Arg("action", "Leave it out to see what is on sale", choices=("add", "remove")),
    Arg("item", "A title or a role; to remove one, its number", as_typed=True, picks=("role",)),
    Arg("price", "What it costs", as_typed=True),
    Arg("duration", "How long a buyer has it, such as 7d; for good if left out", ArgKind.TEXT),
)
def stock(call: Call) -> Reply:
    action = call.args.get("action")
    if action == "remove":
        return _remove(call)
    return _add(call) if action or call.args.get("price") else _listing(call)


def _add(call: Call) -> Reply:
    casino = call.casino
    if not casino.has_wallet:
        raise Refusal(words.shop.ADMIN_NEEDS_WALLET())
    if len(casino.shop.items) >= selling.MOST_ITEMS:
        raise Refusal(words.shop.FULL(count=selling.MOST_ITEMS))
    if not ("action" in call.args and call.args.get("price")):
        raise Refusal(words.shop.HOW_TO_ADD())
    typed = terms.separate(call)
    ware = terms.ware(call, typed.item)
    if unfit := display.why_unfit(call, ware):
        raise Refusal(unfit)
    price, seconds = terms.price(call, typed.price), terms.seconds(call, typed)
    for each in casino.shop.items:
        if (each.ware.key, each.seconds) == (ware.key, seconds):
            raise Refusal(words.shop.DUPLICATE(number=each.number))
    item = selling.add(casino, ware, price, seconds)
    what, term = display.described(call, ware), display.term(item)
    cost = cash.named(casino, price)
    return Reply(words.shop.ADDED(number=item.number, what=what, price=cost, term=term))


def _remove(call: Call) -> Reply:
    item = display.numbered(call, bare(call.args.get("item", "")))
    if item is None:
        raise Refusal(words.shop.NOT_LISTED())
    selling.remove(call.casino, item)
    return Reply(words.shop.REMOVED(what=display.described(call, item.ware)))


def _listing(call: Call) -> Reply:
    items = call.casino.shop.items
    unfit = {item: why for item in items if (why := display.why_unfit(call, item.ware))}

    def remark(item: ShopItem) -> Phrase | None:
        return words.shop.UNAVAILABLE() if item in unfit else None

    notes = list(unfit.values())[:_MOST_REASONS]
    if not call.casino.has_wallet:
        notes.append(words.shop.ADMIN_NEEDS_WALLET())
    elif len(items) < selling.MOST_ITEMS:
        notes.append(words.shop.HOW_TO_ADD())
    if items:
        notes.append(words.shop.HOW_TO_REMOVE(number=items[0].number))
    sheet = Sheet(words.shop.ADMIN_TITLE(), display.as_parts(call, remark), notes=tuple(notes))
    text = words.general.LINES(lines=[*display.as_lines(call, remark), *notes])
    return Reply(text, sheet=sheet if items else None)


@hooks.why_not_set.add
def _why_not_set(call: Call, changes: Mapping[str, str]) -> Phrase | None:
    shop = call.casino.shop
    for key in (*_STAFF_KEYS, "champion_role"):
        if not (role := bare(changes.get(key, ""))):
            continue
        if key in _STAFF_KEYS and role in shop.sold_roles:
            return words.shop.ROLE_WAS_SOLD()
        if listed := [item.number for item in shop.items if item.ware.role == role]:
            return words.shop.ROLE_ON_SALE(number=listed[0])
    return None
