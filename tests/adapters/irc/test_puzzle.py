"""The daily puzzle on real servers."""

import pytest


def problems(dealer):
    return dealer.service.directory.realms["irc:home"].puzzle.problems


@pytest.mark.parametrize(("suits", "squares"), [("symbols", "■■■■■"), ("ascii", "#####")])
async def test_it_is_played_in_private_within_a_minute_and_the_usual_limits(
    open_table, suits, squares
):
    limits = {"burst": 4, "user_commands_per_minute": 10}
    dealer, ann = await open_table("ann", suits=suits, colour=False, **limits)
    await dealer.wait(30, ann)
    began, in_channel = dealer.clock.steady(), ann.heard()

    async def until_told(text):
        await dealer.wait_for(lambda: text in " ".join(ann.heard(private=True)), ann)

    ann.say("!puzzle")
    for number in range(5):
        await until_told(f"Hand {number + 1}/5")
        await dealer.wait(5, ann)
        question = ann.heard(private=True)[-1]
        assert "!puzzle hit !puzzle stand" in question and "bet of 100" not in question
        (ann.say if number % 2 else ann.whisper)(f"!puzzle {problems(dealer)[number].best}")
    await until_told("The next one comes")
    assert dealer.clock.steady() - began < 60
    assert len(ann.heard(private=True)) <= 11
    assert ann.heard() == in_channel
    ann.say("!puzzle share")
    await dealer.wait(10, ann)
    [shared] = ann.heard()[len(in_channel) :]
    assert shared.startswith(f"ann: Daily puzzle, 2027-03-10: 5/5 {squares} ")


async def test_someone_who_blocks_private_lines_is_told_only_that_and_loses_nothing(open_table):
    dealer, ann = await open_table("ann", "inspircd")
    await ann.do("MODE ann +g")
    for said in ("!puzzle", "!puzzle stand"):
        [line] = await dealer.play((ann, said))
        assert line.startswith("ann: My private messages do not reach you.")
    await ann.do("MODE ann -g")
    await dealer.play((ann, "!puzzle"))
    assert "Hand 1/5" in ann.heard(private=True)[-1]


async def test_an_answer_that_is_repeated_while_the_flood_limit_holds_its_mark_counts_once(
    open_table,
):
    dealer, ann = await open_table("ann", burst=4)
    await dealer.play((ann, "!puzzle"))
    await dealer.wait(30, ann)
    await dealer.play(*((ann, f"!help {move}") for move in ("hit", "stand", "split", "double")))
    await dealer.play((ann, "!puzzle stand"), (ann, "!puzzle stand"))
    assert len(ann.heard(private=True)) == 1
    await dealer.wait(30, ann)
    heard = " ".join(ann.heard(private=True))
    assert heard.count("bet of 100") == 1 and "not counted" in heard
    await dealer.play((ann, "!puzzle stand"))
    await dealer.wait(30, ann)
    assert "Hand 3/5" in ann.heard(private=True)[-1]
