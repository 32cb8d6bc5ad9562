"""The part of `TableService` by which adapters report on their channels and connections."""

import logging
from collections.abc import Iterable

from bot.api.keys import outlet_of, viewer_of
from bot.api.phrase import Phrase
from bot.api.plan import Plan, StartError
from bot.casino import flow, lifecycle
from bot.casino.state.directory import Directory
from bot.service import planning
from bot.service.cleaning import clean_title
from bot.service.news import Newsroom
from bot.service.publisher import Publisher

log = logging.getLogger(__name__)

_LOCATION = "realm-of:"
"""Starts the key of each memo that holds the realm of a channel from the config file."""


class ChannelReports:
    def __init__(
        self,
        directory: Directory,
        plan: Plan,
        memos: dict[str, str],
        publisher: Publisher,
        newsroom: Newsroom,
    ) -> None:
        self._directory, self._runtime = directory, directory.runtime
        self._plan, self._memos = plan, memos
        self._publisher, self._newsroom = publisher, newsroom
        self._planned = dict.fromkeys(channel for t in plan.tables for channel in t.channels)

    def channels(self, outlet: str) -> list[str]:
        """The outlet's channels that have a table, or are to have one."""
        known = dict.fromkeys([*self._directory.tables.by_place, *self._planned])
        return [place for place in known if outlet_of(place) == outlet and not viewer_of(place)]

    def has_table(self, channel: str) -> bool:
        return channel in self._directory.tables.by_place

    async def locate(self, channel: str, realm: str, realm_title: str = "") -> None:
        """Say which realm a channel is in, on a platform whose keys do not tell."""
        self._directory.casino_of(realm, clean_title(realm_title))
        key, before = _LOCATION + channel, self.recall(_LOCATION + channel)
        if before == realm or channel not in self._planned:
            return
        self.remember(key, realm)
        try:
            self._follow_plan()
        except StartError as error:
            self.remember(key, before)
            log.error("%s is left without its table. %s", channel, error)

    def connected(self, channel: str) -> None:
        """The bot can speak in the channel. Until this is called, the channel is cut off."""
        self._runtime.connected.add(channel)
        self._newsroom.retry_at(channel)
        if table := self._directory.table_at(channel):
            table.redraw(channel)
            flow.proceed(self._directory.casino_with(table))

    def disconnected(self, channel: str) -> None:
        """The bot cannot speak in the channel, for now."""
        self._runtime.connected.discard(channel)
        table = self._directory.table_at(channel)
        if table and (table.seats or table.waiting):
            # Clocks in the table's other channels must not wait for a prompt to arrive in this one.
            table.timers.delivered(channel, table.serial)
            table.touch()
            flow.proceed(self._directory.casino_with(table))

    def delivered(self, channel: str, serial: int) -> None:
        """The prompts of the view with this serial have been sent, so their clocks may start."""
        if table := self._directory.table_at(channel):
            table.timers.delivered(channel, serial)

    def channel_renamed(self, channel: str, old_title: str, title: str) -> None:
        """A table that was named after the channel takes its new name."""
        table = self._directory.table_at(channel)
        if table and not table.planned and table.name == clean_title(old_title) != title:
            lifecycle.rename(table, clean_title(title))
            flow.proceed(self._directory.casino_with(table))

    def may_drop_lines(self, channel: str, identities: Iterable[str]) -> None:
        """Name all whose lines the platform may drop in the channel without telling the bot.

        A step of a common hand is not cut short while one of them has yet to choose.
        """
        at_risk = frozenset(identities)
        if at_risk == self._runtime.at_risk.get(channel, frozenset()):
            return
        self._runtime.at_risk[channel] = at_risk
        if (table := self._directory.table_at(channel)) and table.step and table.step.last_call:
            table.touch()
            flow.proceed(self._directory.casino_with(table))

    def removed(self, channel: str) -> None:
        """The channel is gone for good. Its players are paid, and a table with no other ends."""
        self._runtime.connected.discard(channel)
        self._runtime.at_risk.pop(channel, None)
        self._publisher.forget_place(channel)
        self.remember(_LOCATION + channel, None)
        if table := self._directory.table_at(channel):
            casino = self._directory.casino_with(table)
            lifecycle.drop_place(casino, table, channel)
            flow.proceed(casino)

    def online(self, outlet: str, online: bool = True) -> None:
        """Say whether an outlet can show private hands. Until it says otherwise, it can."""
        if online:
            self._newsroom.retry_at(outlet)
        if online != (outlet in self._runtime.offline):
            return
        self._runtime.offline ^= {outlet}
        for place, table in list(self._directory.tables.by_place.items()):
            if viewer_of(place) and outlet_of(place) == outlet:
                table.redraw(place)
                flow.proceed(self._directory.casino_with(table))

    def expect_back(self, outlet: str, expected: bool) -> None:
        """Say whether an outlet is cut off until a known time. If so, its tables wait for it."""
        (self._runtime.expected_back.add if expected else self._runtime.expected_back.discard)(
            outlet
        )
        for place, table in list(self._directory.tables.by_place.items()):
            if outlet_of(place) == outlet and (table.seats or table.waiting):
                table.touch()
                flow.proceed(self._directory.casino_with(table))

    def report_trouble(self, realm: str, trouble: Phrase) -> None:
        """Tell a realm's admins of something that they must mend, once for each template."""
        if casino := self._directory.realms.get(realm):
            self._newsroom.announcer.report_trouble(casino, trouble)

    def recall(self, key: str) -> str | None:
        return self._memos.get(key)

    def remember(self, key: str, text: str | None) -> None:
        """Keep a memo across restarts, such as the id of a channel's message. None deletes it."""
        if self._memos.get(key) != text:
            self._runtime.journal.changing().memos[key] = text
            if text is None:
                del self._memos[key]
            else:
                self._memos[key] = text

    def _follow_plan(self) -> None:
        located = {
            key.removeprefix(_LOCATION): realm
            for key, realm in self._memos.items()
            if key.startswith(_LOCATION)
        }
        planning.apply(self._directory, self._plan, located)
