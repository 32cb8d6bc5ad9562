"""The streak, the puzzle's boards and its recap."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

FORGIVEN = T("You missed a day, but your streak goes on: one day in seven is forgiven.")

give_keys("puzzle_results", globals())
