"""What must hold after a trial. Each check yields a sentence for every breach that it finds."""

import bisect
import itertools
from collections import defaultdict

from benchmarks.support.discord_program import UNHURRIED
from benchmarks.support.trial.fleet import half_of

BUY_IN = 100 * UNHURRIED["buy_in"]
BET = 500
CROSSING_SECONDS = 3


def _fits(seen, hand):
    """A player may already have bet on the next round, or have begun a new season."""
    if not seen.ended:
        return hand.cards[: len(seen.cards)] == seen.cards and {*seen.dealer} <= {*hand.dealer}
    return (
        seen.net == hand.net
        and seen.number in (None, hand.number)
        and seen.cards in ((), hand.cards)
        and seen.dealer in ((), hand.dealer)
        and seen.chips in (None, BUY_IN + hand.score, BUY_IN + hand.score - BET, BUY_IN)
    )


def shown_but_not_kept(place, sightings, hands):
    """Each hand and result that a place showed is stored, in that order, and none went back."""
    for seen, complaint in _out_of_order(sightings, hands):
        if not _is_crossing(seen, sightings, hands):
            yield f"{place} {complaint}"


def crossings(sightings, hands):
    """How often a hand went back for a moment, which is no breach."""
    return sum(_is_crossing(seen, sightings, hands) for seen, _ in _out_of_order(sightings, hands))


def _is_crossing(seen, sightings, hands):
    """A process's older edit may land just after its answer to a click. It then draws again."""
    own = [each for each in sightings if each.player == seen.player]
    index = next(i for i, each in enumerate(own) if each is seen)
    if not 0 < index < len(own) - 1:
        return False
    before, after = own[index - 1], own[index + 1]
    return (
        before.by == seen.by == after.by
        and after.at - before.at < CROSSING_SECONDS
        and any(_fits(seen, hand) for hand in hands.get(seen.player, []))
    )


def _out_of_order(sightings, hands):
    reached, fullest, settled = defaultdict(int), {}, set()
    for seen in sightings:
        own, first = hands.get(seen.player, []), reached[seen.player]
        if not seen.ended and (seen.player, first) in settled:
            first += 1  # The next hand may begin with the same cards.
        index = next((i for i in range(first, len(own)) if _fits(seen, own[i])), None)
        if index is None:
            yield seen, f"showed {seen}, but from then on is stored: {own[first : first + 2]}"
            continue
        reached[seen.player] = index
        if seen.ended:
            settled.add((seen.player, index))
        before = fullest.get((seen.player, index), seen)
        if len(seen.cards) >= len(before.cards):
            fullest[seen.player, index] = seen
        elif seen.cards:
            yield seen, f"took back a card, when it showed {seen} after {before}"


def not_paid_once(hands, payments):
    """The ledger has one win or loss for each round that was no push, and no round is repeated."""
    for name in hands.keys() | payments.keys():
        own = hands.get(name, [])
        if [hand.net for hand in own if hand.net] != payments.get(name, []):
            yield f"the ledger does not pay each of the rounds of {name} once"
        if any(one.number >= later.number for one, later in itertools.pairwise(own)):
            yield f"{name} played a round twice"


def seasons_not_ended_once(seasons):
    for casino, ended, repeated_prizes in seasons:
        if ended != 1 or repeated_prizes:
            yield f"casino {casino} ended {ended} seasons, and repeated {repeated_prizes} prizes"


def second_writers(writes):
    """A casino is written from one half, and only by the last process there to take a lease."""
    leaders, halves = {}, {}
    for process, casino, _ in writes:
        half = half_of(process)
        if casino is None:
            leaders[half] = process
        elif halves.setdefault(casino, half) != half:
            yield f"casino {casino} was written from both halves"
        elif leaders.setdefault(half, process) != process:
            yield f"{process} wrote to casino {casino} after {leaders[half]} had taken over"


def late_words_on_discord(exchanges, writes):
    """Once a new leader has sent anything that changes Discord, the one before it sends nothing."""
    terms = defaultdict(list)
    for process, casino, at in writes:
        if casino is None:
            terms[process].append(at)
    newest = {}
    for each in sorted(exchanges, key=lambda exchange: exchange.at):
        if each.method != "GET":
            began = max((at for at in terms[each.process] if at <= each.at), default=0)
            latest, leader = newest.get(half_of(each.process), (0, None))
            if began >= latest:
                newest[half_of(each.process)] = began, each.process
            else:
                yield f"{each.process} sent {each.method} {each.path} after {leader} had spoken"


def late_words_on_irc(shown):
    newest = 0
    for line in shown:
        if line.by < newest:
            yield f"on IRC, an old connection spoke after a new one had: {line.text}"
        newest = max(newest, line.by)


def tracebacks(logs):
    for process, log in logs.items():
        if "Traceback" in log:
            yield f"{process} logged: {log[log.index('Traceback') :][:3000]}"


def most_in_a_second(times):
    """In any second, and not only those that begin on the clock's tick.

    >>> most_in_a_second([0.0, 0.6, 1.2, 1.5, 3.0])
    3
    """
    times = sorted(times)
    return max(bisect.bisect_left(times, at + 1) - index for index, at in enumerate(times))


def least_gap(times):
    return min(later - one for one, later in itertools.pairwise(sorted(times)))
