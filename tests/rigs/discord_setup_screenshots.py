"""Takes the pictures of the greeting and of `admin setup`: `scripts/screenshots`.

With a second argument, it also takes one of each question, of the end and of a panel.
"""

import asyncio
import sys
from pathlib import Path

from tests.rigs.discord_camera import shoot, staged


async def main(folder, every_step):
    async with staged() as server:
        boss = server.boss

        async def take(name, message):
            await shoot(server, folder / name, boss, message)
            print(folder / name)

        await server.invite()
        [greeting] = server.messages()
        await take("greeting.png", greeting)
        [card] = (await boss.press("Set up", greeting)).messages
        for number, answer in enumerate(["A wallet", "For seven", "Fair", "Yes", "English"], 1):
            if every_step:
                await take(f"setup-{number}.png", card)
            await boss.press(answer, card)
        await take("setup.png", card)
        if every_step:
            await boss.press("Set it up", card)
            await take("setup-done.png", card)
            await take(
                "setup-panel.png", (await boss.slash("admin casino", key="games")).messages[0]
            )


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images"), bool(sys.argv[2:])))
