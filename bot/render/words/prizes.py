"""Prizes for the first places of tournaments and seasons."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

FOR_PLACE = T("{place:ordinal} {cash}")
ON_OFFER = T("Prize: {places:list}.", "Prizes: {places:list}.")
TO_PLAYER = T("{who} gets {cash}")
MORE = T("{count:,} more player gets a share", "{count:,} more players get a share")
PAID = T("Prize: {winners:list}.", "Prizes: {winners:list}.")

LIST = T(
    "up to {count} whole amount of at most {high:money}, such as 500, or none",
    "up to {count} whole amounts of at most {high:money}, largest first and with spaces between"
    " them, such as 500 250 100, or none",
)
NEEDS_WALLET = T("Prizes are cash, so none is paid until you say `admin casino money wallet`.")
RESET_PAYS = T("The season's prizes will be paid.")

WON_IN_TOURNAMENT = T("You won {cash} for coming {place:ordinal} in tournament {number}.")
WON_IN_SEASON = T("You won {cash} for coming {place:ordinal} in season {number}.")

give_keys("prizes", globals())

WON_IN = {"tournament": WON_IN_TOURNAMENT, "season": WON_IN_SEASON}
