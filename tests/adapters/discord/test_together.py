"""In simulated time, with players who think for 3 s."""

from tests.rigs.discord_club import Club
from tests.rigs.discord_players import seconds_a_round


async def test_a_round_together_takes_at_most_two_fifths_of_one_in_order(tmp_path):
    seconds = {}
    for turns in ("in_order", "together"):
        club = Club(tmp_path / f"{turns}.db")
        await club.start()
        try:
            await club.open_table(turns=turns, deal_delay=1)
            seconds[turns] = await seconds_a_round(club, 3)
        finally:
            await club.stop()
    assert seconds["together"] <= 0.4 * seconds["in_order"]
