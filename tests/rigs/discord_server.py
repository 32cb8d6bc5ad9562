"""A simulated server with a service of its own, an admin and two players."""

from contextlib import contextmanager

from bot.api.plan import Plan
from bot.persistence.audit import audit
from bot.table_service import TableService
from tests.rigs.clock import FakeClock
from tests.rigs.discord_sim import Lounge
from tests.rigs.shoes import seeded, stacked


class ServerWithPlayers(Lounge):
    def __init__(self, path, cards="", plan=None, clock=None, **options):
        super().__init__(clock or FakeClock(), **options)
        self.path, self.plan = path, plan or Plan()
        self._shoes = {"shuffle": stacked(cards), "secret": seeded(1)}
        self.boss = self.guest("boss", manage_guild=True)
        self.ann, self.bob = self.guest("ann"), self.guest("bob")

    async def start(self):
        return await super().start(await self._open_service())

    async def restart(self, meanwhile=lambda: None):
        """`meanwhile` happens while the bot is down."""
        await self.service.close()
        with self.unheard():
            meanwhile()
        await super().restart(await self._open_service())

    @contextmanager
    def unheard(self):
        """The gateway tells the bot nothing of what happens in this block."""
        listeners, self.backend.subscribers = self.backend.subscribers, []
        yield
        self.backend.subscribers = listeners

    async def stop(self):
        try:
            await super().stop()
        finally:
            await self.service.close()
        self.books()

    async def _open_service(self):
        return await TableService.open(self.path, self.plan, clock=self.clock, **self._shoes)

    async def open_table(self, rules="chatjack", **settings):
        """One that deals at once and shows the dealer's cards at once, unless told otherwise."""
        await self.boss.slash("admin open", rules=rules)
        settings = {"gather_seconds": 0, "deal_delay": 0, **settings}
        key, value = " ".join(f"{k} {v}" for k, v in settings.items()).split(" ", 1)
        assert "boss sets" in await self.boss.slash("admin set", key=key, value=value)

    async def deal(self, *guests, amount="10"):
        for guest in guests:
            await guest.slash("join")
        for guest in guests:
            await guest.slash("bet", amount=amount)

    def books(self):
        """Each player's accounts by name, from an audit that must be clean."""
        result = audit(self.path)
        assert result.problems == []
        return {player["name"]: player for player in result.players}
