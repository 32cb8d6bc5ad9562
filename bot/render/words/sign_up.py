"""A tournament ahead of its start: its announcement, its reminder, and changes of plan."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

WHEN = T("{moment}, in {left}")
"""It is the `start` of the sentences below. Discord shows the reader's own time in its place."""
OPEN = T(
    "A tournament starts at {table} on {start:moment}. Say `{enter}` to play for league points."
)
OPEN_FOR_FUN = T(
    "A tournament starts at {table} on {start:moment}, for no points. Say `{enter}` to play."
)
NEXT = T(
    "A tournament starts at {table} on {start:moment}, with {count} entrant so far.",
    "A tournament starts at {table} on {start:moment}, with {count} entrants so far.",
)
STARTS = T("Starts")
START = T("{start:moment}")
HOW_TO_ENTER = T("Say `{enter}` to play. It has its own chips, and costs you nothing.")
ANOTHER = T("Another starts at {table} on {start:moment}. `{enter}` signs you up for it.")
ANOTHER_ENTERED = T("You have entered another, at {table} on {start:moment}. `{leave}` withdraws.")
WEEKLY_NOT_OPEN = T("The next weekly tournament is on {moment}. Its sign-up is not open yet.")
ENTERED_AHEAD = T(
    "You are entrant {number}. It starts on {start:moment}, and you will be reminded ten minutes "
    "before. `{leave}` withdraws."
)
ALL_ENTERED_AHEAD = T(
    "You have each entered. It starts on {start:moment}, and you will be reminded ten minutes "
    "before. `tournament withdraw` withdraws."
)
ENTERED_LATER = T("You are entrant {number}. It starts on {start:moment}. `{leave}` withdraws.")
ASK_TO_WITHDRAW = T("Withdraw from the tournament on {moment}? `{confirm}` does it.")
NO_SUCH = T("That tournament is over, or was never planned. `tournament` shows the next one.")
WHICH_ONE = T("Several tournaments are planned. `tournament` shows them, with their numbers.")
MEMBERS_NAME_NO_TIME = T(
    "A member's tournament always starts in ten minutes. `tournament open` calls one."
)
REMINDER = T("The tournament starts in {left}.")

TOO_CLOSE = T(
    "This table already has a tournament on {moment}, and two need half an hour between their "
    "starts. `tournament` shows it."
)
TOO_MANY = T(
    "This table has {count} tournament planned, which is the most. `tournament` shows it.",
    "This table has {count} tournaments planned, which is the most. `tournament` shows them.",
)
AT_ANOTHER_TABLE = T("That tournament is at {table}. Give the command there.")
ANOTHER_FIRST = T("It starts when the tournament before it is over.")
CANCELLED_AHEAD = T("{admin} has cancelled the tournament of {moment}.")
NO_MORE_WEEKLY = T("The tournament is cancelled, as weekly tournaments have been switched off.")
WAS_MOVED = T("The tournament that you have entered was moved to {moment}.")
WAS_CANCELLED = T("The tournament that you had entered for {moment} was cancelled.")
WEEKLY_IS_OPEN = T("Members can sign up now, with `enter`.")

EVENT_TITLE = T("Blackjack tournament")
EVENT_ABOUT = T(
    "To play, use `{enter}` in {channel:channel}, or the button on the sign-up message. "
    "“Interested” does not enter you. It is free, and counts for the league."
)

ROLE_IS_EVERYONE = T("⚠️ I never ping everyone. Choose a role that members can take or leave.")
ROLE_GONE = T("⚠️ That role is not one of this server's, so nobody will be pinged.")
ROLE_NOT_MENTIONABLE = T(
    "⚠️ Discord will not let me ping {role:role}. In the role's settings, allow anyone to "
    "mention it."
)

# Discord's markdown
ON_THE_TABLE = T(
    "-# 🏆 Tournament <t:{start:d}:R> · {count} entrant",
    "-# 🏆 Tournament <t:{start:d}:R> · {count} entrants",
)
ENTRANTS_CALLED = T("⏰ **{text}**\n-# {users:words}")
ROLE_CALLED = T("{role:role} {text}")

give_keys("sign_up", globals())
