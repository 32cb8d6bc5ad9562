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
from bot.api.replies import Menu, Reply
from bot.render import words

TEXT_LIMIT = 4000
INPUT_LIMIT = 500
"""The most characters that a slash option or a dialog's field takes."""
_ROW, _LABEL_LIMIT = 5, 80

Component = dict[str, Any]
"""A part of a message, as the JSON that Discord takes."""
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

    def as_json(self, style: Markdown) -> Component:
        return component(
            ComponentType.button,
            label=self.label.render(style.plain)[:_LABEL_LIMIT],
            custom_id=self.action.custom_id,
            style=self.colour.value,
            disabled=self.disabled,
            **({"emoji": {"name": self.emoji}} if self.emoji else {}),
        )


class Dropdown(NamedTuple):
    """A sheet's menu. It takes up a whole row."""

    menu: Menu
    action: Action

    def as_json(self, style: Markdown) -> Component:
        options = [
            {
                "label": option.offer.label.render(style.plain)[:100],
                "value": option.offer.command,
                "default": option.chosen,
                **({"description": option.about.render(style.plain)[:100]} if option.about else {}),
            }
            for option in self.menu.options
        ]
        return component(
            ComponentType.string_select,
            custom_id=self.action.custom_id,
            placeholder=self.menu.prompt.render(style.plain)[:150],
            options=options,
        )


@dataclass(frozen=True)
class Layout:
    """A coloured card with blocks above rows of buttons. Tables, hands and sheets are all one."""

    colour: int
    style: Markdown
    """The style in which the blocks were drawn. The labels of the buttons are drawn in it too."""
    blocks: Sequence[str | Component]
    """Texts get a divider between them and a gap at each blank line. A component gets neither."""
    rows: Sequence[Sequence[Button | Dropdown]] = ()

    @property
    def texts(self) -> list[str]:
        """All the text that counts towards Discord's limit for a message."""
        texts: list[str] = []
        for block in self.blocks:
            if isinstance(block, str):
                texts.append(block)
            else:
                parts = (block, *block.get("components", ()))
                texts += [part["content"] for part in parts if "content" in part]
        return texts

    @property
    def fits(self) -> bool:
        return sum(map(length, self.texts)) <= TEXT_LIMIT

    @cached_property
    def digest(self) -> str:
        """A short hash, which is the same for two layouts that look and act the same."""
        return hashlib.blake2s(msgspec.json.encode(self.components), digest_size=8).hexdigest()

    @cached_property
    def components(self) -> list[Component]:
        parts = [*self._body(), *self._controls()]
        return [component(ComponentType.container, accent_color=self.colour, components=parts)]

    def view(self) -> ui.LayoutView:
        return unregistered(_Drawn(self.components))

    def _body(self) -> Iterator[Component]:
        first = True
        for block in self.blocks:
            if not isinstance(block, str):
                yield block
            elif stripped := block.strip():
                for number, paragraph in enumerate(stripped.split("\n\n")):
                    if not first:
                        yield separator(line=not number)
                    first = False
                    yield text(paragraph)

    def _controls(self) -> Iterator[Component]:
        if any(self.rows):
            yield separator(line=False)
        for row in self.rows:
            for start in range(0, len(row), _ROW):
                controls = [each.as_json(self.style) for each in row[start : start + _ROW]]
                yield component(ComponentType.action_row, components=controls)


class _Drawn(ui.LayoutView):
    """A view that is already JSON, which spares making discord.py's items first."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__()
        self._components = components

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def component(kind: ComponentType, **fields: object) -> Component:
    return {"type": kind.value, **fields}


def text(content: str) -> Component:
    return {"type": ComponentType.text_display.value, "content": content}


def separator(*, line: bool) -> Component:
    """Return a line across the card, or else only a gap."""
    return {"type": ComponentType.separator.value, "divider": line}


def offered(reply: Reply) -> list[Button]:
    """Make buttons of a reply's offers, except one whose command is too long for a button's id."""
    labels = {
        Action(ActionType.DO, offer.command, reply.table): offer.label for offer in reply.offers
    }
    return [Button(text, act) for act, text in labels.items() if len(act.custom_id) <= 100]


def under_text(buttons: Sequence[Button], style: Markdown) -> ui.View:
    """Buttons for an ordinary message."""
    view = ui.View()
    for button in buttons[: _ROW * _ROW]:
        view.add_item(button.item(style))
    return unregistered(view)


def dialog(command: Command, args: Sequence[Arg], action: Action, style: Markdown) -> ui.Modal:
    """A form that asks for some of a command's arguments."""
    title = words.discord.dialog_title(command.name).render(style.plain)
    modal = ui.Modal(title=title[:45], custom_id=action.custom_id)
    for arg in args[:5]:
        field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=arg.name, max_length=INPUT_LIMIT)
        label = command.label(arg).render(style.plain)
        about = command.description(arg).render(style.plain)
        modal.add_item(ui.Label(text=label[:45], description=about[:100], component=field))
    return unregistered(modal)


def unregistered(view: _View) -> _View:
    """Keep discord.py from tracking a view: its timeout would disable others with the same ids."""
    view.stop()
    return view
