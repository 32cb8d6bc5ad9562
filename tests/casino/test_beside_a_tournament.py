"""A tournament changes nothing away from its own table."""

import pytest

from bot.api.keys import private_place
from bot.api.plan import Plan
from bot.casino.modes.challenge import PURSE
from bot.engine.money import CHIP
from tests.rigs.house import LOBBY, MAIN, RESET, SIDE, identity, table
from tests.rigs.shoes import LOSE
from tests.rigs.stores import edit_states
from tests.rigs.tournaments import begin, play_hand, play_out

CY = private_place(identity("cy"), 1)
FIELD = ("ann", "bob")
BETS = {"ann": 50}
WINS = "TS TS 9H TS TS TC " * 60
"""Two players hold 20 against 19, so the one who bets more wins the tournament."""


@pytest.mark.parametrize("again", ["solo 100", "bet"])
async def test_a_private_hand_stays_one_for_lent_chips(open_house, again):
    house = await open_house(tables=[table(), table("lounge", [SIDE], rules="lounge")])
    await house.play("cy: solo 100, cy: stand")
    await begin(house, FIELD)
    await house.restart()
    await house.ask("cy", again, private=True)
    assert house.views[CY].rules.funding == "bank" and house.awaited(CY) == ["cy"]


async def test_a_casino_whose_only_table_is_for_cash_keeps_its_cash(open_house):
    house = await open_house(rules="lounge", casino={"owned_tables": "nowhere"})
    await house.play("di: bet 10, di: stand, di: quit")
    await begin(house, FIELD)
    await house.play("cy: daily, cy: give di 10")
    assert "1. cy" in await house.ask("cy", "top cash")


async def test_a_casino_whose_only_table_is_a_challenge_keeps_its_board(open_house):
    house = await open_house(rules="challenge")
    await begin(house, FIELD)
    [menu] = (await house.send("cy", "top")).sheet.menus
    assert "top challenge" in [option.offer.command for option in menu.options]


async def test_a_challenge_run_is_not_ended_while_its_table_is_taken(open_house):
    dear = table("dear", [SIDE], rules="challenge", min_bet=PURSE // CHIP, max_bet=PURSE // CHIP)
    house = await open_house(LOSE, tables=[table(rules="challenge"), dear])
    await house.play("cy: bet min, cy: stand, cy: quit")
    before = await house.refused("cy", "join", SIDE)
    await begin(house, FIELD)
    assert await house.refused("cy", "join", SIDE) == before


async def test_a_private_hand_keeps_the_tables_own_limits(open_house):
    house = await open_house(max_bet=20, casino={"format": "fair"})
    await begin(house, FIELD)
    assert "5 to 20" in await house.refused("cy", "solo 100")
    await house.play("boss: admin set max_bet 30")
    assert "5 to 30" in await house.refused("cy", "solo 100")
    await house.play("boss: admin tournament cancel")
    assert house.view.rules.max_bet == 3000


async def test_a_tournament_stored_without_its_tables_own_rules_finds_them(open_house):
    house = await open_house(max_bet=20)
    await begin(house, FIELD)
    await house.stop()
    edit_states(house.path, "tables", lambda table: table.update(next_rules=None))
    await house.start()
    assert "5 to 20" in await house.refused("cy", "solo 100")
    await house.play("boss: admin tournament cancel")
    assert (house.view.rules.funding, house.view.rules.max_bet) == ("bank", 2000)


@pytest.fixture
async def season_waits(open_house):
    """The season's end waits for a tournament, and members have opened another beside it."""
    plan = Plan((table(), table("side", [SIDE])), {"member_tournaments": "true"})
    house = await open_house(rest=WINS, plan=plan)
    await house.play("di: join, cy: join, di: bet 10, cy: bet 10, di: stand, cy: stand", SIDE)
    await begin(house, FIELD)
    await house.play("boss: admin tournament open, cy: enter, di: enter", SIDE)
    await house.play(RESET)
    return house


async def test_none_starts_while_the_season_waits_to_end(season_waits):
    house = season_waits
    await house.play("boss: admin tournament start", SIDE)
    assert house.heard("cannot start before season 1 has ended", SIDE) == 1
    assert "cannot start before" in await house.ask("cy", "tournament", SIDE)
    assert not house.views[SIDE].tournament.stage
    await house.restart()
    await play_out(house, BETS)
    assert "Season 2" in await house.ask("cy", "season", LOBBY)
    assert house.views[SIDE].tournament.stage


async def test_the_wait_for_the_season_does_not_cancel_it(season_waits):
    house = season_waits
    for _ in range(2):
        await house.play("boss: admin pause", MAIN)
        await house.wait(3000)
        await house.play("boss: admin resume", MAIN)
        await play_hand(house, BETS)
    await play_out(house, BETS)
    assert house.views[SIDE].tournament.stage and not house.heard("cancelled", SIDE)
