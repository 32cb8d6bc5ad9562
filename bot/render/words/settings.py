"""What settings accept, why a value is refused, and the admins' panels."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

# What a setting accepts. It stands alone in a form, and elsewhere after a colon.
ONE_OF = T("one of {choices:list}")
WHOLE = T("a whole number from {low} to {high}")
NUMBER = T("a number from {low:g} to {high:g}")
AMOUNT = T("an amount from {low:money} to {high:money} in steps of {step:money}")
TRUE_OR_FALSE = T("true or false")
LANGUAGE = T("the code of a language, such as de or pt-BR")
TIME_ZONE = T("a time zone such as Europe/Berlin")
ROLE = T("a role, its id, or none")
CHANNELS = T("nowhere, anywhere or a list of channels")
CURRENCY = T(
    "an emoji, or a word of at most {count} letter that is not chips",
    "an emoji, or a word of at most {count} letters that is not chips",
)
WEEKLY = T("weekdays with times, such as fri 20:00, sun 18:30; or none")

MONEY = T("{amount:money}")
DECIMAL = T("{number:.10g}")
FOUR_PLACES = T("{number:.4f}")

NOT_ALLOWED = T("{key} cannot be {text}. Allowed: {expected}.")
UNKNOWN = T("There is no setting called {key}.")
UNKNOWN_BUT_NEAR = T("There is no setting called {key}. Did you mean {guess}?")

GROUPS = {
    "bets": T("Preset and bets"),
    "dealing": T("Dealing"),
    "moves": T("Moves"),
    "seating": T("Seats and turns"),
    "timers": T("Timers"),
    "economy": T("Money"),
    "games": T("Ways to play"),
    "seasons": T("Seasons"),
    "ranks": T("Who is ranked"),
    "staff": T("Admins and moderators"),
    "other": T("Other settings"),
}
LABELS = {
    # A casino's
    "money": T("Money"),
    "currency": T("Name of the cash"),
    "start_cash": T("Starting cash"),
    "daily_cash": T("Daily cash"),
    "tournament_prizes": T("Tournament prizes"),
    "season_prizes": T("Season prizes"),
    "time_zone": T("Time zone"),
    "monthly_reset": T("Monthly seasons"),
    "format": T("Season format"),
    "season_rounds": T("Ranked rounds"),
    "season_bankroll": T("Loss limit"),
    "season_winner": T("Deciding board"),
    "news_channel": T("News channel"),
    "champion_role": T("Champion's role"),
    "min_rounds": T("Minimum rounds"),
    "rank_guests": T("Rank guests"),
    "min_account_days": T("Account age in days"),
    "one_rank_per_host": T("One rank per host"),
    "ranked_role": T("Role for a rank"),
    "admin_role": T("Admins' role"),
    "moderator_role": T("Moderators' role"),
    "operators": T("Channel operators"),
    "log_channel": T("Log channel"),
    "default_rules": T("Default preset"),
    "solo": T("Private hands"),
    "puzzle": T("Daily puzzle"),
    "play_channels": T("Channels for play"),
    "owned_tables": T("Players' tables"),
    "tournament_times": T("Weekly tournaments"),
    "tournament_role": T("Tournament role"),
    "member_tournaments": T("Members' tournaments"),
    "language": T("Language"),
    # A table's
    "rules": T("Preset"),
    "min_bet": T("Minimum bet"),
    "max_bet": T("Maximum bet"),
    "bet_step": T("Bet step"),
    "funding": T("Played for"),
    "buy_in": T("Loan"),
    "decks": T("Decks"),
    "soft17": T("Soft 17"),
    "hole_card": T("Hole card"),
    "blackjack_pays": T("Blackjack pays"),
    "reshuffle_below": T("Cut card"),
    "double": T("Doubling"),
    "max_hands": T("Split hands"),
    "split_by": T("Pairs"),
    "double_after_split": T("Double after split"),
    "split_aces": T("Split aces"),
    "insurance": T("Insurance"),
    "surrender": T("Surrender"),
    "seats": T("Seats"),
    "seats_per_player": T("Seats each"),
    "turns": T("Turns"),
    "missed_bet": T("Missed bet"),
    "rotate_rounds": T("Seat rotation"),
    "bet_seconds": T("Betting clock"),
    "turn_seconds": T("Turn clock"),
    "solo_seconds": T("Clock when alone"),
    "gather_seconds": T("Wait for players"),
    "deal_delay": T("Dealer's pace"),
    "dm_prompts": T("Private prompts"),
    "hints": T("Coach"),
    "show_shoe": T("Show the shoe"),
}
LABELLED = T("{label} ({key} {value})")
OF_TABLE = T("Settings of {table}. Press a value to change it from the next round.")
OF_CASINO = T("Settings of the whole casino. Press a value to change it.")
MORE = T("More settings")

MINTS_BY_COUNTING = T(
    "Warning: this shoe lasts more than a round, so players who count cards can make cash without"
    " limit. Set reshuffle_below to 1 to stop that."
)
MINTS_FROM_THE_TOP = T(
    "Warning: these rules favour the player by {edge:.2%}, so anyone can make cash without limit."
    " More decks or stricter rules put the house ahead."
)
MINTS_AS_A_TEAM = T(
    "Warning: the house is ahead by only {edge:.2%}, so players who see each other's cards may be"
    " able to make cash without limit. More decks or fewer seats stop that."
)
MINTING_UNKNOWN = T(
    "The coach was too busy to check that the house is ahead under these rules. `rules` shows it."
)
MAY_MINT = T(
    "Warning: with the dealing rules that were set for {tables:list}, players may be able to make"
    " cash without limit. `rules` there should show a fresh shoe and the house ahead."
)

give_keys("settings", globals())

NEEDS_HOLE_CARD = T("surrender needs hole_card = true.")
ABOVE_MAX_BET = T("min_bet, {low:money}, is above max_bet, {high:money}.")
OFF_STEP = T("{key} must be a multiple of bet_step, {step:money}.")
NOT_IN_COMMON = T(
    "{key} cannot be {value} at a table that deals the common hand (more than 7 seats, or turns ="
    " common)."
)

give_keys("rules", globals())

# Why a setting has no effect as things stand, and what would give it one

LACKING = {
    "roles": T("{key} has no effect, as there are no roles on this platform."),
    "guests": T("{key} has no effect, as there are no guests on this platform."),
    "ages": T("{key} has no effect, as this platform does not tell an account's age."),
    "dms": T("{key} has no effect, as players here get private prompts only with `dm on`."),
    "edits": T("{key} has no effect, as this platform shows all of the dealer's cards at once."),
}

TOURNAMENT_NEEDS_TABLE = T(
    "No tournament can be held until there is a table for it. `admin open` opens one."
)
NEWS_GOES_NOWHERE = T(
    "News, such as a season's winners, has nowhere to go. Say `admin open` for a table, or "
    "`admin casino news_channel here`."
)
NO_WAY_TO_PLAY = T("No table is open, so nobody can play at all. `admin open` opens one.")
ONLY_IN_PRIVATE = T(
    "No table is open, so members can play only by private message. `admin open` opens one."
)

NO_CASH = T(
    "That has no effect yet, as nothing here is played for cash. "
    "`admin casino money wallet` changes that."
)
LEAGUE_NEEDS_TOURNAMENTS = T(
    "No tournament is planned, and without league points the best score wins the season. "
    "`admin casino tournament_times fri 20:00` holds one every week."
)
MORE_THAN_COUNT = T(
    "min_rounds is above season_rounds, so a rank needs only {count:,} round.",
    "min_rounds is above season_rounds, so a rank needs only {count:,} rounds.",
)
GUESTS_UNRANKED = T("one_rank_per_host has no effect while rank_guests is false.")
SHARED_CASINO = T(
    "{key} has no effect in a casino that communities share. The config file names its admins."
)
DEFAULT_NEEDS_OWNER = T(
    "Only a player can run a table on that preset, so the casino cannot use it as its default."
)
CHANNEL_HAS_TABLE = T(
    "Players cannot open a table in a channel that has one of the casino's: {tables:list}."
)
OWN_LANGUAGE = T(
    "A table keeps its own language until you say `admin set language auto` there: {tables:list}."
)

NO_LOANS = T("buy_in has no effect, as nothing is lent at this table.")
NO_SPLITS = T("{key} has no effect while max_hands is 1, which allows no split.")
TOO_FEW_SEATS = T(
    "Nobody can take that many seats, as the table has only {count} seat.",
    "Nobody can take that many seats, as the table has only {count} seats.",
)
ONE_SEAT = T("turns has no effect at a table with one seat.")
COMMON_HAND = T("dm_prompts has no effect while turns is common. Players can still say `dm on`.")
FRESH_SHOE = T("show_shoe has no effect while every round has a fresh shoe (reshuffle_below 1).")

give_keys("effects", globals())
