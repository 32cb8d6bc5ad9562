"""A member's one streak: what keeps it, what is forgiven, and what a time zone cannot do to it."""

import random
import re
from datetime import UTC, datetime
from itertools import pairwise

import pytest

from bot.api.plan import Plan
from bot.casino import days
from tests.persistence.make_fixture import PLAN_2, dump_of
from tests.rigs.clock import FakeClock
from tests.rigs.house import DISCORD, LOBBY, MAIN, House, table
from tests.rigs.stores import run_sql

HOUR, DAY = 3600, 24 * 3600
WALLET = {"money": "wallet"}
FORGIVEN = "You missed a day, but one day in seven is forgiven. Your streak is now"
ZONES = [
    "Pacific/Pago_Pago",
    "America/Los_Angeles",
    "UTC",
    "Europe/Berlin",
    "Asia/Kathmandu",
    "Pacific/Kiritimati",
]


async def claim(house, name="ann", at=MAIN, **who):
    """Claims `daily`, and gives the length of the streak."""
    return length_in(await house.ask(name, "daily", at, **who))


def length_in(reply):
    found = re.search(r"Your streak is now (\d+) days", reply)
    return int(found[1]) if found else 1


async def live(house, **habits):
    """Passes a day for each letter of the habits, in which `x` claims. It ends on the last day."""
    for number, day in enumerate(zip(*habits.values(), strict=True)):
        await house.wait(DAY * bool(number))
        for name, letter in zip(habits, day, strict=True):
            if letter == "x":
                await claim(house, name)


def model(habit):
    """The streak after a habit: its claims since two misses last came under a week apart."""
    start = habit.index("x")
    while True:
        misses = [day for day in range(start, len(habit)) if habit[day] == "."]
        fatal = next((second for first, second in pairwise(misses) if second - first < 7), None)
        if fatal is None:
            return habit[start:].count("x")
        start = habit.index("x", fatal)


@pytest.mark.parametrize(
    ("habit", "length"),
    [("xx.x", 3), ("xx..x", 1), ("x.xxxxx.x", 1), ("x.xxxxxx.x", 8), ("x.x.x.x", 2)],
)
async def test_one_missed_day_in_seven_is_forgiven(open_house, habit, length):
    house = await open_house(casino=WALLET)
    await live(house, ann=f"{habit[:-1]}.")
    reply = await house.ask("ann", "daily")
    assert length_in(reply) == model(habit) == length
    assert (FORGIVEN in reply) == (length > 1)


@pytest.mark.parametrize("seed", range(3))
async def test_any_habit_gives_the_models_streak_and_what_was_promised(open_house, seed):
    rng, house = random.Random(seed), await open_house(casino=WALLET)
    habit, promised = "", None
    await house.wait(12 * HOUR)  # until midnight
    for _ in range(70):
        habit += rng.choice("xxxxx.")
        await house.wait(hour := rng.uniform(0, DAY - 1))
        if habit[-1] == "x":
            reply = await house.ask("ann", "daily")
            amount, length = int(re.search(r"claim (\d+)", reply)[1]), model(habit)
            assert (length_in(reply), amount) == (length, min(200, 90 + 10 * length)), habit
            assert (FORGIVEN in reply) == (length > 1 and habit.endswith(".x")), habit
            assert amount == promised or not habit.endswith("xx")
            promised = int(re.search(r"tomorrow for (\d+)", reply)[1])
        await (house.restart if rng.random() < 0.05 else house.wait)(DAY - hour)


async def test_stats_shows_it_for_as_long_as_it_can_be_kept(open_house):
    house = await open_house(casino=WALLET)
    await live(house, ann="xxx..")
    assert "Daily streak: 3 days" in await house.refused("ann", "stats")
    await house.play("ann: bet 10, ann: stand, ann: quit")
    assert "Daily streak: 3 days" in await house.ask("bob", "stats ann")
    await house.wait(DAY)
    assert "Daily streak" not in await house.ask("ann", "stats")


# Time zones


@pytest.mark.parametrize("old", ZONES[::5])
@pytest.mark.parametrize("new", ZONES)
async def test_a_new_zone_waits_until_the_day_ends_as_was_promised(open_house, old, new):
    house = await open_house(casino=WALLET | {"time_zone": old})
    await house.wait(22 * HOUR if old.endswith("Kiritimati") else 23 * HOUR)
    await house.wait(20 * HOUR)  # It is 20:00 there.
    await claim(house)
    await house.ask("boss", f"admin casino time_zone {new}")
    await house.restart(down=4 * HOUR - 60)
    assert f"due in 1 minute, at midnight, {old}" in await house.refused("ann", "daily")
    await house.wait(60)
    assert await claim(house) == 2
    assert f"at midnight, {new}" in await house.refused("ann", "daily")


@pytest.mark.parametrize("seed", range(4))
async def test_no_changes_of_zone_cost_a_regular_their_streak_or_add_a_day(open_house, seed):
    """Ann comes every 24 hours. Bob tries every few hours, and after each change."""
    rng, house = random.Random(seed), await open_house(casino=WALLET)
    await house.wait(rng.uniform(0, DAY))
    casino, claims, seen = house.directory.casino_of("irc:home"), {"ann": 0, "bob": 0}, []

    async def tries(name):
        reply = await house.send(name, "daily")
        if reply.ok:
            claims[name] += 1
            assert length_in(str(reply.text)) == claims[name] and FORGIVEN not in str(reply.text)
        return reply.ok

    for step in range(30 * 6):
        if step % 6 == 0:
            await tries("ann")
        await tries("bob")
        if rng.random() < 0.1:
            await house.ask("boss", f"admin casino time_zone {rng.choice(ZONES)}")
            assert not await tries("bob")
        seen.append(days.today(casino))
        await house.wait(4 * HOUR)
    assert seen == sorted(seen) and claims["bob"] == len(set(seen)) <= 32 and claims["ann"] > 20


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        ("Europe/London", (2027, 3, 25, 23, 30)),
        ("Europe/London", (2027, 10, 27, 23, 30)),
        ("America/Havana", (2027, 3, 12, 4, 30)),  # Its clocks skip midnight itself.
    ],
)
async def test_summer_time_uses_up_no_forgiveness_and_adds_no_day(open_house, zone, start):
    clock = FakeClock(datetime(*start, tzinfo=UTC))
    house = await open_house(casino=WALLET | {"time_zone": zone}, clock=clock)
    replies = []
    for _ in range(6):
        replies.append(str((await house.send("ann", "daily")).text))
        await house.wait(DAY)
    claimed = [length_in(reply) for reply in replies if "You claim" in reply]
    assert claimed == list(range(1, 6 if start[1] == 10 else 7))
    assert FORGIVEN not in str(replies)


async def test_a_zone_that_is_changed_in_the_file_waits_too(open_house):
    house = await open_house(casino=WALLET)
    await claim(house)
    house.plan = Plan(house.plan.tables, WALLET | {"time_zone": "Pacific/Kiritimati"})
    await house.restart()
    assert "due in 12 hours, at midnight, UTC" in await house.refused("ann", "daily")


async def test_a_zone_that_was_set_under_a_wrong_clock_holds_no_day_back(open_house):
    house = await open_house(casino=WALLET)
    await claim(house)
    house.clock.error = 366 * DAY
    await house.ask("boss", "admin casino time_zone Europe/Berlin")
    house.clock.error = 0
    await house.wait(DAY)
    assert await claim(house) == 2


# Other records of the same person


@pytest.mark.parametrize("order", ["ann annie", "annie ann"])
@pytest.mark.parametrize(
    ("ann", "annie", "tomorrow"),
    [
        ("xxxxx", "...xx", 6),
        ("xxxx.", "....x", 6),  # Today's claim, which cannot be made again, counts for both.
        ("xxxx..", "....xx", 6),
        ("xxxx....", "......xx", 3),  # The longer one is over.
    ],
)
async def test_a_merge_keeps_the_better_streak(open_house, order, ann, annie, tomorrow):
    house = await open_house(casino=WALLET)
    await live(house, ann=ann, annie=annie)
    await house.ask("boss", f"admin merge {order}")
    await house.refused("ann", "daily")
    await house.restart(down=DAY)
    assert await claim(house) == tomorrow


async def test_a_link_shares_it_and_an_unlink_does_not_copy_it(open_house):
    house = await open_house(tables=[table(channels=(MAIN, DISCORD))], casino=WALLET)
    await live(house, ann="xx.")
    code = re.search(r"code is (\w+)", await house.ask("ann", "link"))[1]
    await house.ask("annie", f"link {code}", DISCORD, private=True)
    assert await claim(house, "annie", DISCORD) == 3
    await house.ask("boss", "admin unlink annie discord")
    await house.restart(down=DAY)
    assert (await claim(house), await claim(house, "annie", DISCORD)) == (4, 1)


async def test_a_guest_who_logs_in_and_out_has_one_streak(open_house):
    house = await open_house(casino=WALLET)
    guest = {"identity": "irc:home/guest:ann!a@home", "guest": True, "address": "a@home"}
    assert await claim(house, **guest) == 1
    await house.service.carry_over("irc:home", guest["identity"], "irc:home/account:ann")
    for length, who in enumerate([{}, guest, {}, {}, {}, guest], 2):
        await house.wait(DAY)
        assert await claim(house, **who) == length


async def test_a_streak_from_an_older_database_goes_on(tmp_path):
    dump = dump_of(3).read_text(encoding="utf-8").replace('"daily_streak":1', '"daily_streak":6')
    run_sql(tmp_path / "old.db", dump)
    house = await House(tmp_path / "old.db", PLAN_2, seed=2).start()
    try:
        await house.refused("di", "daily", LOBBY)
        await house.wait(DAY)
        assert (await claim(house, "di", LOBBY), await claim(house, "bob", LOBBY)) == (7, 1)
    finally:
        await house.stop()
