"""What the sender of a command gets back."""

from msgspec import Struct
from msgspec.structs import replace

from bot.api.phrase import Phrase, Template
from bot.api.views.puzzle import PuzzleView, SharedResult
from bot.api.views.table import TableView
from bot.engine.moves import Move

_VERBATIM = Template("{text}")
_LINES = Template("{lines:lines}")


class Offer(Struct, frozen=True, gc=False):
    """A next step, to show as a button. The adapter asks for any argument that `command` lacks."""

    label: Phrase
    command: str


class ChartRow(Struct, frozen=True, gc=False):
    kind: str
    """`hard`, `soft` or `pair`."""
    label: str
    cells: tuple[tuple[Move, ...], ...]
    """One for each dealer's card, 2 to ace: the best move, then the best if that is not allowed."""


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
    """Shown after the text, or in smaller print below it."""
    trend: int | None = None
    """For a result: 1 for a gain, -1 for a loss, 0 for neither."""


class Items(Struct, frozen=True, gc=False):
    """A list of lines, with an optional title."""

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
    """Players who tie share a rank."""
    name: Phrase | str
    value: Phrase
    marks: tuple[Phrase, ...] = ()
    own: bool = False
    """True for the reader's own row."""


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
    """The command that changes the setting if a value follows, and otherwise explains it."""
    expects: Phrase | str
    choices: tuple[str, ...]
    picks: str
    """`role`, `channel` or `channels` if the value can come from such a picker.

    `choices` then lists the values that cannot be picked, and its first stands for "none".
    """
    figure: Phrase | None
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


class Link(Struct, frozen=True, gc=False):
    """A button on a card that does what its command would do if it were given at that moment."""

    offer: Offer
    asks: bool = False
    """True to ask for the command's first argument, although that is optional."""


class Menu(Struct, frozen=True, gc=False):
    """A choice of commands. The reply to the chosen one replaces the sheet."""

    prompt: Phrase
    options: tuple[Option, ...]


class Pages(Struct, frozen=True, gc=False):
    command: str
    """The command that shows a page when that page's number is added to it."""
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
    """In a private reply, the name of the table or casino that the sheet is about."""
    buttons: tuple[Option, ...] = ()
    """Like a menu's options, they replace the sheet with a reply. A `chosen` one stands out."""
    links: tuple[Link, ...] = ()


class Reply(Struct, frozen=True, gc=False):
    text: Phrase | None = None
    """None if the table's update already shows the outcome."""
    ok: bool = True
    secret: bool = False
    """True if only the sender may see the reply."""
    unheard: bool = False
    """True if the bot should stay silent, as in a channel without a table. Only a platform that
    must answer, as to a slash command, shows the text.
    """
    lasting: bool = False
    """True if the text has news that is told only once, so nothing may soon be drawn over it."""

    sheet: Sheet | None = None
    puzzle: PuzzleView | SharedResult | None = None
    """For platforms that can lay it out in place of the reply's text."""
    picture: Chart | Plot | None = None
    offers: tuple[Offer, ...] = ()
    sign: Phrase | None = None
    """A line for the channel that saw the command, to say that its answer went in private."""

    aloud: Phrase | None = None
    """A line for the channel in which the command was given, if nobody there saw the command."""

    table: int | None = None
    """The table that was meant, for the buttons made from `offers`."""
    view: TableView | None = None
    """The sender's own view after the command, at a table that shows each player their own."""

    def with_notes(self, *notes: Phrase | None) -> "Reply":
        """The same reply with more lines at its end, in its text and in its layouts alike."""
        added = tuple(filter(None, notes))
        if not added:
            return self
        sheet = self.sheet and replace(self.sheet, notes=self.sheet.notes + added)
        puzzle = self.puzzle and replace(self.puzzle, notes=self.puzzle.notes + added)
        text, picture = _LINES(lines=[self.text, *added]), self.picture
        if isinstance(picture, Chart):
            picture = replace(picture, caption=_LINES(lines=[picture.caption, *added]))
        return replace(self, text=text, sheet=sheet, puzzle=puzzle, picture=picture)
