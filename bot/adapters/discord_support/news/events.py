"""A server's scheduled events: one for each that the service wants, and no other of the bot's.

Discord has no nonce for events. So each pass first reads what is there, and takes over an event
that an earlier pass made but could not report.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import discord

from bot.adapters.discord_support.client import errors
from bot.adapters.discord_support.client.keys import snowflake
from bot.adapters.discord_support.context import Context
from bot.api.news import Delivery, Event

log = logging.getLogger(__name__)

_LEAST_NOTICE_SECONDS = 30
"""Discord refuses a start in the past, so one that is nearer than this counts as begun."""
_SCHEDULED, _ACTIVE = discord.EventStatus.scheduled.value, discord.EventStatus.active.value


class ServerEvents:
    def __init__(self, context: Context, guild_id: int) -> None:
        self._context, self._connection, self._guild_id = context, context.connection, guild_id
        self._link = f"https://discord.com/channels/{guild_id}/"

    async def show(self, events: list[Event], shown: str) -> Delivery:
        """`shown` pairs the service's ids with Discord's. An event is never made a second time."""
        client = self._connection.client
        guild = client.get_guild(self._guild_id)
        if not client.is_ready() or (guild and guild.unavailable):
            return Delivery(done=False)
        known = dict(pair.split("=") for pair in shown.split())
        if guild and guild.me.guild_permissions.create_events:
            with self._unless_refused():
                await self._bring_in_line(events, known, guild.me.id)
        kept = (f"{each.id}={known[str(each.id)]}" for each in events if str(each.id) in known)
        return Delivery(True, shown=" ".join(kept))

    async def _bring_in_line(self, events: list[Event], known: dict[str, str], me: int) -> None:
        http = self._connection.client.http
        await self._connection.wait_to_send()
        listed: list[Any] = await http.get_scheduled_events(self._guild_id, False)
        own = {
            each["id"]: each
            for each in listed
            if each.get("creator_id") == str(me) and _location(each).startswith(self._link)
        }
        for event in events:
            unclaimed = (each for each in own.values() if each["id"] not in known.values())
            same = (each["id"] for each in unclaimed if self._is_same(event, each))
            if str(event.id) not in known and (found := next(same, None)):
                known[str(event.id)] = found
        wanted = {known.get(str(event.id)) for event in events}
        for spent in own.keys() - wanted:
            await self._connection.wait_to_send()
            with self._unless_refused():
                await http.delete_scheduled_event(self._guild_id, spent)
        for event in events:
            with self._unless_refused():
                if str(event.id) not in known:
                    await self._create(event, known)
                # A known event that is not listed was deleted by a moderator, and stays so.
                elif present := own.get(known[str(event.id)]):
                    await self._follow(event, present)

    async def _create(self, event: Event, known: dict[str, str]) -> None:
        if self._has_begun(event):
            return
        style = self._context.style_at(snowflake(event.channel), self._guild_id)
        await self._connection.wait_to_send()
        made = await self._connection.client.http.create_guild_scheduled_event(
            self._guild_id,
            name=event.title.render(style.plain)[:100],
            description=event.about.render(style)[:1000],
            privacy_level=discord.PrivacyLevel.guild_only.value,
            entity_type=discord.EntityType.external.value,
            **self._where_and_when(event),
        )
        known[str(event.id)] = str(made["id"])

    async def _follow(self, event: Event, present: dict[str, Any]) -> None:
        if present["status"] != _SCHEDULED or self._is_same(event, present):
            return
        change = {"status": _ACTIVE} if self._has_begun(event) else self._where_and_when(event)
        await self._connection.wait_to_send()
        http = self._connection.client.http
        await http.edit_scheduled_event(self._guild_id, present["id"], **change)

    def _where_and_when(self, event: Event) -> dict[str, Any]:
        return {
            "entity_metadata": {"location": f"{self._link}{snowflake(event.channel)}"},
            "scheduled_start_time": _time(event.starts_at).isoformat(),
            "scheduled_end_time": _time(event.ends_at).isoformat(),
        }

    def _is_same(self, event: Event, present: dict[str, Any]) -> bool:
        is_there = _location(present) == f"{self._link}{snowflake(event.channel)}"
        start = datetime.fromisoformat(present["scheduled_start_time"])
        return is_there and start == _time(event.starts_at)

    def _has_begun(self, event: Event) -> bool:
        return event.starts_at < self._connection.clock.now() + _LEAST_NOTICE_SECONDS

    @contextmanager
    def _unless_refused(self) -> Iterator[None]:
        """An event is an extra, so a refusal, as of a server's 101st event, is only logged."""
        try:
            yield
        except discord.HTTPException as error:
            if errors.is_temporary(error):
                raise
            log.info("Server %d refuses an event: %s", self._guild_id, errors.describe(error))


def _location(event: dict[str, Any]) -> str:
    return str((event.get("entity_metadata") or {}).get("location", ""))


def _time(moment: float) -> datetime:
    return datetime.fromtimestamp(round(moment), UTC)
