"""Having a guest's record follow them when their connection logs in or gets a new host.

Only the service can say whether the record moves. Until it has, the user's commands are held, since
they would otherwise go out under an identity that the record has just left, or never gets.
"""

import asyncio
from collections.abc import Callable

from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.output.user_queue import UserQueues
from bot.adapters.irc_support.users import User


class GuestRecordFollower:
    def __init__(
        self, irc: IrcContext, user_queues: UserQueues, on_moved: Callable[[str, str], None]
    ) -> None:
        """`on_moved` is called with the old identity and the new one, once a record has moved."""
        self._irc, self._user_queues, self._on_moved = irc, user_queues, on_moved
        self.tasks: set[asyncio.Task[None]] = set()
        """One for each record about which the service has yet to decide."""
        self._irc.users.on_guest_change = self._ask

    def _ask(self, user: User, new: str) -> None:
        user.held_commands = []
        task = asyncio.create_task(self._carry_over(user, new, list(user.channels)))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def _carry_over(self, user: User, new: str, channels: list[str]) -> None:
        old = user.identity
        reply = await self._irc.service.carry_over(self._irc.realm, old, new)
        if reply.ok:
            self._irc.users.move(user, new)
            self._on_moved(old, new)
            for channel in channels:  # They may have left one while the service was busy.
                self._irc.users.report(channel, new)
        else:
            user.kept_apart_from = new
        held, user.held_commands = user.held_commands or [], None
        self._irc.users.update_identity(user)
        if reply.text:
            self._user_queues.to(user).announce(reply.text)
        for submit in held:
            submit()
