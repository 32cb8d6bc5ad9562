"""What is told of a tournament ahead of its start, and keeping that true afterwards."""

from collections.abc import Callable
from functools import partial

from bot.api.keys import channel_name, outlet_of, platform_of
from bot.api.news import Delivery, Event, EventsOutlet, News, Report
from bot.api.replies import Reply
from bot.casino.journal import Changes
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament
from bot.casino.stored.untold_news import Calendar, Invitation, Reminder, SignUp, Untold
from bot.casino.tournaments import lineup
from bot.casino.tournaments.lineup import Booking
from bot.commands.call import Resources
from bot.commands.tournaments import choosing
from bot.render import figures, words
from bot.service.committer import Committer
from bot.service.news.chores import Chores, holding

_EVENT_SECONDS = 3600
"""The length that an event is given. It is removed when its tournament really ends."""


def announcement(casino: Casino, id: str, story: SignUp, channel: str) -> News | None:
    if (found := _still_ahead(casino, story)) is None:
        return None
    table, coming = found
    at = [place for place in table.places if outlet_of(place) == outlet_of(channel)]
    # A channel's name tells readers where to go, which a table's name may not.
    where = (channel_name(at[0]) if at else None) or table.name
    template = words.sign_up.OPEN if coming.for_points else words.sign_up.OPEN_FOR_FUN
    start, enter = choosing.start_of(casino, coming), choosing.how_to_enter(casino, coming)
    offers = (choosing.offer_to_enter(coming),) if at else ()
    role = casino.settings.tournament_role
    text = [template(table=where, start=start, enter=enter), choosing.prizes_of(casino, coming)]
    return News(
        id,
        Reply(words.general.WORDS(words=text), offers=offers),
        takes_place_in=at[0] if at and channel not in at else None,
        role=role if channel in story.role_in and role != "none" else None,
    )


def reminder(casino: Casino, id: str, story: Reminder, channel: str) -> News | None:
    if (found := _still_ahead(casino, story)) is None:
        return None
    entries = filter(None, map(found.tournament.entries.get, story.players))
    entrants = tuple(entry.identity for entry in entries if entry.channel == channel)
    text = words.sign_up.REMINDER(left=figures.duration(story.starts_at - casino.clock.now()))
    return News(id, Reply(text), addressed_to=entrants) if entrants else None


def note_posted(casino: Casino, item: Untold, channel: str, shown: str) -> None:
    """Keep what is needed to take the buttons off a sign-up's message."""
    if isinstance(story := item.story, SignUp):
        found = _still_ahead(casino, story)
        number = found.tournament.sign_up if found else story.sign_up
        casino.news.invitations.append(Invitation(number, story.starts_at, channel, shown))


def _still_ahead(casino: Casino, story: SignUp | Reminder) -> Booking | None:
    """The story's tournament, unless it has been moved or cancelled, or its time has come."""
    for found in lineup.scheduled(casino):
        table, each = found
        is_same = table.id == story.table and story.sign_up in (0, each.sign_up)
        if is_same and each.starts_at == story.starts_at > casino.clock.now() and not each.due:
            return found
    return None


class Listings(Chores):
    """Takes the buttons off spent sign-up messages, and keeps each realm's scheduled events."""

    def __init__(self, resources: Resources, committer: Committer) -> None:
        super().__init__(resources)
        self._committer, self._outlets = committer, committer.publisher.outlets
        self._busy: dict[tuple[int, str | Invitation], bool] = {}
        """The jobs that are not to be handed out, by casino. True for one that has failed."""

    def after_commit(self, changes: Changes) -> None:
        tables = (table for table in changes.tables.values() if table.tournament)
        for number in {*changes.casinos, *(table.casino_id for table in tables)}:
            self.review(self._directory.casinos[number])

    def review(self, casino: Casino) -> None:
        has_any = casino.sign_ups.count  # Most casinos are spared the look at their tables.
        if has_any and any((casino.id, job) not in self._busy for job in _jobs(casino)):
            self.start(casino, retry=False)

    def _free_failed(self, casino: Casino) -> None:
        for key, failed in list(self._busy.items()):
            if failed and key[0] == casino.id:
                del self._busy[key]

    async def _work(self, casino: Casino) -> None:
        jobs = [job for job in _jobs(casino) if (casino.id, job) not in self._busy]
        events = _events(casino)
        # A realm is marked as unsettled on disk before its outlet is asked. Whatever the outlet
        # has made by the time of a crash is therefore looked at again.
        for realm in (job for job in jobs if isinstance(job, str)):
            casino.news.calendars.setdefault(realm, Calendar()).starts = None
            casino.save()
        await self._committer.committed()
        for job in jobs:
            if isinstance(job, str):
                self._list(casino, job, events.get(job, []))
            else:
                self._close(casino, job)

    def _close(self, casino: Casino, invitation: Invitation) -> None:
        def ask(outlet: EventsOutlet, report: Report) -> None:
            outlet.remove_offers(invitation.channel, invitation.shown, report)

        def keep(_: Delivery) -> None:
            casino.news.invitations = [x for x in casino.news.invitations if x != invitation]

        self._hand_over(casino, invitation, invitation.channel, ask, keep)

    def _list(self, casino: Casino, realm: str, events: list[Event]) -> None:
        calendars = casino.news.calendars

        def ask(outlet: EventsOutlet, report: Report) -> None:
            outlet.show_events(realm, events, calendars[realm].shown, report)

        def keep(delivery: Delivery) -> None:
            calendars[realm] = Calendar(_starts(events), delivery.shown)
            if not events:
                del calendars[realm]

        self._hand_over(casino, realm, realm, ask, keep)

    def _hand_over(
        self,
        casino: Casino,
        job: str | Invitation,
        place: str,
        ask: Callable[[EventsOutlet, Report], None],
        keep: Report,
    ) -> None:
        outlet = self._outlets.get(outlet_of(place))
        report = holding(casino, partial(self._done, casino, job, keep))
        self._busy[casino.id, job] = False
        if isinstance(outlet, EventsOutlet):
            ask(outlet, report)
        else:
            report(Delivery(done=outlet is not None))

    def _done(self, casino: Casino, job: str | Invitation, keep: Report, result: Delivery) -> None:
        if result.done:
            del self._busy[casino.id, job]
            keep(result)
            casino.save()
        else:
            self._busy[casino.id, job] = True
            self.failed(casino, job if isinstance(job, str) else job.channel)


def _jobs(casino: Casino) -> list[str | Invitation]:
    """The sign-up messages that are spent, and the realms whose events are out of date."""
    wanted, calendars = _listed(casino), casino.news.calendars
    spent = [each for each in casino.news.invitations if not _stands(casino, each)]
    outdated = [
        realm
        for realm in {*wanted, *calendars}
        if calendars.get(realm, Calendar()).starts
        != {each.sign_up: each.starts_at for _, each in wanted.get(realm, ())}
    ]
    return [*spent, *outdated]


def _stands(casino: Casino, invitation: Invitation) -> bool:
    """Whether the message's tournament takes entries, and has not been moved to another time."""
    if (found := lineup.numbered(casino, invitation.sign_up)) is None:
        return False
    tournament = found.tournament
    is_true = tournament.due or tournament.starts_at == invitation.starts_at
    return is_true and choosing.takes_entries(found)


def _listed(casino: Casino) -> dict[str, list[Booking]]:
    """The tournaments that get an event, by realm. Members' own get none."""
    found: dict[str, list[Booking]] = {}
    for each in lineup.scheduled(casino):
        for realm in each.table.first_places() if each.tournament.for_points else ():
            if platform_of(realm).lists_events:
                found.setdefault(realm, []).append(each)
    return found


def _events(casino: Casino) -> dict[str, list[Event]]:
    return {
        realm: [_event(casino, realm, *each) for each in bookings]
        for realm, bookings in _listed(casino).items()
    }


def _event(casino: Casino, realm: str, table: Table, tournament: Tournament) -> Event:
    channel, start = table.first_places()[realm], tournament.starts_at
    about = words.sign_up.EVENT_ABOUT(channel=channel, enter=choosing.enter_command(tournament))
    about = words.general.LINES(lines=[about, choosing.prizes_of(casino, tournament)])
    title = words.sign_up.EVENT_TITLE()
    return Event(tournament.sign_up, channel, start, start + _EVENT_SECONDS, title, about)


def _starts(events: list[Event]) -> dict[int, float]:
    return {event.id: event.starts_at for event in events}
