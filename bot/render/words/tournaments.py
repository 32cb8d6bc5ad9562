"""Tournaments, from the sign-up to the result."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys
from bot.engine.contest import Exit
from bot.render.words.offers import offer

NONE = T("No tournament is planned. An admin opens one with `admin tournament open`.")
NONE_BUT_ANYONE = T("No tournament is planned. Call one at an idle table with `tournament open`.")
YOU_ARE_IN = T("You have entered. `{leave}` withdraws.")
ENTERED = T(
    "You are entrant {number}. You will be called when it starts, in {left}. `{leave}` withdraws."
)
ALREADY_ENTERED = T(
    "You have already entered the tournament at {table}. `tournament` shows how it stands."
)
FULL = T(
    "The tournament is full: it has {count} entrant.",
    "The tournament is full: it has {count} entrants.",
)
STILL_OPEN = T("Until hand {hand} is dealt you can still `enter`, with {stack:money}.")
ENTERED_LATE = T("You have entered the tournament, which has just begun.")
HANDS_MISSED = T(
    "You have entered the tournament, and paid the minimum bet for {count} missed hand.",
    "You have entered the tournament, and paid the minimum bet for {count} missed hands.",
)
FROM_NEXT_HAND = T("You play from the next hand.")
PLAY_ON = T("You are in the tournament, and have the full time to bet and move.")
ENTRY_CLOSED = T("A tournament is being played here, and entry closed when hand {hand} was dealt.")
NO_QUALIFIER = T(
    "A tournament is being played here. So few entered that it went straight to the final, which "
    "takes no latecomers."
)
NO_WAY_BACK = T("You are out of this tournament, and nobody enters twice.")
MEANWHILE = T("Meanwhile, `solo` deals you a private hand.")
FOLLOW_IT = T("`tournament` shows how it stands.")
NOT_ELIGIBLE = T("Only those who may be ranked can enter. {why}")
OUT_OF_REACH = T("Enter in the channel of the tournament's table, {table}.")
NOT_AN_ENTRANT = T("You are not in a tournament. `tournament` shows the next one.")
ASK_TO_WITHDRAW = T(
    "Withdraw from the tournament? Once it has started, there is no way back in. "
    "`tournament withdraw confirm` does it."
)
WITHDRAWN = T("You have withdrawn from the tournament.")
STILL_ENTERED = T("You are still entered in the tournament. `leave` again withdraws.")
ENTRY_REMOVED = T("{who:listed} is taken out of the tournament by {admin:listed}.")

OPENED_FOR = T("Sign-up is open. The tournament starts on {moment}.")
FIRST_WEEKLY = T("The next weekly tournament starts on {moment}.")
STARTS_NOW = T("The tournament starts after the round under way, if there is one.")
BAD_TIME = T(
    "Give a start within {count} day, such as 20:00, fri 8pm or 30m ({zone} time).",
    "Give a start within {count} days, such as 20:00, fri 8pm or 30m ({zone} time).",
)
CANNOT_HOST = T("A tournament needs an open table that no player owns. `admin open` opens one.")
HAS_NONE = T("This table has no tournament.")
STARTED_ALREADY = T("The tournament has already started.")
NEEDS_TWO = T("A tournament needs two entrants, and this has {number}.")
MEMBERS_MAY_NOT = T("Only admins open tournaments here, with `admin tournament open`.")
NOT_IDLE = T("Others are playing here. Call a tournament when the table is idle.")

CANCELLED = T("{admin} has cancelled the tournament.")
TOO_FEW = T("The tournament is cancelled: it needs two entrants.")
TABLE_CLOSED = T("The tournament is cancelled, as its table has closed.")
WAITED_TOO_LONG = T("The tournament is cancelled, as it could not go on for an hour.")
NOBODY_PLAYED = T("The tournament ends without a result, as none of its entrants played.")

STARTING = T("the tournament is starting.")
IN_THE_FINAL = T("you are in the final.")
YOUR_BET = T("it's your turn to bet.")
LAST_CHANCE = T("bet or move in this hand, or you are out of the tournament.")
QUALIFIER = T(
    "The qualifier: {count} player holds the same cards.",
    "The qualifier: {count} players hold the same cards.",
)
QUALIFIER_LENGTH = T("It lasts {count} hand.", "It lasts {count} hands.")
"""It follows QUALIFIER, and is about the qualifier."""
QUALIFIER_PLACES = T("The largest stack goes on.", "The {count} largest stacks go on.")
QUALIFIER_RULES = T(
    "Everyone starts with {stack:money}. Five hands in a row without a word, and you are out."
    " `table` shows you your own stack."
)
LATECOMERS = T("Latecomers can `enter` until hand {hand} is dealt.")
FINAL = T(
    "The final: {who:list}. Everyone starts with {stack:money}, for {count} hand with bets in"
    " turn. The smallest stack is out after hands {cuts:and}. Once, you may bet in secret, by"
    " sending your `bet` in a private message.",
    "The final: {who:list}. Everyone starts with {stack:money}, for {count} hands with bets in"
    " turn. The smallest stack is out after hands {cuts:and}. Once, you may bet in secret, by"
    " sending your `bet` in a private message.",
)
STACK = T("You have {stack:money} tournament chip.", "You have {stack:money} tournament chips.")
CHIPS_GO_BACK = T("The tournament's chips go back, and nothing else has changed.")
UNDER_WAY = T("A tournament is being played here. `tournament` shows how it stands.")
NO_SITTING_OUT = T("In a tournament everyone bets on every hand. `leave` withdraws.")
FINISH_FIRST = T("You are playing in a tournament. `leave` withdraws.")
NO_BETS_YET = T("Bets on the next hand are not open yet.")
BET_STANDS = T("In the final, a bet stands once it is made.")
BETS_IN_TURN = T("Bets are made in turn: waiting for {who}.")
SECRET_IN_PUBLIC = T(
    "Everyone has seen that amount, so nothing was bet. Send a secret bet privately."
)
SECRET_PLACED = T("You bet {amount:money} in secret. It is shown when the hand is settled.")
SECRET_SHOWN = T("{who} had bet {amount:money} in secret")
SHORT_IN_SECRET = T("You do not have the chips for that.")
BETS_IN_SECRET = T("{who} bets in secret")
MISSED_BET = T("{who} is out of time, and bets {amount:money}")
MISSED_BETS = T(
    "{count} is out of time, and bets {amount:money}",
    "{count} are out of time, and bet {amount:money}",
)
TO_BET = T("{who:strong} to bet, with {chips:money}: `bet {low:money}-{high:money}`")

HAND_OF_QUALIFIER = T("Qualifier, hand {hand} of {hands}")
HAND_OF_FINAL = T("Final, hand {hand} of {hands}")
HAND_OF_PLAY_OFF = T("Play-off, hand {hand} of at most {hands}")
BREAKING_TIE = T("The qualifier is over, and a tie for the final is being broken")
STANDING = T("{who:listed} {stack:money}")
STANDING_IN_DANGER = T("{who:listed} {stack:money} (in danger)")
LEADERS = T("{stacks:list}")
LEADERS_AND_MORE = T("{stacks:list}, and {count} more", "{stacks:list}, and {count} more")
NEXT_CUT = T("Next cut after hand {hand}")
TIE_AT_CUT = T("The smallest stack is shared, so the cut waits a hand")
CUT_AWAITS_ENTRANT = T("Someone has yet to play, so the cut waits a hand")
TIE_FOR_FINAL = T("A tie for the final goes to the better play, and then to the earlier entry")
TITLE = T("Tournament at {table}")
ENTRANTS = T("Entrants")
LEFT_IN = T("{count} of {entrants} is still in", "{count} of {entrants} are still in")
NUMBER = T("{number}")
AMOUNT = T("{amount:money}")
IN_DANGER = T("in danger")
OWN_PLACE = T("You are {place:ordinal}, with {stack:money}.")
OUT = {
    Exit.BROKE: T("{who:list} is out of chips", "{who:list} are out of chips"),
    Exit.SILENT: T(
        "{who:list} is out, after five hands without a word",
        "{who:list} are out, after five hands without a word",
    ),
    Exit.WITHDRAWN: T("{who:list} has withdrawn", "{who:list} have withdrawn"),
    Exit.CUT: T(
        "{who:list} is cut, with the smallest stack", "{who:list} are cut, with the smallest stack"
    ),
    Exit.BEHIND: T("{who:list} does not go on", "{who:list} do not go on"),
}
OTHERS = T("{count} other", "{count} others")
"""The last item in a list of names."""
YOU_ARE_OUT = T("you are out of the tournament.")
PLACE_FOLLOWS = T("Your place follows, as soon as it is certain.")
ASK_FOR_PLACE = T("If you are out, `tournament` tells you your place once it is certain.")
FINISHED = T("you finish the tournament in {place:ordinal} place.")
FINISHED_WITH_POINTS = T(
    "you finish the tournament in {place:ordinal} place, with {count} point.",
    "you finish the tournament in {place:ordinal} place, with {count} points.",
)
CAME = T("You finished the tournament in {place:ordinal} place.")
CAME_WITH_POINTS = T(
    "You finished the tournament in {place:ordinal} place, with {count} point.",
    "You finished the tournament in {place:ordinal} place, with {count} points.",
)
NEVER_PLAYED = T("You played no hand of the tournament, so you have no place in it.")
NEXT_ONE = T("The next tournament starts on {start:moment}. `{enter}` signs you up.")
WITH_FINAL_STACKS = T("Tournament {number}: the final stacks")
NO_STACK = T("out")
"""It stands in place of the final stack of someone who went out earlier."""
FINAL_STACKS = T("Final stacks: {stacks:list}.")
WON = T("{who:list} wins the tournament!", "{who:list} share the tournament!")
PLACED = T("{place:ordinal} {who}")
PLACED_WITH_POINTS = T(
    "{place:ordinal} {who} ({count} point)", "{place:ordinal} {who} ({count} points)"
)
RESULT = T("{won} {places:list}.")
POINTS = T("{count} point", "{count} points")

give_keys("tournament", globals())

PAUSE_HOLDS_TOURNAMENT = T(
    "The tournament waits for `admin resume`. If it is held up for an hour, it is cancelled."
)
SEASON_AWAITS_TOURNAMENT = T("Season {season} ends when the tournament under way is over.")
TOURNAMENT_AWAITS_SEASON = T(
    "This tournament cannot start before season {season} has ended, which it does when the "
    "tournament under way is over."
)
SET_BY_WRONG_CLOCK = T("The tournament is cancelled, as it was scheduled while my clock was wrong.")
RULES_AWAIT_TOURNAMENT = T("The tournament keeps its rules. The table takes new ones afterwards.")
RECORD_AWAITS_TOURNAMENT = T(
    "{who} has a place in the tournament at {table}. That has to end first."
)

give_keys("delays", globals())

OUT_AFTER_HAND = T(
    "Your hand stands, and then you are out of the tournament.", key="leaving.OUT_AFTER_HAND"
)
ENTER_AGAIN = T("`enter` signs you up again.", key="leaving.ENTER_AGAIN")
RANK = T("{place:ordinal}", key="news.PLACE")
TOURNAMENT_NUMBER = T("Tournament {number}", key="news.TOURNAMENT_NUMBER")
OFFER_ENTER = offer("Enter the tournament", "enter")
OFFER_WITHDRAW = offer("Withdraw", "tournament withdraw")
OFFER_OPEN = offer("Open one here", "tournament open")
OFFER_LEAGUE = offer("League table", "top league")
OFFER_CONFIRM_WITHDRAW = offer("Yes, withdraw", "tournament withdraw confirm")
