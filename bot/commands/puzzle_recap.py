"""The recap of a day's puzzle: who scored what, and the hand that most got wrong."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from bot.api.phrase import Phrase
from bot.api.replies import Reply, Sheet
from bot.casino.state.casino import Casino
from bot.casino.stored.puzzle_results import PlayedDay
from bot.commands.puzzle_boards import day_board
from bot.persistence.queries.puzzles import Alike
from bot.persistence.store import Store
from bot.render import figures, words
from bot.render.cards import hand_total
from bot.render.puzzle_reasons import why

NAMED_ON_A_SHEET = 30
NAMED_IN_A_LINE = 6


@dataclass(frozen=True)
class Recap:
    played: PlayedDay
    outcomes: list[Alike]
    best: list[tuple[int, str]]

    @property
    def players(self) -> int:
        return sum(each.players for each in self.outcomes)

    def reply(self) -> Reply:
        said, lines = words.puzzle_results, words.general.LINES
        title = said.RECAP(day=date.fromisoformat(self.played.day))
        streak = said.SHARED_STREAK(count=self.played.streak.days)
        turnout = words.general.DOTS(parts=[said.PLAYED(count=self.players), streak])
        hardest = self._hardest()
        parts = lines(lines=self.scores(NAMED_ON_A_SHEET)), lines(lines=hardest)
        scores = words.general.PARTS(parts=[turnout, *self.scores(NAMED_IN_A_LINE)])
        text = [
            words.general.SECTION(title=title, body=scores),
            words.general.WORDS(words=[*hardest, said.TODAYS_IS_OPEN()]),
        ]
        return Reply(lines(lines=text), sheet=Sheet(title, parts, turnout), offers=(said.TODAYS,))

    def scores(self, most_named: int) -> list[Phrase]:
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

    def _hardest(self) -> list[Phrase | None]:
        """Of hands that were missed equally often, the later one is taken, as it is the harder."""
        said = words.puzzle_results
        missed_by, number = max(
            (sum(each.players for each in self.outcomes if each.missed >> number & 1), number)
            for number in range(len(self.played.problems))
        )
        if not missed_by:
            return [said.NONE_MISSED()]
        problem = self.played.problems[number]
        return [
            said.MOST_MISSED(count=missed_by, players=self.players),
            said.HAND(cards=problem.hand, total=hand_total(problem.hand), up=[problem.up]),
            said.SEEN(cards=problem.seen) if problem.seen else None,
            said.ANSWER(move=figures.move(problem.best), why=why(problem)),
        ]


async def read(store: Store, casino: Casino, played: PlayedDay) -> Recap | None:
    """None if bans, merges or `forget` have left fewer than two players to tell of."""
    board = day_board(casino, played.day)
    best = await store.puzzles.best(board, NAMED_ON_A_SHEET)
    recap = Recap(played, await store.puzzles.outcomes(board), best)
    return recap if recap.players > 1 else None
