"""The daily puzzle in words, for a platform that does not lay it out."""

from collections.abc import Iterable, Sequence

from bot.api.phrase import Phrase
from bot.api.views.puzzle import Graded, PuzzleView, Question, SharedResult
from bot.engine.moves import Move
from bot.engine.rules import Rules
from bot.render import figures, words
from bot.render.cards import hand_total


def rules_that_matter(rules: Rules, moves: Sequence[Move]) -> tuple[Phrase, ...]:
    """They depend only on what a question shows, so that they are no clue to its answer."""
    table, splits = words.table, Move.SPLIT in moves
    found = (
        table.DECKS(count=rules.decks),
        table.SOFT_17[rules.soft17](),
        None if rules.hole_card else table.NO_HOLE_CARD(),
        table.AFTER_SPLIT[rules.double_after_split]() if splits else None,
        table.SURRENDER["redeal"]() if Move.REDEAL in moves else None,
    )
    return tuple(filter(None, found))


def in_words(view: PuzzleView, *, may_share: bool) -> Phrase:
    title, lines = words.puzzle.TITLE(day=view.day), [view.above]
    if view.graded:
        lines += [graded(view.graded), view.graded.why]
    if isinstance(view.now, Question):
        if view.marks[0] is None:
            lines.append(words.puzzle.INTRO(title=title, count=len(view.marks)))
        lines += [
            *asked(view, view.now),
            words.puzzle.ANSWERS(answers=[*view.now.answers.values()]),
        ]
    else:
        marks = list(map(bool, view.marks))
        result = words.puzzle.RESULT(title=title, score=score(marks), squares=_squares(marks))
        lines += [words.general.DOTS(parts=[result, streak(view.now.streak)]), view.now.coming]
        lines.append(words.puzzle.HOW_TO_SHARE() if may_share else None)
    return words.general.LINES(lines=[*lines, *view.notes])


def asked(view: PuzzleView, question: Question) -> list[Phrase | None]:
    number = words.puzzle.NUMBER(number=view.marks.index(None) + 1, of=len(view.marks))
    return [
        words.puzzle.RULES(number=number, rules=question.rules),
        words.puzzle.SEEN(cards=question.seen) if question.seen else None,
        hand(question),
    ]


def hand(shown: Question | Graded) -> Phrase:
    return words.puzzle.HAND(cards=shown.hand, total=hand_total(shown.hand), up=[shown.up])


def verdict(answer: Graded) -> Phrase:
    template = words.puzzle.RIGHT if answer.chosen is answer.best else words.puzzle.WRONG
    return template(best=figures.move(answer.best), chosen=figures.move(answer.chosen))


def graded(answer: Graded) -> Phrase:
    ranked = sorted(answer.values.items(), key=lambda each: -each[1])
    values = [words.puzzle.VALUE(move=figures.move(move), value=value) for move, value in ranked]
    return words.puzzle.GRADED(verdict=verdict(answer), values=values)


def shared(result: SharedResult) -> Phrase:
    marks = result.marks
    line = words.puzzle.SHARED(
        who=result.name, score=score(marks), day=result.day, squares=_squares(marks)
    )
    return words.general.DOTS(parts=[line, streak(result.streak), words.puzzle.TRY_IT()])


def score(marks: Sequence[bool]) -> Phrase:
    return words.puzzle.SCORE(right=sum(marks), of=len(marks))


def streak(days: int) -> Phrase | None:
    return words.puzzle.STREAK(count=days) if days else None


def _squares(marks: Iterable[bool]) -> str:
    return "".join("■" if right else "□" for right in marks)
