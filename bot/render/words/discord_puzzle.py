"""The daily puzzle's cards on Discord. The literal parts are its markdown."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

HEADER = T("-# 🧩 Daily puzzle · {day:date}")

# A question
PROGRESS = T("{squares}\N{EN SPACE}**{number} of {length}**")
SEEN = T("-# Seen, and out of the shoe\n{rows:lines}")
SEEN_ROW = T("{cards:cards}")
ASK = T("**What is the best move?**")

# A graded answer
RIGHT = T("### ✅ {move} is right")
WRONG = T("### ❌ {move} was better")
ANSWERED = T("{cards:cards} **{total}** against {up:cards}")
HAD_SEEN = T("-# Seen: {cards:cards}")
VALUE = T("{bar:code} {move}")
BEST = T("{bar:code} **{move}** ⭐")
CHOSEN = T("{bar:code} {move} ← you")
BEST_AND_CHOSEN = T("{bar:code} **{move}** ← you")

# A result
SCORE = T("# {right}/{length}")
PERFECT = T("# {right}/{length} ✨")
SHARED_SCORE = T("## {who:listed} · {right}/{length}")
SHARED_PERFECT = T("## {who:listed} · {right}/{length} ✨")
SQUARES = T("# {squares}")
STREAK = T("🔥 **{count:,}-day** streak", "🔥 **{count:,}-day** streak")
NEXT = T("-# The next puzzle comes <t:{at:d}:R>.")
HOW_TO_SHARE = T("-# To share it, use {command:command} in the server.")
PLAY_TOO = T("Try today's puzzle")

give_keys("discord_puzzle", globals())
