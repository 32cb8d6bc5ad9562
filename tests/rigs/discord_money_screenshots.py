"""The pictures of a member's first day and return under each money, and of going broke.

All of them go into a folder that is named. Without one, docs/images gets those that the docs show.
"""

import asyncio
import sys
from pathlib import Path

from bot.adapters.discord_support.tables.live_table import WATCHED_SECONDS
from tests.rigs.discord_camera import shoot, staged

IN_THE_DOCS = ("bank-first-hand", "wallet-first-day", "broke")
WIN, LOSE = "TS 9H QD KC", "9S KH 8D QC"
DAY = 24 * 3600


class Album:
    def __init__(self, folder, names):
        self._folder, self._names = folder, names

    async def add(self, name, server, guest, message=None, **shown):
        if not self._names or name in self._names:
            await shoot(server, self._folder / f"{name}.png", guest, message, **shown)


def close_discord(server, guest):
    """The messages that only the guest can see do not outlast their visit."""
    for message in guest.sees():
        server.backend.delete_message(server.channel.id, message.id)


async def set_up(server, **settings):
    for key, value in {"min_rounds": 1, **settings}.items():
        await server.boss.slash("admin casino", key=key, value=str(value))


async def play(guest, amount):
    await guest.slash("blackjack", amount=str(amount))
    await guest.tap("Stand")


async def two_days(album, money, **settings):
    async with staged(f"{WIN} {WIN}") as server:
        await set_up(server, money=money, **settings)
        ann = server.guest("Ann")
        for name, amount in (("Bob", 40), ("Carmen", 10)):
            await play(server.guest(name), amount)
        await ann.slash("blackjack", amount="25")
        await album.add(f"{money}-first-hand", server, ann, ann.hand())
        await ann.tap("Stand")
        await ann.slash("balance")
        await album.add(f"{money}-first-day", server, ann, height=620)
        await server.wait(DAY)
        close_discord(server, ann)
        await ann.slash("daily")
        await play(ann, 25)
        await album.add(f"{money}-return", server, ann, height=620)
        await ann.slash("top")
        await album.add(f"{money}-top", server, ann, ann.sees()[-1])


async def going_broke(album):
    async with staged(LOSE) as server:
        await set_up(server, money="wallet", start_cash=100)
        ann = server.guest("Ann")
        await play(ann, 100)
        await album.add("broke", server, ann, ann.hand())
        await ann.tap("Claim daily cash")
        await album.add("broke-claimed", server, ann, ann.hand())
        await ann.tap("Again for 100")
        await ann.tap("Stand")
        await album.add("broke-again", server, ann, ann.hand())


async def going_broke_in_company(album):
    async with staged("9S TS KH 8D AS QC") as server:
        await set_up(server, money="wallet", start_cash=100, season_rounds=200)
        await server.open_table()
        ann, bob = server.guest("Ann"), server.guest("Bob")
        await album.add("idle", server, ann, server.table())
        await server.deal(ann, bob, amount="100")
        await server.wait(WATCHED_SECONDS)
        await album.add("shared-round", server, ann, server.table())
        await ann.slash("stand")
        await server.wait(WATCHED_SECONDS)
        await album.add("shared-broke", server, ann, server.table())


async def main(album):
    await two_days(album, "bank", season_rounds=200)
    await two_days(album, "wallet", currency="🪙")
    await going_broke(album)
    await going_broke_in_company(album)


if __name__ == "__main__":
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")
    folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Album(folder, () if len(sys.argv) > 1 else IN_THE_DOCS)))
