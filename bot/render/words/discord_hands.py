"""A player's own hand and a crowd's table on Discord. The literal parts are its markdown."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys
from bot.engine.moves import Move

# A player's own hand
PRIVATE_HEADER = T("-# Private hand · Blackjack pays {pays}")
DEALER = T("### Dealer {cards:cards} {total}")
YOURS = T("## You {cards:cards} {total}")
YOURS_SPLIT = T("### {cards:cards} {total} · bet {stake:money}")
YOUR_MOVE = T("**Your move**")
WAIT = T("⏳ Waiting for the others.")
BLACKJACK = T("## ✨ Blackjack! You win {amount:money}")
WON = T("## 🟢 You win {amount:money}")
LOST = T("## 🔴 You lose {amount:money}")
PUSHED = T("## ⚪ Push: your bet comes back")
DEALER_HAD = T("Dealer {cards:cards} **{total}**")
YOU_HAD = T("You {cards:cards} **{total}**")
YOU_HAD_SPLIT = T("You {cards:cards} **{total}** · {net:signed}")
INSURANCE_RESULT = T("-# Insurance {net:signed}")
REDEAL_RESULT = T("-# Redeal {net:signed}")
BET_PLACED = T("### ✅ You bet {amount:money}\nYour cards will appear here.")
FUNDS = T("{held:strong}")
BROKE = T("You have too little to bet, but today's bonus is waiting for you.")
BROKE_UNTIL = T("You have too little to bet. Your next daily bonus is due <t:{at:d}:R>.")
LEFT = T("-# You have left the table with what you had.", key="discord_hands.CASHED_OUT")
NO_SEAT = T("You have no seat at this table.")
SHARED = T("-# A private hand, played for {money}")

AGAIN = T("Again for {amount:money}")
REPEAT = T("Bet {amount:money} again")
CHANGE_BET = T("Change bet")
REFRESH = T("Refresh")
SHARE = T("Share")
PLAY_AGAIN = T("Play again")
PLAY_TOO = T("Play a private hand")

# A crowd
EVERYONE = T("## Everyone {cards:cards} {total}")
PLAYING = T(
    "-# {count} player has bet {staked:money}", "-# {count} players have bet {staked:money}"
)
STEP = T("**Step {number}**")
STEP_WITH_CARD = T("**Step {number}** · the card was {card:cards}")
SHARE_OF_CROWD = T("{bar:code} {text}")
ALL_CHOOSE = T("### Your move: {total} against {up:cards}")
SOME_CHOOSE = T("### Still playing against {up:cards}")
GROUP = T(
    "{cards:cards} **{total}** · {count} player", "{cards:cards} **{total}** · {count} players"
)
CHOSEN = T("{count} of {asked} has chosen", "{count} of {asked} have chosen")
CHOSE = {
    Move.HIT: T("{count} hits to {total}", "{count} hit to {total}"),
    Move.DOUBLE: T("{count} doubles to {total}", "{count} double to {total}"),
    Move.SPLIT: T("{count} splits", "{count} split"),
}
MEDAL = T("{medal} {name:strong} {net:signed}")
HOW_IT_WORKS = T("-# Everyone gets the same cards, and plays them their own way.")
MY_HAND = T("My hand")

# Pings
PING = T("{users:words} {text}")
DEALT = T("your cards are dealt. Hit or stand when your turn comes.")

give_keys("discord_hands", globals())
