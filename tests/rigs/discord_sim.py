"""The Discord adapter and the real discord.py client in a simulated server.

    await lounge.start(service)
    ann = lounge.guest("ann")
    await ann.slash("bet", amount="10")
    await ann.press("Hit")
    assert "ann to play" in lounge.table_text()
    await lounge.stop()

Stopping fails the test if an interaction went unanswered, an error was logged, or a request did
not fit Discord's schema.
"""

import asyncio
import logging

import discord
import simcord
from simcord.backend import serializers
from simcord.backend.models import Overwrite

from bot.adapters.discord_adapter import DiscordAdapter
from bot.adapters.discord_support.images.card_emojis import EMOJI_NAMES
from bot.api.lease import Lease
from bot.config import DiscordSettings
from tests.rigs import discord_messages as read
from tests.rigs import discord_spec
from tests.rigs.discord_picker import in_picker

GUILD_ID = 7 << 40


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


class _PatientEnv(simcord.Env):
    """simcord gives a login 5 s whatever `settle_timeout` is, and a busy machine can take more."""

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"timeout": self.settle_timeout})


class Lounge:
    """One server with a #blackjack channel.

    The channel exists once the lounge is made, so that its `key` can go into the plan of the
    service that is passed to `start`.
    """

    def __init__(self, clock, *, message_content=True, faces=True, shards=1, settings=None):
        self.service, self.clock = None, clock
        self.errors = Errors()
        self._requests = []
        self._settings = DiscordSettings(**settings or {})
        self._message_content = message_content
        placeholder = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
        self.env = _PatientEnv(placeholder, shard_count=shards, settle_timeout=60)
        self.backend = self.env.backend
        self.backend.advance_clock(clock.now() - self.env.now().timestamp())
        self.guild = self.env.create_guild("The Lounge", id=GUILD_ID)
        self.channel = self.guild.create_text_channel("blackjack")
        self.realm, self.key = f"discord:{self.guild.id}", f"discord:{self.channel.id}"
        for name in EMOJI_NAMES.values() if faces else ():
            self.backend.create_application_emoji(name)

    async def start(self, service):
        logging.getLogger().addHandler(self.errors)
        self.env.bot = self._new_client(service)
        await self.env.start()
        await self.settle()
        return self

    async def restart(self, service):
        """The bot's process has died, and this service is the new one's."""
        await self.env.restart_bot(self._new_client(service))
        await self.settle()

    async def stop(self):
        try:
            await self.env.shutdown()
        finally:
            logging.getLogger().removeHandler(self.errors)
        self.env.raise_errors()
        assert self.errors.logged == []
        self.requests()
        discord_spec.require_valid(self._requests)
        assert list(filter(self._left_hanging, self.backend.interactions.values())) == []

    def _left_hanging(self, interaction):
        thinking = interaction.message_id in self.backend.messages.get(interaction.channel_id, ())
        return not interaction.responded or (interaction.loading and thinking)

    def _new_client(self, service):
        self.service = service
        # The bot's limit on requests sleeps in real time, and simcord hangs if a command waits for
        # a task that sleeps. test_connection.py has that limit.
        self.adapter = DiscordAdapter(service, self._settings, self.clock, requests_per_second=5000)
        self.adapter.connection.lease = Lease()  # simcord moves the clock by which one runs out.
        return self.adapter.new_client(message_content=self._message_content)

    async def settle(self):
        """Wait until the service and the adapter have nothing left to do."""
        while True:
            await self.service.quiet()
            await self.env.settle(idle=0.002)
            if not self.adapter.connection.tasks:
                return
            done, stuck = await asyncio.wait(self.adapter.connection.tasks, timeout=60)
            assert done, stuck

    async def wait(self, seconds):
        """Let time pass on the table's clock, and on Discord's."""
        until = self.clock.steady() + seconds
        while self.clock.step(until):
            await self.settle()
        await self.env.advance_time(seconds)

    def guest(self, name, *, roles=(), guild=None, channel=None, **permissions):
        """A member, with permissions such as `manage_guild=True`."""
        guild = guild or self.guild
        if permissions:
            roles = [
                *roles,
                guild.create_role(name, permissions=discord.Permissions(**permissions)),
            ]
        member = guild.add_member(self.env.create_user(name), roles=roles)
        return Guest(self, member, channel or self.channel)

    async def invite(self):
        """The gateway tells the bot that it has just joined this server."""
        guild = self.backend.guilds[self.guild.id]
        created = serializers.guild_create_payload(self.backend, guild)
        created.pop("unavailable", None)
        self.backend.emit("GUILD_CREATE", created)
        await self.settle()

    async def forbid(self, *names, channel=None):
        """Take exactly these permissions from the bot in a channel, by default #blackjack."""
        denied = discord.Permissions(**dict.fromkeys(names, True)).value
        overwrite = Overwrite(target_id=self.backend.bot_user.id, type=1, allow=0, deny=denied)
        self.backend.set_overwrite((channel or self.channel).id, overwrite)
        await self.settle()

    def messages(self, channel=None):
        """What the bot has in a channel for all to see, oldest first."""
        stored = self.backend.messages[(channel or self.channel).id].values()
        mine = (m for m in stored if m.author_id == self.backend.bot_user.id and not m.is_ephemeral)
        return [simcord.ResponseMessage(self.env, message) for message in mine]

    def table(self, channel=None):
        """The live message."""
        return next(filter(read.has_layout, reversed(self.messages(channel))), None)

    def table_text(self, channel=None):
        return read.text(self.table(channel))

    def said(self, channel=None):
        """The bot's other messages."""
        return [read.text(each) for each in self.messages(channel) if not read.has_layout(each)]

    def pinged(self):
        """Everyone and everything that a message now standing has alerted."""
        stored = [m for messages in self.backend.messages.values() for m in messages.values()]
        mine = [m for m in stored if m.author_id == self.backend.bot_user.id]
        everyone = ["everyone" for message in mine if message.mention_everyone]
        return everyone + [id for m in mine for id in (*m.ping_user_ids, *m.ping_role_ids)]

    def holds_no_hands(self):
        """Whether the adapter has let go of every personal message and private hand."""
        return not (len(self.adapter.tables.personal) or self.adapter.tables.private_hands.views)

    def requests(self):
        """Those made since the last call, apart from the first answers to interactions."""
        made = [(each.method, each.path) for each in self.env.http_requests]
        self._requests += [(each.method, each.path, each.json) for each in self.env.http_requests]
        self.env.http_requests.clear()
        return [each for each in made if not each[1].startswith("/interactions/")]

    def counted(self):
        """Those of `requests` that count against the bot's limit."""
        return [each for each in self.requests() if not each[1].startswith("/webhooks/")]


class Answered:
    """What one interaction showed to its sender alone."""

    def __init__(self, result):
        self.result = result
        shown = [result.response, *result.followups]
        self.messages = [message for message in shown if message and message.ephemeral]
        self.text = "\n".join(map(read.text, self.messages))

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"Answered({self.text!r})"

    def with_button(self, label):
        return next(each for each in self.messages if label in read.buttons(each))


class Guest:
    def __init__(self, lounge, member, channel):
        self._lounge, self.member, self.channel = lounge, member, channel
        self.id, self.mention = member.id, member.mention
        self.identity = f"discord:{member.id}"

    async def slash(self, name, /, **options):
        """A command by its typed name and arguments, given through its row of the picker."""
        name, options = in_picker(name, options)
        return await self.answered(self.member.slash(self.channel, name, **options))

    async def slash_in_dm(self, name, /, **options):
        name, options = in_picker(name, options)
        return await self.answered(self.member.user.slash(name, **options))

    async def press(self, label, on=None):
        """A button on the table, on a message, or in what an interaction answered."""
        message = on.with_button(label) if isinstance(on, Answered) else on
        message = message or self._lounge.table(self.channel)
        in_dm = self._lounge.backend.get_channel(message.channel_id).guild_id is None
        actor = self.member.user if in_dm else self.member
        return await self.answered(actor.click(message, label=label))

    async def press_stale(self, *buttons, on=None):
        """Buttons from `discord_messages.buttons` that may have gone, all at the same moment."""
        backend, shown = self._lounge.backend, on or self._lounge.table(self.channel)
        message = backend.get_message(shown.channel_id, shown.id)
        records = []
        for button in buttons:
            record, payload = read.click(backend, self.id, message, button)
            records.append(record)
            backend.emit("INTERACTION_CREATE", payload)
        await self._lounge.settle()
        return [Answered(simcord.InteractionResult(self._lounge.env, each)) for each in records]

    async def choose(self, label, message):
        """An option of a sheet's menu."""
        return await self.answered(self.member.select(message, [read.menu(message)[label]]))

    async def press_beside(self, words, message):
        button = read.beside(message, words)
        return await self.answered(self.member.click(message, custom_id=button["custom_id"]))

    async def fill(self, dialog, **values):
        return await self.answered(self.member.submit_modal(dialog.result, values))

    async def type(self, words):
        await self.member.send(self.channel, words)
        await self._lounge.settle()

    async def dm(self, words):
        await self.member.send_dm(words)
        await self._lounge.settle()

    def dms(self):
        return self._lounge.messages(self.member.user.dm_channel)

    def sees(self, channel=None):
        """Everything in the channel that this guest can see, oldest first."""
        lounge = self._lounge
        stored = lounge.backend.messages[(channel or self.channel).id].values()
        return [simcord.ResponseMessage(lounge.env, m) for m in stored if m.visible_to(self.id)]

    def hand(self, channel=None):
        """The one message there that only this guest sees."""
        (message,) = [each for each in self.sees(channel) if each.ephemeral]
        return message

    async def tap(self, label, channel=None):
        """A button on the newest message that this guest can see."""
        return await self.press(label, self.sees(channel)[-1])

    def dm_hand(self):
        """The live message in this guest's DMs."""
        return self._lounge.table(self.member.user.dm_channel)

    async def answered(self, action):
        result = await action
        await self._lounge.settle()
        assert result.acknowledged
        return Answered(result)
