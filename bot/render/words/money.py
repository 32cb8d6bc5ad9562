from bot.api.phrase import Template as T

LOAN = T("The bank lends you {loan:money} chips (balance {balance:money}).")
LOAN_ON_BALANCE = T(
    "The bank lends you {loan:money} chips "
    "(balance {before:money} - {loan:money} = {balance:money})."
)
SIT_WITH_BALANCE = T("You sit down with your balance: {chips:money} chips.")
CASH_OUT_IN_DEBT = T("{chips:money} chips - {before:money} borrowed = {balance:money}.")
CASH_OUT = T("{chips:money} chips + {before:money} in the bank = {balance:money}.")
BOUGHT = T("{loan} You have {chips:money}.")
ENOUGH_CHIPS = T("You have {chips:money} chips. The bank lends when you have under {below:money}.")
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
RUN_RESUMED = T("Your challenge goes on: {purse:money} of {goal:money} after {rounds}.")
RUN_PAUSED = T("The purse is kept: {purse:money} of {goal:money}.")
RUN_LOST = T("The challenge is lost after {rounds}. `join` starts another.")
RUN_WON = T("The challenge is won: {purse:money} in {rounds}! See `top challenge`.")
RUN_WON_UNRANKED = T("The challenge is won: {purse:money} in {rounds}! Changed rules earn no rank.")

SIT_WITH_CASH = T("This table plays for cash, and you have {cash:money}.")
LEAVE_WITH_CASH = T("Cash: {cash:money}.")
SHORT_TO_SIT = T("A bet here takes {needed:money} cash, and you have {cash:money}. Try `daily`.")
SHORT_OF_CASH = T("You have only {cash:money} cash.")
NOT_WHILE_SEATED = T("You cannot give or deposit cash while seated. `leave` the table first.")
NOT_TO_YOURSELF = T("That cash is yours already.")
NO_CASH_HERE = T("This casino has no player-owned tables, and so no cash.")
DAILY = T("You claim {amount:money} and have {cash:money} cash.")
DAILY_CLAIMED = T("You have claimed today's cash. The next is at midnight, {zone}.")
GAVE = T("You give {who:listed} {amount:money} and have {cash:money} cash.")
BAD_AMOUNT = T("Give an amount above zero, such as 50, 12.50 or 1k.")

NOT_PLAYED = T("You have not played here yet. `join` gets you a seat and chips.")
BANK_ONLY = T("Balance {bank:money}.")
AT_TABLE = T("{chips:money} chips{staked} + {bank:money} in the bank = score {score:money}.")
AT_TABLE_IN_DEBT = T("{chips:money} chips{staked} - {bank:money} borrowed = score {score:money}.")
STAKED = T(" + {staked:money} staked")
PURSE = T("Challenge: {purse:money}{staked} of {goal:money} after {rounds}.")
CASH = T("Cash: {cash:money}{staked}.")

BOARD = T("{title}\n{rows:lines}{own}")
EMPTY_BOARD = T("{title}\nNobody is ranked yet.{own}")
BOARD_TITLES = {
    "season": T("Season {season}, as of each player's last cash-out"),
    "live": T("Season {season}, with the chips on the tables"),
    "challenge": T("Challenges won in the fewest rounds"),
    "cash": T("Most cash in hand"),
}
SCORE = T("{score:signed}")
ROW = T("{rank}. {who:listed} {value}{marks}")
MARKS = T(" ({marks:list})")
SEATED_MARK, GUEST_MARK = "seated", "guest"
OWN_PLACE = T("\nYou: {rank}, with {value}")
OWN_LIVE = T("Your live score: {score:signed}")
