"""Why the best move of a puzzle's problem is the best. `up` is the dealer's card."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

HIT_HARD = T(
    "Standing on {points} wins only if the dealer busts, and with {up:cards} up that happens "
    "{dealer_busts:.0%} of the time. That is too seldom to wait for, even though a hit busts "
    "{hit_busts:.0%} of the time."
)
HIT_SOFT = T(
    "Against {up:cards}, standing on {points} wins only {stand_wins:.0%} of the time. One card "
    "cannot bust a soft hand, so try for better."
)
HIT_FREE = T("No card can bust this hand, and it is too low to stand on.")
STAND_LOW = T(
    "Standing wins whenever the dealer busts, and with {up:cards} up that happens "
    "{dealer_busts:.0%} of the time. A hit busts {hit_busts:.0%} of the time, and gains too little "
    "for that risk."
)
STAND_HIGH = T(
    "Against {up:cards}, standing on {points} wins {stand_wins:.0%} of the time and loses "
    "{stand_loses:.0%}. Another card would do more harm than good."
)
DOUBLE_HARD = T(
    "No card can bust {points}, and a ten-value makes it {with_ten}. With just one more card you "
    "beat {up:cards} {double_wins:.0%} of the time and lose {double_loses:.0%}, which is worth a "
    "second bet."
)
DOUBLE_SOFT = T(
    "One card cannot bust a soft hand, while the dealer busts {dealer_busts:.0%} of the time with "
    "{up:cards} up. After that card you win {double_wins:.0%} and lose {double_loses:.0%}, which "
    "is worth a second bet."
)
SPLIT_ACES = T(
    "Together, two aces are only a soft 12. Apart, each starts a hand at 11, and a ten-value makes "
    "it 21."
)
SPLIT_TO_GAIN = T(
    "Against {up:cards}, each of these cards starts a hand that gains on average. Two such hands "
    "are worth more than one total of {points}."
)
SPLIT_TO_SAVE = T(
    "Every move loses here on average. But {points} is so poor against {up:cards} that two fresh "
    "starts lose less, even with a second bet."
)
SURRENDER = T(
    "Standing wins only {stand_wins:.0%} of the time, and a hit busts {hit_busts:.0%}. At best, "
    "playing on loses {cost:.0%} of the bet on average, and surrender loses just half."
)
REDEAL = T(
    "Standing wins only {stand_wins:.0%} of the time, and a hit busts {hit_busts:.0%}. An average "
    "new hand is so much better that it is worth the half bet for a redeal."
)

NO_DOUBLE_BEHIND = T(
    "With just one more card you would lose more often than you win, so do not double the bet."
)
NO_DOUBLE_DRAW = T(
    "Doubling gains too, but it allows only one card. The right to draw again after a poor one is "
    "worth more here than a second bet."
)
NO_DOUBLE_SPOILS = T("Doubling would more than halve your advantage for only twice the bet.")
NO_SPLIT_BEHIND = T(
    "Splitting would pay for two hands that each lose on average against {up:cards}."
)
NO_SPLIT_AHEAD = T("Two split hands would gain less between them than this one does alone.")
NO_GIVING_UP = T("The hand is not bad enough to pay half a bet to be rid of it.")

SEEN_CHANGE = T(
    "The chart says {chart}, but the cards seen change that to {best}, above all the {values:and}."
)
SEEN_SHIFTS = {
    "hit_busts": T("A hit now busts {now:.1%} of the time, instead of {usual:.1%}."),
    "dealer_busts": T("The dealer now busts {now:.1%} of the time, instead of {usual:.1%}."),
    "hit_strong": T(
        "The chance of drawing to 19, 20 or 21 is now {now:.1%}, instead of {usual:.1%}."
    ),
}
SEEN_ACES = T("aces")
SEEN_PIPS = T("{pips}s")
SEEN_TENS = T("ten-values")

give_keys("puzzle_reasons", globals())
