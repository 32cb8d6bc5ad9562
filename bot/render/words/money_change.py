"""Changing a casino's money, and tables that are played for another."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys
from bot.render.words.offers import offer

ASK = {
    "wallet": T(
        "Switching to a wallet ends season {season}: its standings are archived and announced, and "
        "chips and debts go to zero. Members then play for cash that lasts. To go ahead, "
        "`admin casino money wallet confirm` within a minute."
    ),
    "bank": T(
        "Switching to the bank ends season {season}: its standings are archived and announced. "
        "Members then play for borrowed chips, and their cash is kept aside. To go ahead, "
        "`admin casino money bank confirm` within a minute."
    ),
}
ALONE = T("Change the setting money on its own, because that ends the season. Nothing was changed.")
PLAYS_FOR = T("This casino is now played for {money}.")
WHEN_ROUNDS_END = T("The casino switches to {money} as soon as the play under way has finished.")
TABLES_LEFT = T(
    "{tables:list} is still played for {money}, and does not count for the season. "
    "`admin set funding {funding}` there changes that.",
    "{tables:list} are still played for {money}, and do not count for the season. "
    "`admin set funding {funding}` at each changes that.",
)
DOES_NOT_COUNT = T("Rounds at this table do not count for the season.")
OTHER_MONEY = T(
    "This table is played for {theirs}, and the season for {ours}, so its rounds do not count. "
    "`admin set funding {funding}` changes the table, and `admin casino money {money}` the casino."
)
NEXT_HAND = T(
    "Your last hand was for {old}, but this one would be for {new}, so nothing was bet. "
    "`solo {low:money}` deals it."
)
GRANT_IN_OTHER = T(
    "A grant is in the casino's money, which is {money}. Nothing was granted or taken."
)
BET_IN_OTHER = T("Play here is for {money}, so nothing was bet.")
ONLY_CASH_MOVES = T("Chips cannot be passed on, only {money}. Nothing was moved.")
PLAY_FOR = T("Play for {money}")

give_keys("money_change", globals())

CONFIRM = {
    "wallet": offer("Switch to a wallet", "admin casino money wallet confirm"),
    "bank": offer("Switch to the bank", "admin casino money bank confirm"),
}
SWITCH = {
    "wallet": offer("Use a wallet everywhere", "admin casino money wallet"),
    "bank": offer("Use the bank everywhere", "admin casino money bank"),
}
