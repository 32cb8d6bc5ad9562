"""What follows a commit: announcements, the log, standings and results.

The rest of the service knows only `Newsroom`, and so needs to know no kind of story.
"""

import asyncio
from collections.abc import Iterable

from bot.api.news import News
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino.journal import Changes
from bot.casino.state.casino import Casino
from bot.casino.stored import untold_news
from bot.commands.call import Call, Resources
from bot.commands.declaring import Declared
from bot.persistence.store import Store
from bot.render import words
from bot.service.committer import Committer
from bot.service.news import notices, prizes, puzzles, seasons, sign_ups, tournaments
from bot.service.news.announcer import Announcer, name_of
from bot.service.news.roles import RoleKeeper


class Newsroom:
    def __init__(self, resources: Resources, committer: Committer) -> None:
        self._store, self._directory = resources.store, resources.directory
        self._committer = committer
        self.announcer = Announcer(resources, committer, self._write, sign_ups.note_posted)
        self._listings = sign_ups.Listings(resources, committer)
        self._roles = RoleKeeper(resources, committer, self.announcer)
        self.ceremony = seasons.Ceremony(resources, committer, self.announcer, self._roles)
        self._season_winners = prizes.SeasonWinners(resources, committer)
        tie_breaks = tournaments.TieBreaks(resources)
        self._chores = (
            self.ceremony,
            self._roles,
            self.announcer,
            self._season_winners,
            tie_breaks,
            self._listings,
        )
        self.with_notice = seasons.with_uncounted_notice
        """Adds to a reply what the sender should know before they play, before play moves on."""
        self.prepare = self.ceremony.read_leader
        """Reads what a casino that is being woken must know before it shows anything."""
        self.catch_up = self.ceremony.catch_up
        """Starts what was put off for a while, in a casino that is about to be let go."""
        self.restore_roles = self._roles.restore
        self._directory.realm_of = self.announcer.realm_of
        self._directory.permissions_at = self.announcer.permissions_at
        committer.on_shown, committer.after_commit = tie_breaks.follow, self._after_commit

    @property
    def tasks(self) -> list[asyncio.Task[None]]:
        return [task for chores in self._chores for task in chores.tasks.values()]

    async def with_missed_news(self, reply: Reply, call: Call, declared: Declared) -> Reply:
        """Add to a reply what has happened since the sender last played, after the commit."""
        reply = await self.ceremony.with_final_rank(reply, call, declared)
        return await notices.with_notices(reply, call, self._committer)

    def resume(self, casino: Casino, *, is_up_to_date: bool = False) -> None:
        """Take up a loaded casino's work. One that `is_up_to_date` was let go with all done."""
        self.announcer.changed(casino)
        if not is_up_to_date:
            self.ceremony.resume(casino)
        self._roles.resume(casino)
        self._listings.review(casino)

    async def season_turned(self, casino: Casino) -> None:
        """Wait for the end of a season, if that needs nothing but its winners to be read."""
        if casino.awaits_winners:
            await self._committer.committed()
        if task := self._season_winners.tasks.get(casino):
            await asyncio.wait([task])

    def tasks_of(self, casinos: Iterable[Casino]) -> list[asyncio.Task[None]]:
        return [task for c in casinos for each in self._chores if (task := each.tasks.get(c))]

    def unfinished(self, casino: Casino, retries: int) -> float | None:
        """When a casino that is let go must be woken for its news, if ever."""
        waits = [w for each in self._chores if (w := each.unfinished(casino, retries)) is not None]
        return casino.clock.now() + min(waits) if waits else None

    def forget(self, casino: Casino) -> None:
        for chores in self._chores:
            chores.forget(casino)

    def pause(self) -> None:
        for chores in self._chores:
            chores.close()

    def retry_at(self, channel_or_outlet: str) -> None:
        """A channel or an outlet is back, so try again whatever it failed to take."""
        for chores in self._chores:
            chores.retry_at(channel_or_outlet)

    def _after_commit(self, changes: Changes) -> None:
        for number in changes.casinos:
            self.announcer.changed(self._directory.casinos[number])
        self.ceremony.after_commit(changes)
        self._roles.after_commit(changes)
        self._listings.after_commit(changes)
        self._season_winners.after_commit(changes)
        for past in changes.tournaments:  # Its points may change who leads the season.
            self.ceremony.start(self._directory.casinos[past.casino])

    async def _write(self, casino: Casino, item: untold_news.Untold, channel: str) -> News | None:
        """Put a story into words, with the names and ranks that the database has now.

        None if it is no longer true, such as the last day of a season that has since ended.
        """
        match story := item.story:
            case untold_news.SeasonTurned():
                return await seasons.turned(self._store, casino, item.id, story)
            case untold_news.TournamentOver():
                return await tournaments.result(self._store, casino, item.id, story)
            case untold_news.SignUp():
                return sign_ups.announcement(casino, item.id, story, channel)
            case untold_news.Reminder():
                return sign_ups.reminder(casino, item.id, story, channel)
            case untold_news.PuzzleRecap():
                return await puzzles.recap(self._store, casino, item.id, story)
            case untold_news.LastDay():
                text = seasons.last_day(casino, story)
            case untold_news.NewLeader():
                text = await seasons.new_leader(self._store, casino, story)
            case untold_news.Logged():
                text = await _logged(self._store, casino, story)
        return News(item.id, Reply(text)) if text else None


async def _logged(store: Store, casino: Casino, story: untold_news.Logged) -> Phrase:
    act = story.act
    parts = [words.admin.LOGGED(who=await name_of(store, casino, act.admin), act=act.act)]
    if act.target is not None:
        parts.append(words.admin.LOGGED_ON(target=await name_of(store, casino, act.target)))
    if table := casino.tables.get(act.table or 0):
        parts.append(words.admin.LOGGED_AT(table=table.name))
    parts.append(words.admin.LOGGED_WHEN(when=casino.local_time(act.at)))
    return words.general.DOTS(parts=[*parts, story.remark or None])
