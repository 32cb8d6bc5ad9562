"""A reply's chart or plot as a file to attach. Pillow is loaded, and runs, in a worker thread."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from bot.adapters.discord_support.ui.components import Attachment
from bot.api.language import Language
from bot.api.phrase import Style
from bot.api.replies import Chart, ChartRow, Plot
from bot.render import words
from bot.sharing import CasinoGate, Overloaded

MAX_WAITING = 50
"""How many pictures each casino may be waiting for."""

# A thread keeps the 30 MiB of a canvas that it has painted, so only one thread paints.
_painter = ThreadPoolExecutor(1, "painter")
_gate = CasinoGate(MAX_WAITING)
painted_charts: LRUCache[tuple[tuple[ChartRow, ...], Language], bytes] = LRUCache(32)
"""The latest charts. It needs no lock, because only the painter's thread uses it."""


async def attachment(subject: Chart | Plot, style: Style) -> Attachment | None:
    """Paint the picture, or return None if the casino is already waiting for too many."""
    try:
        async with _gate.entered():
            return await asyncio.wrap_future(_painter.submit(_paint, subject, style))
    except Overloaded:
        return None


def _paint(subject: Chart | Plot, style: Style) -> Attachment:
    from bot.adapters.discord_support.images import png

    if isinstance(subject, Plot):
        alt = words.discord.PLOT_ALT().render(style)
        return Attachment(png.plot(subject, style), "score.png", alt)
    alt = words.discord.CHART_ALT().render(style)
    key = subject.rows, style.language
    if key not in painted_charts:
        painted_charts[key] = png.chart(subject, style)
    return Attachment(painted_charts[key], "chart.png", alt)
