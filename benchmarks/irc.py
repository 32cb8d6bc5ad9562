"""Lines and seconds on IRC at the default flood budget: tables, a crowd, a tournament, answers.

The server and the clients are real. The clock is simulated, so an hour's play takes seconds.
Players think for about 3 s over each decision, and the run fails if one of them loses a turn.
"""

import asyncio
import contextlib
import random
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks.support.measuring import report
from tests.rigs import irc_entrants
from tests.rigs.irc_client import IrcClient
from tests.rigs.irc_dealer import IrcDealer
from tests.rigs.irc_onlookers import answer_time, play_briskly
from tests.rigs.irc_players import NICKS
from tests.rigs.ircd import IrcServer

TINY = {"rounds": 1, "crowd": 8, "crowd_rounds": 2, "entrants": 5, "questions": 1}
TABLES = {
    "one seat": (1, "in_order"),
    "seven seats": (7, "in_order"),
    "seven seats together": (7, "together"),
}
QUESTIONS = (("bob", "!rules"), ("bob", "!help"), ("cyrus", "!top"), ("dolores", "!who"))
"""Who asks what. Dolores is an admin."""


@contextlib.asynccontextmanager
async def channel(folder, nicks, table, **network):
    """A dealer on a new server, and a client for each nick."""
    async with contextlib.AsyncExitStack() as stack:
        server = stack.enter_context(IrcServer())
        clients = await asyncio.gather(*(IrcClient.on(server, nick) for nick in nicks))
        for client in clients:
            stack.push_async_callback(client.close)
        path = Path(tempfile.mkdtemp(dir=folder), "holecard.db")
        dealer = await IrcDealer(server, path, table=table, burst=4, **network).start()
        stack.push_async_callback(dealer.stop)
        yield dealer, clients


async def tables(folder, rounds):
    for name, (seats, turns) in TABLES.items():
        async with channel(folder, NICKS[:seats], {"turns": turns}) as (dealer, clients):
            await dealer.seat(*clients)
            lines, seconds = await dealer.play_rounds(clients, rounds)
        report(f"{name}, lines", lines, "a round", digits=1)
        report(f"{name}, time", seconds, "s a round", digits=0)


async def common_hand(folder, players, rounds):
    nicks = [f"player{number}" for number in range(players)]
    async with channel(folder, nicks, {"rules": "crowd", "gather_seconds": 10}) as (
        dealer,
        clients,
    ):
        first, *rest = map(len, await dealer.play_as_crowd(clients, rounds))
    report("crowd, the round in which it arrives", first, "lines")
    report("crowd, later rounds on average", statistics.fmean(rest), "lines", digits=1)
    report("crowd, later rounds at most", max(rest), "lines")


async def tournament(folder, entrants):
    nicks, admins = ["boss", *irc_entrants.NICKS[:entrants]], irc_entrants.ADMINS
    async with channel(folder, nicks, {"dm_prompts": "true"}, admins=admins) as (dealer, clients):
        boss, *players = clients
        seconds = await irc_entrants.hold_tournament(dealer, boss, players)
    report("tournament, from start to result", seconds / 60, "minutes", digits=1)
    report("tournament, with its sign-up", len(boss.heard()), "lines")


async def answers(folder, questions):
    """Onlookers ask for long answers while one player moves every one or two seconds."""
    network = {"user_commands_per_minute": 10, "admins": ("mask:dolores!*@*",)}
    waits, chance = defaultdict(list), random.Random(1)
    async with channel(folder, NICKS[:4], {"dm_prompts": "true"}, **network) as (dealer, clients):
        by_nick, player = {client.nick: client for client in clients}, clients[0]
        play_briskly(dealer, player)
        began = dealer.clock.steady()
        for nick, command in QUESTIONS * questions:
            await dealer.wait(chance.uniform(2, 10), *clients)
            asker = "an admin" if nick == "dolores" else "an onlooker"
            waits[asker].append(await answer_time(dealer, by_nick[nick], command, player))
        minutes = (dealer.clock.steady() - began) / 60
        report("the fast player", dealer.service.status().rounds / minutes, "rounds a minute")
    for asker, seconds in waits.items():
        report(f"an answer to {asker}, median", statistics.median(seconds), "s", digits=1)
        report(f"an answer to {asker}, longest", max(seconds), "s", digits=1)


async def measure(folder, *, rounds=200, crowd=40, crowd_rounds=10, entrants=30, questions=25):
    await tables(folder, rounds)
    await common_hand(folder, crowd, crowd_rounds)
    await tournament(folder, entrants)
    await answers(folder, questions)
