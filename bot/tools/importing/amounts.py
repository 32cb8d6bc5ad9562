"""Amounts as spreadsheets of any country write them."""

import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from bot.api.amounts import format_money
from bot.engine.money import CHIP
from bot.tools.importing.records import Choices, Mendable, Value

MAX_AMOUNT = 10_000_000_000 * CHIP
CAP_ADVICE = "--cap 1000000"
HUNDREDTH = Decimal("0.01")

_ENDLESS = Decimal("1e24")
"""A larger number counts as infinite, so that sums stay within Decimal's precision."""
_FLOAT_ERROR = Decimal("0.00001")
"""An error this small is dropped, as a bot that adds floats stores 12.3 as 12.300000000000001."""
_CURRENCY = r"[A-Z]{0,2}\$|[£¥\u20a0-\u20c0]|CHF|EUR|GBP|USD|zł|kr\.?|Kč"
_FORM = r"(?a)(?P<whole>\d+|[1-9]\d{0,2}(?:[%s \xa0\u202f'’]\d{3})+)(?:[%s](?P<part>\d+))?"
_FORMS = {mark: re.compile(_FORM % (groups, mark)) for mark, groups in ((".", ","), (",", "."))}
"""The pattern of an amount, for each of the two decimal marks."""
_INFINITY = re.compile(r"([+-]?)(?:inf|infinity|∞)", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"-?\d[.,]?\d*[Ee][+-]?\d{1,4}", re.ASCII)
_NUMBER_LIKE = re.compile(
    r"(?:<a?:\w+:\d+>|:\w+:|\W*[^\W\d]{1,3}(?!\w)|[A-Z]{3})?\W*\d[\d.,'’_\s]*(?:[Ee][+-]?\d+)?"
    r"(?:\s*<a?:\w+:\d+>|\D{0,16})"
)


def looks_like_number(value: Value) -> bool:
    """Whether a person would read it as a quantity, even if it is no valid amount.

    >>> [looks_like_number(text) for text in ("1.5k", "🪙 500 coins", "Infinity", "2024-05-01")]
    [True, True, True, False]
    """
    if isinstance(value, Decimal):
        return True
    return bool(_NUMBER_LIKE.fullmatch(value[:80]) or _INFINITY.fullmatch(value))


def mark_shown(value: Value) -> str:
    """Return the decimal mark if the value can be read with only one of them, or else ""."""
    if isinstance(value, Decimal) or not ("." in value or "," in value):
        return ""
    readings = _readings(value)
    return "".join(readings) if len(readings) == 1 else ""


def add_up(values: Iterable[Value], marks: str, choices: Choices) -> Decimal:
    """
    >>> add_up(["1.234,50 €", "-7"], ",", Choices()), add_up(["$1,234"], ".", Choices())
    (Decimal('1227.50'), Decimal('1234.00'))
    """
    numbers = [_read_number(value, marks, choices) for value in values]
    if len({number for number in numbers if number.is_infinite()}) > 1:
        raise ValueError("Infinity and -Infinity cannot be added up")
    return sum(numbers, Decimal(0))


def as_cash(number: Decimal, choices: Choices) -> tuple[int, str]:
    """Return the amount in hundredths, and a word such as `capped` if a flag has adjusted it."""
    scaled = number * choices.scale
    if scaled < 0 and choices.debts_as_zero:
        return 0, "read as 0"
    if choices.cap is not None and scaled > choices.cap and choices.cap * CHIP <= MAX_AMOUNT:
        return int(choices.cap * CHIP), "capped"
    if scaled < 0:
        raise Mendable(f"{_shown(scaled)} is a debt, which cash cannot be", "--debts-as-zero")
    if scaled * CHIP > MAX_AMOUNT:
        limit = format_money(MAX_AMOUNT)
        raise Mendable(f"{_shown(scaled)} is over the limit of {limit}", CAP_ADVICE)
    rounded = scaled.quantize(HUNDREDTH, ROUND_HALF_UP)
    if rounded != scaled and not choices.round:
        raise Mendable(f"{_shown(scaled)} has more than two decimals", "--round")
    return int(rounded * CHIP), "rounded" * (rounded != scaled)


def _shown(number: Decimal) -> str:
    return f"{number.normalize():,f}"[:40]


def has_thousands(text: str) -> bool:
    """
    >>> has_thousands("$1,234.50"), has_thousands("1,23"), has_thousands("1234,567")
    (True, False, False)
    """
    return "," in text and "." in _readings(text)


def _read_number(value: Value, marks: str, choices: Choices) -> Decimal:
    number = value if isinstance(value, Decimal) else _from_text(value, marks, choices)
    if number.is_nan():
        raise ValueError("NaN is not an amount")
    if number.copy_abs() > _ENDLESS:
        return Decimal("Infinity").copy_sign(number)
    nearest = number.quantize(HUNDREDTH)
    # A scale could make a tiny fraction count, as in a bot whose coins are worth thousands.
    error = abs(number - nearest) * max(choices.scale, Decimal(1))
    return nearest if error <= _FLOAT_ERROR else number


def _from_text(text: str, marks: str, choices: Choices) -> Decimal:
    if text.isascii() and text.isdigit():
        return Decimal(text)
    shown = repr(text[:40])
    if infinite := _INFINITY.fullmatch(text):
        return Decimal(f"{infinite[1]}Infinity")
    if _SCIENTIFIC.fullmatch(text):
        if not choices.round:
            raise Mendable(f"{shown} may have been rounded; save the amounts in full", "--round")
        return Decimal(text.replace(",", "."))
    readings = _readings(text)
    found = {number for mark, number in readings.items() if mark in marks}
    if not found:
        raise ValueError(f"{shown} is not an amount; write it like 1234 or 1234{marks[0]}50")
    if len(found) > 1:
        advice = "say which mark is the decimal one with --decimal . or --decimal ,"
        raise ValueError(f"{shown} could be thousands or decimals; {advice}")
    number = found.pop()
    if len(set(readings.values())) > 1 and number.as_tuple().exponent == -3 and not choices.round:
        other = "," if marks == "." else "."
        advice = f"if those are thousands, add --decimal {other}"
        raise Mendable(f"{shown} has more than two decimals; {advice}", "--round")
    return number


def _readings(text: str) -> dict[str, Decimal]:
    """Map each decimal mark with which the text can be read to the number that it then means."""
    sign, digits = "", _without_currency(text)
    if digits == "-" and digits != text:  # The accounting format writes zero as `$ -`.
        digits = "0"
    elif digits[:1] == "(" and digits[-1:] == ")":  # It writes a debt in brackets.
        sign, digits = "-", _without_currency(digits[1:-1])
    elif digits[:1] in ("-", "−", "+"):
        sign, digits = digits[0].replace("−", "-"), _without_currency(digits[1:])
    return {
        mark: Decimal(f"{sign}{re.sub('[^0-9]', '', match['whole'])}.{match['part'] or 0}")
        for mark, form in _FORMS.items()
        if (match := form.fullmatch(digits))
    }


def _without_currency(text: str) -> str:
    return re.sub(rf"^(?:{_CURRENCY})|(?:{_CURRENCY})$", "", text.strip()).strip()
