"""The streak, the puzzle's boards and its recap."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys, keyed
from bot.api.replies import Offer

FORGIVEN = T("You missed a day, but one day in seven is forgiven.")
STREAK = T("Daily streak: {count:,} day", "Daily streak: {count:,} days")

OUT_OF = T("{right}/{of}")
RIGHT = T("{count:,} right", "{count:,} right")
THIS_SEASON = T("This season")
TODAYS_IS_OPEN = T("`puzzle` opens today's.")

RECAP = T("Yesterday's puzzle")
PLAYED = T("{count:,} played", "{count:,} played")
SHARED_STREAK = T("community streak {count:,} day", "community streak {count:,} days")
SCORED = T("{score:strong} {who:and}")
NAME = T("{who:listed}")
MORE = T("{count:,} more", "{count:,} more")
PLAYERS = T("{count:,} player", "{count:,} players")
HARDEST = T("Hardest hand")
MISSED_BY = T("{title:strong}, missed by {wrong:,} of {players:,}")
SEEN = T("Cards already seen:")
CARDS = T("{cards:cards}")
ANSWER = T("The best move was {move:strong}. {why}")
NONE_MISSED = T("Nobody missed a single hand.")
REST_OF_RECAP = T("`puzzle recap` shows its hardest hand.")
NO_RECAP = T("A recap takes two players, and yesterday's puzzle had fewer. `puzzle` opens today's.")

give_keys("puzzle_results", globals())

TODAYS = Offer(keyed("offer.todays_puzzle", "Today's puzzle")(), "puzzle")
YESTERDAYS = Offer(keyed("offer.puzzle_recap", "Yesterday")(), "puzzle recap")
BOARD = Offer(keyed("offer.puzzle_board", "Scores")(), "top puzzle")
