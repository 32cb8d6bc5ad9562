"""The daily puzzle: its questions, marks and result, and the ways to it."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys, keyed
from bot.api.replies import Offer

TITLE = T("Daily puzzle, {day:date}")
INTRO = T(
    "{title:strong}: find the best move in {count} hand. One try, no clock.",
    "{title:strong}: find the best move in {count} hands. One try each, no clock.",
)
NUMBER = T("Hand {number}/{of}")
HEADING = T("{number:strong}: {hand}")
HEADING_WITH_RULES = T("{number:strong} ({rules:list}): {hand}")
SEEN = T("Cards already seen: {cards:cards}")
HAND = T("{cards:cards} ({total}) against {up:cards}")
YOUR_HAND = T("You · {total:strong}")
TO_TABLE = T("back to the table")
ANSWERS = T("{answers:commands}")

RIGHT = T("Right: {best}.")
WRONG = T("Not {chosen}, but {best}.")
VALUE = T("{move} {value:+d}")
WORTH = T("{value:+d}")
SCALE = T("Average win or loss on a bet of 100")
GRADED = T("{verdict:strong} Average on a bet of 100: {values:list}.")

SCORE = T("{right}/{of}")
RESULT = T("{title}: {score:strong} {squares}")
STREAK = T("{count:,}-day streak", "{count:,}-day streak")
NEXT = T("The next one comes in {left}.")
HOW_TO_SHARE = T("`puzzle share` in a channel posts your score.")
TRY_IT = T("`puzzle` to try it")

WAITS = T("Today's puzzle is waiting: `puzzle`.")
MEANWHILE = T("{broke}. Meanwhile there is today's `puzzle`")
"""{broke} says that a player has too little to bet until the next daily bonus."""
NOT_COUNTED = T("That is not counted, in case you had not seen this hand. Please answer again.")
NOT_A_MOVE = T("That is not a move. `puzzle` shows your hand, and how to answer.")
NOT_ON_OFFER = T("That move is not on offer for this hand, so try another: {answers:commands}")
CLOSED = T("That puzzle has closed, so your answer is not counted. `puzzle` opens today's.")
CLOSED_TO_SHARING = T("That puzzle has closed. `puzzle` opens today's.")
ANSWERED = T("You have already answered that hand. `puzzle` goes on from where you are.")
OTHER_CASINO = T("That was another casino's puzzle. `puzzle` opens this one's.")
FINISHED = T("You have finished today's puzzle. `puzzle` shows your result.")
ELSEWHERE = T("Today's attempt has stayed with the account that you unlinked from.")
FINISH_FIRST = T("Finish today's puzzle first: `puzzle`.")
SHARE_IN_A_CHANNEL = T("To post this, say `puzzle share` in the channel that should see it.")
NOT_SHARED_HERE = T("You cannot share it here. {elsewhere}")
TO_ANSWER = T("If that was for the puzzle, say `puzzle {move}`.")
NOT_READY = T("Today's puzzle is not ready yet. Try `puzzle` again in a moment.")
CLOCK_SET_BACK = T("The dealer's clock has been set back, and this day's puzzle is over.")
SWITCHED_OFF = T("This casino has no daily puzzle.")

give_keys("puzzle", globals())

PLAY = Offer(keyed("offer.puzzle", "Daily puzzle")(), "puzzle")
