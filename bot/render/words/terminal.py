"""What only the terminal says."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

GREETING = T(
    "Holecard: blackjack for play money. Type `bet 10` to play, `help` for more, `quit` to stop.\n"
    "To host tables in chat, set DISCORD_TOKEN, or add --irc 'ircs://HOST/#CHANNEL'."
)
KEPT = T("Your seat, cards and play money are kept for next time.")

# On a screen
INTRODUCTION = T(
    "Holecard: blackjack for play money. Type `help` for the commands.\n"
    "To host tables in chat, set DISCORD_TOKEN, or add --irc 'ircs://HOST/#CHANNEL'."
)
KEPT_IN = T("Your play money is kept in {file:code}")
TITLE = T("Blackjack pays {odds}")
DEALER = T("Dealer")
WITH_TOTAL = T("{who} · {total:strong}")
HAND = T("{who} · {total:strong} · bet {stake:money}")
TYPE_A_BET = T("Type a bet from {low:money} to {high:money}, then Enter.")
INSURANCE = T("Insurance?")
SPACE = T("space")
HINT = T("hint")
SAME_BET = T("same bet")
SMALLER_BET = T("bet {amount:money}")
DAILY = T("claim daily {money}")
MORE_CHIPS = T("borrow chips")
QUIT = T("quit")

give_keys("terminal", globals())
