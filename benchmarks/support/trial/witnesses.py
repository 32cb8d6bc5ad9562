"""Onlookers who note all that the dealer shows, and which process or connection showed it."""

import socket
import struct
import time
from collections import defaultdict
from typing import NamedTuple

from benchmarks.support.discord_program import TimedDiscord
from tests.rigs import discord_messages as read
from tests.rigs.irc_client import IrcClient

_SINCE_LAST_DATA = struct.Struct("52xI")
"""The milliseconds in `tcpi_last_data_recv`, of Linux's `struct tcp_info`."""


class Shown(NamedTuple):
    at: float
    by: str | int
    """A process's name on Discord. On IRC it is the number of the dealer's connection."""
    text: str
    is_table: bool = True


def arrival(transport):
    """When the last bytes came in on this connection, or now if it has been closed since."""
    if transport is None or transport.is_closing():
        return time.monotonic()
    connection = transport.get_extra_info("socket")
    info = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _SINCE_LAST_DATA.size)
    return time.monotonic() - _SINCE_LAST_DATA.unpack(info)[0] / 1000


class WatchedDiscord(TimedDiscord):
    """`shown` has every version of each message that is not ephemeral, by channel."""

    def __init__(self):
        super().__init__()
        self.shown = defaultdict(list)
        self.arrivals = []
        """When the kernel received each request that counts, however late it was read."""
        self._last_drawn = {}
        self._changed, self._clock_set_at = [], time.monotonic()
        self.backend.subscribers.append(self._note_change)

    def table(self, channel=None):
        """The one that was drawn last. A leader killed as it posts one can leave a second."""
        drawn = self.backend.messages[channel.id].get(self._last_drawn.get(channel.id))
        return drawn or super().table(channel)

    def click(self, *args, **options):
        self._set_clock()
        return super().click(*args, **options)

    def slash(self, *args, **options):
        self._set_clock()
        return super().slash(*args, **options)

    def _answer(self, request, exchange, files):
        if exchange.counts:
            self.arrivals.append(arrival(request.transport))
        return super()._answer(request, exchange, files)

    def _set_clock(self):
        """The backend's clock moves only when told. By it, an answer after 3 s is refused."""
        now = time.monotonic()
        self.backend.advance_clock(now - self._clock_set_at)
        self._clock_set_at = now

    def _note_change(self, event, payload):
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            self._changed.append((int(payload["channel_id"]), int(payload["id"])))

    def _note_answer(self, exchange):
        super()._note_answer(exchange)
        for channel, number in self._changed:
            message = self.backend.messages[channel].get(number)
            if message and not message.is_ephemeral:
                text, is_table = read.text(message), read.has_layout(message)
                self.shown[channel].append(Shown(exchange.at, exchange.process, text, is_table))
                if is_table:
                    self._last_drawn[channel] = number
        self._changed.clear()
        # Collecting garbage among all the payloads of a long trial would hold up the stand-in.
        exchange.body = None
        self.backend.transcript.clear()


class IrcGuest(IrcClient):
    """Hears the dealer under any nick, as a frozen leader still holds the usual one."""

    def _from_dealer(self, line, private):
        self.dealer = line.nick if line.nick.startswith("dealer") else self.dealer
        return super()._from_dealer(line, private)


class IrcWitness(IrcGuest):
    """Numbers the dealer's connections in the order in which they join the channel."""

    def __init__(self):
        super().__init__("onlooker")
        self.shown, self.joins = [], 0
        self._connections, self._followed = {}, 0
        self.on_dealer = self._note

    def _note(self, text):
        for line in self.lines[self._followed :]:
            if line.command == "JOIN" and line.nick.startswith("dealer"):
                self.joins += 1
                self._connections[line.nick] = self.joins
            elif line.command == "NICK" and line.nick in self._connections:
                self._connections[line.text] = self._connections.pop(line.nick)
        self._followed = len(self.lines)
        self.shown.append(Shown(time.monotonic(), self._connections[self.lines[-1].nick], text))
