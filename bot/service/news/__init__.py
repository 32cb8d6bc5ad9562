"""What follows a commit: announcements, the log, standings and results.

The rest of the service knows only `Newsroom`, and so needs to know no kind of story.
"""

import asyncio

from bot.api.news import News
from bot.api.ports import Outlet
from bot.api.replies import Reply
from bot.casino.journal import Changes
from bot.casino.state.casino import Casino
from bot.casino.stored.untold_news import (
    LastDay,
    Logged,
    NewLeader,
    SeasonTurned,
    SignUp,
    TournamentOver,
    Untold,
)
from bot.commands.call import Call
from bot.commands.declaring import Declared
from bot.commands.resources import Resources
from bot.service.committer import Committer
from bot.service.news import seasons, stories, tournaments
from bot.service.news.announcer import Announcer
from bot.service.news.ceremony import Ceremony


class Newsroom:
    def __init__(
        self, resources: Resources, committer: Committer, outlets: dict[str, Outlet]
    ) -> None:
        self._store, self._directory = resources.store, resources.directory
        self._committer = committer
        self.announcer = Announcer(self._directory, committer, outlets, self._write)
        self.ceremony = Ceremony(resources, committer, self.announcer)
        self._tie_breaks = tournaments.TieBreaks(resources)
        self._directory.realm_of = self.announcer.realm_of
        committer.on_shown, committer.after_commit = self._tie_breaks.follow, self._after_commit

    @property
    def tasks(self) -> list[asyncio.Task[None]]:
        """The work that is under way."""
        workers = self.ceremony.chores, self.announcer.chores, self._tie_breaks
        return [task for worker in workers for task in worker.tasks.values()]

    def start(self) -> None:
        for casino in self._directory.casinos.values():
            seasons.add_unannounced(casino)
            self.announcer.changed(casino)
            self.ceremony.start(casino)

    def pause(self) -> None:
        self.ceremony.chores.close()
        self.announcer.chores.close()

    def retry_at(self, channel_or_outlet: str) -> None:
        """A channel or an outlet is back, so try again whatever it failed to take."""
        self.ceremony.chores.retry_at(channel_or_outlet)
        self.announcer.chores.retry_at(channel_or_outlet)

    def with_notice(self, reply: Reply, call: Call, declared: Declared) -> Reply:
        """Add what the sender should know before they play. Call it before play moves on."""
        if declared.tells_rank and declared.command.at_table:
            return seasons.with_uncounted_notice(reply, call)
        return reply

    async def with_missed_news(self, reply: Reply, call: Call, declared: Declared) -> Reply:
        """Add what has happened since the sender last played. Call it after the commit."""
        if declared.tells_rank and call.player:
            return await seasons.with_final_rank(reply, call, call.player, self._committer)
        return reply

    def _after_commit(self, changes: Changes) -> None:
        for number in changes.casinos:
            self.announcer.changed(self._directory.casinos[number])
        self.ceremony.after_commit(changes, {past.casino for past in changes.tournaments})

    async def _write(self, casino: Casino, item: Untold, channel: str) -> News | None:
        """Put a story into words, with the names and ranks that the database has now.

        None if it is no longer true, such as the last day of a season that has since ended.
        """
        match story := item.story:
            case SeasonTurned():
                return await seasons.turned(self._store, casino, item.id, story)
            case TournamentOver():
                return await tournaments.result(self._store, casino, item.id, story)
            case SignUp():
                return tournaments.sign_up(casino, item.id, story, channel)
            case LastDay():
                text = seasons.last_day(casino, story)
            case NewLeader():
                text = await seasons.new_leader(self._store, casino, story)
            case Logged():
                text = await stories.logged(self._store, casino, story.act)
        return News(item.id, Reply(text)) if text else None
