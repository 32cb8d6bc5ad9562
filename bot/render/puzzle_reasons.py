"""Why a problem's best move is the best, in words that are true of that very hand."""

from msgspec.structs import asdict

from bot.api.phrase import Phrase, Template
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
    points = total(problem.hand).points
    facts = asdict(problem.odds) | {
        "up": [problem.up],
        "points": points,
        "with_ten": points + 10,
        "cost": -problem.values[problem.runner_up],
    }
    main = _for_the_best(problem)(**facts)
    if problem.seen:
        return words.general.WORDS(words=[_seen(problem), _shifted_odds(problem) or main])
    aside = _against_the_tempting(problem)
    return words.general.WORDS(words=[main, aside(**facts) if aside else None])


def _for_the_best(problem: Problem) -> Template:
    points, soft = total(problem.hand)
    match problem.best:
        case Move.HIT if points <= (16 if soft else 11):
            return reasons.HIT_FREE
        case Move.HIT:
            return reasons.HIT_SOFT if soft else reasons.HIT_HARD
        case Move.STAND:
            return reasons.STAND_HIGH if soft or points > 17 else reasons.STAND_LOW
        case Move.DOUBLE:
            return reasons.DOUBLE_SOFT if soft else reasons.DOUBLE_HARD
        case Move.SPLIT if problem.values[Move.SPLIT] < 0:
            return reasons.SPLIT_TO_SAVE
        case Move.SPLIT:
            return reasons.SPLIT_ACES if soft else reasons.SPLIT_TO_GAIN
    return reasons.SURRENDER if problem.best is Move.SURRENDER else reasons.REDEAL


def _against_the_tempting(problem: Problem) -> Template | None:
    """When hitting or standing is best, why not to do something bolder."""
    plain, values, tempting = (Move.HIT, Move.STAND), problem.values, problem.runner_up
    if problem.best not in plain:
        return None
    if tempting in plain and Move.SPLIT in values:
        tempting = Move.SPLIT
    match tempting:
        case Move.DOUBLE if values[tempting] < 0:
            return reasons.NO_DOUBLE_BEHIND
        case Move.DOUBLE:
            return reasons.NO_DOUBLE_DRAW if problem.best is Move.HIT else reasons.NO_DOUBLE_SPOILS
        case Move.SPLIT:
            return reasons.NO_SPLIT_BEHIND if values[tempting] < 0 else reasons.NO_SPLIT_AHEAD
        case Move.SURRENDER | Move.REDEAL:
            return reasons.NO_GIVING_UP
    return None


def _seen(problem: Problem) -> Phrase:
    named = {1: reasons.SEEN_ACES, 10: reasons.SEEN_TENS}
    template = reasons.SEEN_CONFIRM if problem.best is problem.chart else reasons.SEEN_CHANGE
    return template(
        chart=figures.move(problem.chart),
        best=figures.move(problem.best),
        values=[named.get(pips, reasons.SEEN_PIPS)(pips=pips) for pips in problem.telling],
    )


def _shifted_odds(problem: Problem) -> Phrase | None:
    """Of the odds that the cards seen moved in the best move's favour, those that moved most."""
    best, now, usual = (
        problem.best,
        asdict(problem.odds),
        asdict(problem.usual_odds or problem.odds),
    )
    rival = problem.runner_up if best is problem.chart else problem.chart

    def favour(name: str) -> float:
        gap = _HELPED_BY[name].get(best, 0) - _HELPED_BY[name].get(rival, 0)
        return float(now[name] - usual[name]) * ((gap > 0) - (gap < 0))

    name = max(_HELPED_BY, key=favour)
    if favour(name) < _LEAST_SHIFT:
        return None
    return reasons.SEEN_SHIFTS[name](now=now[name], usual=usual[name])
