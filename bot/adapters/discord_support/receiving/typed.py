"""Commands typed as messages: after the prefix, after a mention of the bot, or in a DM."""

from dataclasses import replace

import discord
from cachetools import TTLCache

from bot.adapters.discord_support.client import permissions
from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.receiving import parsing
from bot.adapters.discord_support.receiving.runner import CommandRunner, Sender
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.outbox import Address
from bot.adapters.discord_support.ui.components import offered
from bot.adapters.discord_support.ui.table_kinds import only_personal
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Invocation, Where, Who
from bot.engine.keyboard import after_prefix
from bot.limits import RateLimit
from bot.render import words

REFUSALS_PER_MINUTE = 10
"""A person's further refusals are not answered, because the whole channel sees each answer."""


class TypedCommands:
    def __init__(self, runner: CommandRunner) -> None:
        self._context, self._runner = runner.context, runner
        steady = runner.context.connection.clock.steady
        self._refusals = RateLimit(REFUSALS_PER_MINUTE, 60, steady)
        self._closed_dms: TTLCache[str, bool] = TTLCache(10_000, 60, steady)

    async def received(self, message: discord.Message) -> None:
        me, guild = self._context.connection.client.user, message.guild
        if me is None or message.author.bot or message.is_system():
            return
        if guild is None:
            self._closed_dms.pop(key(message.author.id), None)  # their DMs may be open again
        addressed = self._addressed_text(message, me)
        prefixed = after_prefix(message.content, self._context.settings.prefix)
        text = addressed or prefixed or (None if guild else message.content.strip())
        invocation = await self._parse(message, text) if text else None
        if invocation:
            sender = _sender(message)
            reply = await self._run(sender, invocation)
        elif self.is_from_banned(message):
            return
        elif answer := self._after_talk(message, prefixed, for_bot=bool(addressed or not guild)):
            sender, reply = _sender(message), Reply(answer, ok=False)
        else:
            return
        if not (reply.text or reply.picture):
            return
        if reply.unheard and not (addressed or me in message.mentions):
            return
        # Bets and moves have no rate limit, so the answers to them count towards this one.
        limited = not reply.ok or (invocation and self._runner.commands[invocation.command].is_play)
        if not limited or self._refusals.allows(sender.who.identity):
            await self._answer(message, sender, reply)

    def is_from_banned(self, message: discord.Message) -> bool:
        return self._context.service.is_banned(_who(message), _where(message))

    async def _parse(self, message: discord.Message, text: str) -> Invocation | None:
        """Only the casino knows its language and its currency, which commands may be named in."""
        identity, where = key(message.author.id), _where(message)
        await self._runner.tables.wake(identity, where)
        return self._context.service.parse(text, where, identity)

    def _addressed_text(self, message: discord.Message, me: discord.ClientUser) -> str | None:
        ids, names, guild = [me.id], {me.name, me.display_name}, message.guild
        if guild and guild.me:
            if "<@" in message.content:  # a pattern for each server would overflow `re`'s cache
                ids += [role.id for role in guild.me.roles if role.is_bot_managed()]
            names.add(guild.me.display_name)
        return parsing.addressed_text(message.content, self._context.settings.prefix, ids, names)

    async def _run(self, sender: Sender, invocation: Invocation) -> Reply:
        """Run a command, send by DM a table that no channel shows, and return what else to say."""
        if not self._runner.commands[invocation.command].about_hand:
            return await self._runner.run(sender, invocation)
        identity, messages = sender.who.identity, self._runner.tables.personal
        with messages.of(identity, None) as personal:
            reply = await self._runner.run(sender, invocation)
            if not (reply.ok and only_personal(reply.view)):
                return reply
            if identity in self._closed_dms:
                return Reply()
            if await messages.answer_by_dm(personal, reply):
                return Reply(reply.sign)
        self._closed_dms[identity] = True
        return Reply(words.discord.DMS_CLOSED(), ok=False)

    def _after_talk(
        self, message: discord.Message, prefixed: str | None, *, for_bot: bool
    ) -> Phrase | None:
        """Answer a line that is no command. Most get no answer, as they may be for another bot."""
        text = prefixed or message.content
        if for_bot:
            return words.general.NO_SUCH_COMMAND() if text else None
        identity, channel = key(message.author.id), key(message.channel.id)
        return self._context.service.nudge(identity, channel, text, prefixed=bool(prefixed))

    async def _answer(self, message: discord.Message, sender: Sender, reply: Reply) -> None:
        service, where = self._context.service, sender.where
        style = self._context.style(service.language_at(where.channel, where.realm), typed=True)
        own_style = self._context.style(service.language_of(sender.who.identity), typed=True)
        here = Address(message.channel.id)
        if message.guild is None:
            self._context.outbox.send(here, await OutgoingMessage.of(reply, own_style))
            return

        def in_channel(answer: OutgoingMessage) -> None:
            if permissions.may_post(message.channel, sender.granted):
                text = words.discord.TO_SENDER(name=sender.who.name, text=answer.text)
                self._context.outbox.send(here, replace(answer, text=text))

        def refused() -> None:
            self._closed_dms[sender.who.identity] = True
            service.reply_refused(sender.who.identity)
            way_in = offered(Reply(offers=(words.puzzle.PLAY,))) if reply.puzzle else ()
            in_channel(OutgoingMessage(words.discord.DMS_CLOSED(), style, way_in))

        if not reply.secret:
            pictures, name = sender.granted.attach_files, sender.who.name
            in_channel(await OutgoingMessage.of(reply, style, pictures=pictures, byline=name))
        elif sender.who.identity in self._closed_dms:
            service.reply_refused(sender.who.identity)
        else:
            answer = await OutgoingMessage.of(reply, own_style)
            answer.refused = refused
            self._context.dm(sender.who.identity, answer)


def _who(message: discord.Message) -> Who:
    member = message.author if isinstance(message.author, discord.Member) else None
    return parsing.who(message.author, permissions.held(message.channel, member))


def _where(message: discord.Message) -> Where:
    return parsing.where(message.guild, message.channel.id, message.channel)


def _sender(message: discord.Message) -> Sender:
    channel, guild = message.channel, message.guild
    granted = permissions.held(channel, guild.me if guild else None)
    names = {user.id: user.display_name for user in message.mentions}
    return Sender(_who(message), _where(message), message.author, channel, granted, names)
