"""What IRC's lines show of a player's money, their season, and the way on when they are broke."""

from tests.rigs.shoes import LOSE, WIN

WALLET = {"casino": {"money": "wallet", "start_cash": "100"}}
FAIR = {"casino": {"season_rounds": "200", "season_bankroll": "1000"}}


async def test_a_result_that_leaves_too_little_says_how_to_get_more(open_table):
    dealer, ann = await open_table("ann", cards=LOSE, plan=WALLET)
    [line] = await dealer.play((ann, "!bet 100"), (ann, "!stand"))
    assert "has 0 | ann has too little to bet: !daily gets more" in line
    [line] = await dealer.play((ann, "!daily"), (ann, "!bet 100"), (ann, "!stand"))
    assert "until the daily bonus at midnight, UTC" in line and "!daily" not in line


async def test_a_private_hand_does_not_advise_a_bet_that_cannot_be_paid(open_table):
    dealer, ann = await open_table("ann", cards=LOSE, plan=WALLET)
    await dealer.play((ann, "!solo 100"), (ann, "!stand"))
    assert ann.heard(private=True)[-1].endswith("!daily gets more | Season score -100")
    await dealer.play((ann, "!daily"))
    assert ann.heard(private=True)[-1].endswith("!solo 5-100 deals again")


async def test_the_daily_cash_leads_someone_who_left_broke_back_into_a_hand(open_table):
    dealer, ann = await open_table("ann", cards=LOSE, plan=WALLET)
    await dealer.play((ann, "!bet 100"), (ann, "!stand"), (ann, "!quit"))
    [line] = await dealer.play((ann, "!daily"))
    assert line.endswith("!blackjack 5 deals you in. | Today's puzzle is waiting: !puzzle.")
    assert "(bet 5)" in " ".join(await dealer.play((ann, "!blackjack 5")))


async def test_a_private_hand_counts_its_ranked_rounds(open_table):
    dealer, ann = await open_table("ann", cards=WIN, plan=FAIR)
    await dealer.play((ann, "!solo 10"), (ann, "!stand"))
    *dealt, settled = ann.heard(private=True)
    assert "Your first 200 rounds count for this season" in " ".join(dealt)
    assert dealt[-1].endswith("| Ranked round 1 of 200 | ann (20): !hit !stand !split")
    assert "has 110 | Season score +10 · 199 ranked rounds left | !solo" in settled


async def test_a_shared_table_keeps_the_count_out_of_its_prompt(open_table):
    dealer, ann = await open_table("ann", cards=WIN, plan=FAIR, table={"dm_prompts": "true"})
    said = await dealer.play((ann, "!bet 10"))
    assert any("Rounds stop counting once you are 1,000 down." in line for line in said)
    assert any(line.endswith("(bet 10) | ann (20): !hit !stand !split") for line in said)
    await dealer.wait(2, ann)
    assert ann.heard(private=True)[-1].endswith(
        "Ranked round 1 of 200 | ann (20): !hit !stand !split"
    )
    [line] = await dealer.play((ann, "!table"))
    assert "ranked 1/200" in line


async def test_a_table_of_the_other_money_names_it(open_table):
    plan = {"casino": {"money": "bank"}}
    dealer, ann = await open_table("ann", cards=WIN, plan=plan, table={"funding": "cash"})
    [line] = await dealer.play((ann, "!bet 10"), (ann, "!stand"))
    assert "ann wins 10, has 1,010 cash" in line
    [line] = await dealer.play((ann, "!table"))
    assert "Played for cash · does not count for the season" in line
