"""The daily puzzle on the screen: a question on cloth, the moves' values as bars, and the score."""

from collections.abc import Sequence

from rich.align import Align
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from bot.adapters.terminal_support.drawing import CARDS, GOLD, WIDEST, Drawing, Hand
from bot.api.phrase import Phrase
from bot.api.views.puzzle import Graded, PuzzleView, Question, Result
from bot.render import figures, puzzle, words
from bot.render.cards import hand_total

_CLOTH = "grey93 on navy_blue"
_MARKS = {True: ("■", "green1"), False: ("□", "indian_red1"), None: ("·", "grey70")}
_LONGEST_BAR = 24


class PuzzleDrawing:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing, self._text = drawing, drawing.text

    def question(self, view: PuzzleView, question: Question, width: int) -> RenderableType:
        room = min(width, WIDEST) - 4
        own = words.puzzle.YOUR_HAND(total=hand_total(question.hand))
        hands = Hand(own, question.hand), Hand(words.terminal.DEALER(), [question.up])
        rows: list[RenderableType] = [
            Columns([self._drawing.hand(hand, room) for hand in hands], padding=(0, 8))
        ]
        if question.seen:
            # The cards lose the colour of their suits, since red cannot be read on the cloth.
            cards = Text(
                self._text(CARDS(cards=question.seen)).plain, f"bold {GOLD}", justify="center"
            )
            rows += [self._centred(words.puzzle.SEEN(cards=()), GOLD), cards]
        rows += [Text(" "), self._centred(words.general.DOTS(parts=question.rules), "grey78")]
        return self._panel(view, rows, width)

    def summary(self, view: PuzzleView, question: Question) -> RenderableType:
        """The question in words, for a screen that has no room for cards."""
        return self._text(words.general.LINES(lines=puzzle.asked(view, question)))

    def graded(self, answer: Graded, width: int) -> RenderableType:
        """Bars start at the loss of the whole bet, or at the worst move if that is lower."""
        values, is_right = answer.per_hundred, answer.chosen is answer.best
        floor = min(-100, *values.values())
        scale = min(_LONGEST_BAR, width // 3) / (values[answer.best] - floor)
        bars = Table.grid(padding=(0, 1))
        for move, value in values.items():
            style = "green" if move is answer.best else "red" if move is answer.chosen else "dim"
            bars.add_row(
                ">" if move is answer.chosen else " ",
                self._text(figures.move(move)),
                self._text(words.puzzle.WORTH(value=value)),
                "━" * max(1, round((value - floor) * scale)),
                style=style,
            )
        verdict = self._text(puzzle.verdict(answer), "bold green" if is_right else "bold red")
        hand = self._text(puzzle.hand(answer))
        unit, why = self._text(words.puzzle.SCALE(), "dim"), self._text(answer.why)
        return Group(Text(" · ").join([hand, verdict]), bars, unit, why, Text())

    def result(self, view: PuzzleView, result: Result, width: int) -> RenderableType:
        rows = [self._centred(puzzle.score(list(map(bool, view.marks))), f"bold {GOLD}")]
        rows += map(self._centred, filter(None, [puzzle.streak(result.streak), result.coming]))
        return self._panel(view, rows, width)

    def _centred(self, phrase: Phrase, style: str = "") -> Text:
        text = self._text(phrase, style)
        text.justify = "center"
        return text

    def _panel(self, view: PuzzleView, rows: Sequence[RenderableType], width: int) -> Panel:
        return Panel(
            Group(*map(Align.center, rows)),
            title=self._text(words.puzzle.TITLE(day=view.day), GOLD),
            subtitle=Text(" ").join(Text.styled(*_MARKS[mark]) for mark in view.marks),
            style=_CLOTH,
            border_style="steel_blue",
            width=min(width, WIDEST),
            padding=1,
        )
