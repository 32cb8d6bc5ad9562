"""A reply's sheet as a card: a title, its parts, and the menus and buttons that lead on."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle, ComponentType

from bot.adapters.discord_support.ui import setting_forms
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import (
    Button,
    Component,
    Dropdown,
    Layout,
    component,
    offered,
    separator,
    text,
)
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.phrase import Phrase, Template
from bot.api.replies import (
    Field,
    Fields,
    Item,
    Items,
    Leaderboard,
    Part,
    Reply,
    Row,
    Settings,
    Sheet,
)
from bot.render import words

COLOUR = 0x5865F2
"""No table has this colour, so a sheet is easy to tell from one."""
_MOST_DIVIDED = 8
"""With more settings, lines between them would pass the limit of 40 components."""
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_TRENDS = {1: "🟢", 0: "⚪", -1: "🔴"}


def card(
    sheet: Sheet,
    style: Markdown,
    *,
    table: int | None = None,
    byline: Phrase | str = "",
    picture: tuple[str, str] | None = None,
) -> Layout:
    """Lay out a sheet without its menus and buttons.

    `byline` says whose sheet it is, and `picture` is the name and alt text of an attached image.
    """

    def paragraph(*lines: Phrase | None) -> Component:
        return text(words.general.LINES(lines=lines).render(style))

    small = words.discord_sheets.SMALL
    above = [each for each in (byline, sheet.source) if each]
    blocks = [
        paragraph(
            small(text=words.general.DOTS(parts=above)) if above else None,
            words.discord_sheets.TITLE(text=sheet.title),
            sheet.subtitle and small(text=sheet.subtitle),
        )
    ]
    for number, part in enumerate(sheet.parts):
        if isinstance(part, Settings):
            blocks += _settings(part, table, style)
        else:
            blocks += [separator(line=not number), paragraph(*_lines(part))]
    if picture:
        name, alt = picture
        image = {"media": {"url": f"attachment://{name}"}, "description": alt}
        blocks += [separator(line=False), component(ComponentType.media_gallery, items=[image])]
    if sheet.notes:
        blocks += [separator(line=True), paragraph(*sheet.notes)]
    return Layout(COLOUR, style, blocks)


def controls(sheet: Sheet, reply: Reply, *, shareable: bool) -> list[Sequence[Button | Dropdown]]:
    """Return the rows under a sheet: its menus, and then the offers, page buttons and Share."""

    def button(label: Template, does: ActionType, command: str) -> Button:
        return Button(label(), Action(does, command, reply.table))

    say, pages, show = words.discord_sheets, sheet.pages, ActionType.SHOW_SHEET
    buttons = [each._replace(colour=ButtonStyle.success) for each in offered(reply)]
    if pages and pages.number > 1:
        buttons.append(button(say.PREVIOUS, show, f"{pages.command} {pages.number - 1}"))
    if pages and pages.more:
        buttons.append(button(say.NEXT, show, f"{pages.command} {pages.number + 1}"))
    if shareable and sheet.share:
        buttons.append(button(say.SHARE, ActionType.SHARE_SHEET, sheet.share))
    menus = (
        [Dropdown(menu, Action(ActionType.MENU, str(number), reply.table))]
        for number, menu in enumerate(sheet.menus)
    )
    return [*menus, buttons]


def _settings(part: Settings, table: int | None, style: Markdown) -> Iterator[Component]:
    for each in part.settings:
        if len(part.settings) <= _MOST_DIVIDED:
            yield separator(line=True)
        yield setting_forms.section(each, table, style)


def _lines(part: Part) -> list[Phrase | None]:
    match part:
        case Leaderboard(rows, title, medals):
            lines = [_row(each, medals) for each in rows]
        case Fields(fields, title):
            lines = [line for each in fields for line in _field(each)]
        case Items(items, title):
            lines = [line for each in items for line in _item(each)]
        case _:
            assert isinstance(part, Phrase)
            return [part]
    return [title and words.discord_sheets.HEADING(text=title), *lines]


def _row(row: Row, medals: bool) -> Phrase:
    # A line that starts "3." would be a list, which Discord numbers anew, and so breaks ties.
    medal = _MEDALS.get(row.rank) if medals else None
    rank = medal or words.discord_sheets.RANK(rank=f"{row.rank:\N{FIGURE SPACE}>2}")
    line = (words.discord_sheets.OWN_ROW if row.own else words.discord_sheets.ROW)(
        rank=rank, who=row.name, value=row.value
    )
    return words.discord_sheets.ROW_MARKS(row=line, marks=row.marks) if row.marks else line


def _field(field: Field) -> list[Phrase]:
    first = words.discord_sheets.FIELD(label=field.label, value=field.value)
    return [first, words.discord_sheets.SMALL(text=field.detail)] if field.detail else [first]


def _item(item: Item) -> list[Phrase]:
    first = words.discord_sheets.BULLET(text=item.text)
    if item.trend is not None:
        first = words.discord_sheets.MARKED(mark=_TRENDS[item.trend], text=item.text)
    return [first, words.discord_sheets.SMALL(text=item.detail)] if item.detail else [first]
