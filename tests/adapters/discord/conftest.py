import pytest

from tests.rigs.discord_club import Club


@pytest.fixture
async def club(tmp_path):
    """Call it with the cards on top of the shoe and the table's settings."""
    clubs = []

    async def start(cards="", *, table=True, lounge=None, **settings):
        clubs.append(Club(tmp_path / "holecard.db", cards, **(lounge or {})))
        await clubs[-1].start()
        if table:
            await clubs[-1].open_table(**settings)
        return clubs[-1]

    yield start
    for each in clubs:
        await each.stop()
