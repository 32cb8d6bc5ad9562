"""Amounts of money as people type them and read them."""

import re
from functools import lru_cache

from bot.api.units import SERVER_EMOJI, UnitKind
from bot.engine.keyboard import bare, unmarked
from bot.engine.money import CHIP

# Words count in every language, since none means an amount in one and another amount elsewhere.
# They are written as `unmarked` leaves them.
_CHIPS = (
    "(?:tournament |challenge |(?:turnier|challenge)-?)?chips?|fichas?|jetons?|фиш(?:к[аиу]|ек)"
)
_CASH = "(?:in |en |de )?cash|bargeld|(?:en |de )?efectivo|(?:em |de )?dinheiro|наличны(?:е|х|ми)"
_EITHER = (
    "(?:coin|credit|dollar|buck|euro|moneda|peso|piece|moeda)s?|munzen?|dolar(?:es)?|reais|real"
    "|монет[аыу]?|руб(?:л[ья]|леи)?"
)
_UNITS = f"(?P<chips>{_CHIPS})|(?P<cash>{_CASH})|{_EITHER}".replace(" ", r"\ ")
_AMOUNT = re.compile(
    r"""(?: (?: [$€£¥₹₽] | r\$ ) \ ? )?
    (?: (?P<grouped> [1-9]\d{0,2} (?:,\d{3}){1,3} ) (?: \. (?P<after_groups> \d{1,2} ) )?
      | (?P<whole> \d{1,12} | [1-9]\d{0,2} (?:[ '_]\d{3}){1,3} ) (?: [.,] (?P<fraction> \d{1,2} ) )?
      | \. (?P<bare_fraction> \d{1,2} )
    ) (?P<thousands> \ ? (?: k | к | тыс (?: яч[аиу]? | \. )? | tsd \.? | tausend ) )?"""
    rf"(?: \ ? (?: [$€£¥₹₽] | {_UNITS} ) )?",
    re.VERBOSE | re.ASCII,
)
_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_PERCENT = re.compile(r"(\d{1,3}) ?%", re.ASCII)
_LEAST = re.compile("min|minim(?:um|al|o)|мин|минимум")
_MOST = re.compile("max|maxim(?:um|al|o)|макс|максимум")
_ALL = re.compile("all(?:[ -]?in)?|it all|everything|alles|todo|tout|tapis|tudo|все|ва[ -]?банк")
_HALF = re.compile("half|(?:die )?halfte|(?:la )?(?:mitad|moitie)|(?:a )?metade|половин[ау]")


@lru_cache(maxsize=256)
def parse_money(text: str) -> int:
    """Read an amount as people type it. ``1.000`` could mean two things, so it is refused.

    >>> [parse_money(text) for text in ("10", "$10.50", "10,50", "1,000", "1.5k", "1 000 chips")]
    [1000, 1050, 1050, 100000, 150000, 100000]
    """
    match = _AMOUNT.fullmatch(unmarked(bare(text)))
    if match is None or (match["grouped"] and match["thousands"]):
        raise ValueError("not an amount")
    whole = re.sub(r"\D", "", match["grouped"] or match["whole"] or "0")
    fraction = match["after_groups"] or match["fraction"] or match["bare_fraction"] or ""
    amount = int(whole) * CHIP + int(fraction.ljust(2, "0"))
    return amount * 1000 if match["thousands"] else amount


def money_named(text: str) -> UnitKind | None:
    """Which money an amount says that it is in, if it does.

    >>> [money_named(text) for text in ("10 fichas", "1k cash", "10 coins", "all")]
    ['chips', 'cash', None, None]
    """
    if match := _AMOUNT.fullmatch(unmarked(bare(text))):
        return "chips" if match["chips"] else "cash" if match["cash"] else None
    return None


def parse_share(text: str, *, of: int, low: int, high: int, step: int) -> int:
    """Read an amount that may be relative to a stack (`of`) or to limits.

    >>> parse_share("half", of=2500, low=500, high=10000, step=100)
    1200
    """
    word = unmarked(bare(text))
    if _LEAST.fullmatch(word):
        return low
    if _MOST.fullmatch(word) or _ALL.fullmatch(word):
        return min(high, of // step * step)
    percent = _PERCENT.fullmatch("50%" if _HALF.fullmatch(word) else word)
    if percent and int(percent[1]) <= 100:
        return of * int(percent[1]) // 100 // step * step
    return parse_money(word)


def is_share(word: str) -> bool:
    """Whether it is `all` or `half` in some language. `max` is left out, as it may be a name."""
    return any(pattern.fullmatch(unmarked(word)) for pattern in (_ALL, _HALF))


def in_cash(text: str, currency: str) -> str:
    """Write `cash` for a casino's own name for it, wherever that stands beside a number.

    >>> in_cash("1 gem to bob", "Gems"), in_cash("10🪙", "🪙"), in_cash("🪙 10", "🪙")
    ('1 cash to bob', '10 cash', '10')
    """
    if currency == "cash":
        return text
    emoji = SERVER_EMOJI.fullmatch(currency)
    name = emoji["name"] if emoji else currency.replace(_AS_EMOJI, "")
    word = rf"{re.escape(name.removesuffix('s') or name)}s?{_AS_EMOJI}?"
    sign = rf"<a?:{word}:\d+>|:{word}:" if emoji else word
    after = rf"(?<!\S)([-+]?\d[\d.,]*[kк]?) ?(?:{sign}|{word})(?!\w)"
    text = re.sub(after, r"\1 cash", text, flags=re.IGNORECASE)
    is_sign = emoji or not name[-1:].isalnum()
    return re.sub(rf"(?<!\S)(?:{sign}) ?(?=\d)", "", text) if is_sign else text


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
