"""A property test: what happens beside a player changes none of their money, limits or ranks.

Two casinos are dealt the same cards, and their bystanders say the same things. In one of them a
tournament, a pause or a season's end comes between their commands. HOLECARD_SEEDS=200 searches
further.
"""

import contextlib
import hashlib
import os
import random
import re
from collections import Counter

import pytest

from bot.api.keys import private_place
from bot.api.plan import Plan
from bot.engine.moves import Move
from bot.persistence.queries import seasons
from bot.persistence.snapshot import reading
from tests.rigs.house import LOBBY, MAIN, RESET, SIDE, STYLE, House, identity, table

STEPS = 40
FREE = (Move.HIT, Move.STAND, Move.DECLINE, Move.SURRENDER)
"""Moves that take no more chips. A new season lends anew, so the chips in hand may differ."""
BYSTANDERS = ("cy", "di", "eve")
ENTRANTS = ("ann", "bob")
CASINOS = (
    ({}, {"rules": "lounge"}),
    ({"rules": "lounge"}, None),
    ({"max_bet": 20}, None),
    ({"rules": "challenge"}, {"rules": "vegas", "min_bet": 25}),
    ({"rules": "lounge", "max_bet": 50}, {"max_bet": 20}),
)
"""The settings of the table at which things happen, and of any other."""


def without_last_place(reply):
    return re.sub(r"\s*You finished season.*", "", str(reply.text))


class World:
    def __init__(self, path, seed):
        main, side = CASINOS[seed % len(CASINOS)]
        tables = (table(**main), *([table("side", [SIDE], **side)] if side else []))
        casino = {"owned_tables": "nowhere", "season_rounds": str(8 * (seed // len(CASINOS) % 2))}
        self.house = House(path, Plan(tables, casino))
        self.house.secret = self.secret
        self.seed, self.step, self.has_side = seed, 0, side is not None
        self.script, self.seen = random.Random(seed), []
        self.rankings = [[]]
        """After each round."""
        self.disturb = None

    def secret(self):
        """The same in both casinos, however many shoes the tournament takes."""
        return hashlib.sha256(f"{self.seed} {self.step}".encode()).hexdigest()

    async def say(self, name, text, at):
        if self.disturb:
            await self.disturb()
        return await self.house.send(name, text, at)

    async def take_step(self):
        self.step += 1
        name, amount = self.script.choice(BYSTANDERS), self.script.choice([5, 20, 25, 100, 150])
        doing = self.script.choice(["private"] * 3 + ["table", "daily", "give", "wait"])
        if doing == "private":
            asked_at = self.script.choice([MAIN, LOBBY, SIDE])
            place = private_place(identity(name), 1)
            for text in (f"solo {amount}", "solo")[: self.script.randint(1, 2)]:
                await self.play_round(name, text, asked_at, place)
            await self.say(name, "leave", asked_at)
        elif doing == "table" and self.has_side:
            await self.play_round(name, f"bet {amount}", SIDE, SIDE)
            await self.say(name, "quit", SIDE)
        elif doing == "wait":
            await self.house.wait(10)
        else:
            text = "daily" if doing == "daily" else f"give {self.script.choice(BYSTANDERS)} 5"
            self.seen.append((name, text, without_last_place(await self.say(name, text, MAIN))))

    async def play_round(self, name, text, at, place):
        """Keeps the rules of the round, its cards and its result, or why there was none."""
        reply = await self.say(name, text, at)
        if not reply.ok and "!chips" in reply.text.render(STYLE):
            await self.say(name, "chips", at)
            reply = await self.say(name, text, at)
        if not reply.ok:
            self.seen.append((name, text, without_last_place(reply)))
            return
        while prompts := self.house.views[place].prompts:
            moves = [move for move in prompts[0].moves if move in FREE]
            assert (await self.say(name, self.script.choice(moves), at)).ok
        view = self.house.views[place]
        self.seen.append((name, text, view.rules, [seat.box for seat in view.last.seats]))
        self.rankings.append(self.ranks())

    def money(self):
        """A score is summed over the seasons, as the end of one only draws a line under it."""
        totals = Counter()
        with reading(self.house.path) as db:
            for name, kind, season, balance in db.rows(
                "SELECT name, kind, season, balance FROM accounts JOIN players ON id = holder"
            ):
                if name in BYSTANDERS:
                    totals[name, "score" if season else kind] += balance
        return totals

    def ranks(self):
        """In the first season."""
        rows = seasons.exported_standings(self.house.path)
        return [(r.name, r.rank, r.score, r.rounds) for r in rows if r.season == 1 and r.rounds]

    async def lasting_boards(self):
        replies = [await self.house.send("cy", f"top {board}") for board in ("cash", "challenge")]
        return [without_last_place(reply) for reply in replies]


class Neighbours:
    """Each of their acts takes no time, so that both casinos' clocks agree."""

    def __init__(self, house, seed):
        self.house, self.chance, self.acts = house, random.Random(-seed), Counter()

    async def tournament(self):
        house, view = self.house, self.house.view
        if view.tournament is None:
            entries = ", ".join(f"{name}: enter" for name in ENTRANTS)
            await house.play(f"boss: admin tournament open, {entries}")
            await house.play("boss: admin tournament start")
            self.acts["tournament"] += 1
        elif self.chance.random() < 0.03:
            await house.play("boss: admin tournament cancel")
        elif view.prompts:
            prompt = view.prompts[0]
            move = "decline" if Move.DECLINE in prompt.moves else "stand"
            await house.send(prompt.person.name, move)
        elif view.call and view.call.awaited:
            await house.send(view.call.awaited[0].name, self.chance.choice(["bet min", "bet max"]))

    async def pause(self):
        if self.chance.random() < 0.3:
            await self.house.play(f"boss: admin {'resume' if self.house.view.paused else 'pause'}")
            self.acts["pause"] += 1

    async def reset(self):
        if self.chance.random() < 0.12 and not self.house.directory.casinos[1].ending:
            await self.house.play(RESET)
            self.acts["reset"] += 1

    async def all_three(self):
        await self.chance.choice([self.pause, self.reset, *[self.tournament] * 4])()


@pytest.mark.parametrize("beside", ["tournament", "pause", "reset", "all_three"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("HOLECARD_SEEDS", "6"))))
async def test_a_bystander_fares_the_same(new_address, caplog, seed, beside):
    calm, busy = World(new_address(), seed), World(new_address(), seed)
    neighbours = Neighbours(busy.house, seed)
    busy.disturb = getattr(neighbours, beside)
    async with contextlib.AsyncExitStack() as stack:
        for world in (calm, busy):
            stack.push_async_callback((await world.house.start()).stop)
        for _ in range(STEPS):
            for world in (calm, busy):
                await world.take_step()
            assert busy.seen == calm.seen
            assert busy.money() == calm.money()
            assert await busy.lasting_boards() == await calm.lasting_boards()
            assert busy.ranks() in calm.rankings[0 if neighbours.acts["reset"] else -1 :]
    assert neighbours.acts and sum(len(each) == 4 for each in calm.seen) >= 5
    assert busy.house.books() and not caplog.text
