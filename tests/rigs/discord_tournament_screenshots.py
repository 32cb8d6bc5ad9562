"""The pictures of a tournament: its sign-up, its qualifier, its final and its end."""

import asyncio
import sys
from pathlib import Path

from tests.rigs.discord_camera import shoot, staged
from tests.rigs.discord_tournaments import begin, bettor, play_hand, view

NAMES = ["Ann", "Bob", "Carmen", "Dev", "Eli", "Farah", "Gus", "Hana", "Ivo", "Jun", "Kim", "Lou"]
BETS = [400, 250, 310, 180, 100, 150, 90, 80, 60, 50, 20, 20]


async def qualifier(folder):
    async with staged("TS TD QH 9C  9S TD 3H 8C 4D") as server:
        await server.open_table("vegas")
        guests = [server.guest(name) for name in NAMES]
        hana = guests[7]
        await server.boss.slash("admin tournament", action="open")
        for guest in guests:
            await guest.press("Enter")
        await shoot(server, folder / "tournament-sign-up.png", hana, server.table())
        await server.boss.slash("admin tournament", action="start")
        for guest, amount in zip(guests, BETS, strict=True):
            await guest.slash("bet", amount=str(amount))
        await play_hand(server, guests)
        await shoot(server, folder / "tournament-qualifier.png", hana, server.table())


async def final(folder):
    cards = "TS 9S 5D TC 8C AH QH TD  KH KD 6S 4D 8S 9C 9H 9D  8D 7C JS 6H AS 4C TH 7D 2S 5C QD"
    async with staged(cards) as server:
        await server.open_table("vegas")
        guests = [server.guest(name) for name in NAMES[:7]]
        await begin(server, guests)
        for amount in BETS[:7]:
            await bettor(server, guests).slash("bet", amount=str(amount))
        await play_hand(server, guests)
        await bettor(server, guests).press("Bet 100")
        guest = bettor(server, guests)
        await guest.press("Secret bet")
        await guest.tap("+500")
        await guest.tap("Bet 500 in secret")
        await shoot(
            server, folder / "tournament-final.png", server.ann, server.table(), height=1000
        )


async def end(folder):
    async with staged() as server:
        await server.boss.slash("admin casino", key="money", value="wallet")
        await server.open_table("vegas")
        await server.boss.slash("admin casino", key="tournament_prizes", value="500 250 100")
        guests = [server.guest(name) for name in NAMES[:5]]
        await server.boss.slash("admin casino", key="tournament_times", value="wed 12:05")
        for guest in guests:
            await guest.press("Enter")
        await server.wait(300)
        while view(server).in_tournament:
            while view(server).bettor:
                guest = bettor(server, guests)
                amount = min(BETS[guests.index(guest) + 5], view(server).bettor.chips // 1000 * 10)
                await guest.slash("bet", amount=str(amount))
            await play_hand(server, guests)
        await server.wait(10)
        await shoot(server, folder / "tournament-end.png", server.ann, height=1160)


async def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for scene in (qualifier, final, end):
        await scene(folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")))
