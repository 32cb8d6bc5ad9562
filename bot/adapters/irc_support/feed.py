"""A table's updates as one channel hears them: each line says what happened and who is next."""

import asyncio
from collections.abc import Callable, Hashable
from typing import NamedTuple

from bot.adapters.irc_support.pacer import Pacer, Rank
from bot.adapters.irc_support.replies import Replies
from bot.adapters.irc_support.style import BAR, size, split
from bot.api.phrase import Phrase
from bot.api.ports import Clock, Timer
from bot.api.views import BetCall, Ping, Prompt, Reason, TableView, Update, Weight
from bot.render import lines
from bot.render.words import irc as words

MINOR_SECONDS = 2.0
MAX_PARTS = 100
_SHOWN_BY_THE_VIEW = (Weight.MINOR, Weight.PLAY)
_Wait = Prompt | BetCall


class _Part(NamedTuple):
    text: str
    weight: Weight
    hurries: int | None = None
    """For a warning that time is short: the id of the prompt that it is about."""


def _wording(wait: _Wait) -> Hashable:
    """What makes a prompt worth saying again when it changes."""
    if isinstance(wait, BetCall):
        return "call", wait.id, wait.seconds
    return wait.id, wait.seconds, wait.moves


def _waits(view: TableView) -> tuple[_Wait, ...]:
    return view.prompts or ((view.call,) if view.call else ())


class Feed:
    def __init__(
        self,
        channel: str,
        replies: Replies,
        pacer: Pacer,
        clock: Clock,
        delivered: Callable[[str, int], None],
    ) -> None:
        self.view: TableView | None = None
        self.spoken_to = False
        """Someone has typed a command since the bot came. Until then an empty table is silent."""
        self._channel = channel
        self._replies = replies
        self._voice = replies.voice
        self._pacer = pacer
        self._clock = clock
        self._delivered = delivered
        self._parts: list[_Part] = []
        self._said: set[Hashable] = set()
        self._confirmed: int | None = None
        self._redraw = False
        self._shared = False
        self._minor_timer: Timer | None = None
        self._minor_due = False

    def show(self, update: Update) -> None:
        before, view = self.view, update.view
        self.view = view
        if before and before.id != view.id:
            self._said.clear()
            self._confirmed = None
        self._said &= set(map(_wording, _waits(view)))
        people = (*(seat.person for seat in view.seats), *view.waiting)
        self._shared |= any(person.channel != self._channel for person in people)
        dealing = not (before and before.dealer)
        for note in update.notes:
            if dealing and note.weight is Weight.PLAY:
                dealing = False
                self._drop(Weight.MINOR)
            if note.answered_in == self._channel:
                continue
            if note.weight is Weight.NEWS:
                self._replies.announce(note.text)
            else:
                self._add(note.text, note.weight)
        for ping in update.pings:
            # A turn needs no ping: its prompt has the player's nick, which highlights them.
            if ping.person.channel == self._channel and ping.reason is not Reason.TURN:
                self._ping(ping, view)
        self._redraw |= update.redraw and (self.spoken_to or bool(view.seats))
        self._parts = [p for p in self._parts if p.hurries is None or self.awaits(p.hurries)]
        self._trim()
        self._ripen_minor()
        self._confirm(view)
        self._pacer.wake(self)

    def awaits(self, prompt_id: int) -> bool:
        return self.view is not None and any(p.id == prompt_id for p in self.view.prompts)

    def cut_off(self) -> None:
        """Keep only what the table, drawn afresh on the bot's return, will not show."""
        self._drop(*_SHOWN_BY_THE_VIEW)
        self._parts = [part for part in self._parts if part.hurries is None]
        self._said.clear()
        self._confirmed = None

    def await_redraw(self) -> None:
        self.view, self.spoken_to = None, False

    def discard(self) -> None:
        self.view = None
        self._parts.clear()

    def last_lines(self, farewell: Phrase) -> list[str]:
        """Cards and results still unsaid, and the farewell, if someone sits at the table."""
        if not (self.view and self.view.seats and self._voice.open):
            return []
        self._parts = [p for p in self._parts if p.weight is not Weight.MINOR and not p.hurries]
        self._add(farewell, Weight.NOTICE)
        texts = []
        while self._parts:
            texts.append(BAR.join(part.text for part in self._pop_line()))
        return [self._voice.line(text) for text in texts[-2:]]

    def rank(self) -> Rank | None:
        if self.view is None or not self._voice.open:
            return None
        pressing = any(part.weight is not Weight.MINOR for part in self._parts)
        if pressing or self._redraw or self._unsaid(self.view):
            return Rank.TABLE
        return Rank.SPARE if self._parts and self._minor_due else None

    def take(self) -> str:
        view = self.view
        assert view is not None
        if self._redraw:
            self._redraw = False
            self._drop(Weight.MINOR)
            self._said.clear()
            self._add(lines.table(view), Weight.PLAY)
        parts = self._pop_line()
        waits = self._unsaid(view)
        if self._parts:
            waits = []  # prompts close the last line of what happened
        elif len(_waits(view)) == 1 and any(part.weight is Weight.PLAY for part in parts):
            waits = list(_waits(view))
        text, waits = self._closed(view, [part.text for part in parts], waits)
        said = set(map(_wording, waits))
        self._said |= said
        self._ripen_minor()
        self._confirm(view)

        def undo() -> None:
            self._parts[:0] = parts
            self._said -= said

        # A line can start with a name, and one from another platform may be any text at all.
        return self._voice.line(text, undo, defuse=self._shared)

    def _add(self, phrase: Phrase, weight: Weight, hurries: int | None = None) -> None:
        draw = self._voice.style.draw
        for text in split(draw(phrase), self._voice.limit, draw(words.CONTINUED())):
            self._parts.append(_Part(text, weight, hurries))

    def _ping(self, ping: Ping, view: TableView) -> None:
        theirs = (p.id for p in view.prompts if p.person.identity == ping.person.identity)
        hurries = next(theirs, None) if ping.reason is Reason.HURRY else None
        self._add(words.PING(nick=ping.person.name, text=ping.text), Weight.NOTICE, hurries)

    def _drop(self, *weights: Weight) -> None:
        self._parts = [part for part in self._parts if part.weight not in weights]

    def _trim(self) -> None:
        if len(self._parts) > MAX_PARTS:
            self._redraw = True
            self._drop(*_SHOWN_BY_THE_VIEW)
            del self._parts[:-MAX_PARTS]

    def _pop_line(self) -> list[_Part]:
        count, used = 0, -len(BAR)
        for part in self._parts:
            used += len(BAR) + size(part.text)
            if used > self._voice.limit:
                break
            count += 1
        line, self._parts = self._parts[:count], self._parts[count:]
        return line

    def _unsaid(self, view: TableView) -> list[_Wait]:
        return [wait for wait in _waits(view) if _wording(wait) not in self._said]

    def _closed(
        self, view: TableView, texts: list[str], waits: list[_Wait]
    ) -> tuple[str, list[_Wait]]:
        """The line with as many of `waits` as fit, and those that did."""
        for count in range(len(waits), 0, -1):
            phrase = lines.prompts(view, [w for w in waits[:count] if isinstance(w, Prompt)])
            assert phrase is not None
            if not (texts or view.prompts):
                phrase = words.BETS_OPEN(call=phrase)
            line = BAR.join([*texts, self._voice.style.draw(phrase)])
            if size(line) <= self._voice.limit or (count == 1 and not texts):
                return line, waits[:count]
        return BAR.join(texts), []

    def _confirm(self, view: TableView) -> None:
        if self._voice.open and self._confirmed != view.serial and not self._unsaid(view):
            self._confirmed = view.serial
            asyncio.get_running_loop().call_soon(self._delivered, self._channel, view.serial)

    def _ripen_minor(self) -> None:
        """Bets and seats wait a moment, for more of their kind or a line that they can share."""
        if any(part.weight is Weight.MINOR for part in self._parts):
            if self._minor_timer is None:
                self._minor_timer = self._clock.call_later(MINOR_SECONDS, self._on_minor_due)
        elif self._minor_timer:
            self._minor_timer.cancel()
            self._minor_timer, self._minor_due = None, False

    def _on_minor_due(self) -> None:
        self._minor_due = True
        self._pacer.wake(self)
