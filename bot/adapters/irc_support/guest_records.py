"""Having a guest's record follow them when their connection logs in or gets a new host.

Only the service can say whether the record moves. Until it has, the user's commands are held, since
they would otherwise go out under an identity that the record has just left, or never gets.
"""

import asyncio
from collections.abc import Callable

from bot.adapters.irc_support.output.private_queue import PrivateQueues
from bot.adapters.irc_support.users import User, UserList
from bot.table_service import TableService


class GuestRecords:
    def __init__(
        self,
        service: TableService,
        realm: str,
        users: UserList,
        private_queues: PrivateQueues,
        on_moved: Callable[[str, str], None],
    ) -> None:
        """`on_moved` is given the old identity and the new one."""
        self._service = service
        self._realm = realm
        self._users = users
        self._private_queues = private_queues
        self._on_moved = on_moved
        self._tasks: set[asyncio.Task[None]] = set()
        users.on_guest_change = self._ask

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _ask(self, user: User, new: str) -> None:
        user.held_commands = []
        task = asyncio.create_task(self._carry_over(user, new, list(user.channels)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _carry_over(self, user: User, new: str, channels: list[str]) -> None:
        old = user.identity
        reply = await self._service.carry_over(self._realm, old, new)
        if reply.ok:
            self._users.move(user, new)
            self._on_moved(old, new)
            for channel in channels:  # They may have left one while the service was busy.
                self._users.report(channel, new)
        else:
            user.kept_apart_from = new
        held, user.held_commands = user.held_commands or [], None
        self._users.update_identity(user)
        if reply.text:
            self._private_queues.to(user).announce(reply.text)
        for submit in held:
            submit()
