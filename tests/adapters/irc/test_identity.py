"""Whose seat and chips are whose."""

import pytest

GUEST_ANN = "irc:home/guest:ann!~player@127.0.0.1"


async def test_a_seat_follows_a_nick_change(open_table, irc_client):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    await ann.rename("anna")
    newcomer = await irc_client(dealer.server, "ann")
    assert "You have no seat" in (await dealer.play((newcomer, "!hit")))[0]
    assert await dealer.play((ann, "!hit")) == ["anna draws 2♠ | anna (15): !hit !stand · 40s"]
    await dealer.play((newcomer, "!join"))
    assert dealer.seated()["anna"] == GUEST_ANN
    assert dealer.seated()["ann"] == GUEST_ANN + "#2"


async def test_taking_the_nick_of_a_dropped_player_gains_nothing(open_table):
    dealer, ann, bob, thief = await open_table("ann bob thief", cards=None)
    await dealer.play((ann, "!join"), (bob, "!join"))
    await ann.quit()
    await thief.rename("ann")
    assert "You have no seat" in (await dealer.play((thief, "!hit")))[0]


@pytest.mark.parametrize("spare", ["ann_", "Ann2", "ann`"])
async def test_back_under_a_spare_nick_and_then_her_own(open_table, irc_client, spare):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    again = await irc_client(dealer.server, spare)
    await ann.quit("Ping timeout")
    assert "You have no seat" in (await dealer.play((again, "!hit")))[-1]
    await again.rename("ann")
    assert "ann draws 2♠" in (await dealer.play((again, "!hit")))[-1]
    await dealer.wait(30, bob)
    await dealer.play((again, "!stand"))
    assert dealer.seated()["ann"] == GUEST_ANN and len(dealer.books()) == 2


async def test_a_spare_nick_is_no_way_to_the_seat_of_another_user(open_table, irc_client):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    thief = await irc_client(dealer.server, "ann_", user="thief")
    await ann.quit()
    await thief.rename("ann")
    assert "You have no seat" in (await dealer.play((thief, "!hit")))[-1]


@pytest.mark.parametrize("at_once", [True, False])
async def test_whoever_sat_down_under_a_spare_nick_keeps_that_seat(open_table, at_once):
    dealer, ann = await open_table("ann_")
    if at_once:
        ann.send("PRIVMSG #blackjack :!bet 10", "NICK ann")
        await ann.hears("!hit")
    else:
        await dealer.play((ann, "!bet 10"))
        await ann.rename("ann")
    ann.say("!hit")
    await ann.hears("ann draws 2♠")


async def test_a_renamed_player_who_drops_comes_back_under_the_new_nick(open_table, irc_client):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    await ann.rename("anna")
    await ann.quit()
    stranger = await irc_client(dealer.server, "ann")
    assert "You have no seat" in (await dealer.play((stranger, "!hit")))[-1]
    anna = await irc_client(dealer.server, "anna")
    assert "anna draws 2♠" in (await dealer.play((anna, "!hit")))[-1]


@pytest.mark.parametrize("how", ["part", "kick", "netsplit"])
async def test_back_within_a_minute_to_the_same_hand(open_table, irc_client, how):
    dealer, bob, ann = await open_table("bob ann", "inspircd")
    await dealer.deal(ann, bob)
    if how == "netsplit":
        await ann.quit("a.net b.net")
    else:
        await (ann.do("PART #blackjack") if how == "part" else bob.do("KICK #blackjack ann"))
    await dealer.wait(59, bob)
    assert "ann dropped out" in bob.heard()[-1]
    if how == "netsplit":
        ann = await irc_client(dealer.server, "ann")
    await ann.join()
    await dealer.settle(ann)
    assert ann.heard()[-1].endswith("ann (13): !hit !stand · 40s")
    assert "ann draws 2♠" in (await dealer.play((ann, "!hit")))[0]


async def test_a_bet_just_before_quitting_holds_the_seat_only_a_minute(open_table):
    dealer, bob, ann = await open_table("bob ann")
    ann.send("PRIVMSG #blackjack :!bet 10", "QUIT")
    await bob.expect("QUIT", nick="ann")
    await dealer.wait(61, bob)
    assert dealer.seated() == {}
    assert len(dealer.books()) == 1


async def test_a_restart_gives_seats_back_by_the_last_nick(open_table, irc_client):
    dealer, ann, bob = await open_table("ann bob")
    await dealer.deal(ann, bob)
    await ann.rename("anna")
    await dealer.settle(ann)
    await dealer.stop()
    await bob.quit()
    newcomer = await irc_client(dealer.server, "ann")
    await dealer.start()
    assert "bob dropped out" in await ann.hears(r"Dealer \?\? 8♦ \| 1:")
    assert "You have no seat" in (await dealer.play((newcomer, "!hit")))[-1]
    assert "anna draws 2♠" in (await dealer.play((ann, "!hit")))[0]


async def test_chips_belong_to_the_account_and_not_the_nick(open_table, irc_client):
    dealer, ann, bob = await open_table("ann bob", "inspircd")
    await ann.register()
    await dealer.deal(ann, bob)
    assert dealer.seated()["ann"] == "irc:home/account:ann"
    await ann.quit()
    stranger = await irc_client(dealer.server, "ann")
    assert "You have no seat" in (await dealer.play((stranger, "!hit")))[-1]
    await stranger.rename("other")
    stranger.send("PRIVMSG NickServ :IDENTIFY ann sesame-1")
    await stranger.expect("900")
    assert "other draws 2♠" in (await dealer.play((stranger, "!hit")))[-1]


async def test_accounts_are_known_without_message_tags(open_table, monkeypatch):
    wanted = frozenset({"account-notify", "extended-join"})
    monkeypatch.setattr("bot.adapters.irc_support.server.capabilities.WANTED", wanted)
    dealer, ann, bob = await open_table("ann bob", "inspircd")
    await ann.register()
    await dealer.stop()
    await dealer.start()
    await bob.register()
    await dealer.deal(ann, bob)
    assert set(dealer.seated().values()) == {"irc:home/account:ann", "irc:home/account:bob"}


async def test_logging_out_takes_effect_after_the_round(open_table):
    dealer, ann, bob = await open_table("ann bob", "inspircd")
    await ann.register()
    await dealer.play((ann, "!join"), (bob, "!join"), (ann, "!bet 10"))
    await ann.log_out()
    await dealer.play((bob, "!bet 10"))
    assert "ann stands" in (await dealer.play((ann, "!stand")))[0]
    await dealer.play((bob, "!stand"), (bob, "!sitout"), (ann, "!join"))
    await dealer.play((ann, "!sitout"))
    await dealer.wait(61, ann)
    assert len(dealer.service.visitors("irc:home")) == 2
    assert dealer.seated()["ann"] == "irc:home/guest:ann!player@127.0.0.1"


async def test_a_new_host_changes_nothing(open_table):
    dealer, ann = await open_table("ann", "inspircd")
    await dealer.play((ann, "!bet 10"))
    await ann.do(f"OPER oper {dealer.server.oper_password}", "CHGHOST ann cloak.example")
    await ann.do("PART #blackjack", "JOIN #blackjack")
    assert "ann draws 2♠" in (await dealer.play((ann, "!hit")))[-1]


async def test_nicks_and_channels_fold_as_the_server_folds_them(open_table, irc_client):
    dealer, _ = await open_table("op", "inspircd", channels=("irc:home/#a[1]",))
    alice = await irc_client(dealer.server, "al[ce", "#A{1}")
    await dealer.play((alice, "!bet 10"))
    await alice.do("PART #A{1}", "NICK AL{CE", "JOIN #a[1]")
    alice.say("!hit")
    await alice.expect("PRIVMSG", r"AL\{CE draws 2♠")


async def test_guests_can_be_refused(open_table):
    dealer, ann = await open_table("ann", "inspircd", require_account=True)
    assert "need an account" in (await dealer.play((ann, "!bet 10")))[0]
    assert dealer.seated() == {}
    await ann.register()
    await dealer.play((ann, "!bet 10"))
    assert dealer.seated() == {"ann": "irc:home/account:ann"}


async def test_admins_are_known_by_account_or_mask(open_table, irc_client):
    admins = ("account:Boss", "mask:*!staff@127.0.0.1")
    dealer, boss = await open_table("boss", "inspircd", admins=admins)
    staff = await irc_client(dealer.server, "sam", user="staff")

    async def may_set(client, limit):
        await dealer.play((client, f"!admin set max_bet {limit}"))
        return f"5-{limit}" in (await dealer.play((client, "!tables")))[0]

    assert not await may_set(boss, 200)
    assert await may_set(staff, 300)
    await boss.register()
    assert await may_set(boss, 400)
    boss.send("PRIVMSG NickServ :LOGOUT")
    await boss.expect("901")
    assert not await may_set(boss, 500)


async def test_operators_are_followed_through_mode_changes(open_table, monkeypatch):
    dealer, op, ann = await open_table("op ann")
    seen, handle = [], dealer.service.handle

    def spy(request):
        seen.append(request.who.operator)
        return handle(request)

    monkeypatch.setattr(dealer.service, "handle", spy)
    await dealer.play((op, "!who"), (ann, "!who"))
    await op.do("MODE #blackjack +lvo 50 op ann", "MODE #blackjack -o op")
    await dealer.play((op, "!who"), (ann, "!who"))
    assert seen == [True, False, False, True]


async def test_a_guest_who_logs_in_mid_hand_keeps_it_through_a_restart(open_table):
    dealer, ann, bob = await open_table("ann bob", "inspircd")
    await dealer.deal(ann, bob)
    await ann.register()
    await dealer.stop()
    await dealer.start()
    assert "ann draws" in (await dealer.play((ann, "!hit")))[-1]
