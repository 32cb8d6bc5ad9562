import re

import pytest

from bot.persistence.audit import audit
from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, table
from tests.rigs.shoes import LOSE
from tests.rigs.stores import on_disk


@pytest.fixture
async def shared(open_house):
    tables = [table(channels=[MAIN, DISCORD])]
    return await open_house(LOSE, tables=tables, casino={"owned_tables": "anywhere"})


async def code_for(house, name):
    reply = await house.send(name, "link")
    assert reply.secret
    return re.search(r"code is (\w+)", str(reply.text))[1]


async def test_a_link_makes_one_player_with_one_starting_cash(shared):
    await shared.play("ann: bet 30, ann: stand, ann: leave, ann: daily")
    code = await code_for(shared, "ann")
    await shared.ask("annie", f"link {code.lower()}", DISCORD, private=True)
    await shared.restart()
    assert await shared.ask("annie", "balance", DISCORD) == (
        "Your score is -30. You come back to 70 chips. For the cash tables you have 1,100 cash."
    )
    assert "claimed" in await shared.refused("annie", "daily", DISCORD)
    assert "wrong, used" in await shared.refused("eve", f"link {code}", DISCORD, hidden=True)
    await shared.play("ann: bet 5")
    await shared.ask("annie", "stand", DISCORD, private=True)


async def test_a_link_is_refused_if_both_have_played_or_one_is_seated(shared):
    await shared.play("ann: bet 30, ann: stand")
    await shared.ask("rich", "daily", DISCORD)
    link = f"link {await code_for(shared, 'ann')}"
    assert "must first leave" in await shared.refused("new", link, DISCORD, private=True)
    await shared.play("ann: leave")
    assert "must be new" in await shared.refused("rich", link, DISCORD, private=True)
    assert "other platform" in await shared.refused("bob", link, private=True)


async def test_a_code_is_short_lived_private_and_hard_to_guess(shared):
    link = f"link {await code_for(shared, 'ann')}"
    assert "void" in await shared.refused("annie", link, DISCORD)
    assert "wrong" in await shared.refused("annie", link, DISCORD, hidden=True)
    link = f"link {await code_for(shared, 'ann')}"
    for _ in range(5):
        await shared.refused("eve", "link GUESS", DISCORD, private=True)
    assert "Too many" in await shared.refused("eve", link, DISCORD, private=True)
    await shared.wait(301)
    assert "too old" in await shared.refused("annie", link, DISCORD, private=True)
    assert "Guests" in await shared.refused("gus", "link", guest=True)


async def test_a_code_typed_where_there_is_no_table_is_void_too(shared):
    link = f"link {await code_for(shared, 'ann')}"
    assert "void" in await shared.refused("ann", link, LOBBY)
    assert "wrong" in await shared.refused("eve", link, DISCORD, private=True)


async def test_a_ban_carries_over_a_link_and_an_admin_can_undo_it(shared):
    code = await code_for(shared, "ann")
    await shared.play("ann: bet 30, ann: stand, boss: admin ban ann")
    await shared.ask("annie", f"link {code}", DISCORD, private=True)
    assert "banned" in await shared.refused("annie", "join", DISCORD, hidden=True)
    await shared.play("boss: admin unban ann, boss: admin unlink ann discord")
    await shared.restart()
    assert "Your score is 0." in await shared.ask("annie", "balance", DISCORD)
    assert "Your score is -30." in await shared.ask("ann", "balance")


async def test_a_merge_moves_money_history_and_past_places(open_house):
    house = await open_house(f"{LOSE} {LOSE} {LOSE}", casino={"owned_tables": "anywhere"})
    await house.play(f"old: bet 5, old: stand, old: quit, {RESET}")
    for name in ("old", "new"):
        await house.play(f"{name}: bet 10, {name}: stand, {name}: daily")
        await house.refused("boss", "admin merge old new")
        await house.play(f"{name}: quit")
    await house.play("boss: admin merge old new")
    await house.restart()
    assert await house.ask("new", "balance") == (
        "Your score is -20. You come back to 180 chips. For the cash tables you have 1,200 cash."
    )
    assert (await house.ask("cy", "top")).endswith("in chips\n1. new -20")
    assert "1. new -5" in await house.ask("cy", "season 1")
    assert "Hands 3 (0% won" in (stats := await house.ask("new", "stats"))
    assert "(3 decisions" in stats
    assert (await house.ask("new", "history")).count("Round") == 3


async def test_forget_leaves_no_name_or_id_on_disk(open_house):
    house = await open_house(LOSE)
    await house.play("zelda: bet 30, zelda: stand, boss: admin grant zelda 1")
    assert "must first leave" in await house.refused("zelda", "forget")
    await house.play("zelda: leave")
    await house.play("boss: admin open, zelda: bet 5, zelda: deal, boss: admin close", LOBBY)
    assert "nothing to confirm" in await house.refused("zelda", "forget confirm")
    assert "keyed hash" in await house.ask("zelda", "forget")
    await house.play("zelda: forget confirm, zelda: balance, zelda: top")
    stored = on_disk(house.path)
    assert b"boss" in stored and b"zelda" not in stored
    assert house.books()[""]["bank"] == "-34.00"


async def test_forget_wipes_no_debt_within_the_season(open_house):
    house = await open_house(LOSE)
    await house.play("ann: bet 30, ann: stand, ann: quit, ann: forget, ann: forget confirm")
    await house.restart()
    assert "score is -30" in await house.ask("ann", "join")


@pytest.mark.parametrize("parted", ["guest", "account"])
async def test_a_guest_is_still_a_guest_after_a_merge_is_undone(open_house, parted):
    house = await open_house(casino={"rank_guests": "false"})
    guest = {"identity": "irc:home/guest:gus!g@host", "guest": True}
    for text in ("bet 10", "stand", "quit"):
        await house.ask("gus", text, **guest)
    await house.play("ann: join, ann: quit, boss: admin merge gus ann")
    assert "1. ann" in await house.ask("boss", "top")
    await house.ask("boss", f"admin unlink ann irc:home/{parted}")
    assert sorted(player["guest"] for player in audit(house.path).players if player["name"]) == [
        False,  # the admin
        False,
        True,
    ]
    for text in ("bet 10", "stand", "quit"):
        await house.ask("gus", text, **guest)
    assert "gus" not in await house.ask("boss", "top")


async def test_a_refused_command_does_not_bring_back_a_forgotten_name(open_house):
    house = await open_house()
    await house.play("bob: join, ann: join, ann: quit, ann: forget, ann: forget confirm")
    assert "Seat 1 is taken" in await house.refused("ann", "join 1")
    assert "ann" not in house.books()
