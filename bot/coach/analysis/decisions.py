"""The value of each move in one decision."""

import numpy as np

from bot.coach.analysis.opening import HALF_A_BET, NATURAL, Opening, insurance, natural
from bot.coach.analysis.play import Play, split
from bot.coach.questions import Odds, Question, Values
from bot.engine.moves import Move


def values(question: Question) -> Values:
    """In first bets, for each move on offer. For a split hand, those of that hand alone."""
    if Move.DECLINE in question.moves:
        found = insurance(np.array(question.unseen))
        return {move: found[move] for move in question.moves}
    return _values(question, _play(question))


def study(question: Question) -> tuple[Values, Odds]:
    """The values of a decision other than insurance, and the chances that explain them."""
    play = _play(question)
    return _values(question, play), play.chances()


def _play(question: Question) -> Play:
    return Play(question.rules, question.up, np.array(question.unseen), question.hand)


def _values(question: Question, play: Play) -> Values:
    rules, hand, up, moves = question.rules, question.hand, question.up, question.moves
    shoe = np.array(question.unseen)
    found = play.moves(0, double=True) | {Move.SURRENDER: -HALF_A_BET}
    if question.hands == 1 and tuple(sorted(hand)) == NATURAL:
        found[Move.STAND] = natural(rules, play, 0)
    if Move.SPLIT in moves:
        found[Move.SPLIT] = split(rules, up, shoe, hand[0], question.hands)
    if Move.REDEAL in moves:
        found[Move.REDEAL] = Opening(rules, up, shoe).redeal(shoe)
    return {move: found[move] for move in moves}
