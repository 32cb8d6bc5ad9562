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

_MOST_WORDS_IN_PRICE, _MOST_WORDS_IN_DURATION = 5, 8
_MORE_THAN_A_UNIT = re.compile(r"\d|^for")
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
        price = re.sub(r" (?=\d)", "", self.price)
        return f"admin shop add {item} {price} {self.duration}".strip()


def separate(call: Call) -> Terms:
    """The parser gives one word each to the item and the price, so a typed line is cut anew."""
    given = Terms(*(" ".join(call.args.get(name, "").split()) for name in Terms._fields))
    is_form = call.hidden and call.where.channel  # which has a field for each argument
    if is_form or not given.duration:
        return given
    typed = [given.item, given.price, *given.duration.split()]
    is_whole = " " in given.item or _ID.fullmatch(given.item)  # It was quoted, or is a mention.
    starts = range(1, 2 if is_whole else len(typed))
    readings = [
        Terms(*map(" ".join, (typed[:start], typed[start:end], typed[end:])))
        for start in starts
        for end in range(start + 1, min(start + _MOST_WORDS_IN_PRICE, len(typed)) + 1)
        if _is_price(call, typed[start:end]) and _is_duration(call, typed[end:])
    ]
    if readings and len(typed) - 2 in starts:
        readings = [*_as_days(typed, is_whole=bool(is_whole)), *readings]
    if len(readings) > 1:
        raise _which(readings)
    if readings:
        return readings[0]
    # If some word is a price, what follows it was meant as a duration.
    at = next((at for at in starts if _is_price(call, typed[at : at + 1])), starts[-1])
    return Terms(" ".join(typed[:at]), typed[at], " ".join(typed[at + 1 :]))


def _is_price(call: Call, typed: list[str]) -> bool:
    """A price may have spaces, as in `10 000 cash`, so `000` is only ever a part of one."""
    with suppress(ValueError):
        parse_money(in_cash(" ".join(typed), call.casino.settings.currency))
        return not re.match(r"0\d", typed[0])
    return False


def _is_duration(call: Call, typed: list[str]) -> bool:
    """Also true of no words at all. A bare unit is none, or `VIP 30 days` would cost 30."""
    if not typed:
        return True
    fits = len(typed) <= _MOST_WORDS_IN_DURATION and typed_lengths.is_length(call, typed)
    return fits and any(map(_MORE_THAN_A_UNIT.search, typed_lengths.in_english(call, typed)))


def _as_days(typed: list[str], *, is_whole: bool) -> list[Terms]:
    """`VIP 500 30` may be a title that costs 30, but is likelier to be 30 days of one for 500."""
    *item, before, last = typed
    price, days = whole_number(before) or 0, whole_number(last) or 0
    fits = price and not last.startswith("0") and 0 < days <= typed_lengths.MOST_DAYS
    is_likely = is_whole or price > days
    return [Terms(" ".join(item), before, f"{days}d")] if fits and is_likely else []


def _which(readings: list[Terms]) -> Refusal:
    offers = [
        Offer(words.times.VALUE(text=f"{each.price} {each.duration}".strip()), each.command)
        for each in readings
    ]
    commands = [words.general.COMMAND(command=offer.command) for offer in offers]
    return Refusal(words.shop.WHICH_PRICE(commands=commands), *offers)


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
