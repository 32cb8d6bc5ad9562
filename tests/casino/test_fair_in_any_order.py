"""Whatever is said, in whatever order, nobody gets more than one ranked run."""

import contextlib
import os
import random

import pytest

from bot.api.plan import Plan
from tests.casino.test_any_order import CASH, CHANGES_SCORES, CROWD, LOUNGE, Session
from tests.rigs.house import DISCORD, MAIN, SIDE, table

ROUNDS = 4
FAIR = {"format": "fair", "season_rounds": str(ROUNDS), "season_bankroll": "60"}


@pytest.mark.parametrize("seed", range(int(os.environ.get("HOLECARD_SEEDS", "2"))))
async def test_a_score_moves_only_with_a_ranked_round_or_an_admin(open_house, seed):
    places = {"main": [MAIN, DISCORD], "side": [SIDE], "cash": [CASH], "lounge": [LOUNGE]}
    tables = [table(name, channels, seats_per_player=3) for name, channels in places.items()]
    house = await open_house(
        None, plan=Plan((*tables, table("crowd", [CROWD], rules="crowd")), FAIR)
    )
    session, before = Session(house, random.Random(seed)), {}
    with contextlib.closing(session.db) as db:
        for _ in range(400):
            await session.step()
            rows = db.rows("SELECT season, player, rounds, score, guest FROM standings")
            by_admin = any(text.startswith(CHANGES_SCORES) for text in session.sent)
            for season, player, rounds, score, _ in rows:
                old_rounds, old_score = before.get((season, player), (0, 0))
                assert rounds <= ROUNDS
                assert by_admin or rounds > old_rounds or score == old_score, session.sent
                before[season, player] = rounds, score
            with_a_guest = [season for season, _, rounds, _, guest in rows if guest and rounds]
            assert len(with_a_guest) == len(set(with_a_guest))  # they all share a host
        assert db.rows("SELECT 1 FROM standings WHERE uncounted != 0")
