import pytest

from bot.api.keys import private_place
from bot.api.plan import Plan
from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, SIDE, identity, table
from tests.rigs.shoes import LOSE, WIN

ANN = private_place(identity("ann"), 1)


def tables(house):
    return list(house.directory.tables.by_id.values())


async def test_a_server_without_a_table_can_play(open_house):
    house = await open_house(f"{WIN} {LOSE}", plan=Plan())
    reply = await house.send("ann", "blackjack 25", DISCORD, hidden=True)
    assert reply.secret and reply.view.private
    assert [prompt.cards for prompt in reply.view.prompts] == [("TS", "TD")]
    assert (await house.send("ann", "stand", DISCORD)).view.last.seats[0].box.net == 2500
    await house.ask("ann", "bet", DISCORD, private=True)
    await house.ask("ann", "stand", DISCORD, private=True)
    assert house.books()["ann"]["score"] == "0.00"
    assert DISCORD not in house.said


async def test_only_its_player_sees_it_and_it_counts_like_any_round(open_house):
    house = await open_house(WIN)
    said = list(house.said[MAIN])
    await house.play("ann: solo 10")
    assert "ann (20): !hit !stand" in house.last(ANN)
    assert "You have no seat" in await house.refused("bob", "hit")
    assert "against 10♣: stand" in await house.ask("ann", "hint")
    await house.play("ann: stand, ann: leave")
    assert house.heard("ann wins 10, has 110", ANN) and house.said[MAIN] == said
    assert "ann" in await house.ask("bob", "top")
    assert "+10 · 10♠ 10♦ (20) vs 10♣ (19) · Round 1. Best play" in await house.ask(
        "ann", "history"
    )
    assert "holecard verify --secret" in await house.ask("ann", "verify", LOBBY)
    assert len(tables(house)) == 1


@pytest.mark.parametrize(
    ("asked_at", "copied"),
    [(SIDE, "challenge"), (MAIN, "cash"), (LOBBY, "cash"), ("irc:home/#own", "cash")],
)
async def test_it_copies_the_table_asked_at_or_else_the_oldest(open_house, asked_at, copied):
    owned = table("own", ["irc:home/#own"], rules="owner")
    plan = Plan((owned, table(rules="lounge"), table("side", [SIDE], rules="challenge")))
    house = await open_house(WIN, plan=plan)
    assert (await house.send("ann", "solo 10", asked_at)).view.rules.funding == copied


async def test_it_follows_a_change_of_the_rules_that_it_copied(open_house):
    house = await open_house(WIN)
    await house.play("ann: solo 100, ann: stand, boss: admin set max_bet 20")
    assert "5 to 20" in await house.refused("ann", "bet 100", private=True)
    await house.ask("ann", "bet 20", private=True)
    assert len(tables(house)) == 2
    await house.play("ann: stand, boss: admin casino solo false")
    assert "switched off" in await house.refused("ann", "bet 20", private=True)
    assert house.books()["ann"]["score"] == "120.00"


async def test_between_hands_a_player_moves_without_leaving(open_house):
    house = await open_house(f"{WIN} {WIN}")
    await house.play("ann: solo 10")
    assert "Finish your private hand" in await house.refused("ann", "bet 10")
    await house.play("ann: stand, ann: bet 10")
    assert house.awaited() == ["ann"] and len(tables(house)) == 1
    assert "Finish your hand at main" in await house.refused("ann", "solo 10")
    await house.play("ann: stand, ann: solo")
    assert house.seated() == [] and house.awaited(ANN) == ["ann"]
    assert house.books()["ann"]["score"] == "20.00"


async def test_it_is_dealt_at_once_to_someone_with_a_small_balance(open_house):
    house = await open_house(WIN)
    await house.play("ann: bet 10, ann: stand, ann: solo 50")
    assert house.awaited(ANN) == ["ann"] and house.books()["ann"]["score"] == "10.00"


async def test_a_full_table_offers_one_and_the_place_in_line_is_kept(open_house):
    house = await open_house(WIN, seats=1)
    await house.play("bob: join")
    reply = await house.send("ann", "bet 10")
    assert [offer.command for offer in reply.offers] == ["solo"]
    assert (await house.send("cy", "blackjack", hidden=True)).view.private
    await house.play("ann: solo 10, bob: leave")
    assert [person.name for person in house.view.waiting] == ["ann"]
    assert "Finish your private hand" in await house.refused("ann", "join", private=True)
    await house.ask("ann", "stand")
    await house.ask("ann", "join", private=True)
    assert house.seated() == ["ann"]


@pytest.mark.parametrize("script", ["ann: solo 10", "ann: solo 10, ann: stand"])
async def test_left_alone_it_stands_cashes_out_and_leaves_memory(open_house, script):
    house = await open_house(WIN)
    await house.play(script)
    await house.restart(down=4000)
    await house.wait(299)
    assert len(tables(house)) == 2
    await house.wait(32)
    assert len(tables(house)) == 1 and house.timers == 0
    assert (house.books()["ann"]["bank"], house.books()["ann"]["chips"]) == ("10.00", "0.00")


async def test_its_clock_waits_while_its_platform_is_down(open_house):
    house = await open_house(WIN)
    await house.play("ann: solo 10")
    await house.wait(200)
    house.service.online("irc:home", False)
    await house.wait(200)
    house.service.online("irc:home")
    await house.wait(200)
    assert house.awaited(ANN) == ["ann"]


async def test_a_ban_or_a_reset_does_not_undo_a_loss(open_house):
    house = await open_house(LOSE)
    await house.play("ann: solo 10, bob: solo 10, boss: admin ban ann")
    assert house.books()["ann"]["score"] == "-10.00"
    await house.play(RESET)
    await house.wait(41)
    assert "Season 2" in await house.ask("bob", "season")
    assert house.books()["bob"]["score"] == "0.00"


async def test_a_button_of_a_hand_that_is_gone_moves_no_other(open_house):
    house = await open_house(WIN)
    old = (await house.send("ann", "solo 10", LOBBY)).view
    await house.play("ann: leave, ann: solo 10")
    await house.refused("ann", f"hit @{old.id}", LOBBY, seen=old.serial)
    assert house.views[ANN].prompts[0].cards == ("TS", "TD")


async def test_a_stranger_in_private_plays_apart_from_every_server(open_house):
    house = await open_house(f"{WIN} {WIN}", plan=Plan())
    await house.play("ann: solo 10, ann: stand", DISCORD)
    assert "!solo deals you a hand" in await house.refused("bob", "hit", DISCORD, private=True)
    await house.ask("bob", "solo 25", DISCORD, private=True)
    await house.restart()
    await house.ask("bob", "stand", DISCORD, private=True)
    assert "ann" not in await house.ask("bob", "top", DISCORD, private=True)
    assert "bob" not in await house.ask("ann", "top", DISCORD)
    assert "bob" not in await house.ask("ann", "top", DISCORD, private=True)
    await house.refused("bob", "admin grant bob 100", DISCORD, private=True)


async def test_a_watcher_leaves_their_private_hand_from_the_tables_channel(open_house):
    house = await open_house(WIN, rules="lounge")
    await house.play("bob: daily, ann: watch, ann: solo 10, ann: stand")
    assert "Wallet: 1,010 cash" in await house.ask("ann", "leave")
    assert "You give bob 5" in await house.ask("ann", "give bob 5")


async def test_it_shows_its_clock_once_the_seasons_end_waits_for_it(open_house):
    house = await open_house(WIN)
    await house.play("ann: solo 10")
    assert house.views[ANN].prompts[0].seconds is None
    await house.play(RESET)
    assert house.views[ANN].prompts[0].seconds == 40 and house.heard("usual clock", ANN)
    await house.wait(40)
    assert house.heard("winners of season 1: 1. ann +10.")


async def test_a_server_without_a_table_takes_personal_commands(open_house):
    house = await open_house(WIN, plan=Plan())
    await house.play("ann: solo 10, ann: stand, ann: leave", DISCORD)
    assert "Deutsch" in await house.ask("ann", "language de", DISCORD)
    await house.play("ann: bell on, ann: dm off, ann: forget, ann: forget confirm", DISCORD)
    assert "ann" not in house.books()
