"""A table as everyone may see it. Amounts are in hundredths and times in epoch seconds."""

from enum import Enum

from msgspec import Struct

from bot.api.phrase import Phrase
from bot.engine.cards import Card
from bot.engine.hands import BoxResult
from bot.engine.moves import Move
from bot.engine.rules import Rules


class Person(Struct, frozen=True, gc=False):
    identity: str
    name: str
    """As the platform has it."""
    label: str
    """The name, with enough added to tell two namesakes at the table apart."""
    channel: str
    """The channel that they play from."""
    player: int
    """Their number in the casino, as in `SeatResult`."""


class HandView(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...]
    stake: int
    natural: bool
    surrendered: bool
    on_turn: bool


class SeatView(Struct, frozen=True, gc=False):
    number: int
    person: Person
    chips: int
    bet: int
    """On the next deal; 0 if there is none yet."""
    hands: tuple[HandView, ...]
    insurance: int
    sitting_out: bool
    away: bool
    leaving: bool


class Prompt(Struct, frozen=True, gc=False):
    """A decision that the table is waiting for. A player has at most one at a time."""

    id: int
    person: Person
    seat: int
    several_seats: bool
    hand: int
    """From 0."""
    hands: int
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    unaffordable: tuple[Move, ...]
    seconds: float | None
    """The time allowed; None where no clock is shown, as for a player who is alone."""
    deadline: float | None
    """None until the prompt has been delivered."""
    private: bool
    """Send it to the player privately too."""
    credit: bool = False
    """`chips` would lend the player more."""


class BetCall(Struct, frozen=True, gc=False):
    """An open betting window."""

    id: int
    awaited: tuple[Person, ...]
    """Empty while an idle table waits for more players: `deal` then starts the round."""
    seconds: float | None
    deadline: float | None


class SeatResult(Struct, frozen=True, gc=False):
    player: int
    label: str
    box: BoxResult
    chips: int
    """After the settlement."""


class LastRound(Struct, frozen=True, gc=False):
    number: int
    dealer: tuple[Card, ...]
    """In the order dealt: with a hole card, that is the first."""
    seats: tuple[SeatResult, ...]
    """Highest seat first."""


class TableView(Struct, frozen=True, gc=False):
    id: int
    name: str
    casino: str
    rules: Rules
    open: bool
    serial: int
    """Rises with every prompt. Pass it to `delivered`, and put it into buttons."""
    dealer: tuple[Card | None, ...]
    """Empty between rounds. None is the hole card."""
    seats: tuple[SeatView, ...]
    prompts: tuple[Prompt, ...]
    call: BetCall | None
    last: LastRound | None
    waiting: tuple[Person, ...]
    watching: tuple[Person, ...]
    owner: str | None


class Weight(Enum):
    MINOR = "minor"
    """A bet or a change of seats. The view shows it too, so it may be delayed or dropped."""
    PLAY = "play"
    """Cards and moves. The view shows where they led."""
    RESULT = "result"
    """A settlement, which is also `TableView.last`."""
    NOTICE = "notice"
    """A shuffle, a timeout or the like: not in the view, and worth showing beside it."""
    NEWS = "news"
    """A season's end, an admin's act or talk from another channel: a message of its own."""


class Note(Struct, frozen=True, gc=False):
    text: Phrase
    weight: Weight
    answered_in: str | None = None
    """A channel in which the reply to the command says the same."""


class Reason(Enum):
    TURN = "turn"
    HURRY = "hurry"
    SEAT = "seat"
    """A seat is free for them."""
    OUT = "out"
    """They missed a bet. `join` brings them back."""


class Ping(Struct, frozen=True, gc=False):
    """To be shown in the person's channel so that their client alerts them."""

    person: Person
    text: Phrase
    """Reads on from their name."""
    reason: Reason


class Update(Struct, frozen=True, gc=False):
    """What has happened at a table, as far as one channel is concerned. It is on disk already."""

    view: TableView
    notes: tuple[Note, ...] = ()
    pings: tuple[Ping, ...] = ()
    redraw: bool = False
    """Show the whole table afresh: someone asked, or the channel has just been connected."""
