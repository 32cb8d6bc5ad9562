"""The recap of a day's puzzle: who scored what, and the hand that most got wrong."""

from collections import Counter
from collections.abc import Awaitable
from dataclasses import dataclass

from msgspec.structs import replace

from bot.api.keys import outlet_of
from bot.api.phrase import Phrase
from bot.api.replies import Reply, Sheet
from bot.casino import news_queue
from bot.casino.puzzle import results
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.puzzle_results import PlayedDay
from bot.coach.problems import Problem
from bot.commands.call import Call
from bot.commands.puzzle.boards import day_board
from bot.persistence.queries.puzzles import Alike
from bot.persistence.store import Store
from bot.render import figures, words
from bot.render import puzzle as wording
from bot.render.puzzle_reasons import why

NAMED_ON_A_SHEET = 30
NAMED_IN_A_LINE = 6
WORD = "recap"
_OFFER = words.puzzle_results.YESTERDAYS


@dataclass(frozen=True)
class Recap:
    played: PlayedDay
    outcomes: list[Alike]
    best: list[tuple[int, str]]

    @property
    def players(self) -> int:
        return sum(each.players for each in self.outcomes)

    def reply(self) -> Reply:
        """Its text is two lines, for a platform that limits how many are sent."""
        said, lines = words.puzzle_results, words.general.LINES
        parts = [lines(lines=self._scores(NAMED_ON_A_SHEET))]
        if hardest := self._hardest():
            problem, heading = hardest
            hand = wording.hand(problem)
            seen = [said.SEEN(), said.CARDS(cards=problem.seen)] if problem.seen else []
            answer = said.ANSWER(move=figures.move(problem.best), why=why(problem))
            parts += [lines(lines=[heading, hand, *seen]), answer]
            seen_in_line = words.general.WORDS(words=seen) if seen else None
            lesson = words.general.DOTS(parts=[heading, hand, seen_in_line, answer])
        else:
            parts.append(lesson := said.NONE_MISSED())
        ending = words.general.WORDS(words=[lesson, said.TODAYS_IS_OPEN()])
        text = lines(lines=[words.general.DOTS(parts=self.in_brief()), ending])
        sheet = Sheet(said.RECAP(), tuple(parts), self._turnout(), share=_OFFER.command)
        return Reply(text, sheet=sheet, offers=(said.TODAYS,))

    def in_brief(self) -> list[Phrase]:
        """Who scored what, which gives no answer away."""
        title = words.general.SECTION(title=words.puzzle_results.RECAP(), body=self._turnout())
        return [title, *self._scores(NAMED_IN_A_LINE)]

    def _turnout(self) -> Phrase:
        played = words.puzzle_results.PLAYED(count=self.players)
        streak = words.puzzle_results.SHARED_STREAK(count=self.played.streak.days)
        return words.general.DOTS(parts=[played, streak])

    def _scores(self, most_named: int) -> list[Phrase]:
        """A phrase for each score. Names are given from the top, and the rest are counted."""
        said, found = words.puzzle_results, []
        counts = Counter[int]()
        for each in self.outcomes:
            counts[each.score] += each.players
        for score, count in sorted(counts.items(), reverse=True):
            who = [
                said.NAME(who=name) for theirs, name in self.best[:most_named] if theirs == score
            ]
            if rest := count - len(who):
                who.append((said.MORE if who else said.PLAYERS)(count=rest))
            right = said.OUT_OF(right=score, of=len(self.played.problems))
            found.append(said.SCORED(score=right, who=who))
        return found

    def _hardest(self) -> tuple[Problem, Phrase] | None:
        """The hand that most got wrong, with a heading. A tie goes to the later, harder one."""
        wrong, number = max(
            (sum(each.players for each in self.outcomes if each.missed >> number & 1), number)
            for number in range(len(self.played.problems))
        )
        said = words.puzzle_results
        heading = said.MISSED_BY(title=said.HARDEST(), wrong=wrong, players=self.players)
        return (self.played.problems[number], heading) if wrong else None


async def read(store: Store, casino: Casino, played: PlayedDay) -> Recap | None:
    """None if bans, merges or `forget` have left fewer than two players to tell of."""
    board = day_board(casino, played.day)
    best = await store.puzzles.best(board, NAMED_ON_A_SHEET)
    recap = Recap(played, await store.puzzles.outcomes(board), best)
    return recap if recap.players > 1 else None


def on_request(call: Call) -> Awaitable[Reply]:
    none = Refusal(words.puzzle_results.NO_RECAP(), words.puzzle_results.TODAYS)
    if not (played := results.yesterday(call.casino)):
        raise none
    results.close(call.casino, played)

    async def answer() -> Reply:
        if not (recap := await read(call.store, call.casino, played)):
            raise none
        return recap.reply()

    return answer()


async def below_result(call: Call, reply: Reply) -> Reply:
    """Add yesterday's scores to a member's result, if no channel on their platform gets news."""
    casino, outlet = call.casino, outlet_of(call.who.identity)
    played = results.yesterday(casino)
    if not played or outlet in map(outlet_of, news_queue.channels(casino)):
        return reply
    if not (recap := await read(call.store, casino, played)):
        return reply
    reply = reply.with_notes(*recap.in_brief(), words.puzzle_results.REST_OF_RECAP())
    return replace(reply, offers=(*reply.offers, _OFFER))
