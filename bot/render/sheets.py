"""A sheet as lines of text, for platforms that lay nothing out."""

from bot.api.phrase import Phrase
from bot.api.replies import (
    Field,
    Fields,
    Items,
    Leaderboard,
    Offer,
    Part,
    Plot,
    Reply,
    Row,
    Settings,
    Sheet,
)
from bot.render import words


def reply(sheet: Sheet, *offers: Offer, secret: bool = False, plot: Plot | None = None) -> Reply:
    """A reply that holds both the sheet and its text."""
    return Reply(text(sheet), secret=secret, offers=offers, picture=plot, sheet=sheet)


def text(sheet: Sheet) -> Phrase:
    title = sheet.title
    if sheet.subtitle:
        title = words.general.TITLE(title=title, subtitle=sheet.subtitle)
    parts = [line for part in sheet.parts for line in _lines(part)]
    return words.general.LINES(lines=[title, *parts, *sheet.notes])


def row(each: Row) -> Phrase:
    template = words.general.MARKED_ROW if each.marks else words.general.ROW
    return template(rank=each.rank, who=each.name, value=each.value, marks=each.marks)


def _lines(part: Part) -> list[Phrase]:
    """A part in as few lines as possible, since a chat network may limit how many are sent."""
    match part:
        case Leaderboard(rows, None):
            return [row(each) for each in rows]
        case Leaderboard(rows, title):
            return [_under(title, words.general.DOTS(parts=[row(each) for each in rows]))]
        case Fields(fields, title):
            return [_under(title, words.general.DOTS(parts=[_field(each) for each in fields]))]
        case Settings(settings):
            return [words.general.FIELD(label=each.key, value=each.wording) for each in settings]
        case Items(items, title):
            lines = [words.general.DOTS(parts=[each.text, each.detail]) for each in items]
            return [title, *lines] if title else lines
    return [part]


def _field(field: Field) -> Phrase:
    template = words.general.FIELD_AND_DETAIL if field.detail else words.general.FIELD
    return template(label=field.label, value=field.value, detail=field.detail)


def _under(title: Phrase | None, body: Phrase) -> Phrase:
    return words.general.SECTION(title=title, body=body) if title else body
