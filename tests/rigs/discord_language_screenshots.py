"""Takes the picture of a turn in German: `scripts/screenshots`."""

import asyncio
import sys
from pathlib import Path

from tests.rigs.discord_camera import shoot, staged


async def main(folder):
    async with staged("TS 8H TD 9H 8C 9C 4D") as server:
        await server.open_table("vegas")
        await server.boss.slash("admin casino", key="language", value="de")
        await server.deal(server.ann, server.bob)
        await server.ann.slash("stand")
        await shoot(server, folder / "german.png", server.bob, server.table(), locale="de")
        print(folder / "german.png")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
