"""The common hand: all seats hold the same cards, and each chooses for itself, in steps.

A card is drawn only when every seat has chosen, and goes to all that need one. So no seat can see
a card before choosing, and each plays what is to it an ordinary round alone with the dealer.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.events import Decision, Group, Stepped
from bot.engine.hands import Box
from bot.engine.moves import Move
from bot.engine.rules import Rules

_TAKE_A_CARD = (Move.HIT, Move.DOUBLE, Move.SPLIT)


class Steps(Struct):
    first: tuple[Card, ...]
    """The two cards that everyone was dealt."""
    choices: dict[int, Decision | None] = {}
    """The seats that are asked in this step. None until one has chosen."""
    past: list[Stepped] = []

    @property
    def undecided(self) -> int:
        return list(self.choices.values()).count(None)

    @property
    def nearly_over(self) -> bool:
        """Whether four in five of the seats that are asked have chosen."""
        return 5 * self.undecided <= len(self.choices)

    def awaits(self, seat: int) -> bool:
        return seat in self.choices and self.choices[seat] is None

    def ask(self, seats: Iterable[int]) -> None:
        self.choices = dict.fromkeys(seats)

    def finish(self, boxes: Mapping[int, Box], rules: Rules, draw: Callable[[], Card]) -> Stepped:
        """End a step in which everyone has chosen, drawing its card if any seat needs one."""
        card = draw() if any(box.needs_card for box in boxes.values()) else None
        groups: Counter[tuple[Move | None, tuple[Card, ...]]] = Counter()
        for seat, box in boxes.items():
            made = self.choices.get(seat)
            if made and made.move not in _TAKE_A_CARD:
                groups[made.move, made.cards] += 1
                made = None
            if card and box.needs_card:
                groups[made.move if made else None, tuple(box.take(card, rules).cards)] += 1
        found = (Group(move, cards, count) for (move, cards), count in groups.most_common())
        self.past.append(Stepped(card, tuple(found)))
        self.choices = {}
        return self.past[-1]
