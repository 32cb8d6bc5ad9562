"""What only the IRC adapter says."""

from bot.api.phrase import Template, give_keys

ADDRESSED = Template("{nick}: {text}")
ADDRESSED_TO_SEVERAL = Template("{nicks:list}: {text}")
ALL_SEATED = Template("You each have a seat. {funds}")
ALL_ENTERED = Template("You have each entered, and will be called at the start. `leave` withdraws.")
BETS_OPEN = Template("Bets are open: {call}")
CONTINUED = Template("… ")
"""The mark that starts each further line of a text that is too long for one."""
BACK = Template("The dealer can be heard again.")
TEST_LINE = Template("This is a test of whether the dealer can be heard.")
UNKNOWN = Template("I deal blackjack and know no such command. Try `help`.")
ACCOUNT_NEEDED = Template("Players here need an account. Log in with NickServ, then try again.")
TOO_FAST = Template(
    "That is over {count} command a minute. Bets and moves still work.",
    "That is over {count} commands a minute. Bets and moves still work.",
)
CHANNEL_NEEDED = Template("Join the table's channel first, so that I can be sure who you are.")
PRIVATE_TABLE_CLOSED = Template("Your private table has closed. `solo` opens another.")
SOLO_LEAD = Template("{nick} (solo):")
"""It starts each line of a private hand that has to be shown in a channel."""
PRIVATE_BLOCKED = Template(
    "My private messages do not reach you. To let them through, type {command} or remove the "
    "user mode that blocks them, such as {mode} or {other_mode}."
)
"""The command is one for the reader's IRC client, such as `/accept dealer`. A mode is `+g`."""
PRIVATE_THROTTLED = Template("The network does not let me message you privately just now.")
LAST_HAND_FIRST = Template("Nothing was bet, because your last hand had not reached you.")
CANNOT_VOICE = Template(
    "The IRC server may drop the moves of a crowd in {channel} while its players have no voice. "
    "Make me a channel operator there, and I will voice those who sit."
)

give_keys("irc", globals())
