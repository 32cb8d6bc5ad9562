"""A guest keeps their record when they log in or get a new host, and nobody else gets it."""

import re
from dataclasses import replace

import pytest

from tests.rigs.shoes import WIN

ACCOUNT = "irc:home/account:ann"
ADMINS = ("mask:boss!*@*",)
KEPT = "You are logged in, and your balance and record now belong to your account."
WINS = " ".join([WIN] * 4)


@pytest.fixture
async def winner(open_table):
    """The guest ann has won 10 and left the table. The second client is an admin."""
    dealer, boss, ann = await open_table("boss ann", "inspircd", cards=WINS, admins=ADMINS)
    await win(dealer, ann)
    return dealer, ann, boss


async def win(dealer, client):
    await dealer.play((client, "!bet 10"), (client, "!stand"), (client, "!quit"))


async def balance(dealer, client):
    return " ".join(await dealer.play((client, "!balance")))


async def new_host(dealer, oper, nick, host):
    await oper.do(f"OPER oper {dealer.server.oper_password}", f"CHGHOST {nick} {host}")


async def restart(dealer, **casino):
    await dealer.settle()
    await dealer.stop()
    dealer.plan = replace(dealer.plan, casino=casino)
    await dealer.start()


def merges_named(client):
    return re.findall(r"!admin merge #\d+ #\d+", " ".join(client.heard(private=True)))


async def test_registering_keeps_the_record_for_any_later_connection(winner, irc_client):
    dealer, ann, _ = winner
    await ann.register()
    await ann.hears(KEPT, private=True)
    await ann.quit()
    await restart(dealer)
    again = await irc_client(dealer.server, "anna", user="elsewhere")
    await again.log_in("ann")
    assert "+10" in await balance(dealer, again)
    assert "(guest)" not in (await dealer.play((again, "!top")))[0]
    dealer.books()


@pytest.mark.parametrize("signs", ["account-notify", "account-tag", "account-notify chghost"])
async def test_the_hand_goes_on_under_the_account(open_table, monkeypatch, signs):
    wanted = frozenset(signs.split())
    monkeypatch.setattr("bot.adapters.irc_support.server.capabilities.WANTED", wanted)
    dealer, ann, bob = await open_table("ann bob", "inspircd")
    await dealer.deal(ann, bob)
    await ann.register()
    ann.send("NICK anna", "PRIVMSG #blackjack :!hit")
    await bob.hears("anna draws 2♠")
    await restart(dealer)
    assert dealer.seated()["anna"] == ACCOUNT
    assert "anna stands" in (await dealer.play((ann, "!stand")))[0]
    await dealer.play((bob, "!stand"))
    assert set(dealer.books()) - {""} == {"anna", "bob"}


@pytest.mark.parametrize("host_first", [True, False])
async def test_a_login_that_brings_a_vhost(winner, irc_client, host_first):
    dealer, ann, boss = winner
    steps = [ann.register(), new_host(dealer, boss, "ann", "user.ann")]
    for step in reversed(steps) if host_first else steps:
        await step
    assert "+10" in await balance(dealer, ann)
    await ann.quit()
    stranger = await irc_client(dealer.server, "ann")
    assert "+10" not in await balance(dealer, stranger)
    await new_host(dealer, boss, "ann", "user.ann")
    assert "+10" not in await balance(dealer, stranger)


@pytest.mark.parametrize("in_channel", [True, False])
async def test_a_private_hand_goes_on(open_table, in_channel):
    dealer, ann = await open_table("ann", "inspircd")
    if not in_channel:
        await ann.do("PART #blackjack")
    ann.whisper("solo 10")
    await ann.hears("!hit", private=True)
    await ann.register()
    ann.whisper("hit")
    await ann.hears("2♠", private=True)
    await restart(dealer)
    ann.whisper("hit")
    await ann.hears("3♠", private=True)
    assert dealer.service.has_stake("irc:home", ACCOUNT)


@pytest.mark.parametrize("started", [True, False])
async def test_a_tournament_entry_follows(open_table, started):
    dealer, boss, ann = await open_table("boss ann", "inspircd", cards=None, admins=ADMINS)
    await dealer.play((boss, "!admin tournament open"), (ann, "!enter"), (boss, "!enter"))
    steps = [ann.register(), dealer.play((boss, "!admin tournament start"))]
    for step in reversed(steps) if started else steps:
        await step
        await dealer.settle(ann)
    await restart(dealer)
    assert dealer.seated()["ann"] == ACCOUNT


async def test_a_ban_follows(winner, irc_client):
    dealer, ann, boss = winner
    await dealer.play((boss, "!admin ban ann"))
    await ann.register()
    await dealer.settle(ann)
    assert KEPT not in ann.heard(private=True)
    elsewhere = await irc_client(dealer.server, "anna", user="elsewhere")
    await elsewhere.log_in("ann")
    await dealer.play((elsewhere, "!join"), (ann, "!join"))
    assert dealer.seated() == {}
    await dealer.play((boss, "!admin unban ann"), (elsewhere, "!join"))
    assert dealer.seated() == {"anna": ACCOUNT}


async def test_an_account_that_has_only_chosen_settings_takes_the_record(winner, irc_client):
    dealer, ann, _ = winner
    phone = await irc_client(dealer.server, "phone", user="phone")
    await phone.register()
    await dealer.play((phone, "!bell off"), (phone, "!watch"), (ann, "!bet 10"))
    await ann.log_in("phone")
    await dealer.play((ann, "!stand"), (ann, "!quit"))
    assert "+20" in await balance(dealer, phone)
    dealer.books()


async def test_an_account_that_has_played_is_joined_only_by_an_admin(winner, irc_client):
    dealer, ann, boss = winner
    phone = await irc_client(dealer.server, "phone", user="phone")
    await phone.register()
    await win(dealer, phone)
    await dealer.play((ann, "!bet 10"))
    await ann.log_in("phone")
    assert "ann stands" in (await dealer.play((ann, "!stand")))[0]
    assert "+10" in await balance(dealer, ann)
    await ann.log_out()
    await dealer.play((ann, "!quit"))
    await ann.log_in("phone")
    await dealer.settle(ann)
    [command] = merges_named(ann)
    await dealer.play((boss, command))
    assert "+30" in await balance(dealer, ann)


@pytest.mark.parametrize("as_account", [True, False])
async def test_whoever_comes_back_as_another_is_told_once(winner, irc_client, as_account):
    dealer, ann, boss = winner
    await ann.quit()
    again = await irc_client(
        dealer.server, "ann", join=False, user="player" if as_account else "new"
    )
    if as_account:
        await again.register()
    await again.join()
    await win(dealer, again)
    await restart(dealer)
    assert "+10" in await balance(dealer, again)
    [command] = merges_named(again)
    await dealer.play((boss, command))
    assert "+20" in await balance(dealer, again)


async def test_another_connection_with_the_old_nick_takes_nothing(winner, irc_client):
    dealer, ann, _ = winner
    await ann.rename("anna")
    thief = await irc_client(dealer.server, "ann")
    await thief.register()
    assert "+10" not in await balance(dealer, thief)
    assert "+10" in await balance(dealer, ann)


@pytest.mark.parametrize("back_from", ["127.0.0.1", "cloak.example"])
async def test_a_new_host_keeps_the_record_through_a_restart(winner, irc_client, back_from):
    dealer, ann, boss = winner
    await dealer.play((ann, "!bet 10"))
    await new_host(dealer, boss, "ann", "cloak.example")
    await restart(dealer)
    await dealer.play((ann, "!stand"), (ann, "!quit"))
    await ann.quit()
    await restart(dealer)
    again = await irc_client(dealer.server, "ann", join=False)
    await new_host(dealer, boss, "ann", back_from)
    await again.join()
    assert "+20" in await balance(dealer, again)
    assert merges_named(ann) == merges_named(again) == []


async def test_a_seat_is_held_for_either_host(open_table, irc_client):
    dealer, ann, bob = await open_table("ann bob", "inspircd")
    await dealer.deal(ann, bob)
    await new_host(dealer, bob, "ann", "cloak.example")
    await dealer.settle(ann)
    await ann.quit()
    again = await irc_client(dealer.server, "ann")
    await dealer.play((again, "!hit"))
    await dealer.wait(61, bob)
    assert "ann" in dealer.seated() and len(dealer.books()) == 2


async def test_logging_out_and_registering_again_gives_nothing_twice(open_table):
    dealer, boss, ann = await open_table("boss ann", "inspircd", cards=WINS, admins=ADMINS)
    await restart(dealer, format="fair", min_rounds="1", owned_tables="anywhere")
    await win(dealer, ann)
    await ann.register()
    assert "You claim 100" in (await dealer.play((ann, "!daily")))[0]
    await ann.log_out()
    await new_host(dealer, boss, "ann", "other.example")
    assert "You claim" not in (await dealer.play((ann, "!daily")))[0]
    await win(dealer, ann)
    assert any("Your ranked run" in line for line in ann.heard() + ann.heard(private=True))
    await ann.rename("second")
    await ann.register()
    assert "You claim" not in (await dealer.play((ann, "!daily")))[0]
    await win(dealer, ann)
    assert "2. " not in (await dealer.play((ann, "!top")))[0]
    assert sum(float(player["cash"]) for player in dealer.books().values()) == 1100
    await dealer.wait(24 * 3600, ann)
    assert "You claim 110" in (await dealer.play((ann, "!daily")))[0]
    await ann.log_out()
    await ann.log_in("ann")
    assert "You claim" not in (await dealer.play((ann, "!daily")))[0]
    await dealer.play((boss, "!admin merge account:second account:ann"))
    assert dealer.books()["ann"]["cash"] == "1210.00"
