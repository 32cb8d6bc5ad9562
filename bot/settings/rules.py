"""The settings of a table: what each field of the engine's `Rules` means and accepts."""

from bot.engine.money import CHIP, DIME
from bot.engine.rules import MOST_SEATS, PRESETS, Conflict
from bot.render import words
from bot.settings.values import (
    FLAG,
    LANGUAGE_OR_AUTO,
    Declaration,
    SettingError,
    choice,
    money,
    number,
    whole,
)

_AMOUNT = money(DIME, 1_000_000 * CHIP, DIME)
_SECONDS = number(0.1, 3600)

PRESET = choice(*PRESETS)
RULES = {
    "decks": Declaration(whole(1, 8), "Decks in the shoe", "dealing"),
    "soft17": Declaration(choice("hit", "stand"), "What the dealer does on soft 17", "dealing"),
    "hole_card": Declaration(FLAG, "The dealer takes a face-down card and peeks", "dealing"),
    "blackjack_pays": Declaration(choice("3:2", "6:5", "1:1"), "What a natural pays", "dealing"),
    "double": Declaration(choice("any", "9-11", "10-11"), "Totals that may be doubled", "moves"),
    "max_hands": Declaration(whole(1, 4), "Hands a seat may split into; 1 is no split", "moves"),
    "split_by": Declaration(choice("value", "rank"), "What makes two cards a pair", "moves"),
    "double_after_split": Declaration(FLAG, "A split hand may be doubled", "moves"),
    "split_aces": Declaration(
        choice("one_card", "play"), "Split aces get one card each, or are played", "moves"
    ),
    "insurance": Declaration(FLAG, "Insurance is offered when an ace is up", "moves"),
    "surrender": Declaration(
        choice("none", "late", "redeal"), "Half the bet ends the hand, or buys a new one", "moves"
    ),
    "reshuffle_below": Declaration(
        number(0, 1), "Share of the shoe left at a shuffle; 1 is every round", "dealing"
    ),
    "min_bet": Declaration(_AMOUNT, "Smallest bet", "bets"),
    "max_bet": Declaration(_AMOUNT, "Largest bet", "bets"),
    "bet_step": Declaration(_AMOUNT, "Bets are multiples of this", "bets"),
    "funding": Declaration(
        choice("bank", "challenge", "owner", "cash"), "Where chips come from", "bets"
    ),
    "buy_in": Declaration(_AMOUNT, "What the bank lends at a time", "bets"),
    "seats": Declaration(
        whole(1, MOST_SEATS),
        "Seats at the table; more than 7 players share a common hand",
        "seating",
    ),
    "seats_per_player": Declaration(whole(1, 7), "Seats that one player may take", "seating"),
    "turns": Declaration(
        choice("in_order", "together", "common"),
        "Seats play one by one, all at once, or all at once with the same cards",
        "seating",
    ),
    "bet_seconds": Declaration(_SECONDS, "Time to bet", "timers"),
    "turn_seconds": Declaration(_SECONDS, "Time for each move", "timers"),
    "solo_seconds": Declaration(_SECONDS, "Time for a player who is alone", "timers"),
    "gather_seconds": Declaration(
        number(0, 300), "An idle table's wait for more players", "timers"
    ),
    "deal_delay": Declaration(
        number(0, 5), "Seconds between the dealer's cards, if shown", "timers"
    ),
    "missed_bet": Declaration(choice("leave", "sit_out"), "What a missed bet leads to", "seating"),
    "dm_prompts": Declaration(FLAG, "IRC players get private prompts without asking"),
    "hints": Declaration(FLAG, "hint, chart, count, advice and shoe work here"),
    "show_shoe": Declaration(FLAG, "Show the cards seen after every round"),
    "rotate_rounds": Declaration(
        whole(0, 1000), "Rounds that a seat is kept while someone waits; 0 is no limit", "seating"
    ),
    "language": Declaration(
        LANGUAGE_OR_AUTO, "The language that everyone sees; at a table, auto is the casino's"
    ),
}


def explain(conflict: Conflict) -> SettingError:
    rules, key = conflict.rules, conflict.key
    match conflict.other:
        case "hole_card":
            why = words.settings.NEEDS_HOLE_CARD()
        case "max_bet":
            why = words.settings.ABOVE_MAX_BET(low=rules.min_bet, high=rules.max_bet)
        case "bet_step":
            why = words.settings.OFF_STEP(key=key, step=rules.bet_step)
        case _:
            why = words.settings.NOT_IN_COMMON(key=key, value=getattr(rules, key))
    return SettingError(key, why)
