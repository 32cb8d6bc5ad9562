"""What `holecard check --connect` finds on a network."""

import pytest

from bot.adapters.irc_adapter import preflight
from tests.rigs.irc_dealer import CHANNEL, network_on
from tests.rigs.irc_relay import Relay


async def check(server, **settings):
    return await preflight(network_on(server, **settings), [CHANNEL], [])


def failure(findings):
    (found,) = (finding for finding in findings if not finding.ok)
    return f"{found.text} / {found.remedy}"


async def test_all_is_well(irc_server, irc_client):
    server = irc_server("inspircd", tls=True)
    ann = await irc_client(server, "ann")
    await ann.register("sesame-1")
    await ann.do("MODE #blackjack +k letmein")
    tls = {"tls": True, "port": server.tls_port, "ca_file": server.ca_file}
    secrets = {"password": "sesame-1", "keys": {"#BlackJack": "letmein"}}
    findings = await check(server, account="ann", **tls, **secrets)
    assert all(finding.ok for finding in findings)
    assert [finding.text.removeprefix("IRC network home: ") for finding in findings] == [
        f"reached 127.0.0.1:{server.tls_port} with TLS, and its certificate is trusted",
        "connected as dealer",
        "logged in as ann",
        "joined #blackjack",
        "without voice, a line in #blackjack was heard",
    ]
    await ann.hears("This is a test")
    await ann.expect("QUIT", nick="dealer")


async def test_a_server_without_echo(irc_server):
    *_, voice, line = await check(irc_server())
    assert voice.ok and "has voice or more" in voice.text
    assert line.ok and "was accepted" in line.text


@pytest.mark.parametrize(
    ("mode", "cause", "remedy"),
    [
        ("+k sesame", "cannot join #blackjack", "key in keys"),
        ("+i", "cannot join #blackjack", "invite exception"),
        ("+b dealer!*@*", "cannot join #blackjack", "lift the ban"),
        ("+m", "moderated", "voiced"),
        ("+M", "was not heard", "voiced"),
    ],
)
async def test_a_channel_that_shuts_the_bot_out(irc_server, irc_client, mode, cause, remedy):
    server = irc_server()
    await (await irc_client(server, "ann")).do(f"MODE #blackjack {mode}")
    found = failure(await check(server))
    assert cause in found and remedy in found


async def test_a_line_that_vanishes_is_not_blamed_on_voice_that_the_bot_has(irc_server):
    async with Relay(irc_server("inspircd")) as relay:
        relay.refuse("PRIVMSG #blackjack", None)
        found = failure(await check(relay))
    assert "the server dropped it" in found and "voice" not in found


async def test_voice_is_not_called_needless_where_it_is_the_remedy(irc_server, irc_client):
    server = irc_server()
    await (await irc_client(server, "ann")).do("MODE #blackjack +M")
    assert [finding.ok for finding in await check(server) if "voice" in str(finding)] == [False]


@pytest.mark.parametrize(
    ("has_ops", "said"),
    [(True, "will voice the players"), (False, "so the server may drop some of their moves")],
)
async def test_a_large_table(irc_server, irc_client, has_ops, said):
    server = irc_server()
    if not has_ops:
        await irc_client(server, "ann")
    last = (await preflight(network_on(server), [CHANNEL], [CHANNEL]))[-1]
    assert last.ok and said in last.text
    assert ("dealer +O" in last.remedy) != has_ops


@pytest.mark.parametrize(("mask", "heard"), [("$~a", False), ("troll!*@*", True)])
async def test_a_quiet_that_gives_no_error(irc_server, irc_client, mask, heard):
    server = irc_server()
    await irc_client(server, "ann")
    async with Relay(server) as relay:
        relay.quiet_unseen(mask)
        assert (await check(relay))[-1].ok == heard


async def test_no_way_in(irc_server):
    server = irc_server(tls=True)
    assert "ca_file or fingerprint" in failure(await check(server, tls=True, port=server.tls_port))
    assert "cannot use ca_file" in failure(await check(server, tls=True, ca_file="nowhere.pem"))
    no_sasl = failure(await check(server, password="sesame"))
    assert 'login = "nickserv"' in no_sasl and "sesame" not in no_sasl
    server.stop()
    assert "Check host, port and tls" in failure(await check(server))


@pytest.mark.parametrize("method", ["sasl", "nickserv"])
async def test_services_that_are_down_are_told_from_a_wrong_password(irc_server, method):
    server = irc_server("inspircd")
    refused = failure(await check(server, password="sesame", login=method))
    assert "was refused" in refused and "password" in refused and "down" not in refused
    server.stop_services()
    down = failure(await check(server, password="sesame", login=method))
    assert "services are down" in down and "password" not in down


async def test_a_bot_that_has_logged_in_is_not_told_to_register(irc_server, irc_client):
    server = irc_server("inspircd")
    await (await irc_client(server, "ann")).register("sesame-1")
    async with Relay(server) as relay:
        relay.refuse("JOIN", ":irc.test 477 dealer #blackjack :Your account is not verified")
        assert "Register an account" in failure(await check(relay))
        findings = await check(relay, account="ann", password="sesame-1")
    assert "logged in as ann" in str(findings) and "Register" not in failure(findings)


async def test_a_key_that_is_set_is_not_asked_for(irc_server, irc_client):
    server = irc_server()
    await (await irc_client(server, "ann")).do("MODE #blackjack +k sesame")
    found = failure(await check(server, keys={"#blackjack": "barley"}))
    assert "is not the channel's" in found and "barley" not in found


@pytest.mark.parametrize("mode", ["+n", "+m", "+M"])
@pytest.mark.parametrize("kind", ["ngircd", "inspircd"])
async def test_voice_is_either_needless_or_the_remedy(irc_server, irc_client, kind, mode):
    server = irc_server(kind)
    await (await irc_client(server, "ann")).do(f"MODE #blackjack {mode}")
    findings = await preflight(network_on(server), [CHANNEL], [CHANNEL])
    needless = any(each.ok and "without voice" in each.text for each in findings)
    assert needless != any("voiced" in each.remedy for each in findings)
