from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

PAUSE_HOLDS_TOURNAMENT = T(
    "The tournament waits for `admin resume`. If it is held up for an hour, it is cancelled."
)
SEASON_AWAITS_TOURNAMENT = T("Season {season} ends when the tournament under way is over.")
TOURNAMENT_AWAITS_SEASON = T(
    "This tournament cannot start before season {season} has ended, which it does when the "
    "tournament under way is over."
)
SET_BY_WRONG_CLOCK = T("The tournament is cancelled, as it was scheduled while my clock was wrong.")
PRIVATE_HAND_HURRIED = T("The season is ending, so the usual clock now runs for this hand.")
RULES_AWAIT_TOURNAMENT = T("The tournament keeps its rules. The table takes new ones afterwards.")
RECORD_AWAITS_TOURNAMENT = T(
    "{who} has a place in the tournament at {table}. That has to end first."
)

give_keys(globals())
