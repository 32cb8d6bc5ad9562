"""A table as everyone may see it. Amounts are in hundredths and times in epoch seconds."""

from msgspec import Struct
from msgspec.structs import replace

from bot.api.units import CHIPS, Unit
from bot.api.views.crowd import Crowd
from bot.api.views.tournament import TournamentView
from bot.engine.cards import Card, is_two_card_21
from bot.engine.hands import BoxResult, Outcome
from bot.engine.moves import Move
from bot.engine.rules import Rules


class Person(Struct, frozen=True, gc=False):
    identity: str
    name: str
    """The person's name on their platform."""
    label: str
    """The name, with enough added to tell two namesakes at the table apart."""
    channel: str
    """The place that they play from."""
    player: int
    """The player's id in the casino, as in `SeatResult.player`."""


class HandView(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...]
    stake: int
    natural: bool
    surrendered: bool
    on_turn: bool


class Daily(Struct, frozen=True, gc=False):
    """When a player can next claim their daily cash."""

    due: bool
    at: float
    """Unless it is `due`, the midnight after which they can."""
    zone: str
    """The casino's time zone."""
    puzzle: bool = False
    """True if it is not `due`, but the daily puzzle is there to be played meanwhile."""


class StandingView(Struct, frozen=True, gc=False):
    """How a seated player stands in the season."""

    score: int
    counts: bool | None = None
    """Whether the round that they are in, or else their next, is ranked. None if all rounds are."""
    rounds: int = 0
    """How many ranked rounds they have finished."""
    limit: int = 0
    """How many they may play, or 0 for any number."""


class SeatView(Struct, frozen=True, gc=False):
    # The player
    number: int
    person: Person
    newcomer: bool
    """True if the player is pinged on their turn only because they are new."""
    sitting_out: bool
    away: bool
    leaving: bool

    # Their chips
    chips: int
    may_borrow: bool
    bet: int
    """The bet on the next round, or 0 if there is none yet."""
    last_bet: int
    """What `bet` without an amount would bet; 0 if the limits here would refuse it."""
    secret: bool
    """True after a secret bet. `bet` and all stakes are then 0, and `chips` is as it was before."""

    # Their round
    hands: tuple[HandView, ...]
    insurance: int

    daily: Daily | None = None
    """Their way back, if they hold no cards and have too little cash for any bet. Else None."""
    standing: StandingView | None = None
    """None if the table's rounds do not count for the season."""

    @property
    def to_bet(self) -> int:
        """The most that the player could bet, since a new bet replaces the one that stands."""
        return self.chips + self.bet


class Prompt(Struct, frozen=True, gc=False):
    """A decision that the table is waiting for. A player has at most one at a time."""

    # Who is asked
    id: int
    person: Person
    seat: int
    several_seats: bool
    by_dm: bool
    """True if the prompt is also to be sent to the player privately."""

    # About which hand
    hand: int
    """The index of the hand that is asked about, from 0."""
    hands: int
    cards: tuple[Card, ...]
    natural: bool
    """True if the hand is a natural, which is asked only about insurance."""

    # What they may do, and by when
    moves: tuple[Move, ...]
    unaffordable: tuple[Move, ...]
    credit: bool
    """True if the command `chips` would lend the player more."""
    seconds: float | None
    """The time allowed; None where no clock is shown, as for a player who is alone."""
    deadline: float | None
    """None until the prompt has been delivered."""


class BetCall(Struct, frozen=True, gc=False):
    """An open betting window."""

    id: int
    awaited: tuple[Person, ...]
    """The players who have yet to bet. Empty in a player's own view, and while `gathering`."""
    gathering: bool
    """True while an idle table waits for more players before its first deal."""
    seconds: float | None
    deadline: float | None


class SeatResult(Struct, frozen=True, gc=False):
    player: int
    name: str
    """Empty for a player who has been forgotten."""
    several_seats: bool
    box: BoxResult
    chips: int
    """The player's chips after the settlement."""

    @property
    def hands(self) -> tuple[HandView, ...]:
        """The hands as they lay when the dealer's turn came, in the order of `box.hands`."""
        unsplit = len(self.box.hands) == 1
        return tuple(
            HandView(
                hand.cards,
                hand.stake,
                natural=unsplit and is_two_card_21(hand.cards),
                surrendered=hand.outcome is Outcome.SURRENDER,
                on_turn=False,
            )
            for hand in self.box.hands
        )


class LastRound(Struct, frozen=True, gc=False):
    number: int
    common: bool
    """True if all players were dealt one common hand."""
    dealer: tuple[Card, ...]
    """The dealer's cards in the order dealt. A hole card comes first."""
    seats: tuple[SeatResult, ...]
    """The results, starting with the highest seat."""
    of_tournament: bool = False
    """True if it was played for a tournament's chips, whatever the table is played for now."""


class SeasonView(Struct, frozen=True, gc=False):
    number: int
    leader: str
    """The leader's name, which may be up to a minute old. Empty while nobody is ranked."""


class TableView(Struct, frozen=True, gc=False):
    # The table
    id: int
    name: str
    casino: str
    owner: str | None
    rules: Rules

    # Its state
    open: bool
    paused: bool
    """True while an admin keeps the next round from being dealt."""
    stuck: bool
    """True while a fault keeps the table from moving on."""
    serial: int
    """A counter that rises with every prompt. Pass it to `delivered`, and put it into buttons."""

    # The people
    seats: tuple[SeatView, ...]
    waiting: tuple[Person, ...]
    watching: tuple[Person, ...]
    crowded: bool
    """True at a table with a crowd, even in a player's own view, whose `crowd` is None."""
    crowd: Crowd | None
    """If there is a crowd, show it in place of `seats`, and give each player their own view."""

    # The play
    dealer: tuple[Card | None, ...]
    """The dealer's cards, with None for the hole card. Empty between rounds."""
    prompts: tuple[Prompt, ...]
    call: BetCall | None
    last: LastRound | None
    unit: Unit = CHIPS
    """What the table's amounts are counted in."""

    # What the casino's features add, where they apply
    private: bool = False
    """True if the table is one person's private hand."""
    season: SeasonView | None = None
    """The current season, or None if this table's rounds do not count for it."""
    tournament: TournamentView | None = None

    @property
    def in_tournament(self) -> bool:
        """Whether a tournament is being played here. Its sign-up does not count."""
        return bool(self.tournament and self.tournament.stage)

    @property
    def apart(self) -> bool:
        """Whether the table is played for something other than the casino's money."""
        return self.season is None and not self.in_tournament

    @property
    def bettor(self) -> SeatView | None:
        """Where bets are made in turn, the seat whose turn it is."""
        in_turn = self.call and self.tournament and self.tournament.button is not None
        awaited = self.call.awaited if self.call and in_turn else ()
        return next((seat for seat in self.seats if seat.person in awaited), None)

    @property
    def next_bettor(self) -> SeatView | None:
        """The seat that bets after `bettor`, unless that one is the last."""
        if (bettor := self.bettor) is None:
            return None
        later = [seat for seat in self.seats if seat != bettor and not (seat.bet or seat.secret)]
        return min(later, key=lambda seat: (seat.number < bettor.number, seat.number), default=None)

    def own_views(self) -> dict[str, "TableView"]:
        """For each seated identity, the view with only their seats, prompt and result."""
        seats: dict[Person, list[SeatView]] = {}
        for seat in self.seats:
            seats.setdefault(seat.person, []).append(seat)
        prompts = {prompt.person.player: (prompt,) for prompt in self.prompts}
        results = {seat.player: (seat,) for seat in self.last.seats} if self.last else {}
        event = self.tournament
        stacks = {stack.player: (stack,) for stack in event.stacks} if event else {}
        return {
            person.identity: replace(
                self,
                seats=tuple(theirs),
                prompts=prompts.get(person.player, ()),
                call=self.call and replace(self.call, awaited=()),
                last=self.last and replace(self.last, seats=results.get(person.player, ())),
                waiting=(),
                watching=(),
                crowd=None,
                tournament=event and replace(event, stacks=stacks.get(person.player, ())),
            )
            for person, theirs in seats.items()
        }

    def seats_of(self, identity: str) -> list[SeatView]:
        return [seat for seat in self.seats if seat.person.identity == identity]

    def seat_of(self, player: int) -> SeatView | None:
        """The player's first seat."""
        return next((seat for seat in self.seats if seat.person.player == player), None)

    def may_join(self, identity: str) -> bool:
        """Whether `join` has something to give this person: a seat, or their seat back."""
        seats = self.seats_of(identity)
        if self.tournament and self.in_tournament:
            return self.tournament.late_stack is not None and not seats
        resting = any(seat.sitting_out or seat.leaving or seat.away for seat in seats)
        return resting or len(seats) < (1 if self.private else self.rules.seats_per_player)

    def has_stake(self, identity: str) -> bool:
        """Whether this person holds cards or has bet on the next round."""
        return any(seat.hands or seat.bet or seat.secret for seat in self.seats_of(identity))
