"""`holecard advise` and `holecard edge`: the coach, without a table."""

import json

from bot.coach.questions import Question, Unseen, full_shoe
from bot.engine.cards import RANKS, SUITS, Card, count_values, total, value
from bot.engine.hands import Box, Hand
from bot.engine.moves import Move
from bot.engine.round import Round
from bot.engine.rules import Rules
from bot.tools.batch import HAND, Case, answer_lines, expect, rules_of

_NAMES = ("aces", *(f"{pips}s" for pips in range(2, 10)), "ten-values")


def main(rules: str, set: list[str], as_json: bool, hand: str, up: str, batch: str) -> None:
    flags = _case_of(rules, set)

    def advise_line(line: Case) -> Case:
        """A line's own rules are laid over those that the command line gives."""
        return advise(flags | line | {"set": flags["set"] | expect(line, "set", dict, {})})

    if batch:
        answer_lines(batch, advise_line, HAND)
    elif not (hand and up):
        raise ValueError('advise needs --hand "T 6" and --up T, or --batch FILE')
    else:
        answer = advise(flags | {"hand": hand, "up": up})
        moves = "".join(f"\n  {move:<9} {ev:+.4f}" for move, ev in answer["ev"].items())
        text = f"Best move: {answer['best']}. Average gain, in first bets:{moves}"
        print(json.dumps(answer) if as_json else text)


def print_edge(rules: str, set: list[str], as_json: bool) -> None:
    answer = edge(_case_of(rules, set))
    ahead = " The player is ahead." if answer["edge_percent"] < 0 else ""
    text = f"House edge: {answer['edge_percent']:.4f}% of the first bet, with best play.{ahead}"
    print(json.dumps(answer) if as_json else text)


def _case_of(rules: str, changes: list[str]) -> Case:
    for change in changes:
        if "=" not in change:
            raise ValueError(f"--set takes KEY=VALUE, not {change!r}")
    return {"rules": rules, "set": dict(change.split("=", 1) for change in changes)}


def advise(case: Case) -> Case:
    asked = question(case)
    from bot.coach import analysis  # NumPy is slow to load, so a bad case fails first.

    values = analysis.values(asked)
    best_first = sorted(values, key=values.__getitem__, reverse=True)
    ev = {move.value: round(values[move], 9) for move in best_first}
    return {"ev": ev, "best": best_first[0].value}


def edge(case: Case) -> Case:
    rules = rules_of(case)
    unseen = _unseen(case, rules, [])
    from bot.coach import analysis

    return {"edge_percent": round(100 * analysis.edge(rules, unseen), 4)}


def question(case: Case) -> Question:
    """Turn a case into a question for the coach. Raises ValueError if it makes no sense."""
    rules = rules_of(case)
    hand, showing = _cards(case, "hand"), _cards(case, "up")
    if len(hand) < 2:
        raise ValueError('hand needs at least two cards, as in "T 6"')
    if len(showing) != 1:
        raise ValueError("up must be one card")
    points = total(hand).points
    if points > 21:
        raise ValueError(f"the hand is bust at {points}")
    unseen, up = _unseen(case, rules, hand + showing), value(showing[0])
    if rules.hole_card and up in (1, 10) and sum(unseen) == unseen[10 - up]:
        raise ValueError("unseen leaves the dealer a natural, so there is no move to make")
    game = Round(rules, {1: Box(rules.min_bet, [Hand(hand, rules.min_bet)])})
    moves = game.legal(1) if points < 21 else (Move.STAND,)
    return Question(rules, tuple(map(value, hand)), up, unseen, moves)


def _cards(case: Case, key: str) -> list[Card]:
    found = case.get(key)
    text = str(found) if type(found) is int else expect(case, key, str)
    cards = []
    for word in text.replace(",", " ").split():
        name = word.upper().replace("10", "T")
        if name[0] not in RANKS or name[1:] not in ("", *SUITS):
            raise ValueError(f"{key}: {word[:20]!r} is not a card: use A, 2 to 10, T, J, Q or K")
        cards.append(Card(name[0] + SUITS[0]))
    return cards


def _unseen(case: Case, rules: Rules, seen: list[Card]) -> Unseen:
    full, out = full_shoe(rules.decks), count_values(seen)
    given = case.get("unseen")
    if given is not None and not (
        isinstance(given, list)
        and len(given) == len(full)
        and all(type(count) is int and count >= 0 for count in given)
        and any(given)
    ):
        raise ValueError("unseen must be 10 counts (A, 2 to 9, ten-values), not all of them zero")
    for name, most, gone, left in zip(_NAMES, full, out, given or [0] * len(full), strict=True):
        if gone + left > most:
            raise ValueError(f"{gone + left} {name} are more than the shoe holds ({most})")
    return tuple(given or (most - gone for most, gone in zip(full, out, strict=True)))
