"""Why a problem's best move is the best, in words that are true of that very hand."""

from msgspec.structs import asdict

from bot.api.phrase import Phrase
from bot.coach.problems import Problem
from bot.engine.cards import total
from bot.engine.moves import Move
from bot.render import figures, words
from bot.render.words import puzzle_reasons as reasons

_HELPED_BY = {
    "hit_busts": {Move.HIT: -1, Move.DOUBLE: -1},
    "dealer_busts": {Move.HIT: 1, Move.STAND: 2, Move.DOUBLE: 3, Move.SPLIT: 3},
    "hit_strong": {Move.HIT: 1, Move.DOUBLE: 2},
}
"""For some of the odds, a ranking of how much each move gains when they rise. The default is 0."""
_LEAST_SHIFT = 0.002
"""A smaller change in the odds is not worth telling."""


def why(problem: Problem) -> Phrase:
    if problem.seen:
        sentences = _seen(problem), _shifted_odds(problem) or _for_the_best(problem)
        return words.general.WORDS(words=sentences)
    return words.general.WORDS(words=(_for_the_best(problem), _against_the_tempting(problem)))


def _for_the_best(problem: Problem) -> Phrase:
    (points, soft), up, odds = total(problem.hand), [problem.up], problem.odds
    dealer_busts, hit_busts, stand_wins = odds.dealer_busts, odds.hit_busts, odds.stand_wins
    wins, loses = odds.double_wins, odds.double_loses
    match problem.best:
        case Move.HIT if points <= (16 if soft else 11):
            return reasons.HIT_FREE()
        case Move.HIT if soft:
            return reasons.HIT_SOFT(points=points, up=up, stand_wins=stand_wins)
        case Move.HIT:
            return reasons.HIT_HARD(
                points=points, up=up, dealer_busts=dealer_busts, hit_busts=hit_busts
            )
        case Move.STAND if soft or points > 17:
            return reasons.STAND_HIGH(
                points=points, up=up, stand_wins=stand_wins, stand_loses=odds.stand_loses
            )
        case Move.STAND:
            return reasons.STAND_LOW(up=up, dealer_busts=dealer_busts, hit_busts=hit_busts)
        case Move.DOUBLE if soft:
            return reasons.DOUBLE_SOFT(
                up=up, dealer_busts=dealer_busts, double_wins=wins, double_loses=loses
            )
        case Move.DOUBLE:
            return reasons.DOUBLE_HARD(
                points=points, with_ten=points + 10, up=up, double_wins=wins, double_loses=loses
            )
        case Move.SPLIT if problem.values[Move.SPLIT] < 0:
            return reasons.SPLIT_TO_SAVE(points=points, up=up)
        case Move.SPLIT:
            return reasons.SPLIT_ACES() if soft else reasons.SPLIT_TO_GAIN(points=points, up=up)
        case Move.SURRENDER:
            cost = -problem.values[problem.runner_up]
            return reasons.SURRENDER(stand_wins=stand_wins, hit_busts=hit_busts, cost=cost)
    return reasons.REDEAL(stand_wins=stand_wins, hit_busts=hit_busts)


def _against_the_tempting(problem: Problem) -> Phrase | None:
    """When hitting or standing is best, why not to do something bolder."""
    plain, values, tempting = (Move.HIT, Move.STAND), problem.values, problem.runner_up
    if problem.best not in plain:
        return None
    if tempting in plain and Move.SPLIT in values:
        tempting = Move.SPLIT
    match tempting:
        case Move.DOUBLE if values[tempting] < 0:
            return reasons.NO_DOUBLE_BEHIND()
        case Move.DOUBLE:
            return (
                reasons.NO_DOUBLE_DRAW() if problem.best is Move.HIT else reasons.NO_DOUBLE_SPOILS()
            )
        case Move.SPLIT:
            return (
                reasons.NO_SPLIT_BEHIND(up=[problem.up])
                if values[tempting] < 0
                else reasons.NO_SPLIT_AHEAD()
            )
        case Move.SURRENDER | Move.REDEAL:
            return reasons.NO_GIVING_UP()
    return None


def _seen(problem: Problem) -> Phrase:
    named = {1: reasons.SEEN_ACES(), 10: reasons.SEEN_TENS()}
    values = [named.get(pips) or reasons.SEEN_PIPS(pips=pips) for pips in problem.telling]
    chart = figures.move(problem.chart)
    return reasons.SEEN_CHANGE(chart=chart, best=figures.move(problem.best), values=values)


def _shifted_odds(problem: Problem) -> Phrase | None:
    """Of the odds that the cards seen moved in the best move's favour, those that moved most."""
    best, rival = problem.best, problem.chart
    now, usual = asdict(problem.odds), asdict(problem.usual_odds or problem.odds)

    def favour(name: str) -> float:
        gap = _HELPED_BY[name].get(best, 0) - _HELPED_BY[name].get(rival, 0)
        return float(now[name] - usual[name]) * ((gap > 0) - (gap < 0))

    name = max(_HELPED_BY, key=favour)
    if favour(name) < _LEAST_SHIFT:
        return None
    return reasons.SEEN_SHIFTS[name](now=now[name], usual=usual[name])
