"""`admin setup`, beside casinos that are new, played in, adjusted or in a tournament."""

import itertools
import random
import re
from dataclasses import replace

import pytest

from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.api.plan import Plan
from tests.rigs.house import DISCORD, GUILD, MAIN, SIDE, table

ALL = "admin setup wallet crowd fair weekly en"


def state(house, at=MAIN):
    """The casino's settings with its money, and the rules of the channel's open table."""
    casino = house.directory.realms[GUILD if at == DISCORD else "irc:home"]
    here = house.directory.table_at(at)
    rules = here.own_rules if here and here.open else None
    return replace(casino.settings, money=casino.money), rules


async def test_nothing_changes_before_the_confirmation_and_nothing_more_at_a_second(open_house):
    house = await open_house(plan=Plan())
    await house.ask("boss", "admin setup", DISCORD)
    before = state(house, DISCORD)
    review = await house.ask("boss", ALL, DISCORD)
    assert "Fridays at 20:00, in the time zone UTC" in review and "under 14 days old" in review
    assert state(house, DISCORD) == before
    done = await house.ask("boss", f"{ALL} confirm", DISCORD)
    assert all(f"!{command}" in done for command in ("blackjack", "daily", "top", "tournament"))
    settings, rules = after = state(house, DISCORD)
    assert (settings.money, settings.min_account_days) == ("wallet", 14)
    assert (settings.monthly_reset, settings.format) == (True, "fair")
    assert (settings.tournament_times, rules.seats, rules.funding) == ("fri 20:00", 500, "cash")
    await house.restart()
    assert "Nothing needed to change" in await house.ask("boss", f"{ALL} confirm", DISCORD)
    assert state(house, DISCORD) == after
    assert (await house.ask("boss", "admin audit", DISCORD)).count("admin setup") == 1


@pytest.mark.parametrize("default_rules", ["chatjack", "lounge", "crowd", "challenge", "owner"])
async def test_the_table_has_the_chosen_size_and_counts_for_the_season(open_house, default_rules):
    for money, size in itertools.product(("bank", "wallet"), ("seven", "crowd")):
        house = await open_house(plan=Plan((), {"default_rules": default_rules}))
        await house.ask("boss", f"admin setup {money} {size} open no-weekly en confirm")
        settings, rules = state(house)
        assert (settings.money, rules.seats) == (money, 7 if size == "seven" else 500)
        assert house.directory.table_at(MAIN).mode.seasonal


async def test_it_starts_from_the_present_settings_and_keeps_what_was_adjusted(open_house):
    house = await open_house(tables=[table(channels=[DISCORD], rules="lounge", seats=5)])
    adjusted = "format fair season_rounds 50 min_account_days 3 monthly_reset on"
    weekly = "time_zone Asia/Tokyo tournament_times sat 18:00, sun 09:30"
    await house.ask("boss", f"admin casino {adjusted} {weekly}", DISCORD)
    before, line = state(house, DISCORD), "admin setup"
    for _ in range(6):
        reply = await house.send("boss", line, DISCORD)
        [line] = [each.offer.command for each in reply.sheet.buttons if each.chosen]
    assert line == "admin setup wallet seven fair weekly en confirm"
    assert "Saturdays at 18:00 and Sundays at 09:30, in the time zone Asia/Tokyo" in str(reply.text)
    await house.ask("boss", line, DISCORD)
    assert state(house, DISCORD) == before
    await house.ask("boss", "admin setup wallet seven open weekly en confirm", DISCORD)
    assert state(house, DISCORD)[0].min_account_days == 3


async def test_a_played_season_ends_only_after_a_review_that_said_so(open_house):
    house = await open_house("TS 9H TD 9C", funding="bank")
    answers = "admin setup wallet seven open no-weekly en"
    assert "ends season" not in await house.ask("boss", answers)
    await house.play("ann: bet 10, ann: stand")
    for stale in ("confirm", "end-2"):
        review = await house.ask("boss", f"{answers} {stale}")
        assert "Changing the money ends season 1" in review and f"!{answers} end-1" in review
        assert state(house)[0].money == "bank"
    await house.ask("boss", f"{answers} end-1")
    assert "ann +10" in await house.ask("ann", "season 1")
    assert state(house)[0].money == "wallet" and house.directory.table_at(MAIN).mode.seasonal


async def test_a_hand_under_way_is_played_out_before_the_money_changes(open_house):
    house = await open_house("TS 9H TD 9C TS 9H TD 9C")
    await house.play("ann: bet 10, ann: stand, ann: bet 10")
    await house.ask("boss", "admin setup wallet crowd fair no-weekly en end-1", SIDE)
    assert house.awaited() == ["ann"]
    await house.ask("ann", "stand")
    assert "ann +20" in await house.ask("ann", "season 1")
    assert all(house.directory.table_at(each).mode.unit.kind == "cash" for each in (MAIN, SIDE))


async def test_a_fair_format_waits_for_a_played_season_and_offers_a_new_one(open_house):
    house = await open_house(plan=Plan())
    await house.play("ann: solo 10, ann: stand")
    answers = "admin setup bank seven fair no-weekly en"
    review = await house.ask("boss", answers)
    assert "keeps its format" in review and "A rank needs 20 rounds" in review
    [offer] = (await house.send("boss", f"{answers} confirm")).offers
    await house.play(f"boss: {offer.command}, boss: {offer.command} confirm")
    assert house.directory.realms["irc:home"].ranking.rounds == 200


async def test_a_tournament_keeps_its_table_until_it_is_over(open_house):
    house = await open_house()
    await house.play("boss: admin tournament open, ann: tournament join, bob: tournament join")
    await house.ask("boss", "admin tournament start")
    done = await house.ask("boss", "admin setup bank crowd open weekly en confirm")
    assert "until there is a table" not in done
    assert house.directory.table_at(MAIN).rules.funding == "tournament"
    await house.ask("boss", "admin tournament cancel")
    assert house.directory.table_at(MAIN).rules.seats == 500


async def test_an_answer_that_cannot_be_carried_out_changes_nothing(open_house):
    house = await open_house(rules="workbench")
    before = state(house)
    for line in ("admin setup wallet crowd", f"{ALL} confirm"):
        assert "surrender cannot be redeal" in await house.refused("boss", line)
    assert "weakly answers none" in await house.refused("boss", "admin setup bank weakly confirm")
    assert "Only this casino's admins" in await house.refused("ann", f"{ALL} confirm")
    assert "in the channel" in await house.refused("boss", "admin setup", private=True)
    assert state(house) == before


async def test_no_table_is_closed_or_taken_from_its_owner(open_house):
    house = await open_house(tables=[table(), table("side", [SIDE], rules="owner")])
    assert "A table in this" in await house.ask("boss", "admin setup bank no-table open weekly en")
    asked = await house.ask("boss", "admin setup bank seven open weekly en confirm", SIDE)
    assert "for a player to run" in asked and not state(house)[0].monthly_reset
    await house.ask("boss", "admin close")
    await house.ask("boss", "admin setup bank crowd open weekly en confirm")
    assert state(house)[1].seats == 500


async def test_what_needs_a_table_is_said_before_and_after(open_house):
    house = await open_house(plan=Plan())
    for go in ("", "confirm"):
        answer = await house.ask("boss", f"admin setup bank no-table open weekly en {go}")
        assert "until there is a table" in answer and "nowhere to go" in answer
    assert "!blackjack deals a private hand" in answer


@pytest.mark.parametrize("tables", [(), (table(),)], ids=["new", "with a table"])
@pytest.mark.parametrize(
    ("labels", "answers"),
    [
        ("A wallet|For a crowd|Fair|Yes|Deutsch", "wallet crowd fair weekly de"),
        ("For seven|Open|português", "bank seven open no-weekly pt-BR"),
    ],
)
async def test_the_commands_to_paste_do_what_the_buttons_do(open_house, tables, labels, answers):
    pasted, pressed = await open_house(plan=Plan(tables)), await open_house(plan=Plan(tables))
    for line in (await pasted.ask("boss", "admin setup")).splitlines():
        for command in re.findall("!(.+)", line) if re.match(labels, line) else ():
            await pasted.ask("boss", command)
    await pressed.ask("boss", f"admin setup {answers} confirm")
    assert state(pasted) == state(pressed)


@pytest.mark.parametrize("seed", range(6))
async def test_any_answers_become_the_present_ones_from_any_start(open_house, seed):
    pick = random.Random(seed).choice
    presets = ["chatjack", "lounge", "crowd", "challenge"]
    tables = pick([(), (table(channels=[DISCORD], rules=pick(presets)),)])
    house = await open_house(plan=Plan(tables, {"default_rules": pick(presets)}))
    choices = ["bank wallet", "seven crowd", "open fair no-season", "weekly no-weekly", "en pt_BR"]
    for _ in range(5):
        line = " ".join(["admin setup", *(pick(each.split()) for each in choices)])
        go_ahead = (await house.send("boss", line, DISCORD)).sheet.buttons[0].offer.command
        assert len(Action(ActionType.SHOW_SHEET, go_ahead, 10**9).custom_id) <= 100
        await house.ask("boss", go_ahead, DISCORD)
        assert (await house.ask("boss", line, DISCORD)).count("As it is now") == 5
        assert "Nothing needed" in await house.ask("boss", f"{line} confirm", DISCORD)
        await house.ask("ann", "bet 10", DISCORD)
        await house.wait(6)  # a new table waits for more players
        await house.play("ann: stand, ann: leave", DISCORD)
