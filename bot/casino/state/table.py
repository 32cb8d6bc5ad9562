"""A table in memory, and the questions that can be asked of it."""

from collections import Counter
from typing import ClassVar, NamedTuple

from bot.api.keys import platform_of
from bot.api.phrase import Phrase
from bot.api.views.table import Person, TableView
from bot.api.views.updates import Note, Ping, Reason, Weight
from bot.casino.journal import TableMessages
from bot.casino.state.casino_core import CasinoCore
from bot.casino.state.mode import Mode
from bot.casino.state.timers import Due, Timers
from bot.casino.stored.players import Player
from bot.casino.stored.table import SavedTable, Visitor, saved_values
from bot.engine.rules import ORDINARY_SEATS, Rules
from bot.render import words


class Fault(NamedTuple):
    """An exception that keeps a table from moving on."""

    error: str
    timer: Due | None
    """The timer whose expiry raised it, if one did."""


class Table(SavedTable):
    """A table that is shown in channels. Its `mode` answers what depends on the kind of game."""

    mode: Mode
    own_rules: Rules
    """The rules that the table's settings give. Whatever happens away from the table uses these.

    `rules` are those in force. They catch up between rounds, unless the mode has rules of its own.
    """

    def __init__(self, casino: CasinoCore, saved: SavedTable) -> None:
        super().__init__(*saved_values(saved))
        self.casino = casino
        self.runtime = casino.runtime
        self.timers = Timers(self.runtime.clock, self.next_serial)
        self.fault: Fault | None = None
        self.shown_serial = self.serial
        """The serial of the last view that was sent. Nobody has seen a prompt with a higher id."""
        self.drawn: tuple[int, TableView] | None = None
        """A view that `views` may use again, after the journal's revision at which it was drawn."""
        self._people: dict[int, Person] | None = None
        self._seats_by_player: dict[int, list[int]] | None = None
        if self.shoe:
            self.shoe.shuffle = self.runtime.shuffle

    @property
    def next_rules(self) -> Rules | None:
        """`own_rules` as they are stored, which is only while they differ from those in force."""
        return None if self.own_rules is self.rules else self.own_rules

    @next_rules.setter
    def next_rules(self, stored: Rules | None) -> None:
        self.own_rules = stored or self.rules

    @property
    def alone(self) -> bool:
        """Whether one player has the table to themselves, so that nobody waits for them."""
        if len(self.seats) > self.rules.seats_per_player:
            return False
        alone = len({seat.player for seat in self.seats.values()}) == 1
        return alone and self.open and not (self.waiting or self.is_booked or self.mode.why_held())

    # What a subclass may override, for a table that is shown elsewhere than in channels

    open_to_others: ClassVar[bool] = True
    """True if people other than its players can see the table, and come to watch or play."""

    @property
    def crowded(self) -> bool:
        """Whether the players are too many to be named, so that each gets a view of their own."""
        if len(self.seats) > ORDINARY_SEATS or (self.round and self.round.steps):
            return True
        return self.rules.turns == "common"

    @property
    def shows_own_views(self) -> bool:
        """Whether the reply to a player's command comes with their own view of the table."""
        return self.crowded or not self.open_to_others

    @property
    def shows_clock(self) -> bool:
        """Whether prompts show their time, as they do when someone is waiting for the answer."""
        return not self.alone and (self.open_to_others or self.mode.why_held() is not None)

    @property
    def round_rules(self) -> Rules:
        """The rules with which a round is dealt."""
        return self.rules

    @property
    def whereabouts(self) -> dict[int, int]:
        """The casino's index, from player to table, in which this table's visitors are entered."""
        return self.casino.whereabouts

    def reaches(self, place: str) -> bool:
        """Whether what the table says gets through to one of its places just now."""
        return place in self.runtime.connected

    def free_seats(self) -> list[int]:
        return [number for number in range(1, self.rules.seats + 1) if number not in self.seats]

    def check_taking_a_seat(self) -> None:
        """Refuse a visitor of this table who is about to be given a seat, here or elsewhere."""

    def seat_taken(self, player: Player, number: int, funds: Phrase) -> Phrase:
        """Note that a player has sat down with `funds`, and return what they are told."""
        if self.mode.casual and not self.crowded:
            sits = words.seats.SITS(who=self.label(player.id), seat=number)
            self.note(sits, Weight.MINOR, self.visitors[player.id].channel)
        player.last_table, player.last_private_table = self.id, None
        return words.seats.SEATED(seat=number, funds=funds)

    def close_on_timeout(self) -> bool:
        """Close the table if a missed bet or turn is the end of it. Returns whether it did."""
        return False

    def hurry(self) -> None:
        """Warn players who had no time limit that the casino is now waiting for their round."""

    # Seats and chips

    def seats_of(self, player: int) -> list[int]:
        if self._seats_by_player is None:
            self._seats_by_player = {}
            for number, seat in sorted(self.seats.items()):
                self._seats_by_player.setdefault(seat.player, []).append(number)
        return self._seats_by_player.get(player, [])

    def has_several_seats(self, player: int) -> bool:
        return self.rules.seats_per_player > 1 and len(self.seats_of(player)) > 1

    def seated(self) -> list[Visitor]:
        players = {self.seats[number].player: None for number in sorted(self.seats)}
        return [self.visitors[player] for player in players]

    def watchers(self) -> list[int]:
        busy = {seat.player for seat in self.seats.values()}.union(self.waiting)
        return [player for player in self.visitors if player not in busy]

    def in_round(self, player: int) -> bool:
        game = self.round
        return game is not None and any(seat in game.boxes for seat in self.seats_of(player))

    def yet_to_bet(self) -> list[Visitor]:
        """The players from whom the table is waiting for a bet."""
        if bettor := self.mode.next_to_bet():
            return [bettor]
        without = {seat.player for seat in self.seats.values() if not seat.bet}
        return [v for v in self.seated() if v.player in without and not (v.sitting_out or v.away)]

    def awaits_a_bet(self) -> bool:
        """Whether the deal has to wait for someone."""
        without = (self.visitors[seat.player] for seat in self.seats.values() if not seat.bet)
        return any(not (v.sitting_out or v.away or v.timed_out) for v in without)

    def chips(self, player: int) -> int:
        return self.casino.books.held(self.mode.wallet, player)

    def shown_chips(self, player: int) -> int | None:
        """The player's chips, or None if showing them would give away a secret bet."""
        return None if self.mode.is_secret(player) else self.chips(player)

    def staked(self, player: int) -> int:
        """What the player has riding, on this round and the next."""
        return self.casino.books.held(self.mode.stake, player) if self.seats_of(player) else 0

    def stake(self, player: int, amount: int, reason: str) -> None:
        """Put chips at stake or, with a negative amount, take them back."""
        books, mode = self.casino.books, self.mode
        wallet, stake = books.account(mode.wallet, player), books.account(mode.stake, player)
        books.post(wallet, stake, amount, reason, self.id)

    def time_for(self, seconds: float, *visitors: Visitor) -> float:
        if self.alone:
            return self.rules.solo_seconds
        players, is_newcomer = self.casino.players, self.mode.is_newcomer
        return seconds * 2 if any(is_newcomer(players[v.player]) for v in visitors) else seconds

    def takes_private(self, visitor: Visitor, default: bool = True) -> bool:
        choice = self.casino.players[visitor.player].dm
        return visitor.takes_private and default if choice is None else choice

    def person(self, player: int) -> Person:
        if self._people is None:
            self._people = _tell_apart(list(self.visitors.values()))
        return self._people[player]

    def label(self, player: int) -> str:
        return self.person(player).label

    def visitors_changed(self) -> None:
        self._people = None

    def visitor_gone(self, player: int) -> None:
        person = self._people.pop(player) if self._people else None
        # Another player of the same name may no longer need a label to tell the two apart.
        if person and person.label != person.name:
            self._people = None

    def seats_changed(self) -> None:
        self._seats_by_player = None

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def note(self, text: Phrase, weight: Weight, answered_in: str | None = None) -> None:
        self._news().notes.append(Note(text, weight, answered_in))

    def note_about(
        self, player: int, text: Phrase, weight: Weight, answered_in: str | None = None
    ) -> None:
        """Tell what one player has done, unless they are one of a crowd."""
        if self.crowded:
            self.touch_seat(player)
        else:
            self.note(text, weight, answered_in)

    def wants_bell(self, player: int) -> bool:
        wanted = self.mode.wants_bell(self.casino.players[player])
        return wanted and not (self.alone or self.crowded)

    def ping(self, player: int, text: Phrase, reason: Reason) -> None:
        self._news().pings.append(Ping(self.person(player), text, reason))

    def call_over(self, person: Person, text: Phrase) -> None:
        """Ping a person to come and play. They need not be at the table yet."""
        self._news().pings.append(Ping(person, text, Reason.START))

    def aside(self, player: int, text: Phrase, reason: Reason) -> None:
        self.aside_to(self.person(player), text, reason)

    def aside_to(self, person: Person, text: Phrase, reason: Reason) -> None:
        """Tell a person something that only they see. They need not be at the table any more."""
        self._news().asides.append(Ping(person, text, reason))

    def redraw(self, place: str) -> None:
        self._news().redraws.add(place)

    def touch(self) -> None:
        """Have the table moved on, saved and shown."""
        self.casino.changed_tables[self.id] = None
        self.runtime.journal.changing().tables[self.id] = self

    def touch_seat(self, player: int) -> None:
        """Like `touch`, for a change to one player. In a crowd, only their seat is saved."""
        if len(self.seats) > ORDINARY_SEATS and (numbers := self.seats_of(player)):
            self.casino.changed_crowds[self.id] = None
            self.runtime.journal.changing().seats[self.id, numbers[0]] = self
        else:
            self.touch()

    def _news(self) -> TableMessages:
        self.touch()
        return self.runtime.journal.changing().messages[self.id]


def _tell_apart(visitors: list[Visitor]) -> dict[int, Person]:
    """Label namesakes by their platforms, as `ann@irc`, or failing that by number, as `ann#12`."""
    names = Counter(visitor.name.casefold() for visitor in visitors)
    labels = [
        f"{v.name}@{platform_of(v.identity).name}" if names[v.name.casefold()] > 1 else v.name
        for v in visitors
    ]
    taken = Counter(label.casefold() for label in [*labels, "dealer"])
    people = {}
    for v, label in zip(visitors, labels, strict=True):
        unique = f"{v.name}#{v.player}" if taken[label.casefold()] > 1 else label
        people[v.player] = Person(v.identity, v.name, unique, v.channel, v.player)
    return people
