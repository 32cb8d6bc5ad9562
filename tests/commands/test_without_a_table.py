"""Whoever asks to play gets a hand, or is told where or when they can have one."""

import pytest

from bot.api.plan import Plan
from tests.rigs.house import DISCORD, LOBBY, RESET, SIDE, STYLE, table
from tests.rigs.tournaments import begin

SLASH = {"at": DISCORD, "hidden": True}
DM = {"at": DISCORD, "private": True}


def stake(reply):
    assert reply.ok and reply.view.private
    return reply.view.seats[0].hands[0].stake // 100


@pytest.mark.parametrize("how", [SLASH, DM, {"private": True}], ids=["slash", "DM", "IRC"])
@pytest.mark.parametrize(("text", "bet"), [("bet 20", 20), ("bet", 5), ("join", 5), ("j3", 5)])
async def test_bet_and_join_deal_a_private_hand(open_house, how, text, bet):
    house = await open_house(plan=Plan())
    house.directory.casino_of("irc:home")
    reply = await house.send("ann", text, **how)
    assert stake(reply) == bet and reply.sign is None


@pytest.mark.parametrize(("text", "bet"), [("bet 20", 20), ("b", 5), ("join", 5)])
async def test_so_they_do_when_typed_at_a_closed_table(open_house, text, bet):
    house = await open_house()
    await house.play("boss: admin close")
    assert stake(await house.send("ann", text)) == bet


@pytest.mark.parametrize("text", ["join @1", "bet 10 @1", "hit", "watch", "chips"])
async def test_a_closed_tables_buttons_and_other_commands_only_offer_one(open_house, text):
    house = await open_house()
    await house.play("boss: admin close")
    assert await house.refused("ann", text) == (
        "This table is closed. !blackjack deals you a private hand."
    )
    assert "ann" not in house.books()


@pytest.mark.parametrize("text", ["join", "j", "j 3", "b", "bet"])
async def test_typed_without_an_amount_it_stakes_nothing_and_is_answered_once(open_house, text):
    house = await open_house(min_bet=25)
    first, second = [await house.send("ann", text, LOBBY) for _ in range(2)]
    assert first.text.render(STYLE) == "There is no table here. !bet 25 deals you a private hand."
    assert (first.unheard, second.unheard, house.books()) == (False, True, {})
    assert stake(await house.send("ann", "bet 25", LOBBY)) == 25


@pytest.mark.parametrize("text", ["join #music", "b eve", "bet 50 red", "s", "hit", "leave"])
async def test_what_is_plainly_for_another_bot_gets_no_answer(open_house, text):
    house = await open_house()
    assert (await house.send("ann", text, LOBBY)).unheard and house.books() == {}


async def test_a_typed_join_does_not_repeat_the_stake_of_a_finished_hand(open_house):
    house = await open_house()
    await house.play("ann: bet 50, ann: stand", LOBBY)
    await house.refused("ann", "join", LOBBY)
    assert not house.service.in_round("irc:home", "irc:home/account:ann")


async def test_a_bet_in_the_wrong_channel_does_not_cost_a_seat(open_house):
    house = await open_house()
    await house.play("ann: join")
    assert await house.refused("ann", "bet 10", LOBBY) == (
        "There is no table here. You have a seat in #main."
    )
    assert house.seated() == ["ann"]


async def test_a_seated_player_in_the_wrong_channel_is_told_where_their_seat_is(open_house):
    house = await open_house()
    await house.play("ann: bet 10")
    for text in ("hit", "leave"):
        reply = await house.send("ann", text, LOBBY)
        assert not (reply.ok or reply.unheard) and "seat in #main" in reply.text.render(STYLE)
    assert house.awaited() == ["ann"]
    await house.ask("ann", "leave", LOBBY, hidden=True)
    assert house.seated() == []


async def test_a_paused_table_offers_a_newcomer_a_private_hand(open_house):
    house = await open_house()
    await house.play("boss: admin pause")
    assert "Meanwhile, !solo 5 deals" in await house.refused("ann", "bet 10")
    assert stake(await house.send("ann", "solo 5")) == 5


@pytest.mark.parametrize("text", ["bet 10", "join", "solo", "blackjack"])
async def test_with_private_hands_off_it_says_where_to_play(open_house, text):
    house = await open_house(tables=[table(), table("side", [SIDE])], casino={"solo": "off"})
    assert (await house.refused("ann", text, LOBBY)).endswith("You can play in #main or #side.")
    await house.play("boss: admin close")
    await house.play("boss: admin close", SIDE)
    assert "No table is open" in await house.refused("ann", text)


async def test_the_sign_of_a_private_hand_comes_again_after_ten_minutes(open_house):
    house, signs = await open_house(), []
    for pause in (0, 60, 600):
        await house.wait(pause)
        signs.append(bool((await house.send("ann", "blackjack", LOBBY)).sign))
        await house.ask("ann", "stand", LOBBY)
    assert signs == [True, False, True]


async def test_a_move_after_a_private_hand_advises_another(open_house):
    house = await open_house()
    await house.play("ann: solo 10, ann: stand")
    assert await house.refused("ann", "stand") == "That hand is over. !solo deals another."


@pytest.mark.parametrize("before", ["ann: solo 10, ann: stand", "ann: join", "ann: help"])
async def test_a_move_at_a_seasons_end_advises_no_bet(open_house, before):
    house = await open_house(tables=[table(), table("side", [SIDE])])
    await house.play("bob: bet 10", SIDE)
    await house.play(f"{before}, {RESET}")
    assert "season is ending" in await house.refused("ann", "solo")
    assert (await house.refused("ann", "stand")).startswith("You have no cards. The season is")


async def test_a_move_in_a_final_says_whose_bet_is_awaited(open_house):
    house = await open_house()
    await begin(house, ("ann", "bob"))
    [first] = (person.name for person in house.view.call.awaited)
    [second] = {"ann", "bob"} - {first}
    assert await house.refused(second, "hit") == (
        f"You have no cards. Bets are made in turn: waiting for {first}."
    )
    assert "Place a !bet first" in await house.refused(first, "hit")
