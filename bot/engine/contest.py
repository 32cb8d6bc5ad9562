"""A tournament's stages, cuts and ranks. It deals no cards: it is told each hand's stacks.

>>> contest = Contest.among([7, 8, 9])
>>> contest.finish_hand({7: 0, 8: 150_000, 9: 90_000}, heard={7, 8, 9})
{7: <Exit.BROKE: 'broke'>}
>>> contest.withdraw(9)
>>> [(each.player, each.rank, each.points) for each in contest.finishes()]
[(8, 1, 6), (9, 2, 2), (7, 3, 1)]

An entrant who never bets or moves gets no rank, and makes no difference to anyone else's.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.engine.money import CHIP
from bot.engine.rules import MOST_SEATS, ORDINARY_SEATS, Rules

STACK = 1000 * CHIP
MIN_BET = 20 * CHIP
BET_STEP = 10 * CHIP
QUALIFIER_HANDS = 10
FINAL_HANDS = 12
PLAY_OFF_HANDS = 3
CUTS = (4, 7, 10)
SILENT_HANDS = 5
LATE_HANDS = 3
"""A qualifier takes latecomers until this many hands have been dealt."""
WINNERS_BONUS = 3


class Stage(StrEnum):
    QUALIFIER = "qualifier"
    TIE_BREAK = "tie_break"
    """Entrants are tied for the last seats in the final, so the contest waits for `break_tie`."""
    FINAL = "final"
    OVER = "over"


class Exit(StrEnum):
    BROKE = "broke"
    SILENT = "silent"
    WITHDRAWN = "withdrawn"
    CUT = "cut"
    BEHIND = "behind"
    """The entrant played a stage to its end, and others had more chips."""


class Contestant(Struct, omit_defaults=True):
    stack: int = STACK
    """Their chips after the last hand. Someone who went out in a hand keeps the earlier stack."""
    silent_hands: int = 0
    exit: Exit | None = None
    out_at: int = 0
    """Orders those who are out: 2n for going out during hand n, and 2n + 1 for just after it."""
    acted: bool = True
    """False until they first bet or move. Contests that were stored without it count everyone."""
    left_with: int | None = None
    """The last few chips of someone who went out for having too few."""


class Finish(NamedTuple):
    player: int
    rank: int
    points: int
    stack: int | None = None
    """Their chips after the last hand. None if they had gone by then, and in older results."""


class Contest(Struct):
    field: dict[int, Contestant]
    """Every entrant by their player number, in the order in which they entered."""
    stage: Stage
    hands: int = 0
    """How many hands of this stage have been played."""
    all_hands: int = 0
    cut_due: bool = False
    """A cut is still owed, as the smallest stacks were tied or an entrant had yet to act."""
    gone_since_cut: bool = False
    """Someone has gone out since the last cut, which spares the others the next one."""

    @classmethod
    def among(cls, players: Iterable[int]) -> "Contest":
        field = {player: Contestant(acted=False) for player in players}
        return cls(field, Stage.QUALIFIER if len(field) > ORDINARY_SEATS else Stage.FINAL)

    def left(self) -> list[int]:
        return [player for player, each in self.field.items() if each.exit is None]

    def rules(self, table: Rules) -> Rules:
        """The rules of this stage: the table's for the cards, and its own for bets and seats."""
        final = self.stage is Stage.FINAL
        return replace(
            table,
            funding="tournament",
            seats=ORDINARY_SEATS if final else MOST_SEATS,
            turns="in_order" if final else "common",
            surrender="none" if table.surrender == "redeal" else table.surrender,
            min_bet=MIN_BET,
            max_bet=STACK,
            bet_step=BET_STEP,
            seats_per_player=1,
            gather_seconds=0,
            rotate_rounds=0,
            hints=False,
            show_shoe=False,
        )

    # What happens

    def enter_late(self, player: int, dealt: int) -> None:
        """Add an entrant to a qualifier in which `dealt` hands have been dealt."""
        stack = self.late_stack(dealt)
        assert stack and player not in self.field
        self.field[player] = Contestant(stack, acted=False)

    def hear(self, players: Iterable[int]) -> None:
        """Note that these entrants have bet or moved, in a hand that they may never finish."""
        for player in players:
            self.field[player].acted = True

    def finish_hand(
        self, stacks: Mapping[int, int], heard: Collection[int], leaving: Collection[int] = ()
    ) -> dict[int, Exit]:
        """Count a finished hand, and return who is now out and why.

        `stacks` has those who were dealt into it, which a latecomer may not have been. `heard` are
        those who bet or moved themselves in it, and were not played by a timeout.
        """
        before = [player for player in self.left() if player in stacks]
        self.hands += 1
        self.all_hands += 1
        for player in before:
            each = self.field[player]
            each.acted |= player in heard
            each.silent_hands = 0 if player in heard else each.silent_hands + 1
            if player in leaving:
                self._put_out([player], Exit.WITHDRAWN, 2 * self.all_hands)
            elif stacks[player] < MIN_BET:
                self._put_out([player], Exit.BROKE, 2 * self.all_hands)
                each.left_with = stacks[player]
            elif each.silent_hands >= SILENT_HANDS:
                self._put_out([player], Exit.SILENT, 2 * self.all_hands)
            else:
                each.stack = stacks[player]
        if self.stage is Stage.FINAL:
            self._cut()
        self._go_on()
        return {player: why for player in before if (why := self.field[player].exit)}

    def withdraw(self, *players: int) -> None:
        """Take entrants out between hands. They rank as if they had gone out in the next.

        With or without any, this ends the contest if nobody is left to play against.
        """
        self._put_out(players, Exit.WITHDRAWN, 2 * self.all_hands + 2)
        if self.stage is Stage.TIE_BREAK:
            self._end_qualifier()
        elif self._is_decided():
            self.stage = Stage.OVER

    def break_tie(self, value_lost: Mapping[int, float]) -> None:
        """Choose the finalists.

        Between equal stacks, whoever kept closest to basic strategy goes on, and then whoever
        entered first.
        """
        best = sorted(self._candidates(), key=lambda p: (self._lead(p), value_lost.get(p, 0)))
        finalists = best[: self._finalists()]
        self._put_out(set(self.left()) - set(finalists), Exit.BEHIND, 2 * self.all_hands + 1)
        self.stage = Stage.FINAL if len(finalists) > 1 else Stage.OVER
        if self.stage is Stage.FINAL:
            self.field |= {player: Contestant() for player in finalists}
            self.hands, self.gone_since_cut = 0, False
            self.all_hands += 1  # so that no finalist ranks with someone who withdrew before it

    # How things stand

    def late_stack(self, dealt: int) -> int | None:
        """What a latecomer starts with once `dealt` hands have been dealt. None if it is closed."""
        is_open = self.stage is Stage.QUALIFIER and dealt < LATE_HANDS
        return STACK - dealt * MIN_BET if is_open else None

    @property
    def had_qualifier(self) -> bool:
        return len(self.field) > ORDINARY_SEATS

    def next_cut(self) -> int | None:
        """The hand after which the smallest stack is out, as things stand."""
        if self.stage is not Stage.FINAL or len(self.left()) <= 2:
            return None
        cuts = [self.hands + 1] * self.cut_due + [hand for hand in CUTS if hand > self.hands]
        return next((hand for hand in cuts[self.gone_since_cut :] if hand < FINAL_HANDS), None)

    def in_danger(self) -> list[int]:
        """Those who would be out if the next cut, or the qualifier's end, came now."""
        left = self.left()
        stacks = sorted(self.field[player].stack for player in left)
        if self.stage is Stage.QUALIFIER and len(left) > ORDINARY_SEATS:
            line = stacks[-ORDINARY_SEATS - 1]
        elif self.next_cut():
            line = stacks[0]
        else:
            return []
        return [p for p in left if self.field[p].stack <= line] if line < stacks[-1] else []

    def finishes(self) -> list[Finish]:
        """Best first, with ties sharing a rank. Each gets a point, and one for everyone behind."""
        ranked = sorted((p for p, each in self.field.items() if each.acted), key=self._lead)
        leads = list(map(self._lead, ranked))
        found = []
        for player in ranked:
            ahead = bisect_left(leads, self._lead(player))
            behind = len(leads) - bisect_right(leads, self._lead(player))
            points = behind + 1 + (0 if ahead else WINNERS_BONUS)
            found.append(Finish(player, ahead + 1, points, self._final_stack(self.field[player])))
        return found

    def _final_stack(self, each: Contestant) -> int | None:
        """Whoever had gone earlier has none, as theirs may be larger than the winner's."""
        if each.exit in (Exit.WITHDRAWN, Exit.SILENT) or 0 < each.out_at < 2 * self.all_hands:
            return None
        return each.left_with if each.exit is Exit.BROKE else each.stack

    def settled(self) -> list[Finish]:
        """Those of `finishes` that nothing can change any more.

        None is settled while someone may yet enter or first act, as they would go ahead of everyone
        who is out, nor while a tie-break may bring someone back. Whoever has withdrawn since the
        last hand is still to be compared with those who go out in the next.
        """
        if self.stage is Stage.OVER:
            return self.finishes()
        if self.stage is Stage.TIE_BREAK or self.late_stack(self.hands) or self.awaits_someone():
            return []
        latest = 2 * self.all_hands + 1
        return [each for each in self.finishes() if 0 < self.field[each.player].out_at <= latest]

    def awaits_someone(self) -> bool:
        """Whether anyone who is still in has yet to bet or move."""
        return not all(self.field[player].acted for player in self.left())

    def _is_decided(self) -> bool:
        """Whether nobody is left to play against. The last one in must first have acted."""
        return len(self.left()) < 2 and not self.awaits_someone()

    def _lead(self, player: int) -> tuple[bool, int, int]:
        """A key that sorts entrants from best to worst."""
        each = self.field[player]
        return each.exit is not None, -each.out_at, -each.stack

    def _put_out(self, players: Iterable[int], why: Exit, when: int) -> None:
        for player in players:
            self.field[player].exit, self.field[player].out_at = why, when
            self.gone_since_cut = True

    def _with_stack(self, stack: int) -> list[int]:
        return [player for player in self.left() if self.field[player].stack == stack]

    def _cut(self) -> None:
        self.cut_due |= self.hands in CUTS
        left = self.left()
        # Nobody who plays is cut in favour of someone who may never come.
        if not self.cut_due or self.hands >= FINAL_HANDS or self.awaits_someone():
            return
        if len(left) > 2 and not self.gone_since_cut:
            smallest = self._with_stack(min(self.field[player].stack for player in left))
            if len(smallest) > 1:
                return
            self._put_out(smallest, Exit.CUT, 2 * self.all_hands + 1)
        self.cut_due = self.gone_since_cut = False

    def _go_on(self) -> None:
        left = self.left()
        if self.stage is Stage.QUALIFIER:
            if self._is_decided() or self.hands >= QUALIFIER_HANDS:
                self._end_qualifier()
            return
        if left and self.hands >= FINAL_HANDS:
            leaders = self._with_stack(max(self.field[player].stack for player in left))
            self._put_out(set(left) - set(leaders), Exit.BEHIND, 2 * self.all_hands + 1)
        if self._is_decided() or self.hands >= FINAL_HANDS + PLAY_OFF_HANDS:
            self.stage = Stage.OVER

    def _end_qualifier(self) -> None:
        leads, count = sorted(map(self._lead, self._candidates())), self._finalists()
        if len(leads) > count and leads[count - 1] == leads[count]:
            self.stage = Stage.TIE_BREAK
        else:
            self.break_tie({})

    def _finalists(self) -> int:
        return min(ORDINARY_SEATS, max(2, len(self.left())))

    def _candidates(self) -> list[int]:
        """Who may reach the final. It needs two, so those whom the last hand broke count too."""
        just_broke = Exit.BROKE, 2 * self.all_hands
        field = self.field.items()
        return [p for p, each in field if not each.exit or (each.exit, each.out_at) == just_broke]
