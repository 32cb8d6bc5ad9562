"""The unsent lines of one person's hand, as a source for the send queue."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.output.bounces import Bounce, OnBounce
from bot.adapters.irc_support.output.style import BAR, size, split
from bot.adapters.irc_support.output.target import Target
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.users import User
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.api.views.table import TableView
from bot.api.views.updates import Update, Weight
from bot.render import lines, words

PATIENCE_SECONDS = 6.0
"""How long a line waits for spare budget. It then goes like a reply, so no turn ends unseen."""
_MAX_PARTS = 30


@dataclass(eq=False)
class HandLines:
    _target: Target
    _clock: Clock
    _channels: ChannelList
    _reader: Callable[[], User | None]
    """It gives the user who can be sent the hand just now, if there is one."""
    _delivered: Callable[[int], None]
    _on_bounce: OnBounce
    asked_in: str | None
    """The channel in which the hand was asked for."""

    def __post_init__(self) -> None:
        self.diverted = False
        """Whether the lines go to a channel, or wait for one, because a private line bounced."""
        self._bounced = False
        self._view: TableView | None = None
        self._replies: list[str] = []
        self._parts: list[str] = []
        self._prompt = ""
        self._prompt_due = False
        self._waiting_since: float | None = None

    @property
    def in_play(self) -> bool:
        """False once the hand's table has closed."""
        return bool(self._view and self._view.seats)

    @property
    def has_lines(self) -> bool:
        return bool(self._replies or self._parts or self._prompt_due)

    @property
    def holds_unseen(self) -> bool:
        """Whether the hand has lines that could not be sent in private."""
        return self.has_lines and (self.diverted or self._bounced)

    def show(self, update: Update) -> None:
        was_broke = bool(self._view and any(seat.daily for seat in self._view.seats))
        view = self._view = update.view
        told = [note.text for note in update.notes if note.weight is not Weight.MINOR]
        told += [ping.text for ping in update.pings]
        if not view.seats and any(note.weight is Weight.RESULT for note in update.notes):
            told.append(words.irc.PRIVATE_TABLE_CLOSED())
        elif update.redraw and view.seats and not (told or self._parts):
            told.append(lines.table(view))
        if told and (standing := lines.own_standing(view)):
            told.append(standing)
        self._parts += [text for phrase in told for text in self._target.draw(phrase)]
        del self._parts[:-_MAX_PARTS]
        asked = lines.prompts(view) if view.seats else None
        self._prompt = self._target.style.draw(asked) if asked else ""
        self._prompt_due = bool(self._prompt) and bool(self._parts or self._prompt_due or was_broke)
        self._confirm_delivery()

    def continue_from(self, before: "HandLines") -> None:
        """Take over what was yet to be sent under the player's last identity."""
        self._replies[:0], self._parts[:0] = before._replies, before._parts
        self._prompt_due = bool(self._prompt) and (self._prompt_due or before._prompt_due)
        self.asked_in = before.asked_in

    def answer(self, phrase: Phrase) -> None:
        """Add a reply, such as a welcome. It goes before the cards that its command has dealt."""
        self._replies += [text for text in self._target.draw(phrase) if text not in self._replies]
        del self._replies[:-_MAX_PARTS]

    def priority(self) -> Priority | None:
        user = self._reader() if self.has_lines else None
        if user is None or user.pending_commands or self._target_for(user) is None:
            return None
        if self._waiting_since is None:
            self._waiting_since = self._clock.steady()
        overdue = self._clock.steady() - self._waiting_since >= PATIENCE_SECONDS
        return Priority.REPLY if overdue else Priority.LOW

    def take(self) -> str:
        user = self._reader()
        assert user is not None
        target = self._target_for(user)
        assert target is not None
        self._target.name, self._bounced = user.nick, False
        lead = target.style.draw(words.irc.SOLO_LEAD(nick=user.nick)) + " " if self.diverted else ""
        nick, room = user.nick, target.limit - size(lead)
        texts = self._pop_line(room)
        text = BAR.join([*texts, *self._pop_prompt(texts, room)])
        self._confirm_delivery()

        def undo() -> None:
            self._replies[:0] = texts
            self._prompt_due = bool(self._prompt)

        def bounced(bounce: Bounce) -> None:
            undo()
            self._bounced = True
            # A line that crossed a change of nick is simply sent to the new one.
            self.diverted |= bounce is not Bounce.NO_SUCH_NICK or user.nick == nick
            self._on_bounce(bounce)

        return target.line(lead + text, undo, bounced=bounced)

    def _target_for(self, user: User) -> Target | None:
        if not self.diverted:
            return self._target
        channel = self._channels.shared_with(user, self.asked_in)
        return channel.target if channel and channel.target.open else None

    def _pop_line(self, limit: int) -> list[str]:
        """Take as many replies, and then notes, as fit in one line.

        They were cut for a private line, so the first is cut again if a channel's line is shorter.
        """
        if waiting := self._replies or self._parts:
            waiting[:1] = split(waiting[0], limit, self._target.style.draw(words.irc.CONTINUED()))
        texts: list[str] = []
        while waiting := self._replies or self._parts:
            if size(BAR.join([*texts, waiting[0]])) > limit:
                break
            texts.append(waiting.pop(0))
        return texts

    def _pop_prompt(self, texts: list[str], limit: int) -> list[str]:
        """Take the prompt if it fits after `texts`, and all that led up to it has been said."""
        fits = not texts or size(BAR.join([*texts, self._prompt])) <= limit
        if not (self._prompt_due and fits) or self._replies or self._parts:
            return []
        self._prompt_due = False
        return [self._prompt]

    def _confirm_delivery(self) -> None:
        """Once every line is out, tell the service, so that it can start the turn's clock."""
        if not self.has_lines:
            self._waiting_since = None
            if self._view:
                asyncio.get_running_loop().call_soon(self._delivered, self._view.serial)
