"""Private prompts, for players who take them.

A prompt's clock runs only while its channel hears the bot. So a private prompt lets the channel's
go first, and is drawn as it is sent: without its countdown if the bot is not heard by then.
"""

from functools import partial

from msgspec.structs import replace

from bot.adapters.irc_support.channels.channel import Channel
from bot.adapters.irc_support.output.bounces import Bounce, explanation
from bot.adapters.irc_support.output.private_queue import PrivateQueues, WaitingPrompt
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.users import User, UserList
from bot.api.phrase import Phrase
from bot.api.ports import Clock, Timer
from bot.api.views.table import Prompt, TableView
from bot.render import lines
from bot.table_service import TableService

HEAD_START_SECONDS = 1.0
"""The longest wait for word of the channel's prompt. A refusal would have come by then."""


class PrivatePrompts:
    def __init__(
        self,
        service: TableService,
        connection: Connection,
        users: UserList,
        private_queues: PrivateQueues,
        clock: Clock,
    ) -> None:
        self._service = service
        self._connection = connection
        self._users = users
        self._private_queues = private_queues
        self._clock = clock
        self._held: dict[Channel, tuple[Timer, dict[User, WaitingPrompt]]] = {}

    def show(self, channel: Channel, view: TableView) -> None:
        """Call it before the channel gets the view: its old view tells which prompts are new."""
        before = channel.table_queue.view
        known = {prompt.id for prompt in before.prompts if prompt.private} if before else ()
        for prompt in view.prompts:
            due = prompt.private and prompt.person.channel == channel.key and prompt.id not in known
            if due and (user := self._users.playing_as(prompt.person.identity)):
                self._held_for(channel)[user] = WaitingPrompt(
                    partial(_draw, channel, view, prompt),
                    partial(channel.table_queue.awaits, prompt.id),
                    partial(self._on_bounce, channel, user),
                    view.crowded,
                )

    def _held_for(self, channel: Channel) -> dict[User, WaitingPrompt]:
        if channel not in self._held:
            release = channel.table_queue.on_delivered = partial(self._release, channel)
            self._held[channel] = self._clock.call_later(HEAD_START_SECONDS, release), {}
        return self._held[channel][1]

    def _release(self, channel: Channel) -> None:
        if channel in self._held:
            timer, prompts = self._held.pop(channel)
            timer.cancel()
            for user, prompt in prompts.items():
                self._private_queues.to(user).prompt(prompt)

    def _on_bounce(self, channel: Channel, user: User, bounce: Bounce) -> None:
        """Other refusals pass, so only a block turns private prompts off."""
        if bounce is Bounce.BLOCKED:
            self._service.private_refused(user.identity)
            if why := explanation(bounce, self._connection.nick):
                channel.reply_queue.answer(why, user.nick)


def _draw(channel: Channel, view: TableView, prompt: Prompt) -> Phrase:
    return lines.private_prompt(view, prompt if channel.is_heard else replace(prompt, seconds=None))
