"""The value of each move in one decision."""

import numpy as np

from bot.coach.analysis.opening import HALF_A_BET, NATURAL, Opening, insurance, natural
from bot.coach.analysis.play import Play, split
from bot.coach.questions import Question, Values
from bot.engine.moves import Move


def values(question: Question) -> Values:
    """In first bets, for each move on offer. For a split hand, those of that hand alone."""
    rules, hand, up, moves = question.rules, question.hand, question.up, question.moves
    shoe = np.array(question.unseen)
    if Move.DECLINE in moves:
        found = insurance(shoe)
    else:
        play = Play(rules, up, shoe, hand)
        found = play.moves(0, double=True) | {Move.SURRENDER: -HALF_A_BET}
        if question.hands == 1 and tuple(sorted(hand)) == NATURAL:
            found[Move.STAND] = natural(rules, play, 0)
        if Move.SPLIT in moves:
            found[Move.SPLIT] = split(rules, up, shoe, hand[0], question.hands)
        if Move.REDEAL in moves:
            found[Move.REDEAL] = Opening(rules, up, shoe).redeal(shoe)
    return {move: found[move] for move in moves}
