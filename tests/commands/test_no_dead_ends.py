"""Whatever the service advises or offers works for that reader, in that place, at that moment.

Each situation is tried under one money and in one way. tests/long has every combination.
"""

import itertools

import pytest

from bot.api.phrase import Template
from bot.api.replies import Offer
from bot.render import words
from tests.rigs.advice.service import WAYS, AtTheService
from tests.rigs.advice.situations import ALL_COMMANDS, FIRST_TRIES, SITUATIONS

IN_TURN = itertools.cycle(itertools.product(("bank", "wallet"), WAYS))


@pytest.mark.parametrize(("name", "money", "way"), [(name, *next(IN_TURN)) for name in SITUATIONS])
async def test_whoever_tries_to_play_is_led_on(dead_ends, name, money, way):
    assert await dead_ends(AtTheService, name, money, way, FIRST_TRIES, depth=2) == []


@pytest.mark.parametrize(
    ("name", "money", "way"),
    [
        ("no table", "wallet", "slash"),
        ("no table, solo off", "bank", "DM"),
        ("another channel", "bank", "typed"),
        ("closed", "wallet", "typed"),
        ("after a private hand", "bank", "slash"),
        ("final", "wallet", "whispered"),
        ("shop", "wallet", "typed"),
    ],
)
async def test_so_is_whoever_tries_any_command(dead_ends, name, money, way):
    assert await dead_ends(AtTheService, name, money, way, ALL_COMMANDS) == []


@pytest.mark.parametrize("way", ["typed", "slash"])
@pytest.mark.parametrize("name", ["mid-puzzle", "puzzle done", "yesterday's puzzle", "puzzle off"])
async def test_so_is_whoever_tries_the_puzzle(dead_ends, name, way):
    tries = ["daily", "stand", "puzzle", "puzzle hit", "puzzle redeal", "puzzle x", "puzzle share"]
    assert await dead_ends(AtTheService, name, "wallet", way, ["help", *tries], depth=2) == []


@pytest.mark.parametrize(
    ("advised", "fault"),
    [
        ("dance", "no such command"),
        ("who", "no answer"),
        ("admin casino seats 3", "leads nowhere: "),
    ],
)
async def test_bad_advice_is_found(dead_ends, monkeypatch, advised, fault):
    planted = Template(f"Try `{advised}`.")
    planted.key = "planted"
    monkeypatch.setattr(words.money, "NOT_PLAYED", planted)
    [found] = await dead_ends(AtTheService, "no table", "bank", "typed", ["balance"], depth=2)
    assert found.startswith(f"balance > {advised} (planted): {fault}")


async def test_a_bad_button_is_found(dead_ends, monkeypatch):
    monkeypatch.setattr(words.offers, "JOIN", Offer(words.offers.JOIN.label, "join 99"))
    found = await dead_ends(AtTheService, "newcomer", "bank", "slash", ["hit"], depth=2)
    assert found == ["hit > join 99 (a button): leads nowhere: Seats here are numbered 1 to 7."]
