"""A table's rules, limits and timers, and the presets they start from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.engine.money import CHIP, format_money
from bot.engine.moves import Move
from bot.engine.settings import (
    FLAG,
    SettingError,
    amend,
    choice,
    money,
    number,
    read_value,
    setting,
    whole,
)

DIME = CHIP // 10
_AMOUNT = money(DIME, 1_000_000 * CHIP, DIME)
_SECONDS = number(0.1, 3600)


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the `chatjack` preset. Amounts are in hundredths."""

    decks: int = setting(6, whole(1, 8), "Decks in the shoe")
    soft17: str = setting("hit", choice("hit", "stand"), "What the dealer does on soft 17")
    hole_card: bool = setting(True, FLAG, "The dealer takes a face-down card and peeks")
    blackjack_pays: str = setting("3:2", choice("3:2", "6:5", "1:1"), "What a natural pays")
    double: str = setting("10-11", choice("any", "9-11", "10-11"), "Totals that may be doubled")
    max_hands: int = setting(2, whole(1, 4), "Hands a seat may split into; 1 is no split")
    split_by: str = setting("value", choice("value", "rank"), "What makes two cards a pair")
    double_after_split: bool = setting(False, FLAG, "A split hand may be doubled")
    split_aces: str = setting(
        "one_card", choice("one_card", "play"), "Split aces get one card each, or are played"
    )
    insurance: bool = setting(True, FLAG, "Insurance is offered when an ace is up")
    surrender: str = setting(
        "none", choice("none", "late", "redeal"), "Half the bet ends the hand, or buys a new one"
    )
    reshuffle_below: float = setting(0.25, number(0, 1), "Share of the shoe left at a shuffle")
    min_bet: int = setting(5 * CHIP, _AMOUNT, "Smallest bet")
    max_bet: int = setting(100 * CHIP, _AMOUNT, "Largest bet")
    bet_step: int = setting(CHIP, _AMOUNT, "Bets are multiples of this")
    funding: str = setting("bank", choice("bank", "challenge", "owner"), "Where chips come from")
    buy_in: int = setting(100 * CHIP, _AMOUNT, "What the bank lends at a time")
    seats: int = setting(7, whole(1, 7), "Seats at the table")
    seats_per_player: int = setting(1, whole(1, 7), "Seats that one player may take")
    turns: str = setting(
        "in_order", choice("in_order", "together"), "Seats play one by one, or all at once"
    )
    bet_seconds: float = setting(20.0, _SECONDS, "Time to bet")
    turn_seconds: float = setting(20.0, _SECONDS, "Time for each move")
    solo_seconds: float = setting(300.0, _SECONDS, "Time for a player who is alone")
    gather_seconds: float = setting(5.0, number(0, 300), "An idle table's wait for more players")
    deal_delay: float = setting(1.0, number(0, 5), "Seconds between the dealer's cards, if shown")
    missed_bet: str = setting("leave", choice("leave", "sit_out"), "What a missed bet leads to")
    dm_prompts: bool = setting(True, FLAG, "IRC players get private prompts without asking")
    hints: bool = setting(True, FLAG, "hint, chart, count, advice and shoe work here")
    show_shoe: bool = setting(False, FLAG, "Show the cards seen after every round")

    def __post_init__(self) -> None:
        if self.surrender != "none" and not self.hole_card:
            raise SettingError("surrender", "needs hole_card = true")
        if self.min_bet > self.max_bet:
            low, high = format_money(self.min_bet), format_money(self.max_bet)
            raise SettingError("min_bet", f"{low} is above max_bet, {high}")
        for key in ("min_bet", "max_bet"):
            if getattr(self, key) % self.bet_step:
                step = format_money(self.bet_step)
                raise SettingError(key, f"must be a multiple of bet_step, {step}")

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
    "vegas": replace(_LIBERAL, max_hands=4, surrender="late", max_bet=500 * CHIP),
}
PRESET = choice(*PRESETS)


def build_rules(settings: Mapping[str, object]) -> Rules:
    """The preset named by the key `rules`, with the other keys laid over it.

    >>> build_rules({"rules": "Vegas", "decks": "2"}).max_hands
    4
    """
    changes = dict(settings)
    preset = read_value("rules", PRESET, changes.pop("rules", DEFAULT_PRESET))
    return shared(amend(PRESETS[preset], changes) if changes else PRESETS[preset])


@lru_cache(maxsize=256)
def shared(rules: Rules) -> Rules:
    """One object for equal rules, so that a thousand tables hold and encode them once."""
    return rules
