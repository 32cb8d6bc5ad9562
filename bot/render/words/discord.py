"""What only Discord says. The literal parts are Discord's markdown."""

from bot.api.phrase import Template as T
from bot.engine.moves import Move

# The table
HEADER = T("-# {owner}Blackjack pays {pays} · {soft17}")
SOFT_17 = {"hit": T("Dealer hits soft 17"), "stand": T("Dealer stands on 17")}
OWNER = T("{name}'s table · ")
IDLE = T("## {cards:cards} Blackjack\nThe table is free. Bets are {limits}, in play money.")
CLOSED = T("### This table is closed")
CLOSING = T("The table closes after this round.")
LIMITS = T("{low:money}-{high:money}")
GAP = T("")
DOTTED = T("{first} · {rest}")

DEALER = T("## Dealer {cards:cards} {total}")
DEALER_DRAWS = T("### The dealer draws…")
SEAT = T("{seat:code} {name:strong} · {facts}")
HAND = T("{cards:cards} **{total}**{stake}{mark}")
HAND_STAKE = T(" · bet {stake:money}")
SURRENDERED = T("surrendered")
ON_TURN = T(" 👈")
BET = T("bet {amount:money}")
BET_PLACED = T("**bets {amount:money}**")
NEXT_BET = T("{amount:money} on the next round")
INSURED = T("insured for {amount:money}")
CHIPS = T("{amount:money} chips")
SITTING_OUT = T("sitting out")
AWAY = T("away")
LEAVING = T("leaving")

TO_PLAY = T("### {name} to play: {total} against {up:cards}")
INSURANCE = T("### Insurance?\nIt costs half the bet, and pays 2:1 if the dealer has blackjack.")
TOGETHER = T("### Play your hands against {up:cards}")
TO_ANSWER = T("{name:strong} ({total})")
WHICH_SEAT = T("seat {seat}")
WHICH_HAND = T("hand {hand} of {hands}")
SHORT = T("more chips needed to {moves:list}")
CLOCK = T("{seconds:g} s turn, ends <t:{deadline:d}:R>")
CALL = T("### Place your bets: {limits}")
CALL_CLOCK = T("-# {seconds:g} s to bet, ends <t:{deadline:d}:R>")
GATHERING = T("-# Waiting {seconds:g} s for more players, dealing <t:{deadline:d}:R>")
ASIDE = T("-# {text}")
WAITING = T("Waiting for a seat: {names:list}{more}")
MORE = T(" and {count} more")

LAST_ROUND = T("### Round {number}: dealer {cards:cards} {total}")
WON = T("🟢 {cards:cards} {total} · {name:strong} wins {amount:money}")
LOST = T("🔴 {cards:cards} {total} · {name:strong} loses {amount:money}")
PUSHED = T("⚪ {cards:cards} {total} · {name:strong} pushes")
INSURANCE_RESULT = T("-# {name}: insurance {net:signed}")
REDEAL_RESULT = T("-# {name}: redeal {net:signed}")

# A hand in a direct message
PRIVATE_HEADER = T("-# {name} in {casino} · [go there]({url:s})")
PRIVATE_WAIT = T("-# Waiting for the others.")
PRIVATE_CHIPS = T("-# You have {amount:money} chips.")

# The chip panel
PANEL = T("## Your bet: {total:money}\n-# Tap chips to add them. Bets are {limits}.{chips}")
PANEL_CHIPS = T(" You have {amount:money}.")
PANEL_PLACED = T("✅ You bet {amount:money}. Keep this panel for the next round.")

# Buttons
PLAY = T("Play blackjack: {limits}")
BET_AMOUNT = T("Bet {amount:money}")
ADD_CHIP = T("+{amount:money}")
REPEAT = "Repeat bet"
OPEN_PANEL = "Pick chips"
ANY_AMOUNT = "Any amount"
CLEAR = "Clear"
DEAL = "Deal now"
BUY = "Buy chips"
LEAVE = "Leave"
HINT = "Hint"
RULES = "Rules"
HELP = "Help"
REJOIN = "Rejoin"
TAKE_SEAT = "Take the seat"
MOVES = {move: move.capitalize() for move in Move} | {Move.DECLINE: "No insurance"}

# Answers
GROUPS = {"admin": "Run this casino and its tables", "own": "Run a table of your own"}
TO_SENDER = T("{name:strong}: ")
PING = T("<@{user:d}> {text}")
OUTDATED = T("That is out of date. `table` shows the table as it is now.")
TOO_FAST = T("That is a lot of commands. Try again in {seconds} s.")
DMS_CLOSED = T("That answer is private, and I cannot DM you. Use the slash command instead.")
MISSING = T("⚠️ I lack these permissions here: {names:list}.")
PAUSED = T("⚠️ I cannot post in this channel, so the table's clocks are stopped.")
BANG_WORKS = T("Buttons, slash commands and typed commands such as {example:code} all work here.")
BANG_NEEDS_INTENT = T(
    "Buttons and slash commands work here. Typed commands such as {example:code} work only in a DM "
    "or after a mention of me, as I do not have the Message Content intent."
)

# Pictures
CHART_KINDS = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
CHART_FALLBACK = (
    "Across: the dealer's card. A small letter: what to do if the move is not on offer."
)
CHART_ALT = "The basic strategy, by your hand and the dealer's card"
PLOT_TITLE = T("Score after each round, now {score:signed}")
PLOT_ALT = "The score after each round"
