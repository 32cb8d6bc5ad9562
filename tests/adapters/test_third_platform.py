"""An adapter for an unknown platform, made as docs/contributing/architecture.md says."""

import pytest

from bot.api.phrase import Style
from bot.api.plan import Plan, TablePlan
from bot.api.requests import Request, Where, Who
from bot.render import lines
from bot.table_service import TableService
from tests.rigs.clock import FakeClock
from tests.rigs.shoes import WIN, stacked

ROOMS = {"chat:lobby": "chat:acme", "chat:games": "chat:globex"}


class ChatStyle(Style):
    def text(self, text):
        return super().text(text).replace("<", "&lt;")


class ChatAdapter:
    def __init__(self, service):
        self.service, self.style, self.said = service, ChatStyle("."), []
        service.attach("chat", self)

    async def run(self):
        for room in self.service.channels("chat"):
            await self.service.locate(room, ROOMS[room])
            self.service.connected(room)

    def show(self, channel, update):
        if parts := [note.text for note in update.notes]:
            self.announce(channel, lines.line([*parts, lines.prompts(update.view)]))
        self.service.delivered(channel, update.view.serial)

    def announce(self, channel, text):
        self.said.append(text.render(self.style))

    tell = announce

    async def hears(self, user, text, room="chat:lobby", admin=False):
        """On this platform, a mention of user 7 reads `<7>`."""
        invocation = self.service.parse(text.replace("<", "chat:").replace(">", ""))
        who = Who(f"chat:{user}", f"user{user}", admin=admin)
        reply = await self.service.handle(Request(who, Where(ROOMS[room], room), invocation))
        return reply.text.render(self.style) if reply.text else self.said[-1]


@pytest.fixture
async def start(tmp_path):
    plan = Plan(tuple(TablePlan(room, (room,), {"gather_seconds": "0"}) for room in ROOMS))
    services = []

    async def starter():
        for old in services:
            await old.close()
        path = tmp_path / "holecard.db"
        services[:] = [await TableService.open(path, plan, clock=FakeClock(), shuffle=stacked(WIN))]
        adapter = ChatAdapter(services[0])
        await adapter.run()
        return adapter

    yield starter
    await services[0].close()


async def test_its_configured_tables_deal_and_resume(start):
    chat = await start()
    assert "Welcome!" in await chat.hears(7, "bet 10")
    chat = await start()
    assert "user7 wins 10, has 110" in await chat.hears(7, "stand")
    assert chat.service.status().tables == 2


async def test_its_mentions_find_people_in_their_own_community(start):
    chat = await start()
    await chat.hears(7, "bet 10")
    await chat.hears(7, "stand")
    assert "Stats for user7" in await chat.hears(8, "stats <7>")
    assert "Stats for user7" in await chat.hears(8, "stats user7@chat")
    assert "Nobody called" in await chat.hears(8, "stats <7>", "chat:games")
    assert "chat:lobby (Chat)" in await chat.hears(8, "tables")


async def test_without_a_post_method_it_gets_news_through_announce_once_connected(start):
    chat = await start()
    await chat.hears(7, "bet 10")
    await chat.hears(7, "stand")
    chat.service.disconnected("chat:lobby")
    for command in ("admin reset", "admin reset confirm"):
        await chat.hears(8, command, admin=True)
    await chat.service.quiet()
    assert not any("winners" in line for line in chat.said)
    chat.service.connected("chat:lobby")
    await chat.service.quiet()
    assert sum("The winners of season 1: 1. user7 +10." in line for line in chat.said) == 1
