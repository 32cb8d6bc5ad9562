"""A tournament's table and an entrant's hand on Discord. The literal parts are its markdown."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

# Sign-up
SIGN_UP = T("## 🏆 Tournament\nStarts <t:{start:d}:R>, at <t:{start:d}:t>")
SIGN_UP_OVER = T("## 🏆 Tournament\nStarts after this round")
ENTERED = T("**{count}** player has entered", "**{count}** players have entered")
FOR_POINTS = T("-# Free to enter, for league points. You are pinged at the start.")
FOR_FUN = T("-# Free to enter, for no points. You are pinged at the start.")
FIRST_STACK = T(
    "Everyone starts with **{stack:money}** tournament chip.",
    "Everyone starts with **{stack:money}** tournament chips.",
)
FINALISTS = T("The best player plays a final.", "The best {count} play a final.")
FINAL_LENGTH = T(
    "It has {count} hand, and the largest stack wins.",
    "It has {count} hands, and the largest stack wins.",
)
"""It follows FINALISTS, and is about the final."""

# The stages
TITLE = T("### 🏆 {hand}")
STILL_OPEN = T("🚪 **Still open** until hand {hand} is dealt. Enter with **{stack:money}**.")
ITS_LAST_HAND = T("🏆 The tournament's last hand")
LAST_HAND = T("**Hand {hand}** · dealer {cards:cards} {total}")
ALL_LEVEL = T(
    "Everyone has **{stack:money}**. The largest stack goes on to the final.",
    "Everyone has **{stack:money}**. The {count} largest stacks go on to the final.",
)
STACK = T("{place:code} {name:strong} {stack:money}")
BELOW_THE_LINE = T(
    "-# ▲ The top player goes on to the final", "-# ▲ The top {count} go on to the final"
)
MORE = T("{count} more player", "{count} more players")
KEY_BUTTON = T("{mark} bets first")
KEY_DANGER = T("{mark} in danger")
SECRET_BET = T("🤫 **secret bet**")
TO_BET = T("### {name} to bet: {limits}")
THEN = T("then {name}")
CALLING = T("⏳ Waiting for entrants who are finishing a hand elsewhere.")

# An entrant's own hand
OWN_PLACE = T("You are **{place:ordinal}** of {left}, with **{stack:money}**.")
PANEL = T("## Your bet: {total:money}\n-# Tap chips to add them. Bets are {limits}.")
SECRET_PANEL = T(
    "## 🤫 Your secret bet: {total:money}\n-# Tap chips to add them. Bets are {limits}. "
    "Nobody sees the amount until the hand is settled. You can do this once."
)
NOT_YET = T("⏳ Others bet before you. You can pick your chips already.")
SECRET_PLACED = T("### 🤫 Your secret bet is in\nYour cards will appear here.")
NOT_IN = T("You are not playing in this tournament. You can follow it on the table.")

# Buttons
ENTER = T("Enter")
WITHDRAW = T("Withdraw")
STANDINGS = T("Standings")
BET_SECRETLY = T("Secret bet")
BET_OPENLY = T("Open bet")
BET_IN_SECRET = T("Bet {amount:money} in secret")
MOST = T("Max {amount:money}")

give_keys("discord_tournament", globals())
