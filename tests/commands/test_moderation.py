"""Pauses, kicks, and what a moderator may do."""

from bot.api.plan import Plan
from bot.persistence.snapshot import reading
from tests.rigs.house import DISCORD, SIDE, table

GUEST = {"guest": True, "address": "eve@pit.example"}


async def test_a_pause_lets_the_round_finish_and_then_holds_everything(open_house):
    house = await open_house("TS TH 9D 7C TS TH 9D 7C")
    await house.play("ann: bet 10, ann: bet 20, boss: admin pause, ann: stand")
    assert "ann wins" in house.last() and "paused" in house.last()
    assert "paused" in await house.refused("ann", "bet 30")
    assert "already" in await house.refused("boss", "admin pause")
    await house.restart()
    await house.wait(3600)
    assert house.seated() == ["ann"] and not house.view.dealer and house.view.paused
    await house.play("boss: admin resume")
    assert house.view.seats[0].hands[0].stake == 2000
    assert "not paused" in await house.refused("boss", "admin resume")


async def test_closing_ends_a_pause(open_house):
    house = await open_house("TS TH 9D 7C")
    await house.play("boss: admin pause, boss: admin close, boss: admin open, ann: bet 10")
    assert house.awaited() == ["ann"]


async def test_a_kick_lasts_five_minutes_at_that_table(open_house):
    house = await open_house(plan=Plan((table(), table("side", [SIDE]))))
    await house.play("eve: join, boss: admin kick eve")
    await house.restart(down=120)
    for attempt in ("join", "bet 10", "watch"):
        assert "come back in 3 minutes" in await house.refused("eve", attempt)
    await house.play("eve: join, eve: quit", SIDE)
    await house.wait(180)
    await house.play("eve: join")


async def test_a_kicked_guest_does_not_come_back_under_another_nick(open_house):
    house = await open_house()
    await house.ask("eve", "join", identity="irc:home/guest:eve!eve@pit.example", **GUEST)
    await house.play("boss: admin kick eve")
    again = {"identity": "irc:home/guest:eva!eve@pit.example", **GUEST}
    assert "5 minutes" in await house.refused("eva", "join", **again)


async def test_a_moderator_keeps_order_and_changes_nothing_else(open_house):
    house = await open_house(plan=Plan((table(channels=[DISCORD]),), {"moderator_role": "5"}))
    mod = {"at": DISCORD, "roles": frozenset(["5"])}
    await house.play("eve: join", DISCORD)
    acts = ["pause", "resume", "kick eve", "ban eve 1h", "unban eve", "ban discord:77"]
    for act in [*acts, "bans"]:
        await house.ask("mo", f"admin {act}", **mod)
    for act in ("grant eve 5", "set decks 1", "casino moderator_role 6", "disqualify eve", "close"):
        assert "admins may" in await house.refused("mo", f"admin {act}", **mod)
    with reading(house.path) as db:
        assert db.rows("SELECT act, target FROM admin_acts ORDER BY id") == [
            *[("admin pause", None), ("admin resume", None), ("admin kick", 1)],
            *[("admin ban 1h", 1), ("admin unban", 1), ("admin ban discord:77", None)],
        ]
    await house.ask("boss", "admin ban mo", DISCORD)
    assert (await house.send("mo", "admin unban mo", **mod)).unheard
