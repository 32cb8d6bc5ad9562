"""Amounts of money as people type them and read them."""

import re
from functools import lru_cache

from bot.engine.keyboard import bare
from bot.engine.money import CHIP

_AMOUNT = re.compile(
    r"""(?: [$€£¥₹₽] \ ? )?
    (?: (?P<grouped> [1-9]\d{0,2} (?:,\d{3}){1,3} ) (?: \. (?P<after_groups> \d{1,2} ) )?
      | (?P<whole> \d{1,12} | [1-9]\d{0,2} (?:[ '_]\d{3}){1,3} ) (?: [.,] (?P<fraction> \d{1,2} ) )?
      | \. (?P<bare_fraction> \d{1,2} )
    ) (?P<thousands> \ ? k )?
    (?: \ ? (?: [$€£¥₹₽] | (?: chip | coin | credit | dollar | buck | euro ) s? | cash ) )?""",
    re.VERBOSE | re.ASCII,
)
_PERCENT = re.compile(r"(\d{1,3}) ?%", re.ASCII)
_ALL = re.compile(r"max|maximum|all(?:[ -]?in)?|it all|everything")


@lru_cache(maxsize=256)
def parse_money(text: str) -> int:
    """Read an amount as people type it. ``1.000`` could mean two things, so it is refused.

    >>> [parse_money(text) for text in ("10", "$10.50", "10,50", "1,000", "1.5k", "1 000 chips")]
    [1000, 1050, 1050, 100000, 150000, 100000]
    """
    match = _AMOUNT.fullmatch(bare(text).lower())
    if match is None or (match["grouped"] and match["thousands"]):
        raise ValueError("not an amount")
    whole = re.sub(r"\D", "", match["grouped"] or match["whole"] or "0")
    fraction = match["after_groups"] or match["fraction"] or match["bare_fraction"] or ""
    amount = int(whole) * CHIP + int(fraction.ljust(2, "0"))
    return amount * 1000 if match["thousands"] else amount


def parse_share(text: str, *, of: int, low: int, high: int, step: int) -> int:
    """Read an amount that may be relative to a stack (`of`) or to limits.

    >>> parse_share("half", of=2500, low=500, high=10000, step=100)
    1200
    """
    word = bare(text).lower()
    if word in ("min", "minimum"):
        return low
    if _ALL.fullmatch(word):
        return min(high, of // step * step)
    percent = _PERCENT.fullmatch("50%" if word == "half" else word)
    if percent and int(percent[1]) <= 100:
        return of * int(percent[1]) // 100 // step * step
    return parse_money(word)


@lru_cache(maxsize=1024)
def format_money(amount: int) -> str:
    """For people: ``1,250`` or ``7.50``."""
    whole, cents = divmod(abs(amount), CHIP)
    sign = "-" if amount < 0 else ""
    return f"{sign}{whole:,}.{cents:02}" if cents else f"{sign}{whole:,}"


def decimal(amount: int) -> str:
    """For programs: always two places and no grouping."""
    whole, cents = divmod(abs(amount), CHIP)
    return f"{'-' if amount < 0 else ''}{whole}.{cents:02}"
