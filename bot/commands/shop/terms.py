"""Telling apart the item, the price and the duration in `admin shop add Agent 007 500 7 days`."""

import re
from contextlib import suppress
from typing import NamedTuple

from bot.api.amounts import in_cash, money_named, parse_money
from bot.api.phrase import is_blank
from bot.api.replies import Offer
from bot.casino.refusal import Refusal
from bot.casino.stored.shop import Ware
from bot.commands import typed_lengths
from bot.commands.call import Call, whole_number
from bot.commands.shop.display import LONGEST_NAME
from bot.engine.keyboard import plain
from bot.engine.money import CHIP
from bot.render import figures, words

LEAST_PRICE, MOST_PRICE = CHIP, 1_000_000_000 * CHIP
LONGEST_TITLE = 24

_MOST_WORDS_IN_DURATION = 8
_ID = re.compile(r"[0-9]{10,20}")
"""A role that was picked or mentioned arrives as its id."""
_NOT_PLAIN = re.compile(rf"[*_~`|\\\[\]<>@\"]|://|\w\.[^\W\d]{{2}}|{_ID.pattern}")


class Terms(NamedTuple):
    item: str
    price: str
    duration: str

    @property
    def command(self) -> str:
        item = f'"{self.item}"' if " " in self.item else self.item
        return f"admin shop add {item} {self.price} {self.duration}".strip()


def separate(call: Call) -> Terms:
    """The parser gives one word each to the item and the price, so a typed line is cut anew."""
    given = Terms(*(" ".join(call.args.get(name, "").split()) for name in Terms._fields))
    is_form = call.hidden and call.where.channel  # which has a field for each argument
    if is_form or not given.duration:
        return given
    typed = [given.item, given.price, *given.duration.split()]
    is_quoted = " " in given.item
    for start in range(1, 2 if is_quoted else len(typed)):
        for end in (start + 2, start + 1):  # The money's name may follow the price.
            terms = Terms(*map(" ".join, (typed[:start], typed[start:end], typed[end:])))
            if _is_price(call, typed[start:end]) and _is_duration(call, typed[end:]):
                _require_one_reading(terms, is_quoted)
                return terms
    # The last word is no price. If an earlier one is, what follows that was meant as a duration.
    prices = [at for at in range(1, len(typed)) if _is_price(call, typed[at : at + 1])]
    at = 1 if is_quoted else prices[0] if prices else len(typed) - 1
    return Terms(" ".join(typed[:at]), typed[at], " ".join(typed[at + 1 :]))


def _is_price(call: Call, typed: list[str]) -> bool:
    if len(typed) > 1 and typed[1][0].isdigit():
        return False
    with suppress(ValueError):
        parse_money(in_cash(" ".join(typed), call.casino.settings.currency))
        return True
    return False


def _is_duration(call: Call, typed: list[str]) -> bool:
    """Also true of no words at all. A bare unit is none, or `VIP 30 days` would cost 30."""
    if not typed:
        return True
    has_number = any(char.isdigit() for char in "".join(typed))
    fits = len(typed) <= _MOST_WORDS_IN_DURATION and typed_lengths.is_length(call, typed)
    return fits and (has_number or "forever" in typed_lengths.in_english(call, typed))


def _require_one_reading(terms: Terms, is_quoted: bool) -> None:
    """`VIP 500 30` may be a title that costs 30, but is likelier to be 30 days of one for 500."""
    item, _, last = terms.item.rpartition(" ")
    price, days = whole_number(last) or 0, whole_number(terms.price) or 0
    if is_quoted or terms.duration or not (item and 0 < days <= typed_lengths.MOST_DAYS):
        return
    if price > days or _ID.fullmatch(item):
        offers = [Offer(words.shop.AS_DAYS(), Terms(item, last, f"{days}d").command)]
        if not _ID.fullmatch(item):
            offers.append(Offer(words.shop.AS_PRICE(), terms.command))
        commands = [words.general.COMMAND(command=offer.command) for offer in offers]
        raise Refusal(words.shop.PRICE_OR_DAYS(number=days, commands=commands), *offers)


def ware(call: Call, text: str) -> Ware:
    """A role, by its id or as `@Name`, or else a title."""
    if not (_ID.fullmatch(text) or text.startswith("@")):
        if is_blank(text) or len(text) > LONGEST_TITLE or _NOT_PLAIN.search(plain(text)):
            raise Refusal(words.shop.BAD_TITLE(count=LONGEST_TITLE))
        return Ware(text)
    realm = call.where.realm or ""
    outlet = call.resources.directory.permissions_at(realm)
    found = [
        Ware(name[:LONGEST_NAME], role, realm)
        for role, name in (outlet.role_names(realm) if outlet else {}).items()
        if text == role or text[1:].casefold() == name.removeprefix("@").casefold()
    ]
    if len(found) != 1:
        raise Refusal(words.shop.NO_SUCH_ROLE())
    return found[0]


def price(call: Call, text: str) -> int:
    text = in_cash(text, call.casino.settings.currency)
    with suppress(ValueError):
        amount = parse_money(text)
        if LEAST_PRICE <= amount <= MOST_PRICE and money_named(text) != "chips":
            return amount
    money = figures.unit_name(call.casino.cash_unit)
    raise Refusal(words.shop.BAD_PRICE(money=money, least=LEAST_PRICE, most=MOST_PRICE))


def seconds(call: Call, terms: Terms) -> int | None:
    bad = words.shop.BAD_DURATION(count=typed_lengths.MOST_DAYS)
    if not _is_duration(call, terms.duration.split()):
        raise Refusal(bad)
    return typed_lengths.seconds(
        call, terms.duration, lambda length: terms._replace(duration=length).command, bad
    )
