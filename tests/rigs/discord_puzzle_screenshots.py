"""The pictures of the daily puzzle: a graded answer above a question, a shared result and a recap.

All of them go into a folder that is named. Without one, docs/images gets those that the docs show.
"""

import asyncio
import sys
from pathlib import Path

from tests.rigs.discord_camera import staged
from tests.rigs.discord_money_screenshots import DAY, Album, set_up
from tests.rigs.discord_puzzle import answer

IN_THE_DOCS = ("puzzle", "puzzle-result", "puzzle-shared", "puzzle-recap")
SECRET = "01" * 32
OTHERS = {"Bob": "+++--", "Carmen": "+++++", "Dev": "++++-", "Elif": "+-+--", "Femi": "++++-"}


async def play(server, guest, marks):
    await guest.slash("daily")
    return await answer(server, guest, marks)


async def third_day(album):
    async with staged() as server:
        await set_up(server, money="wallet", currency="🪙", news_channel=server.channel.mention)
        # The puzzles are drawn from this secret, so fixing it gives the same pictures every time.
        server.service.directory.realms[server.realm].address_key = SECRET
        ann, others = server.guest("Ann"), {name: server.guest(name) for name in OTHERS}
        for _ in range(2):
            for guest in (ann, others["Bob"]):
                await play(server, guest, "+++++")
            await server.wait(DAY)
        card = await play(server, ann, "")
        await album.add("puzzle-daily", server, ann, card)
        await answer(server, ann, "+++-")
        await album.add("puzzle", server, ann, card)
        await answer(server, ann, "+")
        await album.add("puzzle-result", server, ann, card)
        await ann.press("Share", card)
        await album.add("puzzle-shared", server, others["Bob"], server.messages()[-1])
        for name, marks in OTHERS.items():
            await play(server, others[name], marks)
        await server.wait(DAY)
        await album.add("puzzle-recap", server, ann, server.messages()[-1])


if __name__ == "__main__":
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")
    folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(third_day(Album(folder, () if len(sys.argv) > 1 else IN_THE_DOCS)))
