"""Plays a round in the simulator and takes the pictures for the docs: `scripts/screenshots`."""

import asyncio
import shutil
import sys
import tempfile
from functools import partialmethod
from pathlib import Path

from playwright.async_api import BrowserType

from bot.adapters.discord_support import painting
from bot.adapters.discord_support.pictures import EMOJI_NAMES
from tests.rigs.discord_club import Club

BETS = {"Ann": 25, "Bob": 10, "Carmen": 20, "Dev": 5, "Eli": 15, "Farah": 30, "Gus": 10}
CARDS = "TS AS 5D TC 8C AH QH  6S  9H KD 6S 4D 8S 7C 2C  9D  TH 9S 3D KC 5H 7D 8H 4H"
DESKTOP, PHONE = 560, 390


class Camera:
    def __init__(self, club, folder):
        self._env, self._folder = club.env, folder
        cards = {name: card for card, name in EMOJI_NAMES.items()}
        self._assets = {
            f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (
                f"{emoji.name}.png",
                painting.card_face(cards[emoji.name]),
            )
            for emoji in club.backend.application_emojis.values()
        }

    async def shoot(self, name, message, viewer, channel, width=PHONE):
        size = {"width": width, "height": 1200}
        async with self._env.preview(
            channel, viewers=[viewer], assets=self._assets, **size
        ) as page:
            await page.screenshot(self._folder / f"{name}.png", target=message)
        print(self._folder / f"{name}.png")


async def play(club, camera):
    channel = club.channel
    guests = ann, bob, carmen, dev, eli, farah, gus = [club.guest(name) for name in BETS]

    async def table(name, width=PHONE):
        await camera.shoot(name, club.table(), ann.member, channel, width)

    await club.open_table("vegas")
    for guest in guests:
        await guest.slash("join")
    await eli.slash("dm", switch="on")
    for guest in (bob, carmen, eli, gus):
        await guest.slash("bet", amount=str(BETS[guest.member.name]))
    await table("betting")

    panel = await ann.press("Pick chips")
    await ann.press("+25", panel)
    await camera.shoot("chips", panel.messages[0], ann.member, channel)
    for guest in (ann, dev, farah):
        await guest.slash("bet", amount=str(BETS[guest.member.name]))

    for guest, move in [(ann, "Stand"), (carmen, "Double"), (dev, "Hit"), (eli, "Split")]:
        await guest.press(move)
    await eli.press("Double")
    await table("round", DESKTOP)
    await table("round-phone")
    await camera.shoot("dm", eli.hand(), eli.member.user, eli.member.user.dm_channel)

    for guest, move in [
        (eli, "Hit"),
        (eli, "Stand"),
        (farah, "Stand"),
        (gus, "Hit"),
        (gus, "Stand"),
    ]:
        await guest.press(move)
    await bob.press("Repeat bet")
    await table("results")


async def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    if browser := shutil.which("chromium") or shutil.which("chromium-browser"):
        # simcord has no setting for the browser's path.
        BrowserType.launch = partialmethod(BrowserType.launch, executable_path=browser)
    with tempfile.TemporaryDirectory() as scratch:
        club = Club(Path(scratch) / "holecard.db", CARDS)
        club.backend.edit_bot_profile("Holecard")
        await club.start()
        try:
            await play(club, Camera(club, folder))
        finally:
            await club.stop()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")))
