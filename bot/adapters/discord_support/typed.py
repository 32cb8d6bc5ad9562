"""Commands typed as messages: after the prefix, after a mention of the bot, or in a DM."""

import discord
from cachetools import TTLCache

from bot.adapters.discord_support import permissions, reading
from bot.adapters.discord_support.desk import Desk, Sender, Throttle
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.letters import Address, Letter
from bot.api.replies import Reply
from bot.render.words import discord as words
from bot.render.words import general

REFUSALS_PER_MINUTE = 10
"""Beyond this a person's refusals go unsaid, since everyone in the channel has to see them."""


class TypedCommands:
    def __init__(self, house: House, desk: Desk) -> None:
        self._house = house
        self._desk = desk
        self._refusals = Throttle(house, REFUSALS_PER_MINUTE)
        self._closed_dms: TTLCache[str, bool] = TTLCache(10_000, 60, house.line.clock.steady)

    async def heard(self, message: discord.Message) -> None:
        me, guild = self._house.line.client.user, message.guild
        if me is None or message.author.bot or message.is_system():
            return
        text = reading.command_text(message.content, self._house.prefix, me.id, private=not guild)
        invocation = self._house.service.parse(text) if text else None
        # In a channel an unknown word may be another bot's.
        if text is None or (invocation is None and guild):
            return
        sender = _sender(message)
        if invocation is None:
            reply = Reply(general.NO_SUCH_COMMAND(), ok=False)
        else:
            reply = await self._desk.ask(sender, invocation)
        if not (reply.text or reply.picture) or (reply.unheard and me not in message.mentions):
            return
        # Bets and moves are not limited, so what is said back to them is.
        limited = not reply.ok or (invocation and self._house.service.is_play(invocation))
        if not (limited and self._refusals.wait(sender.who.identity)):
            await self._answer(message, sender, reply)

    async def _answer(self, message: discord.Message, sender: Sender, reply: Reply) -> None:
        style = self._house.style(typed=True)
        here = Address(message.channel.id)
        if message.guild is None:
            self._house.post.send(here, await Letter.of(reply, style))
            return

        def in_channel(letter: Letter) -> None:
            if permissions.may_post(message.channel, sender.granted):
                letter.text = words.TO_SENDER(name=sender.who.name).render(style) + letter.text
                self._house.post.send(here, letter)

        def refused() -> None:
            self._closed_dms[sender.who.identity] = True
            in_channel(Letter(words.DMS_CLOSED().render(style)))

        if not reply.secret:
            in_channel(await Letter.of(reply, style, pictures=sender.granted.attach_files))
        elif sender.who.identity not in self._closed_dms:
            letter = await Letter.of(reply, style)
            letter.refused = refused
            self._house.dm(sender.who.identity, letter)


def _sender(message: discord.Message) -> Sender:
    author, channel, guild = message.author, message.channel, message.guild
    member = author if isinstance(author, discord.Member) else None
    return Sender(
        reading.who(author, permissions.held(channel, member)),
        reading.where(guild, channel.id, channel),
        channel,
        permissions.held(channel, guild.me if guild else None),
        hidden=False,
        mentioned={user.id: user.display_name for user in message.mentions},
    )
