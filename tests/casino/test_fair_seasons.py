import pytest

from bot.persistence.queries import seasons
from tests.rigs.house import DISCORD, MAIN, RESET, SIDE, STYLE, identity, table
from tests.rigs.shoes import LOSE, WIN

DAY = 24 * 3600
TWO_ROUNDS = {"season_rounds": "2"}
ONE_A_HOST = {"one_rank_per_host": "true"}
PLAY_ON = "You can play on, but your rounds don't count for the season."


def guest(name, address="me@home"):
    return {"identity": f"irc:home/nick:{name}", "guest": True, "address": address}


async def play_round(house, name, bet=10, at=MAIN, **who):
    """Returns the reply to the bet."""
    reply = await house.ask(name, f"bet {bet}", at, **who)
    await house.ask(name, "stand", at, **who)
    return reply


def ranked(house, season=1):
    """Scores in chips, and rounds, as they are exported."""
    rows = seasons.exported_standings(house.path)
    return {r.name: (r.score // 100, r.rounds) for r in rows if r.rank and r.season == season}


# The settings


async def test_one_command_sets_the_format_and_one_takes_it_back(open_house):
    house = await open_house(casino={"min_rounds": "5"})
    said = await house.ask("boss", "admin casino format fair")
    for setting in (
        "season_rounds 200",
        "season_bankroll 1,000",
        "min_rounds 20",
        "one_rank_per_host true",
        "min_account_days 14",
    ):
        assert setting in said
    assert "keeps its rules" not in said
    await house.play("boss: admin casino season_rounds 50")
    await house.restart()
    assert "50 ranked rounds left. If you lose 1,000 from here" in await house.ask("ann", "season")
    assert "season_rounds 0" in await house.ask("boss", "admin casino format open")
    assert "ranked rounds" not in await house.ask("ann", "season")


async def test_a_key_in_the_file_overrides_the_files_format(open_house):
    house = await open_house(casino={"season_rounds": "10", "format": "fair"})
    assert "A rank takes 10 rounds. You have 10 ranked" in await house.ask("ann", "season")


@pytest.mark.parametrize(
    "change", ["format even", "season_rounds -1", "season_bankroll lots", "ranked_role members"]
)
async def test_a_bad_value_is_refused(open_house, change):
    house = await open_house()
    assert "cannot be" in await house.refused("boss", f"admin casino {change}")


async def test_a_change_waits_for_the_next_season(open_house):
    house = await open_house(WIN)
    await house.play("ann: bet 10, ann: stand")
    assert "Season 1 has been played in" in await house.ask("boss", "admin casino format fair")
    await house.restart()
    assert ranked(house) == {"ann": (10, 1)}
    assert "1. ann +10" in await house.ask("ann", "top live")
    await house.play(RESET)
    assert house.heard("winners of season 1: 1. ann +10.")
    assert "200 ranked rounds left" in await house.ask("ann", "season")


async def test_a_fair_season_cannot_be_opened_up_midway(open_house):
    house = await open_house(f"{WIN} {WIN}", casino={"season_rounds": "1"})
    await house.play("ann: bet 10, ann: stand, boss: admin casino format open")
    await play_round(house, "ann")
    assert ranked(house) == {"ann": (10, 1)}


async def test_min_rounds_changes_an_open_season_at_once(open_house):
    house = await open_house(WIN)
    await play_round(house, "ann")
    assert "keeps its rules" not in await house.ask("boss", "admin casino min_rounds 2")
    assert ranked(house) == {}


async def test_admins_hear_of_the_fair_format_until_they_use_it(open_house):
    house = await open_house()
    commands = ("admin reset", "admin casino monthly_reset on")
    for command in commands:
        assert "!admin casino format fair" in await house.ask("boss", command)
    assert "fair" not in await house.ask("boss", "admin casino monthly_reset off")
    await house.play("boss: admin casino format fair")
    for command in commands:
        assert "fair" not in await house.ask("boss", command)


# A ranked run


async def test_the_score_stays_after_the_last_ranked_round(open_house):
    house = await open_house(f"{WIN} " * 4, casino=TWO_ROUNDS)
    await play_round(house, "ann")
    assert "You have 1 ranked round left." in await house.ask("ann", "top")
    await play_round(house, "ann")
    await house.restart()
    await play_round(house, "ann", 50)
    assert house.letters[identity("ann")] == [
        f"You have played your 2 ranked rounds, and your score stays +20. {PLAY_ON}"
    ]
    assert not house.heard(PLAY_ON)
    assert "1. ann +20" in await house.ask("bob", "top")  # although she is still seated
    assert house.books()["ann"]["score"] == "70.00"
    assert "your score is +20. Your unranked rounds came to +50" in await house.ask(
        "ann", "balance"
    )
    await house.play(RESET)
    assert house.heard("winners of season 1: 1. ann +20.")
    await play_round(house, "ann")
    assert ranked(house, 2) == {"ann": (10, 1)}


async def test_a_run_ends_with_the_round_that_loses_the_bankroll(open_house):
    house = await open_house(f"{LOSE} {LOSE} {WIN}", casino={"season_bankroll": "30"})
    await play_round(house, "ann", 20)
    assert "If you lose 10 from here" in await house.ask("ann", "season")
    await play_round(house, "ann", 20)
    await play_round(house, "ann", 50)
    assert ranked(house) == {"ann": (-40, 2)}
    assert "lost the season's bankroll of 30" in await house.ask("ann", "season")


async def test_each_seat_is_a_round_and_the_lowest_seats_fill_the_run(open_house):
    house = await open_house(
        "TS TS TS TS TS TS TS 9S", casino=TWO_ROUNDS, seats_per_player=3, rules="vegas"
    )
    await house.play("ann: join, ann: join, ann: join, ann: bet 10 1, ann: bet 20 2, ann: bet 30 3")
    await house.play("ann: stand, ann: stand, ann: stand")
    assert house.books()["ann"]["score"] == "60.00"
    assert ranked(house) == {"ann": (30, 2)}


async def test_a_bet_placed_during_the_last_round_does_not_count(open_house):
    house = await open_house(f"{WIN} {WIN}", casino={"season_rounds": "1"})
    await house.play("ann: bet 10, ann: bet 50, ann: stand, ann: stand")
    assert ranked(house) == {"ann": (10, 1)}
    assert house.books()["ann"]["score"] == "60.00"


async def test_private_hands_use_up_the_same_rounds(open_house):
    house = await open_house(f"{WIN} {WIN}", casino={"season_rounds": "1"})
    await house.ask("ann", "solo 10", private=True)
    await house.ask("ann", "stand", private=True)
    assert sum(PLAY_ON in line for lines in house.said.values() for line in lines) == 1
    assert not house.heard(PLAY_ON)
    await play_round(house, "ann")
    assert ranked(house) == {"ann": (10, 1)}


async def test_a_table_of_the_other_money_uses_up_none(open_house):
    house = await open_house(WIN, casino=TWO_ROUNDS | {"money": "bank"}, funding="cash")
    await play_round(house, "ann")
    assert "2 ranked rounds left" in await house.ask("ann", "season")


async def test_a_crowd_is_told_in_one_line_and_a_click_in_private(open_house):
    house = await open_house(casino={"season_rounds": "1"}, turns="common")
    names = ["ann", "bob", "cat"]
    await house.play(", ".join(f"{name}: join" for name in names))
    for number in range(3):
        assert [await house.ask(name, "bet 10") for name in names[:2]] == ["", ""]
        reply = await house.send("cat", "bet 10", hidden=True)
        assert reply.secret
        assert (reply.text is not None and PLAY_ON in reply.text.render(STYLE)) == (number == 1)
        await house.play(", ".join(f"{name}: stand" for name in names))
    assert ranked(house) == dict.fromkeys(names, (0, 1))
    assert house.heard("unranked") == house.heard("2 more players now play unranked") == 1
    assert not house.letters


async def test_the_gap_is_to_the_next_better_place(open_house):
    house = await open_house(f"{WIN} " * 4)
    for name, bet in (("ann", 50), ("bob", 25), ("cat", 10), ("dan", 10)):
        await house.play(f"{name}: bet {bet}, {name}: stand, {name}: quit")
    assert "behind" not in await house.ask("ann", "top")
    assert "You are 25 behind the next place." in await house.ask("bob", "season")
    assert "You are 15 behind the next place." in await house.ask("dan", "top")


# Who is ranked


async def test_only_the_first_guest_from_a_host_is_ranked(open_house):
    house = await open_house(f"{WIN} " * 5, casino=ONE_A_HOST)
    for name, who in (("ann", guest("ann")), ("ann2", guest("ann2")), ("bob", guest("bob", "b@b"))):
        await play_round(house, name, **who)
        await house.ask(name, "quit", **who)
        await house.restart()
    await house.play("cat: bet 10, cat: stand, cat: quit")
    assert set(ranked(house)) == {"ann", "bob", "cat"}
    [told] = house.letters["irc:home/nick:ann2"]
    assert "Another guest from your address" in told
    await house.play(RESET)
    await play_round(house, "ann2", **guest("ann2"))
    assert set(ranked(house, 2)) == {"ann2"}


async def test_a_hosts_rank_goes_with_the_deal_and_not_to_the_better_hand(open_house):
    house = await open_house(casino=ONE_A_HOST, tables=[table(), table("side", [SIDE])])
    await house.ask("ann", "bet 10", **guest("ann"))
    await play_round(house, "ann2", at=SIDE, **guest("ann2"))
    await house.ask("ann", "stand", **guest("ann"))
    assert set(ranked(house)) == {"ann"}


async def test_being_forgotten_gives_no_new_run_and_frees_no_host(open_house):
    house = await open_house(f"{LOSE} {WIN} {WIN}", casino={"season_rounds": "1", **ONE_A_HOST})
    await play_round(house, "ann", **guest("ann"))
    for command in ("quit", "forget", "forget confirm"):
        await house.ask("ann", command, **guest("ann"))
    await house.restart()
    for name in ("ann", "ann2"):
        await play_round(house, name, **guest(name))
        await house.ask(name, "quit", **guest(name))
    assert ranked(house) == {"ann": (-10, 1)}


async def test_a_young_account_starts_from_zero_once_it_is_old_enough(open_house):
    tables = [table(channels=[DISCORD])]
    house = await open_house(f"{WIN} " * 3, casino={"min_account_days": "14"}, tables=tables)
    young = {"at": DISCORD, "created": house.clock.now() - 13 * DAY}
    assert "ranked once they are 14 days old" in await play_round(house, "ann", 50, **young)
    assert await play_round(house, "ann", 50, **young) == ""
    await house.ask("ann", "quit", **young)
    assert ranked(house) == {}
    await house.restart(down=DAY)
    await play_round(house, "ann", **young)
    assert ranked(house) == {"ann": (10, 1)}


async def test_a_role_cannot_be_taken_or_dropped_to_choose_the_hands_that_count(open_house):
    tables = [table(channels=[DISCORD])]
    house = await open_house(f"{WIN} {WIN} {LOSE}", casino={"ranked_role": "7"}, tables=tables)
    without = {"at": DISCORD, "created": 0.0, "roles": frozenset("1")}
    member = without | {"roles": frozenset("17")}
    assert "takes a role" in await house.ask("ann", "bet 50", **without)
    await house.ask("ann", "bet 20", **member)
    await house.ask("ann", "stand", **member)
    await house.ask("ann", "stand", **member)
    await play_round(house, "ann", 5, **without)
    assert ranked(house) == {"ann": (15, 2)}


async def test_a_role_that_was_seen_in_an_earlier_season_gives_no_rank(open_house):
    tables = [table(channels=[DISCORD])]
    house = await open_house(rest=f"{WIN} " * 9, casino={"ranked_role": "7"}, tables=tables)
    in_dm = {"at": DISCORD, "created": 0.0, "private": True}
    member = {"at": DISCORD, "created": 0.0, "roles": frozenset("17")}

    async def private_round():
        reply = await house.ask("ann", "solo 10", **in_dm)
        await house.ask("ann", "stand", **in_dm)
        await house.ask("ann", "leave", **in_dm)
        return reply

    await play_round(house, "ann", **member)
    await private_round()
    assert ranked(house) == {"ann": (20, 2)}
    await house.play(RESET, DISCORD)
    await house.restart()
    assert "cannot see in DMs" in await private_round()
    without = member | {"roles": frozenset("1")}
    assert "a role that you don't have" in await house.ask("ann", "season", **without)
    await private_round()
    assert ranked(house, 2) == {}
    await house.ask("ann", "season", **member)
    await private_round()
    assert ranked(house, 2) == {"ann": (10, 1)}


# Admins' acts


async def test_a_grant_changes_the_score_but_does_not_reopen_a_run(open_house):
    house = await open_house(f"{LOSE} {WIN}", casino={"season_bankroll": "10"})
    await house.play("ann: bet 10, ann: stand, boss: admin grant ann 25, ann: bet 50, ann: stand")
    assert ranked(house) == {"ann": (15, 1)}
    assert "1. ann +15" in await house.ask("bob", "top")


@pytest.mark.parametrize("merge", ["ann bob", "bob ann"])
@pytest.mark.parametrize(("limit", "run"), [(3, (90, 3)), (2, (10, 1))])
async def test_merged_runs_are_added_if_they_fit_and_else_the_earlier_stands(
    open_house, merge, limit, run
):
    house = await open_house(f"{WIN} " * 3, casino={"season_rounds": str(limit)})
    await house.play("ann: bet 10, ann: stand, ann: quit")
    await house.wait(60)
    await house.play("bob: bet 40, bob: stand, bob: bet 40, bob: stand, bob: quit")
    await house.play(f"boss: admin merge {merge}")
    kept = merge.split()[1]
    assert ranked(house) == {kept: run}
    assert ("score stays" in await house.ask(kept, "season")) == (limit == 3)
    assert house.books()[kept]["score"] == "90.00"
