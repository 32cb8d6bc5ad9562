"""The shoe, whose order follows from a secret and the players' seeds.

docs/players.md#checking-a-shuffle gives the method, so that anyone can repeat it.
"""

import hashlib
import hmac
import itertools
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bot.engine.cards import DECK, Card

_RANGE = 1 << 16


def commitment(secret: str) -> str:
    """The hash that is published while the secret is not."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _numbers(secret: str, seeds: Sequence[str], pile: int) -> Iterator[int]:
    for block in itertools.count():
        message = f"{','.join(seeds)}:{pile}:{block}"
        yield from struct.unpack(">16H", hmac.digest(secret.encode(), message.encode(), "sha256"))


def shuffle(cards: Iterable[Card], secret: str, seeds: Sequence[str], pile: int = 0) -> list[Card]:
    """Fisher-Yates, fed by HMAC-SHA256."""
    order = list(cards)
    numbers = _numbers(secret, seeds, pile)
    for i in range(len(order) - 1):
        span = len(order) - i
        number = next(numbers)
        while number >= _RANGE - _RANGE % span:  # skip what would favour low positions
            number = next(numbers)
        j = i + number % span
        order[i], order[j] = order[j], order[i]
    return order


Shuffle = Callable[[Iterable[Card], str, Sequence[str], int], list[Card]]


@dataclass
class Shoe:
    secret: str = field(repr=False)
    decks: int
    seeds: tuple[str, ...] = ()
    drawn: int = 0
    round_start: int = 0
    """How many cards were drawn before this round: the discards."""

    def __post_init__(self) -> None:
        self.shuffle: Shuffle = shuffle

    @cached_property
    def _order(self) -> list[Card]:
        return self.shuffle(DECK * self.decks, self.secret, self.seeds, 0)

    @property
    def size(self) -> int:
        return len(DECK) * self.decks

    def begin_round(self) -> None:
        self.round_start = self.drawn

    def draw(self) -> Card:
        card = self._through(self.drawn + 1)[self.drawn]
        self.drawn += 1
        return card

    def dealt(self) -> list[Card]:
        return self._through(self.drawn)[: self.drawn]

    def remaining(self) -> list[Card]:
        return self._through(self.drawn)[self.drawn :]

    def is_spent(self, reshuffle_below: float) -> bool:
        left = self.size - self.drawn
        return left <= 0 or left < reshuffle_below * self.size

    def _through(self, count: int) -> list[Card]:
        """The order, with as many refills as it takes to hold `count` cards."""
        order, pile = self._order, 0
        while len(order) < count:
            pile += 1
            discards = order[: self.round_start] if pile == 1 else []
            cards = discards or DECK * self.decks
            order = order + self.shuffle(cards, self.secret, self.seeds, pile)
        return order
