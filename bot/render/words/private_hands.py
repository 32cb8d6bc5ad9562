"""Private hands, which `solo` deals."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

SWITCHED_OFF = T("Private hands are switched off here. {where}")
"""{where} is a sentence that says where one can play."""
HOLDING_CARDS = T("Finish your hand at {table} first.")
STILL_PLAYING = T("This hand is not over yet.")
NO_ROOM = T(
    "I am sending all the lines that this network allows, so I cannot deal a private hand just "
    "now. Nothing was bet. Try again soon, or play at a table."
)
AGAIN = T("`solo {low:money}-{high:money}` deals again")
HAND_IS_OVER = T("That hand is over. `solo` deals another.")
SENT_PRIVATELY = T("Your hand is in a private message.")

# Where to play instead. {why} is a whole sentence, such as "This table is closed."

NO_TABLE = T("There is no table here.")
PLAY_IN_PRIVATE = T("{why} `blackjack` deals you a private hand.")
NAME_A_BET = T("There is no table here. `bet {low:money}` deals you a private hand.")
PLAY_IN = T("You can play in {places:or}.")
PLAY_ELSEWHERE = T("No hands are dealt in this channel. Play in {channels:or}.")
PLAY_AT_TABLES = T("No hands are dealt in this channel. Play at a table, or in a private message.")
YOUR_SEAT_IS_IN = T("{why} You have a seat in {place}.")

give_keys("solo", globals())

PRIVATE_HAND_HURRIED = T(
    "The season is ending, so the usual clock now runs for this hand.",
    key="delays.PRIVATE_HAND_HURRIED",
)
FINISH_PRIVATE_HAND = T(
    "Finish your private hand first. `solo` shows it again.", key="seats.FINISH_PRIVATE_HAND"
)
