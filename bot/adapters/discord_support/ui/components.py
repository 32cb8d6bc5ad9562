"""A message's text and buttons as plain values, and their form in discord.py."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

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
ID_LIMIT = 100
NOBODY = discord.AllowedMentions.none()
_ROW, _LABEL_LIMIT = 5, 80
_ACTION_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value

Component = dict[str, Any]
"""A part of a message, as the JSON that Discord takes."""


class Attachment(NamedTuple):
    png: bytes
    name: str
    alt: str


class Button(NamedTuple):
    label: Phrase
    action: Action
    colour: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False
    emoji: str | None = None

    def green(self) -> "Button":
        return self._replace(colour=discord.ButtonStyle.success)

    def as_json(self, style: Markdown) -> Component:
        button = {
            "type": _BUTTON,
            "label": self.label.render(style.plain)[:_LABEL_LIMIT],
            "custom_id": self.action.custom_id,
            "style": self.colour.value,
            "disabled": self.disabled,
        }
        return button | {"emoji": {"name": self.emoji}} if self.emoji else button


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
    above: Sequence["Layout"] = ()
    """Other cards that the same message shows before this one."""

    @property
    def texts(self) -> list[str]:
        """All the text that counts towards Discord's limit for a message."""
        texts = [text for card in self.above for text in card.texts]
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
        rows = _action_rows(self.rows, self.style)
        parts = [*self._body(), separator(line=False), *rows] if rows else list(self._body())
        own = component(ComponentType.container, accent_color=self.colour, components=parts)
        return [*(each for card in self.above for each in card.components), own]

    def page(self, mentions: discord.AllowedMentions = NOBODY) -> dict[str, Any]:
        """Arguments for `send` and `edit`. An edit ignores the client's `allowed_mentions`."""
        return {"view": _Drawn(self.components), "allowed_mentions": mentions}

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


class _Drawn(ui.LayoutView):
    """A view that is already JSON, which spares making discord.py's items first."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__()
        self._components = components
        self.stop()  # or discord.py would track it, and its timeout disable others with its ids

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return bool(self._components[0]["type"] == ComponentType.container.value)


def _action_rows(rows: Iterable[Sequence[Button | Dropdown]], style: Markdown) -> list[Component]:
    return [
        {"type": _ACTION_ROW, "components": [each.as_json(style) for each in row[at : at + _ROW]]}
        for row in rows
        for at in range(0, len(row), _ROW)
    ]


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
    return [Button(text, act) for act, text in labels.items() if len(act.custom_id) <= ID_LIMIT]


def under_text(buttons: Sequence[Button], style: Markdown) -> ui.LayoutView:
    """Buttons for an ordinary message."""
    return _Drawn(_action_rows([buttons[: _ROW * _ROW]], style))


def mentioning(users: Iterable[int]) -> discord.AllowedMentions:
    alerted = [discord.Object(user) for user in users]
    return NOBODY.merge(discord.AllowedMentions(users=alerted or False))


def dialog(command: Command, args: Sequence[Arg], action: Action, style: Markdown) -> ui.Modal:
    """A form that asks for some of a command's arguments."""
    fields = [
        text_field(each.name, command.label(each), command.description(each), style)
        for each in args[:5]
    ]
    return form(words.discord.dialog_title(command.name).render(style.plain), action, fields)


def text_field(
    name: str, label: Phrase, about: Phrase, style: Markdown, default: str | None = None
) -> ui.Item[Any]:
    field = ui.TextInput[ui.Modal](custom_id=name, default=default, max_length=INPUT_LIMIT)
    title, description = label.render(style.plain), about.render(style.plain)
    return ui.Label(text=title[:45], description=description[:100], component=field)


def form(title: str, action: Action, fields: Iterable[ui.Item[Any]]) -> ui.Modal:
    modal = ui.Modal(title=title[:45], custom_id=action.custom_id)
    for field in fields:
        modal.add_item(field)
    modal.stop()  # the action's id says what to do with the answer, so discord.py need not track it
    return modal
