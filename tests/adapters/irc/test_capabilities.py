"""Capabilities that come and go during a connection, as they do behind a bouncer."""

from bot.adapters.irc_support.channels import receipts
from tests.rigs.irc_client import until

ACCOUNT = "irc:home/account:ann"


async def with_admin(open_table, **options):
    dealer, ann, oper = await open_table("ann oper", "inspircd", admins=("account:ann",), **options)
    await ann.register()
    await oper.do(f"OPER oper {dealer.server.oper_password}")
    await dealer.play((ann, "!join"))
    return dealer, ann, oper


async def switch(dealer, oper, command, module):
    """InspIRCd withdraws and offers a capability together with its module."""
    oper.send(f"{command} ircv3_{module}")
    await oper.expect("973|975", module)
    await dealer.settle()


async def test_an_account_outlasts_its_tag(open_table):
    dealer, ann, oper = await with_admin(open_table)
    for command in ("UNLOADMODULE", "LOADMODULE"):
        await switch(dealer, oper, command, "accounttag")
        await dealer.play((ann, "!balance"))
        assert dealer.seated() == {"ann": ACCOUNT}
    await dealer.play((ann, "!admin close"))
    assert dealer.seated() == {}


async def test_a_capability_that_returns_is_asked_for_again(open_table):
    dealer, ann, oper = await with_admin(open_table)
    await dealer.play((ann, "!quit"))
    await ann.do("PART #blackjack")  # outside the channel, only the tag tells her account
    await switch(dealer, oper, "UNLOADMODULE", "accounttag")
    await switch(dealer, oper, "LOADMODULE", "accounttag")
    ann.whisper("solo 10")
    await dealer.settle(ann)
    assert dealer.service.has_stake("irc:home", ACCOUNT)


async def test_no_line_is_repeated_for_an_echo_that_was_withdrawn(open_table, monkeypatch):
    monkeypatch.setattr(receipts, "ECHO_SECONDS", 0)
    dealer, ann, oper = await with_admin(open_table)
    for command in ("UNLOADMODULE", "LOADMODULE"):
        await switch(dealer, oper, command, "echomessage")
        before = len(ann.heard())
        await dealer.play((ann, "!balance"))
        await dealer.wait(3, ann)
        assert len(ann.heard()) == before + 1


async def test_whoever_took_a_nick_while_a_bouncer_was_cut_off_gets_no_account(
    open_table, irc_client
):
    dealer, ann, oper = await with_admin(open_table, relayed=True)
    await switch(dealer, oper, "UNLOADMODULE", "accounttag")
    del dealer.connection.isupport.tokens["WHOX"]
    # A bouncer passes on neither its own leaving nor what happens until it has joined again.
    dealer.relay.rewrite = lambda line: "" if " KICK " in line else line
    await ann.do("KICK #blackjack dealer")
    await ann.quit()
    stranger = await irc_client(dealer.server, "ann", user="other")
    dealer.connection.send_now("JOIN #blackjack")
    await until(lambda: sum(line.startswith("WHO") for line in dealer.relay.sent) == 2)
    await dealer.connected()
    await dealer.play((stranger, "!admin close"))
    assert dealer.seated() == {"ann": ACCOUNT}
