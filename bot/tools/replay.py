"""`holecard replay`: a round from stacked cards, on the engine that the tables use."""

from collections import deque

from bot.api.amounts import decimal, parse_money
from bot.engine.cards import Card, parse_cards
from bot.engine.money import DIME
from bot.engine.moves import Move
from bot.engine.round import Round
from bot.engine.rules import MOST_SEATS, ORDINARY_SEATS
from bot.tools.batch import Case, answer_lines, expect, rules_of


def main(file: str) -> None:
    answer_lines(file, replay)


def replay(case: Case) -> Case:
    rules = rules_of(case)
    cards = parse_cards(expect(case, "cards", str))
    seats = expect(case, "seats", list)
    most = MOST_SEATS if rules.may_be_common else ORDINARY_SEATS
    if not 1 <= len(seats) <= most or not all(isinstance(seat, dict) for seat in seats):
        raise ValueError(f"seats must hold 1 to {most} objects")
    bets = {number: _bet(seat) for number, seat in enumerate(seats, 1)}
    moves = {number: _moves(seat) for number, seat in enumerate(seats, 1)}
    order = iter(expect(case, "order", list, []))
    pile = deque(cards)

    def draw() -> Card:
        if not pile:
            raise ValueError("too few cards")
        return pile.popleft()

    game, _ = Round.deal(rules, bets, draw)
    while awaited := game.awaited():
        seat = next(order, awaited[0])
        if seat not in awaited:
            raise ValueError(f"order: seat {seat} is not on turn")
        if not moves[seat]:
            raise ValueError(f"seat {seat} needs a move: {', '.join(game.legal(seat))}")
        game.play(seat, game.meaning(moves[seat].popleft()), draw)
    for seat, left in moves.items():
        if left:
            raise ValueError(f"seat {seat} has moves left over: {' '.join(left)}")
    return {
        "dealer": " ".join(game.dealer),
        "seats": [
            {"hands": [" ".join(hand.cards) for hand in box.hands], "net": decimal(box.net)}
            for box in reversed(game.results())
        ],
        "cards_used": len(cards) - len(pile),
    }


def _bet(seat: Case) -> int:
    try:
        bet = parse_money(str(seat.get("bet")))
    except ValueError:
        bet = 0
    if not bet or bet % DIME:
        raise ValueError(f"bet must be a positive multiple of 0.10, not {seat.get('bet')!r}")
    return bet


def _moves(seat: Case) -> deque[Move]:
    words = expect(seat, "moves", str, "").lower().split()
    for word in words:
        if word not in tuple(Move):
            raise ValueError(f"{word!r} is not a move: use {', '.join(Move)}")
    return deque(map(Move, words))
