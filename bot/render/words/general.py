"""Refusals that any command can meet, and the pieces that join sentences."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

COMMAND = T("{command:command}")
IDENTITY = T("{key:identity}")
ROLE = T("{id:role}")
CHANNEL = T("{key:channel}")
WORDS = T("{words:words}")
DOTS = T("{parts:dots}")
PARTS = T("{parts:parts}")
LINES = T("{lines:lines}")
NAMED = T("[{name}] {text}")

USAGE = T("Usage: `{usage}`")
TOO_LONG = T(
    "That is too long: a command has at most {count} character.",
    "That is too long: a command has at most {count} characters.",
)
LONG_REASON = T(
    "That is too long: a reason has at most {count} character.",
    "That is too long: a reason has at most {count} characters.",
)
NO_SUCH_PLAYER = T('Nobody called "{name}" has played here.')
NOT_PRESENT = T('Nobody called "{name}" is at a table here.')
WHICH_PLAYER = T("Which one? {names:list}")
NAMESAKE = T("{name:listed}#{id} ({platforms:list})")
GUEST = T("guest")
NAMELESS = T("(former player)")
ON_NETWORK = T("{platform} {network}")
CHANNEL_ON_NETWORK = T("{channel} on {platform} {network}")
DAYS = T("{count:,} day", "{count:,} days")
HOURS = T("{count} hour", "{count} hours")
MINUTES = T("{count} minute", "{count} minutes")
ROUNDS = T("{count:,} round", "{count:,} rounds")
WHICH_TABLE = T("Which table? {tables:list}")
TABLE_CHOICE = T("`{command} @{id}` for {table} in {casino}")
TABLE_NUMBER = T("@{id}")
NO_CASINO = T("Play in a server's channel first. Private commands then go to that casino.")
NOT_PLAYED_YET = T("You have not played yet. `solo` deals you a hand right here.")
NO_TABLE_MEANT = T("Say that in a table's channel. `tables` lists them.")
TABLE_GONE = T("That table is not open to you.")
BUSY = T("The dealer has too much to do. Try again in a moment.")
FAILED = T("Something went wrong, and it has been logged. `table` shows where things stand.")
RESTORED = T("The dealer has gone back to a backup, and brings in a new shoe.")
RESTORED_IN_A_ROUND = T(
    "The dealer has gone back to a backup. The round is called off, its bets are returned, "
    "and a new shoe comes in."
)
FROZEN = T("Play is paused, as the dealer cannot save. Nothing is lost, and clocks are stopped.")
THAWED = T("Saving works again, and play goes on.")
STOPPING = T("The dealer is stepping away. Seats, cards and bets are kept.")

NO_SUCH_COMMAND = T("There is no such command. `help` lists them.")
DID_YOU_MEAN = T("There is no such command. Did you mean {guess:command}?")

give_keys("general", globals())

# The parts of a sheet, as lines of text

TITLE = T("{title} · {subtitle}")
SECTION = T("{title:strong}: {body}")
FIELD = T("{label} {value}")
FIELD_AND_DETAIL = T("{label} {value} ({detail})")
ROW = T("{rank}. {who:listed} {value}")
MARKED_ROW = T("{rank}. {who:listed} {value} ({marks:list})")

give_keys("sheets", globals())
