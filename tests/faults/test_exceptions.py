"""A bug that strikes one table is logged, and the others play on."""

import asyncio
from unittest import mock

import pytest

from bot.api.requests import Request, Where, Who
from bot.casino import settlement, views
from bot.casino.play import dealer, shoes
from bot.render import words
from tests.rigs.house import MAIN, SIDE, House

SIDE_RESULT = "di wins 10, has 110 | cy wins 10, has 110"


@pytest.fixture
def break_main(monkeypatch, caplog):
    """Makes a function fail for the main table. The log must then have the traceback."""

    def patch(owner, name):
        sound = getattr(owner, name)

        def broken(where, *args):
            if where == MAIN or getattr(where, "name", "") == "main":
                raise RuntimeError("a bug")
            return sound(where, *args)

        monkeypatch.setattr(owner, name, broken)

    yield patch
    errors = [record.exc_info[1] for record in caplog.get_records("call") if record.exc_info]
    assert {str(error) for error in errors} == {"a bug"}


async def test_in_a_command(two_tables, break_main, monkeypatch):
    break_main(dealer, "move")
    assert "Something went wrong" in await two_tables.refused("ann", "stand")
    assert SIDE_RESULT in await two_tables.play("cy: stand, di: stand", SIDE)
    monkeypatch.undo()
    assert "ann wins 10" in await two_tables.play("ann: stand, bob: stand")


async def test_in_a_settlement(two_tables, break_main, monkeypatch):
    break_main(settlement, "settle")
    await two_tables.play("ann: stand, bob: stand")
    assert SIDE_RESULT in await two_tables.play("cy: stand, di: stand", SIDE)
    assert two_tables.books()["bob"]["staked"] == "20.00"
    monkeypatch.undo()
    await two_tables.restart()
    assert two_tables.heard("bob wins 20, has 120") == 1


async def test_in_the_dealers_draw_nobody_is_paid_against_half_a_hand(address, caplog):
    house = await House(address, cards="TS 2H 3D TC 8S").start()
    try:
        await house.play("ann: bet 10")
        with mock.patch.object(shoes, "draw", side_effect=RuntimeError("a bug")):
            await house.refused("ann", "stand")
        await house.wait(301)
        assert "a bug" in caplog.text and not house.heard("wins")
        assert house.books()["ann"]["staked"] == "10.00"
        await house.ask("boss", "admin void")
        assert house.books()["ann"]["chips"] == "100.00"
    finally:
        await house.stop()


async def test_in_a_timer(two_tables, break_main):
    break_main(dealer, "time_out")
    await two_tables.wait(80)
    assert two_tables.heard(SIDE_RESULT, SIDE) and two_tables.heard("cannot go on") == 1
    assert "ann wins 10" in await two_tables.play("ann: stand, bob: stand")
    assert not two_tables.view.stuck


@pytest.mark.parametrize("part", ["view", "show"])
async def test_in_a_view_or_an_adapter_during_a_shared_commit(two_tables, break_main, part):
    house = two_tables
    await house.play("ann: stand")
    await house.play("cy: stand", SIDE)
    break_main(views if part == "view" else house, part)
    commits = house.service.status().commits
    replies = await asyncio.gather(house.send("bob", "stand"), house.send("di", "stand", SIDE))
    assert all(reply.ok for reply in replies) and house.service.status().commits == commits + 1
    assert house.heard(SIDE_RESULT, SIDE) and not house.heard("wins")
    assert house.books()["bob"]["chips"] == "120.00"


@pytest.mark.parametrize("hook", ["after_commit", "on_shown"])
async def test_in_what_follows_a_commit(two_tables, caplog, hook):
    house = two_tables
    with mock.patch.object(house.service.committer, hook, side_effect=RuntimeError("a bug")):
        assert "ann wins 10" in await house.play("ann: stand, bob: stand")
    assert "a bug" in caplog.text
    assert SIDE_RESULT in await house.play("cy: stand, di: stand", SIDE)


async def test_a_change_that_can_never_be_saved_is_answered(two_tables):
    house = two_tables
    with mock.patch.object(
        house.service.resources.store, "commit", side_effect=RuntimeError("a bug")
    ):
        reply = await house.service.handle(house.request("ann", "stand"))
    assert not reply.ok and str(reply.text) == str(words.general.FROZEN())


async def test_an_admins_command_from_no_community_changes_nothing(two_tables, caplog):
    house = two_tables
    sender, nowhere = Who("bridge:root", "root", admin=True), Where(None)
    for command in ("casino solo off", "reset", "tournament open", "ban ann"):
        typed = house.service.parse(f"admin {command}", nowhere)
        assert not (await house.service.handle(Request(sender, nowhere, typed))).ok
    assert "ann wins 10" in await house.play("ann: stand, bob: stand")
    assert not caplog.text
