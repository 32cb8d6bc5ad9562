"""The daily puzzle as one member sees it. A question holds no value and no answer."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct

from bot.api.phrase import Phrase
from bot.engine.cards import Card
from bot.engine.moves import Move


class Question(Struct, frozen=True, gc=False):
    """The decision that the member is asked for now."""

    hand: tuple[Card, ...]
    up: Card
    seen: tuple[Card, ...]
    """Cards that have already left the shoe, besides the hand and the dealer's card."""
    rules: tuple[Phrase, ...]
    """The rules that bear on the decision, in a few words each."""
    answers: Mapping[Move, str]
    """Each move on offer, with the command that gives it as the answer."""


class Graded(Struct, frozen=True, gc=False):
    """A decision that the member has answered."""

    hand: tuple[Card, ...]
    up: Card
    seen: tuple[Card, ...]
    chosen: Move
    values: Mapping[Move, float]
    """What each move on offer wins on average, in first bets."""
    why: Phrase

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    @property
    def per_hundred(self) -> dict[Move, int]:
        """What each move wins on average on a bet of 100, best first."""
        ranked = sorted(self.values.items(), key=lambda each: -each[1])
        return {move: round(100 * value) for move, value in ranked}


class Result(Struct, frozen=True, gc=False):
    """The end of the member's attempt."""

    streak: int
    next_at: float
    """When the next puzzle comes, in epoch seconds."""
    share: str
    """The command whose reply is the `SharedResult`."""
    coming: Phrase | None = None
    """`next_at` as a sentence, for a platform that cannot show a time in its reader's zone."""


class PuzzleView(Struct, frozen=True, gc=False):
    """A member's attempt, which only they may see."""

    day: date
    marks: tuple[bool | None, ...]
    """One for each decision: whether the member got it right, or None if it is still to come."""
    now: Question | Result
    serial: int
    """A button gives it back as `Invocation.seen`, so that it acts on no other question or day."""
    graded: Graded | None = None
    """The member's last answer, if it is to be shown before `now`."""
    above: Phrase | None = None
    """What the reply says before the puzzle, such as the daily bonus."""
    notes: tuple[Phrase, ...] = ()
    """What the reply says after the puzzle."""
    source: str | None = None
    """The casino's name, in a private message, whose reader may play in several."""


class SharedResult(Struct, frozen=True, gc=False):
    """A finished attempt for the whole channel to see. It holds no card and no move."""

    name: Phrase | str
    day: date
    marks: tuple[bool, ...]
    streak: int
    start: str
    """The command with which a reader starts their own attempt."""
    notes: tuple[Phrase, ...] = ()
