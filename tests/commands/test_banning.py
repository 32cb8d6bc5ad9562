"""Bans, and their effect on the boards."""

import pytest

from bot.api.plan import Plan
from bot.persistence.queries import seasons
from tests.persistence.make_fixture import PLAN, dump_of
from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, House, identity, table
from tests.rigs.stores import on_disk, run_sql

WIN = "TS 9S TS TS "


def guest(nick, address="eve@pit.example"):
    return {"identity": f"irc:home/guest:{nick}!{address}", "guest": True, "address": address}


async def ignored(house, name, text="join", at=MAIN, **how):
    return (await house.send(name, text, at, **how)).text is None


@pytest.fixture
async def house(open_house):
    """Eve has won 20 and ann 10, and both have left."""
    house = await open_house(WIN * 3)
    await house.play("eve: bet 20, eve: stand, eve: quit, ann: bet 10, ann: stand, ann: quit")
    return house


async def test_a_banned_player_is_told_once_and_then_costs_nothing(house):
    await house.play("boss: admin ban eve")
    assert await ignored(house, "eve")
    await house.restart()
    updates, commits = len(house.updates), house.service.status().commits
    for command in house.service.commands:
        for at in (MAIN, LOBBY):
            assert await ignored(house, "eve", command.name, at)
    assert await ignored(house, "eve", "solo 10", private=True)
    assert (len(house.updates), house.service.status().commits) == (updates, commits)
    assert house.letters[identity("eve")] == [
        "You are banned from home, and the dealer will not answer you."
    ]


async def test_a_timed_ban_runs_out_even_while_the_bot_is_down(house):
    assert "for 1 day 12 hours" in await house.ask("boss", "admin ban eve 1d 12h")
    await house.restart(down=24 * 3600)
    assert "eve#1: 12 hours left" in await house.ask("boss", "admin bans")
    assert "12 hours more" in await house.refused("eve", "join", hidden=True)
    assert "1. eve" in await house.ask("ann", "top")
    await house.restart(down=12 * 3600)
    await house.play("eve: join")
    assert "Nobody is banned" in await house.ask("boss", "admin bans")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *[(f"ban eve {time}", "such as 30m") for time in ("30", "0m", "2 months", "366d", "1.5h")],
        ("ban evf", "Nobody called evf"),
        ("ban *!*@*", "needs a letter"),
        ("unban eve", "not banned"),
        ("unban x!*@*", "not banned"),
        ("disqualify eve 2", "from 1 to 1"),
        ("disqualify eve last", "from 1 to 1"),
        ("requalify eve", "not disqualified"),
    ],
)
async def test_a_bad_order_names_the_cause(house, typed, cause):
    assert cause in await house.refused("boss", f"admin {typed}")
    await house.play("eve: join")


@pytest.mark.parametrize("name", ["Big Ann", "Player 2", "ann 🎲", "Big Dealer"])
@pytest.mark.parametrize(("time", "listed"), [("", "no end"), (" for 2 hours", "2 hours left")])
async def test_a_name_of_several_words_is_told_from_the_duration(open_house, name, time, listed):
    house = await open_house()
    await house.ask(name, "join")
    await house.play(f"{name.split()[0]}: join, boss: admin ban {name}{time}")
    assert f"{name}#1: {listed}" in await house.ask("boss", "admin bans")


async def test_a_guests_ban_covers_their_address(open_house):
    house = await open_house()
    for nick in ("eve", "eve2"):
        await house.ask(nick, "join", **guest(nick))
    await house.ask("gus", "join", **guest("gus", "gus@pit.example"))
    await house.play("boss: admin ban eve")
    assert house.seated() == ["gus"]
    assert await ignored(house, "eva", **guest("eva"))
    assert await ignored(house, "fresh", address="eve@pit.example")
    assert sum(map(len, house.letters.values())) == 1
    await house.play("boss: admin unban eve")
    await house.ask("eva", "join", **guest("eva"))


async def test_a_mask_covers_guests_and_accounts_but_locks_no_admin_out(open_house):
    house = await open_house()
    await house.ask("eve", "join", **guest("eve"))
    await house.ask("ann", "join", address="ann@pit.example")
    await house.play("bob: join, boss: admin ban *@PIT.example")
    assert await ignored(house, "ann", "bet 5", address="ann@pit.example")
    assert house.seated() == ["bob"] and not house.heard("pit.example")
    assert "*!*@pit.example: no end" in await house.ask("boss", "admin bans")
    await house.ask("boss", "admin unban *!*@pit.example", address="boss@pit.example")
    await house.ask("eve", "join", **guest("eve"))


async def test_someone_who_has_never_played_can_be_banned(open_house):
    house = await open_house(plan=Plan((table(channels=[MAIN, DISCORD]),)))
    member = "123456789012345678"
    await house.play(f"boss: admin ban account:Troll, boss: admin ban {member}")
    assert await ignored(house, "troll") and await ignored(house, member, at=DISCORD)
    await house.play(f"boss: admin unban account:troll, boss: admin unban discord:{member}")
    await house.play("troll: join")
    await house.ask("mel", "join", DISCORD, identity=f"discord:{member}")
    assert "mel is banned" in await house.ask("boss", f"admin ban {member}")


async def test_a_ban_takes_a_place_in_the_line_and_a_seat_in_a_crowd(open_house):
    house = await open_house(plan=Plan((table(rules="crowd", seats=2, gather_seconds=5),)))
    await house.play("ann: bet 10, eve: bet 10, cy: bet 10, cy: solo 10, boss: admin ban cy")
    assert house.view.waiting == ()
    await house.wait(5)
    await house.play("boss: admin ban eve")
    assert house.awaited() == ["ann"]
    await house.play("ann: stand")
    assert house.seated() == ["ann"]
    assert [house.books()[name]["chips"] for name in ("cy", "eve")] == ["0.00", "0.00"]


async def test_a_ban_withdraws_an_entry_to_a_tournament(house):
    await house.play("boss: admin tournament open, eve: enter, boss: admin ban eve")
    await house.play("boss: admin unban eve")
    assert "not at a table" in await house.refused("eve", "leave")


@pytest.mark.parametrize("who", [{}, guest("zelda", "z@hyrule.example")])
async def test_forget_sheds_no_ban_even_when_the_season_ends(open_house, who):
    house = await open_house()
    await house.ask("zelda", "join", **who)
    await house.play("boss: admin ban zelda")
    for text in ("forget", "forget confirm"):
        assert (await house.send("zelda", text, private=True, **who)).secret
    stored = on_disk(house.path)
    assert b"zelda" not in stored and b"hyrule" not in stored
    await house.play(RESET)
    await house.restart()
    assert await ignored(house, "zelda", **who)
    assert "#1: no end" in await house.ask("boss", "admin bans")
    await house.play("boss: admin unban #1")
    await house.ask("zelda", "join", **who)


async def test_both_sides_of_an_undone_merge_stay_banned(house):
    await house.play("ann: watch, boss: admin ban eve, boss: admin merge eve ann")
    assert house.view.watching == ()
    await house.play("boss: admin unlink ann irc:home/account:eve, boss: admin unban #2")
    await house.restart()
    assert await ignored(house, "eve") and not await ignored(house, "ann")


async def test_an_open_ended_ban_takes_a_player_off_the_boards(house):
    await house.play("boss: admin open lounge, eve: daily, ann: daily", LOBBY)
    await house.play("boss: admin ban eve")
    for board in ("top", "top live", "top cash"):
        assert "1. ann" in (text := await house.ask("ann", board)) and "eve" not in text
    await house.play("boss: admin unban eve")
    assert "1. eve" in await house.ask("ann", "top")
    await house.play(f"boss: admin ban eve, {RESET}")
    assert house.heard("1. ann") and not house.heard("1. eve")
    await house.play("boss: admin unban eve")
    assert "eve" not in await house.ask("ann", "season 1")
    await house.play("boss: admin requalify eve 1")
    assert "1. eve" in await house.ask("ann", "season 1")


async def test_a_disqualification_reaches_an_archived_season_and_its_export(house):
    await house.play(f"{RESET}, eve: bet 5, eve: stand, eve: quit, boss: admin disqualify eve 1")
    await house.restart()
    assert "already" in await house.refused("boss", "admin disqualify eve 1")
    assert "1. ann" in (text := await house.ask("ann", "season 1")) and "eve" not in text
    assert "eve" not in await house.ask("ann", "season hall")
    assert "1. eve" in await house.ask("ann", "top")
    ranks = [(row.season, row.name, row.rank) for row in seasons.exported_standings(house.path)]
    assert ranks == [(1, "ann", 1), (1, "eve", None), (2, "eve", 1)]
    await house.play("boss: admin disqualify eve, eve: join")
    assert "eve" not in await house.ask("ann", "top")


async def test_the_bans_of_the_first_format_stay(tmp_path):
    path = tmp_path / "old.db"
    run_sql(path, dump_of(1).read_text(encoding="utf-8"))
    ban = "UPDATE players SET state = json_set(state, '$.banned', json('true')) WHERE name = 'bob'"
    run_sql(path, ban)
    house = await House(path, PLAN).start()
    try:
        assert await ignored(house, "bob", "balance")
        assert "bob" not in await house.ask("ann", "top live")
        assert "1. bob" in await house.ask("ann", "season 1")
        await house.play("boss: admin unban bob, bob: balance")
    finally:
        await house.stop()


async def test_an_account_is_banned_however_its_brackets_are_written(house):
    await house.play("boss: admin ban account:[Zed]")
    assert await ignored(house, "{zed}")
    await house.play("boss: admin unban account:{zed}, {zed}: join")


@pytest.mark.parametrize("winner", ["score", "league"])
async def test_a_disqualified_player_learns_why_they_have_no_rank(house, winner):
    await house.play(f"boss: admin casino season_winner {winner}, boss: admin disqualify eve")
    for asked in ("season", "top"):
        text = await house.ask("eve", asked)
        assert text.count("You are struck from") == 1 and "A rank takes" not in text
    assert "struck" not in await house.ask("ann", "season")
