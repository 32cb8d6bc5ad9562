"""A run on PostgreSQL begins as a standby, and leads once nobody else has its casinos."""

import logging

from bot.api.address import PostgresUrl
from bot.api.plan import Plan
from bot.persistence.errors import InUse, Unreachable, require_driver
from bot.table_service import Status, TableService

log = logging.getLogger(__name__)

_WAITING = "Another process leads these casinos, so this one waits as a standby"


class Standby:
    def __init__(self, database: PostgresUrl, plan: Plan) -> None:
        require_driver()
        from bot.persistence.postgres.vacancy import Vacancy

        self._database, self._plan = database, plan
        self._vacancy = Vacancy(database, plan.ownership)
        self._service: TableService | None = None

    @property
    def leads(self) -> bool:
        return self._service is not None and not self._service.lease.lost.is_set()

    def status(self) -> Status:
        """The leader's figures. A standby has none, and is frozen while the server is away."""
        if self._service and self.leads:
            return self._service.status()
        nothing = Status._make(0 for _ in Status._fields)
        return nothing._replace(frozen=not self._vacancy.reachable)

    async def take_over(self, *, has_led: bool, quiet: bool) -> TableService:
        """Open the service as soon as it has no leader. `quiet` says that only warnings are shown.

        A server that has never answered is a StartError, as the settings may be at fault.
        """
        try:
            if has_led or not await self._vacancy.is_open() or not await self._open(InUse):
                log.log(logging.WARNING if quiet else logging.INFO, _WAITING)
                while not self._service:
                    await self._vacancy.wait()
                    await self._open(InUse, Unreachable)
                log.info("These casinos have no other leader now, so this process takes over")
        finally:
            await self._vacancy.close()
        assert self._service
        return self._service

    async def _open(self, *passing: type[Exception]) -> bool:
        """Another standby may be quicker, or the server may go away just now."""
        await self._vacancy.close()
        try:
            self._service = await TableService.open(self._database, self._plan)
        except passing as error:
            log.debug("Not taking over yet: %s", error)
        return self._service is not None
