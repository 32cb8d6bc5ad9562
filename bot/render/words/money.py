"""Chips, loans, cash and tables that players own."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

FIRST_CHIPS = T(
    "You have {chips:money} chip, lent by the bank.",
    "You have {chips:money} chips, lent by the bank.",
)
SIT_WITH_LOAN = T(
    "You have {chips:money} chip, lent by the bank. Your score is {score:signed}.",
    "You have {chips:money} chips, lent by the bank. Your score is {score:signed}.",
)
CHIPS_AND_SCORE = T(
    "You have {chips:money} chip, and your score is {score:signed}.",
    "You have {chips:money} chips, and your score is {score:signed}.",
)
CHIPS_ASIDE = T(
    "You have {chips:money} chip, lent by the bank. This table does not count for the season.",
    "You have {chips:money} chips, lent by the bank. This table does not count for the season.",
)
BORROWED = T(
    "You borrow {loan:money} and have {chips:money} chip. Your score does not change.",
    "You borrow {loan:money} and have {chips:money} chips. Your score does not change.",
)
CASH_OUT = T("Cashed out: {chips:money} chip.", "Cashed out: {chips:money} chips.")
YOUR_SCORE = T("Your score is {score:signed}.")
COMES_BACK_TO = T("You come back to {chips:money} chip.", "You come back to {chips:money} chips.")
CHIPS_WON_ASIDE = T(
    "At tables for chips you stand at {chips}, which does not count for the season."
)
ENOUGH_CHIPS = T(
    "You have {chips:money} chip. The bank lends when you have under {below:money}.",
    "You have {chips:money} chips. The bank lends when you have under {below:money}.",
)
NO_CREDIT = T("There is no credit at this table.")
SHORT = T("That takes {needed:money}, and you have {chips:money}.")
SHORT_WITH_CREDIT = T(
    "That takes {needed:money}, and you have {chips:money}. `chips` borrows {buy_in:money} more."
)
SHORT_NO_CREDIT = T(
    "That takes {needed:money}, and you have {chips:money}. "
    "`chips` lends only when you have under {below:money}."
)

RUN_STARTED = T("The challenge: turn {purse:money} into {goal:money} before you go broke.")
RUN_RESTARTED = T(
    "Your purse was below the minimum bet, so that run is lost. "
    "A new one starts: turn {purse:money} into {goal:money}."
)
RUN_RESUMED = T(
    "Your challenge goes on: {purse:money} of {goal:money} after {count:,} round.",
    "Your challenge goes on: {purse:money} of {goal:money} after {count:,} rounds.",
)
RUN_PAUSED = T("The purse is kept: {purse:money} of {goal:money}.")
RUN_PRICED_OUT = T(
    "The minimum bet is now {least:money}. The purse is kept for a table with a lower one: "
    "{purse:money} of {goal:money}. If there is none, `join` gives it up and starts a new run."
)
RUN_LOST = T(
    "The challenge is lost after {count:,} round. `join` starts another.",
    "The challenge is lost after {count:,} rounds. `join` starts another.",
)
RUN_WON = T(
    "The challenge is won: {purse:money} in {count:,} round! See `top challenge`.",
    "The challenge is won: {purse:money} in {count:,} rounds! See `top challenge`.",
)
RUN_WON_UNRANKED = T(
    "The challenge is won: {purse:money} in {count:,} round! Changed rules earn no rank.",
    "The challenge is won: {purse:money} in {count:,} rounds! Changed rules earn no rank.",
)

PLAYED_FOR = T("played for {money}")
"""What a table is played for, as one fact in its row of `tables`."""

SIT_WITH_CASH = T("You have {cash}. This table does not count for the season.")
LEAVES_WITH = T("Wallet: {cash}.")
SHORT_OF_BET = T("That takes {needed:money}, and you have {cash}.")
TOO_LITTLE = T("You cannot cover a bet of {needed:money}.")
TRY_DAILY = T("`daily` gets you more.")
NEXT_DAILY = T("Your next daily bonus is due in {left}.")
START_TAKEN = T(
    "Another guest from your address has had the starting cash. Log in to get your own."
)
GUESTS_KEEP_CASH = T(
    "A guest can play with free cash and its winnings, but not give or deposit them. "
    "You can pass on {spare:money}."
)
NEW_ACCOUNTS_KEEP_CASH = T(
    "Until your account is {count:,} day old, you can play with free cash and its winnings, "
    "but not give or deposit them. You can pass on {spare:money}.",
    "Until your account is {count:,} days old, you can play with free cash and its winnings, "
    "but not give or deposit them. You can pass on {spare:money}.",
)
SHORT_OF_CASH = T("You have only {cash}.")
NOT_WHILE_SEATED = T("You cannot give or deposit cash while seated. `leave` the table first.")
NOT_TO_YOURSELF = T("That cash is yours already.")
NO_CASH_HERE = T("This casino has no cash. The bank lends you chips whenever you run short.")
CASH_ASIDE = T("It is for the cash tables, which do not count for the season; `tables` lists them.")
DAILY_WAITS = T("`daily` has today's bonus for you.")
DAILY = T("You claim {amount:money} and have {cash}.")
STREAK = T(
    "Your streak is now {count:,} day! Come back tomorrow for {next:money}.",
    "Your streak is now {count:,} days! Come back tomorrow for {next:money}.",
)
FIRST_DAY = T("Come back tomorrow for {next:money}.")
DAILY_CLAIMED_AT_ADDRESS = T(
    "Another guest from your address has claimed today's bonus. The next is due in {left}, at "
    "midnight, {zone}."
)
DAILY_CLAIMED = T("You have claimed today's bonus. The next is due in {left}, at midnight, {zone}.")
GAVE = T("You give {who:listed} {amount:money} and have {cash}.")
GIVES = T("{giver} gives {who} {cash}.")
GIFT_CAME = T("{who} gave you {cash}.")
BAD_AMOUNT = T("Give an amount above zero, such as 50, 12.50 or 1k.")

NOT_PLAYED = T("You have not played here yet. `blackjack` gets you chips and a game.")
STAKE_AND_SCORE = T(
    "You have {chips:money} chip and {staked:money} in play, and your score is {score:signed}.",
    "You have {chips:money} chips and {staked:money} in play, and your score is {score:signed}.",
)
SUM = T("The score is your {held:money} at the table plus {bank:money} in the bank.")
SUM_IN_DEBT = T("The score is your {held:money} at the table less the {bank:money} you borrowed.")
PURSE = T(
    "Challenge: {purse:money} of {goal:money} after {count:,} round.",
    "Challenge: {purse:money} of {goal:money} after {count:,} rounds.",
)
PURSE_AND_STAKE = T(
    "Challenge: {purse:money} + {staked:money} staked, of {goal:money} after {count:,} round.",
    "Challenge: {purse:money} + {staked:money} staked, of {goal:money} after {count:,} rounds.",
)
CASH = T("You have {cash}.")
CASH_AND_SCORE = T("You have {cash}, and your score is {score:signed}.")
CASH_STAKE_AND_SCORE = T(
    "You have {cash} and {staked:money} in play, and your score is {score:signed}."
)
CASH_BESIDE = T("For the cash tables you have {cash}.")
CASH_KEPT = T("You also have {cash}, kept aside while this casino plays only for chips.")
CASH_AND_STAKE_BESIDE = T("For the cash tables you have {cash} and {staked:money} in play.")
NET_AT = {
    "bank": T("At tables for chips"),
    "cash": T("At cash tables"),
    "owner": T("At players' tables"),
    "challenge": T("In the challenge"),
}
"""Labels in `stats` for what a player has won at tables that do not count for the season."""
CASH_GRANTED = T("{admin:listed} grants {who:listed} {amount}, which does not count in the score.")
CASH_TAKEN = T("{admin:listed} takes {amount} from {who:listed}, whose score does not change.")
NONE_TO_TAKE = T("{who:listed} has nothing to take. What is in play cannot be taken.")

give_keys("money", globals())

# A table that a player owns

NOT_ALLOWED_HERE = T("Players cannot own a table in this channel. An admin decides where they can.")
NOT_THE_OWNER = T("Only this table's owner may do that.")
NO_OWNER = T("Nobody owns a table here. `own open` starts one.")
OWNS_ANOTHER = T("You already own {table}. Close it and withdraw its bank first.")
NEEDS_COVER = T(
    "To open, the table's bank must cover its worst round: {cover:money}. "
    "`own open {missing:money}` deposits what that takes from your cash, and opens."
)
ALREADY_OPEN = T("The table is open.")
ALREADY_CLOSED = T("The table is closed.")
OPENED = T(
    "{who:listed} opens a cash table, for bets of {low:money}-{high:money}. "
    "`bet {low:money}` takes a seat."
)
AGAINST_THE_HOUSE = T(
    "As a guest or a new account, you win from and lose to the house, not this table's owner."
)
CLOSING = T("The owner closes the table. Dealt hands are played out; other bets are returned.")
CLOSED_SHORT = T("{table} is closed: its bank of {bank:money} is below the cover of {cover:money}.")
LIMITS_NEED_COVER = T(
    "Those limits need a cover of {cover:money}, and the bank holds {bank:money}."
)
KEEP_COVER = T("You can withdraw {spare:money}. The rest is cover until the table has closed.")
BANK_HOLDS = T("The table's bank holds only {bank:money}.")
GIVEN_UP = T("The bank is empty, so the table is yours no more. You have {cash}.")
IS_OPEN = T("{table} is open. Its limits are {low:money}-{high:money}.")
IS_CLOSED = T("{table} is closed. Its limits are {low:money}-{high:money}.")
STATUS = T(
    "Bank {bank:money}, cover {cover:money}, free to withdraw {spare:money}.\nYou have {cash}."
)
SUGGESTED = T(
    "Suggested bank: {amount:money}, for a 95% chance of staying open through 1,000 hands."
)

give_keys("owner", globals())
