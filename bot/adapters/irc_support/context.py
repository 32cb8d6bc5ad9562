"""What all parts of the adapter for one network work with."""

from dataclasses import dataclass

from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.users import User, UserList
from bot.api.ports import Clock
from bot.config import IrcNetwork
from bot.table_service import TableService


@dataclass(frozen=True, slots=True)
class IrcContext:
    network: IrcNetwork
    realm: str
    service: TableService
    clock: Clock
    connection: Connection
    users: UserList

    def is_admin(self, user: User) -> bool:
        return user.is_among(self.network.admins, self.connection.isupport)
