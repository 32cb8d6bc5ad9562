"""The one message with which the bot introduces itself to a server that has just invited it."""

import discord

from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.client.permissions import held, may_post
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.outbox import Address
from bot.api.language import ENGLISH, Language
from bot.api.replies import Offer, Option, Sheet
from bot.languages import regions
from bot.render import sheets, words


async def greet(context: Context, guild: discord.Guild) -> None:
    """Greet a server once. After an outage, Discord may report an old server as newly joined."""
    service, realm = context.service, key(guild.id)
    if await service.read_memo(_memo(guild)):
        return
    service.remember(_memo(guild), realm, realm)
    if channel := _channel(guild):
        await service.wake(realm)  # A server that invites the bot again may have chosen a language.
        sheet = Sheet(
            words.setup.GREETING_TITLE(),
            (words.setup.GREETING(),),
            notes=(words.setup.GREETING_FOR_ADMINS(),),
            buttons=(Option(words.setup.SET_UP),),
        )
        play = Offer(words.setup.PLAY(), words.offers.PLAY.command)
        reply = sheets.reply(sheet, play)
        message = await OutgoingMessage.of(reply, context.style(_language(context, guild)))
        context.outbox.send(Address(channel.id), message)


def forget(context: Context, guild: discord.Guild) -> None:
    """Keep nothing about the greeting of a server that has removed the bot."""
    context.service.remember(_memo(guild), None, key(guild.id))


def _memo(guild: discord.Guild) -> str:
    return f"greeted:{key(guild.id)}"


def _channel(guild: discord.Guild) -> discord.TextChannel | None:
    """The system channel, or else the first one that the bot may post in.

    Of those others, one in which all members may talk comes first, to spare the server's rules
    and announcements.
    """
    everyone = guild.default_role
    talk_first = sorted(
        guild.text_channels, key=lambda each: not may_post(each, each.permissions_for(everyone))
    )
    channels = filter(None, (guild.system_channel, *talk_first))
    return next((each for each in channels if may_post(each, held(each, guild.me))), None)


def _language(context: Context, guild: discord.Guild) -> Language:
    """The server's language. English may be just Discord's default, so then the casino's."""
    known = {each.code: each for each in context.service.languages()}
    code = regions.nearest(guild.preferred_locale.value.replace("-", "_"), known)
    if code and code != ENGLISH.code:
        return known[code]
    return context.service.language_at(None, key(guild.id))
