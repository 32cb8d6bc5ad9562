from bot.api.phrase import Template as T

TURN = T("{who:strong} ({total}): {moves:commands}{extras:words}")
INSURANCE = T("{who:list}: insurance? {moves:commands}{extras:words}")
PRIVATE = T("[{table}] {cards:cards} against {up:cards} | {prompt}")
BET_CALL = T("`bet {low:money}-{high:money}`{extras:words}")
GATHER = T("`bet {low:money}-{high:money}` to play too, or `deal` now{extras:words}")
SECONDS = T("· {seconds:g}s")
WHICH_SEAT = T("· seat {seat}")
WHICH_HAND = T("· hand {hand} of {hands}")
NEEDS_CHIPS = T("· `chips` to {moves:list}")

SEAT = T("{number}: {who:listed} {state}")
HAND = T("{cards:cards} ({total}, bet {stake:money})")
HANDS = T("{hands:list}")
HAS = T("has {chips:money}")
HAS_BET = T("bets {bet:money}, has {chips:money}")
SITTING_OUT = T("sits out, has {chips:money}")
AWAY = T("is away, has {chips:money}")
EMPTY = T("Blackjack for play money: `bet {low:money}-{high:money}` takes a seat")
CLOSED = T("The table is closed")

SEATED = T("Seated: {people:list}")
WAITING = T("Waiting: {people:list}")
WATCHING = T("Watching: {people:list}")
NOBODY = T("Nobody is here. `join` takes a seat.")
PERSON = T("{who:listed}")
PERSON_FROM = T("{who:listed} ({place})")
IN_SEAT = T("{seat} {person}")

TABLE_ROW = T("{name} ({places:list}): {low:money}-{high:money} {money}, {taken} of {seats} seated")
TABLE_ROW_CLOSED = T("{name} ({places:list}): closed")
MORE_TABLES = T("and {more} more")
NO_TABLES = T("No table is open. An admin opens one with `admin open`.")
NO_TABLE_HERE = T("There is no table here. `tables` lists them; an admin can `admin open` one.")
MONEY = {"bank": "chips", "challenge": "challenge", "owner": "cash"}

RULES = T("{name}: {rules:list}.\n{limits:list}.{edge}")
DECKS = T("{decks} decks")
ONE_DECK = T("1 deck")
PAYS = T("blackjack pays {odds}")
SOFT_17 = {"hit": T("dealer hits soft 17"), "stand": T("dealer stands on soft 17")}
NO_HOLE_CARD = T("no hole card")
DOUBLE_ANY = T("double on any two cards")
DOUBLE_ON = T("double on {totals}")
NO_SPLIT = T("no split")
SPLIT = T("split by {match} to {hands} hands")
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
SEATS_EACH = T("up to {seats} seats each")
NO_HINTS = T("no hints")
HOUSE_EDGE = T(" House edge {edge:.2%} with best play.")
PLAYER_EDGE = T(" House edge {edge:.2%} with best play, so the players are ahead.")
