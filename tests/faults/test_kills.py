import itertools
import json
import os
import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from bot.persistence import files
from bot.persistence.audit import audit
from bot.persistence.records import decode_round, decode_table
from bot.persistence.schema import MIGRATIONS, table_columns
from tests.faults.kills import Ordeal

ROOT = Path(__file__).parents[2]
KILLS = int(os.environ.get("HOLECARD_KILLS", "4"))


async def test_neither_kill_9_nor_sigterm_loses_or_repeats_anything(irc_server, tmp_path):
    async with Ordeal.set_up(irc_server(), tmp_path, seed=1) as ordeal:
        for _ in range(3):
            await ordeal.kill()
        await ordeal.terminate()
        ordeal.check_history()
    assert ordeal.tally["results seen"] >= 5


def test_kill_9_undoes_no_answered_move_under_either_money_or_a_change_of_it(tmp_path):
    path, moves, results = tmp_path / "holecard.db", defaultdict(list), {}
    for seed in itertools.count():
        command = [sys.executable, "-m", "tests.faults.busy_casino", path, str(seed)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as program:
            lines = [program.stdout.readline() for _ in range(random.Random(seed).randint(50, 200))]
            program.kill()
            lines += [line for line in program.stdout if line.endswith("\n")]
        for table, number, player, move, result in map(json.loads, lines):
            moves[table, number, player].append(move)
            if result:
                results[table, result[0], player] = result[1]
        assert audit(path).problems == []
        stored_moves, stored_results = stored(path)
        assert results.items() <= stored_results.items()
        for key, answered in moves.items():
            rest = iter(stored_moves[key])  # a move may have been saved and never answered
            assert all(move in rest for move in answered), key
        if seed + 1 >= KILLS and {"bank", "cash"} <= set(season_fundings(path)[:-1]):
            break
        assert seed < KILLS + 20, "the money should have changed by now"
    assert len({table for table, _, _ in results}) >= 5


def season_fundings(path):
    """What the crowd played for in each season, which must never be two things."""
    found = defaultdict(set)
    with files.read_only(path) as db:
        for season, stored in db.execute("SELECT season, record FROM rounds"):
            if (record := decode_round(stored)).table == 1:
                found[season].add(record.funding)
    assert all(len(fundings) == 1 for fundings in found.values())
    return [fundings.pop() for fundings in found.values()]


def stored(path):
    """Each player's moves and result, by table, round and player."""
    moves, results = defaultdict(list), {}
    with files.read_only(path) as db:
        for record in (decode_round(row) for (row,) in db.execute("SELECT record FROM rounds")):
            for made in record.decisions:
                moves[record.table, record.number, record.players[made.seat]].append(made.move)
            for box in record.boxes:
                results[record.table, record.number, record.players[box.seat]] = box.net
        rows = db.execute(f"SELECT {table_columns(len(MIGRATIONS))} FROM tables WHERE NOT gone")
        for table in (decode_table(*row) for row in rows):
            if game := table.round:
                chosen = filter(None, game.steps.choices.values() if game.steps else ())
                for made in (*game.decisions, *chosen):
                    moves[table.id, table.rounds, table.seats[made.seat].player].append(made.move)
    return moves, results
