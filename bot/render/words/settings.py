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
CURRENCY = T("a word or an emoji of at most {most} characters, other than chips")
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
    "money": T("Money"),
    "games": T("Ways to play"),
    "seasons": T("Seasons"),
    "ranks": T("Who is ranked"),
    "staff": T("Admins and moderators"),
    "other": T("Other settings"),
}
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
