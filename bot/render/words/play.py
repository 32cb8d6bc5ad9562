"""Bets, moves and results."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys
from bot.engine.moves import Move

LIMITS = T("Bets here are {low:money} to {high:money}, in steps of {step:money}: `bet {low:money}`")
NOT_AN_AMOUNT = T(
    "I cannot read that as an amount. "
    "Bets here are {low:money} to {high:money}, in steps of {step:money}: `bet {low:money}`"
)
BETS = T("{who} bets {amount:money}")
BETS_NEXT = T("{who} bets {amount:money} on the next round")
BETS_ON_SEATS = T(
    "{who} bets {amount:money} on seat {seats:list}",
    "{who} bets {amount:money} on seats {seats:list}",
)
OLD_BET_BUTTON = T("That round has been dealt. Use the newest buttons to bet on the next.")
NO_BETS = T("No bets are taken while I cannot show the table.")
BET_FIRST = T("You have no cards. Place a `bet` first.")
NO_CARDS = T("You have no cards. {why}")
"""{why} is a sentence that says why no bet can be made just now."""
NO_CARDS_YET = T("The cards are not out yet.")
ROUND_UNDER_WAY = T("A round is under way.")
DEAL_WAITS = T("The deal waits for {who:list} to bet.")
NOT_IN_ROUND = T("You are not in this round.")
NOT_YOUR_TURN = T("It is not your turn: waiting for {who:list}.")
TOO_LATE = T("Too late: your time ran out. Wait for your next prompt.")
OLD_PROMPT = T("That was for an earlier prompt, so nothing was done.")
YOUR_MOVES = T("Your moves: {moves:commands}")
INSURANCE_FIRST = T("Insurance comes first.")
NO_INSURANCE = T("Insurance is not on offer.")
NO_SUCH_MOVE = {
    Move.SPLIT: T("This table has no split."),
    Move.SURRENDER: T("This table has no surrender."),
    Move.REDEAL: T("This table has no redeal."),
}
FIRST_TWO_CARDS = {
    Move.DOUBLE: T("You can double only on your first two cards."),
    Move.SPLIT: T("You can split only on your first two cards."),
    Move.SURRENDER: T("You can surrender only on your first two cards."),
    Move.REDEAL: T("You can redeal only on your first two cards."),
}
NOT_AFTER_SPLIT = {
    Move.DOUBLE: T("You cannot double after a split here."),
    Move.SURRENDER: T("You cannot surrender after a split here."),
    Move.REDEAL: T("You cannot redeal after a split here."),
}
DOUBLE_TOTALS = T("Doubling here needs a total of {totals}.")
SPLIT_PAIRS = {
    "value": T("Splitting needs two cards of one value."),
    "rank": T("Splitting needs two cards of one rank."),
}
SPLIT_LIMIT = T("A seat has at most {count} hand here.", "A seat has at most {count} hands here.")
ONE_REDEAL = T("There is one redeal a round.")

YOUR_TURN = T("it's your turn.")
HURRY = T("{seconds}s left!")
OUT_OF_TIME = T("{who} is out of time")
CUT_OFF = T("The dealer was cut off for five minutes, so hands stood and everyone left the table")
ROUND_STUCK = T(
    "This round cannot go on, because of a fault that has been logged. The bets are safe and the "
    "dealer keeps trying. An admin can give them back with `admin void`."
)
TABLE_STUCK = T(
    "This table cannot go on, because of a fault that has been logged. The dealer keeps trying, "
    "and you can `leave` with what you have."
)
RECOVERED = T("The table is working again")

MOVES = {
    Move.HIT: T("hit"),
    Move.STAND: T("stand"),
    Move.DOUBLE: T("double"),
    Move.SPLIT: T("split"),
    Move.SURRENDER: T("surrender"),
    Move.REDEAL: T("redeal"),
    Move.INSURE: T("insure"),
    Move.DECLINE: T("decline"),
}
MOVE_VERBS = {move: T(move.value) for move in Move}
"""As verbs, for the lists in discord.SHORT and table.NEEDS_CHIPS: "not enough left to split"."""
IN_SEAT = T("{who} (seat {seat})")
DEALER = T("Dealer {cards:cards}")
DEALER_TOTAL = T("Dealer {cards:cards} {total:strong}")
DEALT = T("{who} {cards:cards} (bet {bet:money})")
DEALT_NATURAL = T("{who} {cards:cards} blackjack! (bet {bet:money})")
DRAWS = T("{who} draws {card:cards}")
STANDS = T("{who} stands")
DOUBLES = T("{who} doubles to {stake:money} and draws {card:cards}")
SPLITS = T("{who} splits")
SPLIT_HAND = T("hand {hand}: {cards:cards}")
SURRENDERS = T("{who} surrenders")
REDEALS = T("{who} pays {fee:money} for {cards:cards}")
INSURES = T("{who} insures for {amount:money}")
DECLINES = T("{who} declines insurance")
ENDS_ON = T("{played} ({total})")
INSURANCE_LOST = T("No dealer blackjack, so insurance loses")

WINS = T("{who} wins {amount:money}")
LOSES = T("{who} loses {amount:money}")
PUSHES = T("{who} pushes")
BREAKS_EVEN = T("{who} breaks even")
RESULT = T("{outcome}, has {chips:money}")
"""{outcome} is a whole clause, such as "ann wins 10". The chips are that player's, and may be
given with a label, as in "balance 110"."""
RESULT_NAMED = T("{outcome}, has {funds}")
"""As RESULT, with the name of the money, as in "110 cash"."""
RESULT_TOWARDS = T("{outcome}, has {chips:money} of {goal:money}")
"""As RESULT, in a challenge."""
ITEMISED = T("{outcome} ({items:list})")
HAND_ITEM = T("{net:signed}")
INSURANCE_ITEM = T("insurance {net:signed}")
REDEAL_ITEM = T("redeal {net:signed}")

BLACKJACK = T("blackjack")
BUST = T("{points}, bust")
SOFT = T("soft {points}")
HARD = T("{points}")

give_keys("play", globals())

# A seat whose bet is secret, so that no amount is shown.
DEALT_IN_SECRET = T("{who} {cards:cards} (secret bet)")
INSURES_IN_SECRET = T("{who} insures")
DOUBLES_IN_SECRET = T("{who} doubles and draws {card:cards}")
SECRET_HAND = T("{cards:cards} ({total}, secret bet)")
HAS_SECRET_BET = T("{who:listed} bets in secret, out of {chips:money}")
ONE_SECRET_BET = T("Each player has one secret bet, in the final of a tournament.")

give_keys("tournament", globals())
