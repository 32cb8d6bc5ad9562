"""How items are named and listed, and why one cannot be sold as things stand."""

from collections.abc import Callable, Iterator

from bot.api.phrase import Phrase
from bot.api.replies import Field, Fields
from bot.casino import cash
from bot.casino.shop import roles
from bot.casino.stored.shop import ShopItem, Ware
from bot.commands.call import Call, whole_number
from bot.render import figures, words

LONGEST_NAME = 32
"""A role's name is cut to this, so that a full shop fits in one message."""

Remark = Callable[[ShopItem], Phrase | None]


def numbered(call: Call, typed: str) -> ShopItem | None:
    number = whole_number(typed.removeprefix("#"))
    return next((item for item in call.casino.shop.items if item.number == number), None)


def why_unfit(call: Call, ware: Ware) -> Phrase | None:
    """What an admin would have to mend before a role can be sold. Only a cache is asked."""
    if not ware.role:
        return None
    if roles.is_for_staff(call.casino, ware.role):
        return words.roles.WHY["powers"](role=ware.role)
    if ware.role == call.casino.settings.champion_role:
        return words.shop.CHAMPIONS_ROLE()
    outlet = call.resources.directory.permissions_at(ware.realm)
    if outlet is None or not outlet.role_names(ware.realm):
        return words.shop.NO_SUCH_ROLE()
    obstacle = outlet.why_cannot_give(ware.realm, ware.role)
    if not obstacle and roles.was_just_refused(call.casino, ware.role):
        obstacle = "refused"
    return words.roles.WHY[obstacle](role=ware.role) if obstacle else None


def kind(ware: Ware) -> str:
    return "role" if ware.role else "title"


def plain_name(call: Call, ware: Ware) -> str:
    return _present_name(call, ware) or ware.name


def name(call: Call, ware: Ware) -> Phrase:
    """In its own realm a role is mentioned, which shows its colour and alerts nobody."""
    if ware.realm == call.where.realm and _present_name(call, ware):
        return words.general.ROLE(id=ware.role)
    return words.shop.NAME(name=plain_name(call, ware))


def _present_name(call: Call, ware: Ware) -> str:
    outlet = call.resources.directory.permissions_at(ware.realm) if ware.role else None
    return outlet.role_names(ware.realm).get(ware.role, "")[:LONGEST_NAME] if outlet else ""


def described(call: Call, ware: Ware) -> Phrase:
    if ware.role:
        return words.shop.A_ROLE(name=name(call, ware))
    return words.shop.A_TITLE(name=ware.name)


def term(item: ShopItem) -> Phrase:
    if item.seconds is None:
        return words.shop.FOR_GOOD()
    return words.shop.FOR_A_TIME(length=figures.duration(item.seconds))


def as_parts(call: Call, remark: Remark) -> tuple[Fields, ...]:
    """The roles and then the titles. Any terms go below an item, so that its line fits a phone."""

    def field(item: ShopItem) -> Field:
        number, terms = f"{item.number:\N{FIGURE SPACE}>2}", _terms(item, remark)
        label = words.shop.LABEL(number=number, name=name(call, item.ware))
        detail = words.general.DOTS(parts=terms) if terms else None
        return Field(label, words.units.PLAIN(amount=item.price), detail)

    return tuple(Fields(tuple(map(field, items)), heading) for heading, items in _by_kind(call))


def as_lines(call: Call, remark: Remark) -> list[Phrase]:
    """The same with a line for each kind, since a chat network may limit how many are sent."""

    def entry(item: ShopItem) -> Phrase:
        terms, price = _terms(item, remark), cash.named(call.casino, item.price)
        template = words.shop.ENTRY_WITH_TERMS if terms else words.shop.ENTRY
        return template(number=item.number, name=name(call, item.ware), price=price, terms=terms)

    return [
        words.general.SECTION(title=heading, body=words.general.DOTS(parts=list(map(entry, items))))
        for heading, items in _by_kind(call)
    ]


def _terms(item: ShopItem, remark: Remark) -> list[Phrase]:
    return [each for each in (term(item) if item.seconds else None, remark(item)) if each]


def _by_kind(call: Call) -> Iterator[tuple[Phrase, list[ShopItem]]]:
    for which in ("role", "title"):
        if items := [item for item in call.casino.shop.items if kind(item.ware) == which]:
            yield words.shop.KINDS[which](), items
