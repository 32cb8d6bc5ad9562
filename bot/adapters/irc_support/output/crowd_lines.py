"""What a crowd is told beside the play: a count between deals, and a last call in a step."""

from collections.abc import Callable

from bot.adapters.irc_support.server.timers import Delay
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.api.views.table import TableView
from bot.render import crowd, words

COUNT_SECONDS = 4.0
"""How long arrivals and bets add up before they are counted aloud."""
LAST_SECONDS = 5.0
"""With this little time left in a step, those who have not chosen are called by name."""
LAST_CALLS_A_ROUND = 2
MOST_NAMED = 10
_LAST_CALL_DELAY = 1.5
_MAX_REMEMBERED = 5000


class CrowdLines:
    def __init__(self, channel: str, clock: Clock, wake: Callable[[], None]) -> None:
        self.welcomes_newcomers = True
        self._channel = channel
        self._clock = clock
        self._count = Delay(COUNT_SECONDS, clock, wake)
        self._last_call = Delay(_LAST_CALL_DELAY, clock, wake)
        self._welcomed: set[int] = set()
        self._after_round = -1
        self._counted = False
        self._steps_called: set[int] = set()

    @property
    def due(self) -> bool:
        return self._count.over or self._last_call.over

    def follow(self, view: TableView) -> None:
        number = view.last.number if view.last else 0
        if number != self._after_round:
            self._after_round, self._counted, self._steps_called = number, False, set()
        has_news = view.crowd and view.call and (view.crowd.bets or self._newcomers(view))
        self._count.run_while(bool(has_news) and not self._counted)
        self._last_call.run_while(self._wants_last_call(view))

    def take(self, view: TableView) -> list[Phrase]:
        """The count and the last call, if they are due. They then count as said."""
        phrases = []
        if view.crowd and self._count.over:
            if new := self._newcomers(view):
                phrases.append(words.crowd.NEWCOMERS(count=len(new)))
            phrases.append(crowd.counted(view.crowd))
            if len(self._welcomed) > _MAX_REMEMBERED:
                self._welcomed.clear()
            self._welcomed |= {seat.person.player for seat in view.seats}
            self._counted = True
        if view.crowd and self._last_call.over:
            phrases.append(words.crowd.LAST_CALL(who=self._undecided(view)[:MOST_NAMED]))
            self._steps_called.add(view.crowd.step)
        self.follow(view)
        return phrases

    def _wants_last_call(self, view: TableView) -> bool:
        """Whether to warn the undecided. A step is cut short once most players have chosen."""
        step, called = view.crowd, self._steps_called
        if not (step and step.deadline) or step.step in called or len(called) >= LAST_CALLS_A_ROUND:
            return False
        return step.deadline - self._clock.now() <= LAST_SECONDS and bool(self._undecided(view))

    def _undecided(self, view: TableView) -> list[str]:
        return [p.person.name for p in view.prompts if p.person.channel == self._channel]

    def _newcomers(self, view: TableView) -> set[int]:
        seats = view.seats if self.welcomes_newcomers else ()
        return {seat.person.player for seat in seats} - self._welcomed
