"""Every situation, under both moneys: at the service in every way, and through discord.py."""

import os

import pytest

from tests.rigs.advice.discord import OnDiscord
from tests.rigs.advice.service import WAYS, AtTheService
from tests.rigs.advice.situations import ALL_COMMANDS, FIRST_TRIES, SITUATIONS

pytestmark = [
    pytest.mark.parametrize("money", ["bank", "wallet"]),
    pytest.mark.parametrize("name", SITUATIONS if os.getenv("HOLECARD_LONG") else []),
]


@pytest.fixture(autouse=True)
def within_share(name, scaled):
    if list(SITUATIONS).index(name) >= scaled(len(SITUATIONS)):
        pytest.skip("beyond the share that HOLECARD_LONG asks for")


@pytest.mark.parametrize("way", WAYS)
async def test_at_the_service(dead_ends, name, money, way):
    assert await dead_ends(AtTheService, name, money, way, ALL_COMMANDS) == []


async def test_on_discord(dead_ends, name, money):
    assert await dead_ends(OnDiscord, name, money, "slash", FIRST_TRIES, depth=2) == []
