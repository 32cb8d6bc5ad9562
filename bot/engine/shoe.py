"""The shoe, whose order follows from a secret and the players' seeds.

docs/players.md#checking-a-shuffle gives the method, so that anyone can repeat it.
"""

import hashlib
import hmac
import itertools
import struct
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bot.engine.cards import DECK, Card

_RANGE = 1 << 16


def commitment(secret: str) -> str:
    """The hash that is published while the secret is not."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _numbers(secret: str, seeds: Sequence[str], pile: int) -> Iterator[int]:
    for block in itertools.count():
        message = f"{','.join(seeds)}:{pile}:{block}"
        yield from struct.unpack(">16H", hmac.digest(secret.encode(), message.encode(), "sha256"))


def shuffle(
    cards: Iterable[Card], secret: str, seeds: Sequence[str], pile: int = 0
) -> Iterator[Card]:
    """Fisher-Yates, fed by HMAC-SHA256. Each card is worked out only when it is asked for."""
    order = list(cards)
    numbers = _numbers(secret, seeds, pile)
    for i in range(len(order) - 1):
        span = len(order) - i
        number = next(numbers)
        while number >= _RANGE - _RANGE % span:  # skip what would favour low positions
            number = next(numbers)
        j = i + number % span
        order[i], order[j] = order[j], order[i]
        yield order[i]
    yield from order[-1:]


Shuffle = Callable[[Iterable[Card], str, Sequence[str], int], Iterable[Card]]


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
        self._known: list[Card] = []
        self._rest: Iterator[Card] = iter(())
        """What follows `_known` in the latest pile."""
        self._piles = 0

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

    def remaining(self) -> Counter[Card]:
        """The cards that can be drawn before the shoe runs out, or runs out again."""
        if self.drawn <= self.size:
            return Counter(DECK * self.decks) - Counter(self.dealt())
        self._through(self.drawn).extend(self._rest)
        return Counter(self._known[self.drawn :])

    def is_spent(self, reshuffle_below: float) -> bool:
        left = self.size - self.drawn
        return left <= 0 or left < reshuffle_below * self.size

    def _through(self, count: int) -> list[Card]:
        """The order as far as it is known, with as many refills as `count` cards take."""
        known = self._known
        while len(known) < count:
            if card := next(self._rest, None):
                known.append(card)
            else:
                discards = known[: self.round_start] if self._piles == 1 else []
                cards = discards or DECK * self.decks
                self._rest = iter(self.shuffle(cards, self.secret, self.seeds, self._piles))
                self._piles += 1
        return known
