"""`holecard check --connect`: try for real what the bot needs of Discord."""

import asyncio
from collections.abc import AsyncIterator, Sequence

import discord

from bot.adapters.discord_support.client import connection, errors, permissions
from bot.adapters.discord_support.client.keys import channel_title, snowflake
from bot.adapters.discord_support.images.card_emojis import CardEmojis
from bot.adapters.discord_support.receiving import ownership, registration, slash
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.sample import largest_table
from bot.api.phrase import printable
from bot.api.ports import Finding
from bot.config import DiscordSettings
from bot.table_service import TableService

PATIENCE_SECONDS = 30
"""How long each step of the check may take."""
_TRY_LATER = "Check that this machine reaches discord.com and gateway.discord.gg, and try again."
_BAD_TOKEN = Finding(
    False, connection.BAD_TOKEN, f"In the Developer Portal, {connection.NEW_TOKEN}."
)
_NO_POLICY = (
    "privacy_url is not set. Discord's terms ask for a policy: see docs/operating.md#privacy"
)

_TableChannel = discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel


async def findings(settings: DiscordSettings, channels: Sequence[str]) -> AsyncIterator[Finding]:
    token = settings.token.strip()
    if not connection.could_be_token(token):
        yield _BAD_TOKEN
        return
    async with connection.new_client(message_content=False) as client:
        try:
            await asyncio.wait_for(client.login(token), PATIENCE_SECONDS)
        except discord.LoginFailure:
            yield _BAD_TOKEN
            return
        except errors.REQUEST_ERRORS as error:
            yield _failed("Discord cannot be reached", error)
            return
        assert client.application
        yield Finding(True, f"The token is accepted: the bot is {printable(str(client.user))}")
        yield _intent(client)
        commands = await _commands(client, settings)
        yield commands
        if commands.remedy == ownership.REMEDY:
            return  # The remaining steps would connect and post as the other bot.
        if not settings.privacy_url:
            yield Finding(True, _NO_POLICY)
        invite = permissions.invite_link(client.application.id)
        try:
            await _open_gateway(client)
        except errors.LOGIN_ERRORS as error:
            yield _failed("The gateway cannot be reached", error)
            return
        yield _servers(client, invite)
        emojis = CardEmojis()
        await emojis.find(client)
        for channel in channels:
            async for finding in _channel(client, snowflake(channel), invite, emojis):
                yield finding


def _failed(what: str, error: Exception, remedy: str = _TRY_LATER) -> Finding:
    return Finding(False, f"{what} ({errors.describe(error)})", remedy)


def _intent(client: discord.Client) -> Finding:
    if connection.may_read_messages(client):
        return Finding(True, "The Message Content intent is on, so typed commands work everywhere")
    # It is no failure: Discord may deny a large bot the intent, and everything else still works.
    return Finding(
        True,
        "The Message Content intent is off, so typed commands work only in DMs and after a "
        "mention. To change that, switch it on at the application's Bot page",
    )


async def _commands(client: discord.Client, settings: DiscordSettings) -> Finding:
    """Check the slash commands, without changing any.

    Another bot's commands are reported before the endpoint URL, because that bot may need the URL.
    """
    application = client.application
    assert application
    try:
        have = await asyncio.wait_for(
            registration.registered(client, application.id), PATIENCE_SECONDS
        )
    except errors.REQUEST_ERRORS as error:
        return _failed("The slash commands cannot be read", error)
    wanted = slash.payload(TableService.commands, Markdown().plain, hide_admin=settings.hide_admin)
    foreign = ownership.foreign(have, wanted)
    if foreign and not settings.replace_commands:
        return Finding(False, ownership.complaint(foreign), ownership.REMEDY)
    if application.interactions_endpoint_url:
        return Finding(
            False,
            "Slash commands and buttons go to the application's Interactions Endpoint URL",
            "Clear that URL on the application's General Information page.",
        )
    if foreign:
        outcome = "The next start deletes them, as replace_commands asks"
        return Finding(True, f"{ownership.complaint(foreign)}. {outcome}")
    if registration.is_current(have, wanted):
        return Finding(True, f"All {len(wanted)} slash commands are registered")
    return Finding(True, f"The next start registers {len(wanted)} slash commands")


async def _open_gateway(client: discord.Client) -> None:
    """Return once the servers are known. The connection lasts until the client is closed."""
    connecting = asyncio.create_task(client.connect(reconnect=False))
    ready = asyncio.create_task(client.wait_until_ready())
    either = [connecting, ready]
    await asyncio.wait(either, timeout=PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    ready.cancel()
    if connecting.done():
        connecting.result()
    if not client.is_ready():
        connecting.cancel()
        raise TimeoutError


def _servers(client: discord.Client, invite: str) -> Finding:
    if count := len(client.guilds):
        servers = "1 server" if count == 1 else f"{count} servers"
        return Finding(True, f"The gateway is connected, and the bot is in {servers}")
    return Finding(False, "The bot is in no server", f"Add it to yours with {invite}")


async def _channel(
    client: discord.Client, channel_id: int, invite: str, emojis: CardEmojis
) -> AsyncIterator[Finding]:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
    except errors.REQUEST_ERRORS as error:
        yield _failed(f"Channel {channel_id} cannot be seen", error, _remedy(error, invite))
        return
    if not isinstance(channel, _TableChannel):
        text = f"Channel {channel_id} is not one that a table can be posted in"
        yield Finding(False, text, "Give the id of a server's text channel, thread or forum post.")
        return
    place = printable(f"{channel_title(channel.id, channel)} in {channel.guild.name}")
    granted = permissions.held(channel, channel.guild.me)
    if names := ", ".join(map(str, permissions.missing(channel, granted))):
        remedy = "Allow that for the bot's role, under Edit Channel, Permissions."
        yield Finding(False, f"{place}: the bot lacks {names}", remedy)
    else:
        yield Finding(True, f"{place}: the bot has every permission that it needs")
    if not permissions.may_post(channel, granted):
        return
    playing, settled = largest_table(Markdown(faces=emojis.faces))
    message = None
    for step in ("posted", "edited", "deleted"):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                if message is None:
                    message = await channel.send(silent=True, **playing.page())
                else:
                    await (message.edit(**settled.page()) if step == "edited" else message.delete())
        except errors.REQUEST_ERRORS as error:
            what = f"{place}: a sample table could not be {step}"
            yield _failed(what, error, _remedy(error, invite))
            if message is None:
                return
        else:
            yield Finding(True, f"{place}: a sample of the largest table was {step}")


def _remedy(error: Exception, invite: str) -> str:
    if errors.is_temporary(error):
        return _TRY_LATER
    if errors.code_of(error) == errors.UNKNOWN_CHANNEL:
        return "Switch on Developer Mode in Discord, and use Copy Channel ID for the config file."
    if errors.code_of(error) == errors.MISSING_ACCESS:
        return (
            "Let the bot view the channel, or mention it there if that is a private thread. "
            f"If it is not among the server's members, add it with {invite}"
        )
    if errors.code_of(error) == errors.LOCKED_THREAD:
        return "Unlock the thread."
    if errors.is_forbidden(error):
        return "Check the channel's permissions, the server's AutoMod and any timeout of the bot."
    return "Discord does not take what Holecard sends. Please report this line as a bug."
