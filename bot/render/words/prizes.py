"""Prizes for the first places of tournaments and seasons."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

WON_IN_TOURNAMENT = T("You won {cash} for coming {place:ordinal} in tournament {number}.")
WON_IN_SEASON = T("You won {cash} for coming {place:ordinal} in season {number}.")

give_keys("prizes", globals())

WON_IN = {"tournament": WON_IN_TOURNAMENT, "season": WON_IN_SEASON}
