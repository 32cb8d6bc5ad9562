"""A setting on a panel, the dialog that changes it, and what was entered there."""

import re
from collections.abc import Mapping
from typing import Any

import discord
from discord import ButtonStyle, ChannelType, ComponentType, ui

from bot.adapters.discord_support.client.keys import OUTLET, key
from bot.adapters.discord_support.ui import components
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button, Component, component, text
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.api.phrase import Phrase
from bot.api.replies import Setting
from bot.render import words

_SWITCH = ("true", "false")
_MOST_PICKED = 25
_LONGEST_LABEL = 16
_ID = re.compile(rf"(?:{OUTLET}:)?([0-9]{{1,20}})")
_CHANNEL_TYPES = [
    *(ChannelType.text, ChannelType.news, ChannelType.voice),
    *(ChannelType.public_thread, ChannelType.private_thread),
]


def section(setting: Setting, table: int | None, style: Markdown) -> Component:
    """Show a setting's label and purpose, beside a button that shows its value and changes it."""
    picked = _picked(setting) or []
    button = Button(setting.wording, Action(ActionType.CHANGE_SETTING, setting.command, table))
    if setting.choices == _SWITCH:  # one tap flips a switch, so it needs no dialog
        on = setting.value == "true"
        flip = Action(ActionType.SHOW_SHEET, f"{setting.command} {_SWITCH[on]}", table)
        button = Button(
            words.discord_sheets.SWITCH[on](), flip, ButtonStyle.success if on else button.colour
        )
    mention = words.discord_sheets.ROLE if setting.picks == "role" else words.discord_sheets.CHANNEL
    shown: list[object] = [mention(id=each) for each in picked]
    label = button.label.render(style.plain)
    if len(label) > _LONGEST_LABEL and not shown:
        shown = [setting.value[:200]]
    if shown or not label:
        button = button._replace(label=words.discord_sheets.CHANGE())
    template = words.discord_sheets.LABELLED_AND_PICKED if shown else words.discord_sheets.LABELLED
    name = words.settings.LABELS[setting.key]()
    named = template(label=name, about=setting.about, key=setting.key, picked=shown)
    about = text(named.render(style))
    return component(ComponentType.section, components=[about], accessory=button.as_json(style))


def dialog(setting: Setting, action: Action, style: Markdown) -> ui.Modal:
    picked = _picked(setting)
    fields: list[ui.Item[Any]] = [ui.TextDisplay(setting.about.render(style))]

    def add(label: Phrase, field: ui.Item[Any]) -> None:
        fields.append(ui.Label(text=label.render(style.plain)[:45], component=field))

    if picked is not None:
        add(words.discord_sheets.NEW_VALUE(), _picker(setting, picked))
        if len(setting.choices) > 1:
            add(words.discord_sheets.INSTEAD(), _select(setting, required=False))
    elif setting.choices and not setting.picks and len(setting.choices) <= _MOST_PICKED:
        add(words.discord_sheets.NEW_VALUE(), _select(setting, required=True))
    else:
        value = setting.wording.render(style.plain)[: components.INPUT_LIMIT]
        expects = words.general.WORDS(words=[setting.expects])
        fields.append(
            components.text_field("value", words.discord_sheets.NEW_VALUE(), expects, style, value)
        )
    title = words.settings.LABELS[setting.key]().render(style.plain)
    return components.form(title, action, fields)


def entered(data: Mapping[str, Any]) -> str:
    """Return the value that was entered in a dialog, in the form in which it would be typed."""
    fields = [label["component"] for label in data["components"] if "component" in label]
    found = {field["custom_id"]: field.get("values", [field.get("value")]) for field in fields}
    typed = found.pop("value", None)
    for name, ids in found.items():
        picks, _, nothing = name.partition(":")
        typed = typed or [each if picks == "role" else key(each) for each in ids] or [nothing]
    return " ".join(typed or ()).strip()


def _picked(setting: Setting) -> list[int] | None:
    """Return the ids in a setting's value, or None if no picker can hold it, as with IRC's."""
    if not setting.picks:
        return None
    found = [_ID.fullmatch(word) for word in setting.value.split() if word not in setting.choices]
    ids = [int(each[1]) for each in found if each]
    return ids if all(found) and len(ids) <= _MOST_PICKED else None


def _picker(setting: Setting, picked: list[int]) -> ui.Item[Any]:
    """Return a picker. Its id holds the setting's first choice, for when it is left empty."""
    options: dict[str, Any] = {
        "custom_id": f"{setting.picks}:{setting.choices[0]}",
        "placeholder": setting.choices[0],
        "default_values": [discord.Object(each) for each in picked],
        "required": False,
        "min_values": 0,
    }
    if setting.picks == "role":
        return ui.RoleSelect(**options)
    most = _MOST_PICKED if setting.picks == "channels" else 1
    return ui.ChannelSelect(channel_types=_CHANNEL_TYPES, max_values=most, **options)


def _select(setting: Setting, *, required: bool) -> ui.Select[Any]:
    # Beside a picker nothing is chosen beforehand, as it would override what is picked.
    options = [
        discord.SelectOption(label=each, default=required and each == setting.value)
        for each in setting.choices
    ]
    return ui.Select(custom_id="value", options=options, required=required, min_values=required * 1)
