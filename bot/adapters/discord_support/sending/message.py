"""An ordinary message: text, with perhaps some buttons and an image."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.adapters.discord_support.images.attachments import attachment
from bot.adapters.discord_support.ui import components, puzzle_layout, sheet_layout
from bot.adapters.discord_support.ui.components import Attachment, Button, Layout
from bot.adapters.discord_support.ui.markdown import Markdown, pages
from bot.api.phrase import Phrase
from bot.api.replies import Chart, Reply


@dataclass
class OutgoingMessage:
    text: Phrase | None
    style: Markdown
    buttons: Sequence[Button] = ()
    picture: Attachment | None = None
    pings: Sequence[int] = ()
    """The ids of the users whom the message may alert."""
    refused: Callable[[], None] | None = None
    """Called if the bot may not write to the channel or the person."""
    withdrawn: bool = False
    message_id: int | None = None
    layout: Layout | None = None
    """If there is a layout, it is shown in place of the text and the buttons."""

    def __post_init__(self) -> None:
        # Draw the text now, so that a fault in it reaches the caller and not the outbox's queue.
        self._pages = pages(self.text.render(self.style)) if self.text and not self.layout else []

    @classmethod
    async def of(
        cls,
        reply: Reply,
        style: Markdown,
        *,
        pictures: bool = True,
        shareable: bool = False,
        byline: Phrase | str = "",
    ) -> "OutgoingMessage":
        subject = reply.picture if pictures else None
        picture = await attachment(subject, style.plain) if subject else None
        text = subject.caption if picture and isinstance(subject, Chart) else reply.text
        buttons, layout = components.offered(reply), None
        if reply.puzzle:
            cards = puzzle_layout.cards(reply.puzzle, buttons, style, shareable=shareable)
            layout = cards if cards.fits else None
        elif sheet := reply.sheet:
            card = sheet_layout.card(sheet, style, reply.table, byline, picture)
            # Each card face takes some 30 characters, so a sheet of long hands may not fit.
            if card.fits:
                rows = sheet_layout.controls(sheet, reply, shareable=shareable)
                layout = replace(card, rows=rows)
        return cls(text, style, buttons, picture, layout=layout)

    def pages(self) -> Iterator[dict[str, Any]]:
        """Arguments for discord.py's `send` methods. Buttons and picture go on the last page."""
        mentions = components.mentioning(self.pings)
        attached: dict[str, Any] = {}
        if self.picture:
            png, name, alt = self.picture
            attached["file"] = discord.File(io.BytesIO(png), name, description=alt)
        if self.layout:
            yield self.layout.page(mentions) | attached
            return
        common = {"allowed_mentions": mentions, "suppress_embeds": True}
        *first, last = self._pages or [""]
        for page in first:
            yield {"content": page, **common}
        if self.buttons:
            attached["view"] = components.under_text(self.buttons, self.style)
        yield {"content": last, **common, **attached}
