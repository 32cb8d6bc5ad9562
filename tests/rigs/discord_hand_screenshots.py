"""The pictures of a private hand, a crowd and a newcomer's first hand."""

import asyncio
import sys
from pathlib import Path

from bot.adapters.discord_support.tables.live_table import WATCHED_SECONDS
from tests.rigs.discord_camera import shoot, staged

NAMES = ["Ann", "Bob", "Carmen", "Dev", "Eli", "Farah", "Gus"]


def clear_the_news(server):
    server.backend.delete_message(server.channel.id, server.messages()[-1].id)


async def private_hand(folder):
    async with staged("TS TD 2H 7C 8D") as server:
        ann = server.guest("Ann")
        await ann.slash("blackjack", amount="25")
        await ann.tap("Hint")
        await shoot(server, folder / "private.png", ann, ann.hand())


async def crowd(folder):
    async with staged("9S TD 3H 8C 4D 4C") as server:
        await server.open_table("crowd", gather_seconds=5)
        clear_the_news(server)
        guests = [server.guest(name) for name in NAMES + [f"Guest {n}" for n in range(33)]]
        ann = guests[0]
        for number, guest in enumerate(guests):
            await guest.slash("bet", amount=str([25, 40, 10][number] if number < 3 else 5))
        await server.wait(5)
        for number, guest in enumerate(guests):
            await guest.tap("Hit" if number < 27 else "Stand" if number < 37 else "Double")
        for guest in guests[1:12]:
            await guest.tap("Hit")
        await server.wait(2)
        await shoot(server, folder / "crowd.png", ann, height=980)


async def first_hand(folder):
    async with staged("TS 9S 5D TC 8C AH QH  TD  3H KD 6S 4D 8S 7C 2C  9D  7H") as server:
        await server.open_table("vegas")
        clear_the_news(server)
        ann, *others = [server.guest(name) for name in NAMES]
        await ann.press("Play blackjack: 5-500")
        await shoot(server, folder / "first-bet.png", ann, height=880)
        for guest in others:
            await guest.slash("bet", amount="10")
        await ann.tap("+25")
        await ann.tap("Bet 25")
        await server.wait(WATCHED_SECONDS)  # a busy table is redrawn only this often
        await shoot(server, folder / "first-hand.png", ann)


async def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for scene in (private_hand, crowd, first_hand):
        await scene(folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")))
