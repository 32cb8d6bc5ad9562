"""A reply's sheet as a card: a title, its parts, and the menus and buttons that lead on."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.adapters.discord_support.ui import components, setting_forms
from bot.adapters.discord_support.ui.markdown import Markdown, length
from bot.adapters.discord_support.ui.sheet_actions import SheetAction, Verb
from bot.api.phrase import Phrase
from bot.api.replies import (
    Field,
    Fields,
    Item,
    Items,
    Leaderboard,
    Menu,
    Part,
    Reply,
    Row,
    Settings,
    Sheet,
)
from bot.render import words

COLOUR = 0x5865F2
"""No table has it."""
_MOST_DIVIDED = 8
"""With more settings, lines between them would pass the limit of 40 components."""
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_TRENDS = {1: "🟢", 0: "⚪", -1: "🔴"}


@dataclass(frozen=True)
class SheetLayout:
    sheet: Sheet
    reply: Reply
    style: Markdown
    shareable: bool = False
    """Only its reader sees it, in a channel."""
    byline: Phrase | str = ""
    """Whose it is, where others see it."""
    picture: tuple[str, str] | None = None
    """The name of an attached image, and what it shows."""
    controls: bool = True
    colour: int = COLOUR

    @property
    def fits(self) -> bool:
        """Cards drawn as emojis take some 30 characters each, which long hands can add up."""
        texts = (each for each in self.view().walk_children() if isinstance(each, ui.TextDisplay))
        return sum(length(each.content) for each in texts) <= components.TEXT_LIMIT

    @property
    def components(self) -> list[dict[str, Any]]:
        return [dict(item.to_component_dict()) for item in self.view().children]

    def view(self) -> ui.LayoutView:
        box: ui.Container[ui.LayoutView] = ui.Container(*self._body(), accent_colour=self.colour)
        if rows := list(self._controls()) if self.controls else []:
            for item in (ui.Separator[Any](visible=False), *rows):
                box.add_item(item)
        view = ui.LayoutView().add_item(box)
        view.stop()  # or discord.py would track it
        return view

    def _body(self) -> Iterator[ui.Item[Any]]:
        sheet = self.sheet
        above = [each for each in (self.byline, sheet.source) if each]
        yield self._text(
            words.discord_sheets.SMALL(text=words.general.DOTS(parts=above)) if above else None,
            words.discord_sheets.TITLE(text=sheet.title),
            sheet.subtitle and words.discord_sheets.SMALL(text=sheet.subtitle),
        )
        for number, part in enumerate(sheet.parts):
            if isinstance(part, Settings):
                yield from self._settings(part)
            else:
                yield ui.Separator(visible=not number)
                yield self._text(*_lines(part))
        if self.picture:
            name, alt = self.picture
            yield ui.Separator(visible=False)
            yield ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))
        if sheet.notes:
            yield ui.Separator()
            yield self._text(*sheet.notes)

    def _settings(self, part: Settings) -> Iterator[ui.Item[Any]]:
        for each in part.settings:
            if len(part.settings) <= _MOST_DIVIDED:
                yield ui.Separator()
            yield setting_forms.section(each, self.reply.table, self.style)

    def _text(self, *lines: Phrase | None) -> ui.TextDisplay[Any]:
        return ui.TextDisplay(words.general.LINES(lines=lines).render(self.style))

    def _controls(self) -> Iterator[ui.ActionRow[Any]]:
        for number, menu in enumerate(self.sheet.menus):
            yield ui.ActionRow(self._select(number, menu))
        offers = [
            each._replace(colour=ButtonStyle.success).item(self.style)
            for each in components.offered(self.reply)
        ]
        buttons = [*offers, *self._page_buttons()]
        if self.shareable and self.sheet.share:
            buttons.append(self._button(words.discord_sheets.SHARE(), Verb.SHARE, self.sheet.share))
        if buttons:
            yield ui.ActionRow(*buttons)

    def _select(self, number: int, menu: Menu) -> ui.Select[Any]:
        plain = self.style.plain
        options = [
            discord.SelectOption(
                label=option.offer.label.render(plain)[:100],
                value=option.offer.command,
                description=option.about.render(plain)[:100] if option.about else None,
                default=option.chosen,
            )
            for option in menu.options
        ]
        action = SheetAction(Verb.MENU, str(number), self.reply.table)
        return ui.Select(
            custom_id=action.custom_id, placeholder=menu.prompt.render(plain)[:150], options=options
        )

    def _page_buttons(self) -> Iterator[ui.Button[Any]]:
        pages = self.sheet.pages
        if pages and pages.number > 1:
            yield self._button(
                words.discord_sheets.PREVIOUS(), Verb.SHOW, f"{pages.command} {pages.number - 1}"
            )
        if pages and pages.more:
            yield self._button(
                words.discord_sheets.NEXT(), Verb.SHOW, f"{pages.command} {pages.number + 1}"
            )

    def _button(self, label: Phrase, verb: Verb, command: str) -> ui.Button[Any]:
        action = SheetAction(verb, command, self.reply.table)
        return ui.Button(label=label.render(self.style.plain)[:80], custom_id=action.custom_id)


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
