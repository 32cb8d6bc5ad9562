"""The `help` command."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

TITLE = T("Blackjack")
PLAY_MONEY = T("It is all free play money.")
FREE_DAILY = T("`daily` gives you free {cash} to play with, every day.")
"""{cash} is the word for cash, or the casino's own name for it, which may be an emoji."""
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
SUMMARY_ELSEWHERE = T("It's play money. `help COMMAND` explains any of these.")
"""For a channel in which no hand can be played."""

TOPICS = {
    "basics": T("How to play"),
    "moves": T("Bets and moves"),
    "seats": T("Seats and tables"),
    "money": T("Money and scores"),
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

# What the words for money mean. {cash} is as in FREE_DAILY, and {start} is an amount of it.

CHIPS = T(
    "Chips are free play money: the bank lends you some when you sit down, and more whenever you "
    "run short. They last until the season ends. `balance` shows yours."
)
WALLET = T(
    "You play for {cash}, which is play money that you keep from season to season. You start with "
    "{start} and cannot borrow, but `daily` gives you more every day. `balance` shows yours."
)
CHIPS_BESIDE_WALLET = T(
    "This casino plays for {cash}, and `daily` gives you more every day. Chips belong to "
    "tournaments and to tables that say so, and never change your {cash} or your score."
)
CASH_BESIDE_BANK = T(
    "Some tables here play for {cash}, which you keep from season to season, and `daily` gives "
    "you more. It does not count for your score, which is in chips."
)
NO_CASH = T("This casino has no cash.")
SCORE_AT_BANK = T(
    "Your score is the chips that you have won from the dealer this season, less those that you "
    "have lost. Borrowing does not change it."
)
SCORE_WITH_WALLET = T(
    "Your score is what you have won from the dealer this season, less what you have lost. "
    "Gifts and `daily` fill your wallet, but do not count."
)
SEE_SCORE = T("`balance` shows yours, and `top` the best.")
FIRST_ROUNDS = T(
    "Only your first round counts for your rank in `top`.",
    "Only your first {count:,} rounds count for your rank in `top`.",
)
SEASON = {
    "score": T("A season is a race for the best score, whose winner is the champion."),
    "league": T("A season is a race for tournament points, whose winner is the champion."),
}
ENDS_MONTHLY = T("It ends with the month.")
ENDS_BY_ADMIN = T("It lasts until an admin ends it.")
CHIPS_GO = T("Scores, chips and debts then start from zero.")
WALLET_STAYS = T("Scores then start from zero, and you keep your wallet.")

give_keys("help", globals())
