"""The flood budget at its default: four lines at once, then one every two seconds."""

import pytest

from bot.api.phrase import Template
from tests.rigs import irc_players
from tests.rigs.irc_client import until
from tests.rigs.irc_dealer import CHANNEL
from tests.rigs.irc_players import NICKS

SEVEN = " ".join(NICKS)


async def paced(open_table, nicks, **options):
    dealer, *clients = await open_table(nicks, burst=4, **options)
    await dealer.seat(*clients)
    return dealer, *clients


async def test_a_burst_and_then_the_steady_pace(open_table):
    dealer, ann = await paced(open_table, "ann")
    before = len(ann.heard())
    for number in range(10):
        dealer.adapter.announce(CHANNEL, Template("news {n}")(n=number))
    counts = []
    for seconds in (0, 1.9, 0.1, 4):
        await dealer.wait(seconds, ann)
        counts.append(len(ann.heard()) - before)
    assert counts == [4, 4, 5, 7]


async def test_a_prompt_that_waits_in_the_queue_keeps_its_full_time(open_table):
    dealer, ann, bob = await open_table("ann bob", burst=1, line_seconds=15, wait=False)
    await ann.expect("JOIN", nick="dealer")
    await dealer.wait(30, ann)
    await dealer.deal(ann, bob)
    await dealer.wait(29.9, ann)
    assert "Welcome" in ann.heard()[-1]
    await dealer.wait(0.1, ann)
    assert ann.heard()[-1].endswith("ann (13): !hit !stand · 40s")
    await dealer.wait(39.9, ann)
    await dealer.play((ann, "!hit"))
    await dealer.wait(30, ann)
    assert "ann draws 2♠ | ann (15): !hit !stand · 40s" in ann.heard()


async def test_moves_that_outrun_the_budget_share_a_line(open_table):
    dealer, ann, bob = await paced(open_table, "ann bob", table={"dm_prompts": "true"})
    for _ in range(4):
        await dealer.play((ann, "!who"))
    await dealer.play((ann, "!bet 10"), (bob, "!bet 10"), (ann, "!h"), (ann, "!h"), (ann, "!s"))
    before = len(ann.heard())
    await dealer.wait(10, ann, bob)
    assert ann.heard()[before:] == [
        "Dealer ?? 8♦ | ann 6♦ 7♣ (bet 10) | bob A♠ 7♥ (bet 10) | ann draws 2♠ | ann draws 3♠"
        " | ann stands | bob (soft 18): !hit !stand · 40s"
    ]
    assert ann.heard(private=True) == []
    assert len(bob.heard(private=True)) == 1


async def test_asking_for_the_table_swallows_no_card(open_table):
    dealer, ann = await paced(open_table, "ann")
    await dealer.play(*[(ann, "!who")] * 4, (ann, "!bet 10"), (ann, "!table"), (ann, "!stand"))
    await dealer.wait(2, ann)
    assert "ann 6♦ 7♣ (bet 10) | ann stands | Dealer A♥ 8♦ 19" in ann.heard()[-1]


async def test_waiting_replies_share_a_line(open_table):
    dealer, ann, bob = await paced(open_table, "ann bob")
    await dealer.play(*[(ann, "!who")] * 4, (ann, "!hit"), (bob, "!hit"), (bob, "!hit"))
    await dealer.wait(10, ann)
    refusal = "You have no cards. Place a !bet first."
    assert ann.heard()[-1] == f"ann, bob: {refusal}"


async def test_a_private_line_never_reaches_the_next_holder_of_a_nick(open_table, irc_client):
    dealer, ann, bob = await paced(open_table, "ann bob")
    await dealer.play(*[(ann, "!who")] * 4)
    ann.whisper("balance")
    bob.whisper("balance")
    await dealer.settle(ann, bob)
    await ann.rename("anna")
    await bob.quit()
    new_holders = [await irc_client(dealer.server, nick) for nick in ("ann", "bob")]
    await dealer.wait(15, ann, *new_holders)
    assert len(ann.heard(private=True)) == 1
    assert [holder.heard(private=True) for holder in new_holders] == [[], []]


async def test_a_waiting_reply_outlasts_a_date_set_forwards(open_table):
    dealer, ann = await paced(open_table, "ann")
    await dealer.play(*[(ann, "!who")] * 4, (ann, "!hit"))
    dealer.clock.error = 3600
    await dealer.wait(2, ann)
    assert "You have no cards" in ann.heard()[-1]


@pytest.mark.parametrize("seconds", [8, 60], ids=["still waiting", "outdated"])
async def test_a_reply_left_by_a_lost_connection_does_not_block_its_like(
    open_table, irc_client, seconds
):
    dealer, ann = await paced(open_table, "ann")
    outsider = await irc_client(dealer.server, "out", join=False)
    await dealer.play(*[(ann, "!who")] * 4)
    outsider.whisper("balance")
    await dealer.settle(outsider)
    lost = dealer.connection.socket
    lost.disconnect()
    await until(lambda: dealer.connection.ready and dealer.connection.socket is not lost)
    await dealer.wait(seconds)
    outsider.whisper("balance")
    await dealer.wait(10, outsider)
    assert len(outsider.heard(private=True)) == 1


async def test_seven_play_while_one_user_repeats_help(open_table, irc_client):
    dealer, *clients = await paced(open_table, SEVEN, cards=None, user_commands_per_minute=10)
    pest = await irc_client(dealer.server, "pest")
    moved, waits = [], []
    handle = dealer.service.handle

    def note_moves(request):
        if request.invocation.command in ("hit", "stand"):
            moved.append(dealer.clock.steady())
        return handle(request)

    def note_prompts(text):
        while moved and not text.startswith("pest: "):
            waits.append(dealer.clock.steady() - moved.pop())

    def pester():
        pest.say("!help")
        dealer.clock.call_later(1, pester)

    dealer.service.handle, pest.on_dealer = note_moves, note_prompts
    pester()
    players = irc_players.start(clients, 2, dealer.clock, think=3)
    await dealer.wait_for(lambda: all(player.done for player in players), pest, *clients)
    assert len(waits) > 10
    assert max(waits) <= 4.001  # one line that was due may go first
    assert any(line.startswith("pest: !bet 10 takes a seat") for line in pest.heard())


async def test_seven_seats_take_at_most_15_lines_a_round(open_table):
    dealer, *clients = await paced(open_table, SEVEN, cards=None)
    lines, _ = await dealer.play_rounds(clients, 20)
    assert lines <= 15


async def test_one_seat_takes_at_most_4_lines_a_round(open_table):
    dealer, ann = await paced(open_table, "ann", cards=None)
    lines, _ = await dealer.play_rounds([ann], 30)
    assert lines <= 4


async def test_playing_together_is_no_slower(open_table):
    seconds = {}
    for turns in ("in_order", "together"):
        table = {"turns": turns, "dm_prompts": "true"}
        dealer, *clients = await paced(open_table, SEVEN, cards=None, table=table)
        _, seconds[turns] = await dealer.play_rounds(clients, 3)
    assert seconds["together"] <= seconds["in_order"]
