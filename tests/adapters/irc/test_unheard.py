"""Lines that nobody hears, refused by a relay in the words of other servers."""

import pytest

from bot.adapters.irc_support.channels import receipts
from bot.adapters.irc_support.server import round_trips
from tests.rigs.irc_client import until

PROMPT = "ann (13): !hit !stand · 40s"
LINE = "PRIVMSG #blackjack"
THROTTLED = ":irc.test NOTICE dealer :*** Message to #blackjack throttled due to flooding"
REFUSALS = [
    ":irc.test 707 dealer #blackjack :Targets changing too fast, message dropped",
    ":irc.test 415 dealer #blackjack :Cannot send message to channel (+R)",
    ":irc.test 439 dealer #BlackJack :Message target change too fast",
    ":irc.test 987 dealer :No talking in #blackjack, says a numeric that is not invented yet",
    ":irc.test FAIL PRIVMSG NOT_NOW #blackjack :Not now",
    THROTTLED,
]
with_and_without_echo = pytest.mark.parametrize("kind", ["inspircd", "ngircd"])


def is_paused(dealer):
    return dealer.service.status().channels_cut_off == 1


async def about_to_deal(open_table, kind="ngircd"):
    dealer, ann, bob = await open_table("ann bob", kind, relayed=True)
    await dealer.play((ann, "!join"), (bob, "!join"), (ann, "!bet 10"))
    return dealer, ann, bob


@pytest.mark.parametrize(
    ("refusal", "kind"),
    [*((r, "ngircd") for r in REFUSALS), (REFUSALS[0], "inspircd"), (THROTTLED, "inspircd")],
)
async def test_a_lasting_refusal_stops_the_clocks(open_table, caplog, refusal, kind):
    dealer, ann, bob = await about_to_deal(open_table, kind)
    dealer.relay.refuse(LINE, refusal)
    await dealer.play((bob, "!bet 10"))
    await dealer.wait(120, ann)
    assert is_paused(dealer)
    assert caplog.text.count(f"paused: {refusal.rpartition(' :')[2]}") == 1
    dealer.relay.relent()
    await dealer.wait_for(lambda: not is_paused(dealer), ann)
    assert ann.heard()[-1].endswith(PROMPT)
    assert dealer.books()["ann"]["staked"] == "10.00"


@with_and_without_echo
async def test_a_throttled_line_is_sent_again_and_keeps_its_time(open_table, caplog, kind):
    dealer, ann, bob = await about_to_deal(open_table, kind)
    dealer.relay.refuse(LINE, THROTTLED, times=2)
    assert await dealer.play((bob, "!bet 10")) == []
    await dealer.wait(2, ann)
    deal = f"Dealer ?? 8♦ | ann 6♦ 7♣ (bet 10) | bob A♠ 7♥ (bet 10) | {PROMPT}"
    assert ann.heard()[-1] == deal
    await dealer.wait(39.9, ann)
    assert "ann draws 2♠" in (await dealer.play((ann, "!hit")))[0]
    assert ann.heard().count(deal) == caplog.text.count("throttled due to flooding") == 1


async def test_a_line_that_vanishes_is_missed_by_its_echo(open_table, monkeypatch):
    monkeypatch.setattr(receipts, "ECHO_SECONDS", 0)
    dealer, ann = await open_table("ann", "inspircd", relayed=True)
    await dealer.play((ann, "!bet 10"))
    dealer.relay.refuse(LINE, None, times=1)
    assert await dealer.play((ann, "!stand")) == []
    await dealer.wait(1, ann)
    assert "ann loses 10" in ann.heard()[-1]


@pytest.mark.parametrize("modes", ["+mz", "+zb dealer!*@*", "+zq *!holecard@*"])
async def test_lines_that_only_operators_would_see(open_table, modes):
    """The real server has no such mode, so it would pass and echo each line, as Solanum does."""
    dealer, ann, bob = await about_to_deal(open_table, "inspircd")
    dealer.connection.isupport.tokens["CHANMODES"] = "bq,k,l,mz"
    await dealer.play((bob, "!bet 10"))
    dealer.relay.rewrite = lambda line: line.replace(":+s", modes)
    await ann.do("MODE #blackjack +s")
    before = len(ann.heard())
    await dealer.wait(200, ann)
    assert is_paused(dealer) and ann.heard()[before:] == []
    await ann.do("MODE #blackjack +v dealer")
    await dealer.connected()
    await dealer.settle(ann)
    assert ann.heard()[-1].endswith(PROMPT)


@pytest.mark.parametrize("quiet", [None, "$~a", "dealer!*@*"])
async def test_modes_that_were_set_before_the_bot_came(open_table, caplog, quiet):
    dealer, ann = await open_table("ann", relayed=True)
    await dealer.stop()
    if quiet:
        dealer.relay.quiet_unseen(quiet)
    else:
        dealer.relay.rewrite = lambda line: f"{line}mz" if " 324 " in line else line
    await dealer.start(wait=False)
    await until(lambda: "moderated" in caplog.text)
    await dealer.wait(60, ann)
    assert is_paused(dealer) and ann.heard() == []


@pytest.mark.parametrize(
    "refusal",
    [
        ":irc.test 480 dealer #blackjack :Throttle exceeded, try again later",
        ":irc.test 520 dealer :Cannot join channel #blackjack (IRCops only)",
    ],
)
async def test_a_refused_join_is_logged_once_and_tried_again(open_table, caplog, refusal):
    dealer, ann = await open_table("ann", relayed=True)
    dealer.relay.refuse("JOIN", refusal, times=3)
    await ann.do("KICK #blackjack dealer")
    await dealer.wait(200, ann)
    assert caplog.text.count(f"cannot join: {refusal.rpartition(' :')[2]}") == 1
    assert not is_paused(dealer)


async def test_a_line_that_a_filter_refuses_is_given_up(open_table):
    dealer, ann = await open_table("ann", relayed=True)
    dealer.relay.refuse(f"{LINE} :ann: Welcome", ":irc.test 936 dealer #blackjack :Censored")
    await dealer.play((ann, "!join"))
    await dealer.wait(100, ann)
    assert not is_paused(dealer)
    assert sum("Welcome" in line for line in dealer.relay.sent) == 3


@pytest.mark.parametrize("moves", [True, False], ids=["a prompt is out", "all is quiet"])
async def test_clocks_stop_when_the_link_stalls(open_table, monkeypatch, moves):
    monkeypatch.setattr(round_trips, "HEARTBEAT_SECONDS", 60 if moves else 0.05)
    dealer, ann, bob = await about_to_deal(open_table)
    await dealer.play((bob, "!bet 10"))
    monkeypatch.setattr(round_trips, "STALL_SECONDS", 0.05)
    dealer.relay.flowing.clear()
    dealer.clock.advance(35 if moves else 0)
    await until(lambda: is_paused(dealer))
    monkeypatch.setattr(round_trips, "STALL_SECONDS", 60)
    dealer.clock.advance(60)
    dealer.relay.flowing.set()
    await dealer.connected()
    await dealer.settle(ann)
    assert ann.heard()[-1].endswith(PROMPT)
    assert not any("out of time" in line for line in ann.heard())


async def test_a_result_lost_with_the_connection_is_said_after_it(open_table):
    dealer, ann = await open_table("ann", relayed=True)
    await dealer.play((ann, "!bet 10"))
    dealer.relay.refuse("", None)
    ann.say("!stand")
    await until(lambda: any("ann loses 10" in line for line in dealer.relay.sent))
    dealer.relay.relent()
    dealer.connection.socket.disconnect()
    await ann.hears("ann loses 10")


@with_and_without_echo
@pytest.mark.parametrize("burst", [0, 4], ids=["unpaced", "paced"])
async def test_a_private_prompt_counts_down_only_while_the_bot_is_heard(open_table, kind, burst):
    dealer, ann, bob = await open_table("ann bob", kind, table={"dm_prompts": "true"}, burst=burst)
    await dealer.seat(ann, bob)
    await dealer.deal(ann, bob)
    await dealer.wait(10, ann)
    assert ann.heard(private=True)[-1].endswith(PROMPT)
    await ann.do("MODE #blackjack +M")  # the bot learns of this only when a line is refused
    ann.whisper("hit")
    await dealer.wait(10, ann)
    assert is_paused(dealer)
    assert ann.heard(private=True)[-1].endswith("ann (15): !hit !stand")


async def test_a_private_prompt_that_was_queued_before_a_mute_has_no_countdown(open_table):
    dealer, ann, bob = await open_table("ann bob", table={"dm_prompts": "true"}, burst=4)
    await dealer.seat(ann, bob)
    await dealer.play(*[(ann, "!who")] * 4, (ann, "!bet 10"), (bob, "!bet 10"))
    await ann.do("MODE #blackjack +m")
    await dealer.wait(10, ann)
    assert ann.heard(private=True)[-1].endswith("ann (13): !hit !stand")


@pytest.mark.parametrize("how", ["say", "whisper"])
async def test_no_bet_is_taken_for_a_channel_in_which_the_bot_is_muted(open_table, how):
    dealer, ann = await open_table("ann")
    await dealer.play((ann, "!join"))
    await ann.do("MODE #blackjack +m")
    await until(lambda: is_paused(dealer))
    getattr(ann, how)("!bet 10")
    await dealer.settle(ann)
    assert not dealer.service.has_stake("irc:home", dealer.seated()["ann"])
    assert "No bets are taken" in ann.heard(private=True)[-1]
    getattr(ann, how)("!solo 10")
    await ann.hears(r"ann \(\d+\): !", private=True)
