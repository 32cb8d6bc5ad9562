"""Leaderboards."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

NAMES = {
    "season": T("Season"),
    "challenge": T("Challenge"),
    "cash": T("Cash"),
    "skill": T("Skill"),
    "league": T("League"),
    "puzzle": T("Today's puzzle"),
    "puzzles": T("The season's puzzles"),
}
ABOUT = {
    "season": T("What each player has won this season"),
    "challenge": T("Won in the fewest rounds"),
    "cash": T("The fullest wallets"),
    "skill": T("Bets given up in 100 decisions this season; a place takes 100 without a hint"),
    "league": T("Points from each player's best five tournaments this season"),
    "puzzle": T("Right answers today, just for fun"),
    "puzzles": T("Right answers this season, just for fun"),
}
OTHER_BOARDS = T("Another board")
SEASON = T("Season {season}")

EMPTY = T("Nobody is ranked yet.")
WON_IN = T("Won against the house, in {money}")
EARLIER_CHIPS = T("In chips, before the season was played for cash")
SCORE = T("{score:signed}")
BETS_LOST = T("{bets:.2f}")
SEATED = T("seated")
OWN_PLACE = T("You: {rank:ordinal}, with {value}")

give_keys("boards", globals())
