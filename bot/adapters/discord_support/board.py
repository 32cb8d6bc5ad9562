"""A message's text and buttons as plain values, and their form in discord.py.

A button's whole meaning is in its `custom_id`, and no view is ever registered with discord.py.
So buttons survive restarts, and one view's timeout cannot switch off another's.
"""

import hashlib
import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ui

from bot.adapters.discord_support.style import length
from bot.api.commands import Arg
from bot.api.replies import Reply

TEXT_LIMIT = 4000
INPUT_LIMIT = 500
"""Characters in a slash option or a dialog's field."""
_ROW = 5
_CUSTOM_ID = re.compile(r"([a-z]+):([0-9]{0,18}):([0-9]{0,18}):(.*)")

_View = TypeVar("_View", ui.View, ui.LayoutView, ui.Modal)


class Kind(StrEnum):
    DO = "do"
    """Run the command, after asking for any required argument that it lacks."""
    ASK = "ask"
    """Ask for the command's first argument, then run it."""
    PLAY = "play"
    """Take a seat and open the chip panel."""
    PANEL = "panel"
    """Open the chip panel."""
    ADD = "add"
    """On the chip panel: show the sum in `text`."""
    STAKE = "stake"
    """On the chip panel: bet the amount in `text`."""


class Action(NamedTuple):
    kind: Kind
    text: str = ""
    table: int | None = None
    seen: int | None = None

    @property
    def custom_id(self) -> str:
        table, seen = ("" if number is None else number for number in (self.table, self.seen))
        return f"{self.kind}:{table}:{seen}:{self.text}"

    @classmethod
    def read(cls, custom_id: str) -> "Action | None":
        match = _CUSTOM_ID.fullmatch(custom_id)
        if match is None or match[1] not in tuple(Kind):
            return None
        table, seen = (int(number) if number else None for number in (match[2], match[3]))
        return cls(Kind(match[1]), match[4], table, seen)


class Button(NamedTuple):
    label: str
    action: Action
    tone: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False
    emoji: str | None = None

    def item(self) -> ui.Button[Any]:
        return ui.Button(
            label=self.label[:80],
            custom_id=self.action.custom_id,
            style=self.tone,
            disabled=self.disabled,
            emoji=self.emoji,
        )


class Board(NamedTuple):
    """Blocks of text with rules between them, over rows of buttons. A blank line is a small gap."""

    colour: int
    blocks: Sequence[str]
    rows: Sequence[Sequence[Button]] = ()

    @property
    def fits(self) -> bool:
        return sum(map(length, self.blocks)) <= TEXT_LIMIT

    @property
    def digest(self) -> str:
        return hashlib.blake2s(repr(self).encode(), digest_size=8).hexdigest()

    def view(self) -> ui.LayoutView:
        box: ui.Container[ui.LayoutView] = ui.Container(accent_colour=self.colour)
        for index, block in enumerate(filter(None, map(str.strip, self.blocks))):
            for number, paragraph in enumerate(block.split("\n\n")):
                if index or number:
                    box.add_item(ui.Separator(visible=not number))
                box.add_item(ui.TextDisplay(paragraph))
        if any(self.rows):
            box.add_item(ui.Separator(visible=False))
        for row in self.rows:
            for start in range(0, len(row), _ROW):
                box.add_item(ui.ActionRow(*(each.item() for each in row[start : start + _ROW])))
        return _unregistered(ui.LayoutView().add_item(box))


def offered(reply: Reply) -> list[Button]:
    """A reply's offers. One whose command is too long for a button is left to be typed."""
    labels = {Action(Kind.DO, offer.command, reply.table): offer.label for offer in reply.offers}
    return [Button(text, act) for act, text in labels.items() if len(act.custom_id) <= 100]


def under_text(buttons: Sequence[Button]) -> ui.View:
    """Buttons for an ordinary message."""
    view = ui.View()
    for button in buttons[: _ROW * _ROW]:
        view.add_item(button.item())
    return _unregistered(view)


def dialog(title: str, action: Action, args: Sequence[Arg]) -> ui.Modal:
    modal = ui.Modal(title=title[:45], custom_id=action.custom_id)
    for arg in args[:5]:
        field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=arg.name, max_length=INPUT_LIMIT)
        label = arg.name.capitalize()
        modal.add_item(ui.Label(text=label, description=arg.about[:100], component=field))
    return _unregistered(modal)


def _unregistered(view: _View) -> _View:
    view.stop()
    return view
