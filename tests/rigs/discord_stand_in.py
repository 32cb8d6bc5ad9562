"""Discord's REST API and gateway on loopback, for what simcord's in-process fakes skip.

Requests cross real sockets and discord.py's own retries, rate limiter and resume. Behind them
simcord's backend keeps the messages and checks the payloads. On leaving, every request is held
against Discord's schema too. Each process is given addresses with its own name in them, by which
its requests and gateway sessions are told apart.
"""

import asyncio
import fnmatch
import io
import json
import os
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partialmethod

import discord
import yarl
from aiohttp import web
from discord.gateway import DiscordWebSocket
from simcord import Backend, BackendError
from simcord.backend.models import Overwrite
from simcord.http import router

from tests.rigs import discord_messages as read
from tests.rigs import discord_spec
from tests.rigs.discord_gateway import Gateway
from tests.rigs.discord_picker import in_picker

TOKEN = "stand-in.token.for-tests"
_MESSAGE_CONTENT_LIMITED = 1 << 19
_ENTRY_POINT = 4
_UNNAMED = "bot"

# Python carries on after an error in sitecustomize, and the bot would then look for the real
# Discord. So any error ends the process, and no name but loopback's can be looked up.
_SITECUSTOMIZE = """
import os, sys
try:
    def only_loopback(event, args):
        if event == "socket.getaddrinfo" and args[0] not in ("127.0.0.1", "localhost"):
            os._exit(86)
    sys.addaudithook(only_loopback)
    import discord.gateway, discord.http, yarl
    discord.http.Route.BASE = {api!r}
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL({gateway!r})
except BaseException:
    os._exit(87)
"""


async def until(condition, seconds=60):
    """The first true value of `condition()`."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):
            await asyncio.sleep(0.01)
    return value


@dataclass
class Fault:
    """How the next matching request is answered, or all of them while a lasting one is listed."""

    method: str
    path: str
    status: int
    code: int = 0
    lasting: bool = False
    retry_after: float = 0.05
    faulty_field: str = ""
    if_it_says: str = ""

    def matches(self, exchange):
        route = self.method == exchange.method and fnmatch.fnmatch(exchange.path, self.path)
        return route and self.if_it_says in str(exchange.body)

    def body(self):
        body = {"message": "Fault", "code": self.code, "retry_after": self.retry_after}
        if self.faulty_field:
            body["errors"] = {self.faulty_field: {"_errors": [{"message": "Not allowed."}]}}
        return body


@dataclass
class Exchange:
    method: str
    path: str
    status: int = 0
    """0 while it is in flight."""
    body: dict | None = field(default=None, repr=False)
    process: str = _UNNAMED
    at: float = field(default_factory=time.monotonic, repr=False)

    @property
    def counts(self):
        """Whether it counts against the limit for the whole bot."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


class StandIn:
    """One server with a #blackjack channel. Use it as an async context manager."""

    def __init__(self):
        self.message_content = True
        self.interactions_endpoint_url = None
        self.entry_point = None
        """The command that launches the application's Activity, which simcord does not know."""
        self.limit, self.window = 5, 0.25
        """Each channel's route allows `limit` requests in `window` seconds."""
        self.backend = Backend()
        self.backend.advance_clock((datetime.now(UTC) - self.backend.clock.now()).total_seconds())
        self.guild = self.backend.create_guild("The Lounge")
        self.channel = self.backend.create_channel(self.guild.id, "blackjack")
        self.exchanges = []
        self.on_answer = lambda exchange: None
        """Called with each request once it has been dealt with."""
        self.faults = []
        self.holds = {}
        """Requests to a path that fits a pattern here wait for its event."""
        self.block = None
        """While it is set, Cloudflare answers every request with a 429 and these headers."""
        self.gateway = Gateway(self.backend)
        self.accepts_resume = self.gateway.accepts_resume
        self._used, self._resets = Counter(), {}
        self.backend.subscribers.append(self.dispatch)

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/{process}/gateway", self.gateway.serve)
        app.router.add_route("*", "/{process}/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self._port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self.drop_gateway()
        await self._runner.cleanup()
        discord_spec.require_valid((each.method, each.path, each.body) for each in self.exchanges)

    @property
    def identified(self):
        """The intents of each IDENTIFY."""
        return [identify.intents for identify in self.gateway.identifies]

    @property
    def resumes(self):
        return self.gateway.resumes

    def aim(self, monkeypatch):
        """Point this process's discord.py here."""
        monkeypatch.setattr(discord.http.Route, "BASE", self._api_url(_UNNAMED))
        monkeypatch.setattr(
            DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(self._gateway_url(_UNNAMED))
        )
        # Every server follows READY at once here, so a login need not wait 2 s for more.
        hasty = partialmethod(discord.AutoShardedClient.__init__, guild_ready_timeout=0.3)
        monkeypatch.setattr(discord.AutoShardedClient, "__init__", hasty)

    def environment(self, folder, token=TOKEN, name=_UNNAMED):
        """For a child process whose discord.py is to be pointed here. Each name needs a folder."""
        source = _SITECUSTOMIZE.format(api=self._api_url(name), gateway=self._gateway_url(name))
        (folder / "sitecustomize.py").write_text(source)
        paths = filter(None, [str(folder), os.getenv("PYTHONPATH")])
        return os.environ | {"PYTHONPATH": os.pathsep.join(paths), "DISCORD_TOKEN": token}

    def server(self, shard, count, name="The Annex"):
        """Another server, on that shard of so many. Returns its #blackjack."""
        guild = self.backend.create_guild(name, shard_id=shard, shard_count=count)
        return self.backend.create_channel(guild.id, "blackjack")

    def member(self, name, channel=None):
        """A new member of that channel's server."""
        user = self.backend.make_user(name)
        self.backend.add_member((channel or self.channel).guild_id, user.id)
        return user.id

    def dm(self, user):
        """The channel of a user's DMs with the bot, for any method that takes a channel."""
        return self.backend.get_dm_channel(user)

    def forbid(self, *names):
        """Take exactly these permissions from the bot in #blackjack."""
        denied = discord.Permissions(**dict.fromkeys(names, True)).value
        overwrite = Overwrite(target_id=self.backend.bot_user.id, type=1, allow=0, deny=denied)
        self.backend.set_overwrite(self.channel.id, overwrite)

    def messages(self, channel=None):
        stored = self.backend.messages[(channel or self.channel).id].values()
        return [message for message in stored if not message.is_ephemeral]

    def table(self, channel=None):
        """The live message, if there is one."""
        return next(filter(read.has_layout, reversed(self.messages(channel))), None)

    def hand(self, user, channel=None):
        """The newest layout that only this user sees."""
        newest_first = reversed(self.backend.messages[(channel or self.channel).id].values())
        own = (each for each in newest_first if each.is_ephemeral and each.visible_to(user))
        return next(filter(read.has_layout, own), None)

    async def shows(self, words, channel=None):
        await until(lambda: (table := self.table(channel)) and words in read.text(table))

    def say(self, user, words, channel=None):
        self.backend.create_message((channel or self.channel).id, user, words)

    def slash(self, user, name, channel=None, **options):
        name, options = in_picker(name, options)
        root, *leaf = name.split()
        given = [
            {"name": key, "type": 5 if value is True else 3, "value": value}
            for key, value in options.items()
        ]
        nested = [{"name": leaf[0], "type": 1, "options": given}] if leaf else given
        data = {"id": self.backend.commands[None][root, 1]["id"], "name": root, "type": 1}
        data["options"] = nested
        where = (channel or self.channel).id
        return self._interact(*read.interaction(self.backend, read.SLASH, user, where, data))

    async def ask(self, user, name, channel=None, **options):
        """Give a slash command, and return its answer."""
        interaction = self.slash(user, name, channel, **options)
        return await until(lambda: self.answer(interaction))

    def click(self, user, label, on=None):
        """A button on that message, or else on the table."""
        on = on or self.table()
        return self._interact(*read.click(self.backend, user, on, read.buttons(on)[label]))

    def archive(self, thread, archived=True):
        """An archived thread is not listed at a login and takes no edits. A post reopens it."""
        listed = self.backend.guilds[thread.guild_id].thread_ids
        (listed.remove if archived else listed.append)(thread.id)
        self.backend.edit_channel(thread.id, {}, thread_metadata={"archived": archived})

    def statuses(self):
        return Counter(exchange.status for exchange in self.exchanges)

    async def drop_gateway(self, code=4000, process=None):
        await self.gateway.drop(code, process)

    def dispatch(self, event, payload):
        self.gateway.dispatch(event, payload)

    def answer(self, interaction):
        """The text of what an interaction was answered with, once it is there."""
        message = self.backend.messages[interaction.channel_id].get(interaction.message_id)
        return read.text(message) if message and not interaction.loading else ""

    def _api_url(self, process):
        return f"http://127.0.0.1:{self._port}/{process}/api/v10"

    def _gateway_url(self, process):
        return f"ws://127.0.0.1:{self._port}/{process}/gateway"

    def _interact(self, record, payload):
        self.dispatch("INTERACTION_CREATE", payload)
        return record

    async def _rest(self, request):
        sent, files = await _body(request)
        path, process = "/" + request.match_info["path"], request.match_info["process"]
        exchange = Exchange(request.method, path, body=sent, process=process)
        self.exchanges.append(exchange)
        if self.block is not None:
            exchange.status = 429
            return web.Response(status=429, text="error code: 1015", headers=self.block)
        for pattern, released in list(self.holds.items()):
            if fnmatch.fnmatch(exchange.path, pattern):
                await released.wait()
        status, body, headers = self._answer(request, exchange, files)
        exchange.status = status
        self.on_answer(exchange)
        headers |= {"Content-Type": "application/json", "Via": "1.1 stand-in"}
        return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)

    def _answer(self, request, exchange, files):
        method, path = exchange.method, exchange.path
        if exchange.counts and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return 401, {"message": "401: Unauthorized", "code": 0}, {}
        for fault in self.faults:
            if fault.matches(exchange):
                if not fault.lasting:
                    self.faults.remove(fault)
                return fault.status, fault.body(), {}
        if path == "/gateway/bot":
            return 200, self.gateway.advice(self._gateway_url(exchange.process)), {}
        if fnmatch.fnmatch(path, "/applications/*/commands"):
            return self._commands(exchange, request.query.get("with_localizations") == "true")
        headers, wait = self._rate_limit(method, path)
        if wait:
            return 429, {"message": "You are being rate limited.", "retry_after": wait}, headers
        if thread := self._archived_thread(path):
            if method == "POST":
                self.archive(thread, False)
            elif method in ("PATCH", "PUT"):
                return 400, {"message": "Thread is archived", "code": 50083}, headers
        try:
            body = router.dispatch(
                self.backend,
                method,
                path,
                json=exchange.body,
                params={**request.query},
                files=files,
            )
        except BackendError as error:
            return error.status, error.to_json(), headers
        if path == "/oauth2/applications/@me":
            body["flags"] = _MESSAGE_CONTENT_LIMITED if self.message_content else 0
            body["interactions_endpoint_url"] = self.interactions_endpoint_url
        return 200, body, headers

    def _commands(self, exchange, with_localizations):
        """Discord lists translations only on request, and lets no overwrite drop an Entry Point."""
        if exchange.method == "PUT":
            sent = next((each for each in exchange.body if each.get("type") == _ENTRY_POINT), None)
            if self.entry_point and not sent:
                return 400, {"message": "You cannot remove the Entry Point", "code": 50240}, {}
            self.entry_point = sent
            self.backend.register_commands(None, [x for x in exchange.body if x is not sent])
        listed = [*self.backend.commands.get(None, {}).values(), *filter(None, [self.entry_point])]
        if exchange.method == "GET" and not with_localizations:
            listed = [{k: v for k, v in x.items() if "_localizations" not in k} for x in listed]
        return 200, listed, {}

    def _archived_thread(self, path):
        _, kind, *rest = path.split("/")
        thread = self.backend.channels.get(int(rest[0])) if kind == "channels" else None
        return thread if thread and thread.is_thread and thread.thread_metadata.archived else None

    def _rate_limit(self, method, path):
        if not path.startswith("/channels/"):
            return {}, 0
        bucket, now = (method, path.split("/")[2]), time.monotonic()
        if now >= self._resets.get(bucket, 0):
            self._used[bucket], self._resets[bucket] = 0, now + self.window
        self._used[bucket] += 1
        left = self._resets[bucket] - now
        headers = {
            "X-RateLimit-Bucket": method,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(0, self.limit - self._used[bucket])),
            "X-RateLimit-Reset-After": f"{left + 0.001:.3f}",
        }
        return headers, left if self._used[bucket] > self.limit else 0


async def _body(request):
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else None), []
    form = await request.post()
    uploads = [part for part in form.values() if isinstance(part, web.FileField)]
    files = [discord.File(io.BytesIO(part.file.read()), part.filename) for part in uploads]
    return json.loads(form["payload_json"]), files
