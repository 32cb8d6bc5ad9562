"""Busts and results for those who play by private message, and may not be reading the channel."""

from collections.abc import Iterator

from bot.adapters.irc_support.output.private_queue import PrivateQueues
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.users import UserList
from bot.api.phrase import Phrase
from bot.api.views.table import TableView
from bot.render import own_hands


class PrivateResults:
    def __init__(self, users: UserList, private_queues: PrivateQueues) -> None:
        self._users = users
        self._private_queues = private_queues
        self._views: dict[str, TableView] = {}

    def show(self, channel: str, view: TableView) -> None:
        before, self._views[channel] = self._views.get(channel), view
        if before is None or before.id != view.id:
            return
        priority = Priority.LOW if view.crowded else Priority.REPLY
        # Someone who leaves with the round has a seat only in the view before.
        for person in dict.fromkeys(seat.person for seat in (*before.seats, *view.seats)):
            user = self._users.playing_as(person.identity)
            if user and user.plays_privately and person.channel == channel:
                for text in _news(before, view, person.player):
                    self._private_queues.to(user).answer(text, waits_as=priority)


def _news(before: TableView, view: TableView, player: int) -> Iterator[Phrase]:
    settled = view.last and (before.last is None or before.last.number != view.last.number)
    if settled and view.last and (result := own_hands.result(view.last, player)):
        yield result
    told = 0 if settled else len(own_hands.busts(before, player))
    yield from own_hands.busts(view, player)[told:]
