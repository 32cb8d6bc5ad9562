"""What differs from one kind of table to another. The kinds are in `modes/`.

A feature may also impose a mode of its own for a while. The rules of play do not ask which mode a
table has: they ask the mode one of these questions.
"""

# ruff: noqa: B027 (an empty method here is a default that does nothing)
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Literal

from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.units import CHIPS, Unit
from bot.api.views.table import Daily
from bot.casino.refusal import Refusal
from bot.casino.state.casino_core import CasinoCore
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.players import Player
from bot.casino.stored.table import Departure, ModeState, SavedTable, Visitor
from bot.render import words

StepOut = Literal["sit out", "move", "bet zero"]
"""To move is to give up the seat in order to watch or play elsewhere. A bet of 0 gives it up."""


class Mode(ABC):
    """By default anyone may sit, there is no credit, and the table holds no money of its own."""

    wallet: ClassVar[AccountKind]
    """The account from which a player bets."""
    stake: ClassVar[AccountKind]
    house_kind: ClassVar[AccountKind]
    state_type: ClassVar[type[ModeState]] = ModeState
    uses_cash: ClassVar[bool] = False
    gives_credit: ClassVar[bool] = False
    needs_owner: ClassVar[bool] = False
    """True if a player opens the table, and not an admin."""
    casual: ClassVar[bool] = True
    """True if players come and go: the table says who does, waits for more of them before a
    first deal, and plays on without the absent. False if its players are fixed."""
    goal: ClassVar[int | None] = None
    """The chips that a player is playing towards."""

    def __init__(self, casino: CasinoCore, table: SavedTable) -> None:
        self.casino, self.table, self.books = casino, table, casino.books

    @property
    def owner(self) -> int | None:
        return None

    @property
    def unit(self) -> Unit:
        """What the table's amounts are counted in."""
        return CHIPS

    @property
    def seasonal(self) -> bool:
        """Whether the table is played for the casino's money, and so for the season's score."""
        return False

    @property
    def turns_with_season(self) -> bool:
        """Whether a season's end waits for the table's round, and settles up with its players."""
        return False

    # Where chips come from

    def house(self) -> Account:
        """Where losses go and wins come from."""
        return self.books.account(self.house_kind)

    def house_for(self, player: int) -> Account:
        """The house that one player plays against."""
        return self.house()

    @abstractmethod
    def buy_in(self, player: Player) -> Phrase:
        """Give a player who is sitting down their chips."""

    @abstractmethod
    def cash_out(self, player: Player) -> Phrase:
        """Settle up with a player who has nothing at stake."""

    def short(self, player: int, needed: int) -> Refusal:
        """What to tell a player who cannot pay for a bet or a move."""
        return Refusal(words.money.SHORT(needed=needed, chips=self.books.held(self.wallet, player)))

    def short_on_sitting(self, player: int, needed: int) -> Refusal:
        """Like `short`, for a player who has just been told by `buy_in` what they have."""
        return self.short(player, needed)

    def check_loan(self, player: int) -> None:
        """Refuse a player who may not borrow now."""
        raise Refusal(words.money.NO_CREDIT())

    def lend(self, player: Player) -> Phrase:
        """Give a loan that `check_loan` has allowed."""
        raise Refusal(words.money.NO_CREDIT())

    def lends(self, chips: int) -> bool:
        """Whether a player with so many chips may borrow more."""
        return False

    def next_daily(self, player: Player) -> Daily | None:
        """When the player's daily cash is due. None at a table that is not played for cash."""
        return None

    def balance_line(self, player: int) -> Phrase | None:
        """What `balance` says of a seated player's chips, if it would not show them otherwise."""
        return None

    # Sitting down and leaving

    def no_new_seats(self) -> Refusal | None:
        """The refusal for everyone who has no seat yet, if nobody at all may sit down."""
        return None

    def check_sitting(self, player: Player) -> None:
        """Refuse a player who may not take a first seat. They may have no stored record yet."""

    def not_seated(self) -> Refusal:
        """What to tell someone without a seat who gives a command that needs one."""
        return Refusal(words.seats.NO_SEAT(low=self.table.rules.min_bet), words.offers.JOIN)

    def check_stepping_out(self, how: StepOut) -> None:
        """Refuse a seated player who would miss the coming rounds without saying `leave`."""

    def resign(self, player: int, then: Departure) -> Reply | None:
        """Carry out a player's `leave` or `quit`. None lets them leave in the usual way."""
        return None

    def is_finished(self, player: Player) -> bool:
        """Whether a seated player can play no further round here."""
        return False

    # Time and reminders

    def is_newcomer(self, player: Player) -> bool:
        """Whether the player is given double time, for being new to the game."""
        return player.newcomer

    def wants_bell(self, player: Player) -> bool:
        """Whether the player is pinged when it is their turn."""
        return player.wants_bell

    def are_absent(self, awaited: Iterable[Visitor]) -> bool:
        """Whether others wait only for players who seem not to be there, and so get little time."""
        return False

    # Bets

    def takes_bets(self) -> bool:
        return True

    def first_seat(self) -> int:
        """Where the deal starts."""
        return 0

    def next_to_bet(self) -> Visitor | None:
        """Where bets are made in turn, whose turn it is."""
        return None

    def ask_to_bet(self, bettor: Visitor) -> None:
        """Tell a player that they have become `next_to_bet`."""

    def check_secret_word(self, player: Player | None, *, hidden: bool) -> None:
        """Refuse a bet that was typed with the word `secret`. `hidden` says that nobody saw it."""
        raise Refusal(words.play.ONE_SECRET_BET())

    def check_bet(self, player: int, *, secret: bool) -> None:
        """Refuse a seated player's bet that may not be made now, or not in secret."""

    def may_bet_in_secret(self, player: int) -> bool:
        return False

    def keep_secret(self, player: int, amount: int) -> tuple[Phrase, Phrase]:
        """Hide a bet that may be secret. Returns what the table and the player are told of it."""
        raise NotImplementedError

    def last_bet(self, player: Player) -> int:
        """What `bet` without an amount repeats."""
        return player.last_bet

    def remember_bet(self, visitor: Visitor, amount: int) -> None:
        player = self.casino.players[visitor.player]
        if player.last_bet != amount:
            player.last_bet = amount
            self.casino.players.save(player)

    def bet_for(self, absent: list[Visitor]) -> bool:
        """Bet for players who have missed their bet. If this returns False, the rules decide."""
        return False

    def is_secret(self, player: int) -> bool:
        """Whether nobody may learn what the player has at stake."""
        return False

    def shows_bets(self) -> bool:
        """Whether the sum of a crowd's bets may be shown now."""
        return True

    # Between rounds

    def why_held(self) -> Phrase | None:
        """Why the casino is waiting for the round under way to end, and lets no other begin."""
        is_turning = self.casino.ending and not self.casino.taken_over and self.turns_with_season
        return words.seasons.SEASON_ENDING() if is_turning else None

    def why_settings_wait(self) -> Phrase | None:
        """What to tell an admin whose change of settings will not apply from the next round."""
        return None

    def count_round(self, player: Player) -> None:
        """Take note that the player has been paid for a round."""

    def reason_to_close(self) -> Phrase | None:
        """Why the table cannot deal another round, if it cannot."""
        return None

    def holds_money(self) -> bool:
        """Whether the table must be kept while it is closed."""
        return False

    def wind_up(self) -> None:
        """Give back whatever the table holds. Nobody is seated."""
