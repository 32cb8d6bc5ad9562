"""What players at a channel's table are sent by private message: prompts, busts and results."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from bot.adapters.irc_support.channels.channel import Channel
from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.output.bounces import Bounce, explanation
from bot.adapters.irc_support.output.user_queue import UserQueues, WaitingPrompt
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.users import User
from bot.api.phrase import Phrase
from bot.api.ports import Timer
from bot.api.views.table import Prompt, TableView
from bot.render import funds, lines, own_hands

HEAD_START_SECONDS = 1.0
"""How long a copy waits to learn if the channel heard the prompt. A refusal comes sooner."""


class TableDms:
    def __init__(self, irc: IrcContext, user_queues: UserQueues) -> None:
        self._irc, self._user_queues = irc, user_queues
        self._views: dict[str, TableView] = {}
        self._held: dict[Channel, tuple[Timer, dict[User, WaitingPrompt]]] = {}

    def show(self, channel: Channel, view: TableView) -> None:
        """Call this before the channel gets the view, as its old one shows what is new."""
        before, self._views[channel.key] = self._views.get(channel.key), view
        if before and before.id == view.id:
            self._send_outcomes(channel, before, view)
        self._copy_prompts(channel, view)

    def _send_outcomes(self, channel: Channel, before: TableView, view: TableView) -> None:
        """Those who play by private message may not read the channel, and so miss their results."""
        priority = Priority.LOW if view.crowded else Priority.REPLY
        # Someone who leaves with the round has a seat only in the view before.
        for person in dict.fromkeys(seat.person for seat in (*before.seats, *view.seats)):
            user = self._irc.users.playing_as(person.identity)
            if user and user.plays_privately and person.channel == channel.key:
                for text in _outcomes(before, view, person.player):
                    self._user_queues.to(user).answer(text, waits_as=priority)

    def _copy_prompts(self, channel: Channel, view: TableView) -> None:
        """A prompt's clock runs only while its channel hears the bot. So the copy lets the
        channel's prompt go first, and shows no countdown if the bot is then not heard there.
        """
        before = channel.table_queue.view
        known = {prompt.id for prompt in before.prompts if prompt.by_dm} if before else ()
        for prompt in view.prompts:
            due = prompt.by_dm and prompt.person.channel == channel.key and prompt.id not in known
            if due and (user := self._irc.users.playing_as(prompt.person.identity)):
                self._held_for(channel)[user] = WaitingPrompt(
                    partial(_draw, channel, view, prompt),
                    partial(channel.table_queue.awaits, prompt.id),
                    partial(self._on_bounce, channel, user),
                    view.crowded,
                )

    def _held_for(self, channel: Channel) -> dict[User, WaitingPrompt]:
        if channel not in self._held:
            release = channel.table_queue.on_delivered = partial(self._release, channel)
            self._held[channel] = self._irc.clock.call_later(HEAD_START_SECONDS, release), {}
        return self._held[channel][1]

    def _release(self, channel: Channel) -> None:
        if channel in self._held:
            timer, prompts = self._held.pop(channel)
            timer.cancel()
            for user, prompt in prompts.items():
                self._user_queues.to(user).prompt(prompt)

    def _on_bounce(self, channel: Channel, user: User, bounce: Bounce) -> None:
        """Turn the user's private prompts off if they block the bot. Other refusals soon pass."""
        if bounce is Bounce.BLOCKED:
            self._irc.service.private_refused(user.identity)
            if why := explanation(bounce, self._irc.connection.nick):
                channel.reply_queue.answer(why, user.nick)


def _draw(channel: Channel, view: TableView, prompt: Prompt) -> Phrase:
    return lines.private_prompt(view, prompt if channel.is_heard else replace(prompt, seconds=None))


def _outcomes(before: TableView, view: TableView, player: int) -> Iterator[Phrase]:
    """The player's result and busts that are in `view` and were not yet in `before`."""
    settled = view.last and (before.last is None or before.last.number != view.last.number)
    if settled and (result := own_hands.result(view, player)):
        yield lines.line([result, funds.standing(view, player)])
    told = 0 if settled else len(own_hands.busts(before, player))
    yield from own_hands.busts(view, player)[told:]
