"""DMs when several processes share the shards: shard 0 hears them all, and passes most on.

An event is caught before discord.py parses it, and given to the parser of the process that owns
it. From there on it is like any other, since an answer needs only REST.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from msgspec.structs import replace

from bot.adapters.discord_support.client.gateway import in_short
from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.receiving import parsing, slash_input
from bot.adapters.discord_support.receiving.typed import REFUSALS_PER_MINUTE
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.outbox import Address
from bot.adapters.discord_support.sending.responder import Responder
from bot.adapters.discord_support.ui import picker
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.api.processes import Declined, OtherProcesses
from bot.api.requests import Invocation, Where, Who
from bot.engine.keyboard import after_prefix
from bot.limits import RateLimit

_MESSAGE, _INTERACTION = "MESSAGE_CREATE", "INTERACTION_CREATE"
_AUTOCOMPLETE = discord.InteractionType.autocomplete.value
_NO_COMMAND = Invocation("")
Payload = dict[str, Any]


class SharedDms:
    def __init__(
        self, context: Context, others: OtherProcesses, own_shards: tuple[int, ...]
    ) -> None:
        self._context, self._others, self._own_shards = context, others, own_shards
        self._service, self._connection = context.service, context.connection
        self._rows = picker.rows(context.service.commands)
        self._parsers: dict[str, Callable[[Payload], None]] = {}
        self._newest: dict[str, asyncio.Task[None]] = {}
        """For each sender, the task that is routing their last event."""
        self._refusals = RateLimit(REFUSALS_PER_MINUTE, 60, context.connection.clock.steady)

    def listen_to(self, client: discord.Client) -> None:
        parsers = client._connection.parsers  # discord.py has no public way to hold an event back.
        for name in (_MESSAGE, _INTERACTION):
            self._parsers[name] = parsers[name]
            if 0 in self._own_shards:
                parsers[name] = partial(self._arrived, name)

    async def serve(self) -> None:
        await self._others.serve(self._can_play, lambda event: self._parsers[event[0]](event[1]))

    def _can_play(self) -> bool:
        connection = self._connection
        logged_in = connection.client.user is not None and not connection.client.is_closed()
        return logged_in and self._service.lease.sure and not connection.address_block.active

    def _arrived(self, name: str, data: Payload) -> None:
        user = None if data.get("guild_id") else data.get("author") or data["user"]
        # In a DM, completions depend on no casino.
        if not user or user.get("bot") or (name, data["type"]) == (_INTERACTION, _AUTOCOMPLETE):
            self._parsers[name](data)
            return
        identity = key(user["id"])
        routing = self._route(self._newest.get(identity), identity, name, in_short(data))
        self._newest[identity] = self._connection.spawn(routing)

    async def _route(
        self, earlier: asyncio.Task[None] | None, identity: str, name: str, data: Payload
    ) -> None:
        try:
            if earlier:
                await asyncio.wait([earlier])
            if declined := await self._deliver(identity, name, data):
                self._connection.spawn(self._decline(identity, name, data, declined))
        finally:
            if self._newest[identity] is asyncio.current_task():
                del self._newest[identity]

    async def _deliver(self, identity: str, name: str, data: Payload) -> Declined | None:
        meant = self._typed(data) if name == _MESSAGE else self._used(data)
        owner = await self._others.owner(identity, meant)
        if isinstance(owner, Declined):
            return owner
        if owner in self._own_shards:
            self._parsers[name](data)
        # Without the lease, a standby may have passed this event on.
        elif self._service.lease.sure and (no := await self._others.hand_over(owner, (name, data))):
            self._service.heard(Who(identity, "", locale=data.get("locale", "")), Where(None))
            return Declined(no, self._service.language_of(identity))
        return None

    async def _decline(self, identity: str, name: str, data: Any, declined: Declined) -> None:
        style = self._context.style(declined.language, typed=name == _MESSAGE)
        message = await OutgoingMessage.of(declined.reply, style)
        if name == _MESSAGE:
            if self._refusals.allows(identity):
                self._context.outbox.send(Address(int(data["channel_id"])), message)
        else:
            interaction = discord.Interaction(data=data, state=self._connection.client._connection)
            responder = Responder(self._connection, interaction)
            await responder.send(message)
            await responder.finish()

    # What an event asks for, as far as that decides whose it is

    def _typed(self, message: Payload) -> Invocation:
        me, prefix = self._connection.client.user, self._context.settings.prefix
        text = message["content"]
        addressed = me and parsing.addressed_text(text, prefix, [me.id], {me.name, me.display_name})
        return self._read(addressed or after_prefix(text, prefix) or text.strip())

    def _used(self, interaction: Payload) -> Invocation:
        data = interaction["data"]
        if "custom_id" not in data:
            typed = slash_input.read(data, self._rows)
            return self._read(typed.line) if typed.line else Invocation(*typed[:2])
        if (action := Action.read(data["custom_id"])) is None:
            return _NO_COMMAND
        line = data["values"][0] if action.type is ActionType.MENU else action.text
        meant = self._read(line)
        fields = (label.get("component", {}) for label in data.get("components", ()))
        entered = {each["custom_id"]: each["value"].strip() for each in fields if "value" in each}
        table = meant.table or action.table
        return replace(meant, args={**meant.args, **entered}, table=table, seen=action.seen)

    def _read(self, text: str) -> Invocation:
        return (text and self._others.read(text)) or _NO_COMMAND
