"""A relay in front of a real IRC server, which refuses lines the way other servers do."""

import asyncio
import contextlib
from collections import deque

from tests.rigs.irc_client import acknowledge


class IrcuMeter:
    """ircu charges 2 s a line and 1 s for each full 120 bytes. It reads while under 10 s are owed.

    It hangs up on a client that has more than 1,024 bytes waiting.
    """

    def __init__(self, clock):
        self.most_bytes_waiting = 0
        self._clock, self._paid_at = clock, 0
        self._waiting, self._timer = deque(), None

    def take(self, line, write):
        self._waiting.append((f"{line}\r\n".encode(), write))
        if self._timer is None:
            self._read()
        waiting = sum(len(data) for data, _ in self._waiting)
        self.most_bytes_waiting = max(self.most_bytes_waiting, waiting)

    def _read(self):
        now, self._timer = self._clock.steady(), None
        while self._waiting and self._paid_at - now < 10:
            data, write = self._waiting.popleft()
            self._paid_at = max(self._paid_at, now) + 2 + len(data) // 120
            write(data)
        if self._waiting:
            self._timer = self._clock.call_later(self._paid_at - now - 9.99, self._read)


class Relay:
    """Use it in an `async with`, and connect to it in place of the server."""

    def __init__(self, server):
        self.host, self.port = server.host, None
        self.sent = []
        """Every line that the client has sent."""
        self.rewrite = lambda line: line
        """Applied to each line from the server."""
        self.flowing = asyncio.Event()
        """Clear it, and lines in both directions wait as on a link that has stalled."""
        self.flowing.set()
        self.meter = None
        self._server = server
        self._start, self._answer, self._times = "", None, 0
        self._tasks = set()

    def refuse(self, start, answer, times=float("inf")):
        """Drop lines that begin with `start`, and send `answer` back unless it is None."""
        self._start, self._answer, self._times = start, answer, times

    def quiet_unseen(self, mask):
        """Show #blackjack as Solanum would under +z, with a quiet that is already in place."""
        self.refuse("MODE #blackjack q", f":irc.test 728 dealer #blackjack q {mask} ann 1")
        self.rewrite = lambda line: (
            f"{line}z"
            if " 324 " in line
            else line.replace("CHANMODES=", "CHANMODES=q").replace("(qaohv)~", "(aohv)")
        )

    def charge(self, clock):
        """From now on, pass the client's lines no faster than ircu would read them."""
        self.meter = IrcuMeter(clock)
        return self.meter

    def relent(self):
        self._times = 0

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, self.host, 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _serve(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection(self.host, self._server.port)

        def upwards(line):
            self.sent.append(line)
            if self.meter and line != "PING :settled":  # that one is the test's own
                return self.meter.take(line, to_server.write)
            if not (self._times and line.startswith(self._start)):
                return line
            self._times -= 1
            # The answer goes by way of the server, so that it keeps its place among the others.
            return self._answer and f"PING :relay{self._answer.encode().hex()}"

        def downwards(line):
            acknowledge(to_server.transport)
            _, found, answer = line.partition(" :relay")
            return bytes.fromhex(answer).decode() if found else self.rewrite(line)

        for pump in ((from_client, to_server, upwards), (from_server, to_client, downwards)):
            self._tasks.add(asyncio.create_task(self._pump(*pump)))

    async def _pump(self, reader, writer, change):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            async for raw in reader:
                await self.flowing.wait()
                if line := change(raw.decode(errors="replace").rstrip("\r\n")):
                    writer.write(f"{line}\r\n".encode())
