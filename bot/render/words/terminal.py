from bot.api.phrase import Template as T

GREETING = T(
    "Holecard: blackjack for play money. Type `bet 10` to play, `help` for more, `quit` to stop.\n"
    "To host tables in chat, set DISCORD_TOKEN, or add --irc 'ircs://HOST/#CHANNEL'."
)
KEPT = T("Your seat, cards and chips are kept for next time.")
