"""Leaderboards."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

NAMES = {
    "season": T("Season"),
    "live": T("Live"),
    "challenge": T("Challenge"),
    "cash": T("Cash"),
    "skill": T("Skill"),
    "league": T("League"),
}
ABOUT = {
    "season": T("Scores as of each player's last cash-out"),
    "live": T("Scores with the chips on the tables"),
    "challenge": T("Won in the fewest rounds"),
    "cash": T("Most cash in hand"),
    "skill": T("Bets given up in 100 decisions this season; a place takes 100 without a hint"),
    "league": T("Points from each player's best five tournaments this season"),
}
OTHER_BOARDS = T("Another board")
SEASON = T("Season {season}")

EMPTY = T("Nobody is ranked yet.")
FIRST_ROUND = T(
    "{count:,} player is at the tables. Scores show after a round.",
    "{count:,} players are at the tables. Scores show after a round.",
)
PLAYING_NOW = T("Playing now")
SCORE = T("{score:signed}")
BETS_LOST = T("{bets:.2f}")
SEATED = T("seated")
OWN_PLACE = T("You: {rank:ordinal}, with {value}")
OWN_LIVE = T("Your live score: {score:signed}")

give_keys("boards", globals())
