"""A property test: sign-ups are opened, entered, moved and cancelled in a seeded order.

HOLECARD_SEEDS=200 searches further.
"""

import os
import random

import pytest

from bot.casino.tournaments import lineup
from tests.rigs.house import MAIN, SIDE, table

NAMES = ("ann", "bob", "cy", "dee")
SAID = (*["enter"] * 5, "enter {}", "tournament withdraw confirm", "tournament open", "leave")
SAID += ("bet 20", "stand", "forget", "forget confirm", "tournament {}")
ORDERED = (
    *("tournament open", "tournament open 2h", "tournament open 3d", "tournament start"),
    *("tournament start {}", "tournament cancel", "tournament cancel {}", "close", "open", "open"),
    *("casino tournament_times fri 20:00", "casino tournament_times wed 13:00, wed 13:20"),
    *("casino tournament_times none", "casino time_zone Asia/Tokyo", "casino time_zone UTC"),
    *("merge dee cy", "kick ann", "reset", "reset confirm"),
)


@pytest.mark.parametrize("seed", range(int(os.environ.get("HOLECARD_SEEDS", "8"))))
async def test_none_is_doubled_stranded_or_missing(open_house, seed):
    chance = random.Random(seed)
    settings = {"tournament_times": "wed 13:00", "member_tournaments": "true"}
    house = await open_house(None, tables=[table(), table("side", [SIDE])], casino=settings)
    for _ in range(150):
        [casino] = house.directory.casinos.values()
        lot, at = chance.random(), chance.choice([MAIN, MAIN, SIDE])
        number = casino.sign_ups.count - chance.randrange(3)
        if lot < 0.55:
            await house.send(chance.choice(NAMES), chance.choice(SAID).format(number), at)
        elif lot < 0.8:
            await house.send("boss", f"admin {chance.choice(ORDERED).format(number)}", at)
        elif lot < 0.96:
            await house.wait(chance.choice([20, 300, 1800, 40_000]))
        else:
            await house.restart(down=chance.choice([0, 900, 300_000]))
            continue

        planned, now = [each for _, each in lineup.scheduled(casino)], house.clock.now()
        slots = [each.weekly for each in planned if each.weekly]
        assert len(set(slots)) == len(slots)
        assert len({each.sign_up for each in planned}) == len(planned)
        assert all(each.due or each.starts_at > now for each in planned)
        assert all(casino.players[player].name for each in planned for player in each.entries)
        for at_table in casino.tables.values():
            assert at_table.open or at_table.round or not at_table.tournament
            assert not any(each.contest for each in at_table.later_tournaments)
        if casino.settings.tournament_times == "none":
            assert all(each.due for each in planned if each.weekly)
        elif any(each.open for each in casino.public_tables()):
            is_skipped_for_weeks = max(casino.sign_ups.slots) > now + 21 * 24 * 3600
            assert slots or is_skipped_for_weeks
