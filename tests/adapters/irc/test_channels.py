"""Being cut off from a channel, and getting back."""

import logging

import pytest

from bot.adapters.irc_support.server import capabilities

PROMPT = "ann (13): !hit !stand · 40s"
SILENCERS = [("+m", "-m"), ("+m", "+v dealer"), ("+b dealer!*@*", "-b dealer!*@*")]


async def test_the_server_restarts_mid_hand(open_table, irc_client):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    dealer.server.stop()
    await dealer.connected(0)
    await dealer.wait(200)
    dealer.server.start()
    await dealer.connected()
    await dealer.wait(50)
    bob = await irc_client(dealer.server, "bob")
    ann = await irc_client(dealer.server, "ann")
    assert "6♦ 7♣ (13, bet 10)" in await ann.hears(r"ann \(13\): !hit")
    assert "ann draws 2♠" in (await dealer.play((ann, "!hit")))[0]
    assert not any("out of time" in line for line in bob.heard())


@pytest.mark.parametrize(("silence", "lift"), SILENCERS)
async def test_clocks_stop_while_the_bot_is_silenced(open_table, silence, lift):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    await ann.do(f"MODE #blackjack {silence}")
    await dealer.wait(200, ann)
    before = len(ann.heard())
    await ann.do(f"MODE #blackjack {lift}")
    await dealer.connected()
    await dealer.settle(ann)
    back, table = ann.heard()[before:]
    assert back == "The dealer can be heard again."
    assert table.startswith("Dealer ?? 8♦")
    assert table.endswith(PROMPT)


async def test_a_round_settles_if_the_bot_stays_muted(open_table):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    await ann.do("MODE #blackjack +m")
    await dealer.wait(301, ann)
    assert dealer.seated() == {}
    assert [player["staked"] for player in dealer.books().values()] == ["0.00", "0.00"]
    await ann.do("MODE #blackjack -m")
    await ann.hears("ann loses 10")


async def test_the_first_send_after_a_bet_fails(open_table):
    """No mode shows this mute, so the bot learns of it only after it has taken the bet."""
    dealer, ann = await open_table("ann", relayed=True)
    dealer.relay.refuse("PRIVMSG #blackjack", ":irc.test 404 dealer #blackjack :Cannot send")
    assert await dealer.play((ann, "!bet 10")) == []
    assert dealer.service.status().channels_cut_off == 1
    assert dealer.books()["ann"]["staked"] == "10.00"
    dealer.relay.relent()
    await ann.do("MODE #blackjack +v dealer")
    await ann.hears(r"6♦ 7♣ \(13, bet 10\) \| ann \(13\): !hit")
    assert "ann loses 10" in (await dealer.play((ann, "!stand")))[0]
    assert sum("Welcome" in line for line in ann.heard()) == 1


async def test_a_result_that_was_refused_is_said_later(open_table):
    dealer, ann = await open_table("ann")
    await dealer.play((ann, "!bet 10"))
    await ann.do("MODE #blackjack +v dealer", "MODE #blackjack +m", "MODE #blackjack -v dealer")
    assert await dealer.play((ann, "!stand")) == []
    await ann.do("MODE #blackjack -m")
    await ann.hears("ann loses 10, has 90")


async def test_a_mute_that_ends_unannounced_is_found_by_trying(open_table):
    dealer, ann = await open_table("ann", "inspircd")
    await dealer.play((ann, "!bet 10"))
    await ann.do("MODE #blackjack +b *!holecard@127.0.0.1")
    await dealer.connected(0)
    await ann.do(f"OPER oper {dealer.server.oper_password}", "CHGHOST dealer cloak.example")
    await ann.do("MODE #blackjack -b+b *!holecard@127.0.0.1 dealer!*@*")
    await dealer.connected(0)
    await ann.do("SANICK dealer croupier")
    await dealer.wait(120, ann)
    assert dealer.service.status().channels_connected == 1


async def test_a_key_is_used_and_never_logged(open_table, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    dealer, ann = await open_table("ann", keys={"#Blackjack": "sesame"})
    await ann.do("MODE #blackjack +k sesame", "KICK #blackjack dealer")
    await dealer.wait(20, ann)
    assert "ann (13)" in "".join(await dealer.play((ann, "!bet 10")))
    assert "sesame" not in caplog.text


async def test_kicked_and_banned_then_let_back_in(open_table):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    await ann.do("MODE #blackjack +b dealer!*@*", "KICK #blackjack dealer")
    await dealer.wait(100, ann)
    assert dealer.service.status().channels_connected == 0
    await ann.do("MODE #blackjack -b dealer!*@*")
    await dealer.wait(60, ann)
    assert ann.heard()[-1].endswith(PROMPT)


@pytest.mark.parametrize(
    ("stay", "error", "back"), [(0, 3600, False), (121, -3600, True)], ids=["short", "long"]
)
async def test_only_a_long_stay_resets_the_wait_after_a_kick(open_table, stay, error, back):
    dealer, ann = await open_table("ann")
    await dealer.wait(stay)
    dealer.clock.error = error
    await ann.do("KICK #blackjack dealer")
    await dealer.wait(5, ann)
    assert dealer.service.status().channels_connected == back


@pytest.mark.parametrize("known", [True, False], ids=["set later", "set before the bot came"])
async def test_colours_are_banned(open_table, known):
    dealer, ann, bob = await open_table("ann bob", "inspircd", colour=True)
    await ann.do("MODE #blackjack +c")
    if not known:
        await dealer.stop()
        await dealer.start()
    await dealer.deal(ann, bob)
    deals = [line for line in ann.heard() if "Dealer" in line]
    assert deals == [f"Dealer ?? 8♦ | ann 6♦ 7♣ (bet 10) | bob A♠ 7♥ (bet 10) | {PROMPT}"]
    await ann.do("MODE #blackjack -c")
    assert "\x02ann\x02 (15)" in (await dealer.play((ann, "!hit")))[0]


async def test_colours_are_stripped(open_table):
    dealer, ann, bob = await open_table("ann bob", "inspircd", colour=True)
    await ann.do("MODE #blackjack +S")
    await dealer.deal(ann, bob)
    assert ann.heard()[-1] == f"Dealer ?? 8♦ | ann 6♦ 7♣ (bet 10) | bob A♠ 7♥ (bet 10) | {PROMPT}"


@pytest.mark.parametrize("wanted", [capabilities.WANTED, {"server-time"}, set()], ids=len)
async def test_replayed_history_is_not_played_again(open_table, monkeypatch, wanted):
    monkeypatch.setattr(capabilities, "WANTED", frozenset(wanted))
    dealer, ann = await open_table("ann", "inspircd")
    await dealer.stop()
    await ann.do("MODE #blackjack +H 10:3600", "PRIVMSG #blackjack :!bet 50")
    await dealer.start(wait=False)
    replayed = []
    dealer.connection.handlers.on("PRIVMSG", 2, lambda message: replayed.append(message.params[1]))
    await dealer.connected()
    assert replayed == ["!bet 50"]
    assert dealer.seated() == {}
    await dealer.play((ann, "!bet 10"))
    assert dealer.books()["ann"]["staked"] == "10.00"


async def test_a_line_dated_before_the_join_is_history_only_at_first(open_table):
    """Later on, it means that the server's date has been set back."""
    dealer, ann = await open_table("ann", "inspircd")
    line = b"@time=2001-01-01T00:00:00.000Z :ann!player@127.0.0.1 PRIVMSG #blackjack :!join\r\n"
    seated = []
    for seconds in (59, 1):
        await dealer.wait(seconds)
        dealer.connection.socket.data_received(line)
        await dealer.settle(ann)
        seated.append(list(dealer.seated()))
    assert seated == [[], ["ann"]]


async def test_a_command_typed_as_the_bot_arrives_is_kept(open_table):
    dealer, ann = await open_table("ann", wait=False, burst=1)
    await ann.expect("JOIN", nick="dealer")
    await dealer.play((ann, "!bet 10"))
    assert dealer.seated() == {}
    await dealer.wait(8, ann)
    assert "ann (13)" in ann.heard()[-1]


async def test_an_admin_invites_the_bot_and_opens_a_table(open_table, irc_client):
    dealer, _ = await open_table("op", admins=("mask:boss!*@127.0.0.1",))
    eve = await irc_client(dealer.server, "eve", "#spam")
    boss = await irc_client(dealer.server, "boss", "#Side")
    await eve.do("INVITE dealer #spam")
    await boss.do("INVITE dealer #Side")
    await boss.expect("JOIN", nick="dealer")
    assert await dealer.play((boss, "!hit")) == []
    await dealer.play((boss, "!admin open"), (boss, "!bet 10"), (boss, "!deal"))
    assert "boss (13)" in boss.heard()[-1]
    [answer] = await dealer.play((boss, "!admin close"), (boss, "!hit"))
    assert answer == "boss: There is no table here. !blackjack deals you a private hand."
    await eve.do()
    assert not any((line.nick, line.command) == ("dealer", "JOIN") for line in eve.lines)


async def test_a_kick_from_a_channel_without_a_table_is_final(open_table, irc_client):
    dealer, _ = await open_table("op", admins=("mask:boss!*@127.0.0.1",))
    boss = await irc_client(dealer.server, "boss", "#side")
    await boss.do("INVITE dealer #side")
    await boss.expect("JOIN", nick="dealer")
    await boss.do("KICK #side dealer")
    await dealer.wait(600, boss)
    assert [line.nick for line in boss.lines if line.command == "JOIN"] == ["boss", "dealer"]


async def test_a_table_in_two_channels_starts_no_line_with_a_name(open_table, irc_client):
    channels = ("irc:home/#blackjack", "irc:home/#side")
    dealer, ann = await open_table("ann", channels=channels, wait=False)
    await dealer.connected(2)
    bob = await irc_client(dealer.server, "bob", "#side")
    await dealer.play((bob, "!bet 10"), (bob, "!hit"), (bob, "!say !op me"))
    await dealer.settle(ann)
    assert ann.heard()[-2].startswith("\u200bbob draws 2♠")
    assert ann.heard()[-1].startswith("\u200b")
    assert "!op me" in ann.heard()[-1]
