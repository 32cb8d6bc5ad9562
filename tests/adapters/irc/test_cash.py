from tests.rigs.irc_client import IrcClient
from tests.rigs.irc_program import Program


async def test_ten_reconnects_under_new_nicks_make_no_cash(irc_server, tmp_path):
    server = irc_server()
    olga = await IrcClient("olga").connect(server, user="olga")
    with Program(server, tmp_path, {"burst": 0}, {"rules": "lounge"}) as program:
        await olga.expect("JOIN", nick="dealer")
        olga.say("!daily")
        await olga.hears("olga: You claim 100")
        for number in range(10):
            client = await IrcClient(f"nick{number}").connect(server)
            client.say("!daily")
            await client.hears("from your address" if number else "You claim 100")
            client.say("!give olga all")
            await client.hears("You have only 0 cash" if number else "You can pass on 0")
            await client.close()
        cash = {name: player["cash"] for name, player in program.audit().items()}
    await olga.close()
    assert cash == {"olga": "1100.00", "nick0": "1100.00"}


async def test_a_private_hand_is_seeded_and_checked_by_private_message(open_table):
    dealer, ann = await open_table("ann", table={"rules": "lounge"})
    for text in ("!solo 10", "!stand", "!seed", "!seed lucky", "!solo 10", "!stand", "!verify"):
        ann.whisper(text)
        await dealer.settle(ann)
        await dealer.wait(3, ann)
    heard = "\n".join(ann.heard(private=True))
    assert "The next round has shoe 2" in heard and "--seeds=lucky" in heard
    assert heard.count("hash") == 2 and "shuffles" not in heard and ann.heard() == []
