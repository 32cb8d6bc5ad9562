"""Lines that are not the game itself: answers, news, and all that is said in private."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from bot.adapters.irc_support.pacer import Pacer, Rank
from bot.adapters.irc_support.roster import User
from bot.adapters.irc_support.style import BAR, IrcStyle, size, split
from bot.adapters.irc_support.voice import Voice
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.config import IrcNetwork
from bot.render.words import irc as words

STALE_SECONDS = 60.0
OUTSIDER_SECONDS = 10.0
"""The bot cannot see someone outside its channels give up their nick."""
MAX_WAITING = 100
MAX_MAILBOXES = 500


class _Piece(NamedTuple):
    text: str
    expires: float | None
    """None for news, which waits as long as it must and gets a line of its own."""

    def stale(self, now: float) -> bool:
        return self.expires is not None and self.expires < now


class Replies:
    """What waits to be said to one target. Answers that pile up share lines."""

    def __init__(self, voice: Voice, pacer: Pacer, clock: Clock) -> None:
        self.voice = voice
        self._pacer = pacer
        self._clock = clock
        self._pieces: deque[_Piece] = deque()
        self._patience = STALE_SECONDS

    def answer(self, phrase: Phrase, nick: str = "") -> None:
        style = self.voice.style
        lead = style.draw(words.ADDRESS(nick=nick)) if nick else ""
        text = lead + style.draw(phrase)
        pieces = split(text, self.voice.limit, lead or style.draw(words.CONTINUED()))
        now = self._clock.steady()
        waiting = (piece.text for piece in self._pieces if not piece.stale(now))
        # Asking again while the answer waits gets no second copy.
        if self._pacer.paced and pieces[-1] in waiting:
            self._pacer.wake(self)  # it forgets its queue when the connection is lost
        else:
            self._add(pieces, now + self._patience)

    def announce(self, phrase: Phrase) -> None:
        draw = self.voice.style.draw
        self._add(split(draw(phrase), self.voice.limit, draw(words.CONTINUED())), None)

    def discard(self) -> None:
        self._pieces.clear()

    def _add(self, texts: list[str], expires: float | None) -> None:
        self._pieces.extend(_Piece(text, expires) for text in texts)
        while len(self._pieces) > MAX_WAITING:
            self._pieces.remove(next((p for p in self._pieces if p.expires), self._pieces[0]))
        self._pacer.wake(self)

    def rank(self) -> Rank | None:
        pieces, now = self._pieces, self._clock.steady()
        while pieces and pieces[0].stale(now):
            pieces.popleft()
        return Rank.REPLY if pieces and self.voice.open else None

    def take(self) -> str:
        pieces = self._pieces
        taken = [pieces.popleft()]
        text, expires = taken[0]
        while self._pacer.paced and expires and pieces and pieces[0].expires:
            if size(longer := text + BAR + pieces[0].text) > self.voice.limit:
                break
            text = longer
            taken.append(pieces.popleft())
        # News can start with a name from another platform, which may be any text at all.
        return self.voice.line(text, lambda: pieces.extendleft(reversed(taken)), defuse=not expires)


class Mailbox(Replies):
    """Private lines follow the person through nick changes, and never go to the nick's heir."""

    def __init__(self, user: User, voice: Voice, pacer: Pacer, clock: Clock) -> None:
        super().__init__(voice, pacer, clock)
        self._user = user
        self._patience = STALE_SECONDS if user.channels else OUTSIDER_SECONDS
        self._prompt: tuple[Phrase, Callable[[], bool]] | None = None

    def prompt(self, phrase: Phrase, current: Callable[[], bool]) -> None:
        """Send it when there is budget to spare, if it is still `current` then."""
        self._prompt = phrase, current
        self._pacer.wake(self)

    def rank(self) -> Rank | None:
        self.voice.open = not self._user.gone
        if self._prompt and not (self.voice.open and self._prompt[1]()):
            self._prompt = None
        return super().rank() or (Rank.SPARE if self._prompt else None)

    def take(self) -> str:
        self.voice.target = self._user.nick
        if self._pieces or not self._prompt:
            return super().take()
        (phrase, _), self._prompt = self._prompt, None
        return self.voice.line(self.voice.style.draw(phrase))


class Post:
    """The mailboxes of a network."""

    def __init__(self, network: IrcNetwork, style: IrcStyle, pacer: Pacer, clock: Clock) -> None:
        self._network = network
        self._style = style
        self._pacer = pacer
        self._clock = clock
        self._boxes: dict[User | str, Mailbox] = {}

    def to(self, user: User) -> Mailbox:
        key = user if user.channels or user.gone else user.mask
        box = self._boxes.pop(key, None)
        if box is None:
            verb = "NOTICE" if self._network.private == "notice" else "PRIVMSG"
            voice = Voice(self._network, self._style, user.nick, verb)
            box = Mailbox(user, voice, self._pacer, self._clock)
        self._boxes[key] = box
        if len(self._boxes) > MAX_MAILBOXES:
            self._pacer.forget(self._boxes.pop(next(iter(self._boxes))))
        return box
