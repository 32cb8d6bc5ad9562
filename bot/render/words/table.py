"""A table's state and its rules."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

TURN = T("{who:strong} ({total}): {moves:commands}")
INSURANCE = T("{who:list}: insurance? {moves:commands}")
PRIVATE = T("[{table}] {cards:cards} against {up:cards} | {prompt}")
BET_CALL = T("`bet {low:money}-{high:money}`")
GATHER = T("`bet {low:money}-{high:money}` to play too, or `deal` now")
SECONDS = T("· {seconds:g}s")
WHICH_SEAT = T("· seat {seat}")
WHICH_HAND = T("· hand {hand} of {hands}")
NEEDS_CHIPS = T("· `chips` to {moves:list}")

SEAT = T("{number}: {state}")
HAND = T("{cards:cards} ({total}, bet {stake:money})")
HANDS = T("{hands:list}")
HOLDS = T("{who:listed} {hands:list}")
HAS = T("{who:listed} has {chips:money}")
HAS_BET = T("{who:listed} bets {bet:money}, has {chips:money}")
SITTING_OUT = T("{who:listed} sits out, has {chips:money}")
AWAY = T("{who:listed} is away, has {chips:money}")
EMPTY = T("Blackjack for play money: `bet {low:money}-{high:money}` takes a seat")
CLOSED = T("The table is closed")

SEATED = T("Seated: {people:list}")
WAITING = T("Waiting: {people:list}")
WATCHING = T("Watching: {people:list}")
NOBODY = T("Nobody is here. `join` takes a seat.")
MORE_PEOPLE = T("{people:list}, and {count} more", "{people:list}, and {count} more")
PERSON = T("{who:listed}")
PERSON_FROM = T("{who:listed} ({place})")
IN_SEAT = T("{seat} {person}")

TABLE_ROW = T(
    "{name} ({places:list}): bets {low:money}-{high:money} · {played_for} · {taken} of {count}"
    " seat taken",
    "{name} ({places:list}): bets {low:money}-{high:money} · {played_for} · {taken} of {count}"
    " seats taken",
)
TABLE_ROW_CLOSED = T("{name} ({places:list}): closed")
MORE_TABLES = T("There is {count} more table.", "There are {count} more tables.")
NO_TABLES = T("No table is open. An admin opens one with `admin open`.")
NO_TABLE_HERE = T("There is no table here. `tables` lists them; an admin can `admin open` one.")

RULES = T("{name}: {rules:list}.\n{limits:list}.")
RULES_OF = T("Rules of {name}")
DECKS = T("{count} deck", "{count} decks")
PAYS = T("blackjack pays {odds}")
SOFT_17 = {"hit": T("dealer hits soft 17"), "stand": T("dealer stands on soft 17")}
NO_HOLE_CARD = T("no hole card")
DOUBLE_ANY = T("double on any two cards")
DOUBLE_ON = T("double on {totals}")
NO_SPLIT = T("no split")
SPLIT = {
    "value": T("split by value to {count} hand", "split by value to {count} hands"),
    "rank": T("split by rank to {count} hand", "split by rank to {count} hands"),
}
AFTER_SPLIT = {True: T("double after split"), False: T("no double after split")}
SPLIT_ACES = {"one_card": T("one card on split aces"), "play": T("split aces play on")}
INSURES = {True: T("insurance"), False: T("no insurance")}
SURRENDER = {
    "none": T("no surrender"),
    "late": T("late surrender"),
    "redeal": T("a redeal costs half the bet"),
}
BETS = T("Bets {low:money}-{high:money} in steps of {step:money}")
TIMES = T("{bet:g}s to bet and {turn:g}s a move")
TOGETHER = T("everyone plays at once")
COMMON = T("everyone holds the same cards and chooses for themselves")
COMMON_ABOVE = T(
    "{count} seat, and more than 7 players hold the same cards",
    "{count} seats, and more than 7 players hold the same cards",
)
ROTATION = T(
    "a seat is kept for {count} round while others wait",
    "a seat is kept for {count} rounds while others wait",
)
SEATS_EACH = T("up to {count} seat each", "up to {count} seats each")
NO_HINTS = T("no hints")
HOUSE_EDGE = T("House edge {edge:.2%} with best play.")
PLAYER_EDGE = T("House edge {edge:.2%} with best play, so the players are ahead.")

give_keys("table", globals())
