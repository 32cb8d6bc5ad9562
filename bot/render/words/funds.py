"""What a player has, and how they stand in the season, as a table or a hand shows it."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

APART = T("Played for {money} · does not count for the season")
SCORE = T("Season score {score:signed}")
"""What the player has won this season, as one fact in a short line."""

RANKED_ROUND = T("Ranked round {number:,}")
RANKED_ROUND_OF = T("Ranked round {number:,} of {rounds:,}")
RANKED_LEFT = T("{count:,} ranked round left", "{count:,} ranked rounds left")
UNRANKED = T("Playing unranked")
SEAT_RANKED = T("ranked {number:,}/{rounds:,}")
SEAT_UNRANKED = T("unranked")
RUN_BEGINS = T(
    "Only your first round counts for this season, and this is it.",
    "Your first {count:,} rounds count for this season, starting with this one.",
)
RUN_BEGINS_UNLIMITED = T("Your rounds count for this season, starting with this one.")
RUN_HAS_BANKROLL = T("Rounds stop counting once you are {bankroll:money} down.")
CROWD_BEGINS = T(
    "{count:,} player begins their ranked rounds. `season` tells you how many you have left.",
    "{count:,} players begin their ranked rounds. `season` tells you how many you have left.",
)

BROKE = T("{who} has too little to bet: `daily` gets more")
BROKE_UNTIL = T("{who} has too little to bet until the daily bonus at midnight, {zone}")
CROWD_BROKE = T(
    "{count} player has too little to bet: `daily` gets more",
    "{count} players have too little to bet: `daily` gets more",
)
CLAIM = T("Claim daily {money}")
"""{money} is the word for cash, or the casino's own name for it, which may be an emoji."""
BACK_IN = T("`blackjack {low:money}` deals you in.")

give_keys("funds", globals())
