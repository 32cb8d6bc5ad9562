"""What only the IRC adapter says."""

from bot.api.phrase import Template

ADDRESS = Template("{nick}: ")
PING = Template("{nick}: {text}")
BETS_OPEN = Template("Bets are open: {call}")
CONTINUED = Template("… ")
BACK = Template("The dealer can be heard again.")
UNKNOWN = Template("I deal blackjack and know no such command. Try `help`.")
ACCOUNT_NEEDED = Template("Players here need an account. Log in with NickServ, then try again.")
TOO_FAST = Template("That is over {limit} commands a minute. Bets and moves still work.")
CHANNEL_NEEDED = Template("Join the table's channel first, so that I can be sure who you are.")
