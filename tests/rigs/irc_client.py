"""A small IRC client that plays the people in tests and benchmarks."""

import asyncio
import contextlib
import itertools
import re
import socket
from typing import NamedTuple

PATIENCE = 30
"""Seconds to wait for a line. Only a failing test waits that long."""


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


def acknowledge(transport):
    """ngIRCd holds a line back until the last is acknowledged, which Linux delays by 40 ms."""
    if hasattr(socket, "TCP_QUICKACK") and not transport.is_closing():
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


class Line(NamedTuple):
    nick: str
    command: str
    params: list[str]
    raw: bytes

    @property
    def text(self):
        return self.params[-1] if self.params else ""

    @classmethod
    def parse(cls, raw):
        rest = re.sub(r"^@\S+ ", "", raw.decode(errors="replace").rstrip("\r\n"))
        source, _, rest = rest.partition(" ") if rest.startswith(":") else ("", "", rest)
        middle, colon, trailing = rest.partition(" :")
        command, *params = middle.split(" ")
        return cls(source[1:].partition("!")[0], command, params + [trailing] * bool(colon), raw)


class IrcClient:
    """Keeps every line. Each `expect` or `hears` reads on from the last one that it matched."""

    def __init__(self, nick, channel="#blackjack", dealer="dealer"):
        self.nick, self.channel, self.dealer = nick, channel, dealer
        self.lines = []
        self.on_dealer = None
        """Called with the text of each line that the dealer says in the channel."""
        self._read_to = {}
        self._news = asyncio.Event()
        self._pings = itertools.count()
        self._writer = self._reading = None

    @classmethod
    async def on(cls, server, nick):
        return await cls(nick).connect(server)

    async def connect(self, server, *, join=True, user=None):
        reader, self._writer = await asyncio.open_connection(server.host, server.port)
        self._reading = asyncio.create_task(self._read(reader))
        self.send(f"NICK {self.nick}", f"USER {user or 'player'} 0 * :A player")
        await self.expect("376|422")
        if join:
            await self.join()
        return self

    async def close(self):
        if self._writer:
            self._reading.cancel()
            self._writer.close()
            with contextlib.suppress(OSError):
                await self._writer.wait_closed()

    def send(self, *lines):
        data = (line if isinstance(line, bytes) else line.encode() for line in lines)
        self._writer.write(b"".join(line + b"\r\n" for line in data))

    def say(self, text):
        self.send(f"PRIVMSG {self.channel} :{text}")

    def whisper(self, text):
        self.send(f"PRIVMSG {self.dealer} :{text}")

    async def do(self, *lines):
        """Send lines, and wait until the server has acted on them."""
        token = f"done{next(self._pings)}"
        self.send(*lines, f"PING {token}")
        await self.expect("PONG", token)

    async def join(self):
        await self.do(f"JOIN {self.channel}")

    async def rename(self, nick):
        await self.do(f"NICK {nick}")
        self.nick = nick

    async def quit(self, reason="bye"):
        self.send(f"QUIT :{reason}")
        await self.expect("ERROR")
        await self.close()

    async def register(self, password="sesame-1"):
        """Make an account with this nick, which logs in to it. InspIRCd only."""
        self.send(f"PRIVMSG NickServ :REGISTER {password} {self.nick}@example.org")
        await self.expect("900")

    async def log_in(self, account, password="sesame-1"):
        self.send(f"PRIVMSG NickServ :IDENTIFY {account} {password}")
        await self.expect("900")

    async def log_out(self):
        self.send("PRIVMSG NickServ :LOGOUT")
        await self.expect("901")

    async def expect(self, command, pattern="", nick=None):
        """The next line with that command (a regex) whose parameters hold `pattern`."""

        def fits(line):
            heard = re.fullmatch(command, line.command) and nick in (None, line.nick)
            return heard and re.search(pattern, " ".join(line.params))

        return await self._next(command, fits, pattern)

    async def hears(self, pattern="", *, private=False, patience=PATIENCE):
        """The text of the dealer's next line that holds `pattern`."""

        def fits(line):
            return self._from_dealer(line, private) and re.search(pattern, line.text)

        return (await self._next(("dealer", private), fits, pattern, patience)).text

    def heard(self, *, private=False):
        """All that the dealer has said so far."""
        return [line.text for line in self.lines if self._from_dealer(line, private)]

    def _from_dealer(self, line, private):
        if line.nick != self.dealer or line.command not in ("PRIVMSG", "NOTICE"):
            return False
        target = line.params[0].lower()
        return target[0] not in "#&" if private else target == self.channel.lower()

    async def _next(self, stream, fits, wanted, patience=PATIENCE):
        at = self._read_to.get(stream, 0)
        try:
            async with asyncio.timeout(patience):
                while True:
                    while at == len(self.lines):
                        self._news.clear()
                        await self._news.wait()
                    at += 1
                    if fits(self.lines[at - 1]):
                        self._read_to[stream] = at
                        return self.lines[at - 1]
        except TimeoutError:
            last = "".join(line.raw.decode(errors="replace") for line in self.lines[-25:])
            raise TimeoutError(f"{self.nick} awaited {stream} {wanted!r} after:\n{last}") from None

    async def _read(self, reader):
        with contextlib.suppress(OSError):
            async for raw in reader:
                acknowledge(self._writer.transport)
                line = Line.parse(raw)
                if line.command == "PING":
                    self.send(f"PONG :{line.text}")
                self.lines.append(line)
                self._news.set()
                if self.on_dealer and self._from_dealer(line, private=False):
                    self.on_dealer(line.text)
