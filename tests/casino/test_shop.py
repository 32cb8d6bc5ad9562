"""Titles and prices, on a platform that has no roles."""

import asyncio

import pytest

from bot.api.keys import TERMINAL_CHANNEL
from bot.api.plan import Plan
from bot.persistence.audit import audit
from tests.adapters.test_terminal_ways_to_play import piped
from tests.rigs.house import LOBBY, RESET, table
from tests.rigs.shoes import WIN
from tests.rigs.stores import copy_as_it_is, run_sql
from tests.rigs.tournaments import win_by_default

DAY = 24 * 3600


@pytest.fixture
async def open_shop(open_house):
    async def opener(*items, cards="", **casino):
        house = await open_house(cards, plan=Plan((table(),), {"money": "wallet", **casino}))
        for item in items:
            await house.ask("boss", f"admin shop add {item}")
        return house

    return opener


def cash(house, name="ann"):
    return house.books()[name]["cash"]


async def button(house, number, name="ann"):
    """The command of the button that buys an item."""
    return (await house.send(name, f"shop {number}")).sheet.buttons[0].offer.command


async def test_a_title_is_bought_once_and_shown_on_the_boards(open_shop):
    house = await open_shop("High Roller 300", cards=WIN)
    await house.play("ann: bet 10, ann: stand")
    assert "1. High Roller 300 cash" in await house.ask("ann", "shop")
    assert "Leaves you 710 cash" in await house.ask("ann", "shop 1")
    assert await house.ask("ann", "buy 1") == (
        "You buy the title “High Roller” for 300 cash, and have 710 cash left. "
        "It is yours for good."
    )
    assert "already have" in await house.refused("ann", "buy 1")
    assert "1. ann “High Roller” +10" in await house.ask("bob", "top")
    assert "ann “High Roller” 710" in await house.ask("bob", "top cash")
    await house.play(RESET)
    assert house.heard("The winners of season 1: 1. ann “High Roller” +10")
    assert "ann “High Roller”" in await house.ask("bob", "season hall")


async def test_time_adds_up_and_runs_out_while_the_bot_is_down(open_shop):
    house = await open_shop("Old Hand 100", "Lucky 50 2d")
    await house.play("ann: buy 1, ann: buy 2")
    await house.wait(DAY)
    assert "It is yours for 3 days." in await house.ask("ann", "buy 2")
    await house.restart(down=3 * DAY - 1)
    assert "ann “Lucky” 800" in await house.ask("bob", "top cash")
    await house.restart(down=1)
    assert "ann “Old Hand” 800" in await house.ask("bob", "top cash")
    await house.wait(600)
    assert house.clock.pending == 0


async def test_a_title_runs_out_for_someone_who_never_returns(open_shop):
    house = await open_shop("Lucky 50 2h")
    await house.ask("ann", "buy 1")
    await house.wait(7201)
    assert "1. ann 950" in await house.ask("bob", "top cash")


async def test_a_double_click_pays_once(open_shop):
    house = await open_shop("Lucky 50 2d")
    pay = await button(house, 1)
    replies = await asyncio.gather(house.send("ann", pay), house.send("ann", pay))
    assert [reply.ok for reply in replies] == [True, False]
    await house.restart()
    assert "took nothing" in await house.refused("ann", pay)
    assert "4 days" in await house.ask("ann", await button(house, 1))
    assert cash(house) == "900.00"


async def test_an_old_number_buys_nothing_else(open_shop):
    house = await open_shop("Lucky 50")
    pay = await button(house, 1)
    await house.play("bob: buy 1, boss: admin shop remove 1")
    assert "Number 2" in await house.ask("boss", "admin shop add Lucky 900")
    for stale in (pay, "buy 1", "buy 0", "buy -2", "buy two"):
        assert "Nothing with that number" in await house.refused("ann", stale)
    assert "took nothing" in await house.refused("ann", pay.replace("buy 1", "buy 2"))
    assert "one item" in await house.refused("ann", "buy 2 3")
    assert "bob “Lucky” 950" in await house.ask("ann", "top cash")


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("Agent 007 500", "“Agent 007”, at 500 cash, for good"),
        ("Area 51 1,500 7 days", "“Area 51”, at 1,500 cash, for 7 days"),
        ('"Class of 2024" 30', "“Class of 2024”, at 30 cash, for good"),
        ("#1 Fan! 2k cash 1d 12h", "“#1 Fan!”, at 2,000 cash, for 1 day 12 hours"),
        ("High Roller 10 000 a week", "“High Roller”, at 10,000 cash, for 7 days"),
        ('"High Roller" 2 500', "“High Roller”, at 2,500 cash, for good"),
        ("VIP 500 100 days", "“VIP”, at 500 cash, for 100 days"),
        ("🦈 20 forever", "“🦈”, at 20 cash, for good"),
        ("\x02Big\x02 \u202eFish\x0f 20", "“Big Fish”, at 20 cash, for good"),
    ],
)
async def test_a_typed_line_is_cut_into_title_price_and_duration(open_shop, typed, listed):
    house = await open_shop()
    assert listed in await house.ask("boss", f"admin shop add {typed}")


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("de", "Hai 10.000 eine Woche"),
        ("fr", "Requin 10\u202f000 une semaine"),
        ("ru", "Акула 10 000 на неделю"),
    ],
)
async def test_terms_are_read_as_the_admins_language_writes_them(open_shop, language, typed):
    house = await open_shop(typed, language=language)
    assert "10,000 cash (for 7 days)" in await house.ask("ann", "shop")


async def test_bad_items_are_refused_with_the_cause(open_shop):
    house = await open_shop("Lucky 50")
    prices = ("0", "-5", "1e30", "nan", "0.5", "9" * 12, "5 chips")
    durations = ("0d", "7x", "366d", "2 moons", "-1d")
    titles = ("x" * 25, "**Big**", "a@everyone", "<@1>", "https://a.example", "see a.example", "⠀")
    causes = {
        "A price is": [f"Big Fish {price}" for price in prices],
        "A duration is": ["Fish 30 days", *(f"Big Fish 50 {each}" for each in durations)],
        "A title is plain text": [f"{title} 50" for title in titles],
        "180d": ["Fish 50 6M"],
        '!admin shop add Fish 500 30d or !admin shop add "Fish 500" 30': ["Fish 500 30"],
        '!admin shop add Level 2500 7d or !admin shop add "Level 2" 500 7d': ["Level 2 500 7d"],
        '"Big Fish" 500 100d or': ['"Big Fish" 500 100'],
        "no such role": ["@VIP 50", "123456789012345678 50"],
        "already on sale as number 1": ["LUCKY 70"],
        "with a price": ["", "Fish"],
    }
    for cause, lines in causes.items():
        for line in lines:
            assert cause in await house.refused("boss", f"admin shop add {line}"), line
    assert "No item" in await house.refused("boss", "admin shop remove 2")
    assert "admin" in await house.refused("ann", "admin shop add Fish 1")
    for number in range(2, 26):
        assert f"Number {number}" in await house.ask("boss", f"admin shop add Fish {number} 50")
    assert "25 items at most" in await house.refused("boss", "admin shop add Whale 50")
    assert len((await house.ask("ann", "shop")).splitlines()) == 3


async def test_buying_touches_no_stake_and_no_score(open_shop):
    house = await open_shop("Whale 950", "Fish 900", cards=WIN)
    await house.play("ann: bet 100")
    assert "costs 950 cash, and you have 900 cash" in await house.refused("ann", "buy 1")
    await house.ask("ann", "buy 2")
    await house.refused("ann", "double")
    await house.play("ann: stand")
    assert (cash(house), house.books()["ann"]["cash_score"]) == ("200.00", "100.00")


async def test_an_entrant_buys_during_a_tournament_whose_result_shows_the_title(open_shop):
    house = await open_shop("Fish 900")
    await house.play("boss: admin tournament open, ann: enter, bob: enter")
    await house.play("boss: admin tournament start")
    stacks = [seat.chips for seat in house.view.seats]
    await house.ask("ann", "buy 1")
    assert ([seat.chips for seat in house.view.seats], cash(house)) == (stacks, "100.00")
    await win_by_default(house, "bob")
    await house.wait(120)
    assert house.heard("ann “Fish”") == 1


async def test_a_guest_spends_free_cash_but_still_passes_none_on(open_shop):
    house = await open_shop("Fish 400")
    guest = {"identity": "irc:home/guest:di!u@h", "guest": True, "address": "u@h"}
    await house.play("bob: daily")
    await house.ask("di", "buy 1", **guest)
    await house.refused("di", "give bob 1", **guest)


async def test_a_bank_has_no_shop_and_takes_no_title_away(open_shop):
    house = await open_shop("Fish 400", cards=WIN)
    await house.play("ann: buy 1, boss: admin casino money bank, ann: bet 10, ann: stand")
    assert "plays for chips" in await house.refused("bob", "buy 1")
    assert "Yours: Fish" in await house.ask("ann", "shop")
    assert "needs a wallet" in await house.refused("boss", "admin shop add Whale 5")
    assert "ann “Fish” +10" in await house.ask("bob", "top")


async def test_only_a_shop_with_items_is_mentioned_or_answers_in_other_channels(open_shop):
    house = await open_shop()
    for text in ("balance", "help"):
        assert "shop" not in await house.ask("ann", text)
    assert (await house.send("ann", "shop", LOBBY)).unheard
    await house.ask("boss", "admin shop add Fish 5")
    assert "!shop has 1 thing to buy" in await house.ask("ann", "balance")
    assert "Fish" in await house.ask("ann", "shop", LOBBY)
    await house.play("boss: admin shop add Whale 9000, bob: buy 1")
    assert "!shop has 1 thing that you can afford" in await house.ask("ann", "daily")
    assert "shop" not in await house.ask("bob", "daily")


async def test_a_merge_adds_up_time_and_forgetting_hides_the_title(open_shop):
    house = await open_shop("Lucky 50 2d")
    await house.play("ann: buy 1, annie: buy 1, boss: admin merge annie ann")
    assert "Lucky (4 days left)" in await house.ask("ann", "shop")
    assert "goes with your name" in await house.ask("ann", "forget", private=True)
    await house.ask("ann", "forget confirm", private=True)
    assert "Lucky" not in await house.ask("bob", "top cash")


async def test_in_the_terminal_the_one_player_stocks_and_buys(open_house):
    house = await open_house(tables=[table(channels=[TERMINAL_CHANNEL], rules="lounge")])
    *_, empty, _, bought = await piped(house, "shop", "admin shop add Ace 5", "buy 1")
    assert "Nothing is on sale" in empty and "You buy the title “Ace” for 5 cash" in bought


@pytest.mark.parametrize(
    ("tampering", "found"),
    [
        ("DELETE FROM purchases", "the purchases of 2 are 50.00; the shop says 0.00"),
        ("UPDATE purchases SET price = 100", "the purchases of 2 are 50.00; the shop says 1.00"),
        ("UPDATE purchases SET refunded_to = 2", "the refunds of 2 are 0.00; the shop says 50.00"),
    ],
)
async def test_the_audit_compares_the_ledger_with_the_purchases(
    open_shop, new_address, tampering, found
):
    house = await open_shop("Lucky 50")
    await house.ask("ann", "buy 1")
    await house.stop()
    copy = copy_as_it_is(house.path, new_address())
    run_sql(copy, tampering)
    assert audit(copy).problems == [f"casino 1: {found}"]
