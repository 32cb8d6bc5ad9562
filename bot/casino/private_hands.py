"""A private hand is a table whose one place is a person.

It copies the settings of a table in a channel, so that its rounds count in the same way.
"""

from dataclasses import replace

from msgspec import structs

from bot.api.keys import outlet_of, private_place
from bot.api.phrase import Phrase
from bot.api.views.table import TableView
from bot.api.views.updates import Weight
from bot.casino import lifecycle, money
from bot.casino.hooks import Feature
from bot.casino.modes.registry import mode_for
from bot.casino.play import clocks, seating
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.stored.settings import Layers
from bot.engine.rules import Rules
from bot.render import words


class PrivateHand(Table):
    casino: Casino
    open_to_others = crowded = False

    @property
    def round_rules(self) -> Rules:
        rules = self.rules
        return rules if rules.turns == "in_order" else replace(rules, turns="in_order")

    @property
    def whereabouts(self) -> dict[int, int]:
        return self.casino.private_hands

    def reaches(self, place: str) -> bool:
        return outlet_of(place) not in self.runtime.offline

    def free_seats(self) -> list[int]:
        return [] if self.seats else [1]

    def check_taking_a_seat(self) -> None:
        if self.round:
            raise Refusal(words.private_hands.FINISH_PRIVATE_HAND())

    def seat_taken(self, player: Player, number: int, funds: Phrase) -> Phrase:
        player.last_private_table = self.id
        return funds

    def close_on_timeout(self) -> bool:
        for visitor in self.seated():
            unseen = not clocks.saw_prompt(self, visitor)
            seating.leave(self, visitor.player, "quit", sent_off=unseen)
        lifecycle.close(self)
        return True

    def hurry(self) -> None:
        if self.round:
            self.note(words.private_hands.PRIVATE_HAND_HURRIED(), Weight.NEWS)


class PrivateHands(Feature):
    def add_to_view(self, view: TableView, table: Table, player: int | None) -> TableView:
        return structs.replace(view, private=True) if table.private else view

    def round_dealt(self, table: Table) -> None:
        """Remember the money of each player's last bet, which a private hand may repeat."""
        players, kind = table.casino.players, table.mode.unit.kind
        for visitor in table.seated() if table.mode.casual else ():
            player = players[visitor.player]
            if player.last_money != kind and table.in_round(player.id):
                player.last_money = kind
                players.save(player)

    def identity_changed(self, casino: Casino, player: Player, old: str, new: str) -> None:
        """The name of a private place holds its viewer's identity, so the place is renamed."""
        hand = casino.private_table(player.id)
        if hand and hand.visitors[player.id].identity == old:
            place = private_place(new, casino.id)
            lifecycle.rename_place(casino, hand, hand.visitors[player.id].channel, place)
            seating.change_identity(hand, player.id, new, place)


def table_for(casino: Casino, asked_at: Table | None, player: int, identity: str) -> Table:
    """The player's private table if they can go on there, and otherwise the draft of a new one.

    `asked_at` is the table of the channel in which they ask, or the hand that they want to repeat.
    """
    model = _model(casino, asked_at)
    settings = _settings(casino, model)
    place, present = private_place(identity, casino.id), casino.private_table(player)
    if present and place in present.places and present.rules == money.rules_for(casino, settings):
        return present
    name = model.name if model else casino.title
    hand = lifecycle.draft(casino, name, {place: casino.realms[0]}, Layers(settings), PrivateHand)
    hand.copied_from = model.id if model else 0
    return hand


def usual_rules(casino: Casino) -> Rules:
    """The rules of a private hand that is asked for away from any table."""
    return money.rules_for(casino, _settings(casino, _model(casino, None)))


def _model(casino: Casino, asked_at: Table | None) -> Table | None:
    """The table to copy: the one asked at, or else the oldest of the casino's money."""
    if asked_at and asked_at.private:
        asked_at = casino.tables.get(asked_at.copied_from or 0)
    if asked_at and _may_copy(asked_at):
        return asked_at
    tables = filter(_may_copy, casino.tables.values())
    return next((each for each in tables if money.of_rules(each.own_rules) == casino.money), None)


def _may_copy(table: Table) -> bool:
    return table.open and not table.private and not mode_for(table.own_rules).needs_owner


def _settings(casino: Casino, model: Table | None) -> dict[str, str]:
    if model:
        return model.layers.current
    settings = money.default_settings(casino)
    return {} if mode_for(money.rules_for(casino, settings)).needs_owner else settings


def move_to(casino: Casino, table: Table, player: int) -> None:
    """Open a drafted table. Its player gives up any seat for it, but stays in any line."""
    if old := casino.seated_at(player):
        seating.leave(old, player, "quit")
    for other in casino.tables_of(player):
        # Otherwise the player could be given a seat there in the middle of the private hand.
        other.visitors[player].wants_seat = False
        other.touch()
    lifecycle.add(casino, table)
