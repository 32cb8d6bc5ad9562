"""Bringing each casino's untold news to its channels, in order, until each has taken it."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Literal

from bot.api.keys import outlet_of, realm_in
from bot.api.news import CeremonyOutlet, Delivery, News, NewsOutlet, PermissionsOutlet, Report
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import news_queue
from bot.casino.state.casino import Casino
from bot.casino.stored.untold_news import Untold
from bot.commands.call import Resources
from bot.persistence.store import Store
from bot.render import figures, words
from bot.service.committer import Committer
from bot.service.news.chores import Chores, holding

log = logging.getLogger(__name__)


PODIUM = 3
"""Players down to this rank are alerted when a result is announced."""
Write = Callable[[Casino, Untold, str], Awaitable[News | None]]
"""Puts an item into words for a channel, or gives None if it is no longer true."""
Posted = Callable[[Casino, Untold, str, str], None]
"""Takes note of what a channel's outlet needs to find an item's message again."""


class Announcer(Chores):
    def __init__(
        self, resources: Resources, committer: Committer, write: Write, posted: Posted
    ) -> None:
        super().__init__(resources)
        self._posted = posted
        self._committer, self._outlets, self._write = committer, committer.publisher.outlets, write
        self._busy: dict[tuple[int, str], Literal["sending", "failed"]] = {}
        """Each casino and channel with an item that later ones must wait for, to keep the order."""

    def changed(self, casino: Casino) -> None:
        """Send what is new. Items stuck at a failed channel move if news now goes elsewhere."""
        for item in list(casino.news.untold):
            for channel in item.channels:
                if self._busy.get((casino.id, channel)) == "failed":
                    news_queue.redirect(casino, item, channel)
        if any(self._due(casino)):
            self.start(casino, retry=False)

    def permissions_at(self, key: str) -> PermissionsOutlet | None:
        outlet = self._outlets.get(outlet_of(key))
        return outlet if isinstance(outlet, PermissionsOutlet) else None

    def realm_of(self, channel: str) -> str | None:
        """The realm that a channel is in, as far as its key, outlet or table tells."""
        if realm := realm_in(channel):
            return realm
        name = outlet_of(channel)
        if isinstance(outlet := self._outlets.get(name), CeremonyOutlet):
            return outlet.realm_of(channel)
        table = self._directory.table_at(channel)
        realms = table.casino.realms if table else []
        return next((realm for realm in realms if outlet_of(realm) == name), None)

    def report_trouble(self, casino: Casino, trouble: Phrase) -> None:
        """Post it in the log channel, or else add it to the reply to an admin's next command."""
        key, channel = trouble.template.key, casino.settings.log_channel
        if key in casino.troubles or key in casino.news.troubles_told:
            return
        log.warning("Casino %d: %s", casino.id, trouble)
        news_queue.note_trouble(casino, trouble)

        def report(delivery: Delivery) -> None:
            if delivery.done:
                news_queue.mark_trouble_told(casino, trouble)

        if channel != "none":
            self._post(casino, channel, News(f"{key} {casino.clock.now()}", Reply(trouble)), report)

    def _free_failed(self, casino: Casino) -> None:
        for key, state in list(self._busy.items()):
            if key[0] == casino.id and state == "failed":
                del self._busy[key]

    def _due(self, casino: Casino) -> dict[str, Untold]:
        """The oldest item of each channel that is free to take one."""
        oldest = {c: item for item in reversed(casino.news.untold) for c in item.channels}
        return {c: item for c, item in oldest.items() if (casino.id, c) not in self._busy}

    async def _work(self, casino: Casino) -> None:
        due = self._due(casino)
        await self._committer.committed()
        for channel, item in due.items():
            message = await self._write(casino, item, channel)
            if channel not in item.channels:
                continue
            self._busy[casino.id, channel] = "sending"
            report = partial(self._reported, casino, item, channel)
            if message is None:
                report(Delivery(done=True))
            else:
                self._post(casino, channel, message, report)

    def _post(self, casino: Casino, channel: str, message: News, report: Report) -> None:
        outlet, realm = self._outlets.get(outlet_of(channel)), self.realm_of(channel)
        report = holding(casino, report)
        try:
            if realm and realm not in casino.realms:
                report(Delivery(False, words.admin.FOREIGN_CHANNEL()))
            elif isinstance(outlet, NewsOutlet):
                outlet.post(channel, message, report)
            elif outlet and realm and message.message.text and channel in casino.runtime.connected:
                outlet.announce(channel, message.message.text)
                report(Delivery(done=True))
            else:
                report(Delivery(done=False))
        except Exception:
            log.exception("The %s adapter failed to take an announcement", outlet_of(channel))
            report(Delivery(done=False))

    def _reported(self, casino: Casino, item: Untold, channel: str, delivery: Delivery) -> None:
        self._busy.pop((casino.id, channel), None)
        if delivery.done:
            if delivery.shown:
                self._posted(casino, item, channel, delivery.shown)
            news_queue.mark_told(casino, item, channel)
        elif not news_queue.redirect(casino, item, channel):
            self._busy[casino.id, channel] = "failed"
            self.failed(casino, channel)
            if delivery.trouble:
                self.report_trouble(casino, delivery.trouble)


async def name_of(store: Store, casino: Casino, player: int) -> Phrase | str:
    return figures.name((await store.players.person(casino.id, player)).name)


async def identities(store: Store, casino: Casino, players: Iterable[int]) -> tuple[str, ...]:
    people = [await store.players.person(casino.id, player) for player in players]
    return tuple(identity for each in people for identity in each.identities)
