import pytest

from tests.rigs.house import DISCORD, MAIN, table

ELSEWHERE = "discord:20"
DM = {"at": DISCORD, "private": True}


@pytest.fixture
async def two_servers(open_house):
    return await open_house(tables=[table("one", [DISCORD]), table("two", [ELSEWHERE])])


async def test_a_private_move_goes_to_the_table_that_awaits_it_or_the_bot_asks(two_servers):
    house = two_servers
    for channel in (DISCORD, ELSEWHERE):
        await house.play("ann: bet 10", channel)
    question = await house.refused("ann", "stand", **DM)
    assert "!stand @1 for one" in question and "!stand @2 for two" in question
    await house.ask("ann", "stand @2", **DM)
    assert house.awaited(DISCORD) == ["ann"] and house.awaited(ELSEWHERE) == []
    await house.ask("ann", "stand", **DM)
    assert house.awaited(DISCORD) == []


async def test_other_private_commands_name_the_casino_last_played_in(two_servers):
    house = two_servers
    await house.play("ann: join, ann: quit", ELSEWHERE)
    await house.wait(5)
    await house.play("ann: join, ann: leave", DISCORD)
    assert (
        await house.ask("ann", "balance", **DM)
        == "[1] Your score is 0. You come back to 100 chips."
    )
    assert (await house.ask("ann", "join", **DM)).startswith("[one] Seat 1")


async def test_a_stranger_gets_help_but_no_way_into_a_server(two_servers):
    house = two_servers
    assert "!bet 10" in await house.ask("eve", "help", **DM)
    for text in ("join @1", "who @1", "dm on", "stats #1"):
        await house.refused("eve", text, **DM)
    assert house.books() == {}
    hand = await house.send("eve", "join", **DM)
    assert hand.view.private and hand.view.name == "Holecard"


async def test_private_prompts_follow_the_platform_the_table_and_the_player(open_house):
    house = await open_house(tables=[table(channels=[MAIN, DISCORD], turns="together")])
    await house.play("ann: join")
    assert (await house.send("dee", "bet 5", DISCORD)).offers[0].command == "dm on"
    await house.play("ann: bet 5")
    assert [prompt.by_dm for prompt in house.view.prompts] == [True, False]
    await house.ask("dee", "dm on", DISCORD)
    for _ in range(2):
        house.service.private_refused("irc:home/account:ann")
    await house.service.quiet()
    assert [prompt.by_dm for prompt in house.view.prompts] == [False, True]
    assert house.heard("ann cannot be reached privately") == 1


async def test_a_whisper_reaches_one_person_and_never_a_channel(open_house):
    house = await open_house(tables=[table(channels=[MAIN, DISCORD])])
    await house.play("ann: join")
    await house.play("dee: join", DISCORD)
    assert "not sent" in await house.refused("ann", "whisper dee psst")
    assert "does not take" in await house.refused("ann", "p dee psst", private=True)
    assert "Be at the table" in await house.refused("eve", "p ann psst", private=True)
    await house.ask("dee", "dm on", DISCORD)
    await house.ask("ann", "p 2 psst\r\nQUIT", private=True)
    assert house.letters == {"discord:dee": ["[IRC home] ann whispers: psst  QUIT"]}
    assert not house.heard("psst") and not house.heard("psst", DISCORD)


async def test_talk_is_limited_in_length_and_rate(open_house):
    house = await open_house(tables=[table(channels=[MAIN, DISCORD])])
    await house.play("ann: watch")
    assert "most is 250" in await house.refused("ann", "say " + "x" * 251)
    await house.play(", ".join(["ann: say hello"] * 6))
    assert "Slow down" in await house.refused("ann", "say hello")
    assert house.heard("[IRC home] ann says: hello", DISCORD) == 6
    await house.wait(61)
    await house.ask("ann", "say hello")


async def test_a_private_message_is_no_way_into_a_channel(open_house):
    tables = [table(), table("open", [DISCORD]), table("staff", ["discord:11"])]
    house = await open_house(tables=tables)
    await house.play("dee: join, dee: quit", DISCORD)
    for text in ("who @3", "bet 10 @3", "bet 10 @2"):
        assert "not open to you" in await house.refused("dee", text, **DM)
    await house.ask("ann", "join", private=True)
    await house.play("ann: quit")
    for text in ("watch", "bet 10 @1"):
        await house.refused("ann", text, private=True, channels=frozenset())
    assert (await house.send("ann", "bet 10", private=True, channels=frozenset())).view.private
    assert house.seated() == []
