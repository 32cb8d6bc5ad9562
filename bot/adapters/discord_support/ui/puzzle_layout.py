"""The daily puzzle's cards: a question, a graded answer, a result, and that result in public.

An answer's grade is drawn above the next question, in one message, so each decision takes one tap.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from discord import ButtonStyle
from discord.utils import as_chunks

from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button, Layout
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_lines import Block, small
from bot.api.phrase import Phrase
from bot.api.views.puzzle import Graded, PuzzleView, Question, Result, SharedResult
from bot.engine.moves import Move
from bot.render import words
from bot.render.cards import hand_total

COLOUR, RIGHT, WRONG, BONUS = 0xAA8ED6, 0x78B159, 0xDD2E44, 0xFDCB58
"""The colours of Discord's purple, green, red and yellow squares."""

_SQUARES = {True: "🟩", False: "🟥", None: "⬜"}
_ASKED = "🟪"
_BAR_CELLS, _WORTH_OF_A_CELL = 8, 5
_VALUE_ROWS = {
    (True, True): words.discord_puzzle.BEST_AND_CHOSEN,
    (True, False): words.discord_puzzle.BEST,
    (False, True): words.discord_puzzle.CHOSEN,
    (False, False): words.discord_puzzle.VALUE,
}
"""By whether a move is the best, and whether it was chosen."""
_FACES_IN_A_ROW, _TEXT_CARDS_IN_A_ROW, _BUTTONS_IN_A_ROW = 8, 6, 3
"""More would wrap unevenly on a phone."""
_Item = TypeVar("_Item")


def cards(
    view: PuzzleView | SharedResult, offers: Sequence[Button], style: Markdown, *, shareable: bool
) -> Layout:
    """Lay out a reply's puzzle. `shareable` is False where there is no channel to share it in."""
    if isinstance(view, SharedResult):
        return _shared(view, style)
    if isinstance(view.now, Result):
        last, offers = _result(view, view.now, offers, style, shareable), ()
    else:
        last = _question(view, view.now, style)
    above = []
    if view.above:
        # Offers go beside the bonus if they can, where they cannot be mistaken for answers.
        above, offers = [_card(BONUS, style, [[view.above]], [offers] if offers else [])], ()
    if view.graded:
        above.append(_graded(view.graded, style))
    return replace(last, above=above, rows=[*last.rows, offers])


def _question(view: PuzzleView, question: Question, style: Markdown) -> Layout:
    asked, squares = view.marks.index(None), [_SQUARES[mark] for mark in view.marks]
    squares[asked] = _ASKED
    progress = words.discord_puzzle.PROGRESS(
        squares="".join(squares), number=asked + 1, length=len(squares)
    )
    rows = _even_rows(question.seen, _FACES_IN_A_ROW if style.has_faces else _TEXT_CARDS_IN_A_ROW)
    seen = [words.discord_puzzle.SEEN_ROW(cards=row) for row in rows]
    table = [
        words.discord_hands.DEALER(cards=[question.up], total=None),
        words.discord_hands.YOURS(cards=question.hand, total=hand_total(question.hand)),
        words.discord_puzzle.SEEN(rows=seen) if seen else None,
        small(*question.rules),
        None if view.graded else words.discord_puzzle.ASK(),
    ]
    # The buttons have one order and one colour, so that neither hints at the answer.
    answers = [
        Button(
            words.discord.MOVES[move](),
            Action(ActionType.ANSWER, question.answers[move], seen=view.serial),
            ButtonStyle.primary,
        )
        for move in Move
        if move in question.answers
    ]
    # Under a grade the header is left out, so that both cards fit a phone's screen.
    header = None if view.graded else _header(view)
    blocks = [[header, progress], table, view.notes]
    return _card(COLOUR, style, blocks, _even_rows(answers, _BUTTONS_IN_A_ROW))


def _header(view: PuzzleView) -> Phrase:
    return words.general.DOTS(parts=[words.discord_puzzle.HEADER(day=view.day), view.source])


def _even_rows(items: Sequence[_Item], most: int) -> Iterable[list[_Item]]:
    """
    >>> list(_even_rows([1, 2, 3, 4], most=3))
    [[1, 2], [3, 4]]
    """
    rows = math.ceil(len(items) / most)
    return as_chunks(items, math.ceil(len(items) / rows)) if items else []


def _graded(graded: Graded, style: Markdown) -> Layout:
    is_right, hand = graded.chosen is graded.best, graded.hand
    verdict = words.discord_puzzle.RIGHT if is_right else words.discord_puzzle.WRONG
    heading = [
        verdict(move=words.discord.MOVES[graded.best]()),
        words.discord_puzzle.ANSWERED(cards=hand, total=hand_total(hand), up=[graded.up]),
        words.discord_puzzle.HAD_SEEN(cards=graded.seen) if graded.seen else None,
    ]
    values = [*_bars(graded), small(words.puzzle.SCALE())]
    return _card(RIGHT if is_right else WRONG, style, [heading, values, [graded.why]])


def _bars(graded: Graded) -> Iterator[Phrase]:
    """The moves, best first. The best has a full bar, and each other's is shorter by its cost."""
    ranked = list(graded.per_hundred.items())
    figures = [f"{value:+d}".replace("-", "\N{MINUS SIGN}") for _, value in ranked]
    width = max(map(len, figures))
    for (move, value), figure in zip(ranked, figures, strict=True):
        cells = max(1, _BAR_CELLS - math.ceil((ranked[0][1] - value) / _WORTH_OF_A_CELL))
        bar = f"{'█' * cells:·<{_BAR_CELLS}} {figure:>{width}}"
        row = _VALUE_ROWS[move is graded.best, move is graded.chosen]
        yield row(bar=bar, move=words.discord.MOVES[move]())


def _result(
    view: PuzzleView, result: Result, offers: Sequence[Button], style: Markdown, shareable: bool
) -> Layout:
    score = words.discord_puzzle.PERFECT if all(view.marks) else words.discord_puzzle.SCORE
    summary = [
        _header(view),
        score(right=view.marks.count(True), length=len(view.marks)),
        *_squares_and_streak(view.marks, result.streak),
        words.discord_puzzle.NEXT(at=int(result.next_at)),
        None if shareable else words.discord_puzzle.HOW_TO_SHARE(command=result.share),
    ]
    share = Action(ActionType.DO, result.share, seen=view.serial)
    buttons = [Button(words.discord_sheets.SHARE(), share).green()] if shareable else []
    rows = _even_rows([*buttons, *offers], _BUTTONS_IN_A_ROW)
    return _card(COLOUR, style, [summary, view.notes], rows)


def _shared(result: SharedResult, style: Markdown) -> Layout:
    marks = result.marks
    score = words.discord_puzzle.SHARED_PERFECT if all(marks) else words.discord_puzzle.SHARED_SCORE
    summary = [
        words.discord_puzzle.HEADER(day=result.day),
        score(who=result.name, right=sum(marks), length=len(marks)),
        *_squares_and_streak(marks, result.streak),
    ]
    start = Button(words.discord_puzzle.PLAY_TOO(), Action(ActionType.DO, result.start)).green()
    return _card(COLOUR, style, [summary, result.notes], [[start]])


def _squares_and_streak(marks: Sequence[bool | None], streak: int) -> Block:
    squares = words.discord_puzzle.SQUARES(squares="".join(_SQUARES[mark] for mark in marks))
    return [squares, words.discord_puzzle.STREAK(count=streak) if streak else None]


def _card(
    colour: int, style: Markdown, blocks: Iterable[Block], rows: Iterable[Sequence[Button]] = ()
) -> Layout:
    texts = [words.general.LINES(lines=block).render(style) for block in blocks]
    return Layout(colour, style, texts, list(rows))
