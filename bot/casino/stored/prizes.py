"""The record of a prize, and how a list of prizes is typed."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple

from bot.api.amounts import decimal, parse_money
from bot.engine.money import CHIP

MOST_PRIZES = 10
LARGEST_PRIZE = 1_000_000 * CHIP

Event = Literal["tournament", "season"]


class Prize(NamedTuple):
    casino: int
    event: Event
    number: int
    """The number by which players know the tournament or the season."""
    player: int
    place: int
    amount: int


def read_list(text: str) -> tuple[int, ...]:
    """Read the prizes from the first place down. Raises ValueError.

    A comma between digits may part two prizes or mark thousands. It is taken only if just one of
    those readings is a list of prizes.

    >>> [show_list(read_list(text)) for text in ("1,500, 250", "500,250,100", "1k / 50", "none")]
    ['1500 250', '500 250 100', '1000 50', 'none']
    """
    if text.lower() in ("none", "off", "false", "0"):
        return ()
    readings = set()
    for between in (r"(?:,?\s|[;/])+", r"[\s,;/]+"):
        with suppress(ValueError):
            readings.add(_checked(tuple(map(parse_money, re.split(between, text)))))
    [prizes] = readings
    return prizes


def show_list(prizes: tuple[int, ...]) -> str:
    return " ".join(decimal(prize).removesuffix(".00") for prize in prizes) or "none"


def _checked(prizes: tuple[int, ...]) -> tuple[int, ...]:
    in_range = all(0 < prize <= LARGEST_PRIZE and prize % CHIP == 0 for prize in prizes)
    if not in_range or len(prizes) > MOST_PRIZES or list(prizes) != sorted(prizes, reverse=True):
        raise ValueError
    return prizes
