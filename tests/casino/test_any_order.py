"""A stateful property test: seeded random commands, timeouts, outages and restarts.

HOLECARD_SEEDS=200 searches further.
"""

import asyncio
import contextlib
import os
import random
import re
import sqlite3
from collections import Counter

import pytest

from bot.api.phrase import Style
from bot.api.plan import Plan
from bot.casino.books import MAY_OWE, SEASONAL, Kind
from bot.engine.rules import PRESETS
from tests.rigs.house import DISCORD, MAIN, SIDE, identity, table

STEPS = 500
NAMES = ("ann", "bob", "cy", "di", "eve")
CASH = "irc:home/#cash"
CHANNELS = (MAIN, MAIN, DISCORD, SIDE, CASH, CASH)
MOVES = ("hit", "stand", "double", "split", "insure", "decline", "surrender", "redeal")
PLAYERS_SAY = (
    *("join", "j2", "leave", "leave 2", "sitout", "watch", "quit", "deal", "chips", "table", "who"),
    *("bet", "bet 0", "bet 10 2", "balance", "top", "daily", "give {name} 300", "dm", "bell"),
    *("forget", "forget confirm", "seed luck", "verify", "count", "shoe", "season", "say hi"),
    *("own open 700", "own open", "own close", "own deposit 100", "own withdraw all"),
    *("own limits 10 20", "own limits 10 60", "whisper {name} hi", *MOVES),
)
ADMINS_SAY = (
    *("kick {name}", "ban {name}", "unban {name}", "unban {name}", "grant {name} -40", "close"),
    *("open", "open", "open vegas", "reset", "merge {name} {other}", "unlink {name} discord"),
    *("set seats 2", "set seats 7", "set min_bet 20", "set decks 2", "set turns together"),
    *("set seats_per_player 1", "set seats_per_player 3", "set rules challenge", "grant {name} 9"),
)
CHANGES_SCORES = ("admin grant", "admin merge", "admin reset", "link")


class Session:
    def __init__(self, house, chance):
        self.house, self.chance = house, chance
        self.sent = []
        self.db = sqlite3.connect(house.path)

    @property
    def floor(self):
        return self.house.service._floor

    async def step(self):
        """Does something, and keeps the text of any commands in `sent`."""
        weights = {
            self.play_on: 60, self.player_speaks: 22, self.admin_speaks: 4, self.crowd: 3,
            self.time_passes: 6, self.outage: 3, self.link: 1, self.restart: 1,
        }  # fmt: skip
        self.sent = []
        await self.chance.choices(list(weights), list(weights.values()))[0]()
        await self.house.service.quiet()

    async def send(self, name, text, channel, **how):
        self.sent.append(text)
        return await self.house.send(name, text, channel, **how)

    async def play_on(self):
        chance, channel = self.chance, self.chance.choice(CHANNELS)
        found = self.floor.channels.get(channel)
        view = self.house.views.get(channel)
        if not (found and found.open):
            text = "own open 700" if channel == CASH else "admin open"
            await self.send(chance.choice(NAMES), text, channel, admin=True)
        elif view and (view.prompts or (view.call and view.call.awaited)):
            prompt = chance.choice(view.prompts) if view.prompts else None
            person = prompt.person if prompt else chance.choice(view.call.awaited)
            text = chance.choice(prompt.moves) if prompt else chance.choice(["bet min", "bet all"])
            await self.send(person.name, text, person.channel, identity=person.identity)
        else:
            await self.send(chance.choice(NAMES), chance.choice(["bet 20", "deal"]), channel)

    def fill(self, text):
        name, other = (f"#{self.chance.randint(1, 9)}" for _ in range(2))
        return text.format(name=name, other=other)

    async def player_speaks(self):
        chance = self.chance
        text, private = self.fill(chance.choice(PLAYERS_SAY)), chance.random() < 0.2
        await self.send(chance.choice(NAMES), text, chance.choice(CHANNELS), private=private)

    async def admin_speaks(self):
        text, channel = (
            self.fill(self.chance.choice(ADMINS_SAY)),
            self.chance.choice([MAIN, SIDE, CASH]),
        )
        await self.send("boss", f"admin {text}", channel)
        if text == "reset":
            await self.send("boss", "admin reset confirm", channel)

    async def crowd(self):
        await asyncio.gather(
            *(self.chance.choice([self.play_on, self.player_speaks])() for _ in range(6))
        )

    async def time_passes(self):
        await self.house.wait(self.chance.choice([1, 5, 21, 45, 310]))

    async def outage(self):
        service, channel = self.house.service, self.chance.choice(CHANNELS)
        person = identity(
            self.chance.choice(NAMES), "discord" if channel == DISCORD else "irc:home"
        )
        self.house.delivering = self.chance.random() < 0.8
        self.chance.choice([service.connected] * 3 + [service.disconnected])(channel)
        self.chance.choice([service.person_left, service.person_back])(channel, person)

    async def link(self):
        offer = await self.send(self.chance.choice(NAMES), "link", MAIN)
        if code := re.search(r"code is (\w+)", str(offer.text)):
            name = self.chance.choice([*NAMES, "fay", "gil", "hal"])
            await self.send(name, f"link {code[1]}", DISCORD, private=True)

    async def restart(self):
        await self.house.restart(down=self.chance.choice([0, 4000]))

    def accounts(self):
        """Every balance on disk, and how many rounds have been played for the tournament."""
        return (
            self.db.execute("SELECT kind, holder, season, balance FROM accounts").fetchall(),
            self.db.execute("SELECT total(rounds) FROM standings").fetchone(),
        )

    def check_tables(self):
        for found in self.floor.tables.values():
            if not found.season_ending or found.round:  # else it waits for another table's round
                assert bool(found.countdowns) == bool(found.seats or found.waiting), "stuck"
            hidden = found.round.hidden() if found.round else []
            for channel in self.floor.connected.intersection(found.channels) if hidden else ():
                view = self.house.views[channel]
                assert view.dealer == (None, found.round.up)
                # One deck has each card once, so the hole card must be nowhere at all.
                if found.rules.decks == 1 and found.shoe.drawn <= 52:
                    assert repr(hidden[0]) not in repr((view.seats, view.prompts))
                    this_round = self.house.last(channel).rpartition("Dealer ??")
                    assert not this_round[1] or Style().card(hidden[0]) not in this_round[2]


def scores(accounts):
    totals = Counter()
    for _, holder, season, balance in accounts:
        if season and holder:
            totals[holder, season] += balance
    return totals


@pytest.mark.parametrize("seed", range(int(os.environ.get("HOLECARD_SEEDS", "6"))))
async def test_the_books_balance_and_no_table_sticks(open_house, seed):
    chance = random.Random(seed)
    presets = [name for name, rules in PRESETS.items() if rules.funding == "bank"]
    both = {"turns": ("in_order", "together")[seed % 2], "seats_per_player": 1 + seed % 3}
    tables = (
        table("main", [MAIN, DISCORD], rules=presets[seed % 4], seats=3, decks=1, **both),
        table("side", [SIDE], rules="challenge", max_bet=1500, gather_seconds=5, **both),
        table("cash", [CASH], rules="owner", **both),
    )
    house = await open_house(None, plan=Plan(tables, {"owned_tables": CASH}))
    session = Session(house, chance)
    before, bank_rounds = session.accounts()
    for _ in range(STEPS):
        await session.step()
        session.check_tables()
        accounts, rounds_now = session.accounts()
        assert sum(balance for *_, balance in accounts) == 0
        assert all(balance >= 0 or kind in MAY_OWE for kind, *_, balance in accounts)
        cash = (Kind.CASH, Kind.CASH_STAKE, Kind.TABLE_BANK, Kind.MINT)
        assert sum(balance for kind, *_, balance in accounts if kind in cash) == 0
        if rounds_now == bank_rounds and not any(
            s.startswith(CHANGES_SCORES) for s in session.sent
        ):
            assert scores(accounts) == scores(before), session.sent
        before, bank_rounds = accounts, rounds_now
    house.books()
    await house.wait(7200)
    assert not any(found.seats or found.waiting for found in session.floor.tables.values())
    assert house.clock.pending == 0
    with contextlib.closing(session.db) as db:
        postings = db.execute(
            "SELECT DISTINCT source_kind, target_kind, reason FROM ledger"
        ).fetchall()
        [(played,)] = db.execute("SELECT count(*) FROM rounds")
    assert played > 20
    for source, target, reason in postings:
        assert (source in SEASONAL) == (target in SEASONAL)
        assert Kind.MINT not in (source, target) or reason in ("starting cash", "daily")
