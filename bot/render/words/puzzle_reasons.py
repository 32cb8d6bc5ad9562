"""Why the best move of a puzzle's problem is the best."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

LEADS = T("The best move, {move}, gains {lead:.2f} of a bet over the next best.")

give_keys("puzzle_reasons", globals())
