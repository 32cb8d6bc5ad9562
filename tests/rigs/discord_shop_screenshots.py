"""Takes the picture of the shop: `scripts/screenshots`.

With a second argument, it also takes each step of a purchase, a full shop and the admins' list.
"""

import asyncio
import sys
from pathlib import Path

from tests.rigs.discord_camera import shoot, staged

ROLES = (("Regular", "750", ""), ("VIP Lounge", "400", "7d"), ("Whale", "25,000", ""))
TITLES = (("Lucky", "150", "3d"), ("Card Shark", "2,000", ""), ("High Roller", "5,000", "30d"))


async def main(folder, every_step):
    async with staged() as server:
        boss, ann = server.boss, server.ann

        async def take(name, message, guest=ann):
            await shoot(server, folder / name, guest, message, height=1400)
            print(folder / name)

        async def sell(price, duration, **item):
            terms = {"price": price} | ({"duration": duration} if duration else {})
            await boss.slash("admin shop", action="add", **item, **terms)
            await server.wait(2)

        await boss.slash("admin casino", key="money", value="wallet")
        for name, *terms in ROLES:
            await sell(*terms, item_role=server.guild.create_role(name))
        for name, *terms in TITLES:
            await sell(*terms, item=name)
        await ann.slash("buy", number="4")
        [card] = (await ann.slash("shop")).messages
        await take("shop.png", card)
        if every_step:
            await ann.choose("2. VIP Lounge", card)
            await take("shop-item.png", card)
            await ann.press("Buy for 400 cash", card)
            await take("shop-bought.png", card)
            await take("shop-admin.png", (await boss.slash("admin shop")).messages[0], boss)
            for number in range(7, 26):
                await sell(f"{number**3}0", "30d" * (number % 2), item=f"Knight of Table {number}")
            await take("shop-full.png", (await ann.slash("shop")).messages[0])


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images"), bool(sys.argv[2:])))
