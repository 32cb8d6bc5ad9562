"""Pictures made with Pillow: card faces, a strategy chart and a plot of scores.

Pillow is slow to load and to run, so import and call this in a worker thread.
"""

import io
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.api.phrase import Style
from bot.api.replies import Chart, Plot
from bot.engine.cards import Card
from bot.engine.moves import Move
from bot.render import words

_SCALE = 3
"""Pillow does not smooth shapes, so they are drawn larger and then reduced."""
_INK, _RED, _PAPER, _BACK = "#16181d", "#d3202f", "#ffffff", "#27509b"
_BACKGROUND, _TEXT, _GRID = "#23262b", "#e8eaed", "#474c55"
_MOVE_COLOURS = {
    Move.HIT: "#8fd6a0",
    Move.STAND: "#f2a0a0",
    Move.DOUBLE: "#8fbcf5",
    Move.SPLIT: "#f5d77a",
    Move.SURRENDER: "#d5c2f0",
    Move.REDEAL: "#d5c2f0",
}
_UP_CARDS = (*map(str, range(2, 11)), "A")
FONT = Path(__file__).parent / "fonts" / "DejaVuSansCondensed.ttf"
"""The font for words. Pillow's own font, which the cards use, lacks most letters beyond ASCII."""

Point = tuple[float, float]


@cache
def _font(size: int, file: Path | None) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(file, size) if file else ImageFont.load_default(size)


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


class _Canvas:
    def __init__(self, width: int, height: int, ground: str | None = None) -> None:
        # Reducing an image that may be transparent takes a second copy of it.
        mode = "RGB" if ground else "RGBA"
        self._image = Image.new(mode, (width * _SCALE, height * _SCALE), ground or "#00000000")
        self._pen = ImageDraw.Draw(self._image)
        self._font_file = FONT if ground else None

    def box(self, corner: Point, opposite: Point, colour: str, radius: int) -> None:
        self._pen.rounded_rectangle(_scaled([corner, opposite]), radius * _SCALE, colour)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._pen.ellipse(_scaled([(x - radius, y - radius), (x + radius, y + radius)]), colour)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._pen.polygon(_scaled(points), colour)

    def line(self, points: Sequence[Point], colour: str, width: int = 1) -> None:
        self._pen.line(_scaled(points), colour, width * _SCALE, joint="curve")

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str,
        anchor: str = "mm",
        weight: int = 1,
        room: float | None = None,
    ) -> None:
        """Draw text. Left-aligned text shrinks to fit `room`, or else the picture's width."""
        room = room or self._image.width / _SCALE - at[0] - 8
        font = _font(size * _SCALE, self._font_file)
        if anchor.startswith("l") and (length := font.getlength(text)) > room * _SCALE:
            font = _font(max(1, int(size * _SCALE * room * _SCALE / length)), self._font_file)
        self._pen.text(_scaled([at])[0], text, colour, font, anchor, stroke_width=weight)

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(_SCALE).save(file, "PNG")
        return file.getvalue()


def card_face(card: Card | None) -> bytes:
    """Draw a face 128 pixels square, whose rank and suit can be read at a sixth of that size."""
    canvas = _Canvas(128, 128)
    canvas.box((10, 0), (118, 128), "#8a9099", 15)
    canvas.box((13, 3), (115, 125), _PAPER, 12)
    if card is None:
        canvas.box((20, 10), (108, 118), _BACK, 7)
        for x in (42, 64, 86):
            for y in (34, 64, 94):
                canvas.polygon([(x, y - 13), (x + 9, y), (x, y + 13), (x - 9, y)], "#7fa3e3")
    else:
        colour = _RED if card[1] in "HD" else _INK
        canvas.text((64, 62), card[0].replace("T", "10"), 70, colour, "ms", weight=8)
        _suit(canvas, card[1], 64, 96, colour)
    return canvas.png()


def _suit(canvas: _Canvas, suit: str, x: int, y: int, colour: str) -> None:
    def shape(*offsets: Point) -> None:
        canvas.polygon([(x + dx, y + dy) for dx, dy in offsets], colour)

    discs: list[Point] = []
    if suit == "D":
        shape((0, -26), (22, 0), (0, 26), (-22, 0))
    elif suit == "H":
        discs = [(-12, -10), (12, -10)]
        shape((-22, -1.5), (0, -10), (22, -1.5), (0, 25))
    elif suit == "S":
        discs = [(-12, 5), (12, 5)]
        shape((-21, -4.5), (0, -26), (21, -4.5), (0, 7))
    else:
        discs = [(0, -13), (-15, 6), (15, 6)]
        shape((0, -10), (10, 6), (-10, 6))
    for dx, dy in discs:
        canvas.disc(x + dx, y + dy, 12 if suit == "C" else 13, colour)
    if suit in "SC":
        shape((0, 2), (9, 25), (-9, 25))


def chart(strategy: Chart, style: Style) -> bytes:
    groups = [(kind, list(rows)) for kind, rows in groupby(strategy.rows, lambda row: row.kind)]
    left, wide, high = 130, 52, 30
    bottom = high * (len(strategy.rows) + len(groups)) + 12 * len(groups) + 8
    canvas = _Canvas(left + wide * len(_UP_CARDS) + 16, bottom + 70, _BACKGROUND)

    def cell(x: float, y: float, moves: Sequence[Move]) -> None:
        best, *others = (words.discord.CHART_LETTERS[move]().render(style) for move in moves[:2])
        canvas.box((x + 1, y + 1), (x + wide - 1, y + high - 1), _MOVE_COLOURS[moves[0]], 4)
        canvas.text((x + wide / 2, y + high / 2), best + "".join(others).lower(), 18, _INK)

    y = 0
    for kind, rows in groups:
        y += 12
        title = words.discord.CHART_SECTIONS[kind]().render(style)
        canvas.text((16, y + high / 2), title, 18, _TEXT, "lm", room=left - 6)
        for column, up in enumerate(_UP_CARDS):
            canvas.text((left + wide * (column + 0.5), y + high / 2), up, 18, _TEXT)
        for row in rows:
            y += high
            canvas.text((left - 12, y + high / 2), row.label, 18, _TEXT, "rm", weight=0)
            for column, moves in enumerate(row.cells):
                cell(left + wide * column, y, moves)
        y += high
    used = {move for row in strategy.rows for moves in row.cells for move in moves}
    for index, move in enumerate(move for move in _MOVE_COLOURS if move in used):
        x = 16 + index * 124
        cell(x, bottom + 4, [move])
        name = words.discord.MOVES[move]().render(style)
        canvas.text((x + wide + 6, bottom + 4 + high / 2), name, 15, _TEXT, "lm", 0, room=64)
    key = words.discord.CHART_KEY().render(style)
    canvas.text((16, bottom + 52), key, 15, _TEXT, "lm", weight=0)
    return canvas.png()


def plot(history: Plot, style: Style) -> bytes:
    scores = history.scores if len(history.scores) > 1 else (0, *(history.scores or (0,)))
    low, high = min(0, *scores), max(0, *scores)
    widest_label = max(len(style.money(level)) for level in (low, high))
    left, right, top, bottom = 34 + 16 * widest_label, 690, 80, 330

    def height(score: int) -> float:
        return bottom - (bottom - top) * (score - low) / (high - low or 1)

    canvas = _Canvas(720, 360, _BACKGROUND)
    canvas.text((24, 34), words.discord.PLOT_TITLE(score=scores[-1]).render(style), 30, _TEXT, "lm")
    for level in {low, 0, high}:
        if level == 0 or abs(height(level) - height(0)) > 28:
            canvas.line([(left, height(level)), (right, height(level))], _GRID)
            canvas.text((left - 10, height(level)), style.money(level), 26, _TEXT, "rm", 0)
    step = (right - left) / (len(scores) - 1)
    points = [(left + step * index, height(score)) for index, score in enumerate(scores)]
    colour = _MOVE_COLOURS[Move.HIT if scores[-1] >= 0 else Move.STAND]
    canvas.line(points, colour, 5 if len(points) < 100 else 3)
    canvas.disc(*points[-1], 8, colour)
    return canvas.png()
