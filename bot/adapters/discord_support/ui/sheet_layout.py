"""A reply's sheet as a card: a title, its parts, and the menus and buttons that lead on."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle, ComponentType
from discord.utils import as_chunks

from bot.adapters.discord_support.ui import components, setting_forms
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import (
    Attachment,
    Button,
    Dropdown,
    Layout,
    separator,
)
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.phrase import Phrase
from bot.api.replies import Fields, Items, Leaderboard, Link, Reply, Row, Settings, Sheet
from bot.render import words

COLOUR = 0x5865F2
"""No table has this colour, so a sheet is easy to tell from one."""
_MOST_DIVIDED = 8
"""With more settings, lines between them would pass the limit of 40 components."""
_LINKS_IN_A_ROW = 2
"""More would wrap unevenly on a phone."""
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_TRENDS = {1: "🟢", 0: "⚪", -1: "🔴"}


def card(
    sheet: Sheet,
    style: Markdown,
    table: int | None = None,
    byline: Phrase | str = "",
    picture: Attachment | None = None,
) -> Layout:
    """Lay out a sheet without its menus and buttons. `byline` says whose sheet it is."""

    def paragraph(*lines: Phrase | None) -> components.Component:
        return components.text(words.general.LINES(lines=lines).render(style))

    above = [each for each in (byline, sheet.source) if each]
    source = words.discord_sheets.SMALL(text=words.general.DOTS(parts=above)) if above else None
    subtitle = sheet.subtitle and words.discord_sheets.SMALL(text=sheet.subtitle)
    blocks = [paragraph(source, words.discord_sheets.TITLE(text=sheet.title), subtitle)]
    for number, part in enumerate(sheet.parts):
        if isinstance(part, Settings):
            for setting in part.settings:
                if len(part.settings) <= _MOST_DIVIDED:
                    blocks.append(separator(line=True))
                blocks.append(setting_forms.section(setting, table, style))
        else:
            blocks += [separator(line=not number), paragraph(*_lines(part))]
    if picture:
        image = {"media": {"url": f"attachment://{picture.name}"}, "description": picture.alt}
        gallery = components.component(ComponentType.media_gallery, items=[image])
        blocks += [separator(line=False), gallery]
    if sheet.notes:
        blocks += [separator(line=True), paragraph(*sheet.notes)]
    return Layout(COLOUR, style, blocks)


def controls(sheet: Sheet, reply: Reply, *, shareable: bool) -> list[Sequence[Button | Dropdown]]:
    """Return the rows under a sheet: menus, then offers, buttons and pages, links, and Share."""
    pages, table = sheet.pages, reply.table
    buttons = [each.green() for each in components.offered(reply)]
    for option in sheet.buttons:
        action = Action(ActionType.SHOW_SHEET, option.offer.command, table)
        colour = ButtonStyle.primary if option.chosen else ButtonStyle.secondary
        buttons.append(Button(option.offer.label, action, colour))
    if pages and pages.number > 1:
        previous = Action(ActionType.SHOW_SHEET, f"{pages.command} {pages.number - 1}", table)
        buttons.append(Button(words.discord_sheets.PREVIOUS(), previous))
    if pages and pages.more:
        following = Action(ActionType.SHOW_SHEET, f"{pages.command} {pages.number + 1}", table)
        buttons.append(Button(words.discord_sheets.NEXT(), following))
    links = list(map(_link, sheet.links))
    if shareable and sheet.share:
        share = Action(ActionType.SHARE_SHEET, sheet.share, table)
        (links or buttons).append(Button(words.discord_sheets.SHARE(), share))
    rows: list[Sequence[Button | Dropdown]] = []
    for number, menu in enumerate(sheet.menus):
        rows.append([Dropdown(menu, Action(ActionType.MENU, str(number), table))])
    return [*rows, buttons, *as_chunks(links, _LINKS_IN_A_ROW)]


def _link(link: Link) -> Button:
    """The button names no table, as a card may outlast the private hand at which it was opened."""
    kind = ActionType.ASK if link.asks else ActionType.DO
    return Button(link.offer.label, Action(kind, link.offer.command))


def _lines(part: Phrase | Leaderboard | Fields | Items) -> Iterator[Phrase | None]:
    if isinstance(part, Phrase):
        yield part
        return
    yield part.title and words.discord_sheets.HEADING(text=part.title)
    match part:
        case Leaderboard():
            yield from (_row(row, part.medals) for row in part.rows)
        case Fields():
            for field in part.fields:
                yield words.discord_sheets.FIELD(label=field.label, value=field.value)
                yield words.discord_sheets.SMALL(text=field.detail) if field.detail else None
        case Items():
            for item in part.items:
                mark = None if item.trend is None else _TRENDS[item.trend]
                yield (
                    words.discord_sheets.MARKED(mark=mark, text=item.text)
                    if mark
                    else words.discord_sheets.BULLET(text=item.text)
                )
                yield words.discord_sheets.SMALL(text=item.detail) if item.detail else None


def _row(row: Row, medals: bool) -> Phrase:
    medal = _MEDALS.get(row.rank) if medals else None
    # A line that starts "3." would be a list, which Discord numbers anew, and so breaks ties.
    rank = medal or words.discord_sheets.RANK(rank=f"{row.rank:\N{FIGURE SPACE}>2}")
    line = (words.discord_sheets.OWN_ROW if row.own else words.discord_sheets.ROW)(
        rank=rank, who=row.name, value=row.value
    )
    return words.discord_sheets.ROW_MARKS(row=line, marks=row.marks) if row.marks else line
