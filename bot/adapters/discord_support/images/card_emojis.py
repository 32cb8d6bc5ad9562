"""Card faces as the application's emojis, which are drawn and uploaded at the first start."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.client.errors import logged
from bot.adapters.discord_support.ui.markdown import Faces
from bot.engine.cards import DECK, Card
from bot.limits import Backoff

log = logging.getLogger(__name__)

EMOJI_NAMES: dict[Card | None, str] = {card: f"hc_{card or 'back'}" for card in (*DECK, None)}
_LOOK_AGAIN_SECONDS = 5, 300


def _face(card: Card | None) -> bytes:
    from bot.adapters.discord_support.images import png

    return png.card_face(card)


async def _upload(connection: DiscordConnection, name: str, image: bytes) -> None:
    while True:
        await connection.wait_to_send()
        try:
            await connection.client.create_application_emoji(name=name, image=image)
            return
        except discord.RateLimited as limit:
            await asyncio.sleep(limit.retry_after)


class CardEmojis:
    """The application's card faces. Cards are text until the whole deck is there."""

    def __init__(self) -> None:
        self.faces: Faces = {}

    async def find(self, client: discord.Client) -> list[Card | None]:
        """Use the card faces if Discord has them all, and return the cards whose faces it lacks."""
        with logged(log.warning, "Cannot list the card faces, so cards are text"):
            have = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
            if missing := [card for card, name in EMOJI_NAMES.items() if name not in have]:
                return missing
            self.faces = {card: have[name] for card, name in EMOJI_NAMES.items()}
        return []

    async def wait_for(self, connection: DiscordConnection) -> None:
        """Keep looking for the faces that another process uploads."""
        backoff = Backoff(*_LOOK_AGAIN_SECONDS)
        while not self.faces:
            await asyncio.sleep(backoff.failed())
            with suppress(ConnectionError):
                await connection.wait_to_send()
                await self.find(connection.client)

    async def upload(self, connection: DiscordConnection, cards: list[Card | None]) -> None:
        with logged(log.warning, "Cards are text until the next start: upload failed"):
            for card in cards:
                await _upload(connection, EMOJI_NAMES[card], await asyncio.to_thread(_face, card))
            log.info("Uploaded %d card faces", len(cards))
            await self.find(connection.client)
