"""Replies to admins and moderators."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

ADMINS_ONLY = T("Only this casino's admins may do that.")
NO_ADMIN_YET = T(
    "Only this casino's admins may do that, and it has none. "
    "If you run the bot, restart it with {flag}"
)
OPERATORS_DEFAULTS = T("Channel operators open a table on the casino's rules: just `admin open`.")
OPERATORS_OWN_CHANNEL = T("That reaches beyond this channel, so it takes an admin.")
IN_A_CHANNEL = T("Do that in the table's channel.")
ALREADY_OPEN = T("A table is open here already. `admin set` changes it.")
ALREADY_CLOSED = T("This table is closed already.")
OWNED = T("This is a player's table. `admin close` gives them their bank back and frees it.")
FOR_OWNERS = T(
    "This table waits for a player's `own open`. `admin open chatjack` makes it the bank's."
)
OPEN_OWNED = T("Players open those. Allow it here with `admin casino owned_tables +here`.")
TOO_MANY_TABLES = T("A casino has at most {count} table.", "A casino has at most {count} tables.")
OPENED = T(
    "The table is open, on {preset} rules, for bets of {low:money}-{high:money}. "
    "`bet {low:money}` takes a seat."
)
CLOSED = T("The table is closed. Hands stand, and everyone keeps what they have.")
NO_KEY = T("Give a key and a value: `admin set decks 2`.")
NEEDS_VALUE = T("{key} needs a value, as in decks 2.")
SETTINGS = T("{rows:list}")
SETTING = T("{key} {value}")
SETTING_ABOUT = T("{key} is {value}. {about}: {expects}.")
SET = T("{who:listed} sets {changes:list}, from the next round.")
CASINO_SET = T("Set: {changes:list}.")
TOO_MANY_CHANNELS = T(
    "That list holds at most {count} channel.", "That list holds at most {count} channels."
)
NO_SUCH_CHANNEL = T("Name channels as here or #name, with + or - in front to add or remove one.")
ANYWHERE_IS_NO_LIST = T("They are allowed anywhere now. Name the channels without + or -.")
GRANTED = T(
    "{admin:listed} grants {who:listed} {amount:signed} chip, which counts in the score.",
    "{admin:listed} grants {who:listed} {amount:signed} chips, which count in the score.",
)
TAKEN = T(
    "{admin:listed} takes {amount:money} chip from the score of {who:listed}.",
    "{admin:listed} takes {amount:money} chips from the score of {who:listed}.",
)
BAD_GRANT = T("Give an amount other than zero, up to {most:money}. A minus takes it away.")
SAME_PLAYER = T("Those are the same player.")
MERGED = T("The record of {old:listed} is now part of {kept:listed}'s.")
NOT_LINKED = T("{who:listed} has only one identity.")
WHICH_IDENTITY = T("Name the one to part from {who:listed}: {identities:list}.")
UNLINKED = T("{who:listed} is no longer linked to {place}, and starts afresh there.")
AUDIT_OK = T("The books balance: {postings}, {players}.")
POSTINGS = T("{count:,} posting", "{count:,} postings")
PLAYERS = T("{count:,} player", "{count:,} players")
AUDIT_FAILED = T("The books do NOT balance: {problems:list}.")
ACTS = T("Latest admin acts\n{rows:lines}")
ACT = T("{when:date} {when:%H:%M} {who:listed}: {act}")
ACT_ON = T("{when:date} {when:%H:%M} {who:listed}: {act} ({target:listed})")
NOT_STUCK = T("No round is stuck here. A round that can finish is never voided.")
VOIDED = T("{admin:listed} voids the round, and bets of {amount:money} go back to the players.")

give_keys("admin", globals())

# Pausing, kicking and banning

PAUSES = T("{admin:listed} pauses the table. Dealt hands are played out, and seats are kept.")
PAUSED = T("The table is paused. Seats are kept.")
ALREADY_PAUSED = T("The table is paused already. `admin resume` ends that.")
RESUMES = T("{admin:listed} resumes the table.")
NOT_PAUSED = T("The table is not paused.")
KICKED = T("{who:listed} is sent from the table for five minutes by {admin:listed}.")
KEPT_OUT = T("You were sent from the table. You can come back in {left}.")

BANNED = T("{who:listed} is banned from the casino by {admin:listed}.")
OWNER_BANNED = T("The table closes, as its owner is banned. Bets that are not dealt are returned.")
ALREADY_BANNED = T("{who:listed} is banned already.")
UNBANNED = T("{who:listed} may play again.")
NOT_BANNED = T("{who:listed} is not banned.")
BANNED_FOR = T("{who:listed} is banned from the casino for {left} by {admin:listed}.")
YOU_ARE_BANNED = T("You are banned from {casino}, and the dealer will not answer you.")
YOU_ARE_BANNED_FOR = T("You are banned from {casino} for {left} more, and get no answer till then.")
NEVER_PLAYED = T(
    "Nobody called {name} has played here. Give a mention, account:NAME or a mask like nick!*@*."
)
BAD_DURATION = T(
    "Give a time such as 30m, 12h or 7d, up to {count} day, or none for no end.",
    "Give a time such as 30m, 12h or 7d, up to {count} days, or none for no end.",
)
BAD_MASK = T(
    "A mask needs a letter or digit, and has at most {count} character.",
    "A mask needs a letter or digit, and has at most {count} characters.",
)
TOO_MANY_MASKS = T(
    "At most {count} mask can be banned. `admin bans` lists them.",
    "At most {count} masks can be banned. `admin bans` lists them.",
)
NO_BANS = T("Nobody is banned.")
BANS = T("Bans, page {page} of {pages}")
BAN_ROW = T("{who}: no end")
TIMED_BAN_ROW = T("{who}: {left} left")

give_keys("moderation", globals())

# The admins' log, and trouble with announcements

LOGGED = T("{who:listed}: {act:code}")
LOGGED_ON = T("player {target:listed}")
LOGGED_AT = T("at {table}")
LOGGED_WHEN = T("{when:%Y-%m-%d %H:%M}")

ONE_CHANNEL = T("a channel, or none")
NOT_OUR_CHANNEL = T(
    "Name one channel of this server or network that I can see, or say here or none."
)
FOREIGN_CHANNEL = T(
    "A channel of another community is set as news_channel or log_channel, and gets nothing. "
    "Choose one of your own with `admin casino`."
)
CANNOT_SPEAK = T(
    "I cannot speak in {channel}: let me in, or give me voice. What is to be said there waits."
)

give_keys("news", globals())
