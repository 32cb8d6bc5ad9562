"""A table's updates, as lines for one channel. Each line says what happened and who is next."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.output.crowd_lines import CrowdLines
from bot.adapters.irc_support.output.reply_queue import ReplyQueue
from bot.adapters.irc_support.output.style import BAR, size
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.server.timers import Delay
from bot.api.phrase import Phrase
from bot.api.views.crowd import Crowd
from bot.api.views.table import BetCall, Prompt, TableView
from bot.api.views.updates import Ping, Reason, Update, Weight
from bot.engine.rules import ORDINARY_SEATS
from bot.render import lines, words

MINOR_SECONDS = 2.0
"""How long bets and changes of seat wait for something else to share their line."""
MAX_PARTS = 100
_SHOWN_BY_THE_VIEW = (Weight.MINOR, Weight.PLAY)
_Wait = Prompt | BetCall | Crowd
"""Something that the table waits for. A `Crowd` stands for the current step of its common hand."""


class _Part(NamedTuple):
    text: str
    weight: Weight
    warns_about: int | None = None
    """For a warning that time is short: the id of the prompt that it is about."""


def _repeat_key(wait: _Wait) -> Hashable:
    """A prompt or a call for bets is said again only when this key changes."""
    if isinstance(wait, BetCall):
        return "call", wait.id, wait.seconds
    if isinstance(wait, Crowd):
        return "step", wait.step
    return wait.id, wait.seconds, wait.moves


def _waits(view: TableView) -> tuple[_Wait, ...]:
    if view.crowd and view.crowd.hands:
        return (view.crowd,)
    return view.prompts or ((view.call,) if view.call else ())


class TableQueue:
    def __init__(self, channel: str, reply_queue: ReplyQueue, irc: IrcContext) -> None:
        self.view: TableView | None = None
        self.spoken_to = False
        """Whether a command was typed since the bot joined. If not, an empty table is not shown."""
        self.on_delivered: Callable[[], None] = lambda: None
        """Called whenever all prompts of a new view are known to have been heard."""
        self._channel = channel
        self._reply_queue = reply_queue
        self._target = reply_queue.target
        self._delivered = irc.service.delivered
        self._wake = partial(irc.connection.send_queue.wake, self)
        self._parts: list[_Part] = []
        self._said: set[Hashable] = set()
        self._in_doubt: set[Hashable] = set()
        """The prompts in `_said` whose line is not yet known to have been heard."""
        self._confirmed: int | None = None
        """The serial that was last reported as delivered."""
        self._redraw = False
        self._has_foreign_names = False
        """Whether anyone has played at the table from another of its channels."""
        self._minor = Delay(MINOR_SECONDS, irc.clock, self._wake)
        self.crowd_lines = CrowdLines(channel, irc.clock, self._wake)

    def show(self, update: Update) -> None:
        before, view = self.view, update.view
        self.view = view
        if before and before.id != view.id:
            self._said.clear()
            self._confirmed = None
        self._said &= set(map(_repeat_key, _waits(view)))
        people = (*(seat.person for seat in view.seats), *view.waiting)
        self._has_foreign_names |= any(person.channel != self._channel for person in people)
        if view.crowd and not view.dealer:
            self._drop(Weight.MINOR)  # A crowd's bets and arrivals are counted, and not listed.
        dealing = not (before and before.dealer)
        for note in update.notes:
            if dealing and note.weight is Weight.PLAY:
                dealing = False
                self._drop(Weight.MINOR)
            if note.answered_in == self._channel:
                continue
            if note.weight is Weight.NEWS:
                self._reply_queue.announce(note.text)
            else:
                self._add(note.text, note.weight)
        self._add_pings(update.pings, view)
        # After a join, an update that was already being saved can come before the one that redraws.
        if update.redraw or before is None:
            self._redraw |= bool(view.seats) or (update.redraw and self.spoken_to)
        self._parts = list(filter(self._is_current, self._parts))
        if len(self._parts) > MAX_PARTS:
            self._redraw = True
            self._drop(*_SHOWN_BY_THE_VIEW)
            del self._parts[:-MAX_PARTS]
        self._update_minor_timer()
        self.crowd_lines.follow(view)
        self._confirm_delivery()
        self._wake()

    def awaits(self, prompt_id: int) -> bool:
        return self.view is not None and any(p.id == prompt_id for p in self.view.prompts)

    @property
    def awaits_anyone(self) -> bool:
        return self.view is not None and bool(_waits(self.view))

    @property
    def may_fill_up(self) -> bool:
        """Whether people are sitting down at a table that has room for a crowd."""
        view = self.view
        return view is not None and len(view.seats) > 1 and view.rules.seats > ORDINARY_SEATS

    def suspend(self) -> None:
        """When the bot cannot speak here, drop what the redraw on its return will show."""
        self._drop(*_SHOWN_BY_THE_VIEW)
        self._parts = [part for part in self._parts if part.warns_about is None]
        self._said.clear()
        self._confirmed = None

    def await_redraw(self) -> None:
        self.view, self.spoken_to = None, False

    def discard(self) -> None:
        self.view = None
        self._parts.clear()

    def farewell_lines(self, farewell: Phrase) -> list[str]:
        """Unsaid cards and results, and then the farewell, for a table at which someone sits."""
        if not (self.view and self.view.seats and self._target.open):
            return []
        self._parts = [p for p in self._parts if p.weight is not Weight.MINOR and not p.warns_about]
        self._add(farewell, Weight.NOTICE)
        texts = []
        while self._parts:
            texts.append(BAR.join(part.text for part in self._pop_line()))
        return [self._target.line(text) for text in texts[-2:]]

    def priority(self) -> Priority | None:
        if self.view is None or not self._target.open:
            return None
        urgent = any(part.weight is not Weight.MINOR for part in self._parts)
        if urgent or self._redraw or self._unsaid(self.view):
            return Priority.TABLE
        return Priority.LOW if self.crowd_lines.due or (self._parts and self._minor.over) else None

    def take(self) -> str:
        view = self.view
        assert view is not None
        if self._redraw:
            self._redraw = False
            self._drop(Weight.MINOR)
            self._said.clear()
            self._add(lines.summary(view), Weight.PLAY)
        for phrase in self.crowd_lines.take(view):
            self._add(phrase, Weight.MINOR)
        parts = self._pop_line()
        waits = self._unsaid(view)
        if self._parts:
            waits = []  # A prompt is not said until all that led up to it has been.
        elif len(_waits(view)) == 1 and any(part.weight is Weight.PLAY for part in parts):
            waits = list(_waits(view))
        text, waits = self._with_prompts(view, [part.text for part in parts], waits)
        said = set(map(_repeat_key, waits))
        unheard = said - self._said
        self._said |= said
        self._in_doubt |= unheard
        self._update_minor_timer()

        def undo() -> None:
            self._parts[:0] = [p for p in parts if self._is_current(p)]
            self._said -= said
            self._in_doubt -= unheard
            self._update_minor_timer()

        def heard() -> None:
            self._in_doubt -= unheard
            self._confirm_delivery()

        # A line can start with a name, and one from another platform may be any text at all.
        return self._target.line(text, undo, heard, guard=self._has_foreign_names)

    def _add(self, phrase: Phrase, weight: Weight, warns_about: int | None = None) -> None:
        self._parts += [_Part(text, weight, warns_about) for text in self._target.draw(phrase)]

    def _add_pings(self, pings: tuple[Ping, ...], view: TableView) -> None:
        alike: dict[str, list[Ping]] = {}
        for ping in pings:
            if ping.reason is Reason.HURRY:
                theirs = (p.id for p in view.prompts if p.person.identity == ping.person.identity)
                warning = words.irc.ADDRESSED(nick=ping.person.name, text=ping.text)
                self._add(warning, Weight.NOTICE, next(theirs, None))
            elif ping.reason is not Reason.TURN:  # its prompt has the nick, which highlights them
                alike.setdefault(self._target.style.draw(ping.text), []).append(ping)
        for group in alike.values():
            for phrase in self._target.address([p.person.name for p in group], group[0].text):
                self._add(phrase, Weight.NOTICE)

    def _is_current(self, part: _Part) -> bool:
        return part.warns_about is None or self.awaits(part.warns_about)

    def _drop(self, *weights: Weight) -> None:
        self._parts = [part for part in self._parts if part.weight not in weights]

    def _pop_line(self) -> list[_Part]:
        ends = accumulate(len(BAR) + size(part.text) for part in self._parts)
        count = sum(end - len(BAR) <= self._target.limit for end in ends)
        line, self._parts = self._parts[:count], self._parts[count:]
        return line

    def _unsaid(self, view: TableView) -> list[_Wait]:
        return [wait for wait in _waits(view) if _repeat_key(wait) not in self._said]

    def _with_prompts(
        self, view: TableView, texts: list[str], waits: list[_Wait]
    ) -> tuple[str, list[_Wait]]:
        """Add as many of `waits` as fit to a line of `texts`. Returns the line and those added."""
        for count in range(len(waits), 0, -1):
            only = [wait for wait in waits[:count] if isinstance(wait, Prompt)]
            phrase = lines.prompts(view, only or None)
            assert phrase is not None
            if not (texts or view.prompts):
                phrase = words.irc.BETS_OPEN(call=phrase)
            line = BAR.join([*texts, self._target.style.draw(phrase)])
            if size(line) <= self._target.limit or (count == 1 and not texts):
                return line, waits[:count]
        return BAR.join(texts), []

    def _confirm_delivery(self) -> None:
        """Tell the service once every prompt has been heard, so that it can start the clocks."""
        view = self.view
        if view is None or self._confirmed == view.serial or self._unsaid(view):
            return
        if self._in_doubt.isdisjoint(map(_repeat_key, _waits(view))):
            self._confirmed = view.serial
            asyncio.get_running_loop().call_soon(self._delivered, self._channel, view.serial)
            self.on_delivered()

    def _update_minor_timer(self) -> None:
        self._minor.run_while(any(part.weight is Weight.MINOR for part in self._parts))
