"""Every player's private message, and the views of the private hands."""

from functools import partial

from msgspec.structs import replace

from bot.adapters.discord_support.client.keys import OUTLET, key
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.tables.live_table import LiveTable
from bot.adapters.discord_support.tables.own_hand import OwnHand
from bot.api.views.table import TableView
from bot.api.views.updates import Update, Weight
from bot.render import words

_NOTICES = 3
_Key = tuple[str, int | None]
"""A player has one message in each server, and one in their DMs."""


class OwnHands:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._hands: dict[_Key, OwnHand] = {}
        self._by_table: dict[int, set[OwnHand]] = {}
        self._private: dict[int, tuple[str, TableView]] = {}
        context.service.online(OUTLET, False)

    def __len__(self) -> int:
        return len(self._hands) + len(self._by_table) + len(self._private)

    def of(self, identity: str, guild_id: int | None) -> OwnHand:
        """Use it in a `with` block, at whose end it is dropped unless it has been shown."""
        where = identity, guild_id
        if where not in self._hands:
            self._hands[where] = OwnHand(self._context, identity, partial(self._drop_unused, where))
        return self._hands[where]

    def point(self, hand: OwnHand, view: TableView) -> None:
        """Have a message follow this table, and no other."""
        if hand.side and hand.side.view.id != view.id:
            self._unlist(hand)
        self._by_table.setdefault(view.id, set()).add(hand)
        hand.take(view)

    def all_below(self, table: LiveTable, view: TableView) -> bool:
        """Whether everyone who plays from a table's channel does so in a message below it."""
        channel, above = table.channel_id, table.message_id or 0
        hands = (hand for hand in self._at(view.id) if not hand.plays_on_table)
        below = {hand.identity for hand in hands if hand.lasts_below(channel, above)}
        here = (seat.person for seat in view.seats if seat.person.channel == key(channel))
        return all(person.identity in below for person in here)

    def private_view(self, table_id: int | None) -> TableView | None:
        found = self._private.get(table_id or 0)
        return found and found[1]

    def online(self, online: bool) -> None:
        service = self._context.service
        for place, view in list(self._private.values()):
            if not service.has_table(place):  # it ended while no update could be delivered
                self.show_private(place, Update(replace(view, seats=(), prompts=(), open=False)))
        service.online(OUTLET, online)

    def show_private(self, place: str, update: Update) -> None:
        view = update.view
        self._private[view.id] = place, view
        if not view.seats:
            del self._private[view.id]
        self._follow(update)
        self._context.service.delivered(place, view.serial)

    def show(self, table: LiveTable, update: Update) -> None:
        waiting = [hand for hand in self._at(update.view.id) if not _is_asked(hand)]
        self._follow(update)
        self._uncover(table, waiting)

    def covered(self, table: LiveTable) -> None:
        """The bot itself has posted below the table, as with a ping."""
        self._uncover(table, self._at(table.view.id) if table.view else [])

    def table_gone(self, view: TableView) -> None:
        self._follow(Update(replace(view, seats=(), prompts=(), open=False, crowd=None)))

    def _uncover(self, table: LiveTable, hands: list[OwnHand]) -> None:
        """Bring the moves to the foot of the channel. A crowd has them on the table, for all."""
        if table.below and table.view and not table.view.crowd:
            for hand in hands:
                here = hand.channel_id == table.channel_id
                if here and _is_asked(hand) and hand.message and hand.message.id < max(table.below):
                    hand.uncover()

    def _follow(self, update: Update) -> None:
        view, hands = update.view, self._at(update.view.id)
        own = view.own_views() if view.crowd and hands else {}
        notes = {
            aside.person.identity: words.discord.TO_SENDER(name=aside.person.name, text=aside.text)
            for aside in (*update.asides, *(update.pings if view.private else ()))
        }
        lasting = (Weight.NOTICE, Weight.NEWS) if view.private else ()
        notices = [note.text for note in update.notes if note.weight in lasting][-_NOTICES:]
        for hand in hands:
            hand.follow(own.get(hand.identity, view), notes.get(hand.identity), notices)

    def _at(self, table_id: int) -> list[OwnHand]:
        return list(self._by_table.get(table_id, ()))

    def _drop_unused(self, where: _Key, hand: OwnHand) -> None:
        if not hand.in_use and self._hands.get(where) is hand:
            del self._hands[where]
            self._unlist(hand)

    def _unlist(self, hand: OwnHand) -> None:
        if hand.side and (listed := self._by_table.get(hand.side.view.id)):
            listed.discard(hand)
            if not listed:
                del self._by_table[hand.side.view.id]


def _is_asked(hand: OwnHand) -> bool:
    return bool(hand.side and hand.side.prompt)
