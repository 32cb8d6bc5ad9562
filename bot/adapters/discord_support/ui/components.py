"""A message's text and buttons as plain values, and their form in discord.py."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import discord
import msgspec
from discord import ComponentType, ui

from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.markdown import Markdown, length
from bot.api.commands import Arg, Command
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.render import words

TEXT_LIMIT = 4000
INPUT_LIMIT = 500
"""Characters in a slash option or a dialog's field."""
_ROW, _LABEL_LIMIT = 5, 80

_Json = dict[str, Any]
_View = TypeVar("_View", ui.View, ui.LayoutView, ui.Modal)


class Button(NamedTuple):
    label: Phrase
    action: Action
    colour: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False
    emoji: str | None = None

    def item(self, style: Markdown) -> ui.Button[Any]:
        return ui.Button(
            label=self.label.render(style.plain)[:_LABEL_LIMIT],
            custom_id=self.action.custom_id,
            style=self.colour,
            disabled=self.disabled,
            emoji=self.emoji,
        )

    def as_json(self, style: Markdown) -> _Json:
        return _component(
            ComponentType.button,
            label=self.label.render(style.plain)[:_LABEL_LIMIT],
            custom_id=self.action.custom_id,
            style=self.colour.value,
            disabled=self.disabled,
            **({"emoji": {"name": self.emoji}} if self.emoji else {}),
        )


@dataclass(frozen=True)
class Layout:
    """Blocks of text with dividers between them, over rows of buttons. A blank line is a gap."""

    colour: int
    style: Markdown
    """The blocks were drawn with it, and the labels will be."""
    blocks: Sequence[str]
    rows: Sequence[Sequence[Button]] = ()

    @property
    def fits(self) -> bool:
        return sum(map(length, self.blocks)) <= TEXT_LIMIT

    @cached_property
    def digest(self) -> str:
        """The same for two layouts that look and act the same."""
        return hashlib.blake2s(msgspec.json.encode(self.components), digest_size=8).hexdigest()

    @cached_property
    def components(self) -> list[_Json]:
        parts = [*self._paragraphs(), *self._buttons()]
        return [_component(ComponentType.container, accent_color=self.colour, components=parts)]

    def view(self) -> ui.LayoutView:
        return _unregistered(_Drawn(self.components))

    def _paragraphs(self) -> Iterator[_Json]:
        for index, block in enumerate(filter(None, map(str.strip, self.blocks))):
            for number, paragraph in enumerate(block.split("\n\n")):
                if index or number:
                    yield _component(ComponentType.separator, divider=not number)
                yield _component(ComponentType.text_display, content=paragraph)

    def _buttons(self) -> Iterator[_Json]:
        if any(self.rows):
            yield _component(ComponentType.separator, divider=False)
        for row in self.rows:
            for start in range(0, len(row), _ROW):
                buttons = [each.as_json(self.style) for each in row[start : start + _ROW]]
                yield _component(ComponentType.action_row, components=buttons)


class _Drawn(ui.LayoutView):
    """A view that is already JSON, which spares making discord.py's items first."""

    def __init__(self, components: list[_Json]) -> None:
        super().__init__()
        self._components = components

    def to_components(self) -> list[_Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def _component(kind: ComponentType, **fields: object) -> _Json:
    return {"type": kind.value, **fields}


def offered(reply: Reply) -> list[Button]:
    """A reply's offers. One whose command is too long for a button is left to be typed."""
    labels = {
        Action(ActionType.DO, offer.command, reply.table): offer.label for offer in reply.offers
    }
    return [Button(text, act) for act, text in labels.items() if len(act.custom_id) <= 100]


def under_text(buttons: Sequence[Button], style: Markdown) -> ui.View:
    """Buttons for an ordinary message."""
    view = ui.View()
    for button in buttons[: _ROW * _ROW]:
        view.add_item(button.item(style))
    return _unregistered(view)


def dialog(command: Command, args: Sequence[Arg], action: Action, style: Markdown) -> ui.Modal:
    """A form that asks for some of a command's arguments."""
    title = words.discord.dialog_title(command.name).render(style.plain)
    modal = ui.Modal(title=title[:45], custom_id=action.custom_id)
    for arg in args[:5]:
        field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=arg.name, max_length=INPUT_LIMIT)
        label = command.label(arg).render(style.plain)
        about = command.description(arg).render(style.plain)
        modal.add_item(ui.Label(text=label[:45], description=about[:100], component=field))
    return _unregistered(modal)


def _unregistered(view: _View) -> _View:
    """Keep discord.py from tracking a view: its timeout would disable others with the same ids."""
    view.stop()
    return view
