"""What the sender of a command gets back."""

from msgspec import Struct
from msgspec.structs import replace

from bot.api.phrase import Phrase, Template
from bot.api.views.table import TableView
from bot.engine.moves import Move

_VERBATIM = Template("{text}")
_LINES = Template("{lines:lines}")


class Offer(Struct, frozen=True, gc=False):
    """A next step, for platforms with buttons. If `command` lacks a required argument, ask."""

    label: Phrase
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


class Item(Struct, frozen=True, gc=False):
    text: Phrase
    detail: Phrase | None = None
    """Said after it, or in smaller print below it."""
    trend: int | None = None
    """For a result: 1 for a gain, -1 for a loss, 0 for neither."""


class Items(Struct, frozen=True, gc=False):
    """A list."""

    items: tuple[Item, ...]
    title: Phrase | None = None


class Field(Struct, frozen=True, gc=False):
    label: Phrase
    value: Phrase
    detail: Phrase | None = None


class Fields(Struct, frozen=True, gc=False):
    """Short facts, each with its label."""

    fields: tuple[Field, ...]
    title: Phrase | None = None


class Row(Struct, frozen=True, gc=False):
    rank: int
    """Those who tie have the same."""
    name: Phrase | str
    value: Phrase
    marks: tuple[Phrase, ...] = ()
    own: bool = False
    """It is the reader's."""


class Leaderboard(Struct, frozen=True, gc=False):
    """People in order of rank. One with a title is a short aside to the sheet's main part."""

    rows: tuple[Row, ...]
    title: Phrase | None = None
    medals: bool = True


class Setting(Struct, frozen=True, gc=False):
    key: str
    about: Phrase
    value: str
    command: str
    """With a value after it, it changes the setting. Alone, it gives a sheet of only this one."""
    expects: Phrase | str
    choices: tuple[str, ...] = ()
    picks: str = ""
    """`role`, `channel` or `channels`. `choices` are then other values; the first means none."""
    figure: Phrase | None = None
    """`value` as the reader's language writes it, if it is an amount or a decimal."""

    @property
    def wording(self) -> Phrase:
        """The value to show. It is accepted when its reader types it back."""
        return self.figure or _VERBATIM(text=self.value)


class Settings(Struct, frozen=True, gc=False):
    settings: tuple[Setting, ...]


Part = Phrase | Items | Fields | Leaderboard | Settings


class Option(Struct, frozen=True, gc=False):
    offer: Offer
    about: Phrase | None = None
    chosen: bool = False


class Menu(Struct, frozen=True, gc=False):
    """Commands whose replies take this sheet's place."""

    prompt: Phrase
    options: tuple[Option, ...]


class Pages(Struct, frozen=True, gc=False):
    command: str
    """With a page's number after it, it shows that page."""
    number: int
    more: bool


class Sheet(Struct, frozen=True, gc=False):
    """A reply in parts, for platforms that can lay it out in place of the reply's text."""

    title: Phrase
    parts: tuple[Part, ...]
    subtitle: Phrase | None = None
    notes: tuple[Phrase, ...] = ()
    """Closing lines, mostly about the reader."""
    menus: tuple[Menu, ...] = ()
    pages: Pages | None = None
    share: str = ""
    """The command that makes this sheet again, if its reader may show it to the channel."""
    source: str = ""
    """In private, the name of the table or casino that it is about."""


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
    view: TableView | None = None
    """For a private hand or at a crowded table, the sender's own view after the command."""
    sheet: Sheet | None = None

    def with_notes(self, *notes: Phrase | None) -> "Reply":
        """The same reply with more lines at its end, in its text and in its sheet alike."""
        added = tuple(filter(None, notes))
        if not added:
            return self
        sheet = self.sheet and replace(self.sheet, notes=self.sheet.notes + added)
        return replace(self, text=_LINES(lines=[self.text, *added]), sheet=sheet)
