"""Help names only what is of use where it is asked."""

import re

import pytest

from bot.commands.members.glossary import TERMS
from bot.commands.registry import COMMANDS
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
    assert (await house.ask("ann", "help", LOBBY)).startswith("!solo 25 deals")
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


BANK, WALLET = {"money": "bank"}, {"money": "wallet"}
GEMS = WALLET | {"currency": "gems", "start_cash": "250"}


@pytest.mark.parametrize(
    ("casino", "word", "said"),
    [
        (BANK, "score", "chips that you have won from the dealer this season"),
        (BANK, "chips", "the bank lends you some"),
        (BANK, "money", "the bank lends you some"),
        (BANK, "Debt?", "the bank lends you some"),
        (BANK, "cash", "This casino has no cash."),
        (BANK | {"owned_tables": "anywhere"}, "cash", "does not count for your score"),
        (BANK, "season", "until an admin ends it. Scores, chips and debts then start from zero"),
        (BANK | {"format": "fair"}, "rank", "Only your first 200 rounds count"),
        (BANK | {"season_winner": "league"}, "champion", "tournament points"),
        (WALLET, "score", "Gifts and !daily fill your wallet, but do not count"),
        (WALLET, "cash", "You start with 1,000 cash and cannot borrow, but !daily"),
        (WALLET, "chips", "This casino plays for cash, and !daily"),
        (WALLET | {"monthly_reset": "on"}, "season", "with the month. Scores then start from"),
        (WALLET, "broke", "cannot borrow, but !daily"),
        (WALLET, "Geldbörse", "You start with 1,000 cash"),
        (WALLET, "счёт", "Gifts and !daily fill your wallet"),
        (BANK, "Bilanz", "chips that you have won from the dealer"),
        (BANK, "jetons", "the bank lends you some"),
        (BANK, "saison", "until an admin ends it"),
        (GEMS, "money", "You play for gems"),
        (GEMS, "Gem", "You start with 250 gems"),
        (WALLET | {"currency": "🪙"}, "🪙", "You play for 🪙"),
        (WALLET | {"currency": "<:Gold:12>"}, "<:Gold:12>", "You play for"),
        (WALLET | {"currency": "<:Gold:12>"}, ":gold:", "You play for"),
    ],
)
async def test_a_word_is_explained_as_it_holds_in_this_casino(open_house, casino, word, said):
    house = await open_house(casino=casino)
    reply = await house.send("ann", f"help {word}")
    assert said in await house.ask("ann", f"help {word}")
    assert str(reply.text).startswith(str(reply.sheet.parts[0]))


async def test_a_word_that_is_also_a_command_or_a_topic_has_its_usage_too(open_house):
    house = await open_house()
    assert "\n!season [NUMBER]: " in await house.ask("ann", "help season")
    assert "\nMoney and scores: " in await house.ask("ann", "help money")
    assert (await house.ask("ann", "help cash out")).startswith("!leave")


async def test_with_a_wallet_help_leads_to_daily_and_never_calls_cash_chips(open_house):
    house = await open_house(casino=GEMS)
    basics = await house.send("ann", "help")
    assert "!daily gives you free gems" in await house.ask("ann", "help")
    assert "daily" in [offer.command for offer in basics.offers]
    topics = [option.offer.command for option in basics.sheet.menus[0].options]
    words = {*TERMS, *(command.name for command in COMMANDS)} - {"chips"}
    for text in (*topics, "help admin", *(f"help {word}" for word in words)):
        reply = await house.send("boss", text)
        shown = [reply.text, reply.sheet.title, reply.sheet.subtitle, reply.sheet.parts[0]]
        assert not re.search(r"(?i)\bchips?\b", " ".join(map(str, shown))), text
