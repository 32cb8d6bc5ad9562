"""How much a player should bet, and how much an owner should keep in a table's bank."""

import math
from statistics import NormalDist

from bot.engine.money import CHIP
from bot.engine.rules import Rules

KELLY_FRACTION = 0.5
HANDS_TO_LAST = 1000
RISK_OF_CLOSING = 0.05

_VARIANCE = 1.35
"""The variance of one hand, in squared first bets. No preset has been measured much higher."""
_COVARIANCE = 0.5
"""The covariance of two seats, whose results are alike because they face the same dealer's hand."""


def kelly_bet(rules: Rules, edge: float, chips: int) -> int:
    """A fraction of the bet that would grow `chips` fastest, kept within the table's limits.

    >>> kelly_bet(Rules(), -0.02, 500_000), kelly_bet(Rules(), 0.01, 500_000)
    (3700, 500)
    """
    wanted = min(int(chips * KELLY_FRACTION * -edge / _VARIANCE), chips, rules.max_bet)
    return max(rules.min_bet, wanted // rules.bet_step * rules.bet_step)


def suggested_bank(rules: Rules, edge: float, cover: int) -> int:
    """A bank whose chance of falling below `cover` in HANDS_TO_LAST hands is RISK_OF_CLOSING.

    Every seat is taken, plays basic strategy and picks any of the allowed bets with equal chance.
    """
    spread = rules.max_bet - rules.min_bet
    mean_bet = rules.min_bet + spread / 2
    mean_square = mean_bet**2 + spread * (spread + 2 * rules.bet_step) / 12
    # Players who share a common hand hold the same cards, so they win and lose together.
    covariance = _VARIANCE if rules.may_be_common else _COVARIANCE
    variance = _VARIANCE * mean_square + covariance * (rules.seats - 1) * mean_bet**2
    deviation = math.sqrt(HANDS_TO_LAST * variance)
    margin = deviation * _deepest_dip(HANDS_TO_LAST * mean_bet * edge / deviation)
    return math.ceil((cover + margin) / CHIP) * CHIP


def _deepest_dip(drift: float) -> float:
    """The depth that a Brownian motion of unit variance reaches with RISK_OF_CLOSING by time 1."""
    below = NormalDist().cdf
    low, high = 0.0, 3 + max(0.0, -drift)
    while high - low > 1e-9:
        depth = (low + high) / 2
        dips_and_recovers = math.exp(min(-2 * drift * depth, 700)) * below(drift - depth)
        if below(-drift - depth) + dips_and_recovers > RISK_OF_CLOSING:
            low = depth
        else:
            high = depth
    return high
