"""The two ways in which a layout reaches one person: as an interaction's answer, or as a DM."""

import logging
from dataclasses import dataclass, replace

import discord

from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.client.errors import logged
from bot.adapters.discord_support.sending import edits
from bot.adapters.discord_support.ui.components import Layout

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14 * 60
"""An interaction's token lasts 15 minutes, and the bot stops using it a minute early."""
_FAILED = "A personal message was not sent, changed or deleted"


@dataclass(frozen=True, slots=True)
class Answer:
    """A message reached through an interaction's token, at no cost to the bot's request limit.

    Only `edit` raises for a failed request.
    """

    connection: DiscordConnection
    interaction: discord.Interaction
    expires: float
    id: int
    original: bool
    """True for the interaction's response or the clicked message, and False for a follow-up."""

    @property
    def seconds_left(self) -> float:
        if self.interaction.client.is_closed():
            return 0  # the token's requests would use the closed session of an earlier login
        return self.expires - self.connection.clock.steady()

    async def edit(self, layout: Layout) -> bool:
        """Return False, without a request, if the token has expired."""
        if self.seconds_left <= 0:
            return False
        change = edits.showing(layout.components)
        async with self.connection.time_limit():
            follow_up = 0 if self.original else self.id
            await edits.edit(self.connection.session, self.interaction, change, follow_up)
        return True

    async def delete(self) -> None:
        if self.seconds_left > 0:
            with logged(log.info, _FAILED):
                async with self.connection.time_limit():
                    if self.original:
                        await self.interaction.delete_original_response()
                    else:
                        await self.interaction.followup.delete_message(self.id)

    async def another(self, layout: Layout) -> "Answer | None":
        """Send a new message to the same person, at the foot of the same channel."""
        if self.seconds_left > 0:
            with logged(log.info, _FAILED):
                async with self.connection.time_limit():
                    followup = self.interaction.followup
                    sent = await followup.send(ephemeral=True, wait=True, **layout.page())
                return replace(self, id=sent.id, original=False)
        return None


@dataclass(slots=True)
class DirectMessage:
    """A message in a person's DMs. It has no id until `another` has posted one."""

    connection: DiscordConnection
    user_id: int
    channel_id: int = 0
    id: int = 0
    click: Answer | None = None
    """The last click on the message. Edits with its token do not count against the bot's limit."""

    async def edit(self, layout: Layout) -> bool:
        if click := self.click:
            with logged(log.info, _FAILED):
                if await click.edit(layout):
                    return True
            if click is self.click:
                self.click = None
        await self.connection.wait_to_send()
        change = edits.showing(layout.components)
        await edits.edit_as_bot(self.connection.client, self.channel_id, self.id, change)
        return True

    async def delete(self) -> None:
        if self.id:
            await self.connection.delete(self.channel_id, self.id)

    async def another(self, layout: Layout) -> "DirectMessage":
        """Post a new DM to the same person. This raises if Discord does not take it."""
        self.channel_id = self.channel_id or await self.connection.dm_channel(self.user_id)
        await self.connection.wait_to_send()
        sent = await self.connection.channel(self.channel_id).send(**layout.page())
        return DirectMessage(self.connection, self.user_id, self.channel_id, sent.id)


Sent = Answer | DirectMessage
