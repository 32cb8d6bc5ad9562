"""Many players in one channel."""

import pytest

FORTY = " ".join(f"player{number}" for number in range(40))
THIRTEEN = "8S TH 5D 9C 4C 2H"
"""Everyone holds 13 against a dealer's 19. The next cards are a 4 and a 2."""


@pytest.mark.parametrize("burst", [4, 0], ids=["paced", "unpaced"])
async def test_forty_play_ten_rounds_in_at_most_ten_lines_each(open_table, burst):
    table = {"rules": "crowd", "gather_seconds": 10, "dm_prompts": "true"}
    dealer, *clients = await open_table(FORTY, cards=None, table=table, burst=burst)
    rounds = await dealer.play_as_crowd(clients, 10)
    assert len(rounds) == 10 and max(map(len, rounds)) <= 10
    assert all("40 players hold" in "".join(lines) for lines in rounds)
    assert len(dealer.books()) == 40


async def test_each_sees_their_own_hand_and_nobody_elses(open_table):
    dealer, ann, bob = await open_table(
        "ann bob", cards=THIRTEEN, table={"rules": "crowd", "turns": "common"}
    )
    await dealer.deal(ann, bob)
    await dealer.play((ann, "!hit"), (bob, "!stand"))
    assert await dealer.play((ann, "!table")) == []
    assert "You hold 8♠ 5♦ 4♣ (17, bet 10), and have 90 chips left" in ann.heard(private=True)[-1]
    await dealer.play((ann, "!stand"), (bob, "!table"))
    assert "Dealer 10♥ 9♣ 19 | bob loses 10, has 90" in bob.heard(private=True)[-1]


async def test_whoever_misses_a_bet_is_counted_and_told_in_private(open_table):
    dealer, ann, bob = await open_table(
        "ann bob", cards=THIRTEEN, table={"rules": "crowd", "turns": "common"}
    )
    await dealer.play((ann, "!join"), (bob, "!join"), (ann, "!bet 10"))
    await dealer.wait(61, ann, bob)
    assert "bob" not in "".join(ann.heard()) and "1 did not bet in time" in "".join(ann.heard())
    assert "bob: no bet in time" in bob.heard(private=True)[-1]


async def test_the_last_to_choose_are_called_when_a_step_is_cut_short(open_table):
    table = {"rules": "crowd", "turns": "common"}
    dealer, *quick, eve = await open_table("ann bob cy di eve", cards=THIRTEEN, table=table)
    await quick[0].do("MODE #blackjack +v eve")
    await dealer.deal(*quick, eve)
    await dealer.play(*((client, "!stand") for client in quick))
    await dealer.wait(1.5, eve)
    assert eve.heard()[-1] == "eve: last call, choose now"
    await dealer.wait(3, eve)
    assert (await dealer.play((eve, "!hit")))[0].startswith("4 stand on 13 · 1 draws 4♣")


async def test_welcomes_do_not_delay_a_prompt(open_table):
    table = {"rules": "crowd", "turns": "common"}
    dealer, *clients = await open_table(FORTY, cards=THIRTEEN, table=table, burst=4)
    await dealer.wait(20)
    for text, seconds in (("!join", 7), ("!bet 10", 3), ("!hit", 0)):
        for client in clients:
            client.say(text)
        await dealer.settle(*clients)
        prompt = clients[0].heard()[-1]
        assert {"!join": "!bet", "!bet 10": "Everyone (13)", "!hit": "Everyone (17)"}[
            text
        ] in prompt
        await dealer.wait(seconds, *clients)
    assert 0 < sum(bool(client.heard(private=True)) for client in clients) < 40


async def test_new_seats_are_offered_to_a_long_line_in_as_few_lines_as_hold_it(open_table):
    dealer, ann, *line = await open_table(
        f"ann {FORTY}", table={"seats": 1}, admins=("mask:ann!*@*",)
    )
    await dealer.play((ann, "!join"))
    for client in line:
        client.say("!join")
    await dealer.settle(*line)
    said = await dealer.play((ann, "!admin set seats 500"))
    offers = [text for text in said if "a seat is free" in text]
    assert len(offers) == 2
    assert all(f"{client.nick}," in " ".join(offers).replace(":", ",") for client in line)
