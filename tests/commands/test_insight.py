import re

import pytest

from bot.api.plan import Plan
from bot.tools.verify import verify
from tests.rigs.house import MAIN, table


async def test_a_hint_is_private_and_gives_every_legal_move_in_chips(open_house):
    house = await open_house("TS 7H 6D TC", rest="", rules="vegas", buy_in=200)
    await house.play("ann: join")
    assert "for your turn" in await house.refused("ann", "hint")
    await house.play("ann: bet 100")
    reply = await house.send("ann", "hint")
    assert reply.secret and str(reply.text) == (
        "10♠ 6♦ against 10♣: surrender. On average, with your bet of 100: "
        "surrender loses 50, hit loses 53.47, stand loses 54.10, double loses 106.94."
    )


async def test_a_hint_covers_insurance(open_house):
    house = await open_house("TS 7H 6D AC", rest="")
    await house.play("ann: bet 10")
    hint = await house.ask("ann", "hint")
    assert hint.startswith("Decline.") and f"{95 / 309:.1%}" in hint


async def test_shoes_that_differ_only_in_unseen_order_get_the_same_help(open_house):
    answers = []
    for cards in ("TS 2H 6D 9C 5S KD", "TS KH 6D 9C AS 3D"):
        house = await open_house(cards, rest="", decks=1)
        await house.play("ann: bet 10")
        answers.append(
            [await house.ask("ann", text) for text in ("hint", "count", "advice", "shoe")]
        )
    assert answers[0] == answers[1]
    assert "49 cards unseen" in answers[0][3] and "10 1/16 30.6%" in answers[0][3]


async def test_the_count_in_a_chosen_or_configured_system(open_house):
    plan = Plan((table(decks=1, reshuffle_below=0),), counts={"fives": (0, 0, 0, 0, 1, *[0] * 5)})
    house = await open_house("5S 5H 5D 5C 2S 4S 3S", rest="", plan=plan)
    await house.play("ann: bet 10, ann: stand")
    assert "hi-lo: running count +7, true count +8.1" in await house.ask("ann", "count")
    assert "running count +4" in await house.ask("ann", "count Fives")
    assert "fives" in await house.ask("ann", "count")
    assert "wong-halves" in await house.refused("ann", "count lucky")
    assert "You are ahead" in await house.ask("ann", "advice")


async def test_rules_state_the_edge_and_advice_says_when_the_house_is_ahead(open_house):
    house = await open_house(None)
    assert "House edge 0.97%" in await house.ask("ann", "rules")
    assert "The house is ahead by 0.97%" in await house.ask("ann", "advice")


async def test_the_chart_is_computed_for_the_tables_rules(open_house):
    house = await open_house(rules="vegas")
    reply = await house.send("ann", "chart")
    for row in ("11: double v 2-10", "16: stand v 2-6, surrender v 9-A", "9-9: split v 2-6/8-9",
                "A-7: double v 3-6, hit v 9-A"):  # fmt: skip
        assert row in str(reply.text).split("\n")
    assert len(reply.picture.rows) == 33


@pytest.mark.parametrize("command", ["hint", "chart", "count", "advice", "shoe"])
async def test_a_table_can_switch_help_off(open_house, command):
    house = await open_house(hints=False)
    await house.play("ann: bet 10")
    assert "switched off" in await house.refused("ann", command)


async def test_a_table_can_show_the_cards_seen_with_every_round(open_house):
    house = await open_house("TS 9H AD 8C", rest="", show_shoe=True)
    assert "Seen of 312: A:1 2:0 3:0 4:0 5:0 6:0 7:0 8:1 9:1 10:1" in await house.play("ann: bet 5")


async def test_stats_and_history_tell_skill_from_luck(open_house):
    house = await open_house("AS 9H KD 7C  TS TH 6D 7C 5S  TS TH 2D 9C  TS TH 3D 9C")
    await house.play("ann: bet 10, ann: bet 10, ann: hit, ann: bet 10, ann: stand, ann: bet 10")
    await house.wait(300)  # her silence stands on 13, which is a mistake
    await house.play("ann: leave")
    reply = await house.send("bob", "stats ann")
    assert str(reply.text) == (
        "Stats for ann\nThis season and all time: Net +5 chips"
        " · Hands 4 (50% won, 0% pushed, 50% lost)"
        " · Average win 12.50 · Average loss 10 · Best streak 2 · Blackjacks 1, dealer 0"
        " · Sessions 1 up, 0 down · Skill 33% played best (3 decisions; mistakes cost 0.35 bets)"
    )
    assert reply.picture.scores == (0, 1500, 2500, 1500, 500)
    past = (await house.ask("ann", "history")).split("\n")
    assert past[2] == "-10 · 10♠ 2♦ (12) vs 9♣ (19) · Round 3. On 12 you chose stand; best was hit."
    assert past[3].startswith("+10") and past[3].endswith("Best play.")


async def test_a_shoe_is_committed_to_then_seeded_then_revealed(open_house):
    house = await open_house(None, decks=1, reshuffle_below=1, insurance=False)
    await house.play("ann: join")
    published = re.search(r"hash (\w{64})", await house.ask("ann", "seed early"))[1]
    assert house.heard(published)
    assert "letters" in await house.refused("ann", "seed a,b")
    await house.play("ann: seed -lucky 7, ann: bet 10")
    assert "--secret" not in await house.ask("ann", "verify")
    await house.play("ann: stand")
    secret, seeds = re.search(
        r"--secret (\w+) --decks 1 --seeds=(\S+)", await house.ask("bob", "verify 1")
    ).groups()
    proof = verify(secret, 1, seeds.split(","), published)
    first, hole, second, up = proof["cards"][:4]
    assert proof["matches"] and seeds == "-lucky-7"
    assert (house.view.last.seats[0].box.hands[0].cards, house.view.last.dealer[:2]) == (
        (first, second),
        (hole, up),
    )
    assert not any(secret in line for line in house.said[MAIN])
    assert "no shoe" in await house.refused("bob", "verify 2")
