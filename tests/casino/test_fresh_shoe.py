"""Cash is dealt from a fresh shoe every round, quietly, and each shoe can still be checked."""

import re

import pytest

from bot.api.keys import private_place
from bot.api.plan import Plan
from bot.settings.fields import build_rules
from bot.tools.verify import verify
from tests.persistence.make_fixture import PLAN, dump_of, finish_round
from tests.rigs.house import DISCORD, LOBBY, MAIN, SIDE, House, identity
from tests.rigs.shoes import LOSE, WIN
from tests.rigs.stores import edit_states, run_sql
from tests.rigs.tournaments import begin, play_out

ANN = private_place(identity("ann"), 1)
FRESH = "Every round here is dealt from a fresh shoe"


async def play_round(house, bet="bet 10", at=MAIN, shown=None):
    """Ann bets and stands. Returns the first four cards, in the order in which they were dealt."""
    await house.ask("ann", bet, at)
    while prompts := house.views[shown or at].prompts:
        await house.ask("ann", "decline" if "decline" in prompts[0].moves else "stand", at)
    last = house.views[shown or at].last
    (first, second), (hole, up, *_) = last.seats[0].hands[0].cards, last.dealer
    return [first, hole, second, up]


def hash_in(text):
    return re.search(r"hash (\w{64})", text)[1]


def rebuilt(proof, published):
    secret, decks, seeds = re.search(
        r"--secret (\w+) --decks (\d)(?: --seeds=(\w+))?", proof
    ).groups()
    found = verify(secret, int(decks), [seeds] if seeds else [], published)
    assert found["matches"]
    return found["cards"][:4]


@pytest.mark.parametrize(
    ("settings", "decks", "reshuffle_below"),
    [
        ({"rules": "lounge"}, 6, 1),
        ({"rules": "owner"}, 6, 1),
        ({"funding": "cash"}, 6, 1),
        ({"rules": "workbench", "funding": "cash"}, 6, 1),
        ({"rules": "workbench", "funding": "cash", "decks": "1"}, 1, 1),
        ({"rules": "lounge", "Reshuffle-Below": "0.25"}, 6, 0.25),
        ({"rules": "lounge", "funding": "bank"}, 6, 0.25),
        ({"rules": "workbench"}, 1, 0.5),
    ],
)
def test_cash_changes_only_what_nobody_has_set(settings, decks, reshuffle_below):
    rules = build_rules(settings)
    assert (rules.decks, rules.reshuffle_below) == (decks, reshuffle_below)


async def test_each_round_has_its_own_shoe_and_no_line_tells_of_it(open_house):
    house = await open_house(f"{WIN} {WIN} | {LOSE}", rules="lounge", show_shoe=True)
    assert "ann wins 10" in await house.play("ann: bet 10, ann: stand")
    assert "ann loses 10" in await house.play("ann: bet 10, ann: stand")
    assert "Shoe 2 dealt 4 cards" in await house.ask("ann", "verify")
    assert not house.heard("shoe") and not house.heard("Seen")


async def test_a_shoe_that_an_admin_lets_last_is_shuffled_aloud(open_house):
    house = await open_house(rules="lounge", reshuffle_below=0.98)
    await house.play("ann: bet 10, ann: stand")
    assert "308 cards unseen" in await house.ask("ann", "shoe")
    await house.play("ann: bet 10, ann: stand")
    assert house.heard("The dealer shuffles shoe 2") == 1


async def test_the_coach_says_that_there_is_nothing_to_count(open_house):
    house = await open_house(rules="lounge")
    always = f"{FRESH}, so the house is always ahead by 0.33%. If you play, bet the minimum: 5"
    await house.play("ann: bet 10, ann: stand")
    for command in ("count", "count zen", "shoe"):
        assert await house.ask("ann", command) == f"{FRESH}, so no count carries over."
    assert always in await house.ask("ann", "advice")
    assert "6 decks, a fresh shoe every round" in await house.ask("ann", "rules")
    await house.play("ann: bet 10")
    assert "carries over. zen: running count -6," in await house.ask("ann", "count")
    assert "carries over. 309 cards unseen" in await house.ask("ann", "shoe")
    assert always in await house.ask("ann", "advice")


async def test_advice_is_worked_out_once_however_many_rounds_are_played(open_house):
    house = await open_house(None, rules="lounge")
    await house.ask("ann", "advice")
    house.service.resources.coach.close()
    for _ in range(3):
        await house.play("ann: bet 10")
        assert "0.33%" in await house.ask("ann", "advice")
        await house.play("ann: leave")
        assert "0.33%" in await house.ask("ann", "advice")


@pytest.mark.parametrize(("bet", "at", "shown"), [("bet", MAIN, MAIN), ("solo", LOBBY, ANN)])
async def test_a_seed_goes_into_the_very_next_round(open_house, bet, at, shown):
    house = await open_house(None, rules="lounge")
    await play_round(house, f"{bet} 10", at, shown)
    for number in (2, 3):
        promise = await house.ask("ann", "seed", at)
        assert f"The next round has shoe {number}" in promise
        assert f"!verify {number} gives the proof" in await house.ask("ann", "seed lucky", at)
        await house.restart()
        assert "retired no shoe" in await house.refused("ann", f"verify {number}", at)
        dealt = await play_round(house, f"{bet} 10", at, shown)
        proof = await house.ask("ann", "verify", at)
        assert "--seeds=lucky" in proof and rebuilt(proof, hash_in(promise)) == dealt


async def test_a_first_private_hand_can_be_seeded(open_house):
    house = await open_house(None, plan=Plan(casino={"money": "wallet"}))
    assert (await house.send("ann", "seed", LOBBY)).unheard
    assert "A seed has up to" in await house.refused("ann", "seed ?", LOBBY, hidden=True)
    assert not house.directory.tables.by_id
    promise = await house.ask("ann", "seed", LOBBY, hidden=True)
    await house.ask("ann", "seed lucky", LOBBY)
    dealt = await play_round(house, "solo 10", LOBBY, ANN)
    await house.ask("ann", "leave", LOBBY)
    proof = await house.ask("ann", "verify", LOBBY)
    assert "--seeds=lucky" in proof and rebuilt(proof, hash_in(promise)) == dealt


async def test_a_private_hand_that_is_only_seeded_closes_in_time(open_house):
    house = await open_house(plan=Plan(casino={"money": "wallet"}))
    await house.ask("ann", "seed", DISCORD, private=True)
    assert house.directory.tables.by_id
    await house.wait(301)
    assert not house.directory.tables.by_id


async def test_asking_for_a_hash_costs_nobody_their_seat(open_house):
    house = await open_house(rules="lounge")
    await house.play("ann: bet 10")
    await house.refused("ann", "seed", LOBBY, hidden=True)
    assert house.awaited() == ["ann"] and len(house.directory.tables.by_id) == 1


@pytest.mark.parametrize("how", ["leave", "quit", "watch", "time out", "close", "restart"])
@pytest.mark.parametrize("bet", ["bet", "solo"])
async def test_no_way_out_of_a_bad_hand_saves_its_stake(open_house, bet, how):
    house = await open_house("TS TH 6D TC", rules="lounge")
    await house.play(f"ann: {bet} 100")
    if how == "restart":
        await house.restart()
    elif how == "close":
        await house.play("boss: admin close")
    elif how != "time out":
        await house.send("ann", how)
    await house.wait(1000)
    assert house.books()["ann"]["cash"] == "900.00"


async def test_a_seed_sent_during_a_round_waits_for_the_next(open_house):
    house = await open_house(rules="lounge")
    await house.play("ann: bet 10")
    assert "not taken yet" in await house.ask("ann", "seed lucky")
    await house.play("ann: seed lucky")
    assert "--secret" not in await house.ask("ann", "verify")
    await house.play("ann: stand, ann: bet 10, ann: stand")
    assert "--seeds" not in await house.ask("ann", "verify 1")
    assert "--seeds=lucky" in await house.ask("ann", "verify 2")


async def test_a_table_closes_in_silence_and_its_players_can_still_verify(open_house):
    house = await open_house(None, plan=Plan())
    await house.play("boss: admin open lounge, boss: admin set gather_seconds 0")
    promise = await house.ask("ann", "seed")
    dealt = await play_round(house)
    await play_round(house)
    await house.play("boss: admin close")
    assert not house.heard("--secret")
    assert rebuilt(await house.ask("ann", "verify 1"), hash_in(promise)) == dealt
    assert "Shoe 2 dealt" in await house.ask("ann", "verify", private=True)


async def test_a_closed_table_opens_with_a_new_secret(open_house):
    house = await open_house(rules="lounge")
    before = hash_in(await house.ask("ann", "seed"))
    await house.play("boss: admin close, boss: admin open")
    assert hash_in(await house.ask("ann", "seed")) != before


async def test_a_guest_at_an_owned_table_cannot_count_against_the_house(open_house):
    house = await open_house(casino={"owned_tables": SIDE})
    await house.play("olga: own open 800, boss: admin set gather_seconds 0", SIDE)
    guest = {"identity": "irc:home/guest:gus"}
    await house.ask("gus", "bet 10", SIDE, **guest)
    await house.ask("gus", "stand", SIDE, **guest)
    assert "Shoe 1 dealt 4 cards" in await house.ask("gus", "verify", SIDE, **guest)


async def test_a_change_to_cash_retires_the_shoe_that_was_being_counted(open_house):
    house = await open_house(rules="vegas")
    await house.play("ann: bet 10, ann: stand, boss: admin set funding cash")
    assert "Shoe 1 dealt 4 cards" in await house.ask("ann", "verify")
    await house.play("ann: bet 10")
    assert "309 cards unseen" in await house.ask("ann", "shoe")


async def test_a_tournament_at_a_cash_table_has_fresh_shoes_too(open_house):
    house = await open_house(None, rules="lounge")
    await begin(house, ["ann", "bob"])
    await play_out(house, {"ann": 30})
    hands = house.view.last.number
    assert hands > 1 and f"Shoe {hands} dealt" in await house.ask("ann", "verify")
    assert not house.heard("shuffles")
    await house.play("ann: join")
    assert FRESH in await house.ask("ann", "count")


def as_released(table):
    """Leave the rules in force as they are, but as the preset's and not as an admin's choice."""
    del table["layers"]["current"]["reshuffle_below"], table["layers"]["current"]["decks"]


@pytest.mark.parametrize("in_a_round", [False, True])
async def test_a_stored_cash_table_has_fresh_shoes_from_its_next_round(open_house, in_a_round):
    house = await open_house("TS TH TD TC", rest="", plan=Plan())
    released = "funding cash gather_seconds 0 decks 1 reshuffle_below 0.5"
    await house.play(f"boss: admin open workbench, boss: admin set {released}, ann: bet 10")
    if not in_a_round:
        await house.play("ann: stand, ann: leave")
    await house.stop()
    edit_states(house.path, "tables", as_released)
    await house.start()
    if in_a_round:
        assert "49 cards unseen" in await house.ask("ann", "shoe")
        await house.play("ann: stand")
    assert "6 decks, a fresh shoe every round" in await house.ask("ann", "rules")
    assert "Shoe 1 dealt 4 cards" in await house.ask("ann", "verify")
    await house.play("ann: bet 10")
    assert "309 cards unseen" in await house.ask("ann", "shoe")


async def test_a_released_owned_table_finishes_its_round_and_takes_fresh_shoes(tmp_path):
    run_sql(tmp_path / "old.db", dump_of(1).read_text(encoding="utf-8"))
    house = await House(tmp_path / "old.db", PLAN, seed=2).start()
    try:
        assert "fresh shoe" not in await house.ask("di", "count", LOBBY)
        await finish_round(house, LOBBY)
        assert FRESH in await house.ask("di", "count", LOBBY)
    finally:
        await house.stop()
