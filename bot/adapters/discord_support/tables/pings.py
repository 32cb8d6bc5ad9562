"""A table's pings. People who are told the same share one, and it is deleted once out of date."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from discord.utils import as_chunks

from bot.adapters.discord_support.client.keys import key, snowflake
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.sending.outbox import Address
from bot.adapters.discord_support.ui import buttons
from bot.api.phrase import Phrase
from bot.api.views.table import TableView
from bot.api.views.updates import Ping, Reason, Update
from bot.render import words

STANDS_SECONDS = 300
"""A ping that nobody may ever answer is deleted after this long."""
_MOST_MENTIONS = 75
"""This many mentions fit into one message, with room for the text."""


class _PostedPing(NamedTuple):
    message: OutgoingMessage
    people: frozenset[str]
    reason: Reason | None
    """None for the ping that newcomers share, which stays up until the round ends."""
    after_round: int | None


class Pings:
    def __init__(self, context: Context, channel_id: int) -> None:
        self._context, self._channel_id = context, channel_id
        self._standing: list[_PostedPing] = []

    def update(self, update: Update) -> list[int]:
        """Send the update's pings. Returns the ids of the messages that it takes down."""
        view = update.view
        pinged = {ping.person.identity for ping in update.pings}
        spent = [each for each in self._standing if self._is_spent(each, view, pinged)]
        for each in spent:
            self._take_down(each)
        alike: dict[tuple[Reason, str], list[Ping]] = {}
        for ping in self._after_sharing(view, update.pings):
            alike.setdefault((ping.reason, str(ping.text)), []).append(ping)
        for (reason, _), pings in alike.items():
            self._send(view, [ping.person.identity for ping in pings], pings[0].text, reason)
        return [each.message.message_id for each in spent if each.message.message_id]

    def _after_sharing(self, view: TableView, pings: Iterable[Ping]) -> list[Ping]:
        """Give several newcomers one ping for the round, and return the pings that are left."""
        turns = [ping for ping in pings if ping.reason is Reason.TURN]
        here = (seat for seat in view.seats if seat.person.channel == key(self._channel_id))
        new = dict.fromkeys(s.person.identity for s in here if turns and s.newcomer and s.hands)
        if len(new) < 2:
            return list(pings)
        if all(each.reason for each in self._standing):
            self._send(view, list(new), words.discord_hands.DEALT(), None)
        return [ping for ping in pings if ping not in turns or ping.person.identity not in new]

    def _send(self, view: TableView, people: list[str], text: Phrase, why: Reason | None) -> None:
        context, row = self._context, buttons.for_ping(view, why) if why else []
        style = context.style_at(self._channel_id)
        for some in as_chunks(people, _MOST_MENTIONS):
            users = [words.general.IDENTITY(key=each) for each in some]
            line = words.discord_hands.PING(users=users, text=text)
            message = OutgoingMessage(line, style, row, pings=list(map(snowflake, some)))
            ping = _PostedPing(message, frozenset(some), why, _last_round(view))
            self._standing.append(ping)
            context.outbox.send(Address(self._channel_id), message)
            if why in (Reason.OUT, Reason.SEATED):  # these people may never come back
                context.connection.clock.call_later(STANDS_SECONDS, partial(self._take_down, ping))

    def _take_down(self, ping: _PostedPing) -> None:
        if not ping.message.withdrawn:
            self._standing = [each for each in self._standing if each is not ping]
            self._context.outbox.withdraw(self._channel_id, ping.message)

    def _is_spent(self, ping: _PostedPing, view: TableView, pinged: set[str]) -> bool:
        """Whether a ping is out of date. Those in `pinged` are about to get a newer one."""
        people = ping.people - pinged
        match ping.reason:
            case None:
                return not view.dealer or _last_round(view) != ping.after_round
            case Reason.TURN | Reason.HURRY:
                asked = [*view.prompts, view.bettor]
                return people.isdisjoint(each.person.identity for each in asked if each)
            case Reason.SEAT:
                full = len(view.seats) >= view.rules.seats
                return full or people.isdisjoint(person.identity for person in view.waiting)
            case Reason.SEATED:
                return all(seat.hands for seat in view.seats if seat.person.identity in people)
            case Reason.START:
                layouts = self._context.layouts(view, self._context.style_at(self._channel_id))
                return _last_round(view) != ping.after_round or not layouts.KEEPS_START_PING
            case Reason.OUT:
                back = {seat.person.identity for seat in view.seats if not seat.sitting_out}
                return people <= back or not view.open


def _last_round(view: TableView) -> int | None:
    return view.last.number if view.last else None
