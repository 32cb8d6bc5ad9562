"""A stateful property test: seeded random commands, timeouts, outages and restarts.

HOLECARD_SEEDS=200 searches further.
"""

import asyncio
import contextlib
import os
import random
import re
from collections import Counter

import pytest

from bot.api.news import Delivery
from bot.api.phrase import Style
from bot.api.plan import Plan
from bot.casino.stored.accounts import MAY_OWE, SEASONAL, AccountKind
from bot.engine.rules import PRESETS
from bot.persistence.records import decode_casino, decode_round
from tests.rigs.house import DISCORD, MAIN, SIDE, identity, table
from tests.rigs.role_server import GOLD, VIP, RoleServer
from tests.rigs.stores import Onlooker, stored_tables

STEPS = 400
CHIPS = SEASONAL - {AccountKind.SEASON_HOUSE}
NAMES = ("ann", "bob", "cy", "di", "eve")
CASH = "irc:home/#cash"
LOUNGE = "irc:home/#lounge"
CROWD = "irc:home/#crowd"
THRONG = [f"p{number}" for number in range(12)]
CHANNELS = (MAIN, MAIN, DISCORD, SIDE, CASH, CASH, LOUNGE)
GUESTS = ("di", "eve")
"""On IRC, where they share an address."""
MOVES = ("hit", "stand", "double", "split", "insure", "decline", "surrender", "redeal")
PLAYERS_SAY = (
    *("join", "j2", "leave", "leave 2", "sitout", "watch", "quit", "deal", "chips", "table", "who"),
    *("solo", "solo 20", "solo all", "blackjack", "blackjack 10"),
    *("bet", "bet 0", "bet 10 2", "balance", "top", "daily", "give {name} 300", "dm", "bell"),
    *("forget", "forget confirm", "seed luck", "verify", "count", "shoe", "season", "say hi"),
    *("own open 700", "own open", "own close", "own deposit 100", "own withdraw all"),
    *("own limits 10 20", "own limits 10 60", "whisper {name} hi", *MOVES),
)
ADMINS_SAY = (
    *("kick {name}", "ban {name}", "unban {name}", "unban {name}", "grant {name} -40", "close"),
    *("void", "pause", "resume", "resume", "ban {name} 2m", "ban di!*@h 1m", "ban account:cy 1m"),
    *("bans", "disqualify {name}", "disqualify {name} 1", "requalify {name}"),
    *("open", "open", "open vegas", "reset", "merge {name} {other}", "unlink {name} discord"),
    *("set seats 2", "set seats 7", "set min_bet 20", "set decks 2", "set turns together"),
    *(
        "set turns common",
        "set seats 9",
        "set rotate_rounds 1",
        "casino solo off",
        "casino solo on",
    ),
    *("set seats_per_player 1", "set seats_per_player 3", "set rules challenge", "grant {name} 9"),
    *("set funding cash", "set funding bank", "open lounge", "casino start_cash 300"),
)
CHANGES_SCORES = ("admin grant", "admin merge", "admin reset", "admin casino money", "link")


class Session:
    def __init__(self, house, chance):
        self.house, self.chance = house, chance
        self.sent, self.alone = [], True
        self.server = RoleServer(house)
        self.db = Onlooker(house.path)
        self.moneys, self.cash_won, self.last_round = {}, Counter(), 0

    @property
    def directory(self):
        return self.house.directory

    async def step(self):
        """Does something, and keeps the text of any commands in `sent`."""
        weights = {
            self.play_on: 60, self.player_speaks: 22, self.admin_speaks: 4, self.crowd: 3,
            self.time_passes: 6, self.outage: 3, self.link: 1, self.restart: 1,
            self.play_in_private: 8, self.play_in_crowd: 30, self.change_money: 1,
            self.go_shopping: 8,
        }  # fmt: skip
        self.sent = []
        await self.chance.choices(list(weights), list(weights.values()))[0]()
        await self.house.service.quiet()

    async def send(self, name, text, channel, **how):
        self.sent.append(text)
        if name in GUESTS and how.get("identity", channel).startswith("irc:"):
            how |= {"identity": f"irc:home/guest:{name}!u@h", "guest": True, "address": "u@h"}
        before = self.stored() if self.alone else None
        request = self.house.request(name, text, channel, **how)
        casinos = self.directory.casinos.values()
        banned = any(casino.bans.covering(request.who) for casino in casinos)
        reply = await self.house.send(name, text, channel, **how)
        if banned:  # it is stored that they have been told
            ignored = self.alone and self.house.service.is_banned(request.who, request.where)
            assert not ignored or reply.secret or reply.text is None, text
            return reply
        # A first bet that is short of chips still gets its seat, at which they can be borrowed.
        if before and not reply.ok and " is yours." not in str(reply.text):
            assert self.stored() == before, f"{text} was refused, and stored something"
        return reply

    def stored(self):
        return self.db.last_commit()

    async def play_on(self):
        chance, channel = self.chance, self.chance.choice(CHANNELS)
        found = self.directory.table_at(channel)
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

    async def play_in_private(self):
        hands = [table for table in self.directory.tables.by_id.values() if table.private]
        if hands:
            view = self.house.views[next(iter(self.chance.choice(hands).places))]
            person = view.seats[0].person
            text = self.chance.choice(view.prompts[0].moves) if view.prompts else "bet"
            channel = DISCORD if person.identity.startswith("discord") else MAIN
            await self.send(person.name, text, channel, identity=person.identity)

    async def play_in_crowd(self):
        chance, found = self.chance, self.directory.table_at(CROWD)
        if found is None:
            await self.send("boss", "admin open crowd", CROWD)
        for name in chance.sample(THRONG, 5):
            player = found and found.casino.players.with_identity(identity(name))
            visitor = player and found.visitors.get(player.id)
            text = chance.choice(["bet 5"] * 8 + ["chips", "sitout", "leave", "solo"])
            if visitor and visitor.ask:
                text = chance.choice(found.round.legal(visitor.ask.seat))
            await self.send(name, text, CROWD)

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
            self.chance.choice([MAIN, SIDE, CASH, LOUNGE, CROWD]),
        )
        await self.send("boss", f"admin {text}", channel)
        if text == "reset":
            await self.send("boss", "admin reset confirm", channel)

    async def change_money(self):
        text = f"admin casino money {self.chance.choice(['bank', 'wallet'])}"
        await self.send("boss", text, MAIN)
        await self.send("boss", f"{text} confirm", MAIN)

    async def go_shopping(self):
        chance, shop = self.chance, self.directory.casinos[1].shop
        answers = [Delivery(True), Delivery(False), Delivery(False, obstacle="absent")]
        self.server.answers = {role: chance.choice(answers) for role in (VIP, GOLD)}
        number = chance.choice(shop.items).number if shop.items else 0
        if not number or chance.random() < 0.2:
            ware = chance.choice([f"{VIP} 40 30m", f"{GOLD} 300", "Lucky 25 1h"])
            text = chance.choice([f"add {ware}"] * 3 + [f"remove {number}"])
            await self.send("boss", f"admin shop {text}", DISCORD)
        else:
            await self.send(chance.choice(NAMES), f"buy {number}", chance.choice([MAIN, DISCORD]))

    async def crowd(self):
        self.alone = False
        await asyncio.gather(
            *(self.chance.choice([self.play_on, self.player_speaks])() for _ in range(6))
        )
        self.alone = True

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
        await self.server.restart(down=self.chance.choice([0, 4000]))

    def accounts(self):
        """Every balance on disk, and how many rounds have been played."""
        return (
            self.db.rows("SELECT kind, holder, season, balance FROM accounts"),
            self.db.rows("SELECT count(*) FROM rounds"),
        )

    def check_saved(self):
        """What a start would load is what is in memory, although a crowd is saved seat by seat."""
        for saved in stored_tables(self.db):
            found = self.directory.tables.by_id[saved.id]
            assert (saved.visitors, saved.seats) == (found.visitors, found.seats)
            assert (saved.round and saved.round.boxes) == (found.round and found.round.boxes)
            assert (saved.round and saved.round.steps) == (found.round and found.round.steps)

    def check_one_money(self):
        """A wallet's score is the sum of the season's rounds against the house, and no others."""
        [(state,)] = self.db.rows("SELECT state FROM casinos WHERE id = 1")
        casino = decode_casino(state)
        season, money = casino.season.id, casino.chosen_money
        assert self.moneys.setdefault(season, money) == money, "a season has one money"
        sql = "SELECT id, season, record FROM rounds WHERE casino = 1 AND id > ? ORDER BY id"
        for number, of, stored in self.db.rows(sql, self.last_round):
            self.last_round, record = number, decode_round(stored)
            if record.funding == "cash":
                self.cash_won[of] += sum(box.net for box in record.boxes)
        sql = "SELECT score + uncounted FROM standings WHERE casino = 1 AND season = ?"
        if money == "wallet":
            assert sum(won for (won,) in self.db.rows(sql, season)) == self.cash_won[season]

    def check_tables(self):
        for found in self.directory.tables.by_id.values():
            bans = self.directory.casino_with(found).bans
            for player, visitor in found.visitors.items():
                assert visitor.leaving or not bans.of_player(found.casino.players[player])
            if found.round or not (found.mode.why_held() or found.paused):
                assert bool(found.timers.countdowns) == bool(found.seats or found.waiting), "stuck"
            hidden = found.round.hidden() if found.round else []
            for channel in (
                self.directory.runtime.connected.intersection(found.places) if hidden else ()
            ):
                view = self.house.views[channel]
                assert view.dealer == (None, found.round.up)
                # One deck has each card once, so the hole card must be nowhere at all.
                if found.rules.decks == 1 and found.shoe.drawn <= 52:
                    assert repr(hidden[0]) not in repr((view.seats, view.prompts))
                    this_round = self.house.last(channel).rpartition("Dealer ??")
                    assert not this_round[1] or Style().card(hidden[0]) not in this_round[2]


def scores(accounts):
    totals = Counter()
    for kind, holder, season, balance in accounts:
        if season and holder:
            totals[holder, season, kind == "season_house"] += balance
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
        table("lounge", [LOUNGE], rules="lounge", **both),
        table("crowd", [CROWD], rules="crowd", gather_seconds=5, bet_seconds=600),
    )
    casino = {"owned_tables": CASH, "money": ("bank", "wallet")[seed // 2 % 2]}
    house = await open_house(None, plan=Plan(tables, casino))
    session = Session(house, chance)
    await house.play(", ".join(f"{name}: bet 5" for name in THRONG), CROWD)
    await house.wait(5)
    before, rounds = session.accounts()
    for _ in range(STEPS):
        await session.step()
        session.check_tables()
        session.check_saved()
        session.check_one_money()
        accounts, rounds_now = session.accounts()
        assert sum(balance for *_, balance in accounts) == 0
        assert all(balance >= 0 or kind in MAY_OWE for kind, *_, balance in accounts)
        cash = ("cash", "cash_stake", "cash_house", "season_house", "table_bank", "mint")
        assert sum(balance for kind, *_, balance in accounts if kind in cash) == 0
        if rounds_now == rounds and not any(s.startswith(CHANGES_SCORES) for s in session.sent):
            assert scores(accounts) == scores(before), session.sent
        before, rounds = accounts, rounds_now
    house.books()
    for channel in house.service.channels("irc:home"):
        await house.send("boss", "admin resume", channel)
    session.server.answers.clear()
    await house.wait(7200)
    assert not any(
        found.seats or found.waiting for found in session.directory.tables.by_id.values()
    )
    for each in session.directory.tables.by_id.values():
        for channel in each.places:  # news is tried again for as long as its channel is cut off
            house.service.connected(channel)
    await house.wait(600)
    await house.wait(24 * 3600)  # until all that was bought for a time has run out
    assert house.clock.pending == 0 and not session.server.holders[VIP]
    with contextlib.closing(session.db) as db:
        postings = db.rows("SELECT DISTINCT source_kind, target_kind, reason FROM ledger")
        [(played,)] = db.rows("SELECT count(*) FROM rounds")
        [(free, passed_on)] = db.rows(
            "SELECT count(CASE WHEN reason = 'starting cash' AND source_kind = 'mint' THEN 1 END),"
            " count(CASE WHEN target_kind = 'table_bank' AND reason = 'loss' THEN 1 END)"
            " FROM ledger JOIN players p"
            " ON p.id = CASE WHEN source > target THEN source ELSE target END WHERE guest = 1"
        )
    assert played > 20
    assert free <= 1 and not passed_on
    for source, target, reason in postings:
        assert (source in CHIPS) == (target in CHIPS)
        is_free = reason in ("starting cash", "daily", "grant", "purchase", "refund")
        assert is_free or AccountKind.MINT not in (source, target)
