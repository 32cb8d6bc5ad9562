"""A fault at any stage of a settlement pays exactly once, however often it strikes."""

import itertools

import pytest

from bot.casino import lifecycle, reactions, settlement
from bot.casino.features import FEATURES
from bot.casino.modes.bank import Bank
from bot.casino.play import dealer, seating, shoes
from bot.casino.play.clocks import RETRY_SECONDS
from bot.casino.seasons import ranked_runs
from bot.casino.state.books import Books
from bot.casino.stored.players import Stats
from bot.casino.tournaments import signup
from bot.engine.round import Round
from bot.render import narration
from tests.rigs.house import MAIN, RESET, SIDE
from tests.rigs.stores import select

# What fails, and how many of its calls in one settlement get through first.
BEFORE_PAYING = [
    (Round, "results", 0),
    (settlement, "_payments", 0),
    *((Books, "post", calls) for calls in range(4)),
    (settlement, "_outcome", 0),
    (Books, "chips_won", 1),
    (dealer, "end_round", 0),
]
REACTING = [
    (narration, "settled", 0),
    (Stats, "add_round", 2),
    (Bank, "count_round", 1),
    (ranked_runs, "count_round", 1),
    (signup, "end_quiet", 0),
]
AFTERWARDS = [(seating, "release_leavers", 0), (shoes, "reshuffle_if_due", 0)]


def stages(*groups):
    found = list(itertools.chain(*groups))
    return pytest.mark.parametrize("stage", found, ids=[f"{s[1]}-{s[2]}" for s in found])


@pytest.fixture
def inject(monkeypatch):
    """Makes a stage of the main table's settlement fail, `times` times or until undone."""

    def patch(stage, times=float("inf")):
        owner, name, passes = stage
        sound, advance = getattr(owner, name), settlement.settle
        state = {"calls": 0, "left": times, "armed": False}

        def settle(table, game):
            state.update(calls=0, armed=table.name == "main")
            return advance(table, game)

        def faulty(*args):
            state["calls"] += 1
            if state["armed"] and state["calls"] > passes and state["left"]:
                state["left"] -= 1
                state["armed"] = stage in AFTERWARDS
                raise RuntimeError("a bug")
            return sound(*args)

        monkeypatch.setattr(settlement, "settle", settle)
        monkeypatch.setattr(owner, name, faulty)

    return patch


def chips(house):
    books = house.books()
    return [(books[name]["chips"], books[name]["staked"]) for name in ("ann", "bob")]


def rounds_recorded(house):
    return select(house.path, "SELECT count(*) FROM rounds")[0][0]


PAID, HELD = [("110.00", "0.00"), ("120.00", "0.00")], [("90.00", "10.00"), ("80.00", "20.00")]


@stages(BEFORE_PAYING, REACTING, AFTERWARDS)
async def test_a_fault_that_strikes_once(two_tables, inject, stage, caplog):
    inject(stage, times=1)
    await two_tables.play("ann: stand, bob: stand")
    await two_tables.wait(RETRY_SECONDS)
    await two_tables.play("ann: table, bob: table")
    assert "a bug" in caplog.text
    assert chips(two_tables) == PAID and rounds_recorded(two_tables) == 1
    assert two_tables.view.call and two_tables.service.status().stuck == 0


@stages(BEFORE_PAYING)
async def test_one_that_repeats_holds_the_stakes_until_it_is_mended(
    two_tables, inject, stage, monkeypatch, caplog
):
    house = two_tables
    inject(stage)
    await house.play("ann: stand, bob: stand, ann: table")
    await house.wait(3 * RETRY_SECONDS)
    assert chips(house) == HELD and rounds_recorded(house) == 0
    assert house.heard("This round cannot go on") == 1 and caplog.text.count("cannot move on") == 1
    assert house.view.stuck and house.service.status().stuck == 1
    monkeypatch.undo()
    await house.wait(RETRY_SECONDS)
    assert chips(house) == PAID and rounds_recorded(house) == 1
    assert house.heard("bob wins 20, has 120") == house.heard("working again") == 1


@stages(REACTING)
async def test_a_reaction_that_always_fails_stops_nothing(two_tables, inject, stage):
    inject(stage)
    await two_tables.play("ann: stand, bob: stand")
    assert not two_tables.view.stuck and two_tables.view.call
    await two_tables.play("ann: leave, bob: leave")
    assert [two_tables.books()[name]["score"] for name in ("ann", "bob")] == ["10.00", "20.00"]


def test_each_reaction_has_a_stage_that_fails():
    features = [each for each in FEATURES if "round_settled" in vars(type(each))]
    assert len(reactions.REACTIONS) + len(features) == len(REACTING)


@stages(AFTERWARDS)
async def test_a_fault_after_the_payment_cannot_be_voided(two_tables, inject, stage):
    inject(stage)
    await two_tables.play("ann: stand, bob: stand")
    await two_tables.wait(3 * RETRY_SECONDS)
    assert chips(two_tables) == PAID and two_tables.heard("This table cannot go on") == 1
    assert "No round is stuck" in await two_tables.refused("boss", "admin void")


@pytest.fixture
async def stuck(two_tables, inject):
    inject((Books, "post", 2))
    await two_tables.play("ann: stand, bob: stand")
    return two_tables


async def test_void_gives_the_stakes_back_and_is_recorded(stuck):
    await stuck.play("ann: bet 5")
    assert "admins" in await stuck.refused("ann", "admin void")
    assert "bets of 35 go back" in await stuck.ask("boss", "admin void")
    assert chips(stuck) == [("100.00", "0.00")] * 2 and rounds_recorded(stuck) == 0
    assert stuck.view.call and not stuck.view.stuck
    assert "boss: admin void" in await stuck.ask("boss", "admin audit")


async def test_a_round_that_can_finish_is_not_voided(two_tables):
    assert "No round is stuck" in await two_tables.refused("boss", "admin void")
    assert chips(two_tables) == HELD


@pytest.mark.parametrize("command", ["ann: leave", "boss: admin kick ann", "boss: admin close"])
async def test_nobody_is_told_that_all_is_well(stuck, command):
    assert "This round cannot go on" in await stuck.ask(*command.split(": "))
    await stuck.ask("boss", "admin void")
    assert "ann" not in stuck.seated() and stuck.books()["ann"]["score"] == "0.00"


async def test_it_is_still_known_to_be_stuck_after_a_restart(stuck):
    await stuck.restart()
    assert stuck.service.status().stuck == 1
    await stuck.ask("boss", "admin void")


async def test_it_does_not_hold_up_the_season(stuck):
    await stuck.play(RESET)
    await stuck.play("cy: stand, di: stand", SIDE)
    assert stuck.heard("winners of season 1: 1. cy +10, 1. di +10", SIDE)
    assert stuck.heard("voided as the season ends, and bets of 30 go back", MAIN)
    assert chips(stuck) == [("100.00", "0.00")] * 2


async def test_nor_does_a_table_that_is_stuck_between_rounds(two_tables, monkeypatch):
    await two_tables.play("ann: stand, bob: stand")
    await two_tables.play("cy: stand, di: stand", SIDE)
    sound = lifecycle.between_rounds
    monkeypatch.setattr(
        lifecycle, "between_rounds", lambda c, t: 1 / 0 if t.name == "main" else sound(c, t)
    )
    await two_tables.play(f"ann: table, {RESET}")
    assert two_tables.service.status().stuck == 1
    assert two_tables.heard("Season 2 starts from zero", SIDE)
