"""What is said in a channel when the private answer to a command is refused."""

from bot.adapters.irc_support.channels.channel import Channel
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.output.bounces import EXPLAIN_SECONDS, Bounce, OnBounce, explanation
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.users import User
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.api.replies import Reply
from bot.limits import RateLimit
from bot.table_service import TableService


class BouncedAnswers:
    def __init__(
        self, service: TableService, connection: Connection, channels: ChannelList, clock: Clock
    ) -> None:
        self._connection = connection
        self._channels = channels
        self._explanations = RateLimit(1, EXPLAIN_SECONDS, clock.steady)
        of_a_seat = {each.name for each in service.commands if each.group in ("play", "seat")}
        self._public_at_a_table = of_a_seat | {"chips", "table"}

    def repeatable(self, command: str, asked_in: Channel | None, reply: Reply) -> Phrase | None:
        """The reply, if it is private only because a crowd or a private hand keeps a channel quiet.

        Any other may hold a secret.
        """
        harmless = asked_in and reply.view and command in self._public_at_a_table
        return reply.text if harmless else None

    def handler(
        self,
        user: User,
        asked_in: Channel | None,
        instead: Phrase | None,
        waits_as: Priority | None,
    ) -> OnBounce:
        """It says `instead` if that is given, and why: each time if there is no other answer."""
        told = False

        def tell(bounce: Bounce) -> None:
            nonlocal told
            channel = self._channels.shared_with(user, asked_in.key if asked_in else None)
            if told or channel is None:
                return
            told = True  # each line of a long answer bounces
            why = explanation(bounce, self._connection.nick)
            if instead:
                channel.reply_queue.answer(instead, user.nick, waits_as=waits_as)
            if why and (not instead or self._explanations.allows(user.rate_limit_key)):
                channel.reply_queue.answer(why, user.nick, waits_as=waits_as)

        return tell
