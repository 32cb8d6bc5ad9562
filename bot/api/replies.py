"""What the sender of a command gets back."""

from msgspec import Struct

from bot.api.phrase import Phrase
from bot.engine.moves import Move


class Offer(Struct, frozen=True, gc=False):
    """A next step, for platforms with buttons. If `command` lacks a required argument, ask."""

    label: str
    command: str


class ChartRow(Struct, frozen=True, gc=False):
    kind: str
    """`hard`, `soft` or `pair`."""
    label: str
    cells: tuple[tuple[Move, ...], ...]
    """Against 2 to 10, then an ace: the best move, and what to do if that is not on offer."""


class Chart(Struct, frozen=True, gc=False):
    """A basic strategy, for platforms that can show a picture in place of the reply's text."""

    caption: Phrase
    rows: tuple[ChartRow, ...]


class Plot(Struct, frozen=True, gc=False):
    """A player's score after each round, oldest first, to show beside the reply's text."""

    scores: tuple[int, ...]


class Reply(Struct, frozen=True, gc=False):
    text: Phrase | None = None
    """None where the table's own update says it all."""
    ok: bool = True
    secret: bool = False
    """Must reach the sender alone."""
    unheard: bool = False
    """The channel has no table: answer a slash command, but ignore a typed one."""
    offers: tuple[Offer, ...] = ()
    picture: Chart | Plot | None = None
    table: int | None = None
    """The table that was meant, for the buttons made from `offers`."""
