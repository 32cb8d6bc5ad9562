"""Writes a dump of today's format. Once a format is released, its dump is never made again.

python -m tests.persistence.make_fixture
"""

import asyncio
import tempfile
from pathlib import Path

from bot.api.plan import Plan
from bot.engine.contest import LATE_HANDS
from bot.persistence import files, schema
from tests.rigs.house import LOBBY, MAIN, SIDE, House, table

PLAN = Plan((table(), table("challenge", [SIDE], rules="challenge")), {"owned_tables": LOBBY})

PLAY = [
    (MAIN, "ann: join, bob: join, ann: bet 10, bob: bet 25"),
    (MAIN, "finish"),
    (MAIN, "boss: admin reset, boss: admin reset confirm, boss: admin grant bob 50"),
    (SIDE, "cy: bet 100"),
    (SIDE, "finish"),
    (SIDE, "cy: bet 50"),
    (LOBBY, "olga: own open 800, boss: admin set gather_seconds 0, di: daily, di: bet 20"),
    (LOBBY, "finish"),
    (LOBBY, "di: bet 30"),
    (MAIN, "ann: bet 15, bob: bet 20, ann: stand"),
]

CROWD, NIGHT = "irc:home/#crowd", "irc:home/#night"
PLAN_2 = Plan(
    (*PLAN.tables, table("crowd", [CROWD], rules="crowd"), table("night", [NIGHT])), PLAN.casino
)
THRONG = [f"p{number}" for number in range(9)]
OPENING = "boss: admin tournament open, fay: enter, gil: enter, boss: admin tournament start"
PLAY += [
    (CROWD, ", ".join(f"{name}: {text}" for text in ("join", "bet 10") for name in THRONG)),
    (CROWD, "p0: hit, p1: stand"),
    (SIDE, "eve: solo 20"),
    (NIGHT, f"{OPENING}, gil: leave"),
    *[(NIGHT, "fay: bet 20"), (NIGHT, "finish")] * LATE_HANDS,
    (NIGHT, f"{OPENING}, boss: admin ban *!*@spam.example"),
]


def dump_of(version):
    return Path(__file__).with_name(f"format_{version}.sql")


async def finish_round(house, channel):
    while awaited := house.awaited(channel):
        insurance = "decline" in house.views[channel].prompts[0].moves
        await house.ask(awaited[0], "decline" if insurance else "stand", channel)
    return house.last(channel)


async def make(path):
    """The shoes are really shuffled, so the dump pins the shuffle too."""
    house = await House(path, PLAN_2).start()
    for channel, script in PLAY:
        await (finish_round(house, channel) if script == "finish" else house.play(script, channel))
    await house.ask(house.views[NIGHT].bettor.person.name, "bet 300", NIGHT, private=True)
    assert all(map(house.awaited, (MAIN, SIDE, LOBBY, CROWD))), "these should be in a round"
    await house.stop()
    with files.read_only(path) as db:
        version = files.version(db)
        lines = [
            *db.iterdump(),
            f"PRAGMA application_id = {schema.APPLICATION_ID};",
            f"PRAGMA user_version = {version};",
        ]
    dump_of(version).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(make(Path(folder, "holecard.db")))
