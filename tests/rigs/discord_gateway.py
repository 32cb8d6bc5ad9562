"""Discord's gateway on loopback: a session for each shard that identifies, with its own events.

As on Discord, several sessions may hold one shard at once, and each then gets all its events.
Every session is fed by a task of its own, so a process that is frozen holds up no other.
"""

import asyncio
import contextlib
import json
import time
from dataclasses import dataclass

import discord
from aiohttp import web
from simcord.backend import serializers

INVALID_SHARD, SHARDING_REQUIRED = 4010, 4011
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_ABOUT_A_SERVER = ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
_CLOSING_SECONDS = 2


def shard_of(guild_id, count):
    """What belongs to no server, such as a DM, goes to shard 0."""
    return (int(guild_id or 0) >> 22) % count


@dataclass(frozen=True)
class Identify:
    process: str
    shard: int
    count: int
    intents: discord.Intents
    at: float
    """By `time.monotonic`."""


class Session:
    """It keeps its events, so that a client that resumes can be sent those that it missed."""

    def __init__(self, identify, url):
        self.identify, self.url = identify, url
        self._events = []
        self._socket = self._pump = None
        self._news = asyncio.Event()

    @property
    def connected(self):
        return self._socket is not None and not self._socket.closed

    def covers(self, guild_id):
        return shard_of(guild_id, self.identify.count) == self.identify.shard

    def tell(self, event, as_json):
        self._events.append((event, as_json))
        self._news.set()

    def feed(self, socket, sent):
        if self._pump:
            self._pump.cancel()
        self._socket, self._pump = socket, asyncio.create_task(self._send_from(socket, sent))

    async def drop(self, code):
        if self._socket is not None:
            socket, self._socket = self._socket, None
            self._pump.cancel()
            with contextlib.suppress(TimeoutError):  # A frozen process never answers.
                await asyncio.wait_for(socket.close(code=code), _CLOSING_SECONDS)

    async def _send_from(self, socket, sent):
        with contextlib.suppress(ConnectionError):
            while not socket.closed:
                self._news.clear()
                if sent < len(self._events):
                    event, data = self._events[sent]
                    sent += 1
                    await socket.send_str(
                        f'{{"op":{_DISPATCH},"t":"{event}","s":{sent},"d":{data}}}'
                    )
                else:
                    await self._news.wait()


class Gateway:
    def __init__(self, backend):
        self._backend = backend
        self.recommended_shards, self.max_concurrency = 1, 1
        """What `/gateway/bot` says."""
        self.fewest_shards = 1
        """A client that divides the servers among fewer is closed with SHARDING_REQUIRED."""
        self.identifies = []
        """Each IDENTIFY, whether or not it was accepted."""
        self.sessions = {}
        self.resumes = 0
        self.accepts_resume = asyncio.Event()
        self.accepts_resume.set()

    def advice(self, url):
        """The body of `/gateway/bot`."""
        limit = {"total": 1000, "remaining": 1000 - len(self.identifies), "reset_after": 86_400_000}
        limit["max_concurrency"] = self.max_concurrency
        return {"url": url, "shards": self.recommended_shards, "session_start_limit": limit}

    def shards_of(self, process):
        """The shards on which that process is connected now."""
        return {each.identify.shard for each in self._of(process) if each.connected}

    def dispatch(self, event, payload):
        guild_id = payload.get("id" if event in _ABOUT_A_SERVER else "guild_id")
        as_json = json.dumps(payload)
        for session in self.sessions.values():
            if session.covers(guild_id):
                session.tell(event, as_json)

    async def drop(self, code=4000, process=None):
        """Close the sockets of that process, or else of all."""
        await asyncio.gather(*(session.drop(code) for session in self._of(process)))

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 45_000}})
            async for frame in socket:
                if frame.type != web.WSMsgType.TEXT:
                    break
                op, data = (frame.json()[key] for key in ("op", "d"))
                if op == _HEARTBEAT:
                    await socket.send_json({"op": _ACK})
                elif op == _IDENTIFY:
                    await self._identify(request, socket, data)
                elif op == _RESUME:
                    await self._resume(socket, data)
        return socket

    def _of(self, process):
        return [each for each in self.sessions.values() if process in (None, each.identify.process)]

    async def _identify(self, request, socket, data):
        shard, count = data.get("shard", (0, 1))
        process, intents = request.match_info["process"], discord.Intents(data["intents"])
        identify = Identify(process, shard, count, intents, time.monotonic())
        self.identifies.append(identify)
        if not 0 <= shard < count:
            await socket.close(code=INVALID_SHARD)
        elif count < self.fewest_shards:
            await socket.close(code=SHARDING_REQUIRED)
        else:
            session = Session(identify, f"ws://{request.host}{request.path}")
            self._welcome(session, f"session-{len(self.identifies)}")
            session.feed(socket, 0)

    def _welcome(self, session, name):
        backend = self._backend
        guilds = [guild for guild in backend.guilds.values() if session.covers(guild.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": name,
            "resume_gateway_url": session.url,
            "shard": [session.identify.shard, session.identify.count],
        }
        session.tell("READY", json.dumps(ready))
        for guild in guilds:
            created = serializers.guild_create_payload(backend, guild)
            session.tell("GUILD_CREATE", json.dumps({**created, "unavailable": False}))
        self.sessions[name] = session

    async def _resume(self, socket, data):
        await self.accepts_resume.wait()
        if session := self.sessions.get(data["session_id"]):
            self.resumes += 1
            session.tell("RESUMED", "{}")
            session.feed(socket, data["seq"])
        else:
            await socket.send_json({"op": _INVALID_SESSION, "d": False})
