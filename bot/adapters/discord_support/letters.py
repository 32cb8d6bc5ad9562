"""Ordinary messages, and the queues in which they wait for a channel or a person."""

import asyncio
import io
import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from bot.adapters.discord_support.board import Button, offered, under_text
from bot.adapters.discord_support.line import TROUBLE, Line, back_off, describe, is_passing
from bot.adapters.discord_support.pictures import Picture, paint
from bot.adapters.discord_support.style import Markdown, pages
from bot.api.replies import Chart, Reply

log = logging.getLogger(__name__)

QUEUE_LIMIT = 20
_TRIES = 3


@dataclass
class Letter:
    text: str
    buttons: Sequence[Button] = ()
    picture: Picture | None = None
    pings: int | None = None
    """The one user whom it may alert."""
    refused: Callable[[], None] | None = None
    """Called if Discord forbids it."""
    withdrawn: bool = False
    message_id: int | None = None

    @classmethod
    async def of(cls, reply: Reply, style: Markdown, *, pictures: bool = True) -> "Letter":
        subject = reply.picture if pictures else None
        text = subject.caption if isinstance(subject, Chart) else reply.text
        picture = await paint(subject) if subject else None
        return cls(text.render(style) if text else "", offered(reply), picture)

    def messages(self) -> Iterator[dict[str, Any]]:
        """Arguments for discord.py's `send` methods. Buttons and picture go on the last page."""
        mentions = discord.AllowedMentions.none()
        if self.pings:
            mentions.users = [discord.Object(self.pings)]
        common = {"allowed_mentions": mentions, "suppress_embeds": True}
        *first, last = pages(self.text) or [""]
        for page in first:
            yield {"content": page, **common}
        extras: dict[str, Any] = {"view": under_text(self.buttons)} if self.buttons else {}
        if self.picture:
            png, name, alt = self.picture
            extras["file"] = discord.File(io.BytesIO(png), name, description=alt)
        yield {"content": last, **common, **extras}


class Address(NamedTuple):
    id: int
    private: bool = False
    """`id` is a user's and not a channel's."""


class Post:
    """Sends each address its letters in order. A full queue drops its oldest."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._queues: dict[Address, deque[Letter]] = {}

    def send(self, address: Address, letter: Letter) -> None:
        if address not in self._queues:
            self._queues[address] = deque(maxlen=QUEUE_LIMIT)
            self._line.spawn(self._drain(address))
        self._queues[address].append(letter)

    def withdraw(self, channel_id: int, letter: Letter) -> None:
        """Delete a letter, or see that it is never sent."""
        letter.withdrawn = True
        if letter.message_id:
            self._line.spawn(self._line.delete(channel_id, letter.message_id))

    async def _drain(self, address: Address) -> None:
        queue = self._queues[address]
        try:
            while queue:
                letter = queue.popleft()
                try:
                    await self._deliver(address, letter)
                except discord.Forbidden:
                    # The rest would be refused too, and refusals count against the bot.
                    for each in (letter, *queue):
                        if each.refused:
                            each.refused()
                    return
                except TROUBLE as error:
                    log.warning("A message to %d was dropped: %s", address.id, describe(error))
        finally:
            del self._queues[address]

    async def _deliver(self, address: Address, letter: Letter) -> None:
        pages_sent = 0
        for attempt in range(1, _TRIES + 1):
            try:
                channel = await self._line.dm_channel(address.id) if address.private else address.id
                for message in list(letter.messages())[pages_sent:]:
                    await self._line.turn()
                    if letter.withdrawn:
                        return
                    sent = await self._line.channel(channel).send(**message)
                    pages_sent += 1
                    letter.message_id = sent.id
                    if letter.withdrawn:
                        self.withdraw(channel, letter)
            except TROUBLE as error:
                if attempt == _TRIES or not is_passing(error):
                    raise
                await asyncio.sleep(back_off(attempt))
            else:
                return
