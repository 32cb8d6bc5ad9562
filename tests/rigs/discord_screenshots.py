"""Plays a round in the simulator and takes the pictures for the docs: `scripts/screenshots`."""

import asyncio
import sys
from pathlib import Path

from bot.adapters.discord_support.tables.live_table import WATCHED_SECONDS
from tests.rigs.discord_camera import DESKTOP, shoot, staged
from tests.rigs.shoes import LOSE, WIN

BETS = {"Ann": 25, "Bob": 10, "Carmen": 20, "Dev": 5, "Eli": 15, "Farah": 30, "Gus": 10}
CARDS = "TS AS 5D TC 8C AH QH  6S  9H KD 6S 4D 8S 7C 2C  9D  TH 9S 3D KC 5H 7D 8H 4H"


async def play(server, folder):
    guests = ann, bob, carmen, dev, eli, farah, gus = [server.guest(name) for name in BETS]

    await server.open_table("vegas")
    for guest in guests:
        await guest.press("Play blackjack: 5-500")
    await eli.slash("dm", switch="on")
    for guest in (bob, carmen, eli, gus, ann, dev, farah):
        await guest.slash("bet", amount=str(BETS[guest.member.name]))
    await server.wait(WATCHED_SECONDS)  # a busy table is redrawn only this often

    for guest, move in [(ann, "Stand"), (carmen, "Double"), (dev, "Hit")]:
        await guest.press(move)
    for move in ("Split", "Double"):
        await eli.press(move, eli.dm_hand())
    await shoot(server, folder / "round.png", ann, server.table(), height=1200, width=DESKTOP)
    print(folder / "round.png")


async def look_up(server, folder):
    guests = [server.guest(name) for name in BETS]
    await server.open_table(insurance="false")
    for guest in guests:
        for number in range(24 if guest is guests[0] else 2):
            await guest.slash("bet", amount=str(BETS[guest.member.name]))
            await guest.slash("hit" if number % 4 == 3 else "stand")
            await guest.slash("stand")
            await guest.slash("chips")
            await server.wait(5)
        await guest.slash("leave")
    for command in ("top", "stats"):
        [card] = (await guests[0].slash(command)).messages
        await shoot(server, folder / f"{command}.png", guests[0], card, height=1200)
        print(folder / f"{command}.png")


async def season(server, folder):
    news = server.guild.create_text_channel("news")
    await server.open_table()
    for key, value in (
        ("monthly_reset", "on"),
        ("season_rounds", "200"),
        ("news_channel", f"discord:{news.id}"),
    ):
        await server.boss.slash("admin casino", key=key, value=value)
    for name, bet in BETS.items():
        guest = server.guest(name)
        await guest.slash("bet", amount=str(bet))
        await guest.slash("stand")
        await guest.slash("leave")
    await server.wait(60)
    await shoot(server, folder / "standings.png", guest, server.messages(news)[0], channel=news)
    await server.wait(22 * 86400)
    await shoot(server, folder / "podium.png", guest, server.messages(news)[-1], channel=news)


async def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    async with staged(CARDS) as server:
        await play(server, folder)
    async with staged(f"{WIN} " * 5 + f"{LOSE} " * 2) as server:
        await season(server, folder)
    async with staged() as server:
        await look_up(server, folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")))
