"""Every button, menu and advised slash command works for whoever sees it, where they see it.

tests/long tries all the situations, under both moneys.
"""

import pytest

from bot.adapters.discord_support.ui import buttons
from bot.render import words
from tests.rigs.advice.discord import OnDiscord

CARDS = ["menu", "coach", "settings", "tournament", "stats"]


@pytest.mark.parametrize(
    ("name", "money", "way", "commands"),
    [
        ("no table", "wallet", "slash", ["help", "hit", *CARDS]),
        ("newcomer", "bank", "slash", []),
        ("closed", "bank", "slash", ["hit"]),
        ("paused, seated", "wallet", "slash", []),
        ("full", "bank", "slash", []),
        ("crowd", "wallet", "slash", []),
        ("mid-hand", "bank", "slash", []),
        ("broke", "wallet", "slash", []),
        ("after a private hand", "bank", "slash", []),
        ("broke in private", "wallet", "DM", []),
        ("shop", "wallet", "slash", ["shop", "shop 2", "shop 3"]),
        ("sign-up", "bank", "slash", []),
        ("weekly, entered", "bank", "slash", ["tournament"]),
        ("weekly, behind another", "wallet", "slash", ["tournament"]),
        ("beside a qualifier", "bank", "slash", []),
        ("out of a qualifier", "wallet", "slash", []),
        ("final", "wallet", "slash", []),
        ("season ending", "bank", "slash", []),
        ("mid-puzzle", "wallet", "slash", []),
        ("puzzle done", "bank", "slash", ["daily"]),
        ("puzzle done", "wallet", "DM", ["daily"]),
    ],
)
async def test_every_button_leads_on(dead_ends, name, money, way, commands):
    assert await dead_ends(OnDiscord, name, money, way, commands, depth=2) == []


async def test_a_bad_button_is_found(dead_ends, monkeypatch):
    def leave(view):
        return buttons.any_time(view, words.discord.LEAVE(), "leave 9")

    monkeypatch.setattr(buttons, "leave", leave)
    found = await dead_ends(OnDiscord, "seated", "bank", "slash", [], depth=1)
    assert found and all("do leave 9 (Leave): leads nowhere" in each for each in found)
