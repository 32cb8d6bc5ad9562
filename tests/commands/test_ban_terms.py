"""The name, length and reason of a ban as admins type them, and kicks of tournament entrants."""

import pytest
from msgspec.structs import replace

from bot.api.requests import Invocation
from tests.rigs.house import LOBBY, MAIN, SIDE, STYLE, table
from tests.rigs.stores import on_disk
from tests.rigs.tournaments import begin, play_hand, play_out

TERMS = {
    "en": {
        "eve#1: no end": "eve|eve permanent|eve none|eve forever|eve Permanently.|eve please",
        "eve#1: no end · spamming": "eve spamming|eve none spamming|eve - spamming|EVE: spamming",
        "eve#1: no end · a bot, again!": "eve a bot, again!",
        "eve#1: no end · spam, spam": "eve spam, spam",
        "eve#1: no end · dealer abuse": "eve dealer abuse",
        "eve#1: no end · 2 accounts": "eve permanent 2 accounts",
        "eve#1: 7 days left · spamming": "eve 7d spamming|eve spamming 7d|7d eve spamming"
        "|eve for a week: spamming|eve 7 days, spamming|eve spamming for 7 days|#1 1w spamming",
        "eve#1: 30 minutes left": "eve 30m|eve 30M|eve half an hour",
        "eve#1: 1 day 12 hours left · 3 alts": "eve 1d 12h 3 alts",
        "Big J. Eve#2: no end · spamming": 'Big J. Eve spamming|"Big J. Eve" spamming',
        "Big J. Eve#2: 2 hours left · spamming": "big j. eve 2h spamming|Big J. Eve#2 2h spamming",
        "Big#3: no end · mouth": "Big mouth",
        "*!*@pit.example: 1 day left · spamming": "*@pit.example 1d spamming",
    },
    "de": {"eve#1: 7 days left · Spam": "eve 7 Tage Spam|eve für eine Woche Spam"},
    "es": {"eve#1: 7 days left · spam": "eve 7 días spam", "eve#1: no end": "eve para siempre"},
    "fr": {"eve#1: 7 days left · spam": "eve 7j spam|eve pour une semaine spam"},
    "pt_BR": {"eve#1: 2 hours left · spam": "eve por 2 horas spam"},
    "ru": {"eve#1: 7 days left · спам": "eve 7д спам|eve на неделю спам|eve 7 дней спам"},
}


@pytest.fixture
async def house(open_house):
    house = await open_house()
    await house.play("eve: join, Big J. Eve: join, Big: join")
    return house


@pytest.mark.parametrize("language", TERMS)
async def test_a_ban_is_read_as_a_name_a_length_and_a_reason(house, language):
    await house.ask("boss", f"admin casino language {language}")
    for row, forms in TERMS[language].items():
        for form in forms.split("|"):
            await house.ask("boss", f"admin ban {form}")
            assert (await house.ask("boss", "admin bans")).splitlines()[1:] == [row], form
            await house.ask("boss", f"admin unban {row.partition(': ')[0]}")


async def test_a_length_that_cannot_be_read_is_never_taken_for_a_reason(house):
    for terms in ("7 spam", "two weeks", "a month spam", "1y", "7dd spam", "for 30", "30 seconds"):
        assert "such as 30m" in await house.refused("boss", f"admin ban eve {terms}"), terms
    assert "at most 200" in await house.refused("boss", "admin ban eve " + "spam " * 41)
    form = Invocation("admin ban", {"player": "eve", "duration": "tomorrow"})
    request = replace(house.request("boss", "admin bans", hidden=True), invocation=form)
    assert "such as 30m" in str((await house.service.handle(request)).text)
    assert await house.ask("boss", "admin bans") == "Nobody is banned."


async def test_a_capital_m_is_asked_about(house):
    reply = await house.send("boss", "admin ban Big J. Eve 1M too loud")
    assert not reply.ok and "Write 1m or 30d" in reply.text.render(STYLE)
    for offer, length in zip(reply.offers, ["1 minute", "30 days"], strict=True):
        assert await house.ask("boss", offer.command, hidden=True) == (
            f"Big J. Eve is banned from the casino for {length} by boss. · too loud"
        )


async def test_a_reason_is_logged_and_listed_and_goes_with_the_ban(open_house):
    house = await open_house(
        tables=[table(), table("side", [SIDE]), table("lobby", [LOBBY])],
        casino={"log_channel": LOBBY},
    )
    await house.play("eve: join")
    await house.ask("boss", "admin ban eve 7d sells {loot}", SIDE)
    assert house.heard("eve is banned") and not house.heard("sells")
    [logged] = [line for line in house.said[LOBBY] if "admin ban" in line]
    assert logged.startswith("boss: admin ban 7d · player eve") and logged.endswith("sells {loot}")
    await house.restart()
    await house.play("boss: admin ban eve")
    assert "eve#1: no end · sells {loot}" in await house.ask("boss", "admin bans")
    await house.play("boss: admin ban eve sells accounts")
    assert "eve#1: no end · sells accounts" in await house.ask("boss", "admin bans")
    await house.play("boss: admin unban eve")
    await house.stop()
    assert b"sells" not in on_disk(house.path)


@pytest.mark.parametrize("meanwhile", ["tournament", "solo 10"])
async def test_a_kick_removes_an_entry_and_keeps_its_owner_out(open_house, meanwhile):
    house = await open_house()
    await house.play(f"boss: admin tournament open, ann: enter, cy: enter, cy: {meanwhile}")
    text = await house.ask("boss", "admin kick cy", hidden=True)
    assert text == "cy is taken out of the tournament by boss." and house.heard(text)
    assert house.view.tournament.entrants == 1
    assert "come back in 5 minutes" in await house.refused("cy", "enter")
    await house.wait(301)
    await house.play("cy: enter")


async def test_an_operator_removes_only_an_entry_from_their_own_channel(open_house):
    house = await open_house(tables=[table(), table("side", [SIDE])], casino={"operators": "on"})
    await house.play("boss: admin tournament open, cy: enter")
    assert "channel" in await house.refused("op", "admin kick cy", SIDE, operator=True)
    assert "taken out" in await house.ask("op", "admin kick cy", MAIN, operator=True)


async def test_a_tournament_goes_on_without_a_kicked_entrant(open_house):
    house = await open_house()
    await begin(house, ["ann", "bob", "cy"])
    await play_hand(house)
    await house.play("boss: admin kick cy")
    assert sorted(house.seated()) == ["ann", "bob"]
    await play_out(house)
    assert house.heard("share the tournament") and house.heard("3rd cy")
