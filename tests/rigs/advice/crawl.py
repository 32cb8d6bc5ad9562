"""Reading the steps that a reply advises, and taking each, and those that it shows in turn."""

import math
import re
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from msgspec import Struct, structs

from bot.api.phrase import Phrase, Style
from bot.render import words

WHEN_OR_WHERE = {
    words.play.NO_CARDS_YET: "once the others have bet",
    words.play.NOT_YOUR_TURN: "after the player whom it names",
    words.tournaments.BETS_IN_TURN: "after the player whom it names",
    words.tournaments.RECORD_AWAITS_TOURNAMENT: "when the tournament has ended",
    words.private_hands.HOLDING_CARDS: "after the hand at the table that it names",
    words.seasons.SEASON_ENDING: "when the season's last rounds are settled",
    words.admin.PAUSED: "when an admin ends the pause",
    words.play.TOO_LATE: "at the reader's next prompt",
    words.admin.KEPT_OUT: "in so many minutes",
    words.money.NEXT_DAILY: "in so many hours",
    words.money.DAILY_CLAIMED: "in so many hours",
    words.private_hands.PLAY_IN: "in the channels that it names",
    words.private_hands.PLAY_ELSEWHERE: "in the channels that it names",
    words.private_hands.YOUR_SEAT_IS_IN: "in the channel that it names",
    words.tournaments.OUT_OF_REACH: "in the channel that it names",
    words.admin.IN_A_CHANNEL: "in a channel, and not in private",
    words.setup.IN_A_CHANNEL: "in a channel, and not in private",
    words.general.NO_CASINO: "in a channel, and not in private",
}
"""Refusals that need no command to lead on, because they say when or where the step will work."""

MENTIONS = {
    words.help.USAGE: "it shows how a command is written",
    words.general.USAGE: "it shows how a command is written",
    words.help.ALIASES: "it lists a command's other names",
    words.help.LISTED: "it is an entry in a list of commands, with what the command is for",
    words.cards.COMMANDS: "it is a list of commands",
    words.insight.PROOF_AFTER_ROUND: "it is for later, once the shoe has been retired",
}
"""Sentences that name a command without advising it. The command must exist all the same."""

SAMPLES = {"player": "bob", "amount": "20", "text": "hi", "min": "5", "max": "10", "deposit": "700"}
SAMPLES |= {"old": "bob", "new": "ann"}
"""What the reader enters when a button asks for an argument."""
_FILLED_IN = {"COMMAND": "bet", "CODE": "en", "WORD": "luck"}
_MOST_CHANGES = 2
"""Steps are taken from no further than this many changes away from the situation."""


@dataclass(frozen=True)
class Step:
    line: str
    """A command, or what tells a button from the others."""
    source: str = ""
    """The key of the sentence that advised it, or the label of its button."""
    button: bool = False
    mention: bool = False
    asks: bool = field(default=False, compare=False)
    """True for a button that asks for its command's first argument, although that is optional."""
    after: "Step | None" = field(default=None, compare=False)
    """What the same text advised first, as `bet` comes before `hit`."""
    table: int | None = field(default=None, compare=False)


class Outcome(NamedTuple):
    text: str
    ok: bool
    answered: bool
    changed: bool
    """True if the situation has to be replayed before another step is tried in it."""
    says_when_or_where: bool
    steps: list[Step]
    asked: bool = False
    """True if the step opened a form. A refusal is then about what was entered, not the step."""


class Reader(Protocol):
    async def replay(self) -> list[Step]:
        """Bring about the situation afresh, and return the steps that are on show in it."""

    async def take(self, step: Step) -> Outcome | None:
        """None if there is no such command."""


class _Recorder(Style):
    def __init__(self):
        super().__init__()
        self.commands = []

    def command(self, command):
        self.commands.append(command)
        return command


def _commands_in(phrase):
    style = _Recorder()
    phrase.render(style)
    return style.commands


def found_in(value, kind):
    """Each outermost value of that kind in a reply, or in a part of one."""
    if isinstance(value, kind):
        yield value
    elif isinstance(value, Struct) and not isinstance(value, Phrase):
        yield from found_in(structs.astuple(value), kind)
    elif isinstance(value, tuple | list):
        for each in value:
            yield from found_in(each, kind)


def _inner(phrase):
    return list(found_in(list(phrase.values.values()), Phrase))


def says_when_or_where(phrase):
    if phrase is None:
        return False
    return phrase.template in WHEN_OR_WHERE or any(map(says_when_or_where, _inner(phrase)))


def advice_in(value, reader):
    """The commands that these phrases advise, other than those meant for another player."""
    steps = []
    for phrase in found_in(value, Phrase):
        for line, key, mention in _advised(phrase, reader, mention=False):
            line = re.sub(r"(?<=\d)-[\d,.]+$", "", line)  # of `bet 5-100`, the reader picks 5
            line = " ".join(_FILLED_IN.get(word, word) for word in line.split())
            steps.append(Step(line, key, mention=mention, after=steps[0] if steps else None))
    return steps


def _advised(phrase, reader, mention):
    commands, who = _commands_in(phrase), phrase.values.get("who", reader)
    if not commands or reader not in (who if isinstance(who, list) else [str(who)]):
        return
    inner, mention = _inner(phrase), mention or phrase.template in MENTIONS
    own = Counter(commands) - Counter(line for each in inner for line in _commands_in(each))
    yield from ((line, phrase.template.key, mention) for line in own)
    for each in inner:
        yield from _advised(each, reader, mention)


class Crawl:
    def __init__(self, reader, depth=None):
        """With a `depth`, only steps that are at most so many from the situation are taken."""
        self._reader, self._depth = reader, depth or math.inf
        self._outcomes: dict[tuple[Step, ...], Outcome | None] = {}
        self._state: tuple[Step, ...] = ()
        """The steps up to the last one that changed the situation as it now stands."""
        self.followed: set[Step] = set()

    async def dead_ends(self, openings):
        """Describe each step that meets silence, no such command, or a refusal with no way on."""
        queue, found = deque(((), Step(line)) for line in openings), []
        self._enqueue(queue, (), await self._reader.replay())
        while queue:
            path, step = queue.popleft()
            outcome = await self._outcome((*path, step))
            if step.source and (fault := await self._fault(path, step, outcome)):
                trail = " > ".join(each.line for each in (*path, step))
                found.append(f"{trail} ({step.source}): {fault}")
            if outcome and outcome.answered:
                self._enqueue(queue, (*path, step), outcome.steps)
        return found

    def _enqueue(self, queue, path, steps):
        if len(path) < self._depth and len(self._changes(path)) <= _MOST_CHANGES:
            for step in steps:
                if step not in self.followed:
                    self.followed.add(step)
                    queue.append((path, step))

    async def _fault(self, path, step, outcome):
        if outcome is None:
            return "no such command"
        if (
            step.mention
            or (outcome.answered and outcome.asked)
            or await self._leads_on((*path, step), outcome)
        ):
            return None
        if step.after:
            in_order = (*path, step.after, step)
            if await self._leads_on(in_order, await self._outcome(in_order)):
                return None
        return f"leads nowhere: {outcome.text}" if outcome.answered else "no answer"

    async def _leads_on(self, path, outcome, refusals=2):
        """Whether a step worked, or was refused with something that does."""
        if not (outcome and outcome.answered):
            return False
        if outcome.ok or outcome.says_when_or_where:
            return True
        for step in outcome.steps if refusals else ():
            onward = (*path, step)
            then = None if step.mention else await self._outcome(onward)
            if await self._leads_on(onward, then, refusals - 1):
                return True
        return False

    def _changes(self, path):
        """The lengths of the path's beginnings whose last step changed something."""
        outcomes = {n: self._outcomes.get(path[:n]) for n in range(1, len(path) + 1)}
        return [n for n, outcome in outcomes.items() if outcome and outcome.changed]

    async def _outcome(self, path):
        """Take a path's last step. The situation is replayed only if it is not as the path left it.

        Steps that changed nothing are taken again, since they put their buttons on the screen.
        """
        if path not in self._outcomes:
            if path[:-1]:
                await self._outcome(path[:-1])
            state = path[: max(self._changes(path), default=0)]
            done = len(state)
            if state != self._state:
                await self._reader.replay()
                done = 0
            for step in path[done:]:
                outcome = await self._reader.take(step)
            self._outcomes[path] = outcome
            self._state = path if outcome and outcome.changed else state
        return self._outcomes[path]
