"""A table's rules, limits and timers, and the presets they start from."""

from dataclasses import dataclass, replace
from functools import lru_cache

from bot.engine.money import CHIP, DIME
from bot.engine.moves import Move

ORDINARY_SEATS = 7
"""A round with more bets than this is dealt as a common hand."""
MOST_SEATS = 500


class Conflict(ValueError):
    """The rule `key` cannot have its value, given the value of the rule `other`."""

    def __init__(self, rules: "Rules", key: str, other: str) -> None:
        super().__init__(key, other)
        self.rules, self.key, self.other = rules, key, other


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the `chatjack` preset. Amounts are in hundredths.

    `bot.settings.rules` says what each field means and which values it takes.
    """

    decks: int = 6
    soft17: str = "hit"
    hole_card: bool = True
    blackjack_pays: str = "3:2"
    double: str = "10-11"
    max_hands: int = 2
    split_by: str = "value"
    double_after_split: bool = False
    split_aces: str = "one_card"
    insurance: bool = True
    surrender: str = "none"
    reshuffle_below: float = 0.25
    min_bet: int = 5 * CHIP
    max_bet: int = 100 * CHIP
    bet_step: int = CHIP
    funding: str = "bank"
    buy_in: int = 100 * CHIP
    seats: int = 7
    seats_per_player: int = 1
    turns: str = "in_order"
    bet_seconds: float = 20.0
    turn_seconds: float = 20.0
    solo_seconds: float = 300.0
    gather_seconds: float = 5.0
    deal_delay: float = 1.0
    missed_bet: str = "leave"
    dm_prompts: bool = True
    hints: bool = True
    show_shoe: bool = False
    rotate_rounds: int = 0
    language: str = "auto"

    def __post_init__(self) -> None:
        if self.surrender != "none" and not self.hole_card:
            raise Conflict(self, "surrender", "hole_card")
        if self.min_bet > self.max_bet:
            raise Conflict(self, "min_bet", "max_bet")
        for key in ("min_bet", "max_bet"):
            if getattr(self, key) % self.bet_step:
                raise Conflict(self, key, "bet_step")
        if self.may_be_common and self.surrender == "redeal":
            raise Conflict(self, "surrender", "turns")
        if self.may_be_common and self.seats_per_player > 1:
            raise Conflict(self, "seats_per_player", "turns")

    @property
    def may_be_common(self) -> bool:
        return self.turns == "common" or self.seats > ORDINARY_SEATS

    @property
    def fresh_shoe(self) -> bool:
        """Whether every round has a shoe of its own."""
        return self.reshuffle_below == 1

    @property
    def for_cash(self) -> bool:
        """Whether the house may have to pay in cash, as it does a guest at an owned table."""
        return self.funding in ("cash", "owner")

    def natural_win(self, bet: int) -> int:
        paid, staked = self.blackjack_pays.split(":")
        return bet * int(paid) // int(staked)

    def may_double(self, points: int) -> bool:
        return self.double == "any" or int(self.double.partition("-")[0]) <= points <= 11

    def first_moves(
        self, points: int, *, pair: bool, hands: int = 1, redealt: bool = False
    ) -> list[Move]:
        """What may be done with two cards, at a seat that has `hands` hands."""
        moves = [Move.HIT, Move.STAND]
        if (hands == 1 or self.double_after_split) and self.may_double(points):
            moves.append(Move.DOUBLE)
        if pair and hands < self.max_hands:
            moves.append(Move.SPLIT)
        if self.surrender != "none" and hands == 1 and not redealt:
            moves.append(Move.SURRENDER if self.surrender == "late" else Move.REDEAL)
        return moves

    def allows_bet(self, amount: int) -> bool:
        return self.min_bet <= amount <= self.max_bet and amount % self.bet_step == 0

    def largest_bet(self, chips: int) -> int:
        return min(self.max_bet, chips - chips % self.bet_step)

    def card_rules(self) -> "Rules":
        """These rules with all that has no bearing on how a hand is played set to the default."""
        return Rules(**{key: getattr(self, key) for key in CARD_KEYS})


CARD_KEYS = (
    "decks",
    "soft17",
    "hole_card",
    "blackjack_pays",
    "double",
    "max_hands",
    "split_by",
    "double_after_split",
    "split_aces",
    "insurance",
    "surrender",
)

_LIBERAL = Rules(soft17="stand", double="any", double_after_split=True)
_UNHURRIED = replace(_LIBERAL, bet_seconds=30.0, turn_seconds=30.0, missed_bet="sit_out")
_ONE_DECK = replace(_UNHURRIED, decks=1, split_aces="play", reshuffle_below=0.5)
_VEGAS = replace(_LIBERAL, max_hands=4, surrender="late", max_bet=500 * CHIP, buy_in=500 * CHIP)

DEFAULT_PRESET = "chatjack"
PRESETS = {
    "chatjack": Rules(),
    "workbench": replace(
        _ONE_DECK, split_by="rank", surrender="redeal", min_bet=DIME, bet_step=DIME
    ),
    "challenge": replace(_ONE_DECK, insurance=False, min_bet=CHIP, funding="challenge"),
    "owner": replace(
        _UNHURRIED,
        max_hands=1,
        double_after_split=False,
        insurance=False,
        min_bet=10 * CHIP,
        max_bet=50 * CHIP,
        funding="owner",
    ),
    "european": replace(_LIBERAL, hole_card=False),
    "vegas": _VEGAS,
    "lounge": replace(_VEGAS, funding="cash"),
    "crowd": replace(
        _VEGAS,
        seats=MOST_SEATS,
        max_bet=100 * CHIP,
        buy_in=100 * CHIP,
        bet_seconds=15.0,
        turn_seconds=15.0,
    ),
}


@lru_cache(maxsize=256)
def shared(rules: Rules) -> Rules:
    """One object for equal rules, so that a thousand tables hold and encode them once."""
    return rules
