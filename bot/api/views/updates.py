"""What an outlet is given when a table has changed: its new view, and what to say of it."""

from enum import Enum

from msgspec import Struct

from bot.api.phrase import Phrase
from bot.api.views.table import Person, TableView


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
    """An announcement, an admin's act or talk from another channel: a message of its own."""


class Note(Struct, frozen=True, gc=False):
    text: Phrase
    weight: Weight
    answered_in: str | None = None
    """A channel that can skip this note, because the reply to the command says the same there."""


class Reason(Enum):
    TURN = "turn"
    HURRY = "hurry"
    SEAT = "seat"
    """A seat is free for them."""
    OUT = "out"
    """They missed a bet. `join` brings them back."""
    SEATED = "seated"
    """They were waiting, and now have a seat."""
    START = "start"
    """An event that they have entered, or its next stage, is starting or is about to drop them."""


class Ping(Struct, frozen=True, gc=False):
    """A message to show in the person's channel in such a way that their client alerts them."""

    person: Person
    text: Phrase
    """The text, which is written to follow the person's name."""
    reason: Reason


class Update(Struct, frozen=True, gc=False):
    """What has happened at a table, as far as one channel is concerned. It is on disk already."""

    view: TableView
    notes: tuple[Note, ...] = ()
    pings: tuple[Ping, ...] = ()
    redraw: bool = False
    """True if the whole table is to be shown afresh, as after a request or a new connection."""
    asides: tuple[Ping, ...] = ()
    """Pings that a crowd is spared. Show each in its player's own view, or not at all."""
