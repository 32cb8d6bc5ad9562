"""Trying a network for real, without a table: TLS, the login, and each channel.

No two findings contradict each other. A finding says only what was seen, once the trial is over,
and a remedy is chosen by what has been found so far, so it never asks for what the bot has.
"""

import asyncio
from collections.abc import Sequence

from bot.adapters.irc_support.output.style import IrcStyle
from bot.adapters.irc_support.server.channel_modes import ChannelModes, changes_in
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.message import ERRORS, Message
from bot.api.ports import Clock, Finding, PlatformError
from bot.config import IrcNetwork
from bot.render import words

ANSWER_SECONDS = 20.0
_REMEDY_FOR_JOIN = {
    "471": "The channel is full. Ask its operators to raise the limit (+l).",
    "473": "Ask the channel's operators for an invite exception (+I) for the bot.",
    "474": "Ask the channel's operators to lift the ban.",
}


class Preflight:
    def __init__(self, network: IrcNetwork) -> None:
        self._network = network
        self._ready = asyncio.Event()
        self._connection = Connection(network, Clock(), self._ready.set, lambda: None)
        self._findings: list[Finding] = []
        self._received: list[Message] = []
        self._pings, self._answered = 0, asyncio.Event()
        on = self._connection.handlers.on
        on(f"{ERRORS} JOIN MODE NOTICE PRIVMSG 324 352 728", 1, self._received.append)
        on("PONG", 1, self._on_pong)

    async def run(self, channels: Sequence[str], large: Sequence[str]) -> list[Finding]:
        """`channels` are names, such as `#blackjack`. Those in `large` have room for a crowd."""
        attempt = asyncio.create_task(self._connection.connect_once())
        checks = asyncio.create_task(self._check(channels, large))
        try:
            await asyncio.wait([attempt, checks], return_when=asyncio.FIRST_COMPLETED)
            if checks.done():
                checks.result()
            else:
                attempt.result()
                self._note_failure()
        except TimeoutError:
            self._fail("the server stopped answering", "Try again, or try another of its hosts.")
        except PlatformError as error:
            remedy = "Name a PEM file. A client certificate's must hold its key too, unencrypted."
            self._findings.append(Finding(False, str(error), remedy))
        finally:
            checks.cancel()
            await self._connection.close("")
            await asyncio.gather(attempt, checks, return_exceptions=True)
        return self._findings

    def _pass(self, text: str, advice: str = "") -> None:
        self._findings.append(Finding(True, f"IRC network {self._network.name}: {text}", advice))

    def _fail(self, text: str, remedy: str) -> None:
        self._findings.append(Finding(False, f"IRC network {self._network.name}: {text}", remedy))

    def _note_failure(self) -> None:
        connection = self._connection
        if self._ready.is_set():
            remedy = "Ask the network's staff whether bots need their permission."
        elif connection.opened:
            self._note_socket()
            remedy = "Check port and tls, and ask the network's staff if it goes on."
            if connection.postponed:
                remedy = "Try again once services are back. A running bot waits for them by itself."
            elif connection.refusal:
                remedy = "Check nick, account, login and the password, under [[irc]]."
        elif connection.refusal:
            remedy = "Check host. If the certificate is your own, set ca_file or fingerprint."
        else:
            remedy = "Check host, port and tls, and that no firewall is in the way."
        self._fail(connection.cause, remedy)

    def _note_socket(self) -> None:
        network = self._network
        trust = "has the pinned fingerprint" if network.fingerprint else "is trusted"
        how = f"with TLS, and its certificate {trust}" if network.tls else "without TLS"
        self._pass(f"reached {network.host}:{network.port} {how}")

    async def _check(self, channels: Sequence[str], large: Sequence[str]) -> None:
        await self._ready.wait()
        network, connection = self._network, self._connection
        self._note_socket()
        taken = "" if connection.is_me(network.nick) else f", since {network.nick} is taken"
        self._pass(f"connected as {connection.nick}{taken}")
        if connection.login.logged_in:
            self._pass(f"logged in as {connection.login.account}")
        elif network.password and network.login == "nickserv":
            remedy = "Check account and the password, and whether nickserv needs another address."
            self._fail(f"{network.nickserv} did not confirm the login", remedy)
        await self._ask()  # Let the answers to on_connect pass, as they are about no channel.
        fold = connection.isupport.fold
        for name in {fold(name): name for name in channels}.values():
            modes = await self._modes_in(name) if await self._joins(name) else None
            if modes and await self._is_heard(name, modes) and fold(name) in map(fold, large):
                self._note_crowd(name, modes)

    async def _ask(self, *lines: str) -> list[Message]:
        """Send lines at the network's pace, and return all that came until they were answered."""
        self._received.clear()
        self._answered.clear()
        self._pings += 1
        for line in (*lines, f"PING :sync{self._pings}"):
            self._connection.send_queue.command(line)
        async with asyncio.timeout(ANSWER_SECONDS + (len(lines) + 1) * self._network.line_seconds):
            await self._answered.wait()
        return list(self._received)

    def _on_pong(self, message: Message) -> None:
        if message.params[-1] == f"sync{self._pings}":
            self._answered.set()

    async def _ask_about(self, name: str, *lines: str) -> list[Message]:
        fold, answers = self._connection.isupport.fold, await self._ask(*lines)
        return [message for message in answers if fold(name) in map(fold, message.words())]

    async def _joins(self, name: str) -> bool:
        answers = await self._ask_about(name, self._connection.join_line(name))
        refusal = next((message for message in answers if message.is_error), None)
        if refusal:
            remedy = self._remedy_for_join(name, refusal)
            self._fail(f"cannot join {name}: {refusal.reason}", remedy)
        # A bouncer that is in the channel already sends no JOIN, so only WHO can prove it.
        return refusal is None

    def _remedy_for_join(self, name: str, refusal: Message) -> str:
        network = self._network
        if refusal.command == "475":
            if self._connection.join_line(name) == f"JOIN {name}":
                return "Put the channel's key in keys, under [[irc]]."
            return "Its key in keys is not the channel's. Ask its operators for the present one."
        if refusal.command == "477" and not self._connection.login.logged_in:
            if network.password or network.client_certificate:
                return "It admits only accounts, so mend the bot's login first."
            return "Register an account for the bot, and set password_env."
        return _REMEDY_FOR_JOIN.get(refusal.command, "Ask the channel's operators to let it in.")

    async def _modes_in(self, name: str) -> ChannelModes | None:
        connection, modes = self._connection, ChannelModes(self._connection)
        answers = await self._ask_about(name, f"MODE {name}", f"WHO {name}")
        members = (m.params for m in answers if m.command == "352" and len(m.params) > 6)
        me = next((member for member in members if connection.is_me(member[5])), None)
        if me is None:
            self._fail(f"cannot join {name}, and no reason was given", "Check the channel's name.")
            return None
        _, _, username, host, _, nick, flags, *_ = me
        mask = f"{nick}!{username}@{host}"
        self._read_modes(modes, answers, mask)
        if lines := modes.ask_for_quiets(name):
            self._read_modes(modes, await self._ask(*lines), mask)
        self._pass(f"joined {name}")
        modes.privileges = connection.isupport.modes_in(flags)
        return modes

    def _read_modes(self, modes: ChannelModes, answers: list[Message], own_mask: str) -> None:
        for message in answers:
            if message.command in ("324", "728") and len(message.params) > 2:
                for change in self._connection.isupport.mode_changes(changes_in(message)[1]):
                    modes.change(change, own_mask)

    async def _is_heard(self, name: str, modes: ChannelModes) -> bool:
        connection, text = self._connection, IrcStyle(self._network).draw(words.irc.TEST_LINE())
        give_voice = f"Have the bot voiced whenever it joins: {self._flags(name, 'V')}"
        if modes.privileges:
            self._pass(f"has voice or more in {name}")
        elif modes.lacks_voice:
            self._fail(f"has no voice in {name}, which is moderated or quiets it", give_voice)
            return False
        answers = await self._ask_about(name, f"PRIVMSG {name} :{text}")
        refusal = next((m for m in answers if m.is_error or m.is_server_notice), None)
        echoed = any(m.command == "PRIVMSG" and connection.is_me(m.nick) for m in answers)
        line = f"a line in {name}" if modes.privileges else f"without voice, a line in {name}"
        if echoed or not (refusal or "echo-message" in connection.capabilities):
            self._pass(f"{line} was {'heard' if echoed else 'accepted'}")
            return True
        reason = refusal.reason if refusal else "the server dropped it"
        ask = "Ask the channel's operators which mode or filter stops it."
        self._fail(f"{line} was not heard: {reason}", ask if modes.privileges else give_voice)
        return False

    def _note_crowd(self, name: str, modes: ChannelModes) -> None:
        """Say if the bot will voice a crowd. If not, services may, so that is no failure."""
        players = f"the players at the large table in {name}"
        if modes.voice_is_reserved:
            self._pass(f"will not voice {players}, since the channel has +m or +z")
        elif self._connection.isupport.may_voice(modes.privileges):
            self._pass(f"will voice {players}")
        else:
            self._pass(
                f"has no ops to voice {players}, so the server may drop some of their moves",
                f"Have the bot given ops whenever it joins: {self._flags(name, 'O')}",
            )

    def _flags(self, name: str, flag: str) -> str:
        account = self._connection.login.account
        return f"/msg ChanServ FLAGS {name} {account} +{flag}, or your network's equivalent."
