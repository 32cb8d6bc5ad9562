"""A tournament in words."""

from collections.abc import Mapping, Sequence

from bot.api.phrase import Moment, Phrase
from bot.api.replies import Field, Fields, Leaderboard, Row, Sheet
from bot.api.views.table import SeatView, TableView
from bot.api.views.tournament import TournamentView
from bot.engine import contest
from bot.engine.contest import Exit, Finish, Stage
from bot.engine.rules import ORDINARY_SEATS
from bot.render import figures, words
from bot.render.words import tournaments

NAMED = ORDINARY_SEATS
_ON_A_SHEET = 20


def stage(which: Stage, names: Sequence[str]) -> Phrase:
    if which is Stage.FINAL:
        return tournaments.FINAL(
            who=names, stack=contest.STACK, count=contest.FINAL_HANDS, cuts=contest.CUTS
        )
    return words.general.WORDS(
        words=[
            tournaments.QUALIFIER(count=len(names)),
            tournaments.QUALIFIER_LENGTH(count=contest.QUALIFIER_HANDS),
            tournaments.QUALIFIER_PLACES(count=ORDINARY_SEATS),
            tournaments.QUALIFIER_RULES(stack=contest.STACK),
            tournaments.LATECOMERS(hand=contest.LATE_HANDS),
        ]
    )


def hand(view: TournamentView) -> Phrase:
    """Names the hand that is being played or bet on, such as the third of the final."""
    if view.stage is Stage.TIE_BREAK:
        return tournaments.BREAKING_TIE()
    if view.stage is Stage.QUALIFIER:
        return tournaments.HAND_OF_QUALIFIER(hand=view.hand, hands=contest.QUALIFIER_HANDS)
    if view.hand > contest.FINAL_HANDS:
        extra = view.hand - contest.FINAL_HANDS
        return tournaments.HAND_OF_PLAY_OFF(hand=extra, hands=contest.PLAY_OFF_HANDS)
    return tournaments.HAND_OF_FINAL(hand=view.hand, hands=contest.FINAL_HANDS)


def call_to_bet(view: TableView, seat: SeatView) -> Phrase:
    low, high = view.rules.min_bet, view.rules.largest_bet(seat.chips)
    return tournaments.TO_BET(who=seat.person.label, chips=seat.chips, low=low, high=high)


def standings(view: TournamentView) -> Phrase:
    stacks = [
        (tournaments.STANDING_IN_DANGER if each.in_danger else tournaments.STANDING)(
            who=each.name, stack=each.stack
        )
        for each in view.stacks[:NAMED]
    ]
    more = len(view.stacks) - NAMED
    leaders = (tournaments.LEADERS_AND_MORE if more > 0 else tournaments.LEADERS)(
        stacks=stacks, count=more
    )
    cut = tournaments.NEXT_CUT(hand=view.next_cut) if view.next_cut else None
    return words.general.DOTS(parts=[hand(view), leaders, cut, still_open(view)])


def still_open(view: TournamentView) -> Phrase | None:
    if view.late_stack is None:
        return None
    return tournaments.STILL_OPEN(stack=view.late_stack, hand=contest.LATE_HANDS)


def sign_up_sheet(table: str, start: Moment, entrants: int, notes: Sequence[Phrase]) -> Sheet:
    facts = (
        Field(words.sign_up.STARTS(), words.sign_up.START(start=start)),
        Field(tournaments.ENTRANTS(), tournaments.NUMBER(number=entrants)),
    )
    return Sheet(tournaments.TITLE(table=table), (Fields(facts),), notes=tuple(notes))


def sheet(table: str, view: TournamentView, reader: int) -> Sheet:
    """The largest stacks, and the reader's wherever it is."""
    rows = tuple(
        Row(
            each.rank,
            each.name,
            tournaments.AMOUNT(amount=each.stack),
            (tournaments.IN_DANGER(),) * each.in_danger,
            own=each.player == reader,
        )
        for number, each in enumerate(view.stacks)
        if number < _ON_A_SHEET or each.player == reader
    )
    left = tournaments.LEFT_IN(count=view.left, entrants=view.entrants)
    cut = tournaments.NEXT_CUT(hand=view.next_cut) if view.next_cut else None
    about = words.general.DOTS(parts=[hand(view), left, cut])
    return Sheet(
        tournaments.TITLE(table=table),
        (Leaderboard(rows, medals=False),),
        about,
        notes=tuple(filter(None, [still_open(view)])),
        share="tournament",
    )


def outs(names: Mapping[Exit, Sequence[str]]) -> Phrase:
    parts = [tournaments.OUT[why](who=_some(who), count=len(who)) for why, who in names.items()]
    return words.general.DOTS(parts=parts)


def placed(rank: int, points: int) -> Phrase:
    """An entrant's place, to follow their name."""
    template = tournaments.FINISHED_WITH_POINTS if points else tournaments.FINISHED
    return template(place=rank, count=points)


def placed_earlier(rank: int, points: int) -> Phrase:
    """An entrant's place as they learn of it afterwards. A rank of 0 means that they have none."""
    if not rank:
        return tournaments.NEVER_PLAYED()
    template = tournaments.CAME_WITH_POINTS if points else tournaments.CAME
    return template(place=rank, count=points)


def result(finishes: Sequence[tuple[Finish, str]], titles: Mapping[int, str]) -> Phrase:
    """`titles` has each player's title from the shop, or an empty one."""
    winners = [name for finish, name in finishes if finish.rank == 1]
    won = tournaments.WON(who=_some(winners), count=len(winners))
    stacks = [
        tournaments.STANDING(who=figures.name(name), stack=finish.stack)
        for finish, name in finishes[:NAMED]
        if finish.stack is not None
    ]
    rows = [
        (tournaments.PLACED_WITH_POINTS if finish.points else tournaments.PLACED)(
            place=finish.rank, who=figures.name(name, titles[finish.player]), count=finish.points
        )
        for finish, name in finishes[:NAMED]
    ]
    final_stacks = tournaments.FINAL_STACKS(stacks=stacks) if stacks else None
    return tournaments.RESULT(won=words.general.WORDS(words=[won, final_stacks]), places=rows)


def result_sheet(
    number: int, finishes: Sequence[tuple[Finish, str]], titles: Mapping[int, str]
) -> Sheet:
    has_stacks = any(finish.stack is not None for finish, _ in finishes)
    rows, no_stack = [], tournaments.NO_STACK() if has_stacks else None
    for finish, name in finishes:
        stack = no_stack if finish.stack is None else tournaments.AMOUNT(amount=finish.stack)
        points = tournaments.POINTS(count=finish.points) if finish.points else None
        value, *marks = [*filter(None, [stack, points])] or [tournaments.RANK(place=finish.rank)]
        who = figures.name(name, titles[finish.player])
        rows.append(Row(finish.rank, who, value, tuple(marks)))
    firsts = [row.name for row in rows if row.rank == 1]
    subtitle = tournaments.WITH_FINAL_STACKS if has_stacks else tournaments.TOURNAMENT_NUMBER
    won = tournaments.WON(who=firsts, count=len(firsts))
    return Sheet(won, (Leaderboard(tuple(rows)),), subtitle(number=number))


def _some(names: Sequence[str]) -> list[Phrase | str]:
    if len(names) <= NAMED:
        return [*names]
    return [*names[:3], tournaments.OTHERS(count=len(names) - 3)]
