"""Lines that are not the play at a table: answers to commands, and announcements."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.adapters.irc_support.output.bounces import Bounce, OnBounce
from bot.adapters.irc_support.output.style import BAR, size
from bot.adapters.irc_support.output.target import Target, ignore
from bot.adapters.irc_support.server.send_queue import Priority, SendQueue
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.limits import RateLimit
from bot.render import words
from bot.render.welcomes import to_several

STALE_SECONDS = 60.0
MAX_WAITING = 100
DUE_SECONDS = 1.0
"""After this long, an answer goes ahead of the table's lines."""
_NEXT_DUE_SECONDS = 4.0
"""Each further line for one person is due this much later, so that nobody holds up the others."""
_REPEAT_SECONDS = 10.0
GATHER_SECONDS = 4.0
"""How long a welcome waits for others to share it, where many people arrive at once."""


@dataclass(eq=False, slots=True)
class _Piece:
    """An answer or an announcement, or as much of one as fits a line."""

    text: str
    expires: float | None = None
    """When an answer is dropped unsent. An announcement has None: it waits, and shares no line."""
    nick: str = ""
    still_true: Callable[[], bool] = lambda: True
    shared: Phrase | None = None
    """The same answer as it is given to several people at once, if it fits one line."""
    until_due: Priority = Priority.REPLY
    due: float = math.inf
    """When the piece starts to go ahead of the table's lines."""
    admin: bool = False
    gathered: bool = False
    """True for a welcome that has waited for others. It shares their line even without pacing."""
    starts_line: bool = False
    """True if it must not be added to the end of another answer."""
    settled: Callable[[bool], None] | None = None
    """Called once, with whether the piece was heard."""
    bounced: OnBounce = ignore
    sent: Callable[[], None] = ignore

    def settle(self, heard: bool) -> None:
        settled, self.settled = self.settled, None
        if settled:
            settled(heard)

    def is_stale(self, now: float) -> bool:
        return self.expires is not None and (self.expires < now or not self.still_true())

    def priority(self, now: float) -> Priority:
        if self.admin:
            return Priority.ADMIN
        return Priority.DUE if self.due <= now else self.until_due


class ReplyQueue:
    """What waits to be said to one target. Answers that pile up share lines."""

    def __init__(self, target: Target, send_queue: SendQueue, clock: Clock) -> None:
        self.target = target
        self._send_queue = send_queue
        self._clock = clock
        self._pieces: list[_Piece] = []
        self._gathering: list[_Piece] = []
        self._answer_seconds = STALE_SECONDS
        self._repeats = RateLimit(1, _REPEAT_SECONDS, clock.steady)

    def answer(
        self,
        phrase: Phrase,
        nick: str = "",
        *,
        admin: bool = False,
        waits_as: Priority | None = None,
        still_true: Callable[[], bool] = lambda: True,
        bounced: OnBounce = ignore,
        starts_line: bool = False,
        sent: Callable[[], None] = ignore,
    ) -> None:
        """Queue an answer. With a `nick`, every line of it is addressed to that nick.

        With `waits_as`, it keeps that priority, and never moves ahead of the table's lines. `sent`
        is called as its last line goes out.
        """
        if nick:
            lead = words.irc.ADDRESSED(nick=nick, text=None)
            texts = self.target.draw(words.irc.ADDRESSED(nick=nick, text=phrase), lead)
        else:
            texts = self.target.draw(phrase)
        now = self._clock.steady()
        self._drop_stale(now)
        theirs = [piece for piece in self._pieces if piece.nick == nick]
        # Asking again while the answer waits gets no second copy.
        if self._send_queue.paced and any(piece.text == texts[-1] for piece in theirs):
            self._send_queue.wake(self)  # After a lost connection it may not know this queue.
            return
        ahead = sum(piece.due < math.inf for piece in theirs)
        due = now + DUE_SECONDS + ahead * _NEXT_DUE_SECONDS
        if waits_as or not self._repeats.allows(texts[0]):
            due = math.inf
        shared = (to_several(phrase) or phrase) if nick and len(texts) == 1 else None
        expires, until_due = now + self._answer_seconds, waits_as or Priority.REPLY
        for at, text in enumerate(texts):
            piece = _Piece(text, expires, nick, still_true, shared, until_due, bounced=bounced)
            piece.due, piece.admin = due + at * _NEXT_DUE_SECONDS, admin
            piece.starts_line, piece.sent = starts_line, sent if at == len(texts) - 1 else ignore
            self._add(piece)

    def welcome_together(
        self, phrase: Phrase, shared: Phrase, nick: str, still_true: Callable[[], bool]
    ) -> None:
        """Answer after a while, with spare budget. If others arrive meanwhile, all get `shared`."""
        if not self._gathering:
            self._clock.call_later(GATHER_SECONDS, self._stop_gathering)
        expires = self._clock.steady() + STALE_SECONDS
        for text in self.target.draw(words.irc.ADDRESSED(nick=nick, text=phrase)):
            piece = _Piece(text, expires, nick, still_true, shared, Priority.LOW, gathered=True)
            self._gathering.append(piece)

    def _stop_gathering(self) -> None:
        gathered, self._gathering = self._gathering, []
        self._add(*gathered)

    def announce(self, phrase: Phrase, settled: Callable[[bool], None] | None = None) -> None:
        *first, last = self.target.draw(phrase)
        self._add(*map(_Piece, first), _Piece(last, settled=settled))

    def discard(self) -> None:
        pieces, self._pieces = self._pieces, []
        for piece in pieces:
            piece.settle(False)

    def priority(self) -> Priority | None:
        now = self._clock.steady()
        self._drop_stale(now)
        if not self.target.open:
            return None
        return min((piece.priority(now) for piece in self._pieces), default=None)

    def take(self) -> str:
        taken = self._next_line()
        self._pieces = [piece for piece in self._pieces if piece not in taken]
        for piece in taken:
            piece.sent()

        def undo() -> None:
            self._pieces[:0] = taken

        def bounced(bounce: Bounce) -> None:
            for piece in taken:
                piece.bounced(bounce)

        # An announcement can start with a name from another platform, which may be any text.
        return self.target.line(
            self._joined(taken, self._likenesses(taken)),
            undo,
            partial(taken[0].settle, True),
            guard=not taken[0].expires,
            given_up=partial(taken[0].settle, False),
            bounced=bounced,
        )

    def _add(self, *pieces: _Piece) -> None:
        self._pieces += pieces
        while len(self._pieces) > MAX_WAITING:
            answers = (piece for piece in self._pieces if piece.expires and not piece.admin)
            dropped = next(answers, self._pieces[0])
            self._pieces.remove(dropped)
            dropped.settle(False)
        self._send_queue.wake(self)

    def _drop_stale(self, now: float) -> None:
        self._pieces = [piece for piece in self._pieces if not piece.is_stale(now)]

    def _next_line(self) -> list[_Piece]:
        """The most urgent piece, and the answers that fit beside it."""
        if not (self._send_queue.paced or self._pieces[0].gathered):
            return self._pieces[:1]
        now = self._clock.steady()
        first, *rest = sorted(self._pieces, key=lambda piece: piece.priority(now))
        taken, left_out, likenesses = [first], set(), self._likenesses(self._pieces)
        for piece in rest if first.expires else ():
            if piece.expires and piece.nick not in left_out:
                fits = size(self._joined([*taken, piece], likenesses)) <= self.target.limit
                if fits and not piece.starts_line:
                    taken.append(piece)
                else:
                    left_out.add(piece.nick)  # This keeps each person's lines in order.
        return taken

    def _likenesses(self, pieces: list[_Piece]) -> dict[_Piece, object]:
        """A key for each piece. Pieces with equal keys can be said to several people at once."""
        draw = self.target.style.draw
        return {piece: draw(piece.shared) if piece.shared else piece for piece in pieces}

    def _joined(self, pieces: list[_Piece], likenesses: dict[_Piece, object]) -> str:
        alike: dict[object, list[_Piece]] = {}
        for piece in pieces:
            alike.setdefault(likenesses[piece], []).append(piece)
        return BAR.join(map(self._said_once, alike.values()))

    def _said_once(self, alike: list[_Piece]) -> str:
        if len(alike) == 1:
            return alike[0].text
        nicks, text = [piece.nick for piece in alike], alike[0].shared
        return self.target.style.draw(words.irc.ADDRESSED_TO_SEVERAL(nicks=nicks, text=text))
