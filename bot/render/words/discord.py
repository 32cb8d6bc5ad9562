"""What only Discord says.

The literal parts are Discord's markdown, but for buttons, dialogs, slash commands and images,
which are plain text.
"""

from bot.api.phrase import Phrase, give_keys, keyed
from bot.api.phrase import Template as T
from bot.engine.moves import Move

# The table
HEADER = T("-# Blackjack pays {pays} · {soft17}")
HEADER_OWNED = T("-# {owner}'s table · Blackjack pays {pays} · {soft17}")
SOFT_17 = {"hit": T("Dealer hits soft 17"), "stand": T("Dealer stands on 17")}
IDLE = T("## Blackjack\nThe table is free. Bets are {limits}, in play money.")
CLOSED = T("### This table is closed")
CLOSING = T("The table closes after this round.")
LIMITS = T("{low:money}-{high:money}")
GAP = T("")

DEALER = T("## Dealer {cards:cards} {total}")
DEALER_DRAWS = T("### The dealer draws…")
SEAT = T("{seat:code} {name:strong} · {facts}")
HAND = T("{cards:cards} **{total}**")
SPLIT_HAND = T("{cards:cards} **{total}** · bet {stake:money}")
SURRENDERED = T("surrendered")
ON_TURN = T("{hand} 👈")
BET = T("bet {amount:money}")
BET_PLACED = T("**bets {amount:money}**")
NEXT_BET = T("{amount:money} on the next round")
INSURED = T("insured for {amount:money}")
NEXT_DAILY = T("next bonus <t:{at:d}:R>")
SITTING_OUT = T("sitting out")
AWAY = T("away")
LEAVING = T("leaving")

TO_PLAY = T("### {name} to play: {total} against {up:cards}")
INSURANCE = T("### Insurance?\nIt costs half the bet, and pays 2:1 if the dealer has blackjack.")
TOGETHER = T("### Play your hands against {up:cards}")
TO_ANSWER = T("{name:strong} ({total})")
WHICH_SEAT = T("seat {seat}")
WHICH_HAND = T("hand {hand} of {hands}")
SHORT = T("not enough left to {moves:list}")
CLOCK = T("{seconds:g} s turn, ends <t:{deadline:d}:R>")
CALL = T("### Place your bets: {limits}")
CALL_CLOCK = T("-# {seconds:g} s to bet, ends <t:{deadline:d}:R>")
GATHERING = T("-# Waiting {seconds:g} s for more players, dealing <t:{deadline:d}:R>")
SMALL_PRINT = T("-# {text}")
WAITING = T("Waiting for a seat: {names:list}")
WAITING_MORE = T(
    "Waiting for a seat: {names:list} and {count} more",
    "Waiting for a seat: {names:list} and {count} more",
)

LAST_ROUND = T("### Round {number}: dealer {cards:cards} {total}")
WON = T("🟢 {cards:cards} {total} · {name:strong} wins {amount:money}")
WON_BLACKJACK = T("✨ {cards:cards} **Blackjack!** {name:strong} wins {amount:money}")
LOST = T("🔴 {cards:cards} {total} · {name:strong} loses {amount:money}")
PUSHED = T("⚪ {cards:cards} {total} · {name:strong} pushes")
INSURANCE_RESULT = T("-# {name}: insurance {net:signed}")
REDEAL_RESULT = T("-# {name}: redeal {net:signed}")

# A hand in a direct message
DM_HEADER = T("-# {name} in {casino} · [go there]({url:s})")
DM_WAIT = T("-# Waiting for the others.")

# The chip panel
PANEL = T("## Your bet: {total:money}\n-# Tap to add. Bets are {limits}. You have {funds}.")

# Buttons
PLAY = T("Play blackjack: {limits}")
BET_AMOUNT = T("Bet {amount:money}")
ADD_CHIP = T("+{amount:money}")
REPEAT = T("Repeat bet")
OPEN_PANEL = T("Pick a bet")
ANY_AMOUNT = T("Any amount")
CLEAR = T("Clear")
DEAL = T("Deal now")
BUY = T("Borrow chips")
LEAVE = T("Leave")
HINT = T("Hint")
RULES = T("Rules")
HELP = T("Help")
REJOIN = T("Rejoin")
TAKE_SEAT = T("Take the seat")
MOVES = {move: T(move.capitalize()) for move in Move} | {Move.DECLINE: T("No insurance")}

# Slash commands
GROUPS = {"admin": T("Run this casino and its tables"), "own": T("Run a table of your own")}

# Answers
TO_SENDER = T("{name:strong}: {text}")
OUTDATED = T("That is out of date. `table` shows the table as it is now.")
TOO_FAST = T("That is a lot of commands. Try again in {seconds} s.")
DMS_CLOSED = T("That answer is private, and I cannot DM you. Use the slash command instead.")
MISSING = T("⚠️ I lack these permissions here: {names:list}.")
PERMISSIONS = {
    "view_channel": T("View Channel"),
    "send_messages": T("Send Messages"),
    "send_messages_in_threads": T("Send Messages in Threads"),
    "attach_files": T("Attach Files"),
}
PAUSED = T("⚠️ I cannot post in this channel, so the table's clocks are stopped.")
PRIVATE_THREAD = T("This is a private thread. Mention me in it to let me in.")
LOCKED_THREAD = T("This thread is locked. A moderator can unlock it.")
DISCORD_IS_SLOW = T(
    "⚠️ Discord is not taking the table's updates just now. The clocks are stopped until it does."
)
TABLE_REJECTED = T(
    "⚠️ Discord rejects the table's message, so the clocks are stopped. "
    "Whoever runs this bot will find the reason in its log."
)
NOT_A_MEMBER = T(
    "⚠️ This server has my commands, but I am not a member of it, so I cannot post a table. "
    "[Add me with this link](<{url:s}>), which has the “bot” scope."
)
PRIVACY = T("[Privacy policy](<{url:s}>) · `forget` removes your name and id.")
PREFIX_WORKS = T("Buttons, slash commands and typed commands such as {example:code} all work here.")
PREFIX_NEEDS_INTENT = T(
    "Buttons and slash commands work here. Typed commands such as {example:code} work only in a DM "
    "or after a mention of me, as I do not have the Message Content intent."
)

# Images
CHART_SECTIONS = {"hard": T("Hard totals"), "soft": T("Soft totals"), "pair": T("Pairs")}
CHART_LETTERS = {
    Move.HIT: T("H"),
    Move.STAND: T("S"),
    Move.DOUBLE: T("D"),
    Move.SPLIT: T("P"),
    Move.SURRENDER: T("R"),
    Move.REDEAL: T("R"),
}
CHART_KEY = T("Across: the dealer's card. A small letter: what to do if the move is not on offer.")
CHART_ALT = T("The basic strategy, by your hand and the dealer's card")
PLOT_TITLE = T("Score after each round, now {score:signed}")
PLOT_ALT = T("The score after each round")


def dialog_title(command: str) -> Phrase:
    return keyed(f"dialog.{command}", command.capitalize())()


def option_name(name: str) -> Phrase:
    """The same entry as `Command.label` has for an argument of that name."""
    return keyed(f"argument.{name}", name.capitalize())()


give_keys("discord", globals())

# Announcements, and what keeps the bot from making them

TROPHY = T("🏆 {title}")
CONGRATULATIONS = T("Congratulations, {who:list}!")
GO_TO = T("It is played in <#{channel:d}>.")

CANNOT_POST = T(
    "⚠️ I lack these permissions in <#{channel:d}>: {names:list}. What is to be posted there "
    "waits until I have them."
)
CHANNEL_GONE = T(
    "⚠️ I cannot post in <#{channel:d}>. What is to be posted there waits until I can, or until "
    "you choose another channel with `admin casino`."
)
CANNOT_PIN = T("⚠️ I lack Pin Messages in <#{channel:d}>, so the standings are not pinned.")

give_keys("discord_news", globals())
