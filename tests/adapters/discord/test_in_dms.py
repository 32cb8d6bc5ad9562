"""A crowd and a tournament, played from direct messages."""

from tests.rigs import discord_messages as read
from tests.rigs.discord_tournaments import begin, bettor

TENS = "TS TH TD TC " * 4


def shown(guest):
    return read.text(guest.dm_hand())


async def test_a_bet_in_a_crowd_brings_its_cards(server):
    server = await server("TS TD 3H 9C 4D", rules="crowd")
    ann, others = server.ann, [server.guest(f"p{number}") for number in range(7)]
    for guest in (ann, *others):
        await guest.slash("join")
    await ann.dm("bet 10")
    for guest in others:
        await guest.slash("bet", amount="10")
    await ann.press("Hit", ann.dm_hand())
    assert "Waiting for the others" in shown(ann)
    for guest in others:
        await guest.slash("stand")
    await ann.press("Stand", ann.dm_hand())
    assert "ann loses 10" in shown(ann)


async def test_a_qualifier(server):
    server = await server(TENS, reshuffle_below=0.9)
    ann, *others = guests = [server.guest(f"p{number}") for number in range(8)]
    await begin(server, guests)
    await ann.dm("bet 100")
    for hand in (1, 2):
        assert f"Qualifier, hand {hand}" in shown(ann) and "Change bet" in read.buttons(
            ann.dm_hand()
        )
        for guest in others:
            await guest.press("Bet 20")
        await ann.press("Stand", ann.dm_hand())
        for guest in others:
            await guest.press("Stand")
        await ann.press("Bet 100", ann.dm_hand())


async def test_a_final_asks_each_for_a_bet_only_at_their_turn(server):
    server = await server(TENS, reshuffle_below=0.9)
    guests = [server.ann, server.bob]
    await begin(server, guests)
    first = bettor(server, guests)
    [second] = set(guests) - {first}
    await first.dm("bet 100")
    assert "Place your bets" not in shown(first)
    await second.dm("bet 20")
    for guest in (first, second):
        await guest.press("Stand", guest.dm_hand())
    assert "Final, hand 2" in shown(first) and "Place your bets" not in shown(first)
    waiting = first.dm_hand().id
    await second.press("Bet 20", second.dm_hand())
    assert "Place your bets" in shown(first) and first.dm_hand().id != waiting
    await first.dm("leave")
    assert server.holds_no_hands()


async def asked_by_dm(server):
    """ann has 5 against 17, and the path of her DMs."""
    server = await server("2S TD 3H 7C 2D 2C 2H")
    await server.ann.slash("dm", switch="on")
    return server, server.ann, f"/channels/{server.ann.member.user.dm_channel.id}/messages"


async def test_a_prompt_that_can_no_longer_be_edited_is_posted_anew(server):
    server, ann, dms = await asked_by_dm(server)
    await ann.slash("bet", amount="10")
    old = ann.dm_hand().id
    server.env.inject_error("PATCH", f"{dms}/{old}", status=429, code=30046, times=None)
    await ann.slash_in_dm("hit")
    assert "2♠ 3♥ 2♦" in shown(ann) and [each.id == old for each in ann.dms()] == [False]


async def test_a_prompt_is_tried_three_times_and_again_at_the_next_change(server):
    server, ann, dms = await asked_by_dm(server)
    server.env.inject_error("POST", dms, status=503, code=0, times=3)
    await ann.slash("bet", amount="10")
    await server.wait(15)
    assert ann.dms() == [] and server.requests().count(("POST", dms)) == 3
    await ann.slash_in_dm("hit")
    assert "2♠ 3♥ 2♦" in shown(ann) and len(ann.dms()) == 1
