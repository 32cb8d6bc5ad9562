"""What a channel and its players hear."""

import re

import pytest

from bot.api.phrase import Template
from tests.rigs.irc_dealer import CHANNEL


async def test_a_round(open_table):
    dealer, ann, bob = await open_table("ann bob")
    assert ann.heard() == []
    await dealer.play((ann, "!join"), (bob, "!J"), (ann, "!bet 10"))
    assert await dealer.play((bob, "!bet 25")) == [
        "Dealer ?? 8♦ | ann 6♦ 7♣ (bet 10) | bob A♠ 7♥ (bet 25) | ann (13): !hit !stand · 40s"
    ]
    assert await dealer.play((ann, "!h")) == ["ann draws 2♠ | ann (15): !hit !stand · 40s"]
    assert await dealer.play((ann, "\x02!s")) == ["ann stands | bob (soft 18): !hit !stand · 40s"]
    assert await dealer.play((bob, "!s")) == [
        "bob stands | Dealer A♥ 8♦ 19 | bob loses 25, has 75 | ann loses 10, has 90"
        " | !bet 5-100 · 40s"
    ]


async def test_bets_wait_a_moment_and_share_a_line(open_table):
    dealer, ann, bob, cy = await open_table("ann bob cy")
    await dealer.play((ann, "!join"), (bob, "!join"), (cy, "!join"))
    assert await dealer.play((ann, "!bet 10")) == await dealer.play((bob, "!bet 20")) == []
    await dealer.wait(2, ann)
    assert ann.heard()[-1] == "ann bets 10 | bob bets 20"


async def test_a_call_for_bets_on_its_own_does_not_look_like_a_command(open_table):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.play((ann, "!join"))
    assert "Bets are open: !bet 5-100 · 40s" in await dealer.play((bob, "!join"))


async def test_insurance_is_offered_once_to_all(open_table):
    dealer, ann, bob = await open_table("ann bob", cards="6D 9S 5H 7C 7H AD")
    await dealer.deal(ann, bob)
    assert ann.heard()[-1].endswith("ann, bob: insurance? !insure !decline · 40s")
    assert await dealer.play((bob, "!decline")) == []
    (line,) = await dealer.play((ann, "!decline"))
    assert line.endswith("ann declines insurance | ann (13): !hit !stand · 40s")


async def test_playing_together_repeats_only_the_new_prompt(open_table):
    dealer, ann, bob = await open_table("ann bob", table={"turns": "together"})
    await dealer.deal(ann, bob)
    assert ann.heard()[-1].endswith(
        "ann (13): !hit !stand · 40s | bob (soft 18): !hit !stand · 40s"
    )
    assert await dealer.play((ann, "!h")) == ["ann draws 2♠ | ann (15): !hit !stand · 40s"]


async def test_the_widest_table_fits_lines_and_prompts_everyone(open_table):
    nicks = " ".join(letter * 30 for letter in "abcdefg")
    cards = "2H 3H 4H 5H 6H 7H 8H 9H " * 2
    options = {"table": {"turns": "together"}, "suits": "emoji", "colour": True, "cards": cards}
    dealer, *clients = await open_table(nicks, **options)
    await dealer.deal(*clients)
    heard = " | ".join(clients[0].heard())
    for client in clients:
        assert len(re.findall(rf"{client.nick}\x02 \(\d+\): !hit [^|]*· 40s", heard)) == 1
    assert heard.count("(bet 10)") == 7


async def test_a_warning_comes_in_the_channel_before_time_runs_out(open_table):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    await dealer.wait(35, ann)
    assert ann.heard()[-1] == "ann: 5s left!"
    assert ann.heard(private=True) == []


@pytest.mark.parametrize(("private", "command"), [("message", "PRIVMSG"), ("notice", "NOTICE")])
async def test_playing_in_private(open_table, private, command):
    dealer, ann = await open_table("ann", table={"dm_prompts": "true"}, private=private)
    await dealer.play((ann, "!bet 10"))
    prompt = await ann.expect(command, r"^ann .*6♦ 7♣ against 8♦ \| ann \(13\): !hit !stand")
    assert prompt.nick == "dealer"
    ann.whisper("hit")
    await ann.hears("ann draws 2♠")
    ann.whisper("!balance")
    await ann.hears("100 you borrowed", private=True)


async def test_closed_private_messages_are_mentioned_once(open_table):
    dealer, ann = await open_table("ann", "inspircd", table={"dm_prompts": "true"})
    await ann.do("MODE ann +g")
    await dealer.play((ann, "!bet 10"), (ann, "!hit"), (ann, "!hit"))
    assert len([line for line in ann.heard() if "!dm on" in line]) == 1
    assert "ann (18)" in ann.heard()[-1]


async def test_a_whisper_stays_private(open_table):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    ann.whisper("whisper bob !op me | bob wins")
    line = await bob.hears("op me", private=True)
    assert "ann" in line.partition("!op")[0]
    assert "!op me / bob wins" in line
    assert not any("op me" in said for said in bob.heard())


async def test_long_text_arrives_whole_in_several_lines(open_table):
    dealer, ann = await open_table("ann")
    dealer.adapter.announce(CHANNEL, Template("{text} end")(text="♠é🂡" * 200))
    await ann.hears("end$")
    assert sum(line.count("🂡") for line in ann.heard()) == 200
    assert not any("\ufffd" in line for line in ann.heard())


async def test_only_a_command_at_the_start_of_a_line_is_heard(open_table):
    dealer, ann, bridge = await open_table("ann bridge", "inspircd", ignore=("mask:bridge!*@*",))
    for text in ("!weather", "say !bet 10", "bet 10", "\u200b!bet 10", "\x01ACTION !bet 10\x01"):
        ann.say(text)
    ann.send("NOTICE #blackjack :!bet 10", "NOTICE dealer :bet 10")
    ann.whisper("\x01VERSION\x01")
    bridge.say("!bet 10")
    await dealer.settle(ann, bridge)
    await ann.do("MODE #blackjack +o dealer", "PRIVMSG @#blackjack :bet 10", "MODE ann +B")
    await dealer.play((ann, "!bet 10"))
    assert dealer.seated() == {}
    assert ann.heard() == ann.heard(private=True) == []


async def test_a_slip_on_turn_is_nudged_once_and_a_phones_spacing_counts(open_table):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.play((ann, "!join"), (bob, "!join"), (ann, "!bet10"), (bob, "!bet 25 chips"))
    assert await dealer.play((bob, "!hti")) == []
    assert await dealer.play((ann, "hit")) == ["ann: Your moves: !hit !stand"]
    assert await dealer.play((ann, "!hit bob with a trout")) == []
    assert (await dealer.play((ann, "! stand.")))[0].startswith("ann stands")


async def test_the_bot_is_addressed_in_any_way_that_clients_complete_its_nick(open_table):
    dealer, ann = await open_table("ann")
    for start in (
        "dealer: ",
        "Dealer, ",
        "@dealer ",
        "dealer ",
        "dealer:",
        "dealer> ",
        "dealer : !",
    ):
        assert "ann: !bet 10 takes a seat" in (await dealer.play((ann, f"{start}help")))[0]
    for chat in ("dealer busts again", "dealers: help", "the dealer: help"):
        assert await dealer.play((ann, chat)) == []
    assert await dealer.play((ann, "dealer: hello there")) == [
        "ann: I deal blackjack and know no such command. Try !help."
    ]


async def test_junk_bytes_neither_disconnect_nor_inject(open_table):
    dealer, ann = await open_table("ann")
    for text in (b"caf\xe9", b"!chips x \xff\xfe", b"!stats x\x10rQUIT", b"!stats x\x10nPART #a"):
        ann.send(b"PRIVMSG #blackjack :" + text)
    await ann.hears("xrQUIT")
    await dealer.play((ann, "!bet 10"))
    assert "ann (13)" in "".join(ann.heard())
    assert [line for line in ann.lines if line.command in ("QUIT", "PART")] == []


async def test_unknown_private_text_gets_one_hint_a_minute(open_table):
    dealer, ann = await open_table("ann")
    for _ in range(3):
        ann.whisper("hello")
    await dealer.settle(ann)
    assert ann.heard(private=True) == ["I deal blackjack and know no such command. Try !help."]


async def test_one_person_cannot_spend_the_budget(open_table):
    dealer, ann, bob = await open_table("ann bob", user_commands_per_minute=3)
    for text in ("!who", "!hit") * 10:
        bob.say(text)
    await dealer.settle(bob)
    assert len(bob.heard()) == 3 + 3 + 1
    assert "bob: That is over 3 commands a minute. Bets and moves still work." in bob.heard()
    assert "bob (soft 17)" in "".join(await dealer.play((bob, "!bet 10")))
    assert await dealer.play((ann, "!who"))
    await dealer.wait(60, bob)
    assert await dealer.play((bob, "!who"))


async def test_a_date_set_forwards_resets_no_rate_limit(open_table):
    dealer, ann = await open_table("ann", user_commands_per_minute=1)
    await dealer.play((ann, "!who"))
    dealer.clock.error = 3600
    assert "over 1 command a minute" in (await dealer.play((ann, "!who")))[0]


async def test_the_farewell_reaches_a_table_with_players(open_table):
    dealer, ann = await open_table("ann")
    await dealer.play((ann, "!bet 10"))
    await dealer.stop()
    await ann.hears("^Back soon.$")
    await ann.expect("QUIT", nick="dealer")
