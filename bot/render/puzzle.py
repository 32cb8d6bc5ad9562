"""The daily puzzle in words, for a platform that does not lay it out."""

from collections.abc import Sequence
from datetime import date

from bot.api.phrase import Phrase
from bot.api.views.puzzle import Graded, PuzzleView, Question, SharedResult
from bot.coach.problems import Problem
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
    return words.general.LINES(lines=paragraphs(view, may_share=may_share))


def paragraphs(view: PuzzleView, *, may_share: bool = True) -> list[Phrase]:
    """The mark for an answer, if there is one, and then the next question or the result."""
    title, lines = words.puzzle.TITLE(day=view.day), [view.above]
    if isinstance(view.now, Question):
        if view.marks[0] is None:
            lines.append(words.puzzle.INTRO(title=title, count=len(view.marks)))
        lines += asked(view, view.now)
        lines.append(words.puzzle.ANSWERS(answers=list(view.now.answers.values())))
    else:
        lines += [_result(view.day, list(map(bool, view.marks)), view.now.streak), view.now.coming]
        lines.append(words.puzzle.HOW_TO_SHARE() if may_share else None)
    mark = (
        [words.general.WORDS(words=[graded(view.graded), view.graded.why])] if view.graded else []
    )
    return [*mark, words.general.LINES(lines=[*lines, *view.notes])]


def asked(view: PuzzleView, question: Question) -> list[Phrase | None]:
    """The rules are given at the start, and again only where a move has one of its own."""
    number = words.puzzle.NUMBER(number=view.marks.index(None) + 1, of=len(view.marks))
    are_known = view.graded and question.answers.keys().isdisjoint((Move.SPLIT, Move.REDEAL))
    heading = words.puzzle.HEADING if are_known else words.puzzle.HEADING_WITH_RULES
    return [
        heading(number=number, rules=question.rules, hand=hand(question)),
        words.puzzle.SEEN(cards=question.seen) if question.seen else None,
    ]


def hand(shown: Question | Graded | Problem) -> Phrase:
    return words.puzzle.HAND(cards=shown.hand, total=hand_total(shown.hand), up=[shown.up])


def verdict(answer: Graded) -> Phrase:
    template = words.puzzle.RIGHT if answer.chosen is answer.best else words.puzzle.WRONG
    return template(best=figures.move(answer.best), chosen=figures.move(answer.chosen))


def graded(answer: Graded) -> Phrase:
    ranked = answer.per_hundred.items()
    values = [words.puzzle.VALUE(move=figures.move(move), value=value) for move, value in ranked]
    return words.puzzle.GRADED(verdict=verdict(answer), values=values)


def shared(result: SharedResult) -> Phrase:
    """It has no name in it, since an answer in a channel is addressed to its sender."""
    line = _result(result.day, result.marks, result.streak)
    return words.general.DOTS(parts=[line, words.puzzle.TRY_IT()])


def _result(day: date, marks: Sequence[bool], days: int) -> Phrase:
    """The squares are full or empty, so that they read without colour."""
    squares = "".join("■" if right else "□" for right in marks)
    line = words.puzzle.RESULT(
        title=words.puzzle.TITLE(day=day), score=score(marks), squares=squares
    )
    return words.general.DOTS(parts=[line, streak(days)])


def score(marks: Sequence[bool]) -> Phrase:
    return words.puzzle.SCORE(right=sum(marks), of=len(marks))


def streak(days: int) -> Phrase | None:
    return words.puzzle.STREAK(count=days) if days else None
