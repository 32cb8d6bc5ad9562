"""Pictures on their way to Discord. Pillow is loaded, and runs, in a worker thread."""

import asyncio
import logging
from typing import NamedTuple

import discord

from bot.adapters.discord_support.line import TROUBLE, Line, describe
from bot.adapters.discord_support.style import Faces
from bot.api.replies import Chart, Plot
from bot.engine.cards import DECK, Card
from bot.render.words import discord as words

log = logging.getLogger(__name__)

EMOJI_NAMES: dict[Card | None, str] = {card: f"hc_{card or 'back'}" for card in (*DECK, None)}


class Picture(NamedTuple):
    png: bytes
    name: str
    alt: str


async def paint(subject: Chart | Plot) -> Picture:
    def work() -> Picture:
        from bot.adapters.discord_support import painting

        if isinstance(subject, Chart):
            return Picture(painting.chart(subject), "chart.png", words.CHART_ALT)
        return Picture(painting.plot(subject), "score.png", words.PLOT_ALT)

    return await asyncio.to_thread(work)


def _face(card: Card | None) -> bytes:
    from bot.adapters.discord_support import painting

    return painting.card_face(card)


class CardEmojis:
    """The application's card faces. Cards are text until the whole deck is there."""

    def __init__(self) -> None:
        self.faces: Faces = {}

    async def find(self, client: discord.Client) -> list[Card | None]:
        """Take up the faces if Discord has them all, and say which it lacks."""
        try:
            have = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
        except TROUBLE as error:
            log.warning("Cannot list the card faces, so cards are text: %s", describe(error))
            return []
        missing = [card for card, name in EMOJI_NAMES.items() if name not in have]
        if not missing:
            self.faces = {card: have[name] for card, name in EMOJI_NAMES.items()}
        return missing

    async def upload(self, line: Line, cards: list[Card | None]) -> None:
        try:
            for card in cards:
                image = await asyncio.to_thread(_face, card)
                await line.turn()
                await line.client.create_application_emoji(name=EMOJI_NAMES[card], image=image)
        except TROUBLE as error:
            log.warning("Cards are text until the next start: upload failed: %s", describe(error))
        else:
            log.info("Uploaded %d card faces", len(cards))
            await self.find(line.client)
