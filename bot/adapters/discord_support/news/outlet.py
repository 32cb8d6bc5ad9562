"""The service's outlet: the live tables, and a casino's news besides."""

import logging
from collections.abc import Coroutine
from typing import Any

from bot.adapters.discord_support.client.errors import REQUEST_ERRORS, describe
from bot.adapters.discord_support.client.keys import key, snowflake
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.news import roles
from bot.adapters.discord_support.news.channels import NewsChannels
from bot.adapters.discord_support.news.posts import Posts
from bot.adapters.discord_support.outlet import LiveTables
from bot.api.news import Delivery, News, Report, RoleChange
from bot.api.replies import Sheet

log = logging.getLogger(__name__)


class TablesAndNews(LiveTables):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._channels = NewsChannels(context)
        self._posts = Posts(context, self._channels)

    def realm_of(self, channel: str) -> str | None:
        if not channel.partition(":")[2].isdecimal():
            return None
        table = self.live.get(snowflake(channel))
        if table and table.guild_id:
            return key(table.guild_id)
        found = self._channels.get(snowflake(channel))
        return key(found.guild.id) if found else None

    def post(self, channel: str, news: News, report: Report) -> None:
        if self.realm_of(channel):
            self._start(self._posts.announce(snowflake(channel), news), report)
        else:
            self._connection.spawn(self._hand_back(snowflake(channel), report))

    def show_standings(self, channel: str, sheet: Sheet, shown: str, report: Report) -> None:
        self._start(self._posts.show_standings(snowflake(channel), sheet, shown), report)

    def change_roles(self, realm: str, changes: list[RoleChange], report: Report) -> None:
        self._start(roles.change(self._connection, snowflake(realm), changes), report)

    async def _hand_back(self, channel_id: int, report: Report) -> None:
        """Report news as undelivered, because nobody has checked which server its channel is in.

        The channel is looked up meanwhile, so that the service can check it and try again.
        """
        found = await self._channels.find(channel_id)
        report(self._posts.unseen(channel_id))
        if found:
            self._channels.wake_service(channel_id)

    def _start(self, work: Coroutine[Any, Any, Delivery], report: Report) -> None:
        async def run() -> None:
            delivery = Delivery(done=False)
            try:
                delivery = await work
            except REQUEST_ERRORS as error:
                log.warning("News has to wait: %s", describe(error))
            except Exception:
                log.exception("News has to wait")
            report(delivery)

        self._connection.spawn(run())
