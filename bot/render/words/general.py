from bot.api.phrase import Template as T

COMMAND = T("{command:command}")
WORDS = T("{words:words}")
PARTS = T("{parts:parts}")
LINES = T("{lines:lines}")
NAMED = T("[{name}] {text}")

USAGE = T("Usage: {usage:command}")
TOO_LONG = T("That is too long: a command has at most {most} characters.")
NO_SUCH_PLAYER = T('Nobody called "{name}" has played here.')
NOT_PRESENT = T('Nobody called "{name}" is at a table here.')
WHICH_PLAYER = T("Which one? {names:list}")
NAMESAKE = T("{name:listed}#{id} ({identity})")
WHICH_TABLE = T("Which table? {tables:list}")
TABLE_CHOICE = T("`{command} @{id}` for {table} in {casino}")
NO_CASINO = T("Play in a server's channel first. Private commands then go to that casino.")
NO_TABLE_MEANT = T("Say that in a table's channel. `tables` lists them.")
TABLE_GONE = T("That table is not open to you.")
BUSY = T("The dealer has too much to do. Try again in a moment.")
FAILED = T("Something went wrong, and it has been logged. `table` shows where things stand.")
FROZEN = T("Play is paused, as the dealer cannot save. Nothing is lost, and clocks are stopped.")
THAWED = T("Saving works again, and play goes on.")
STOPPING = T("The dealer is stepping away. Seats, cards and bets are kept.")

HELP = T(
    "`bet 10` takes a seat and a hand; then `hit` or `stand` to beat the dealer without passing "
    "21. It's play money. `help COMMAND` explains any of these.\n{groups:lines}"
)
MANAGING = "managing"
HELP_GROUP = T("{group:strong}: {names:words}")
HELP_COMMAND = T("{usage:command}: {about}.{args:words}{aliases}")
HELP_ARG = T("{name}: {about}.")
HELP_ALIASES = T(" Also {aliases:list}.")
HELP_FAMILY = T("{family:command}: {names:list}. `help {family} {first}` explains one.")
NO_SUCH_COMMAND = T("There is no such command. `help` lists them.")
DID_YOU_MEAN = T("There is no such command. Did you mean {guess:command}?")
