"""A table's state, and the questions that can be asked of it."""

from collections import Counter
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from bot.api.phrase import Phrase
from bot.api.views import LastRound, Note, Person, Ping, Reason, Weight
from bot.casino.funding import FUNDING, Funding
from bot.casino.settings import Layers
from bot.engine.round import Round
from bot.engine.rules import Rules
from bot.engine.shoe import Shoe

if TYPE_CHECKING:
    from bot.casino.casino import Casino
    from bot.casino.clocks import Alarm, Countdown, Due

Exit = Literal["watch", "quit", "kicked"]


class Ask(Struct, frozen=True):
    id: int
    seat: int


class Window(Struct, frozen=True):
    """A time to bet."""

    id: int
    seconds: float
    solo: bool


class Visitor(Struct, omit_defaults=True):
    """A player who sits, waits or watches."""

    player: int
    identity: str
    name: str
    channel: str
    takes_private: bool = False
    active_since: int = 0
    """The serial at which they last sat down or came back."""
    ask: Ask | None = None
    seat_offer: int = 0
    sitting_out: bool = False
    windows_out: int = 0
    """Betting windows passed without a bet while someone was waiting."""
    leaving: Exit | None = None
    away: bool = False
    absences: int = 0
    """Times that they have dropped out of this round."""
    late: bool = False
    """Timed out, so that a typed move may be meant for a hand that is gone."""
    net: int = 0


class Seat(Struct):
    player: int
    bet: int = 0


@dataclass(eq=False, slots=True)
class SavedTable:
    id: int
    casino_id: int
    name: str
    channels: dict[str, str]
    """Each with its realm."""
    layers: Layers
    rules: Rules
    next_secret: str = field(repr=False)
    next_rules: Rules | None = None
    planned: bool = False
    """It is in the config file."""
    open: bool = True
    evicting: bool = False
    """An admin has closed it, so that its owner loses it too."""
    gone: bool = False
    owner: int | None = None
    serial: int = 0
    visitors: dict[int, Visitor] = field(default_factory=dict)
    seats: dict[int, Seat] = field(default_factory=dict)
    waiting: list[int] = field(default_factory=list)
    idle: bool = True
    """The next round is a first one, which waits for friends."""
    gathering: int = 0
    window: Window | None = None
    rounds: int = 0
    dealt_at: int = 0
    round: Round | None = None
    last: LastRound | None = None
    shoes: int = 0
    shoe: Shoe | None = None
    next_seeds: dict[int, str] = field(default_factory=dict)
    next_published: bool = False

    def players(self) -> list[int]:
        return [*self.visitors, *([self.owner] if self.owner else [])]

    def stakes(self) -> Counter[int]:
        """What each player has riding, on this round and the next."""
        stakes: Counter[int] = Counter()
        for number, seat in self.seats.items():
            box = self.round.boxes.get(number) if self.round else None
            stakes[seat.player] += seat.bet + (box.staked if box else 0)
        return stakes


SAVED_FIELDS = tuple(each.name for each in fields(SavedTable))
saved_values = attrgetter(*SAVED_FIELDS)


class Table(SavedTable):
    def __init__(self, casino: "Casino", saved: SavedTable) -> None:
        super().__init__(*saved_values(saved))
        self.casino = casino
        self.floor = casino.floor
        self.notes: list[Note] = []
        self.pings: list[Ping] = []
        self.redraws: set[str] = set()
        self.countdowns: dict[Due, Countdown] = {}
        self.alarm: Alarm | None = None
        self.shown_serial = self.serial
        """Nobody can have seen a prompt with a higher id."""
        self._people: dict[int, Person] | None = None
        if self.shoe:
            self.shoe.shuffle = self.floor.shuffle

    @property
    def funding(self) -> Funding:
        return FUNDING[self.rules.funding]

    @property
    def coming_rules(self) -> Rules:
        return self.next_rules or self.rules

    @property
    def season_ending(self) -> bool:
        return self.casino.ending and self.rules.funding == "bank"

    @property
    def solo(self) -> bool:
        """Whether one player has the table to themselves, and so holds nobody up."""
        if len(self.seats) > self.rules.seats_per_player:
            return False
        alone = len({seat.player for seat in self.seats.values()}) == 1
        return alone and self.open and not self.waiting and not self.season_ending

    def seats_of(self, player: int) -> list[int]:
        return sorted([number for number, seat in self.seats.items() if seat.player == player])

    def has_several_seats(self, player: int) -> bool:
        return self.rules.seats_per_player > 1 and len(self.seats_of(player)) > 1

    def free_seats(self) -> list[int]:
        return [number for number in range(1, self.rules.seats + 1) if number not in self.seats]

    def seated(self) -> list[Visitor]:
        visitors = {}
        for number in sorted(self.seats):
            player = self.seats[number].player
            visitors[player] = self.visitors[player]
        return list(visitors.values())

    def watchers(self) -> list[int]:
        busy = {seat.player for seat in self.seats.values()}.union(self.waiting)
        return [player for player in self.visitors if player not in busy]

    def in_round(self, player: int) -> bool:
        game = self.round
        return game is not None and any(self.seats[seat].player == player for seat in game.boxes)

    def yet_to_bet(self) -> list[Visitor]:
        """Those whom betting waits for."""
        visitors = {}
        for number in sorted(self.seats):
            if not (seat := self.seats[number]).bet:
                visitor = self.visitors[seat.player]
                if not (visitor.sitting_out or visitor.away):
                    visitors[seat.player] = visitor
        return list(visitors.values())

    def chips(self, player: int) -> int:
        return self.casino.books.held(FUNDING[self.rules.funding].wallet, player)

    def stake(self, player: int, amount: int, reason: str) -> None:
        """Put chips at stake or, with a negative amount, take them back."""
        if not amount:
            return
        books, funding = self.casino.books, self.funding
        wallet, stake = books.account(funding.wallet, player), books.account(funding.stake, player)
        books.post(wallet, stake, amount, reason, self.id)

    def time_for(self, seconds: float, *visitors: Visitor) -> float:
        if self.solo:
            return self.rules.solo_seconds
        for visitor in visitors:
            if self.casino.roster[visitor.player].newcomer:
                return seconds * 2
        return seconds

    def person(self, player: int) -> Person:
        if self._people is None:
            self._people = _tell_apart(list(self.visitors.values()))
        return self._people[player]

    def label(self, player: int) -> str:
        return self.person(player).label

    def visitors_changed(self) -> None:
        self._people = None
        self.touch()

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def note(self, text: Phrase, weight: Weight, answered_in: str | None = None) -> None:
        self.notes.append(Note(text, weight, answered_in))
        self.touch()

    def ping(self, player: int, text: Phrase, reason: Reason) -> None:
        self.pings.append(Ping(self.person(player), text, reason))
        self.touch()

    def touch(self) -> None:
        """Have the table moved on, saved and shown."""
        self.casino.stirred[self] = None
        self.floor.changing().tables[self.id] = self


def _tell_apart(visitors: list[Visitor]) -> dict[int, Person]:
    """Label namesakes `ann@irc` and `ann@discord` or, failing that, `ann#12`."""
    names = Counter(visitor.name.casefold() for visitor in visitors)
    labels = [
        f"{visitor.name}@{visitor.identity.partition(':')[0]}"
        if names[visitor.name.casefold()] > 1
        else visitor.name
        for visitor in visitors
    ]
    taken = Counter(label.casefold() for label in [*labels, "dealer"])
    return {
        visitor.player: Person(
            visitor.identity,
            visitor.name,
            f"{visitor.name}#{visitor.player}" if taken[label.casefold()] > 1 else label,
            visitor.channel,
            visitor.player,
        )
        for visitor, label in zip(visitors, labels, strict=True)
    }
