"""Private hands, which `solo` deals."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

SWITCHED_OFF = T("Private hands are switched off here. `tables` lists where you can play.")
HOLDING_CARDS = T("Finish your hand at {table} first.")
STILL_PLAYING = T("This hand is not over yet.")
NO_ROOM = T(
    "I am sending all the lines that this network allows, so I cannot deal a private hand just "
    "now. Nothing was bet. Try again soon, or play at a table."
)
AGAIN = T("`solo {low:money}-{high:money}` deals again")

give_keys("solo", globals())

PRIVATE_HAND_HURRIED = T(
    "The season is ending, so the usual clock now runs for this hand.",
    key="delays.PRIVATE_HAND_HURRIED",
)
FINISH_PRIVATE_HAND = T("Finish your private hand first.", key="seats.FINISH_PRIVATE_HAND")
