"""The real service on a real database, with a platform that only takes notes."""

from collections import defaultdict

from bot.api.keys import outlet_of
from bot.api.news import Delivery
from bot.api.ownership import Ownership
from bot.api.phrase import Style
from bot.api.plan import NetworkPlan, Plan, TablePlan
from bot.api.requests import Request, Where, Who
from bot.api.views.updates import Weight
from bot.engine.shoe import shuffle
from bot.persistence.audit import audit
from bot.render import lines
from bot.table_service import TableService
from tests.rigs.clock import FakeClock
from tests.rigs.shoes import seeded, stacked

MAIN, SIDE, LOBBY = "irc:home/#main", "irc:home/#side", "irc:home/#lobby"
GUILD, DISCORD = "discord:1", "discord:10"
STYLE = Style(prefix="!")
RESET = "boss: admin reset, boss: admin reset confirm"


def table(name="main", channels=(MAIN,), **settings):
    text = {key: str(value) for key, value in {"gather_seconds": 0, **settings}.items()}
    return TablePlan(name, tuple(channels), text)


def one_network(network, host="irc.example.org"):
    """The plan of a process that has only this network, and shares its database."""
    outlets = frozenset({f"irc:{network}"})
    return Plan(
        (table(channels=[f"irc:{network}/#main"]),),
        outlets=outlets,
        networks=dict.fromkeys(outlets, NetworkPlan(host, True)),
        ownership=Ownership(outlets),
    )


def realm_of(channel):
    """Discord channels 10 to 19 are in server 1, and so on."""
    return channel[:-1] if channel.startswith("discord:") else outlet_of(channel)


def identity(name, outlet="irc:home"):
    return f"{outlet}/account:{name}" if outlet.startswith("irc:") else f"{outlet}:{name}"


class House:
    def __init__(self, path, plan=None, cards=None, clock=None, seed=1):
        self.path, self.plan, self.clock = path, plan or Plan((table(),)), clock or FakeClock()
        self.shuffle, self.secret = stacked(cards) if cards else shuffle, seeded(seed)
        self.service = None
        self.delivering = True
        self.views, self.updates = {}, []
        self.said, self.letters = defaultdict(list), defaultdict(list)

    async def start(self):
        self.service = await TableService.open(
            self.path, self.plan, clock=self.clock, shuffle=self.shuffle, secret=self.secret
        )
        for outlet in ("irc:home", "irc:away", "discord", "terminal"):
            self.service.attach(outlet, self)
            for channel in self.service.channels(outlet):
                await self.service.locate(channel, realm_of(channel))
                self.service.connected(channel)
        await self.service.quiet()
        return self

    async def stop(self):
        if self.service:
            service, self.service = self.service, None
            await service.close()

    async def restart(self, down=0):
        await self.stop()
        self.clock.advance(down)
        await self.start()

    # The platform

    def show(self, channel, update):
        self.views[channel] = update.view
        self.updates.append(update)
        parts = [note.text for note in update.notes if note.weight is not Weight.MINOR]
        parts += [lines.table(update.view)] * update.redraw
        if parts:
            self.announce(channel, lines.line([*parts, lines.prompts(update.view)]))
        for ping in update.pings:
            self.said[channel].append(f"{ping.person.label}: {ping.text.render(STYLE)}")
        if self.delivering and self.service:
            self.service.delivered(channel, update.view.serial)

    def announce(self, channel, text):
        self.said[channel].append(text.render(STYLE))

    def post(self, channel, news, report):
        """As on IRC, news is taken only in a channel in which the bot can speak."""
        if heard := channel in self.directory.runtime.connected:
            names = ", ".join(each.rpartition(":")[2] for each in news.addressed_to)
            self.said[channel].append((names and f"{names}: ") + news.message.text.render(STYLE))
        report(Delivery(done=heard))

    def tell(self, identity, text):
        self.letters[identity].append(text.render(STYLE))

    # The players

    def request(self, name, text, at=MAIN, *, private=False, seen=None, hidden=False, **who):
        """`boss` is the admin that the config names."""
        outlet = outlet_of(at)
        facts = {"admin": name == "boss", "takes_private": outlet != "discord", **who}
        where = Where(realm_of(at), at, channel_title=at.rpartition("/")[2])
        if private:
            where = Where(None if outlet == "discord" else outlet)
            facts.setdefault("channels", frozenset([at] * (outlet != "discord")))
        typed = self.service.parse(text, where)
        invocation = type(typed)(typed.command, typed.args, typed.table, seen)
        sender = Who(facts.pop("identity", identity(name, outlet)), name, **facts)
        return Request(sender, where, invocation, hidden)

    async def send(self, *args, **kwargs):
        reply = await self.service.handle(self.request(*args, **kwargs))
        await self.service.quiet()
        return reply

    async def ask(self, *args, **kwargs):
        """The text of the reply to a command that must be taken."""
        reply = await self.send(*args, **kwargs)
        text = reply.text.render(STYLE) if reply.text else ""
        assert reply.ok, text
        return text

    async def refused(self, *args, **kwargs):
        """The text of the reply to a command that must be refused."""
        reply = await self.send(*args, **kwargs)
        assert not reply.ok, reply.text and reply.text.render(STYLE)
        return reply.text.render(STYLE)

    async def play(self, script, at=MAIN):
        """Commands that must be taken, as in "ann: join, bob: bet 10"."""
        for step in script.split(", "):
            await self.ask(*step.split(": "), at)
        return self.last(at)

    async def wait(self, seconds):
        until = self.clock.steady() + seconds
        await self.service.quiet()
        while self.clock.step(until):
            await self.service.quiet()

    def last(self, channel=MAIN):
        """The last line about the table. Pings come after it."""
        return next((x for x in reversed(self.said[channel]) if not x.endswith("your turn.")), "")

    def heard(self, text, channel=MAIN):
        return sum(text in line for line in self.said[channel])

    @property
    def view(self):
        return self.views[MAIN]

    @property
    def directory(self):
        """The casinos and tables in memory."""
        return self.service.directory

    @property
    def timers(self):
        """How many run, apart from those that read the standings, and wake or let go of casinos."""
        service = self.service
        others = [*service.newsroom.ceremony.timers, service.residency.timer, service.waker.timer]
        return self.clock.pending - len(list(filter(None, others)))

    def awaited(self, channel=MAIN):
        return [prompt.person.name for prompt in self.views[channel].prompts]

    def seated(self, channel=MAIN):
        return [seat.person.name for seat in self.views[channel].seats]

    def books(self):
        """Each player's accounts by name, from an audit that must be clean."""
        result = audit(self.path)
        assert result.problems == []
        return {player["name"]: player for player in result.players}
