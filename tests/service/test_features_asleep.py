"""Each feature goes on across a let-go and a wake. The clock starts on Wednesday 10 March."""

import re

import pytest

from bot.api.news import Delivery
from bot.api.plan import Plan, SharedCasino
from tests.rigs.house import DISCORD, GUILD, identity
from tests.rigs.puzzle import solve
from tests.rigs.role_server import VIP
from tests.rigs.shoes import LOSE, WIN
from tests.rigs.sleepy_house import OPEN, SleepyRoleServer

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
TO_APRIL, TO_FRIDAY = 21 * DAY + 12 * HOUR, 2 * DAY + 8 * HOUR
ONE_HAND = f"{OPEN}, ann: bet 10, ann: stand, ann: leave"


async def test_a_played_month_is_warned_of_and_ended_and_empty_ones_wake_nobody(open_sleepy):
    house = await open_sleepy(WIN, monthly_reset="true")
    await house.play(ONE_HAND)
    await house.doze()
    await house.restart()
    await house.wait(TO_APRIL - HOUR)
    assert (house.wakes, house.heard("The last day: season 1", DISCORD)) == (1, 1)
    await house.wait(HOUR)
    assert (house.wakes, house.heard("1. ann +10", DISCORD)) == (2, 1)
    assert not house.directory.casinos
    await house.wait(100 * DAY)
    assert (house.wakes, house.clock.pending) == (2, 0)
    assert "Season 2 · Since 2027-07-01" in await house.ask("ann", "season")


async def test_a_casino_that_is_used_before_its_turn_ends_its_season_first_and_once(open_sleepy):
    house = await open_sleepy(WIN, monthly_reset="true", season_prizes="100", money="wallet")
    await house.play(ONE_HAND)
    await house.doze()
    house.clock.error = TO_APRIL
    assert "Season 2" in await house.ask("ann", "season")
    await house.wait(2 * HOUR)
    assert house.heard("1. ann +10", DISCORD) == 1
    assert house.books()["ann"]["cash"] == "1110.00"


async def test_the_hash_of_someone_forgotten_expires_in_a_month_without_play(open_sleepy):
    house = await open_sleepy(monthly_reset="true")
    await house.play(f"{OPEN}, ann: join, ann: leave, ann: forget, ann: forget confirm")
    hashed = house.directory.realms[GUILD].hashed(identity("ann", "discord"))
    players = house.service.resources.store.players
    await house.doze()
    assert await players.casinos_of(hashed)
    await house.wait(TO_APRIL)
    assert not await players.casinos_of(hashed)


async def test_a_weekly_tournament_reminds_its_entrants_and_starts(open_sleepy):
    house = await open_sleepy(tournament_times="fri 20:00")
    await house.play(f"{OPEN}, ann: enter, bob: enter")
    await house.wait(TO_FRIDAY - 11 * MINUTE)
    await house.restart()
    assert not house.directory.casinos
    await house.wait(MINUTE)
    assert house.heard("ann, bob: The tournament starts in 10 minutes", DISCORD) == 1
    await house.wait(10 * MINUTE)
    assert house.views[DISCORD].in_tournament and sorted(house.seated(DISCORD)) == ["ann", "bob"]
    assert house.heard("The final: ", DISCORD) == 1


async def test_a_timetable_wakes_no_casino_that_has_no_table_for_it(open_sleepy):
    house = await open_sleepy(tournament_times="fri 20:00")
    await house.ask("ann", "solo", private=True)
    await house.ask("ann", "leave", private=True)
    await house.doze()
    await house.wait(30 * DAY)
    assert house.wakes == 0


@pytest.mark.usefixtures("one_puzzle")
async def test_the_puzzle_is_resumed_and_its_recap_told(open_sleepy):
    house = await open_sleepy()
    await house.play(OPEN)
    await solve(house, "ann", "+++++", DISCORD)
    await solve(house, "bob", "+-", DISCORD)
    await house.doze()
    await solve(house, "bob", "+++", DISCORD)
    await house.doze()
    await house.wait(3 * DAY)
    assert house.heard("2 played · community streak 1 day · 5/5 ann · 4/5 bob", DISCORD) == 1
    assert house.clock.pending == 0


@pytest.mark.usefixtures("one_puzzle")
async def test_a_stray_move_by_dm_is_pointed_to_the_puzzle_of_a_sleeping_casino(open_sleepy):
    house = await open_sleepy()
    await house.play(f"{OPEN}, ann: puzzle")
    await house.wait(MINUTE)
    await house.play(ONE_HAND, "discord:20")
    await house.doze()
    assert "puzzle hit" in await house.refused("ann", "hit", private=True)


async def test_a_bought_role_is_given_late_and_taken_on_time(open_sleepy):
    house = await open_sleepy(money="wallet")
    server = SleepyRoleServer(house)
    server.answers[VIP] = Delivery(done=False)
    await house.play(f"{OPEN}, boss: admin shop add {VIP} 100 1d, ann: buy 1")
    await house.let_go_now()
    assert not house.directory.casinos
    server.answers.clear()
    await house.wait(DAY + 5 * MINUTE - 1)
    assert server.holders[VIP] == {identity("ann", "discord")} and house.wakes == 1
    await house.wait(2)
    assert server.holders[VIP] == set()
    assert not house.directory.casinos and house.clock.pending == 0


async def test_news_that_a_channel_does_not_take_is_tried_ever_more_rarely(open_sleepy):
    house = await open_sleepy(WIN)
    await house.play(ONE_HAND)
    post, house.post = house.post, lambda channel, news, report: report(Delivery(done=False))
    await house.play("boss: admin reset, boss: admin reset confirm")
    await house.wait(2 * DAY)
    assert 12 < house.wakes < 30 and not house.heard("1. ann +10", DISCORD)
    house.post = post
    await house.wait(6 * HOUR)
    assert house.heard("1. ann +10", DISCORD) == 1 and house.clock.pending == 0


async def test_a_casino_stays_until_its_outlet_has_reported_on_its_news(open_sleepy):
    house, reports = await open_sleepy(WIN), []
    house.post = lambda channel, news, report: reports.append(report)
    await house.play(f"{ONE_HAND}, boss: admin reset, boss: admin reset confirm")
    await house.wait(HOUR)
    assert house.directory.casinos
    reports.pop()(Delivery(done=True))
    await house.doze()
    await house.ask("ann", "top")
    assert not reports


async def test_a_ban_holds_and_runs_out(open_sleepy):
    house = await open_sleepy()
    await house.play(f"{ONE_HAND}, boss: admin ban ann 1d")
    await house.doze()
    assert "banned" in await house.refused("ann", "join", hidden=True)
    await house.wait(DAY)
    await house.ask("ann", "join")


async def test_a_confirmation_and_a_link_code_outlast_a_let_go(open_sleepy):
    house = await open_sleepy(WIN)
    house.plan = Plan(shared=(SharedCasino((GUILD, "irc:home")),))
    await house.restart()
    await house.play(ONE_HAND)
    # No longer named by the file, and with outlets that can wake it, the casino may be let go.
    house.plan = Plan()
    await house.restart()
    code = re.search(r"code is (\w+)", await house.ask("ann", "link", private=True))[1]
    await house.ask("boss", "admin reset")
    await house.let_go_now()
    assert not house.directory.casinos
    await house.ask("annie", f"link {code}", "irc:home/#main", private=True)
    await house.let_go_now()
    await house.ask("boss", "admin reset confirm")
    assert house.heard("1. ann", DISCORD) == 1


async def test_a_private_message_finds_its_casino_table_and_language(open_sleepy):
    house, ann = await open_sleepy(WIN), identity("ann", "discord")
    await house.play(f"{ONE_HAND}, ann: language de")
    await house.play(f"{OPEN}, bob: join, bob: leave", "discord:20")
    await house.doze()
    await house.service.wake_for(ann)
    assert house.service.language_of(ann).code == "de"
    await house.doze()
    assert "+10" in await house.ask("ann", "balance", private=True)
    assert list(house.directory.realms) == [GUILD]
    await house.play("ann: join, ann: leave", "discord:20")
    await house.doze()
    assert (await house.send("ann", "join @1", private=True)).table == 1
    assert list(house.directory.realms) == [GUILD]


async def test_a_stranger_who_is_forgotten_leaves_no_realm(open_sleepy):
    house, realm = await open_sleepy(), "discord:ann alone"
    realms = house.service.resources.store.realms
    for text in ("solo", "leave", "forget"):
        await house.ask("ann", text, private=True)
    await house.let_go_now()
    assert await realms.casino_of(realm) and not house.directory.casinos
    await house.ask("ann", "forget confirm", private=True)
    await house.doze()
    assert await realms.casino_of(realm) is None


async def test_an_owned_table_keeps_its_owner_and_its_bank(open_sleepy):
    house = await open_sleepy(LOSE, owned_tables=DISCORD)
    await house.play("olga: own open 800, boss: admin set gather_seconds 0")
    await house.doze()
    await house.play("ann: bet 50, ann: stand, ann: leave")
    await house.doze()
    assert "Bank 850" in await house.ask("olga", "own status", private=True)


async def test_a_table_still_names_the_leader(open_sleepy):
    house = await open_sleepy(WIN)
    await house.play(ONE_HAND)
    await house.doze()
    await house.ask("bob", "join")
    assert house.views[DISCORD].season.leader == "ann"
