"""Getting connected and staying so, on real servers."""

import asyncio
import base64
import hashlib
import logging
import signal
import ssl
from pathlib import Path

import pytest

from bot.adapters.irc_support.server import connection as connection_module
from bot.adapters.irc_support.server import login
from bot.adapters.irc_support.server.connection import Connection
from bot.api.ports import Clock, PlatformError
from tests.rigs.irc_client import PATIENCE, until
from tests.rigs.irc_dealer import network_on
from tests.rigs.irc_relay import Relay


class Running:
    def __init__(self, server, **settings):
        self.changes = []
        self.connection = Connection(
            network_on(server, **settings),
            Clock(),
            on_connected=lambda: self.changes.append("up"),
            on_disconnected=lambda: self.changes.append("down"),
        )
        self.task = asyncio.create_task(self.connection.run())

    async def has_been(self, *changes):
        await until(lambda: self.task.done() or self.changes == list(changes))
        assert not self.task.done(), self.task.exception()

    async def refusal(self):
        with pytest.raises(PlatformError) as raised:
            await asyncio.wait_for(self.task, PATIENCE)
        assert self.changes == []
        return str(raised.value)


@pytest.fixture
async def run():
    started = []

    def start(server, **settings):
        started.append(Running(server, **settings))
        return started[-1]

    yield start
    for running in started:
        await running.connection.close("bye")
        await asyncio.wait([running.task])


@pytest.fixture
def intervals(monkeypatch):
    """`await intervals(2)` ends that many keepalive intervals. None ends by itself."""
    real_wait, due = connection_module._wait, []

    async def wait(event, seconds):
        if seconds != connection_module.KEEPALIVE_SECONDS:
            return await real_wait(event, seconds)
        await until(lambda: due or event.is_set())
        del due[:1]
        return event.is_set()

    async def end(count):
        due.extend(range(count))
        await until(lambda: not due)

    monkeypatch.setattr(connection_module, "_wait", wait)
    return end


@pytest.fixture
async def with_account(irc_server, irc_client):
    """A server on which the account `house` exists, and a client that can look at the bot."""
    server = irc_server("inspircd")
    owner = await irc_client(server, "house")
    await owner.register("sesame-1")
    return server, owner


@pytest.mark.parametrize("kind", ["ngircd", "inspircd"])
async def test_tls_is_verified(irc_server, run, kind):
    server = irc_server(kind, tls=True)
    trusting = run(server, tls=True, port=server.tls_port, ca_file=server.ca_file)
    wary = run(server, tls=True, port=server.tls_port, nick="wary")
    await trusting.has_been("up")
    assert "is not trusted: self-signed certificate" in await wary.refusal()


async def test_a_missing_ca_file_is_named(irc_server, run, tmp_path):
    bot = run(irc_server(), tls=True, ca_file=str(tmp_path / "nowhere.pem"))
    assert "cannot use ca_file" in await bot.refusal()


@pytest.mark.parametrize("method", ["sasl", "nickserv"])
async def test_logs_in_as_a_bot_and_logs_no_password(with_account, run, caplog, method):
    server, owner = with_account
    caplog.set_level(logging.DEBUG)
    await run(server, account="house", password="sesame-1", login=method).has_been("up")

    async def flags():
        owner.send("WHO dealer %fa")
        return (await owner.expect("354")).params[1:]

    async with asyncio.timeout(PATIENCE):
        while await flags() != ["HB", "house"]:
            await asyncio.sleep(0.02)
    assert "connected as dealer" in caplog.text
    assert "sesame" not in caplog.text
    assert login.sasl_plain("house", "sesame-1")[0] not in caplog.text


def fingerprint_of(server):
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(Path(server.ca_file).read_text())).hexdigest()


async def test_a_pinned_certificate_needs_no_authority(irc_server, run):
    server = irc_server(tls=True)
    tls = {"tls": True, "port": server.tls_port}
    await run(server, **tls, fingerprint=fingerprint_of(server)).has_been("up")
    wary = run(server, **tls, fingerprint="ab" * 32, nick="wary")
    assert f"another fingerprint: {fingerprint_of(server)}" in await wary.refusal()


def certificate_for(server, folder):
    """The server's own serves as the bot's too."""
    certificate, pem = Path(server.ca_file), folder / "dealer.pem"
    pem.write_text(certificate.read_text() + certificate.with_name("key.pem").read_text())
    return str(pem)


async def test_logs_in_with_a_certificate(irc_server, irc_client, run, tmp_path):
    server = irc_server("inspircd", tls=True)
    pem = certificate_for(server, tmp_path)
    tls = {"tls": True, "port": server.tls_port, "ca_file": server.ca_file}
    assert "CERT ADD" in await run(server, **tls, client_certificate=pem).refusal()
    owner = await irc_client(server, "house")
    await owner.register()
    owner.send(f"PRIVMSG NickServ :CERT ADD {fingerprint_of(server)}")
    await owner.expect("NOTICE", "Added fingerprint")
    bot = run(server, **tls, client_certificate=pem)
    await bot.has_been("up")
    assert bot.connection.login.logged_in


async def test_another_nickserv_that_confirms_as_ergo_does(irc_server, run):
    async with Relay(irc_server()) as relay:
        identify = "PRIVMSG NickServ@services.test :IDENTIFY dealer sesame"
        relay.refuse(identify, ":dealer!u@h ACCOUNT dealer")
        bot = run(relay, password="sesame", login="nickserv", nickserv="NickServ@services.test")
        await bot.has_been("up")
        assert bot.connection.login.logged_in


async def test_realname_and_lines_on_connecting(irc_server, irc_client, run):
    server = irc_server()
    ann = await irc_client(server, "ann")
    run(server, on_connect=("PRIVMSG ann :I am {nick}",))
    await ann.hears("I am dealer", private=True)
    ann.send("WHOIS dealer")
    await ann.expect("311", "Holecard blackjack bot")


@pytest.mark.parametrize("method", ["sasl", "nickserv"])
@pytest.mark.parametrize("account", ["house", "nobody"])
async def test_a_login_that_services_refuse_is_fatal(with_account, run, method, account):
    bot = run(with_account[0], account=account, password="wrong", login=method)
    assert f"login as {account} was refused: check account and the password" in await bot.refusal()


@pytest.mark.parametrize(
    ("method", "cause"),
    [("sasl", "no SASL"), ("certificate", "no SASL"), ("nickserv", "NickServ cannot be reached")],
)
async def test_waits_for_services_that_start_late(
    irc_server, irc_client, run, tmp_path, caplog, method, cause
):
    server = irc_server("inspircd", tls=True)
    owner = await irc_client(server, "house")
    await owner.register("sesame-1")
    owner.send(f"PRIVMSG NickServ :CERT ADD {fingerprint_of(server)}")
    await owner.expect("NOTICE", "Added fingerprint")
    server.stop_services()
    proof = {"account": "house", "password": "sesame-1", "login": method}
    if method == "certificate":
        proof = {"client_certificate": certificate_for(server, tmp_path)}
    bot = run(server, tls=True, port=server.tls_port, ca_file=server.ca_file, **proof)
    await until(lambda: caplog.text.count(cause) >= 2)
    assert bot.changes == [] and "services are down" in caplog.text
    server.start_services()
    await bot.has_been("up")
    assert bot.connection.login.logged_in and bot.connection.login.account == "house"
    assert "password" not in caplog.text and "sesame" not in caplog.text


IDENTIFY, NICKSERV = "PRIVMSG NickServ", ":NickServ!NickServ@services.test NOTICE dealer :"
CHALLENGE, VERDICT = "AUTHENTICATE ", " 900 "


@pytest.mark.parametrize(
    ("in_place_of", "answer", "cause"),
    [
        (CHALLENGE, ":irc.test 904 * :SASL authentication failed", "cannot check the login"),
        (CHALLENGE, ":irc.test 906 * :SASL authentication aborted", "cannot check the login"),
        (CHALLENGE, ":irc.test 908 * EXTERNAL :are available", "do not take SASL PLAIN now"),
        (CHALLENGE, ":irc.test 263 * AUTHENTICATE :Used recently", "cannot check the login"),
        (VERDICT, ":irc.test 906 * :SASL authentication aborted", "cannot check the login"),
        (VERDICT, ":irc.test 904 * :SASL authentication failed: Unknown", "cannot check the login"),
        (VERDICT, ":irc.test 904 * :Please wait at least 9s and try again", "cannot check"),
    ],
)
async def test_a_sasl_login_that_was_never_judged_is_tried_again(
    with_account, run, caplog, in_place_of, answer, cause
):
    """These are the answers of Solanum, Ergo and InspIRCd."""
    async with Relay(with_account[0]) as relay:
        once = [answer]
        relay.rewrite = lambda line: once.pop() if once and in_place_of in line else line
        bot = run(relay, account="house", password="sesame-1")
        await bot.has_been("up")
        assert bot.connection.login.logged_in and cause in caplog.text


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (":irc.test 440 dealer NickServ :Services are currently unavailable", "cannot be reached"),
        (f"{NICKSERV}Authentication failed: Unknown", "cannot check the login"),
    ],
)
async def test_nickserv_is_asked_again(with_account, run, caplog, answer, cause):
    async with Relay(with_account[0]) as relay:
        relay.refuse(IDENTIFY, answer, times=1)
        bot = run(relay, account="house", password="sesame-1", login="nickserv")
        await bot.has_been("up")
        assert bot.connection.login.logged_in and cause in caplog.text


@pytest.mark.parametrize(("method", "line"), [("sasl", CHALLENGE), ("nickserv", IDENTIFY)])
async def test_silent_services_are_waited_for(with_account, run, monkeypatch, caplog, method, line):
    monkeypatch.setattr(login, "ANSWER_SECONDS", 0.05)
    async with Relay(with_account[0]) as relay:
        relay.refuse(line, None)
        relay.rewrite = lambda line: "" if "NickServ" in line else line
        bot = run(relay, account="house", password="sesame-1", login=method)
        await until(lambda: "not answer" in caplog.text)
        assert bot.changes == []
        monkeypatch.setattr(login, "ANSWER_SECONDS", PATIENCE)
        relay.relent()
        relay.rewrite = lambda line: line
        await bot.has_been("up")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (f"{NICKSERV}Authentication failed: Invalid account credentials", "was refused"),
        (f"{NICKSERV}Password incorrect.", "was refused"),
        (f"{NICKSERV}Nick \x02dealer\x02 isn't registered.", "was refused"),
        (":irc.test 487 dealer :Use /msg NickServ@services.test", "another address in nickserv"),
    ],
)
async def test_other_services_refuse_in_other_words(irc_server, run, answer, cause):
    async with Relay(irc_server()) as relay:
        relay.refuse(IDENTIFY, answer)
        assert cause in await run(relay, password="sesame", login="nickserv").refusal()


async def test_tables_do_not_wait_for_nickserv_after_a_lost_connection(with_account, run, caplog):
    server, owner = with_account
    bot = run(server, account="house", password="sesame-1", login="nickserv")
    await bot.has_been("up")
    server.stop_services()
    await owner.do(f"OPER oper {server.oper_password}", "KILL dealer :x")
    await bot.has_been("up", "down", "up")
    assert "NickServ cannot be reached" in caplog.text


async def test_waits_for_services_that_have_gone_away(with_account, run, caplog):
    server, owner = with_account
    bot = run(server, account="house", password="sesame-1")
    await bot.has_been("up")
    services = server.processes["atheme-services"]
    services.send_signal(signal.SIGSTOP)
    await owner.do(f"OPER oper {server.oper_password}", "SQUIT services.test :x", "KILL dealer :x")
    await until(lambda: "offers no SASL" in caplog.text)
    assert bot.changes == ["up", "down"]
    services.send_signal(signal.SIGCONT)
    await bot.has_been("up", "down", "up")


async def test_a_server_without_sasl_points_to_nickserv(irc_server, run, caplog):
    run(irc_server(), password="sesame-1")
    await until(lambda: 'login = "nickserv"' in caplog.text)


async def test_goes_on_if_nickserv_answers_in_unknown_words(irc_server, run, monkeypatch, caplog):
    monkeypatch.setattr(login, "ANSWER_SECONDS", 0.2)
    async with Relay(irc_server()) as relay:
        relay.refuse(IDENTIFY, f"{NICKSERV}Passwort akzeptiert.")
        await run(relay, password="sesame-1", login="nickserv").has_been("up")
    assert "NickServ has not confirmed" in caplog.text


async def test_server_password(irc_server, run):
    server = irc_server(password="two words")
    await run(server, password="two words", login="server").has_been("up")
    wrong = run(server, password="one", login="server", nick="other")
    assert "Bad password" in await wrong.refusal()


@pytest.mark.parametrize(("length", "pieces"), [(10, [24]), (293, [400, 1]), (400, [400, 144])])
def test_sasl_goes_in_pieces_of_400(length, pieces):
    sent = login.sasl_plain("house", "x" * length)
    assert [len(piece) for piece in sent] == pieces
    assert base64.b64decode("".join(p for p in sent if p != "+")) == b"\0house\0" + b"x" * length


async def test_a_taken_nick_is_regained(irc_server, irc_client, run):
    server = irc_server()
    squatter = await irc_client(server, "dealer")
    await irc_client(server, "dealer_")
    bot = run(server)
    await bot.has_been("up")
    assert bot.connection.nick == "dealer2"
    bot.connection.send_now("JOIN #blackjack")
    await squatter.expect("JOIN", nick="dealer2")
    await squatter.quit()
    await until(lambda: bot.connection.nick == "dealer")


async def test_a_nick_that_the_server_forbids_is_fatal(irc_server, run):
    assert "nick " + "n" * 40 in await run(irc_server(), nick="n" * 40).refusal()


async def test_backs_off_until_the_server_is_there(irc_server, run, caplog):
    server = irc_server()
    server.stop()
    bot = run(server)
    await until(lambda: caplog.text.count("cannot connect") >= 3)
    pauses = [record.args[-1] for record in caplog.records if "again" in record.msg]
    assert pauses[:3] == [0.05, 0.1, 0.2]
    server.start()
    await bot.has_been("up")


async def test_tls_to_a_plain_port_names_the_setting(irc_server, run, caplog, monkeypatch):
    monkeypatch.setattr(connection_module, "LOGIN_SECONDS", 0.2)
    server = irc_server("inspircd")  # which waits for the end of the line
    run(server, tls=True, port=server.port)
    await until(lambda: "set tls = false" in caplog.text)


async def test_a_silent_server_is_given_up(irc_server, run, intervals, caplog):
    server = irc_server()
    bot = run(server)
    await bot.has_been("up")
    server.processes["ngircd"].send_signal(signal.SIGSTOP)
    await intervals(3)
    assert bot.changes == ["up"]
    await intervals(1)
    await bot.has_been("up", "down")
    server.processes["ngircd"].send_signal(signal.SIGCONT)
    await bot.has_been("up", "down", "up")
    assert "does not answer" in caplog.text


async def test_a_quiet_server_is_pinged(irc_server, run, intervals):
    bot, pongs = run(irc_server()), asyncio.Queue()
    bot.connection.handlers.on("PONG", 1, pongs.put_nowait)
    await bot.has_been("up")
    for _ in range(3):
        await intervals(2)
        await asyncio.wait_for(pongs.get(), PATIENCE)
    assert bot.changes == ["up"]


async def test_nothing_sent_can_become_a_second_command(irc_server, irc_client, run):
    server = irc_server()
    ann, bot = await irc_client(server, "ann"), run(server)
    await bot.has_been("up")
    bot.connection.send_now("PRIVMSG ann :a\rQUIT\nQUIT\0\x01 \ud800")
    bot.connection.send_now("PRIVMSG ann :" + "♠" * 500)
    bot.connection.send_now("PRIVMSG ann :still here")
    assert await ann.hears(private=True) == "aQUITQUIT ?"
    await ann.hears("still here", private=True)


async def test_a_failing_handler_costs_one_line(irc_server, irc_client, run, caplog):
    server = irc_server()
    ann, bot, heard = await irc_client(server, "ann"), run(server), []
    bot.connection.handlers.on("PRIVMSG", 2, lambda message: heard.append(int(message.params[1])))
    await bot.has_been("up")
    ann.whisper("x")
    ann.whisper("7")
    await until(lambda: heard == [7])
    assert "Skipped a line" in caplog.text
    assert bot.changes == ["up"]
