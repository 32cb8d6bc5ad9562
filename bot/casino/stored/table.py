"""What is kept about a table."""

from collections import Counter
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Literal

import msgspec
from msgspec import Struct

from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.settings import Layers
from bot.casino.stored.tournament import Tournament
from bot.engine.cards import Card
from bot.engine.events import Decision
from bot.engine.hands import Box, BoxResult
from bot.engine.round import Round
from bot.engine.rules import Rules
from bot.engine.shoe import Shoe

Departure = Literal["watch", "quit", "kicked"]


class Ask(Struct, frozen=True):
    """A decision that a player has been asked for."""

    id: int
    seat: int


class Window(Struct, frozen=True):
    """A time to bet."""

    id: int
    seconds: float
    alone: bool = msgspec.field(name="solo")
    """True if the window was opened for a player who had the table to themselves."""
    player: int = 0
    """The player whose turn it is, where bets are made in turn. Otherwise 0."""
    brief: bool = False
    """True if it is only a last call, for players who seem to be absent."""


class Step(Struct, frozen=True):
    """A time to choose, in a common hand."""

    id: int
    number: int
    """How many steps of the round came before it."""
    last_call: bool = False
    """True once most players have chosen, which leaves the rest only a few seconds."""


class Visitor(Struct, omit_defaults=True):
    """A player who sits, waits or watches."""

    player: int
    identity: str
    name: str
    channel: str
    """The place that they play from."""
    takes_private: bool = False
    active_since: int = 0
    """The serial at which they last sat down or came back."""
    ask: Ask | None = None
    kept_bet: str = ""
    """The bet that the player typed while waiting. It is placed when they get a seat."""
    wants_seat: bool = False
    """True if the player is waiting and has asked for a seat since the last deal."""
    offer: Literal["open", "passed"] | None = None
    """What has come of offering the player the seat that is free now. None until they are asked."""
    offers_passed: int = 0
    rounds_ahead: int = 0
    """How many rounds the player has played while someone else waited."""
    spoke: bool = False
    """True if the player has bet or moved themselves in this hand of a tournament."""
    timed_out: bool = False
    """True if the player let a turn run out, so that the next deal does not wait for their bet."""
    sitting_out: bool = False
    windows_out: int = 0
    """Betting windows passed without a bet while someone was waiting."""
    leaving: Departure | None = None
    sent_off: bool = False
    """True if the player is `leaving` because of an admin or an outage, and not by choice."""
    away: bool = False
    absences: int = 0
    """How often the player's connection has dropped in this round."""
    late: bool = False
    """True just after a timeout, when a typed move may be meant for a hand that is already over."""
    net: int = 0
    hinted_at: int | None = None
    """How many decisions the round had when they first asked for a hint in it."""
    last_bet: int = 0
    """The last bet, in a mode whose bets must not be repeated later with real chips."""
    dealt_as_guest: int = 0
    """The number of the last round in which they logged in after seeing their cards."""


class Seat(Struct):
    player: int
    bet: int = 0


class PaidSeat(Struct, frozen=True, omit_defaults=True):
    player: int
    label: str
    """Empty for a player who has been forgotten since."""
    box: BoxResult
    chips: int
    several_seats: bool = False


class PaidRound(Struct, frozen=True):
    """The last round, kept so that it can be shown until the next is over."""

    number: int
    dealer: tuple[Card, ...]
    seats: tuple[PaidSeat, ...]
    common: bool = False
    of_tournament: bool = False


class SavedSeat(Struct, frozen=True):
    """One player's part of a crowded table. It is saved alone, and laid over the table's record."""

    number: int
    seat: Seat
    visitor: Visitor
    box: Box | None
    choice: Decision | None
    serial: int


class ModeState(Struct):
    """What a kind of table keeps for itself. One that keeps something has a subclass."""

    def players(self) -> list[int]:
        """The players who must be in memory with the table, even while they are not at it."""
        return []

    def table_accounts(self) -> list[AccountKind]:
        """The accounts in which the table itself may hold money now."""
        return []


@dataclass(eq=False, slots=True)
class SavedTable:
    id: int
    casino_id: int
    name: str
    places: dict[str, str]
    """The places in which the table is shown, each with its realm."""
    layers: Layers
    rules: Rules
    """The rules in force. `layers` holds the table's own settings, which may differ from them."""
    next_secret: str = field(repr=False)
    mode_state: Any = None
    """A `ModeState`, of the class that the table's mode names."""
    next_rules: Rules | None = None
    """The stored form of `Table.own_rules`. None if those are the rules in force."""
    planned: bool = False
    """True if the table is in the config file."""
    open: bool = True
    evicting: bool = False
    """True while a table that an admin has closed is cleared. Its owner then loses it too."""
    gone: bool = False
    serial: int = 0
    visitors: dict[int, Visitor] = field(default_factory=dict)
    seats: dict[int, Seat] = field(default_factory=dict)
    waiting: list[int] = field(default_factory=list)
    idle: bool = True
    """True if the next round is the first after a break, and so waits for more players."""
    gathering: int = 0
    window: Window | None = None
    rounds: int = 0
    dealt_at: int = 0
    round: Round | None = None
    last: PaidRound | None = None
    shoes: int = 0
    shoe: Shoe | None = None
    next_seeds: dict[int, str] = field(default_factory=dict)
    next_published: bool = False
    step: Step | None = None
    seat_offer: int = 0
    """The serial at which free seats were offered to those who wait."""
    told_to_open_up: bool = False
    tournament: Tournament | None = None
    """The tournament that is being played here, or else the next one."""
    later_tournaments: list[Tournament] = field(default_factory=list)
    copied_from: int | None = None
    """For a private hand, the table whose rules it has, or 0. None for any other table."""
    paused: bool = False
    kept_out: dict[str, float] = field(default_factory=dict)
    """When each kicked player may return, by `#` and their id, and for a guest also by address."""

    @property
    def private(self) -> bool:
        return self.copied_from is not None

    @property
    def tournaments(self) -> list[Tournament]:
        return [self.tournament, *self.later_tournaments] if self.tournament else []

    def first_places(self) -> dict[str, str]:
        """The table's first place in each realm, by realm."""
        return {realm: place for place, realm in reversed(self.places.items())}

    @property
    def is_booked(self) -> bool:
        """Whether an event is due at the table, and needs it as soon as the round is over."""
        return self.tournament is not None and self.tournament.due

    def saved_seat(self, number: int) -> SavedSeat:
        seat, game = self.seats[number], self.round
        box = game.boxes.get(number) if game else None
        choice = game.steps.choices.get(number) if game and game.steps else None
        return SavedSeat(number, seat, self.visitors[seat.player], box, choice, self.serial)

    def restore_seat(self, saved: SavedSeat) -> None:
        self.seats[saved.number], self.visitors[saved.seat.player] = saved.seat, saved.visitor
        self.serial = max(self.serial, saved.serial)
        if self.round and saved.box:
            self.round.boxes[saved.number] = saved.box
        if self.round and self.round.steps and saved.choice:
            self.round.steps.choices[saved.number] = saved.choice

    def player_ids(self) -> list[int]:
        """Everyone whom the table keeps in memory."""
        entrants = (player for each in self.tournaments for player in each.entries)
        return [*self.visitors, *self.mode_state.players(), *entrants]

    def stakes(self) -> Counter[int]:
        """What each player has riding, on this round and the next."""
        stakes: Counter[int] = Counter()
        for number, seat in self.seats.items():
            box = self.round.boxes.get(number) if self.round else None
            stakes[seat.player] += seat.bet + (box.staked if box else 0)
        return stakes


SAVED_FIELDS = tuple(each.name for each in fields(SavedTable))
saved_values = attrgetter(*SAVED_FIELDS)
