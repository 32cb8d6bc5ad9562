"""PINGs, on a server that has no echo and charges for them as ircu does."""

import pytest

from bot.adapters.irc_support.server import connection
from bot.api.phrase import Template
from tests.rigs.irc_dealer import CHANNEL
from tests.rigs.irc_players import NICKS

NEWS = Template("{number} {text}")


@pytest.fixture
def paced(open_table, monkeypatch):
    """Here the PINGs' own timers go by the test's clock too."""

    async def start(nicks, **options):
        dealer, *clients = await open_table(nicks, relayed=True, burst=4, **options)
        await dealer.stop()
        monkeypatch.setattr(connection, "Clock", lambda: dealer.clock, raising=False)
        await dealer.start()
        await dealer.wait(20, *clients)
        return dealer, *clients

    return start


def announce(dealer, lines, text="news"):
    for number in range(lines):
        dealer.adapter.announce(CHANNEL, NEWS(number=number, text=text))


def sent_since(dealer, start):
    return [line for line in dealer.relay.sent[start:] if line != "PING :settled"]


async def test_pings_are_paid_for_and_take_one_line_in_eight(paced):
    dealer, ann = await paced("ann")
    start = len(dealer.relay.sent)
    announce(dealer, 100)
    await dealer.wait(56, ann)
    commands = [line.split()[0] for line in sent_since(dealer, start)]
    assert commands == (["PRIVMSG"] * 7 + ["PING"]) * 4


async def test_an_answer_to_the_servers_ping_is_paid_for(paced):
    dealer, ann = await paced("ann")
    start = len(dealer.relay.sent)
    dealer.connection.socket.data_received(b"PING :are-you-there\r\n")
    announce(dealer, 10)
    await dealer.settle(ann)
    assert [line.split()[0] for line in sent_since(dealer, start)] == ["PONG", *["PRIVMSG"] * 3]


async def test_a_charge_for_pings_hardly_slows_a_full_table(paced, caplog):
    seconds = []
    for charges in (False, True):
        dealer, *clients = await paced(" ".join(NICKS), cards=None)
        if charges:
            dealer.relay.charge(dealer.clock)
        await dealer.seat(*clients)
        seconds.append((await dealer.play_rounds(clients, 5))[1])
    assert seconds[1] < 1.1 * seconds[0]
    assert "not answering" not in caplog.text


async def test_a_server_that_is_slowed_by_long_lines_has_not_stalled(paced, caplog):
    dealer, ann = await paced("ann")
    meter = dealer.relay.charge(dealer.clock)
    announce(dealer, 60, "x" * 140)
    await dealer.wait(240, ann)
    assert len(ann.heard()) == 60
    assert "not answering" not in caplog.text
    assert meter.most_bytes_waiting <= 1024


async def test_a_refusal_is_not_blamed_on_the_colour_of_a_line_long_before(paced):
    dealer, ann = await paced("ann", colour=True)
    announce(dealer, 3)
    await dealer.play((ann, "!bet 10"))
    await dealer.wait(3, ann)
    heard = len(ann.heard())
    assert "\x0304" in "".join(ann.heard())
    dealer.relay.refuse("PRIVMSG #blackjack", ":irc.test 404 dealer #blackjack :No", times=1)
    announce(dealer, 1, "that was refused")
    await dealer.wait(30, ann)
    assert "that was refused" in "".join(ann.heard()[heard:])
