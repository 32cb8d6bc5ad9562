"""Sitting down, waiting and leaving."""

from bot.api.phrase import Template as T
from bot.api.phrase import give_keys

CLOSED = T("This table is closed.")
SEATED_ELSEWHERE = T("You are seated at {table}. `leave` that table first.")
ALREADY_SEATED = T("You already have seat {seats:list}.", "You already have seats {seats:list}.")
NO_SUCH_SEAT = T("Seats here are numbered 1 to {seats}.")
NOT_YOUR_SEAT = T(
    "That is not your seat. You have seat {seats:list}.",
    "That is not your seat. You have seats {seats:list}.",
)
SEAT_TAKEN = T("Seat {seat} is taken. Free: {free:list}.")
SEAT_IN_PLAY = T("Seat {seat} is in this round. Give it up afterwards.")
NO_SEAT = T("You have no seat. `bet {low:money}` takes one.")
NOT_HERE = T("You are not at a table. `blackjack` gets you a game.")

SEATED = T("Seat {seat} is yours. {funds}")
SAME_STACK = T("Your seats share one stack.")
WELCOME = T("Welcome! {seated} It's all play money. Bets are {low:money}-{high:money}; see `help`.")
IN_NEXT_ROUND = T("{seated} You are in the next round.")
BACK_IN = T("You are back in.")
SITS = T("{who} takes seat {seat}")
LEAVES = T("{who} leaves. {funds}")
FREES_SEAT = T("{who} gives up seat {seat}")
BET_RETURNED = T("{who} gets {amount:money} back, as the limits have changed")
LEFT = T("You leave the table. {funds}")
LEAVING = T("Your hand stands, and you leave when the round is settled.")
WATCHING = T("You are watching. `join` takes a seat, `quit` takes you off the list.")
GONE = T("Goodbye.")
SITTING_OUT = T("You sit out. Your seat is kept for up to ten minutes; `bet` brings you back.")
SITS_OUT = T("{who} sits out")
DROPPED = T("{who} dropped out, and has 60s to come back")
MISSED_AND_LEFT = T("no bet in time, so you leave the table. {funds} `join` brings you back.")
MISSED_AND_SITS_OUT = T("no bet in time, so you sit out. Bet to get back in.")
SAT_OUT_TOO_LONG = T("you sat out too long to keep the seat. {funds} `join` brings you back.")

give_keys("seats", globals())

CASHED_OUT = T(
    "{count} player leaves the table. `balance` shows what you have.",
    "{count} players leave the table. `balance` shows what you have.",
    key="leaving.CASHED_OUT",
)

# The waiting list

NO_SPARE_SEAT = T("There is no seat to spare.")
LINE_FULL = T("The table and its waiting list are full. `tables` lists the others.")
WAITING = T("The table is full. You are number {place} on the waiting list.")
WAITING_WITH_BET = T(
    "The table is full. You are number {place} on the waiting list, and your bet is kept for when "
    "you get a seat."
)
YOURS_AT_THE_DEAL = T(
    "The free seat is yours at the next deal, unless someone ahead of you answers."
)
OTHERS_ARE_ASKED_FIRST = T(
    "You are number {place} on the waiting list. The free seat is offered to those ahead of you "
    "first."
)
MEANWHILE = T("{waiting} Meanwhile, `solo {low:money}` deals you a private hand.")
SEAT_FREE = T("a seat is free: `join` within {seconds:g}s.")
SEAT_FREE_AT = T("A seat is free at {table}: `join` within {seconds:g}s.")
SEATED_WITH_BET = T("{seated} Your bet of {amount:money} is placed.")
SEATED_WITHOUT_BET = T("{seated} Your bet was not placed. {why}")
OFFERS_LAPSED = T(
    "{who:list} let two free seats pass, and is off the waiting list (`join` to queue again)",
    "{who:list} let two free seats pass, and are off the waiting list (`join` to queue again)",
)
ROTATED = T("others are waiting, so you go to the back of the line. {funds}")
OPEN_UP = T(
    "{count} player is waiting. An admin can let everyone play at once with "
    "`admin set seats {seats}`.",
    "{count} players are waiting. An admin can let everyone play at once with "
    "`admin set seats {seats}`.",
)

give_keys("waiting", globals())
