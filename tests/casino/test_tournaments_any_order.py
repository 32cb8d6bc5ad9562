"""A property test: entries, withdrawals, bans, timeouts, restarts and resets, in a seeded order.

HOLECARD_SEEDS=200 searches further.
"""

import os
import random
import re

import pytest

from bot.engine.rules import PRESETS
from bot.persistence.snapshot import reading
from tests.rigs.house import MAIN, RESET, identity

SAID = ("leave", "quit", "enter", "sitout", "chips", "solo", "bet 5", "table", "forget", "join")
ORDERED = ("kick {}", "ban {}", "unban {}", "set decks 2", "void", "tournament start", "pause")


async def step(house, chance, names):
    view, name, lot = house.view, chance.choice(names), chance.random()
    bettors = view.call.awaited if view.call else ()
    if lot < 0.86 and (view.prompts or bettors):
        for prompt in chance.sample(view.prompts, min(4, len(view.prompts))):
            await house.send(prompt.person.name, chance.choice(prompt.moves))
        for person in chance.sample(bettors, min(4, len(bettors))):
            amount = chance.choice(["20", "20", "20", "50", "100", "half", "all", "30 secret"])
            await house.send(person.name, f"bet {amount}", hidden=True)
        await house.wait(2 if view.crowd else 0)
    elif lot < 0.94:
        await house.wait(chance.choice([5, 21]))
    elif lot < 0.96:
        text = chance.choice(SAID)
        if text != "solo" or view.seats_of(identity(name)):  # else it would play for the score
            await house.send(name, text)
    elif lot < 0.975:
        await house.send("boss", f"admin {chance.choice(ORDERED).format(name)}")
        await house.send("boss", "admin resume")
    elif lot < 0.98:
        for text in RESET.split(", "):
            await house.send(*text.split(": "))
    elif lot < 0.99:
        house.service.person_left(MAIN, identity(name))
        await house.service.quiet()
    else:
        await house.restart(down=chance.choice([0, 600]))


@pytest.mark.parametrize("seed", range(int(os.environ.get("HOLECARD_SEEDS", "10"))))
async def test_each_place_is_as_told_and_nothing_else_is_touched(open_house, seed):
    chance = random.Random(seed)
    preset = chance.choice([name for name in PRESETS if name != "owner"])
    house = await open_house(None, rules=preset)
    names = [f"p{number}" for number in range(chance.choice([3, 7, 9, 16]))]
    await house.play("boss: admin tournament open")
    for name in [*chance.sample(names, len(names)), *chance.choices(names, k=3)]:
        await house.send(name, "enter")
    withdrawn = chance.choice(names)
    await house.play(f"{withdrawn}: leave, boss: admin tournament start")
    await house.send("late", chance.choice(["enter", "join", "bet 30"]))
    names.append("late")
    for _ in range(3000):
        if house.view.tournament is None:
            break
        await step(house, chance, names)
    else:
        pytest.fail("it does not end")
    house.books()
    with reading(house.path) as db:
        placed = db.rows("SELECT name, place, points FROM placings JOIN players ON id = player")
        accounts = db.rows("SELECT kind, balance FROM accounts")
        assert db.rows("SELECT * FROM standings WHERE score != 0 OR rounds > 0") == []
    assert len({name for name, *_ in placed}) == len(placed) > 1
    told = [(a.person.name, str(a.text)) for update in house.updates for a in update.asides]
    for name, text in told:
        if said := re.search(r"in (\d+)\w+ place, with (\d+)", text):
            assert (name, int(said[1]), int(said[2])) in placed
    for _, place, points in placed:
        assert place == 1 + sum(other < place for _, other, _ in placed)
        assert points == 1 + sum(other > place for _, other, _ in placed) + 3 * (place == 1)
    assert accounts and all(kind.startswith("tournament") and not held for kind, held in accounts)
    assert house.view.rules.funding == PRESETS[preset].funding and house.seated() == []
