"""The `help` command."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

TITLE = T("Blackjack")
PLAY_MONEY = T("The chips are free play money.")
GOAL = T("Get closer to 21 than the dealer, without going over.")
START = T("`bet {amount:money}` takes a seat and a hand.")
START_SOLO = T("`solo {amount:money}` deals a hand that only you see.")
MOVES = T("`hit` takes a card, and `stand` stops.")
VALUES = T("Picture cards count 10, and an ace 1 or 11.")
PLAY = T("Play")

SUMMARY = T(
    "`bet {amount:money}` takes a seat and a hand; then `hit` or `stand` to beat the dealer "
    "without passing 21. It's play money. `help COMMAND` explains any of these."
)
SUMMARY_SOLO = T(
    "`solo {amount:money}` deals a private hand; then `hit` or `stand` to beat the dealer "
    "without passing 21. It's play money. `help COMMAND` explains any of these."
)

TOPICS = {
    "basics": T("How to play"),
    "moves": T("Bets and moves"),
    "seats": T("Seats and tables"),
    "money": T("Chips and scores"),
    "tournaments": T("Tournaments"),
    "coach": T("Coach and statistics"),
    "personal": T("Alerts and privacy"),
    "own": T("A table of your own"),
    "admin": T("Running the casino"),
}
SHORT_TOPICS = {
    name: T(name) for name in ("moves", "seats", "money", "tournaments", "coach", "personal")
}
"""One word at the start of a line of commands, in lower case where the language allows."""
MORE = T("More help")
TOPIC = T("{topic:strong}: {names:words}")
TOPIC_ALONE = T("{topic:strong}: {names:list}. `help {first}` explains one.")
LISTED = T("{command:command} {about}")
USAGE = T("`{usage}`: {about}.")
ARG = T("{name:capitals}: {about}.")
ALIASES = T("Also {aliases:list}.")

give_keys("help", globals())
