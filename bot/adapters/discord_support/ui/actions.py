"""What a button, a menu or a dialog does. All of it is in its id, so it survives a restart."""

import re
from enum import StrEnum
from typing import NamedTuple

_TABLE_ID = re.compile(
    r"(?P<type>[a-z]+):(?P<table>[0-9]{0,18}):(?P<seen>[0-9]{0,18}):(?P<text>.*)"
)
_SHEET_ID = re.compile(r"(?P<type>sheet:[a-z]+):(?P<table>[0-9]{0,18}):(?P<seen>)(?P<text>.*)")
"""The ids on a sheet have no serial, because a sheet does not go out of date with a turn."""


class ActionType(StrEnum):
    """The values are in buttons that are already posted, so they must not change."""

    DO = "do"
    """Run the command, after asking for any required argument that it lacks."""
    ASK = "ask"
    """Ask for the command's first argument, then run it."""
    PLAY = "play"
    """Take a seat and open the chip panel."""
    PANEL = "panel"
    """Open the chip panel."""
    ADD = "add"
    """Show the chip panel with the sum that is in `text`."""
    STAKE = "stake"
    """Bet the chip panel's total, which is in `text`."""
    HAND = "hand"
    """Show the player their own hand as it is now."""
    SHARE_HAND = "showhand"
    """Post the hand that has just ended for the channel to see."""
    ANSWER = "answer"
    """Run the command, and show the puzzle in its reply in place of this one."""
    SHOW_SHEET = "sheet:show"
    """Run the command, and show its sheet in place of this one."""
    MENU = "sheet:menu"
    """Do the same with the command that was chosen. `text` only tells a sheet's menus apart."""
    SHARE_SHEET = "sheet:share"
    """Run the command, and show its sheet to the channel."""
    CHANGE_SETTING = "sheet:change"
    """Ask for a setting's new value, then run the command with it."""


_TYPES = {each.value: each for each in ActionType}


class Action(NamedTuple):
    type: ActionType
    text: str = ""
    table: int | None = None
    seen: int | None = None
    """The serial of the table or puzzle that was drawn, so that a late click can be refused."""

    @property
    def on_sheet(self) -> bool:
        return self.type.startswith("sheet:")

    @property
    def custom_id(self) -> str:
        table = "" if self.table is None else self.table
        if self.on_sheet:
            return f"{self.type}:{table}:{self.text}"
        return f"{self.type}:{table}:{'' if self.seen is None else self.seen}:{self.text}"

    @classmethod
    def read(cls, custom_id: str) -> "Action | None":
        """Return None for an id that this version does not know."""
        match = _TABLE_ID.fullmatch(custom_id) or _SHEET_ID.fullmatch(custom_id)
        if match is None or match["type"] not in _TYPES:
            return None
        table, seen = (int(number) if number else None for number in match.group("table", "seen"))
        return cls(_TYPES[match["type"]], match["text"], table, seen)
