"""A crowd, private hands and a cash table, played without end so that the process can be killed.

An admin changes the casino's money again and again meanwhile.

python -m tests.faults.busy_casino DATABASE SEED prints a line of JSON for each answered move.
"""

import asyncio
import json
import random
import sys

from bot.api.address import read_address
from bot.api.plan import Plan
from bot.casino import views
from tests.rigs.house import MAIN, SIDE, House, identity, table

PLAYERS = {
    **{f"crowd{number}": (MAIN, "bet 5") for number in range(20)},
    **{f"alone{number}": (MAIN, "solo 5") for number in range(2)},
    **{f"cash{number}": (SIDE, "solo 1") for number in range(2)},
}
PLAN = Plan(
    (
        table(rules="crowd", buy_in=100_000),
        table("side", [SIDE], rules="lounge", min_bet=1, turns="common"),
    ),
    {"start_cash": "100000"},
)


async def play(house, name, chance):
    channel, bet = PLAYERS[name]
    bet = "bet 1" if name == "cash0" else bet
    casino = house.directory.casinos[1]
    while True:
        await asyncio.sleep(chance.uniform(0, 0.02))
        player = casino.players.with_identity(identity(name))
        found = player and casino.seated_at(player.id)
        view = found and views.own_view(found, player.id)
        if view and view.prompts:
            move, number = chance.choice(view.prompts[0].moves), found.rounds
            reply = await house.service.handle(house.request(name, move, channel, hidden=True))
            if reply.ok:
                last = reply.view and reply.view.last
                result = [last.number, last.seats[0].box.net] if last and last.seats else None
                print(json.dumps([found.id, number, player.id, move, result]), flush=True)
        elif not (view and view.has_stake(identity(name))):
            await house.service.handle(house.request(name, bet, channel, hidden=True))


async def change_money(house, chance):
    casino = house.directory.casinos[1]
    while True:
        await asyncio.sleep(chance.uniform(0, 0.1))
        if casino.season.played and not casino.ending:
            text = f"admin casino money {'bank' if casino.has_wallet else 'wallet'}"
            for typed in (text, f"{text} confirm"):
                await house.service.handle(house.request("boss", typed))


async def main(path, seed):
    house = await House(path, PLAN, seed=seed).start()
    players = (play(house, name, random.Random(name + seed)) for name in PLAYERS)
    await asyncio.gather(*players, change_money(house, random.Random(seed)))


if __name__ == "__main__":
    asyncio.run(main(read_address(sys.argv[1]), sys.argv[2]))
