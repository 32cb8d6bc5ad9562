import random

import pytest

from bot.engine.contest import STACK, Contest, Exit, Stage

CHIP = 100


def play(contest, hands=1, silent=(), **chips):
    """Everyone keeps their stack but those named, as in `p3=500`. Returns the last hand's outs."""
    for _ in range(hands):
        stacks = {player: contest.field[player].stack for player in contest.left()}
        stacks |= {int(name[1:]): amount * CHIP for name, amount in chips.items()}
        outs = contest.finish_hand(stacks, heard=set(stacks) - set(silent))
    return outs


def places(contest):
    return {place.player: (place.rank, place.points) for place in contest.finishes()}


def test_the_smallest_stack_is_cut_after_hands_4_7_and_10():
    contest = Contest.among(range(1, 7))
    play(contest, 3, p1=100, p2=200, p3=300, p4=400, p5=500)
    assert (contest.next_cut(), contest.in_danger()) == (4, [1])
    assert [play(contest, hands) for hands in (1, 3, 3)] == [{n: Exit.CUT} for n in (1, 2, 3)]
    assert contest.next_cut() is None and contest.in_danger() == []
    play(contest, 2)
    assert contest.stage is Stage.OVER
    assert [each.stack for each in contest.finishes()] == [STACK, 50_000, 40_000, None, None, None]
    assert places(contest) == {6: (1, 9), 5: (2, 5), 4: (3, 4), 3: (4, 3), 2: (5, 2), 1: (6, 1)}


def test_a_shared_smallest_stack_moves_the_cut():
    contest = Contest.among([1, 2, 3, 4])
    assert play(contest, 4, p1=500, p2=500) == {} and contest.next_cut() == 5
    assert play(contest) == {}
    assert play(contest, p2=400) == {2: Exit.CUT}
    assert play(contest) == {1: Exit.CUT}


def test_no_cut_after_someone_has_gone_out_nor_below_two():
    contest = Contest.among([1, 2, 3, 4])
    assert play(contest, p1=19, p2=20) == {1: Exit.BROKE}
    assert contest.next_cut() == 7 and play(contest, 3) == {}
    assert play(contest, 3) == {2: Exit.CUT}
    assert play(contest, 3, p3=30) == {}


def test_five_hands_in_a_row_without_a_word():
    contest = Contest.among([1, 2, 3])
    play(contest, silent=[1])
    play(contest, silent=[2])
    assert play(contest, 3, silent=[1, 2]) == {}
    assert play(contest, silent=[1, 2]) == {2: Exit.SILENT}
    assert places(contest)[2] == (3, 1)


def test_nobody_is_cut_in_favour_of_someone_who_has_never_acted():
    contest = Contest.among([1, 2, 3])
    assert play(contest, 4, silent=[3], p1=100, p2=200) == {}
    assert play(contest, silent=[3]) == {3: Exit.SILENT}
    assert places(contest) == {2: (1, 5), 1: (2, 1)}


def test_only_the_last_hand_can_bring_someone_back_for_the_final():
    contest = Contest.among(range(8))
    play(contest, 3)
    play(contest, p0=0, p1=0, p2=0, p3=0, p4=0, p5=0)
    told = {each.player: (each.rank, each.points) for each in contest.settled()}
    contest.withdraw(6)
    assert contest.stage is Stage.OVER and places(contest) == {7: (1, 11), 6: (2, 7), **told}


def test_those_out_in_one_hand_rank_by_their_stacks_before_it():
    contest = Contest.among([1, 2, 3, 4])
    play(contest, p1=600, p2=700, p3=700)
    play(contest, p1=10, p2=0, p3=0)
    assert places(contest) == {4: (1, 7), 2: (2, 2), 3: (2, 2), 1: (4, 1)}


def test_a_tie_for_first_plays_three_more_hands_and_is_then_shared():
    contest = Contest.among([1, 2, 3, 4])
    assert play(contest, 12) == {}
    assert play(contest, p1=900, p2=950) == {1: Exit.BEHIND, 2: Exit.BEHIND}
    play(contest)
    assert contest.stage is Stage.FINAL
    play(contest)
    assert places(contest) == {3: (1, 6), 4: (1, 6), 2: (3, 2), 1: (4, 1)}


def test_the_seven_largest_stacks_start_the_final_afresh():
    contest = Contest.among(range(10))
    play(contest, 9, p0=700, p1=900, p2=800)
    assert contest.in_danger() == [0, 1, 2]
    play(contest, p9=5000)
    assert (contest.stage, contest.left()) == (Stage.FINAL, list(range(3, 10)))
    assert {contest.field[player].stack for player in contest.left()} == {STACK}
    assert [place.player for place in contest.finishes()[7:]] == [1, 2, 0]


def test_a_tie_for_the_final_goes_to_better_play_and_then_the_earlier_entry():
    contest = Contest.among(range(10))
    play(contest, 10, p9=2000)
    assert contest.stage is Stage.TIE_BREAK
    contest.break_tie({0: 0.5, 9: 3.0})
    assert contest.left() == [1, 2, 3, 4, 5, 6, 9]


def test_the_last_ones_out_make_up_two():
    contest = Contest.among(range(9))
    play(contest, p0=0, p1=0, p2=0, p3=0, p4=0, p5=3000, p6=1500)
    contest.withdraw(5)
    play(contest, p6=0, p7=0)
    assert (contest.stage, contest.left()) == (Stage.FINAL, [6, 8])


@pytest.mark.parametrize("size", [2, 3, 7, 8, 12])
def test_a_settled_place_is_the_final_one_whatever_follows(size):
    early = 0
    for seed in range(200):
        chance, contest, told, heard = random.Random(seed), Contest.among(range(size)), set(), set()
        presence = {player: chance.choice([0, 0.2, 1, 1]) for player in range(40)}
        while contest.stage is not Stage.OVER:
            lot, left = chance.random(), contest.left()
            if contest.stage is Stage.TIE_BREAK:
                contest.break_tie({})
            elif lot < 0.1:
                contest.withdraw(chance.choice(left))
            elif lot < 0.4 and contest.late_stack(contest.hands):
                contest.enter_late(len(contest.field), contest.hands)
            else:
                playing = {player for player in left if chance.random() < presence[player]}
                bets = {f"p{p}": chance.choice([0, 500, 500, 500, 900, 900]) for p in playing}
                play(contest, silent=set(left) - playing, **bets)
                heard |= playing
            told |= {(each.player, each.rank, each.points) for each in contest.settled()}
            early += bool(told) and contest.stage is not Stage.OVER
        assert told == {(player, *place) for player, place in places(contest).items()}
        assert {player for player, *_ in told} == heard
    assert early or size == 2
