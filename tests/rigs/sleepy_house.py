"""A `House` whose Discord side lets idle casinos leave memory, as the real adapter does."""

from bot.api.plan import Plan
from bot.service.residency import SWEEP_SECONDS
from tests.rigs.house import DISCORD, House, realm_of
from tests.rigs.role_server import RoleServer

OPEN = "boss: admin open, boss: admin set gather_seconds 0"


class SleepyHouse(House):
    def __init__(self, path, plan=None, **options):
        super().__init__(path, plan or Plan(), **options)
        self.wakes = 0

    def woke(self, channels):
        self.wakes += 1
        for channel in channels:
            self.service.connected(channel)

    def may_sleep(self, channels):
        return True

    def slept(self, channels):
        pass

    async def send(self, name, text, at=DISCORD, **facts):
        if not facts.get("private"):
            await self.service.wake(realm_of(at))
        reply = await super().send(name, text, at, **facts)
        if self.service.has_table(at) and at not in self.directory.runtime.connected:
            self.service.connected(at)
            await self.service.quiet()
        return reply

    async def play(self, script, at=DISCORD):
        return await super().play(script, at)

    async def doze(self):
        """Wait until every casino has been let go."""
        await self.wait(2 * SWEEP_SECONDS)
        assert not self.directory.casinos

    async def let_go_now(self):
        """Let go of every casino that is idle, however lately it was used."""
        for _ in range(3):  # A casino may first have to read its boards, and save what it finds.
            self.service.residency.let_go(list(self.directory.casinos.values()))
            await self.service.quiet()


class SleepyRoleServer(RoleServer):
    def __init__(self, house):
        self.woke, self.may_sleep, self.slept = house.woke, house.may_sleep, house.slept
        super().__init__(house)
