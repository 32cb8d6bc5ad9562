"""Who may have the bot post for them with Share, and how often."""

import math

import discord

from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.client.permissions import may_post
from bot.adapters.discord_support.context import Context
from bot.api.phrase import Phrase
from bot.limits import RateLimit
from bot.render import words

SHARES_PER_MINUTE = 3


class Sharing:
    def __init__(self, context: Context) -> None:
        self._service = context.service
        self._limit = RateLimit(SHARES_PER_MINUTE, 60, context.connection.clock.steady)

    async def refusal(self, interaction: discord.Interaction) -> Phrase | None:
        """Why this press may not post. If there is no reason, it counts towards the limit."""
        identity = key(interaction.user.id)
        if interaction.guild and not may_post(interaction.channel, interaction.permissions):
            return words.discord_sheets.MAY_NOT_SHARE()
        if kicked := await self._service.why_kept_out(identity, key(interaction.channel_id or 0)):
            return kicked
        wait = self._limit.use(identity)
        return words.discord_sheets.SHARED_ENOUGH(seconds=math.ceil(wait)) if wait else None
