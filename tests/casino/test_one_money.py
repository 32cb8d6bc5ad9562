"""A casino has one money, and seasons, boards and grants work under either."""

import pytest

from bot.api.plan import Plan
from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, SIDE, table
from tests.rigs.tournaments import begin, play_out

WALLET = {"money": "wallet"}
WIN, LOSS = "TS TH TD 7C", "TS TH 7D TC"
DAY = 24 * 3600


def money_of(house):
    return house.directory.casinos[1].money


# Which money a casino has


@pytest.mark.parametrize(
    ("presets", "casino", "money", "fundings"),
    [
        (["chatjack", "lounge"], {}, "bank", ["bank", "cash"]),
        (["lounge", "chatjack"], {}, "wallet", ["cash", "cash"]),
        (["challenge", "lounge"], {}, "wallet", ["challenge", "cash"]),
        (["vegas"], {"default_rules": "lounge"}, "bank", ["bank"]),
        (["challenge"], {"default_rules": "lounge"}, "wallet", ["challenge"]),
        (["crowd", "owner"], WALLET, "wallet", ["cash", "owner"]),
        (["lounge"], {"money": "bank"}, "bank", ["cash"]),
    ],
)
async def test_the_setting_or_else_the_first_table_decides(
    open_house, presets, casino, money, fundings
):
    tables = [
        table(name, [at], rules=name) for name, at in zip(presets, (MAIN, SIDE), strict=False)
    ]
    house = await open_house(tables=tables, casino=casino)
    assert money_of(house) == money
    assert [each.rules.funding for each in house.directory.tables.by_id.values()] == fundings


async def test_it_is_decided_only_once(open_house):
    house = await open_house(plan=Plan())
    await house.play("boss: admin open lounge, boss: admin close")
    await house.play("boss: admin casino default_rules vegas, boss: admin open")
    await house.restart()
    assert (money_of(house), house.view.rules.funding) == ("wallet", "cash")


@pytest.mark.parametrize(
    ("before", "after", "money"),
    [("money auto", "default_rules lounge", "bank"), ("money wallet", "money auto", "wallet")],
)
async def test_a_challenge_table_decides_once_it_is_given_other_rules(
    open_house, before, after, money
):
    house = await open_house(WIN, rules="challenge")
    await house.play(f"boss: admin casino {before}, boss: admin set rules vegas")
    await house.play(f"ann: bet 10, ann: stand, boss: admin casino {after}")
    assert money_of(house) == money
    assert "your score is +10" in await house.ask("ann", "balance")


async def test_a_table_that_joins_a_wallet_casino_plays_for_cash_at_once(open_house):
    house = await open_house(tables=[table(rules="lounge"), table("side", [DISCORD])])
    house.plan = Plan((table("main", [MAIN, "discord:11"], rules="lounge"), house.plan.tables[1]))
    await house.restart()
    assert "You have 1,000 cash" in await house.ask("ann", "join", DISCORD)


async def test_a_table_of_the_other_money_says_so_and_offers_the_switch(open_house):
    house = await open_house()
    opened = await house.send("boss", "admin open lounge", SIDE)
    assert "played for cash, and the season for chips, so its rounds do not count" in str(
        opened.text
    )
    assert "now played for cash" in await house.ask("boss", opened.offers[-1].command, SIDE)
    assert house.view.rules.funding == "cash"
    assert "do not count" in await house.ask("boss", "admin set funding bank")
    assert "do not count for the season" in await house.ask("boss", "admin open challenge", LOBBY)


async def test_default_rules_for_cash_do_not_move_a_bank_casino_to_cash(open_house):
    house = await open_house(plan=Plan((), {"money": "bank", "default_rules": "lounge"}))
    assert (await house.send("ann", "solo 5")).view.rules.funding == "bank"
    await house.play("boss: admin open")
    assert house.view.rules.funding == "bank"


# The bank


async def test_a_winner_comes_back_to_the_chips_that_they_left_with(open_house):
    house = await open_house(WIN)
    await house.play("ann: bet 10, ann: stand, ann: leave")
    await house.restart()
    assert await house.ask("ann", "balance") == "Your score is +10. You come back to 110 chips."
    assert "You have 110 chips, and your score is +10" in await house.ask("ann", "join")


async def test_a_loser_comes_back_to_what_is_left_or_to_one_loan(open_house):
    house = await open_house(f"{LOSS} {LOSS}")
    await house.play("ann: bet 60, ann: stand, ann: leave")
    assert "You have 40 chips, and your score is -60" in await house.ask("ann", "join")
    await house.play("ann: bet 38, ann: stand, ann: leave")
    assert "100 chips, lent by the bank. Your score is -98" in await house.ask("ann", "join")


async def test_chips_that_were_kept_go_with_the_season(open_house):
    house = await open_house(WIN)
    await house.play(f"ann: bet 10, ann: stand, ann: leave, {RESET}")
    assert "You have 100 chips, lent by the bank." in await house.ask("ann", "join")


async def test_there_is_one_board_and_it_is_live(open_house):
    house = await open_house(f"{WIN} {WIN}")
    await house.play("ann: bet 10, ann: stand, ann: leave, ann: bet 10, ann: stand")
    top = await house.ask("bob", "top")
    assert top == "Season 1 · Won against the house, in chips\n1. ann +20 (seated)"
    assert await house.ask("bob", "top live") == top


# A wallet


async def test_a_wallets_hands_rank_and_crown_a_champion(open_house):
    house = await open_house(f"{WIN} | {LOSS}", casino=WALLET)
    await house.play("ann: daily, ann: bet 100, ann: stand, ann: leave, bob: solo 30, bob: stand")
    assert await house.ask("ann", "balance") == "You have 1,200 cash, and your score is +100."
    assert "in cash\n1. ann +100\n2. bob -30" in await house.ask("cy", "top")
    assert "Wallets stay as they are" in await house.ask("boss", "admin reset")
    await house.play("boss: admin reset confirm")
    assert house.heard("The winners of season 1: 1. ann +100, 2. bob -30")
    assert house.heard("Scores start from zero, and everyone keeps their cash.")
    assert "You have 1,200 cash, and your score is 0." in await house.ask("ann", "balance")


async def test_only_play_against_the_house_moves_a_wallets_score(open_house):
    tables = [table(), table("side", [SIDE], funding="bank"), table("own", [LOBBY], rules="owner")]
    house = await open_house(WIN * 1 + f" {WIN}" * 2, tables=tables, casino=WALLET)
    await house.play("ann: bet 10, ann: stand, ann: leave, ann: daily, bob: daily")
    await house.play("bob: give ann 50, boss: admin grant ann 70")
    await house.play("ann: bet 20, ann: stand, ann: leave", SIDE)
    await house.play("olga: own open 900, ann: bet 40, ann: stand, ann: leave", LOBBY)
    await begin(house, ["ann", "bob"])
    await play_out(house)
    assert (await house.ask("cy", "top")).endswith("\n1. ann +10")
    assert await house.ask("ann", "balance") == (
        "You have 1,270 cash, and your score is +10. "
        "At tables for chips you stand at +20 chips, which does not count for the season."
    )
    stats = await house.ask("ann", "stats")
    assert "Net +10 cash" in stats and "Average win 10 " in stats
    assert "At tables for chips +20 chips · At players' tables +40 cash" in stats
    assert "0 tournament chips · " in await house.ask("ann", "history")


async def test_a_fair_season_limits_a_wallets_rounds(open_house):
    house = await open_house(f"{WIN} | {WIN}", casino=WALLET | {"season_rounds": "1"})
    await house.play("ann: bet 10, ann: stand, ann: bet 50, ann: stand")
    assert "1. ann +10" in await house.ask("bob", "top")
    assert house.books()["ann"]["cash"] == "1060.00"


@pytest.mark.parametrize("money", ["bank", "wallet"])
async def test_a_player_has_one_score_though_some_rounds_were_not_ranked(open_house, money):
    cards = f"{WIN} | {WIN}" if money == "wallet" else f"{WIN} {WIN}"
    house = await open_house(cards, casino={"money": money, "season_rounds": "1"})
    await house.play("ann: bet 10, ann: stand, ann: bet 50, ann: stand")
    balance = await house.ask("ann", "balance", hidden=True)
    assert "your score is +10. Your unranked rounds came to +50, which is not" in balance
    for text in ("leave", "join"):
        assert "score is +10." in await house.ask("ann", text)


async def test_an_entrant_can_give_cash_without_leaving_the_tournament(open_house):
    house = await open_house(casino=WALLET)
    await begin(house, ["ann", "bob"])
    assert "have 950 cash" in await house.ask("ann", "give bob 50")
    assert sorted(house.seated()) == ["ann", "bob"]


async def test_daily_works_while_the_change_to_a_wallet_waits_for_a_round(open_house):
    house = await open_house()
    await house.play("ann: bet 10, boss: admin casino money wallet")
    await house.play("boss: admin casino money wallet confirm")
    assert "1,100 cash. Come back tomorrow" in await house.ask("bob", "daily", LOBBY)


async def test_a_round_that_spans_a_wallets_season_counts_once(open_house):
    house = await open_house(WIN, casino=WALLET)
    await house.play(f"ann: bet 10, {RESET}, ann: stand")
    assert "1. ann +10" in await house.ask("bob", "season 1")
    assert "Nobody is ranked" in await house.ask("bob", "top")
    assert house.seated() == ["ann"]


async def test_a_merge_adds_up_a_wallets_scores(open_house):
    house = await open_house(f"{WIN} | {WIN}", casino=WALLET | {"start_cash": "500"})
    await house.play("ann: bet 10, ann: stand, ann: leave, boss: admin casino start_cash 200")
    await house.play("bob: bet 5, bob: stand, bob: leave, boss: admin merge bob ann")
    assert "You have 515 cash, and your score is +15." in await house.ask("ann", "balance")


async def test_a_grant_changes_cash_and_never_below_zero(open_house):
    house = await open_house(casino=WALLET)
    await house.play("ann: bet 100")
    assert "grants ann 50 cash, which does not count" in await house.ask(
        "boss", "admin grant ann 50"
    )
    assert "takes 950 cash from ann" in await house.ask("boss", "admin grant ann -5000")
    assert "nothing to take" in await house.refused("boss", "admin grant ann -1")
    assert "ann pushes, has 100" in await house.play("ann: stand")


@pytest.mark.parametrize(
    ("money", "ours", "other"),
    [("bank", "chips", "cash"), ("bank", "coins", "gems"), ("wallet", "gems", "fichas")],
)
async def test_a_grant_in_the_other_money_is_refused(open_house, money, ours, other):
    house = await open_house(casino={"money": money, "currency": "gems"})
    await house.play("ann: join")
    before = house.books()
    for amount in ("50", "-50"):
        refusal = await house.refused("boss", f"admin grant ann {amount} {other}")
        assert "A grant is in the casino's money" in refusal
    assert house.books() == before
    assert "grants ann" in await house.ask("boss", f"admin grant ann 50 {ours}")


@pytest.mark.parametrize("at", [MAIN, LOBBY])
@pytest.mark.parametrize(
    ("money", "ours", "other"),
    [("bank", "chips", "cash"), ("bank", "chips", "gems"), ("wallet", "gems", "jetons")],
)
async def test_a_bet_in_the_other_money_stakes_nothing(open_house, money, ours, other, at):
    house = await open_house(WIN, casino={"money": money, "currency": "gems"})
    for command in ("bet", "blackjack", "solo"):
        refusal = await house.refused("ann", f"{command} 10 {other}", at)
        assert refusal == f"Play here is for {ours}, so nothing was bet."
    assert house.books() == {}
    await house.play(f"ann: bet 10 {ours}, ann: stand", at)
    assert "score is +10" in await house.ask("ann", "balance")


async def test_a_tournament_in_a_wallet_casino_takes_bets_in_chips(open_house):
    house = await open_house(casino=WALLET)
    await begin(house, ["ann", "bob"])
    first = house.view.call.awaited[0].name
    assert "for tournament chips" in await house.refused(first, "bet 50 cash")
    await house.ask(first, "bet 50 chips")
    assert sorted(seat.bet for seat in house.view.seats) == [0, 5000]


@pytest.mark.parametrize("at", [MAIN, LOBBY])
async def test_a_first_bet_that_is_too_large_says_once_what_one_has(open_house, at):
    house = await open_house(casino=WALLET | {"start_cash": "20"})
    refusal = await house.refused("ann", "bet 80", at)
    assert refusal.count("20 cash") == 1 and "You cannot cover a bet of 80. !daily" in refusal
    assert "That takes 80, and you have 20 cash." in await house.refused("ann", "bet 80", at)


async def test_after_a_switch_to_the_bank_a_balance_names_no_cash_tables(open_house):
    house = await open_house(casino=WALLET)
    await house.play("ann: daily, boss: admin casino money bank")
    assert money_of(house) == "bank"
    assert "You also have 1,100 cash, kept aside" in await house.ask("ann", "balance")
    await house.ask("boss", "admin open lounge", LOBBY)
    await house.ask("boss", "admin set funding cash", LOBBY)
    assert "For the cash tables you have 1,100 cash." in await house.ask("ann", "balance")


@pytest.mark.parametrize("word", ["none", "Default"])
async def test_a_currency_is_taken_away_as_other_settings_are(open_house, word):
    house = await open_house(casino=WALLET | {"currency": "gems"})
    await house.ask("boss", f"admin casino currency {word}")
    assert "You have 1,000 cash" in await house.ask("ann", "balance")


async def test_a_gift_of_chips_costs_no_cash(open_house):
    house = await open_house(tables=[table(), table("side", [SIDE], rules="lounge")])
    await house.play("ann: join")
    assert "Chips cannot be passed on, only cash" in await house.refused("bob", "give ann 50 chips")
    assert "have 950 cash" in await house.ask("bob", "give ann 50 cash")


async def test_the_start_the_bonus_and_the_name_are_the_casinos_own(open_house):
    house = await open_house(casino=WALLET | {"start_cash": "50", "daily_cash": "20"})
    await house.play("boss: admin casino currency gold coins")
    assert "You claim 20 and have 70 gold coins." in await house.ask("ann", "daily")
    claimed = []
    for _ in range(12):
        await house.wait(DAY)
        claimed.append((await house.ask("ann", "daily")).split()[2])
    assert claimed == [str(amount) for amount in (*range(22, 41, 2), 40, 40)]
    assert "gold coins · " in await house.ask("ann", "top cash")


@pytest.mark.parametrize(
    "name", ["chips", "K", "Fichas", "jeton", "фишки", "100", "\u3164", "x" * 21]
)
async def test_a_currency_that_would_mislead_is_refused(open_house, name):
    house = await open_house(casino=WALLET)
    assert "an emoji, or a word" in await house.refused("boss", f"admin casino currency {name}")


async def test_a_servers_emoji_is_shown_by_name_elsewhere(open_house):
    house = await open_house(casino=WALLET | {"currency": "<:doubloon:123456789012345678>"})
    assert "You have 1,000 doubloon, and" in await house.ask("ann", "balance")


async def test_whoever_is_short_is_pointed_to_the_daily_cash(open_house):
    house = await open_house(casino=WALLET | {"start_cash": "0", "daily_cash": "2"})
    assert "you have 0 cash. !daily gets you more." in await house.refused("ann", "solo 5")
    await house.play("ann: daily")
    assert "next daily bonus is due in" in await house.refused("ann", "bet 5")


async def test_cash_can_be_given_after_a_private_hand_but_not_during_one(open_house):
    house = await open_house(casino=WALLET)
    await house.play("bob: daily, ann: solo 10", LOBBY)
    assert "Finish your private hand" in await house.refused("ann", "give bob 5", LOBBY)
    await house.ask("ann", "stand", LOBBY)
    assert "have 995 cash" in await house.ask("ann", "pay bob 5", LOBBY)
    assert (await house.send("ann", "solo 10", LOBBY)).view.seats[0].chips == 985_00


# Changing the money


async def test_a_change_asks_first_and_then_ends_the_season(open_house):
    house = await open_house(f"{WIN} {WIN} {WIN}")
    await house.play("ann: bet 10, ann: stand, ann: bet 20")
    assert "ends season 1" in await house.ask("boss", "admin casino money wallet confirm")
    await house.wait(61)
    assert "ends season 1" in await house.ask("boss", "admin casino money wallet confirm")
    assert "as soon as" in await house.ask("boss", "admin casino money wallet confirm")
    await house.restart()
    assert money_of(house) == "bank"
    await house.play("ann: stand")
    assert house.heard("From now on, hands here are played for cash") and house.seated() == []
    assert house.heard("Cashed out: 130 chips") and house.heard("season 1: 1. ann +30")
    assert "ann wins 5, has 1,005" in await house.play("ann: bet 5, ann: stand")
    assert "Season 2 · Won against the house, in cash\n1. ann +5" in await house.ask("bob", "top")


async def test_cash_waits_in_the_wallet_while_the_casino_has_the_bank(open_house):
    house = await open_house(WIN, casino=WALLET)
    await house.play("ann: bet 10, ann: stand")
    await house.play("boss: admin casino money bank, boss: admin casino money bank confirm")
    assert "100 chips, lent by the bank" in await house.ask("ann", "join")
    await house.play("boss: admin casino money wallet")
    assert "You have 1,010 cash" in await house.ask("ann", "balance")


async def test_a_change_that_ends_a_season_is_made_on_its_own(open_house):
    house = await open_house()
    await house.play("ann: bet 10")
    assert "on its own" in await house.refused("boss", "admin casino money wallet currency gold")


async def test_a_change_waits_for_a_tournament(open_house):
    house = await open_house()
    await begin(house, ["ann", "bob"])
    assert "as soon as" in await house.ask("boss", "admin casino money wallet")
    await play_out(house)
    assert (money_of(house), house.view.rules.funding) == ("wallet", "cash")


async def test_a_change_that_is_taken_back_in_time_ends_no_season(open_house):
    house = await open_house(WIN, tables=[table(), table("side", [SIDE])])
    await house.play("ann: bet 10")
    await house.play("boss: admin casino money wallet, boss: admin casino money wallet confirm")
    await house.restart()
    await house.play("boss: admin casino money bank, ann: stand")
    assert "Season 1 · Won against the house, in chips\n1. ann +10" in await house.ask("cy", "top")
    await house.play("bob: bet 5", SIDE)
    assert house.awaited(SIDE) == ["bob"]


@pytest.mark.parametrize("script", ["{reset}, {change}", "{change}, {reset}"])
async def test_taking_a_change_back_does_not_call_off_a_reset(open_house, script):
    house = await open_house(WIN)
    change = "boss: admin casino money wallet, boss: admin casino money wallet confirm"
    await house.play("ann: bet 10, " + script.format(reset=RESET, change=change))
    await house.play("boss: admin casino money bank, ann: stand")
    assert house.heard("season 1: 1. ann +10") and money_of(house) == "bank"


async def test_an_edit_of_the_config_file_ends_no_season_that_has_begun(open_house, caplog):
    house = await open_house(WIN)
    await house.play("ann: bet 10, ann: stand")
    house.plan = Plan(house.plan.tables, WALLET)
    await house.restart()
    assert "1. ann +10" in await house.ask("bob", "top")
    assert "keeps the money bank until its season ends" in caplog.text
    await house.play(RESET)
    assert (money_of(house), house.view.rules.funding) == ("wallet", "cash")


# Private hands


async def test_a_private_hand_elsewhere_is_for_the_casinos_money(open_house):
    tables = [table(rules="lounge"), table("side", [SIDE], max_bet=70)]
    house = await open_house(tables=tables, casino={"money": "bank"})
    await house.play("ann: bet 10, ann: stand, ann: leave")
    for where in ({"private": True}, {"at": LOBBY}):
        assert (await house.send("ann", "solo 10", **where)).view.rules.max_bet == 70_00
        await house.ask("ann", "stand", **where)
        assert (await house.send("ann", "solo 10")).view.rules.funding == "cash"
        await house.ask("ann", "stand", private=True)
        await house.ask("ann", "leave", private=True)


@pytest.mark.parametrize(("again", "seen"), [("solo", None), ("solo 10", 0), ("bet", None)])
async def test_again_is_refused_once_before_it_changes_the_money(open_house, again, seen):
    house = await open_house()
    await house.play("ann: solo 10")
    await house.ask("ann", "stand", private=True)
    await house.play("boss: admin set funding cash")
    refusal = await house.refused("ann", again, private=True, seen=seen)
    assert "last hand was for chips, but this one would be for cash" in refusal
    assert house.books()["ann"]["cash"] == "0.00"
    second = await house.send("ann", again, private=True, seen=seen)
    if seen is not None:  # A button may have been pressed twice, so another one goes ahead.
        second = await house.send("ann", second.offers[0].command, private=True)
    assert second.view.rules.funding == "cash"
