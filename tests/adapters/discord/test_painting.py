"""Charts and plots share one painter."""

import asyncio

import pytest

from bot.adapters.discord_support.images import attachments, png
from bot.api.phrase import Style
from bot.api.replies import Chart, ChartRow, Plot
from bot.engine.moves import Move
from bot.render import words
from bot.sharing import asking_casino


@pytest.fixture
def painted(monkeypatch):
    subjects = []
    for name in ("chart", "plot"):
        paint = getattr(png, name)
        monkeypatch.setattr(
            png, name, lambda it, style, paint=paint: subjects.append(it) or paint(it, style)
        )
    attachments.painted_charts.clear()
    return subjects


def asked_by(casino, subject):
    asking_casino.set(casino)
    return asyncio.create_task(attachments.attachment(subject, Style()))


def chart(table, move):
    return Chart(
        words.insight.CHART_CAPTION(table=table), (ChartRow("hard", "16", ((move,),) * 10),)
    )


async def test_a_chart_is_painted_once_for_every_table_with_that_strategy(painted):
    same = await asyncio.gather(*(asked_by(n, chart(f"table {n}", Move.HIT)) for n in range(7)))
    other = await asked_by(1, chart("table 1", Move.STAND))
    assert len(painted) == 2 and len(set(same)) == 1 and other.png != same[0].png


async def test_a_flood_of_pictures_is_cut_short_and_lets_another_casinos_through(painted):
    flood = [asked_by(1, Plot((0, n))) for n in range(attachments.MAX_WAITING + 1)]
    await asked_by(2, Plot((0, -500)))
    assert painted[1] == Plot((0, -500))
    assert await flood.pop() is None
    for task in flood:
        task.cancel()
    await asked_by(1, Plot((0, -500)))
    assert len(painted) <= 5
