"""Help names only what is of use where it is asked."""

import re

import pytest

from tests.rigs.house import LOBBY


async def listed(house, *args, name="ann", **kwargs):
    lines = (await house.ask(name, "help", *args, **kwargs)).splitlines()[1:]
    return {word for line in lines for word in line.partition(": ")[2].split()}


@pytest.mark.parametrize(
    ("settings", "named", "left_out"),
    [
        ({}, "bet solo split insurance chips hint top", "surrender redeal daily link"),
        ({"rules": "vegas", "hints": False}, "surrender stats", "redeal hint chart count"),
        ({"rules": "workbench", "max_hands": 1}, "redeal", "surrender split"),
        ({"rules": "lounge"}, "daily give", "chips"),
        ({"casino": {"solo": "false"}}, "bet", "solo"),
    ],
)
async def test_the_rules_decide_what_is_listed(open_house, settings, named, left_out):
    words = await listed(await open_house(**settings))
    assert words >= set(named.split()) and words.isdisjoint(left_out.split())


async def test_the_place_and_the_person_decide_too(open_house):
    house = await open_house(min_bet=25)
    assert (await house.ask("ann", "help")).startswith("!bet 25 takes a seat")
    assert (await house.ask("ann", "help", LOBBY)).startswith("!solo 10 deals")
    assert (await listed(house, LOBBY)).isdisjoint({"bet", "join", "who"})
    assert "!help admin" in await house.ask("boss", "help")
    assert "admin" not in await house.ask("ann", "help")
    alone = await listed(house, identity="terminal:player")
    assert "hit" in alone and alone.isdisjoint({"dm", "whisper", "solo"})


async def test_every_topic_in_the_summary_can_be_asked_for(open_house):
    house = await open_house()
    topics = re.findall(r"^(\w+): (\w+)", await house.ask("ann", "help"), re.MULTILINE)
    assert len(topics) >= 5
    for topic, first in topics:
        assert f"!help {first} explains one" in await house.ask("ann", f"help {topic}")


async def test_tournaments_are_a_topic_of_their_own(open_house):
    house = await open_house()
    assert "tournament, enter" in await house.ask("ann", "help tournaments")
    assert "tournament" not in await house.ask("ann", "help money")


@pytest.mark.parametrize("command", ["help", "top", "season", "rules", "chart", "balance"])
async def test_a_look_up_needs_no_table(open_house, command):
    house = await open_house()
    assert await house.ask("ann", command, "discord:20")


async def test_a_moderator_is_shown_only_what_they_may_do(open_house):
    house = await open_house(casino={"moderator_role": "5"})
    text = await house.ask("mo", "help admin", roles=frozenset(["5"]))
    named = set(re.findall(r"\w+", text))
    assert named >= {"ban", "kick", "pause"} and named.isdisjoint({"grant", "set", "close"})
