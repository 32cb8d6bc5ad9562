import pytest

from tests.rigs.house import LOBBY, SIDE, table
from tests.rigs.shoes import LOSE


@pytest.mark.parametrize(
    ("words", "limits"),
    [("", "5-100"), ("Vegas", "5-500"), ("vegas 10 50", "10-50"), ("10 1k", "10-1,000"),
     ("10-50", "10-50")],
)  # fmt: skip
async def test_a_table_opened_from_chat_is_stored(open_house, words, limits):
    house = await open_house()
    assert f"bets of {limits}" in await house.ask("boss", f"admin open {words}", LOBBY)
    assert "already" in await house.refused("boss", "admin open", LOBBY)
    await house.restart()
    assert limits in await house.ask("ann", "join", LOBBY)


async def test_a_bad_opening_names_the_cause_and_opens_nothing(open_house):
    house = await open_house()
    assert "Allowed: one of" in await house.refused("boss", "admin open vagas", LOBBY)
    assert "above max_bet" in await house.refused("boss", "admin open 50 10", LOBBY)
    assert not house.service.has_table(LOBBY)


@pytest.mark.parametrize("act", ["close", "kick ann", "ban ann"])
async def test_no_admin_act_undoes_a_loss(open_house, act):
    house = await open_house(LOSE)
    await house.play(f"ann: bet 40, ann: bet 10, boss: admin {act}")
    ann = house.books()["ann"]
    assert (ann["bank"], ann["chips"], ann["staked"]) == ("-40.00", "0.00", "0.00")


async def test_settings_take_effect_at_the_next_round(open_house):
    house = await open_house("4S TH 5D 7C")
    await house.play("ann: bet 10, bob: bet 5, boss: admin set double any decks=1 min-bet 10")
    await house.refused("ann", "double")
    await house.play("ann: stand")
    assert "bob gets 5 back" in house.last() and "shuffles" in house.last()
    assert house.view.rules.double == "any" and "52 cards unseen" in await house.ask("ann", "shoe")


async def test_fewer_seats_or_other_funding_cash_players_out(open_house):
    house = await open_house()
    await house.play("ann: j1, bob: j7, boss: admin set seats 3")
    assert house.seated() == ["ann"]
    await house.play("boss: admin set rules challenge")
    assert house.seated() == [] and house.view.rules.seats == 7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("set deks 2", "Did you mean decks?"),
        ("set decks 9", "from 1 to 8"),
        ("set decks 2 seats", "needs a value"),
        ("set surrender late hole_card off", "needs hole_card"),
        ("set turn_seconds nan", "a number from"),
        ("set bet_step 0.15", "steps of 0.10"),
        ("casino time_zone Mars", "time zone"),
        ("casino owned_tables yonder", "here or #name"),
        ("grant boss 0", "other than zero"),
    ],
)
async def test_a_bad_setting_names_its_cause_and_changes_nothing(open_house, text, cause):
    house = await open_house()
    await house.play("boss: join")
    before = [await house.ask("boss", f"admin {what}") for what in ("set", "casino", "audit")]
    assert cause in await house.refused("boss", f"admin {text}")
    assert before == [await house.ask("boss", f"admin {w}") for w in ("set", "casino", "audit")]


async def test_minus_zero_is_zero(open_house):
    house = await open_house()
    assert "-0" not in await house.ask("boss", "admin set deal_delay -0 turn_seconds 77")


async def test_the_list_of_channels_for_owned_tables(open_house):
    house = await open_house()
    await house.ask("boss", "admin casino owned_tables +here +#Side", LOBBY)
    assert (
        await house.ask("boss", "admin casino owned_tables -#lobby") == f"Set: owned_tables {SIDE}."
    )


async def test_a_grant_counts_is_announced_everywhere_and_is_recorded(open_house):
    house = await open_house(tables=[table(), table("side", [SIDE])])
    await house.play("ann: bet 5, ann: stand, ann: leave, boss: admin grant ann 50")
    await house.wait(60)
    await house.play("boss: admin ban ann 1h")
    assert house.heard("boss grants ann +50", SIDE)
    assert "1. ann +50" in await house.ask("bob", "top")
    assert (await house.ask("boss", "admin audit")).endswith(
        "2027-03-10 12:01 boss: admin ban 1h (ann)\n2027-03-10 12:00 boss: admin grant 50 (ann)"
    )


async def test_namesakes_must_be_told_apart(open_house):
    house = await open_house()
    await house.play("ann: join, ann: quit")
    await house.ask("ann", "join", identity="irc:home/guest:ann!u@h", guest=True)
    refusal = await house.refused("boss", "admin ban ann")
    assert "ann#1 (irc)" in refusal and "ann#2 (guest)" in refusal
    await house.play("boss: admin ban ann#2, boss: admin grant account:Ann 5, ann: join")
    assert "Nobody" in await house.refused("boss", "admin ban bob#1")


async def test_a_kicked_player_cannot_take_the_hand_up_again(open_house):
    house = await open_house()
    await house.play("ann: join, eve: bet 5, ann: bet 5, boss: admin kick eve, eve: leave")
    for text in ("join", "bet 5", "watch"):
        assert "sent from the table" in await house.refused("eve", text)
    await house.play("ann: stand")
    assert house.seated() == ["ann"] and not house.view.watching


async def test_closing_reveals_the_last_secret_and_renews_the_next(open_house):
    house = await open_house()
    await house.play("ann: bet 5, ann: stand")
    coming = (await house.ask("ann", "verify")).split("\n")[1]
    assert "holecard verify --secret" in await house.play("boss: admin close")
    await house.play("boss: admin open")
    assert coming.startswith("Shoe 2 is next") and coming not in await house.ask("ann", "verify")


async def test_a_new_preset_keeps_the_files_keys_and_no_player_can_claim_its_table(open_house):
    house = await open_house(hints=False, casino={"owned_tables": "anywhere"})
    await house.play("boss: admin set decks 2, boss: admin close")
    assert "cannot own" in await house.refused("eve", "own open 700")
    await house.play("boss: admin open vegas")
    assert (house.view.rules.hints, house.view.rules.decks) == (False, 6)


async def test_several_of_the_casinos_settings_change_together_or_not_at_all(open_house):
    house = await open_house()
    several = "admin casino time_zone America/New York, tournament_times fri 8pm solo=off"
    assert "monthly_reset" in await house.refused("boss", f"{several} monthly_reset")
    assert "monthly_reset" in await house.refused("boss", f"{several} monthly_reset maybe")
    assert "UTC" in await house.ask("boss", "admin casino time_zone")
    assert await house.ask("boss", several) == (
        "Set: time_zone America/New_York, tournament_times fri 20:00, solo false.\n"
        "The next weekly tournament starts on Friday 2027-03-12 at 20:00 (America/New_York)."
        " Members can sign up now, with !enter."
    )
    answer = await house.ask("boss", "admin casino season_rounds 50 format fair")
    assert answer.startswith("Set: season_rounds 50, format fair, season_bankroll 1,000")
